//! One run of the user's program on some cases, and the judgement of it.

use std::time::Duration;

use anyhow::anyhow;

use super::process::{Ending, Program, Run};
use crate::check::{Judge, Verdict};
use crate::input::Input;
use crate::write::write_input;
use crate::{Case, Problem, Refusal};

/// An output is a flood once it is this much longer than twice ours.
const FLOOD_BYTES: usize = 8 << 20;

/// Shrinking keeps the kind, so that it follows one bug and does not drift to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    WrongAnswer,
    WrongFormat,
    Flood,
    Crash,
    Timeout,
}

pub(super) struct Failure {
    pub(super) kind: Kind,
    pub(super) reason: String,
    pub(super) cases: Vec<Case>,
    /// The index of the first case whose answer is wrong or missing.
    pub(super) suspect: Option<usize>,
    pub(super) input: Vec<u8>,
    pub(super) expected: Vec<u8>,
    pub(super) run: Run,
}

pub(super) enum Outcome {
    Passed(Duration),
    Failed(Box<Failure>),
}

pub(super) struct Tester<'a, P> {
    pub(super) problem: P,
    pub(super) program: Program<'a>,
    pub(super) time_limit: Duration,
}

impl<P: Problem> Tester<'_, P> {
    pub(super) fn try_on(&mut self, cases: Vec<Case>) -> anyhow::Result<Outcome> {
        let (mut input, mut expected, mut optima) = (Vec::new(), Vec::new(), Vec::new());
        write_input(&mut input, P::FORMAT, cases.iter())?;
        for (case, number) in cases.iter().zip(1..) {
            let refused = |Refusal(cause)| anyhow!("{} {number}: {cause}", P::FORMAT.noun);
            self.problem.answer(case, number, &mut expected).map_err(refused)?;
            optima.push(self.problem.optimum(case).map_err(refused)?);
        }
        let most_output = 2 * expected.len() + FLOOD_BYTES;
        let run = self.program.run(&input, most_output)?;

        let mut judge = Judge::new(Input::new("the output", &run.stdout[..]));
        for ((case, optimum), number) in cases.iter().zip(&optima).zip(1..) {
            judge.next_case::<P>(case, number, optimum);
        }
        let verdict = judge.finish()?;
        let suspect = match verdict {
            Verdict::Wrong { case: Some(number), .. } => Some(number as usize - 1),
            _ => None,
        };
        let (kind, reason) = match (run.ending, verdict) {
            (Ending::TimedOut, _) => (
                Kind::Timeout,
                format!("still running after {} s (--time-limit)", self.time_limit.as_secs_f64()),
            ),
            (Ending::Flooded, _) => {
                (Kind::Flood, format!("stopped after {} MB of output", most_output >> 20))
            }
            (Ending::Exited(status), _) if !status.success() => {
                (Kind::Crash, format!("ended with {status}"))
            }
            (_, Verdict::Wrong { message, .. }) => (Kind::WrongAnswer, message),
            (_, Verdict::Misspaced(message)) => (Kind::WrongFormat, message),
            (_, Verdict::Accepted) => return Ok(Outcome::Passed(run.elapsed)),
        };
        Ok(Outcome::Failed(Box::new(Failure {
            kind,
            reason,
            cases,
            suspect,
            input,
            expected,
            run,
        })))
    }

    /// As [`Tester::try_on`], for cases that we chose to put in one run. A timeout counts only if
    /// it comes again, and not if the cases merely add up to it: that would be our doing.
    pub(super) fn try_on_batch(&mut self, cases: Vec<Case>) -> anyhow::Result<Outcome> {
        let cases = match self.try_on(cases)? {
            Outcome::Failed(failure) if failure.kind == Kind::Timeout => failure.cases,
            outcome => return Ok(outcome),
        };
        let (mut total, mut start_up) = (Duration::ZERO, Duration::MAX);
        for case in &cases {
            match self.try_on(vec![case.clone()])? {
                Outcome::Passed(elapsed) => {
                    (total, start_up) = (total + elapsed, start_up.min(elapsed))
                }
                failed => return Ok(failed),
            }
        }
        let work = total - start_up * (cases.len() as u32 - 1);
        if cases.len() == 1 || work > self.time_limit / 2 {
            return Ok(Outcome::Passed(work.max(self.time_limit)));
        }
        // Either one case leaves something behind that hangs another, or the machine was busy.
        self.try_on(cases)
    }
}
