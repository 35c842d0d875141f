//! What the contest tools share: the reader, the [`Problem`] trait, and the commands.
//!
//! **Internal.** This crate is published only because the tools depend on it. Its interface
//! changes without notice; the command lines are the stable one.

mod case;
mod check;
mod cli;
mod format;
mod generate;
mod input;
mod problem;
mod read;
mod show;
mod solve;
mod stress;
#[cfg(test)]
mod toy;
mod validate;
mod words;
mod write;

pub use case::Case;
pub use check::{Fault, Lines};
pub use cli::main;
pub use format::{Format, Framing, Symbol};
pub use generate::{Canvas, Dice, Painter, Placement, Trap, terrain};
pub use problem::{Problem, Refusal};
pub use show::{Area, Drawing, Stroke};
pub use words::{counted, plain_number, quoted, row_and_column};
