//! The command line of the three tools: arguments, files, threads and exit codes.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod check;
mod console;
mod explain;
mod generate;
mod input;
mod judge;
mod language;
mod limits;
mod output;
mod package;
mod progress;
mod shell;
mod show;
mod solve;
mod stress;
mod validate;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use include_dir::Dir;
use kit_core::Problem;
use kit_core::generate::{Generate, Shape};
use kit_export::ProblemFiles;
use kit_tester::Testable;

/// The exit code after Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Cli {
    /// The input files. With none, or with -, standard input is read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Test your solution as a judge would, and find a small input that it fails on
    ///
    /// Compiles SOURCE, or takes COMMAND as it is. Runs it on generated inputs, shrinks the first
    /// input that it fails on, and names the likely mistake. The program is not sandboxed.
    ///
    /// The exit code is 0 if nothing failed, 1 after a failure, and 2 if the program cannot be
    /// compiled or started.
    Stress(stress::Args),
    /// Explain how to solve the problem: hints, the editorial, or a solution
    Explain(explain::Args),
    /// Draw the route, in the terminal or as a picture, or write a page that shows the search
    Show(show::Args),
    /// Grade one solution, or a whole class, on the tests of a package
    ///
    /// The programs are not sandboxed. The exit code is 0 only if all of them are accepted.
    Judge(judge::Args),
    /// Write the problem as a package for an online judge
    Package(package::Args),
    /// Check an output. Every best answer is accepted, not only ours
    ///
    /// The verdict goes to standard error. The exit code is 3 if the input, the answer file or the
    /// arguments are wrong.
    Check(check::Args),
    /// Check that an input has exactly the statement's format and limits
    Validate(validate::Args),
    /// Write a random input
    Gen(generate::Args),
    /// Print a script that completes this tool's commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn command_line<P: Generate>(files: ProblemFiles) -> clap::Command {
    let shapes =
        Shape::all::<P>().into_iter().map(|shape| PossibleValue::new(shape.name).help(shape.about));
    let shapes = PossibleValuesParser::new(shapes);
    Cli::command()
        .name(P::NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(files.text("help.txt").trim_end())
        .mut_subcommand("gen", |command| {
            command.mut_arg("shape", |shape| shape.value_parser(shapes))
        })
}

fn parse<P: Generate>(files: ProblemFiles) -> Result<Cli, clap::Error> {
    // testlib spells this flag with one dash, which clap would read as several short flags.
    let is_check = std::env::args_os().nth(1).is_some_and(|first| first == "check");
    let respell = |word: OsString| {
        if is_check && word.eq_ignore_ascii_case("-appes") { "--appes".into() } else { word }
    };
    let matches =
        command_line::<P>(files).try_get_matches_from(std::env::args_os().map(respell))?;
    let cli = Cli::from_arg_matches(&matches)?;
    match &cli.command {
        Some(Command::Gen(args)) => args.impossible_size::<P>().map_or(Ok(cli), |cause| {
            Err(clap::Error::raw(ErrorKind::ValueValidation, cause + "\n"))
        }),
        _ => Ok(cli),
    }
}

/// Runs the tool for `P` on the process's arguments. `files` is its `problem/` folder.
pub fn main<P: Testable>(files: &'static Dir) -> ExitCode {
    kit_runner::supervise_if_asked();
    #[cfg(windows)]
    if console::explain_double_click(P::NAME) {
        return ExitCode::SUCCESS;
    }
    let files = ProblemFiles(files);
    let cli = match parse::<P>(files) {
        Ok(cli) => cli,
        Err(error) => return wrong_usage(&error),
    };
    match run::<P>(cli, files) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{}: {error:#}", P::NAME));
            ExitCode::FAILURE
        }
    }
}

fn wrong_usage(error: &clap::Error) -> ExitCode {
    if error.use_stderr() && std::env::args_os().nth(1).is_some_and(|first| first == "check") {
        // A judge would read clap's exit code 2 as a verdict on the contestant.
        return check::fail(error.to_string().trim_end());
    }
    let _ = error.print();
    ExitCode::from(error.exit_code() as u8)
}

/// A plain word that is not a file may be a mistyped command.
fn ensure_not_a_command<P: Generate>(word: &Path, files: ProblemFiles) -> anyhow::Result<()> {
    if word.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_lowercase) && !word.exists() {
        let commands = command_line::<P>(files);
        let names: Vec<_> = commands.get_subcommands().map(clap::Command::get_name).collect();
        bail!(
            "{}: no such file or command; the commands are {} (see --help)",
            word.display(),
            names.join(", ")
        );
    }
    Ok(())
}

fn run<P: Testable>(cli: Cli, files: ProblemFiles) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => {
            cli.files.first().map_or(Ok(()), |first| ensure_not_a_command::<P>(first, files))?;
            solve::run::<P>(&cli.files)?;
        }
        Some(Command::Stress(args)) => return stress::run::<P>(&args, files),
        Some(Command::Explain(args)) => explain::run(&args, files)?,
        Some(Command::Show(args)) => show::run::<P>(&args)?,
        Some(Command::Judge(args)) => return judge::run::<P>(&args, files),
        Some(Command::Package(args)) => package::run::<P>(&args, files)?,
        Some(Command::Check(args)) => return Ok(check::run::<P>(&args)),
        Some(Command::Validate(args)) => return validate::run::<P>(&args),
        Some(Command::Gen(args)) => generate::run::<P>(&args)?,
        Some(Command::Completions { shell }) => {
            // `generate` panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line::<P>(files), P::NAME, &mut script);
            io::stdout().write_all(&script).context("cannot write the script")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. If that fails, there is no other place to report it.
fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

fn warn<P: Problem>(warning: impl Display) {
    tell(format_args!("{}: warning: {warning}", P::NAME));
}
