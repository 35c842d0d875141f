//! The command line of a tool that is built without the kit. It only solves, and speaks only English.
//!
//! The *kit* is everything else that a tool can do, such as `stress` and `judge`.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgAction, Command, value_parser};
use gridinput::ParseError;

use crate::{Error, Reporter, Request, WRONG_USAGE};

/// The subcommands that the kit adds. A file with such a name must be given as a path, such as
/// `./show`, with or without the kit.
pub const KIT_SUBCOMMANDS: [&str; 10] = [
    "stress",
    "statement",
    "explain",
    "show",
    "judge",
    "package",
    "check",
    "validate",
    "gen",
    "completions",
];

/// The kit's option for the language of its messages.
const LANGUAGE_OPTION: &str = "--lang";

/// Reads the arguments, and reports to the user in English.
pub struct WithoutKit {
    name: &'static str,
    about: &'static str,
}

impl WithoutKit {
    /// The tool has this `name`, and its `--help` starts with `about`.
    pub fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, about }
    }

    /// What the process's arguments ask for. For a subcommand of the kit, or its option `--lang`,
    /// the request holds only that name.
    pub fn parse_arguments(&self) -> Request<&'static str> {
        let args: Vec<OsString> = env::args_os().collect();
        if let Some(name) = find_kit_argument(&args) {
            return Request::Subcommand(name);
        }
        match self.command().try_get_matches_from(args) {
            Ok(mut matches) => {
                let files = matches.remove_many("files").unwrap_or_default();
                Request::Solve(files.collect())
            }
            Err(error) => {
                // If even this cannot be printed, the exit code is all that is left.
                let _ = error.print();
                Request::Exit(ExitCode::from(error.exit_code() as u8))
            }
        }
    }

    fn command(&self) -> Command {
        let files = Arg::new("files")
            .value_name("FILE")
            .action(ArgAction::Append)
            .value_parser(value_parser!(PathBuf))
            .help("The input files. With none, or with -, standard input is read");
        Command::new(self.name)
            .version(env!("CARGO_PKG_VERSION"))
            .about(self.about)
            .arg(files)
            .after_help(format!("This build only solves. {}", self.how_to_get_the_kit()))
    }

    /// Says that `subcommand` is not in this build, and how to get it.
    pub fn run(&self, subcommand: &str) -> ExitCode {
        self.print(format!("`{subcommand}` is not in this build. {}", self.how_to_get_the_kit()));
        ExitCode::from(WRONG_USAGE)
    }

    fn how_to_get_the_kit(&self) -> String {
        format!("To get every command, run: cargo install --locked --path crates/{}", self.name)
    }

    /// Writes a line to standard error. If that fails, there is no other place to report it.
    fn print(&self, message: impl Display) {
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }
}

/// The subcommand or the option in `args` that only the kit has. `args[0]` is the program.
fn find_kit_argument(args: &[OsString]) -> Option<&'static str> {
    let first = args.get(1)?;
    if let Some(subcommand) = KIT_SUBCOMMANDS.into_iter().find(|name| first == name) {
        return Some(subcommand);
    }
    for arg in args {
        // Everything after `--` is a file.
        if arg == "--" {
            break;
        }
        if arg.to_string_lossy().starts_with(LANGUAGE_OPTION) {
            return Some(LANGUAGE_OPTION);
        }
    }
    None
}

impl<E: std::error::Error + Send + Sync + 'static> Reporter<E> for WithoutKit {
    fn waiting_for_input(&self) {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        self.print(format!(
            "waiting for input: type or paste the input, then press {keys} (see --help)"
        ));
    }

    fn warning(&self, warning: &ParseError) {
        self.print(warning);
    }

    fn error(&self, error: Error<E>) {
        // anyhow's alternate form is the error and all its causes, on one line.
        self.print(format!("{:#}", anyhow::Error::new(error)));
    }
}
