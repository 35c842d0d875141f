//! `cargo xtask faults`: checks that a package's tests catch small mistakes.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use kit_runner::trusted::measure;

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
        let scratch = tempfile::tempdir()?;
        let right =
            fs::read_to_string(workspace::problem(&tool).join("solutions/accepted/solution.cpp"))?;
        let list = fs::read_to_string(workspace::problem(&tool).join("faults.json"))?;
        // Each fault is its name, and then pairs of a piece of the solution and its replacement.
        let faults: Vec<Vec<String>> = serde_json::from_str(&list)?;
        fs::write(scratch.path().join("0.cpp"), &right)?;
        for (fault, number) in faults.iter().zip(1..) {
            let source = fault[1..].chunks(2).try_fold(right.clone(), |source, pair| {
                ensure!(
                    source.matches(&pair[0]).count() == 1,
                    "{tool}: {:?} must occur once",
                    pair[0]
                );
                Ok(source.replace(&pair[0], &pair[1]))
            })?;
            fs::write(scratch.path().join(format!("{number}.cpp")), source)?;
        }

        let results = scratch.path().join("results.csv");
        let mut judge = Command::new(binaries.path(&tool));
        judge
            .args(["judge", "--seed", &args.seed.to_string(), "--csv"])
            .args([&results, scratch.path()]);
        measure(judge.stdout(Stdio::null()))?;
        let results = fs::read_to_string(results).context("judge wrote no results")?;
        let mut rows = results.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
        ensure!(rows.next().is_some_and(|row| row[1] == "AC"), "{tool}: the right solution fails");
        for (fault, row) in faults.iter().zip(rows) {
            ensure!(row[1] != "CE", "{tool}: {} does not compile", fault[0]);
            survivors += usize::from(row[1] == "AC");
            let outcome = if row[1] == "AC" {
                "SURVIVED".to_owned()
            } else {
                format!("{} on test {}", row[1], row[4])
            };
            println!("{tool}: {}: {outcome}", fault[0]);
        }
    }
    ensure!(survivors == 0, "the tests missed {survivors} of the faults");
    Ok(())
}
