//! Compiles and starts programs. No other crate does.
//!
//! - A [`Source`] is a student's file, and its [`Code`] is that file as tokens. `compile` turns it
//!   into a [`Build`], which has a [`Program`].
//! - A [`Runner`] runs a program that may hang, fork or flood its output, as a judge does. The
//!   result is a [`Run`]. The program's parent is a `supervisor` process, which measures and kills it
//!   through `process_tree`.
//! - `confine` keeps a source and its compiler away from the user's files.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.
#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it starts and measures programs"
)]

mod code;
mod compile;
mod confine;
mod error;
mod interrupt;
mod process_tree;
mod program;
mod rules;
mod run;
mod runner;
mod supervisor;
#[cfg(windows)]
mod win32;

pub use code::{Code, Edit};
pub use compile::{Build, BuildError, BuildOptions, JavaHelper, Language, Source};
pub use confine::{Confinement, Sandbox};
pub use error::RunError;
pub use interrupt::{catch_interrupts, ensure_not_interrupted};
pub use program::{Folder, Program, Streams};
pub use rules::Rules;
pub use run::{Ending, Run, RunLimits, Usage};
pub use runner::{Runner, never_cancel};
pub use supervisor::supervise_if_asked;
#[cfg(windows)]
pub use win32::owns_console;
