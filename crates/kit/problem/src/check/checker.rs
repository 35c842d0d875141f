//! One output, judged case by case.

use std::io::BufRead;

use super::{Best, Claim, Fault, Kind, Lines, Rejection};
use crate::{Case, Problem};

/// Reads an output in step with the cases of its input.
pub struct Checker<'a> {
    problem: &'a Problem,
    lines: Lines<'a>,
    /// The first wrong answer, or else the first wrong empty line.
    first: Option<Rejection>,
    pub(crate) has_wrong_lines: bool,
    /// After an answer that could not be read: the most lines of text before the next one.
    garbled_until: u64,
}

impl<'a> Checker<'a> {
    /// A checker at the start of `output`, which is in memory or is a [`gridinput::Text`].
    pub fn new(problem: &'a Problem, output: &'a mut dyn BufRead) -> Self {
        let lines = Lines::new(output);
        Self { problem, lines, first: None, has_wrong_lines: false, garbled_until: 0 }
    }

    /// Reads and judges the answer to the next case. Returns its claim if it can be read, and
    /// what is wrong with it. Empty lines count only in [`Checker::finish`].
    pub fn next_case(
        &mut self,
        case: &Case,
        number: u64,
        best: &Best,
    ) -> (Option<Claim>, Option<Rejection>) {
        self.lines.expect_bytes(best.length);
        let read = self.read_claim(case, number);
        let fault = match &read {
            Ok(claim) => (self.problem.checking.judge)(case, &best.claim, claim).err(),
            Err(fault) => Some(fault.clone()),
        };
        let noun = self.problem.noun;
        let reject = |fault| Rejection { noun, case: Some(number), fault };
        let rejection = fault.map(reject);
        let format = self.lines.format_fault.take().map(reject);
        self.has_wrong_lines |= format.is_some();
        if !self.is_decided() {
            self.first = rejection.clone().or(self.first.take()).or(format);
        }
        (read.ok(), rejection)
    }

    /// Skips what is left of a garbled answer, so that it does not make the later ones wrong too.
    fn read_claim(&mut self, case: &Case, number: u64) -> Result<Claim, Fault> {
        loop {
            let start = self.lines.taken;
            let read = (self.problem.checking.read_claim)(case, number, &mut self.lines);
            if !matches!(read, Err(Fault { kind: Kind::Garbled, .. })) {
                self.garbled_until = 0;
                return read;
            }
            if self.lines.taken > self.garbled_until {
                // If the answer is missing or short, the unexpected line starts the next one.
                self.lines.put_back();
                self.garbled_until = start + (self.problem.checking.most_lines)(case);
                return read;
            }
        }
    }

    /// Whether an answer was wrong, so that later ones cannot change the judgement.
    pub fn is_decided(&self) -> bool {
        self.first.as_ref().is_some_and(|first| !first.is_format())
    }

    pub(crate) fn has_extra_text(&mut self) -> bool {
        self.lines.expect_end().inspect_err(|_| self.lines.put_back()).is_err()
    }

    /// What is wrong with the whole output, after every case has been judged.
    pub fn finish(mut self) -> Option<Rejection> {
        if !self.is_decided()
            && let Err(fault) = self.lines.expect_end()
        {
            return Some(Rejection { noun: self.problem.noun, case: None, fault });
        }
        self.first
    }
}
