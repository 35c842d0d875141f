//! Checks somebody's output. Every best answer is accepted, not only ours.
//!
//! A problem's [`Checking`] reads one answer from the [`Lines`] of an output as a [`Claim`], and
//! judges that against our own. Whatever is wrong is a [`Fault`].
//!
//! Two things use a `Checking`. A [`Checker`] reads an output from start to end, as a judge does. A
//! [`Matching`] finds the lines of each case in an output that may have extra ones, for `show`.

mod checker;
mod fault;
mod lines;
mod matching;

use kit_words::Sentence;

use crate::search::Cost;
use crate::{Case, Problem, Solver};
pub use checker::Checker;
pub use fault::{Fault, FaultKind, Rejection};
pub use lines::Lines;
pub use matching::{ExtraLine, Matched, Matching};

/// A route, as an answer gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// What the answer says that it costs.
    pub cost: Cost,
    /// The route itself, as it is written. It is empty if the problem asks only for the cost.
    pub text: Vec<u8>,
}

/// An answer to one case, read but not yet judged. `None` says that there is no route.
pub type Claim = Option<Route>;

/// The cost of a claim's route.
pub fn cost_of(claim: &Claim) -> Option<Cost> {
    claim.as_ref().map(|route| route.cost)
}

/// How a problem's answers are read and judged. In its functions, `number` is that of the case,
/// counted from 1.
pub struct Checking {
    /// Reads the answer to one case, strictly in the statement's format. It must read every answer
    /// of our own solver, and must not panic on any text.
    ///
    /// For a line that does not belong there, it returns [`Fault::unexpected`] and reads no
    /// further.
    pub read_claim: fn(case: &Case, number: u64, lines: &mut Lines) -> Result<Claim, Fault>,
    /// Whether a line can be the first of the answer to a case. The checker uses it to find the
    /// next answer after a garbled one.
    pub opens_answer: fn(line: &[u8], number: u64) -> bool,
    /// Whether the first number in an answer's first line is that of its case, as in `Maze #3`.
    /// A [`Matching`] can then find an answer even if others are missing.
    pub numbers_answers: bool,
    /// Judges somebody's `claim`, given our own answer, `best`. It decides the verdict, so it must
    /// accept every best answer, and nothing else.
    pub judge: fn(case: &Case, best: &Claim, claim: &Claim) -> Result<(), Fault>,
    /// Every claim that the text for one case may be meant to make, whatever its wording and
    /// layout. The diagnosis uses it to tell a wrong format from a wrong search.
    pub read_leniently: fn(case: &Case, text: &str) -> Vec<Claim>,
    /// The text of a claim, with the empty lines that belong to it. For our own claim, it must be
    /// what our solver prints.
    pub write_claim: fn(claim: &Claim, number: u64) -> String,
}

/// Our own answer to a case.
pub struct Best {
    /// The answer, as [`Checking::read_claim`] reads it.
    pub claim: Claim,
    /// The length of its text in bytes, which bounds how much of somebody's answer is read.
    pub length: usize,
}

impl Best {
    /// Solves the case, and appends the answer to `out`.
    pub fn new(
        problem: &Problem,
        solver: &mut dyn Solver,
        case: &Case,
        number: u64,
        out: &mut Vec<u8>,
    ) -> Result<Self, Sentence> {
        let start = out.len();
        solver.answer(case, number, out)?;
        let mut answer = &out[start..];
        let length = answer.len();
        let mut lines = Lines::new(&mut answer);
        lines.expect_bytes(length);
        let Ok(claim) = (problem.checking.read_claim)(case, number, &mut lines) else {
            unreachable!("a problem can read its own answers")
        };
        Ok(Self { claim, length })
    }
}

/// The number that `text` is, if it has no plus sign, no leading zero and nothing else.
pub fn plain_number(text: &[u8]) -> Option<i64> {
    let number: i64 = str::from_utf8(text).ok()?.parse().ok()?;
    (number.to_string().as_bytes() == text).then_some(number)
}

/// The whole numbers in a text, such as 3 and -1 in `Maze #3: -1`.
pub fn numbers_in(text: &str) -> impl Iterator<Item = i64> {
    let tokens = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    tokens.filter_map(|token| token.parse().ok())
}
