//! What the contest tools share: the reader, the [`Problem`] trait, and the commands.
//!
//! **Internal.** This crate is published only because the tools depend on it. Its interface
//! changes without notice; the command lines are the stable one.

mod case;
mod cli;
mod format;
mod input;
mod problem;
mod read;
mod solve;
mod words;

pub use case::Case;
pub use cli::main;
pub use format::{Format, Framing, Symbol};
pub use problem::{Problem, Refusal};
