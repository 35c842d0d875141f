//! One output, judged case by case.

use std::io::BufRead;

use kit_words::say;

use super::{Best, Checking, Claim, Fault, FaultKind, Lines, Matched, Rejection};
use crate::{Case, Problem};

/// The most extra lines that are skipped after one answer. Any more spoil the next answer too, but
/// an endless output needs a bound.
const MAX_SKIPPED_LINES: usize = 100_000;

/// Reads an output in step with the cases of its input.
pub struct Checker<'a> {
    problem: &'a Problem,
    lines: Lines<'a>,
    /// The first wrong answer. Until there is one, it is the first missing or extra empty line.
    rejection: Option<Rejection>,
    /// Whether an empty line has been missing or extra.
    pub(crate) has_wrong_empty_lines: bool,
}

impl<'a> Checker<'a> {
    /// A checker at the start of `output`, which is in memory or is a [`gridinput::Text`].
    pub fn new(problem: &'a Problem, output: &'a mut dyn BufRead) -> Self {
        let lines = Lines::new(output);
        Self { problem, lines, rejection: None, has_wrong_empty_lines: false }
    }

    /// Reads and judges the answer to the next case. The result ignores missing and extra empty
    /// lines, which only [`Checker::finish`] reports.
    pub fn next_case(&mut self, case: &Case, number: u64, best: &Best) -> Matched {
        self.lines.expect_bytes(best.length);
        let read = self.read_claim(case, number);
        let fault = match &read {
            Ok(claim) => (self.problem.checking.judge)(case, &best.claim, claim).err(),
            Err(fault) => Some(fault.clone()),
        };
        let noun = self.problem.noun;
        let rejection = fault.map(|fault| Rejection { noun, case: Some(number), fault });
        let format_fault = self.lines.format_fault.take();
        self.has_wrong_empty_lines |= format_fault.is_some();

        if rejection.is_some() && !self.is_decided() {
            self.rejection = rejection.clone();
        } else if self.rejection.is_none() {
            self.rejection =
                format_fault.map(|fault| Rejection { noun, case: Some(number), fault });
        }
        Matched { claim: read.ok(), rejection }
    }

    /// Reads one answer. It then skips the rest of a garbled answer, and any extra lines, so that
    /// they spoil no other answer.
    fn read_claim(&mut self, case: &Case, number: u64) -> Result<Claim, Fault> {
        let Checking { read_claim, opens_answer, .. } = self.problem.checking;
        let start = self.lines.position();
        let mut read = read_claim(case, number, &mut self.lines);
        if read.as_ref().is_err_and(|fault| fault.kind == FaultKind::Garbled) {
            // The line that did not fit may be the first of the next answer.
            self.lines.put_back();
        }
        let mut has_passed_first_line = self.lines.position() > start;
        for skipped in 0..MAX_SKIPPED_LINES {
            let Ok(Some(next)) = self.lines.peek() else { break };
            let opens_own = opens_answer(next.text, number);
            let opens_next = opens_answer(next.text, number + 1);
            let is_in_next_answer = if !has_passed_first_line && skipped == 0 {
                // The answer's very first line did not fit. If that is `Maze #3` in place of
                // `Maze #2`, this answer is missing. A line that could open either is this one's.
                opens_next && !opens_own
            } else if !has_passed_first_line && opens_own {
                // The lines so far may have been debugging output before this answer. So the line
                // is taken as this answer's, unless an empty line sets it apart as the next one's.
                opens_next && next.follows_gap
            } else {
                opens_next || next.follows_gap
            };
            if is_in_next_answer {
                break;
            }
            // A readable answer is wrong if more text follows it.
            if read.is_ok() {
                let (line, text) = self.lines.quote();
                read = Err(Fault::new(FaultKind::ExtraText, say!(text_after_answer(line, &text))));
            }
            has_passed_first_line |= opens_own;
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
        self.rejection.as_ref().is_some_and(|rejection| !rejection.is_format())
    }

    pub(crate) fn has_extra_text(&mut self) -> bool {
        !matches!(self.lines.peek(), Ok(None))
    }

    /// What is wrong with the whole output, after every case has been judged.
    pub fn finish(mut self) -> Option<Rejection> {
        if self.is_decided() {
            return self.rejection;
        }
        let fault = match self.lines.peek() {
            Ok(None) => return self.rejection,
            Ok(Some(_)) => {
                let (line, text) = self.lines.quote();
                Fault::new(FaultKind::ExtraText, say!(text_after_answers(line, &text)))
            }
            Err(fault) => fault,
        };
        Some(Rejection { noun: self.problem.noun, case: None, fault })
    }
}
