//! `cargo xtask TASK`.
#![expect(clippy::disallowed_macros, reason = "it prints the error of a task")]

use std::process::ExitCode;

use clap::Parser;
use xtask::{bench, dist, faults, package, verify};

/// The workspace's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the solvers on every case below DIR/TOOL, and compare
    Verify(verify::Args),
    /// Time the tools against tuned C++ solutions; needs g++
    Bench(bench::Args),
    /// Build a tool, and write its package for a judge
    Package(package::Args),
    /// Plant one-line faults in a right solution, and check that the secret tests catch each
    Faults(faults::Args),
    /// Build an archive of static binaries, with the manual
    Dist(dist::Args),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Verify(args) => verify::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Package(args) => package::run(&args),
        Task::Faults(args) => faults::run(&args),
        Task::Dist(args) => dist::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}
