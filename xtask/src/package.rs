//! `cargo xtask package`: builds a tool, and calls its `package` command.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::exits_with_zero;
use crate::workspace::{self, Binaries};

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(value_parser = workspace::parse_tool)]
    tool: String,
    /// The judge
    #[arg(long, default_value = "kattis", value_parser = ["kattis", "kattis-2025", "hydro", "fps", "dmoj", "luogu", "lemon"])]
    format: String,
    /// The seed of the secret tests. Choose a large one and keep it secret: anyone can try small ones
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The folder to write the package to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let Args { tool, format, seed, out } = args;
    let binaries = Binaries::release()?;
    let mut command = Command::new(binaries.path(tool));
    command.args(["package", "--format", format, "--seed", &seed.to_string(), "--out"]).arg(out);
    ensure!(exits_with_zero(&mut command)?, "no package was written");
    Ok(())
}
