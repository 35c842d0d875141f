//! The one trait that every command is written against.

use gridsearch::{Cell, Grid};

use crate::{Canvas, Case, Drawing, Fault, Format, Lines, Painter, Placement, Trap};

/// Why a well-formed case gets no answer: it is past one of the solver's limits.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

/// A contest problem. A value holds the solver's buffers, and serves one case after another.
/// A case's `number` counts from 1.
pub trait Problem: Default {
    /// The name of the binary.
    const NAME: &'static str;
    /// The version of the binary.
    const VERSION: &'static str;
    /// The opening of `--help`: a line of summary, the rules, and an example.
    const HELP: &'static str;
    /// The form of the input.
    const FORMAT: &'static Format;
    /// The problem's own shapes for `gen`, beside those that every problem has.
    const TRAPS: &'static [Trap] = &[];

    /// What all the best answers to a case have in common.
    type Optimum;
    /// Somebody's answer to a case, read but not yet judged.
    type Claim;

    /// Appends to `out` what a judge expects. A refusal appends nothing.
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal>;

    /// Solves the case as far as judging needs.
    fn optimum(&mut self, case: &Case) -> Result<Self::Optimum, Refusal>;

    /// Reads the lines of one answer. A fault here means that later ones cannot be found.
    fn read_claim(
        case: &Case,
        number: u64,
        optimum: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault>;

    /// Accepts every best answer, and nothing else.
    fn judge(case: &Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Result<(), Fault>;

    /// Pictures our answer.
    fn draw(&mut self, case: &Case) -> Result<Drawing, Refusal>;

    /// Pictures somebody's answer, marking where it first goes wrong.
    fn draw_claim(&mut self, case: &Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Drawing;

    /// Makes a case of an empty canvas: has `terrain` paint it, and places every marker.
    fn furnish(canvas: &mut Canvas, terrain: Painter, placement: Placement);

    /// Where and how the case breaks a promise of the statement's, other than its format.
    fn broken_promise(_case: &Case) -> Option<(Cell, String)> {
        None
    }

    /// Changes terrain until [`Problem::broken_promise`] finds nothing.
    fn keep_promise(_grid: &mut Grid) {}
}
