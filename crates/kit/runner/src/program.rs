//! What to start: a command line, with its folder, its streams and its confinement.

use std::ffi::OsString;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::Sandbox;

/// A program, ready to be started without a shell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    /// The program's name or path, and then its arguments.
    pub args: Vec<OsString>,
    /// Where it runs.
    pub folder: Folder,
    /// Environment variables to add.
    pub environment: Vec<(OsString, OsString)>,
    /// Where it reads and writes.
    pub streams: Streams,
    /// What it may use, if it is confined.
    pub sandbox: Option<Sandbox>,
    /// The Unix signal at which it prints its stack. It gets that before it is stopped at a limit.
    pub stack_signal: Option<i32>,
}

impl Program {
    /// The program, the arguments and the added variables of `command`.
    pub(crate) fn from_command(command: &Command) -> Self {
        let mut program = Self { args: vec![command.get_program().into()], ..Self::default() };
        program.args.extend(command.get_args().map(OsString::from));
        for (name, value) in command.get_envs() {
            program.environment.push((name.into(), value.unwrap_or_default().into()));
        }
        program
    }
}

/// Where a program finds its input, and where its output is taken from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Streams {
    /// Standard input and output.
    #[default]
    Standard,
    /// Two files in its folder.
    Files {
        /// The name of the input.
        input: String,
        /// The name of the output.
        output: String,
    },
    /// Wherever the program likes. The output is a file that it makes, or else standard output.
    Any {
        /// The files that have the input, as standard input does too.
        inputs: Vec<String>,
    },
}

impl Streams {
    /// The files in the program's folder that hold the input.
    pub(crate) fn input_files(&self) -> &[String] {
        match self {
            Self::Standard => &[],
            Self::Files { input, .. } => std::slice::from_ref(input),
            Self::Any { inputs } => inputs,
        }
    }
}

/// The working folder of a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Folder {
    /// The user's current folder.
    #[default]
    Current,
    /// An empty temporary folder.
    Empty,
    /// A compiler's folder. Its standard error goes to its standard output, whose start is kept.
    Build(OsString),
}
