//! What a problem gives to the kit, and what the problems share there: the checker, the generator,
//! the shrinker and the plain search. It uses no file, process, clock or terminal.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

pub mod check;
pub mod drawing;
pub mod generate;
pub mod groups;
pub mod mistakes;
mod problem;
mod refusals;
pub mod search;
pub mod shrink;
mod test;

pub use gridinput::Alphabet;
pub use problem::{Case, Entry, Framing, Limits, Problem, Solver};
pub use test::{Marked, Test};
