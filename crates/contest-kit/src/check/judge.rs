//! One output, judged case by case.

use anyhow::Context;

use super::Lines;
use crate::input::Input;
use crate::words::quoted;
use crate::{Case, Problem};

/// What is wrong with the answer to one case, in its author's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    spot: Option<String>,
    cause: String,
}

impl Fault {
    /// A fault of the answer as a whole.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { spot: None, cause: cause.into() }
    }

    /// A fault at one `spot` of the answer, such as "move 12".
    pub fn at(spot: String, cause: impl Into<String>) -> Self {
        Self { spot: Some(spot), cause: cause.into() }
    }

    /// A line that is not what `wanted` describes.
    pub fn unexpected(line: &[u8], wanted: &str) -> Self {
        Self::new(format!("expected {wanted}, found {}", quoted(line)))
    }

    /// The message, for the case of this noun and number.
    pub(crate) fn in_case(&self, noun: &str, number: u64) -> String {
        match &self.spot {
            Some(spot) => format!("{noun} {number}, {spot}: {}", self.cause),
            None => format!("{noun} {number}: {}", self.cause),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    /// `case` is the number of the first wrong one, unless the fault lies after them all.
    Wrong {
        case: Option<u64>,
        message: String,
    },
    /// Every answer is right, but the empty lines are not.
    Misspaced(String),
}

pub(crate) struct Judge<'a> {
    name: String,
    lines: Lines<'a>,
    verdict: Verdict,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(output: Input<'a>) -> Self {
        Self { name: output.name.clone(), lines: Lines::new(output), verdict: Verdict::Accepted }
    }

    /// Judges the answer to the next case, unless an earlier one was wrong.
    pub(crate) fn next_case<P: Problem>(&mut self, case: &Case, number: u64, optimum: &P::Optimum) {
        if !matches!(self.verdict, Verdict::Wrong { .. }) {
            let claim = self.read_claim::<P>(case, number, optimum);
            if let Err(fault) = claim.and_then(|claim| P::judge(case, optimum, &claim)) {
                let message = fault.in_case(P::FORMAT.noun, number);
                self.verdict = Verdict::Wrong { case: Some(number), message };
            }
        }
    }

    /// Reads the answer to the next case, and judges only its spacing.
    pub(crate) fn read_claim<P: Problem>(
        &mut self,
        case: &Case,
        number: u64,
        optimum: &P::Optimum,
    ) -> Result<P::Claim, Fault> {
        let claim = P::read_claim(case, number, optimum, &mut self.lines)?;
        if let (Some(fault), Verdict::Accepted) = (self.lines.spacing_fault.take(), &self.verdict) {
            self.verdict = Verdict::Misspaced(fault.in_case(P::FORMAT.noun, number));
        }
        Ok(claim)
    }

    /// Fails if the output could not be read, which is no fault of its author's.
    pub(crate) fn ensure_readable(&mut self) -> anyhow::Result<()> {
        self.lines.error.take().map_or(Ok(()), Err).with_context(|| self.name.clone())
    }

    /// The verdict, once every case has been judged.
    pub(crate) fn finish(mut self) -> anyhow::Result<Verdict> {
        if !matches!(self.verdict, Verdict::Wrong { .. }) {
            let message = match self.lines.leftover() {
                Ok(None) => None,
                Ok(Some((number, line))) => Some(format!(
                    "extra text after the last answer, on line {number}: {}",
                    quoted(line)
                )),
                Err(fault) => Some(format!("after the last answer: {}", fault.cause)),
            };
            if let Some(message) = message {
                self.verdict = Verdict::Wrong { case: None, message };
            }
        }
        self.ensure_readable()?;
        Ok(self.verdict)
    }
}
