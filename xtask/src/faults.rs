//! `cargo xtask faults`: checks that a package's tests catch small mistakes.

use std::fs;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::package::data::Data;
use crate::package::settings::Settings;
use crate::solution::Solution;
use crate::workspace::{self, Binaries};

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_parser = workspace::parse_tool)]
    tools: Vec<String>,
    /// The seed of the data, as for `package`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// `crates/TOOL/problem/faults.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Faults {
    solution: String,
    /// Each is the fault's name, a piece of the solution, and what to put in its place.
    faults: Vec<[String; 3]>,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let binaries = Binaries::release()?;
    let mut survivors = 0;
    for tool in if args.tools.is_empty() { workspace::tools()? } else { args.tools.clone() } {
        let path = workspace::problem(&tool).join("faults.toml");
        let list: Faults = toml::from_str(
            &fs::read_to_string(&path).with_context(|| path.display().to_string())?,
        )?;
        let right =
            Solution::all(&tool)?.into_iter().find(|solution| solution.name == list.solution);
        let right = right.with_context(|| format!("{tool} has no solution {}", list.solution))?;
        let (scratch, limit) =
            (tempfile::tempdir()?, Settings::read(&tool, &binaries.path(&tool))?.time_limit());
        let data =
            Data::write(&tool, &binaries.path(&tool), args.seed, &scratch.path().join("data"))?;
        let first_failure =
            |solution: &Solution| data.first_failure(&solution.compile(scratch.path())?, limit);
        ensure!(first_failure(&right)?.is_none(), "{} fails with no fault planted", right.name);

        for [name, old, new] in &list.faults {
            ensure!(
                right.source.matches(old).count() == 1,
                "{}: {old:?} must occur once",
                right.name
            );
            let source = right.source.replace(old, new);
            let faulty = Solution { name: right.name.clone(), source, verdict: "wrong_answer" };
            match first_failure(&faulty)? {
                Some((verdict, test)) => println!("{tool}: {name}: {verdict} on {test}"),
                None => {
                    survivors += 1;
                    println!("{tool}: {name}: SURVIVED");
                }
            }
        }
    }
    ensure!(survivors == 0, "the data let {survivors} of the faults through");
    Ok(())
}
