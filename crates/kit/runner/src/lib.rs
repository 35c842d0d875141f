//! Compiles and starts programs. No other crate does.
//!
//! A [`Runner`] runs a program that may hang, fork or flood its output, as a judge does.
//! A source and its compiler are confined.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod code;
mod compile;
mod confine;
mod interrupt;
mod process_tree;
mod rules;
mod runner;
mod supervisor;
#[cfg(windows)]
mod win32;

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use kit_words::escape::escaped;
use kit_words::{Message, Words};
use serde::{Deserialize, Serialize};

pub use code::{Code, Edit};
use compile::COMPILER_LIMITS;
pub use compile::{Build, BuildOptions, Helper, Language, NoBuild, Source};
pub use confine::{Confinement, Sandbox};
pub use interrupt::{catch_interrupts, ensure_not_interrupted};
pub use rules::Rules;
pub use runner::{Run, Runner};
pub use supervisor::supervise_if_asked;
#[cfg(windows)]
pub use win32::owns_console;

/// A program, ready to be started without a shell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    /// The program's name or path, and then its arguments.
    pub words: Vec<OsString>,
    /// Where it runs.
    pub folder: Folder,
    /// Environment variables to add.
    pub environment: Vec<(OsString, OsString)>,
    /// Where it reads and writes.
    pub streams: Streams,
    /// What it is confined to, if it is.
    pub sandbox: Option<Sandbox>,
    /// The Unix signal at which it prints its stack. It gets that before it is stopped at a limit.
    pub stack_signal: Option<i32>,
}

impl Program {
    /// The program, the arguments and the added variables of `command`.
    pub(crate) fn of(command: &Command) -> Self {
        let mut program = Self { words: vec![command.get_program().into()], ..Self::default() };
        program.words.extend(command.get_args().map(OsString::from));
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
    /// Wherever it likes. The output is a file that it makes, or else standard output.
    Any {
        /// The files that have the input, as standard input does too.
        inputs: Vec<String>,
    },
}

impl Streams {
    /// The files in the program's folder that hold the input.
    fn input_files(&self) -> &[String] {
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

/// The limits of one run. They apply to the program and all its children together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RunLimits {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// The stack, in bytes. On Windows it is fixed when a program is linked.
    pub stack: u64,
    /// Standard output, in bytes.
    pub output: u64,
    /// All the files in its temporary folder, in bytes.
    pub files: u64,
}

/// What a run has used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The memory, rounded up.
    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(1 << 20)
    }

    /// The larger time and the larger memory.
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The program exited within the limits, with this code.
    Exited(i32),
    /// This Unix signal ended it.
    Signal(i32),
    /// It used too much CPU time.
    OverTime,
    /// It slept or waited for several times the time limit.
    Idle,
    /// It used too much memory.
    OverMemory,
    /// It printed too much.
    OverOutput,
    /// It wrote too much to files.
    OverFiles,
}

/// Why there is no run to judge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NoRun {
    /// A program could not be started.
    CannotStart {
        /// Its name.
        program: String,
        /// The system's message.
        cause: String,
    },
    /// The temporary folder is full, or cannot be used. This is the system's message.
    TemporaryFolder(String),
    /// The supervisor could not be started, or has died. This is the system's message.
    Supervisor(String),
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The caller no longer needs the run.
    Cancelled,
}

impl NoRun {
    /// The reason in words.
    pub fn say(&self, words: &Words) -> Message {
        match self {
            Self::CannotStart { program, cause } => {
                words.cannot_start(escaped(program), escaped(cause))
            }
            Self::TemporaryFolder(cause) => words.temporary_folder(escaped(cause)),
            Self::Supervisor(cause) => words.supervisor_failed(escaped(cause)),
            Self::Interrupted | Self::Cancelled => words.was_interrupted(),
        }
    }

    fn supervisor(error: impl fmt::Display) -> Self {
        Self::Supervisor(error.to_string())
    }
}

impl From<io::Error> for NoRun {
    fn from(error: io::Error) -> Self {
        Self::TemporaryFolder(error.to_string())
    }
}

impl fmt::Display for NoRun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.say(Words::english()))
    }
}

impl std::error::Error for NoRun {}
