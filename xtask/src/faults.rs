//! `cargo xtask faults`: checks that a package's tests catch small mistakes.
//!
//! A *fault* is a small edit of the right solution. It *survives* if no test catches it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::process::exits_with_zero;
use crate::students::{WrongProgram, wrong_programs};
use crate::workspace::{self, Binaries};

/// The verdicts of a fault that survives: it is accepted, does not compile, or is not judged.
const SURVIVING_VERDICTS: [&str; 3] = ["AC", "CE", "NJ"];

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_parser = workspace::parse_tool)]
    tools: Vec<String>,
    /// The seed of the tests, as for `package`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let binaries = Binaries::release()?;
    let mut survivors = 0;
    for tool in workspace::chosen_tools(&args.tools)? {
        survivors += count_survivors(&tool, &binaries.path(&tool), args.seed)?;
    }
    ensure!(survivors == 0, "{survivors} of the faults were missed, or did not run");
    Ok(())
}

/// Judges the right solution of `tool` and each of its faults, as the students of one class.
fn count_survivors(tool: &str, binary: &Path, seed: u64) -> Result<usize> {
    let problem = workspace::problem_folder(tool);
    let faults = wrong_programs(&problem.join("faults.json"))?;
    let scratch = tempfile::tempdir()?;
    let class = scratch.path().join("class");
    hand_in(&class, &problem, &faults)?;

    let sheet = scratch.path().join("sheet.csv");
    let mut judge = Command::new(binary);
    judge.args(["judge", "--seed", &seed.to_string(), "--csv"]).args([&sheet, &class]);
    // The exit code says only that some programs are wrong, as the faults should be.
    exits_with_zero(judge.stdout(Stdio::null()))?;

    let sheet = fs::read_to_string(sheet)?;
    // The verdict is the second column, and the first row has the headings.
    let mut verdicts = sheet.lines().skip(1).filter_map(|row| row.split(',').nth(1));
    ensure!(verdicts.next() == Some("AC"), "{tool}: the right solution fails");
    let mut survivors = 0;
    for (fault, verdict) in faults.into_iter().zip(verdicts) {
        println!("{tool}: {}: {verdict}", fault.mistake.unwrap_or_default());
        if SURVIVING_VERDICTS.contains(&verdict) {
            survivors += 1;
        }
    }
    Ok(survivors)
}

/// Makes the folder `class`. Student 0 hands in the right solution, and each later one a fault.
fn hand_in(class: &Path, problem: &Path, faults: &[WrongProgram]) -> Result<()> {
    fs::create_dir(class)?;
    fs::copy(problem.join("solutions/accepted/solution.cpp"), class.join("0.cpp"))?;
    for (index, fault) in faults.iter().enumerate() {
        let student = (index + 1).to_string();
        fault.write(&class.join(student))?;
    }
    Ok(())
}
