//! How soon `stress` explains a wrong program, and whether right ones pass on a busy machine.

use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use kit_runner::trusted::{measure, output_of};

use super::Bench;
use crate::students::{self, wrong_programs};
use crate::workspace::{self, files_below};

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut times = Vec::new();
    for program in wrong_programs(&students::folder().join("mistakes.json"))? {
        if bench.wants(program.tool()) && !program.noip {
            let source = program.write(&bench.scratch.path().join("Main"))?;
            let (mut command, start) = (stress(bench, program.tool()), Instant::now());
            let (status, _) = measure(command.arg(source).stdout(Stdio::null()))?;
            ensure!(!status.success(), "{program:?} did not fail");
            times.push((start.elapsed().as_secs_f64(), program.base.ends_with(".cpp")));
        }
    }
    times.sort_by(|first, second| first.0.total_cmp(&second.0));
    let cpp: Vec<_> = times.iter().filter(|&&(_, is_cpp)| is_cpp).collect();
    bench.at_most("Median seconds to explain a C++ program", cpp[cpp.len() / 2].0, 3.0, 9.0);
    bench.at_most("Most seconds to explain any program", times[times.len() - 1].0, 12.0, 36.0);

    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism()?.get() {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let passed = bench.tools()?.iter().try_for_each(|tool| pass_in_every_language(bench, tool));
        done.store(true, Ordering::Relaxed);
        passed
    })
}

fn stress(bench: &Bench, tool: &str) -> Command {
    let mut command = Command::new(bench.binaries.path(tool));
    command.args(["stress", "--json", "--seed", &bench.args.seed.to_string()]);
    command
}

fn pass_in_every_language(bench: &Bench, tool: &str) -> Result<()> {
    let mut sources = files_below(&workspace::problem(tool).join("solutions/accepted"))?;
    let others = files_below(&workspace::root().join("crates/kit/testing/tests/programs"))?;
    sources.extend(
        others.into_iter().filter(|path| path.file_stem().is_some_and(|stem| stem == tool)),
    );
    for source in sources {
        let report: serde_json::Value =
            serde_json::from_slice(&output_of(stress(bench, tool).arg(&source))?)?;
        let name = format!(
            "Worst CPU seconds of {tool} {}, with every core busy",
            source.file_name().unwrap_or_default().display()
        );
        bench.show(&name, report["seconds"].as_f64().unwrap_or_default());
    }
    Ok(())
}
