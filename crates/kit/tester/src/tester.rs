//! Runs a submission on one test at a time.

use std::sync::Arc;

use anyhow::Result;
use kit_runner::{Ending, Program, Run, RunLimits, Runner, Usage};

use crate::sanitizer::Finding;
use crate::{Failure, JudgeLimits, Submission, Test, Testable, Verdict};

/// An output may be this much longer than twice ours.
const EXTRA_OUTPUT_BYTES: u64 = 8 << 20;

/// A run that a judge would accept.
pub struct Pass {
    /// Its time and memory.
    pub usage: Usage,
    /// Something that a stricter judge would not accept.
    pub warning: Option<&'static str>,
}

/// Runs one submission, on one thread.
pub struct Tester<'a, P> {
    pub(crate) problem: P,
    pub(crate) submission: &'a Submission,
    pub(crate) limits: JudgeLimits,
    /// When this becomes true, the current run ends with [`kit_runner::NoRun::Cancelled`].
    pub(crate) cancel: Box<dyn Fn() -> bool + 'a>,
    runner: Option<Runner>,
}

pub(crate) enum Sanitized<P: Testable> {
    Clean,
    Failed(Box<Failure<P>>),
    /// There is no such build, or its run failed without a finding.
    Unavailable,
}

impl<P: Testable> Sanitized<P> {
    pub(crate) fn failure(self) -> Option<Box<Failure<P>>> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }
}

impl<'a, P: Testable> Tester<'a, P> {
    /// A tester for `submission`.
    pub fn new(submission: &'a Submission, limits: JudgeLimits) -> Self {
        Self { problem: P::default(), submission, limits, cancel: Box::new(|| false), runner: None }
    }

    /// Runs the program under the judge's limits, and judges the run.
    pub fn run(&mut self, test: &Arc<Test<P>>) -> Result<Result<Pass, Box<Failure<P>>>> {
        let run = self.start(&self.submission.program, test, self.limits)?;
        Ok(Failure::of(test, run, self.limits).map(|run| Pass {
            usage: run.usage,
            warning: extra_space(&run.stdout, &test.expected),
        }))
    }

    /// Runs the build with AddressSanitizer. It is slower and larger, so its limits are too.
    pub(crate) fn run_sanitized(&mut self, test: &Arc<Test<P>>) -> Result<Sanitized<P>> {
        let (Some(build), Some(source)) = (&self.submission.sanitized, &self.submission.source)
        else {
            return Ok(Sanitized::Unavailable);
        };
        let limits = JudgeLimits {
            time: self.limits.time.saturating_mul(10),
            megabytes: self.limits.megabytes * 16,
        };
        let run = self.start(&build.program, test, limits)?;
        if run.ending == Ending::Exited(0) {
            return Ok(Sanitized::Clean);
        }
        let finding = Finding::parse(&String::from_utf8_lossy(&run.stderr), &source.name);
        let (Some(finding), Err(mut failure)) = (finding, Failure::of(test, run, limits)) else {
            return Ok(Sanitized::Unavailable);
        };
        (failure.verdict, failure.reason) = (Verdict::Crash, finding.to_string());
        failure.finding = Some(finding);
        Ok(Sanitized::Failed(failure))
    }

    fn start(&mut self, program: &Program, test: &Test<P>, limits: JudgeLimits) -> Result<Run> {
        let output = 2 * test.expected.len() as u64 + EXTRA_OUTPUT_BYTES;
        let limits = RunLimits { time: limits.time, memory: limits.megabytes << 20, output };
        let mut runner = self.runner.take().map_or_else(Runner::new, Ok)?;
        let mut run = runner.run_until(program, &test.input, limits, &self.cancel)?;
        self.runner = Some(runner);
        if let Some(source) = &self.submission.source {
            run.stderr = source.restore_name(&String::from_utf8_lossy(&run.stderr)).into_bytes();
        }
        Ok(run)
    }
}

/// A warning about white space that our checker accepts and some judges do not.
fn extra_space(output: &[u8], expected: &[u8]) -> Option<&'static str> {
    let final_lines =
        |text: &[u8]| text[text.trim_ascii_end().len()..].split(|&byte| byte == b'\n').count();
    // A right answer has no space at the end of a line, so any more spaces are there.
    let spaces = |text: &[u8]| text.iter().filter(|&&byte| byte == b' ').count();
    if spaces(output) > spaces(expected) {
        Some("the output has spaces at the ends of lines; some judges say Presentation Error")
    } else if final_lines(output) > final_lines(expected) {
        Some("the output ends with an extra empty line; some judges say Presentation Error")
    } else if !output.ends_with(b"\n") && !expected.is_empty() {
        Some("the last line of the output has no line end; some judges say Presentation Error")
    } else {
        None
    }
}
