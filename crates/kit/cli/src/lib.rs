//! The command line of the three tools: arguments, files, threads and exit codes.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod arguments;
mod check;
mod console;
mod explain;
mod generate;
mod given;
mod input;
mod judge;
mod language;
mod limits;
mod messages;
mod output;
mod package;
mod progress;
mod shell;
mod show;
mod solve;
mod statement;
mod stress;
mod usage;
mod validate;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use include_dir::Dir;
use kit_export::ProblemFiles;
use kit_problem::Problem;
use kit_runner::Source;
use kit_words::escape::path_name;

use arguments::{Cli, Command, command_line};
use language::for_stderr;
use messages::{complain, describe};
use shell::Shell;

const WRONG_USAGE: u8 = 2;
/// The exit code after Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Runs the tool for `problem` on the process's arguments. `files` is its `problem/` folder.
pub fn main(problem: &'static Problem, files: &'static Dir) -> ExitCode {
    kit_runner::supervise_if_asked();
    messages::PROBLEM.get_or_init(|| problem);
    let words = language::take_flag(std::env::args_os().collect());
    let start = |words| start(problem, ProblemFiles(files), words);
    #[cfg(windows)]
    if console::is_from_explorer(&words) {
        return console::run_from_explorer(problem.name, words, start);
    }
    start(words)
}

fn start(problem: &'static Problem, files: ProblemFiles, words: Vec<OsString>) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match arguments::parse(problem, words).map(|cli| run(problem, files, cli)) {
        Ok(Ok(code)) | Err(code) => code,
        Ok(Err(error)) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            complain(describe(&error, for_stderr()));
            ExitCode::FAILURE
        }
    }
}

fn run(problem: &'static Problem, files: ProblemFiles, cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => solve(problem, &cli.files)?,
        Some(Command::Stress(args)) => return stress::run(problem, &args),
        Some(Command::Statement(args)) => statement::run(problem, files, &args)?,
        Some(Command::Explain(args)) => return explain::run(problem, files, &args),
        Some(Command::Show(args)) => show::run(problem, &args)?,
        Some(Command::Judge(args)) => return judge::run(problem, files, &args),
        Some(Command::Package(args)) => package::run(problem, files, &args)?,
        Some(Command::Check(args)) => return Ok(check::run(problem, &args)),
        Some(Command::Validate(args)) => return validate::run(problem, &args),
        Some(Command::Gen(args)) => return generate::run(problem, &args),
        Some(Command::Completions { shell }) => {
            // `generate` panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(problem), problem.name, &mut script);
            messages::print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A beginner may give a mistyped command, or a program, in place of an input.
fn solve(problem: &'static Problem, paths: &[PathBuf]) -> Result<()> {
    let solved = solve::run(problem, paths);
    let (Err(_), Some(first)) = (&solved, paths.first()) else { return solved };
    if first.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_lowercase) && !first.exists() {
        let commands = command_line(problem);
        let names: Vec<_> = commands.get_subcommands().map(clap::Command::get_name).collect();
        bail!(for_stderr().no_such_command(path_name(first), names.join(", ")));
    }
    if Source::is_supported(first) {
        bail!(for_stderr().source_is_no_input(
            path_name(first),
            problem.name,
            Shell::HERE[0].word(first)
        ));
    }
    solved
}
