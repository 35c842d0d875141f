//! How fast `stress` tests and finds a rare bug, and whether right programs pass on a busy machine.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kit_runner::trusted::{measure, output_of};

use super::Bench;
use crate::workspace::{self, files_below, has_extension};

/// A right solution that prints an extra line for one map in 300, chosen by a hash of its rows.
const RARE_BUG: &str = r#"
#include <iostream>
#include <sstream>
#include <unistd.h>
#define main solution
#include SOLUTION
#undef main
int main() {
    usleep(DELAY);
    std::stringstream input, words;
    input << std::cin.rdbuf();
    words.str(input.str());
    unsigned long long hash = 0;
    bool is_hit = false;
    for (std::string word; words >> word;) {
        if (isdigit(word[0])) is_hit |= hash % 300 == 299, hash = 0;
        else for (char cell : word + "/") hash = (hash + cell) * 6364136223846793005ULL >> 7;
    }
    std::ios::sync_with_stdio(false);
    std::cin.rdbuf(input.rdbuf());
    solution();
    if (is_hit || hash % 300 == 299) std::cout << "bug\n";
}"#;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let tools: Vec<_> = workspace::tools()?.into_iter().filter(|tool| bench.wants(tool)).collect();
    println!(
        "| Tool | Small maps a second | All cases a second | Rare bug, s | With a 0.5 s start, s |"
    );
    println!("|---|--:|--:|--:|--:|");
    for tool in &tools {
        let solution = workspace::problem(tool).join("solutions/accepted/solution.cpp");
        let report = pass(bench, tool, &solution, "10")?;
        let rate = |start: &str| {
            let mut words = report.lines().find(|line| line.starts_with(start))?.split(' ');
            Some(words.find_map(|word| word.parse::<u64>().ok())? / 10)
        };
        let (small, all) = rate("Small").zip(rate("")).context("the report has no counts")?;
        let [quick, slow] = [0, 500_000].map(|delay| time_to_find(bench, tool, &solution, delay));
        println!("| {tool} | {small} | {all} | {:.2} | {:.1} |", quick?, slow?);
    }

    println!(
        "\n| Right program, with every core busy | Worst CPU time | Worst memory |\n|---|--:|--:|"
    );
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism()?.get() {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let passed = tools.iter().try_for_each(|tool| pass_in_every_language(bench, tool));
        done.store(true, Ordering::Relaxed);
        passed
    })
}

fn pass(bench: &Bench, tool: &str, source: &Path, seconds: &str) -> Result<String> {
    let mut command = Command::new(bench.binaries.path(tool));
    command.args(["stress", "--seed", &bench.args.seed.to_string(), "--time", seconds]).arg(source);
    Ok(String::from_utf8(output_of(&mut command)?)?)
}

fn pass_in_every_language(bench: &Bench, tool: &str) -> Result<()> {
    let mut sources = files_below(&workspace::problem(tool).join("solutions/accepted"))?;
    let others = files_below(&workspace::root().join("xtask/tests/programs"))?;
    sources.extend(
        others.into_iter().filter(|path| path.file_stem().is_some_and(|stem| stem == tool)),
    );
    for source in sources {
        let report =
            pass(bench, tool, &source, if has_extension(&source, "py") { "20" } else { "6" })?;
        let worst = report
            .lines()
            .filter_map(|line| Some(line.strip_prefix("Worst")?.split_once(':')?.1.trim()));
        let name = source.file_name().unwrap_or_default().display();
        println!("| {tool} {name} | {} |", worst.collect::<Vec<_>>().join(" | "));
    }
    Ok(())
}

/// The seconds until the report, without compiling. They include the shrinking.
fn time_to_find(bench: &Bench, tool: &str, solution: &Path, delay: u32) -> Result<f64> {
    let (source, program) =
        (bench.scratch.path().join("bug.cpp"), bench.scratch.path().join("bug"));
    fs::write(&source, RARE_BUG)?;
    let definitions = [format!("-DSOLUTION={solution:?}"), format!("-DDELAY={delay}")];
    output_of(
        Command::new("g++")
            .args(definitions)
            .args(["-O2", "-static", "-o"])
            .args([&program, &source]),
    )?;
    let mut command = Command::new(bench.binaries.path(tool));
    command
        .args(["stress", "--seed", &bench.args.seed.to_string(), "--save"])
        .arg(bench.scratch.path());
    let start = Instant::now();
    let (status, _) =
        measure(command.arg("--").arg(program).stdout(fs::File::create(bench.input())?))?;
    ensure!(status.code() == Some(1), "{tool} did not find the rare bug");
    Ok(start.elapsed().as_secs_f64())
}
