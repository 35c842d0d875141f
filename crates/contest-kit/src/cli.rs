//! The command line: what the arguments mean, and which exit code an outcome gets.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::{Problem, solve};

#[derive(Parser)]
struct Cli {
    /// Inputs to solve, each in turn; none, or -, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Runs the tool for `P` on the process's arguments.
pub fn main<P: Problem>() -> ExitCode {
    let command = Cli::command().name(P::NAME).version(P::VERSION).about(P::HELP);
    let cli = Cli::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    match solve::run::<P>(&cli.files) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{}: {error:#}", P::NAME));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. If even that fails, there is nobody left to tell.
pub(crate) fn tell(line: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
