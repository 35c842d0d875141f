//! One run of the user's program on some cases, and the judgement of it.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use gridsearch::Grid;
use kit_core::check::{Check, Checker, Judgement};
use kit_core::generate::{Generate, input_of};
use kit_core::shrink::shrink;
use kit_core::{Encoding, Refusal, Text, parse_all};
use kit_runner::{Ending, Program, Run, RunLimits};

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
    pub(super) cases: Vec<Grid>,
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

pub(super) struct Tester<P> {
    pub(super) problem: P,
    pub(super) program: Program,
    pub(super) time_limit: Duration,
}

impl<P: Generate + Check> Tester<P> {
    pub(super) fn try_on(&mut self, cases: Vec<Grid>) -> anyhow::Result<Outcome> {
        let (input, mut expected, mut optima) = (input_of::<P>(&cases), Vec::new(), Vec::new());
        let parsed = parse_all::<P::Parser>(&input)?;
        for (case, number) in parsed.iter().zip(1..) {
            let refused = |Refusal(cause)| anyhow!("{} {number}: {cause}", P::NOUN);
            self.problem.answer(case, number, &mut expected).map_err(refused)?;
            optima.push(self.problem.optimum(case).map_err(refused)?);
        }
        let most_output = 2 * expected.len() + FLOOD_BYTES;
        let limits = RunLimits { time: self.time_limit, output: most_output as u64 };
        let run = kit_runner::run(&self.program, &input, limits)?;

        let mut judge =
            Checker::new(Text::new("the output", &run.stdout[..], Encoding::Utf8OrUtf16));
        for ((case, optimum), number) in parsed.iter().zip(&optima).zip(1..) {
            judge.next_case::<P>(case, number, optimum);
        }
        let verdict = judge.finish()?;
        let suspect = match verdict {
            Judgement::WrongAnswer { case: Some(number), .. } => Some(number as usize - 1),
            _ => None,
        };
        let (kind, reason) = match (run.ending, verdict) {
            (Ending::OverTime, _) => (
                Kind::Timeout,
                format!("still running after {} s (--time-limit)", self.time_limit.as_secs_f64()),
            ),
            (Ending::OverOutput, _) => {
                (Kind::Flood, format!("stopped after {} MB of output", most_output >> 20))
            }
            (Ending::Exited(status), _) if !status.success() => {
                (Kind::Crash, format!("ended with {status}"))
            }
            (_, Judgement::WrongAnswer { message, .. }) => (Kind::WrongAnswer, message),
            (_, Judgement::WrongFormat(message)) => (Kind::WrongFormat, message),
            (_, Judgement::Accepted) => return Ok(Outcome::Passed(run.time)),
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

    /// The smallest failure of the same kind that can be found in a limited time.
    pub(super) fn shrink(&mut self, mut best: Box<Failure>) -> Box<Failure> {
        let (start, time) = (Instant::now(), self.time_limit.saturating_mul(2));
        let every = (0..best.cases.len()).filter(|_| best.kind == Kind::Timeout);
        let suspects: Vec<_> = best.suspect.into_iter().chain(every).collect();
        shrink::<P>(best.cases.clone(), suspects, |maps| {
            let in_time = start.elapsed() < time.max(Duration::from_secs(15));
            match in_time.then(|| self.try_on(maps.to_vec()))?.ok()? {
                Outcome::Failed(failure) if failure.kind == best.kind => best = failure,
                _ => return Some(false),
            }
            Some(true)
        });
        best
    }

    /// As [`Tester::try_on`], for cases that we chose to put in one run. A timeout counts only if
    /// it comes again, and not if the cases merely add up to it: that would be our doing.
    pub(super) fn try_on_batch(&mut self, cases: Vec<Grid>) -> anyhow::Result<Outcome> {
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
