//! The one trait that every command is written against.

use crate::{Case, Format};

/// Why a well-formed case gets no answer: it is past one of the solver's limits.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

/// A contest problem. A value holds the solver's buffers, and serves one case after another.
pub trait Problem: Default {
    /// The name of the binary.
    const NAME: &'static str;
    /// The version of the binary.
    const VERSION: &'static str;
    /// The opening of `--help`: a line of summary, the rules, and an example.
    const HELP: &'static str;
    /// The form of the input.
    const FORMAT: &'static Format;

    /// Appends to `out` what a judge expects for the case with this `number`, counted from 1.
    /// A refusal appends nothing.
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal>;
}
