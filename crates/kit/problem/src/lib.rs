//! What a problem gives to the kit, and the code that all problems share there. It uses no file,
//! process, clock or terminal.
//!
//! A problem describes itself in one [`Problem`], so start there to add one. Its larger fields
//! each belong to a module, which also has the code that uses them:
//!
//! - [`check`] reads and judges somebody's output.
//! - [`generate`] makes inputs, within the bounds that [`groups`] states for each secret test.
//! - [`drawing`] describes an answer for the pictures.
//! - [`search`] is a plain search that records every step, for [`mistakes`] and for *the page*,
//!   which is the HTML page that plays a search step by step.
//! - [`mistakes`] names the causes of wrong answers, and has the wrong searches that prove them.
//!
//! A [`Test`] is one input with our answers, and [`shrink`] makes a failing one small.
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
pub use problem::{Case, Framing, Limits, NumberedCase, Problem, Solver};
pub use test::{Marked, Test};
