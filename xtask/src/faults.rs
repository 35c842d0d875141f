//! `cargo xtask faults`: checks that the secret tests of each problem catch small mistakes.
//!
//! A *fault* is a small edit of the right solution, listed in the problem's `faults.json`. It is
//! *caught* if the edited program fails a test. The tests are those that `TOOL package` exports.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::process::run_ignoring_exit_code;
use crate::students::wrong_programs;
use crate::workspace::{self, Binaries};

/// The verdicts that show no failed test: accepted, does not compile, and not judged.
const UNCAUGHT_VERDICTS: [&str; 3] = ["AC", "CE", "NJ"];

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The tools whose tests are checked [default: all]
    #[arg(value_parser = workspace::parse_tool)]
    tools: Vec<String>,
    /// The seed of the tests, as for `package`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// The keys that are needed of one line of `judge --json`.
#[derive(Deserialize)]
struct Report {
    file: PathBuf,
    verdict: String,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let binaries = Binaries::release()?;
    let mut uncaught = 0;
    for tool in workspace::chosen_tools(&args.tools)? {
        uncaught += count_uncaught(&tool, &binaries.path(&tool), args.seed)?;
    }
    ensure!(uncaught == 0, "{uncaught} of the faults were missed, or did not run");
    Ok(())
}

/// Judges the right solution of `tool` and each of its faults, and prints the faults' verdicts.
fn count_uncaught(tool: &str, binary: &Path, seed: u64) -> Result<usize> {
    let problem = workspace::problem_folder(tool);
    let faults = wrong_programs(&problem.join("faults.json"))?;
    let scratch = tempfile::tempdir()?;
    let sources = scratch.path().join("sources");
    fs::create_dir(&sources)?;
    // If even the unedited solution failed, every fault would seem to be caught.
    let right_source = sources.join("right.cpp");
    fs::copy(problem.join("solutions/accepted/solution.cpp"), &right_source)?;
    let mut faulty_sources = Vec::new();
    for (index, fault) in faults.iter().enumerate() {
        faulty_sources.push(fault.write(&sources.join(format!("fault-{index}")))?);
    }

    let reports = judge(binary, seed, &sources)?;

    ensure!(verdict_of(&right_source, &reports)? == "AC", "{tool}: the right solution fails");
    let mut uncaught = 0;
    for (fault, source) in faults.into_iter().zip(faulty_sources) {
        let verdict = verdict_of(&source, &reports)?;
        println!("{tool}: {}: {verdict}", fault.mistake.unwrap_or_default());
        if UNCAUGHT_VERDICTS.contains(&verdict) {
            uncaught += 1;
        }
    }
    Ok(uncaught)
}

/// What `judge` says about each program in the folder `sources`.
fn judge(binary: &Path, seed: u64, sources: &Path) -> Result<Vec<Report>> {
    let json = sources.with_file_name("reports.json");
    let mut command = Command::new(binary);
    command.args(["judge", "--json", "--seed", &seed.to_string()]).arg(sources);
    command.stdout(File::create(&json)?);
    // `judge` exits with an error if any program is wrong, as the faults should be.
    run_ignoring_exit_code(&mut command)?;

    let mut reports = Vec::new();
    for line in fs::read_to_string(json)?.lines() {
        reports.push(serde_json::from_str(line)?);
    }
    Ok(reports)
}

/// The verdict on `source`. It is an error if none of the `reports` is about that file.
fn verdict_of<'a>(source: &Path, reports: &'a [Report]) -> Result<&'a str> {
    let report = reports.iter().find(|report| report.file.file_name() == source.file_name());
    let report = report.with_context(|| format!("there is no verdict on {}", source.display()))?;
    Ok(&report.verdict)
}
