//! What the right solutions need on a package's tests, and how long `judge` takes for a class.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kit_runner::trusted::{measure, output_of};

use super::Bench;
use crate::workspace::{self, files_below, has_extension};

const CLASS_SIZE: usize = 60;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let tools: Vec<_> = workspace::tools()?.into_iter().filter(|tool| bench.wants(tool)).collect();
    println!("| Right solution | Slowest test, s | All tests, s | Most memory, MB |");
    println!("|---|--:|--:|--:|");
    for tool in &tools {
        for source in files_below(&workspace::problem(tool).join("solutions/accepted"))? {
            let report = String::from_utf8(output_of(judge(bench, tool).arg(&source))?)?;
            let tests = report.lines().take_while(|line| !line.is_empty()).map(usage);
            let tests: Vec<_> = tests.collect::<Option<_>>().context("a line has no usage")?;
            let most = |index: usize| tests.iter().map(|test| test[index]).fold(0.0, f64::max);
            let total: f64 = tests.iter().map(|[seconds, _]| seconds).sum();
            let name = source.file_name().unwrap_or_default().display();
            println!("| {tool} {name} | {:.2} | {total:.2} | {} |", most(0), most(1));
        }
    }

    println!("\n| {CLASS_SIZE} C++ submissions | Seconds |\n|---|--:|");
    for tool in &tools {
        println!("| {tool} | {:.0} |", time_for_class(bench, tool)?);
    }
    Ok(())
}

fn judge(bench: &Bench, tool: &str) -> Command {
    let mut command = Command::new(bench.binaries.path(tool));
    command.args(["judge", "--seed", &bench.args.seed.to_string()]);
    command
}

/// The seconds and the megabytes in a line such as `7  AC  0.25 s  38 MB`.
fn usage(line: &str) -> Option<[f64; 2]> {
    let [.., seconds, "s", megabytes, "MB"] = line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some([seconds.parse().ok()?, megabytes.parse().ok()?])
}

/// The class hands in the bundled C++ solutions in turn, the wrong and the slow ones too.
fn time_for_class(bench: &Bench, tool: &str) -> Result<f64> {
    let class = tempfile::tempdir()?;
    let solutions = files_below(&workspace::problem(tool).join("solutions"))?;
    let in_turn = solutions.iter().filter(|path| has_extension(path, "cpp")).cycle();
    for (number, source) in (0..CLASS_SIZE).zip(in_turn) {
        fs::copy(source, class.path().join(format!("{number}.cpp")))?;
    }
    let start = Instant::now();
    let (status, _) = measure(judge(bench, tool).arg(class.path()).stdout(Stdio::null()))?;
    ensure!(status.code() == Some(1), "{tool} did not reject the wrong solutions");
    Ok(start.elapsed().as_secs_f64())
}
