//! How soon and how well `stress` explains a wrong program, and whether right ones pass on a busy
//! machine.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::Result;

use super::Bench;
use super::table::Target;
use crate::process::output_of;
use crate::reports::StressCheck;
use crate::students::{self, wrong_programs};
use crate::workspace::{self, files_below};

pub(super) fn run(bench: &Bench) -> Result<()> {
    time_wrong_programs(bench)?;
    with_every_core_busy(|| pass_right_programs(bench))
}

/// Times the report on every wrong program of `mistakes.json`, and checks it against what that file
/// says of the program.
fn time_wrong_programs(bench: &Bench) -> Result<()> {
    let mut cpp_seconds = Vec::new();
    let mut max_seconds: f64 = 0.0;
    let mut wrong_reports = 0;
    let mut second_runs = 0;
    for program in wrong_programs(&students::right_programs_folder().join("mistakes.json"))? {
        if !bench.wants(program.tool()) {
            continue;
        }
        let source = program.write(&bench.scratch.path().join("Main"))?;
        let binary = bench.binaries.path(program.tool());
        let stress = StressCheck { program: &program, source: &source, binary: &binary };
        let start = Instant::now();
        let report = stress.run(&["--seed", &bench.seed.to_string()])?;
        let seconds = start.elapsed().as_secs_f64();

        // The clock may have cut the diagnosis short. Then a run with more time decides.
        if stress.check(&report).is_err() {
            second_runs += 1;
            let unhurried_report = stress.run_without_hurry()?;
            if let Err(error) = stress.check(&unhurried_report) {
                eprintln!("{program:?}: {error}");
                wrong_reports += 1;
            }
        }
        max_seconds = max_seconds.max(seconds);
        if program.base.ends_with(".cpp") {
            cpp_seconds.push(seconds);
        }
    }
    cpp_seconds.sort_by(f64::total_cmp);
    let median = cpp_seconds[cpp_seconds.len() / 2];
    let table = &bench.table;
    table.at_most(
        "Reports that are not as labelled",
        wrong_reports.into(),
        Target { goal: 0.0, floor: 0.0 },
    );
    table.show("Reports that needed more than the default time", second_runs.into());
    table.at_most(
        "Median seconds to explain a C++ program",
        median,
        Target { goal: 3.0, floor: 9.0 },
    );
    table.at_most(
        "Most seconds to explain any program",
        max_seconds,
        Target { goal: 12.0, floor: 36.0 },
    );
    Ok(())
}

/// Does `work` while one thread spins on each core.
fn with_every_core_busy(work: impl FnOnce() -> Result<()>) -> Result<()> {
    let cores = thread::available_parallelism()?.get();
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let result = work();
        is_done.store(true, Ordering::Relaxed);
        result
    })
}

/// Fails unless `stress` accepts every right program. Prints the worst time of each.
fn pass_right_programs(bench: &Bench) -> Result<()> {
    for tool in &bench.tools {
        for source in right_programs(tool)? {
            let mut stress = Command::new(bench.binaries.path(tool));
            stress.args(["stress", "--json", "--seed", &bench.seed.to_string()]).arg(&source);
            let report: serde_json::Value = serde_json::from_slice(&output_of(&mut stress)?)?;
            let file = source.file_name().unwrap_or_default().display();
            let name = format!("Worst CPU seconds of {tool} {file}, with every core busy");
            bench.table.show(&name, report["seconds"].as_f64().unwrap_or_default());
        }
    }
    Ok(())
}

/// The accepted solutions of `tool`, and the programs in other languages that are named after it.
fn right_programs(tool: &str) -> Result<Vec<PathBuf>> {
    let mut sources = files_below(&workspace::problem_folder(tool).join("solutions/accepted"))?;
    for path in files_below(&workspace::root().join("crates/kit/testing/tests/programs"))? {
        if path.file_stem() == Some(OsStr::new(tool)) {
            sources.push(path);
        }
    }
    Ok(sources)
}
