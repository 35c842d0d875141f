//! The command line of the three tools: arguments, files, threads and exit codes.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod check;
mod generate;
mod input;
mod output;
mod show;
mod solve;
mod stress;
mod validate;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use include_dir::Dir;
use kit_core::generate::{Generate, Shape};
use kit_render::Draw;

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
    /// Find a small input on which your program fails
    ///
    /// Runs COMMAND on generated inputs, from tiny to full size, judges its output, and shrinks
    /// the first input that it fails on. Exits 0 if nothing failed, 1 on a failure, and 2 if
    /// COMMAND cannot be started.
    Stress(stress::Args),
    /// Draw the route, in the terminal or as an SVG picture
    Show(show::Args),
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

/// The tool's `problem/` folder, which is compiled into it.
type Files = &'static Dir<'static>;

fn command_line<P: Generate>(files: Files) -> clap::Command {
    let help = files.get_file("help.txt").and_then(|file| file.contents_utf8());
    let shapes =
        Shape::all::<P>().into_iter().map(|shape| PossibleValue::new(shape.name).help(shape.about));
    let shapes = PossibleValuesParser::new(shapes);
    Cli::command()
        .name(P::NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(help.expect("a problem has a help.txt").trim_end())
        .mut_subcommand("gen", |command| {
            command.mut_arg("shape", |shape| shape.value_parser(shapes))
        })
}

fn parse<P: Generate>(files: Files) -> Result<Cli, clap::Error> {
    let cli = Cli::from_arg_matches(&command_line::<P>(files).try_get_matches()?)?;
    match &cli.command {
        Some(Command::Gen(args)) => args.impossible_size::<P>().map_or(Ok(cli), |cause| {
            Err(clap::Error::raw(ErrorKind::ValueValidation, cause + "\n"))
        }),
        _ => Ok(cli),
    }
}

/// Runs the tool for `P` on the process's arguments.
pub fn main<P: Generate + Draw>(files: Files) -> ExitCode {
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
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let is_for =
        |command: &str| error.use_stderr() && words.first().is_some_and(|first| first == command);
    if is_for("check") {
        // A judge would read clap's exit code 2 as a verdict on the contestant.
        return check::fail(error.to_string().trim_end());
    }
    let _ = error.print();
    if is_for("stress") && !words.iter().any(|word| word == "--") {
        tell("hint: your program goes last, after `--`, as in `stress --time 5 -- ./solution`");
    }
    ExitCode::from(error.exit_code() as u8)
}

/// A plain word that is not a file may be a mistyped command.
fn ensure_not_a_command<P: Generate>(word: &Path, files: Files) -> anyhow::Result<()> {
    if word.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_lowercase) && !word.exists() {
        let commands = command_line::<P>(files);
        let names: Vec<_> = commands.get_subcommands().map(clap::Command::get_name).collect();
        bail!(
            "{}: no such file, and the commands are {} (see --help)",
            word.display(),
            names.join(", ")
        );
    }
    Ok(())
}

fn run<P: Generate + Draw>(cli: Cli, files: Files) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => {
            cli.files.first().map_or(Ok(()), |first| ensure_not_a_command::<P>(first, files))?;
            solve::run::<P>(&cli.files)?;
        }
        Some(Command::Stress(args)) => return stress::run::<P>(&args),
        Some(Command::Show(args)) => show::run::<P>(&args)?,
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
