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
    /// The Unix signal that makes the program print its stack, if one does. The supervisor sends it
    /// just before it stops the program at a limit.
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
    /// Wherever the program likes. The output is the first file, by name, that it makes, or else
    /// standard output.
    Any {
        /// The names of the files that each get a copy of the input. Standard input gets one too.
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
    /// The program is a compiler, and runs in the folder with this path. Its standard error is
    /// joined to its standard output, so a long message keeps its start and not its end.
    Build(OsString),
}
