//! One output, judged case by case.

use super::{Check, Fault, Lines};
use crate::words::quoted;
use crate::{InputError, Text};

/// What a checker says about a whole output.
#[derive(Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Every answer is right.
    Accepted,
    /// An answer is wrong, or text follows the last one.
    WrongAnswer {
        /// The number of the first wrong case, unless the fault comes after all of them.
        case: Option<u64>,
        /// What is wrong.
        message: String,
    },
    /// Every answer is right, but an empty line is missing or extra.
    WrongFormat(String),
}

/// Reads an output in step with the cases of its input.
pub struct Checker<'a> {
    lines: Lines<'a>,
    judgement: Judgement,
    /// The first case whose answer could not be read.
    lost_at: Option<u64>,
}

impl<'a> Checker<'a> {
    /// A checker at the start of `output`.
    pub fn new(output: Text<'a>) -> Self {
        Self { lines: Lines::new(output), judgement: Judgement::Accepted, lost_at: None }
    }

    /// Judges the answer to the next case, unless an earlier one was wrong.
    pub fn next_case<P: Check>(&mut self, case: &P::Case, number: u64, optimum: &P::Optimum) {
        if !matches!(self.judgement, Judgement::WrongAnswer { .. }) {
            let claim = self.read_claim::<P>(case, number, optimum);
            if let Err(fault) = claim.and_then(|claim| P::judge(case, optimum, &claim)) {
                let message = fault.in_case(P::NOUN, number);
                self.judgement = Judgement::WrongAnswer { case: Some(number), message };
            }
        }
    }

    /// Reads the answer to the next case, and judges only its empty lines.
    pub fn read_claim<P: Check>(
        &mut self,
        case: &P::Case,
        number: u64,
        optimum: &P::Optimum,
    ) -> Result<P::Claim, Fault> {
        if let Some(lost) = self.lost_at {
            return Err(Fault::new(format!("the output cannot be read after {} {lost}", P::NOUN)));
        }
        let claim = P::read_claim(case, number, optimum, &mut self.lines);
        self.lost_at = claim.is_err().then_some(number);
        if let (Some(fault), Judgement::Accepted) =
            (self.lines.format_fault.take(), &self.judgement)
        {
            self.judgement = Judgement::WrongFormat(fault.in_case(P::NOUN, number));
        }
        claim
    }

    /// Whether an answer could not be read, so that the later ones cannot be found.
    pub fn is_lost(&self) -> bool {
        self.lost_at.is_some()
    }

    /// Fails if reading the output failed, which is not its author's fault.
    pub fn ensure_readable(&self) -> Result<(), InputError> {
        self.lines.text.ensure_readable()
    }

    /// The judgement, after every case has been judged.
    pub fn finish(mut self) -> Result<Judgement, InputError> {
        if !matches!(self.judgement, Judgement::WrongAnswer { .. }) {
            let extra = |(number, line)| {
                format!("extra text after the last answer, on line {number}: {}", quoted(line))
            };
            let message = match self.lines.leftover() {
                Ok(line) => line.map(extra),
                Err(fault) => Some(format!("after the last answer: {}", fault.cause)),
            };
            if let Some(message) = message {
                self.judgement = Judgement::WrongAnswer { case: None, message };
            }
        }
        self.ensure_readable().map(|()| self.judgement)
    }
}
