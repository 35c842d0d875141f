//! One run of a program, as a judge sees it.

use std::sync::Arc;

use kit_problem::check::{Claim, FaultKind};
use kit_problem::{Marked, Test};
use kit_runner::{Ending, Run};
use kit_words::{Sentence, say};

use crate::runtime::{BadAccess, Exception};
use crate::verdict::{judge_ending, judge_output};
use crate::{Conditions, Verdict};

/// A run that has been judged: the test, what the program did with it, and the verdict.
#[derive(Clone)]
pub struct Trial {
    /// The input, with our own answers.
    pub test: Arc<Test>,
    /// What the program printed and used, and how it ended.
    pub run: Run,
    /// What the checker says about its output, however the run ended.
    pub marked: Marked,
    /// The verdict for this test alone.
    pub verdict: Verdict,
    /// Why the run gets that verdict.
    pub reason: Sentence,
    /// The invalid memory access that a checked build has reported on this input.
    pub(crate) bad_access: Option<BadAccess>,
    /// The exception that has ended the program, or one of its threads.
    pub(crate) exception: Option<Exception>,
}

impl Trial {
    /// Judges a `run` on `test`.
    pub fn new(test: Arc<Test>, run: Run, conditions: Conditions) -> Self {
        let marked = test.mark(&run.output);
        let stderr = String::from_utf8_lossy(&run.stderr);
        let (verdict, reason) = match run.ending {
            Ending::Exited(0) => judge_output(&test, &run, &marked, conditions.rules),
            _ => judge_ending(&run, &stderr, conditions),
        };
        let exception = match verdict {
            Verdict::Crash => Exception::after_crash(&stderr),
            Verdict::WrongAnswer => Exception::in_thread(&stderr),
            _ => None,
        };
        Self { test, run, marked, verdict, reason, bad_access: None, exception }
    }

    /// This trial with the verdict of a crash, because the checked build has made the invalid
    /// `access` on the same input. A trial that has failed anyway stays as it is.
    pub(crate) fn failed_by(&self, access: BadAccess) -> Self {
        if !self.passes() {
            return self.clone();
        }
        let reason = access.description.clone();
        Self { verdict: Verdict::Crash, reason, bad_access: Some(access), ..self.clone() }
    }

    pub(crate) fn passes(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the program exited with code 0, within the limits, and no thread of it has crashed.
    /// Its output may still be wrong.
    pub(crate) fn ends_well(&self) -> bool {
        self.run.ending == Ending::Exited(0) && self.exception.is_none()
    }

    pub(crate) fn timed_out(&self) -> bool {
        self.verdict == Verdict::Timeout
    }

    pub(crate) fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::Timeout | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// Whether it ended well, and its output is an answer to each case and nothing else.
    pub(crate) fn is_readable(&self) -> bool {
        self.ends_well()
            && self.marked.claims.iter().all(Option::is_some)
            && !self.marked.has_extra_text
    }

    /// Whether its output ends before the last answer.
    pub(crate) fn lacks_answers(&self) -> bool {
        let rejection = self.marked.rejection.as_ref();
        rejection.is_some_and(|rejection| rejection.fault.kind == FaultKind::Missing)
    }

    /// Whether both runs print the same, and end in the same way.
    pub(crate) fn behaves_like(&self, other: &Self) -> bool {
        self.run.output == other.run.output && self.run.ending == other.run.ending
    }

    /// Whether both runs get the same verdict at the same case, whatever they print.
    pub(crate) fn is_judged_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.wrong_case() == other.wrong_case()
    }

    /// Whether `claim` is a right answer to the case at `index`.
    pub(crate) fn is_right_claim(&self, index: usize, claim: &Claim) -> bool {
        self.test.reject(index, claim).is_none()
    }

    pub(crate) fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.run.stderr).into_owned()
    }

    /// The index of the first case with a wrong answer, or else of the last case.
    pub fn wrong_case(&self) -> usize {
        // The checker numbers the cases from 1.
        let rejected_number = self.marked.rejection.as_ref().and_then(|rejection| rejection.case);
        let number = match rejected_number {
            Some(number) => number as usize,
            None => self.test.cases.len(),
        };
        number.saturating_sub(1)
    }

    /// A warning about white space that our checker accepts and some judges do not. The trial must
    /// have passed.
    pub(crate) fn white_space_warning(&self) -> Option<Sentence> {
        let output = &self.run.output;
        let expected = &self.test.expected;
        // The output has passed, so it can have more spaces than ours only at the ends of lines.
        if count_of(output, b' ') > count_of(expected, b' ') {
            Some(say!(warn_trailing_spaces()))
        } else if line_ends_at_end(output) > line_ends_at_end(expected) {
            Some(say!(warn_extra_last_line()))
        } else if !output.ends_with(b"\n") && !expected.is_empty() {
            Some(say!(warn_no_last_line_end()))
        } else {
            None
        }
    }
}

fn count_of(text: &[u8], byte: u8) -> usize {
    text.iter().filter(|&&other| other == byte).count()
}

fn line_ends_at_end(text: &[u8]) -> usize {
    let trailing_white_space = &text[text.trim_ascii_end().len()..];
    count_of(trailing_white_space, b'\n')
}
