//! What the problems share: the traits, the scanner, the checker, the generator and the shrinker.
//! It uses no file, process, clock or terminal.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice. The exceptions are
//! [`InputError`] and [`Refusal`], which the problems' libraries export.

mod alphabet;
pub mod check;
pub mod generate;
mod language;
mod problem;
mod reader;
mod scanner;
pub mod shrink;
mod text;
pub mod words;

pub use alphabet::{Alphabet, Symbol};
pub use language::Language;
pub use problem::{Case, Limits, Parser, Problem, Refusal, WorkCounter};
pub use reader::{Entry, Reader, parse_all};
pub use scanner::{InputError, Mode, Scanner};
pub use text::{Encoding, Text};
