//! One output, judged case by case.

use std::io::BufRead;

use kit_words::say;

use super::{Best, Checking, Claim, Fault, Kind, Lines, Rejection};
use crate::{Case, Problem};

/// More extra lines than this in one answer spoil the next too. An endless output needs a bound.
const MAX_SKIPPED: usize = 100_000;

/// Reads an output in step with the cases of its input.
pub struct Checker<'a> {
    problem: &'a Problem,
    lines: Lines<'a>,
    /// The first wrong answer, or else the first wrong empty line.
    first: Option<Rejection>,
    pub(crate) has_wrong_lines: bool,
}

impl<'a> Checker<'a> {
    /// A checker at the start of `output`, which is in memory or is a [`gridinput::Text`].
    pub fn new(problem: &'a Problem, output: &'a mut dyn BufRead) -> Self {
        let lines = Lines::new(output);
        Self { problem, lines, first: None, has_wrong_lines: false }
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
        let rejection = fault.map(|fault| Rejection { noun, case: Some(number), fault });
        let format_fault = self.lines.format_fault.take();
        let format = format_fault.map(|fault| Rejection { noun, case: Some(number), fault });
        self.has_wrong_lines |= format.is_some();
        if !self.is_decided() {
            self.first = rejection.clone().or(self.first.take()).or(format);
        }
        (read.ok(), rejection)
    }

    /// Skips the rest of a garbled answer, and extra lines, so that they spoil no other answer.
    fn read_claim(&mut self, case: &Case, number: u64) -> Result<Claim, Fault> {
        let Checking { read_claim, opens_answer, .. } = self.problem.checking;
        let start = self.lines.position();
        let mut read = read_claim(case, number, &mut self.lines);
        if read.as_ref().is_err_and(|fault| fault.kind == Kind::Garbled) {
            self.lines.put_back();
        }
        let mut has_opened = self.lines.position() > start;
        for skipped in 0..MAX_SKIPPED {
            let Ok(Some((line, has_gap))) = self.lines.peek() else { break };
            let opens_own = opens_answer(line, number);
            let opens_next = opens_answer(line, number + 1);
            let is_next = match (has_opened, skipped) {
                (false, 0) => opens_next && !opens_own,
                // A debugging line may stand before the answer's own first line.
                (false, _) if opens_own => opens_next && has_gap,
                _ => opens_next || has_gap,
            };
            if is_next {
                break;
            }
            let (line, text) = self.lines.quote();
            read = read.and(Err(Fault::new(Kind::ExtraText, say!(text_after_answer(line, &text)))));
            has_opened |= opens_own;
            self.lines.take();
        }
        read
    }

    /// The number of the last line that has been read.
    pub(crate) fn position(&self) -> usize {
        self.lines.position() as usize
    }

    /// Whether an answer was wrong, so that later ones cannot change the judgement.
    pub fn is_decided(&self) -> bool {
        self.first.as_ref().is_some_and(|first| !first.is_format())
    }

    pub(crate) fn has_extra_text(&mut self) -> bool {
        !matches!(self.lines.peek(), Ok(None))
    }

    /// What is wrong with the whole output, after every case has been judged.
    pub fn finish(mut self) -> Option<Rejection> {
        if self.is_decided() {
            return self.first;
        }
        let fault = match self.lines.peek() {
            Ok(None) => return self.first,
            Ok(Some(_)) => {
                let (line, text) = self.lines.quote();
                Fault::new(Kind::ExtraText, say!(text_after_answers(line, &text)))
            }
            Err(fault) => fault,
        };
        Some(Rejection { noun: self.problem.noun, case: None, fault })
    }
}
