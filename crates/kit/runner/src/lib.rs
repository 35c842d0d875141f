//! Starts programs. No other crate does.
//!
//! [`run`] runs a program that may hang, fork or flood its output, as a judge does. The
//! functions in [`trusted`] are for our own helpers. Neither is a sandbox.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod process_tree;
mod runner;
pub mod trusted;

use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

pub use runner::{Run, catch_interrupts, run};

/// A program, ready to be started without a shell.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The program's name or path, and then its arguments.
    pub words: Vec<OsString>,
}

/// The limits of one run. They apply to the program and all its children together.
#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    /// Wall time.
    pub time: Duration,
    /// Standard output, in bytes.
    pub output: u64,
}

/// What a run has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The program ended within the limits.
    Exited(std::process::ExitStatus),
    /// It ran for too long.
    OverTime,
    /// It printed too much.
    OverOutput,
}

/// Why there is no run to judge.
#[derive(Debug)]
pub enum NoRun {
    /// The program could not be started, for this reason.
    CannotStart(String),
    /// The user pressed Ctrl-C.
    Interrupted,
}

impl fmt::Display for NoRun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if let Self::CannotStart(cause) = self { cause } else { "interrupted" })
    }
}

impl std::error::Error for NoRun {}
