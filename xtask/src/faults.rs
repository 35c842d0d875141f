//! `cargo xtask faults`: checks that a package's tests catch small mistakes.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use kit_runner::trusted::measure;

use crate::students::wrong_programs;
use crate::workspace::{self, Binaries};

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
    let (binaries, mut survivors) = (Binaries::release()?, 0);
    for tool in if args.tools.is_empty() { workspace::tools()? } else { args.tools.clone() } {
        let (scratch, problem) = (tempfile::tempdir()?, workspace::problem(&tool));
        let (class, sheet) = (scratch.path().join("class"), scratch.path().join("sheet.csv"));
        let faults = wrong_programs(&problem.join("faults.json"))?;
        fs::create_dir(&class)?;
        fs::copy(problem.join("solutions/accepted/solution.cpp"), class.join("0.cpp"))?;
        for (fault, number) in faults.iter().zip(1..) {
            fault.write(&class.join(format!("{number}")))?;
        }
        let mut judge = Command::new(binaries.path(&tool));
        judge.args(["judge", "--seed", &args.seed.to_string(), "--csv"]).args([&sheet, &class]);
        measure(judge.stdout(Stdio::null()))?;
        let sheet = fs::read_to_string(sheet)?;
        let mut verdicts = sheet.lines().skip(1).filter_map(|row| row.split(',').nth(1));
        ensure!(verdicts.next() == Some("AC"), "{tool}: the right solution fails");
        for (fault, verdict) in faults.into_iter().zip(verdicts) {
            println!("{tool}: {}: {verdict}", fault.mistake.unwrap_or_default());
            survivors += usize::from(["AC", "CE", "NJ"].contains(&verdict));
        }
    }
    ensure!(survivors == 0, "{survivors} of the faults were missed, or did not run");
    Ok(())
}
