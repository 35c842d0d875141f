//! Compiles and starts programs. No other crate does.
//!
//! A [`Runner`] runs a program that may hang, fork or flood its output, as a judge does. The
//! functions in [`trusted`] are for our own helpers. Neither is a sandbox.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod compile;
mod process_tree;
mod runner;
mod supervisor;
pub mod trusted;
#[cfg(windows)]
mod win32;

use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use compile::{Build, NoBuild, Source};
pub use runner::{Run, Runner, catch_interrupts};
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
}

/// The working folder of a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Folder {
    /// The user's current folder.
    #[default]
    Current,
    /// An empty temporary folder.
    Empty,
    /// This folder.
    At(OsString),
}

/// The stack for a memory limit. HUSTOJ gives 256 MB, and other judges at least the limit.
fn stack_bytes(memory: u64) -> u64 {
    memory.clamp(256 << 20, 1 << 30)
}

/// The limits of one run. They apply to the program and all its children together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RunLimits {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// Standard output, in bytes.
    pub output: u64,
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
}

/// Why there is no run to judge.
#[derive(Debug, Serialize, Deserialize)]
pub enum NoRun {
    /// The program could not be started, for this reason.
    CannotStart(String),
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The caller no longer needs the run.
    Cancelled,
}

impl fmt::Display for NoRun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if let Self::CannotStart(cause) = self { cause } else { "interrupted" })
    }
}

impl std::error::Error for NoRun {}
