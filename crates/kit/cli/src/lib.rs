//! The command line of the three tools: their subcommands, and the choice of language.
//!
//! [`Kit`] is the entry point. `arguments` parses the command line, and each subcommand has a
//! module with a function `run`. Solving is left to `gridcli`, whose errors `reporter` translates.
//!
//! The other modules are shared by the subcommands. `input` and `given` read files, and `output`
//! writes them. `messages`, `console` and `progress` print, in the language that `language`
//! chooses. `limits` and `usage` have common options and their values, and `shell` quotes commands.
//! On Windows, `explorer` handles a tool that was started with the mouse.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.
#![expect(clippy::disallowed_methods, reason = "it reads and writes the user's files, and prints")]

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
use language::words_for_stderr;
use messages::{describe, notify};

/// The exit code after Ctrl-C. Shells use the same: 128 plus the number of SIGINT.
const INTERRUPTED: u8 = 130;

/// The command line of a tool that is built with the kit.
pub struct Kit {
    problem: &'static Problem,
    files: ProblemFiles,
    /// The process's arguments, without `--lang`.
    args: Vec<OsString>,
    /// The window of a tool that was started from Explorer. It stays open until Enter is pressed.
    #[cfg(windows)]
    window: Option<explorer::Window>,
}

/// A subcommand with its arguments.
pub struct Subcommand(Box<Command>);

impl Kit {
    /// Starts the tool for `problem`. `files` is its `problem/` folder.
    pub fn new(problem: &'static Problem, files: &'static Dir) -> Self {
        // The runner starts this executable again to supervise a student's program. In that
        // process, this call never returns.
        kit_runner::supervise_if_asked();
        messages::PROBLEM.get_or_init(|| problem);
        let args = language::take_flag(std::env::args_os().collect());
        Self {
            problem,
            files: ProblemFiles(files),
            #[cfg(windows)]
            window: explorer::Window::open(&args),
            args,
        }
    }

    /// What the process's arguments ask for.
    pub fn parse_arguments(&self) -> Request<Subcommand> {
        #[cfg(windows)]
        if self.window.is_some() {
            return match explorer::command_for(self.problem.name, &self.args) {
                Some(args) => self.parse(args),
                None => Request::Exit(ExitCode::SUCCESS),
            };
        }
        self.parse(self.args.clone())
    }

    fn parse(&self, args: Vec<OsString>) -> Request<Subcommand> {
        match arguments::parse(self.problem, args) {
            Ok(Cli { command: Some(command), .. }) => {
                Request::Subcommand(Subcommand(Box::new(command)))
            }
            Ok(Cli { command: None, files }) => Request::Solve(files),
            Err(code) => Request::Exit(code),
        }
    }

    /// Runs a subcommand, and prints its error if it has one.
    pub fn run(&self, Subcommand(command): Subcommand) -> ExitCode {
        match run_command(self.problem, self.files, *command) {
            Ok(code) => code,
            // The reader has all that it wants, as in `TOOL gen | head`.
            Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
            Err(error) => {
                notify(describe(&error, words_for_stderr()));
                ExitCode::FAILURE
            }
        }
    }
}

fn run_command(
    problem: &'static Problem,
    files: ProblemFiles,
    command: Command,
) -> Result<ExitCode> {
    match command {
        Command::Stress(args) => stress::run(problem, &args),
        Command::Statement(args) => statement::run(problem, files, &args),
        Command::Explain(args) => explain::run(problem, files, &args),
        Command::Show(args) => show::run(problem, &args),
        Command::Judge(args) => judge::run(problem, files, &args),
        Command::Package(args) => package::run(problem, files, &args),
        Command::Check(args) => Ok(check::run(problem, &args)),
        Command::Validate(args) => validate::run(problem, &args),
        Command::Gen(args) => generate::run(problem, &args),
        Command::Completions { shell } => print_completions(problem, shell),
    }
}

fn print_completions(problem: &Problem, shell: clap_complete::Shell) -> Result<ExitCode> {
    // `generate` panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command_line(problem), problem.name, &mut script);
    messages::print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
