//! The subcommands of the three tools, with one module for each, and their two languages.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod arguments;
mod check;
mod console;
mod explain;
#[cfg(windows)]
mod explorer;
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
mod reporter;
mod shell;
mod show;
mod statement;
mod stress;
mod usage;
mod validate;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use anyhow::Result;
use gridcli::Request;
use include_dir::Dir;
use kit_export::ProblemFiles;
use kit_problem::Problem;

use arguments::{Cli, Command, command_line};
use language::for_stderr;
use messages::{complain, describe};

/// The exit code after Ctrl-C.
const INTERRUPTED: u8 = 130;

/// The command line of a tool that is built with the kit.
pub struct Kit {
    problem: &'static Problem,
    files: ProblemFiles,
    /// The process's arguments, without `--lang`.
    arguments: Vec<OsString>,
    /// The window of a tool that was started from Explorer. It stays open until Enter is pressed.
    #[cfg(windows)]
    window: Option<explorer::Window>,
}

/// A subcommand with its arguments.
pub struct Subcommand(Box<Command>);

impl Kit {
    /// Starts the tool for `problem`. `files` is its `problem/` folder.
    pub fn new(problem: &'static Problem, files: &'static Dir) -> Self {
        kit_runner::supervise_if_asked();
        messages::PROBLEM.get_or_init(|| problem);
        let arguments = language::take_flag(std::env::args_os().collect());
        Self {
            problem,
            files: ProblemFiles(files),
            #[cfg(windows)]
            window: explorer::Window::open(&arguments),
            arguments,
        }
    }

    /// What the process's arguments ask for.
    pub fn parse_arguments(&self) -> Request<Subcommand> {
        #[cfg(windows)]
        if self.window.is_some() {
            return match explorer::command_for(self.problem.name, &self.arguments) {
                Some(arguments) => self.parse(arguments),
                None => Request::Exit(ExitCode::SUCCESS),
            };
        }
        self.parse(self.arguments.clone())
    }

    fn parse(&self, arguments: Vec<OsString>) -> Request<Subcommand> {
        match arguments::parse(self.problem, arguments) {
            Ok(Cli { command: Some(command), .. }) => {
                Request::Subcommand(Subcommand(Box::new(command)))
            }
            Ok(Cli { command: None, files }) => Request::Solve(files),
            Err(code) => Request::Exit(code),
        }
    }

    /// Runs a subcommand, and prints its error if it has one.
    pub fn run(&self, Subcommand(command): Subcommand) -> ExitCode {
        match run(self.problem, self.files, *command) {
            Ok(code) => code,
            Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
            Err(error) => {
                complain(describe(&error, for_stderr()));
                ExitCode::FAILURE
            }
        }
    }
}

fn run(problem: &'static Problem, files: ProblemFiles, command: Command) -> Result<ExitCode> {
    match command {
        Command::Stress(args) => return stress::run(problem, &args),
        Command::Statement(args) => statement::run(problem, files, &args)?,
        Command::Explain(args) => return explain::run(problem, files, &args),
        Command::Show(args) => show::run(problem, &args)?,
        Command::Judge(args) => return judge::run(problem, files, &args),
        Command::Package(args) => package::run(problem, files, &args)?,
        Command::Check(args) => return Ok(check::run(problem, &args)),
        Command::Validate(args) => return validate::run(problem, &args),
        Command::Gen(args) => return generate::run(problem, &args),
        Command::Completions { shell } => {
            // `generate` panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(problem), problem.name, &mut script);
            messages::print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
