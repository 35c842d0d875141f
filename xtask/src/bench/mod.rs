//! `cargo xtask bench`: whole-process times, as `docs/performance.md` reports them.
//!
//! The default benchmarks are `peer`, against another crate, and `compare`, against C++. The
//! modules `scale`, `stress` and `judge` each serve the flag of that name. An input is either a
//! `workload`, which a C++ program generates, or a `painted` maze, which is computed cell by cell.
//! Every measured number goes into one `table`.

mod compare;
mod judge;
mod painted;
mod peer;
mod scale;
mod stress;
mod table;
mod workload;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use tempfile::TempDir;

use crate::process::{Timing, measure, output_of};
use crate::workspace::{self, Binaries};
use table::Table;
use workload::Workload;

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The tools [default: all]
    #[arg(value_parser = workspace::parse_tool)]
    tools: Vec<String>,
    /// The seed of the workloads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Measure time and memory on the largest and the worst maps instead
    #[arg(long)]
    scale: bool,
    /// Measure `stress` instead; needs every compiler that it supports
    #[arg(long, conflicts_with = "scale")]
    stress: bool,
    /// Measure a whole contest in `judge` instead
    #[arg(long, conflicts_with_all = ["scale", "stress"])]
    judge: bool,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let bench = Bench {
        tools: workspace::chosen_tools(&args.tools)?,
        seed: args.seed,
        binaries: Binaries::release()?,
        scratch: tempfile::tempdir()?,
        table: Table::start(),
    };
    if args.scale {
        scale::run(&bench)?;
    } else if args.stress {
        stress::run(&bench)?;
    } else if args.judge {
        judge::run(&bench)?;
    } else {
        if bench.wants("keychest") {
            peer::run(&bench)?;
        }
        compare::run(&bench)?;
    }
    bench.table.finish()
}

/// What every benchmark needs.
struct Bench {
    tools: Vec<String>,
    seed: u64,
    binaries: Binaries,
    scratch: TempDir,
    table: Table,
}

impl Bench {
    /// Whether `tool` is one of those that are measured.
    fn wants(&self, tool: &str) -> bool {
        self.tools.iter().any(|wanted| wanted == tool)
    }

    /// The file that timed programs read.
    fn input(&self) -> PathBuf {
        self.scratch.path().join("input")
    }

    /// One of the C++ programs in `xtask/baselines`, compiled on first use.
    fn baseline(&self, name: &str) -> Result<PathBuf> {
        let program = self.scratch.path().join(name);
        if !program.exists() {
            let source = workspace::root().join(format!("xtask/baselines/{name}.cpp"));
            let mut compiler = Command::new("g++");
            compiler.args(["-O2", "-std=c++17", "-o"]).arg(&program).arg(source);
            output_of(&mut compiler)?;
        }
        Ok(program)
    }

    /// Makes `workload` the input of the runs that follow.
    fn generate(&self, tool: &str, workload: Workload) -> Result<()> {
        let mut generator = Command::new(self.baseline("workloads")?);
        generator.args([tool, workload.shape]);
        generator.arg(workload.side.to_string());
        generator.arg(workload.cases.to_string());
        generator.arg(self.seed.to_string());
        generator.stdout(File::create(self.input())?);
        output_of(&mut generator)?;
        Ok(())
    }

    /// The least time and the most memory in `rounds` runs of each program. The programs take
    /// turns, so that they share any noise.
    fn best_of<const N: usize>(&self, rounds: usize, programs: [&Path; N]) -> Result<[Timing; N]> {
        let mut best = [Timing { wall_ms: f64::INFINITY, peak_bytes: 0 }; N];
        for _ in 0..rounds {
            for (program, best) in programs.iter().zip(&mut best) {
                let timing = self.time(program)?;
                // Noise only ever adds time, so the least time is the best estimate.
                best.wall_ms = best.wall_ms.min(timing.wall_ms);
                best.peak_bytes = best.peak_bytes.max(timing.peak_bytes);
            }
        }
        Ok(best)
    }

    /// Measures one run of `program` on the input.
    fn time(&self, program: &Path) -> Result<Timing> {
        let mut command = Command::new(program);
        command.stdin(File::open(self.input())?).stdout(Stdio::null()).stderr(Stdio::null());
        measure(&mut command)
    }

    /// What `program` prints for the input.
    fn output(&self, program: &Path) -> Result<Vec<u8>> {
        let mut command = Command::new(program);
        command.stdin(File::open(self.input())?);
        output_of(&mut command)
    }
}
