//! Checks somebody's output. Every optimal answer is accepted, not only ours.

mod checker;
mod lines;
mod mistake;

use crate::words::quoted;
use crate::{Problem, Refusal};
pub use checker::{Checker, Judgement};
pub use lines::Lines;
pub use mistake::{Diagnose, Mistake};

/// How a problem's answers are read and judged.
pub trait Check: Problem {
    /// What all the optimal answers to a case have in common.
    type Optimum: Send + Sync;
    /// Somebody's answer to a case, read but not yet judged.
    type Claim;

    /// Solves the case as far as judging needs.
    fn optimum(&mut self, case: &Self::Case) -> Result<Self::Optimum, Refusal>;

    /// Reads the lines of one answer. After a fault here, later answers cannot be found.
    fn read_claim(
        case: &Self::Case,
        number: u64,
        optimum: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault>;

    /// Accepts every optimal answer, and nothing else.
    fn judge(case: &Self::Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Result<(), Fault>;
}

/// What is wrong with the answer to one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    part: Option<String>,
    cause: String,
}

impl Fault {
    /// A fault of the whole answer.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { part: None, cause: cause.into() }
    }

    /// A fault in one `part` of the answer, such as "move 12".
    pub fn at(part: String, cause: impl Into<String>) -> Self {
        Self { part: Some(part), ..Self::new(cause) }
    }

    /// A line that is not what `wanted` describes.
    pub fn unexpected(line: &[u8], wanted: &str) -> Self {
        Self::new(format!("expected {wanted}, found {}", quoted(line)))
    }

    /// The message, which starts with the case's noun and number.
    pub fn in_case(&self, noun: &str, number: u64) -> String {
        match &self.part {
            Some(part) => format!("{noun} {number}, {part}: {}", self.cause),
            None => format!("{noun} {number}: {}", self.cause),
        }
    }
}
