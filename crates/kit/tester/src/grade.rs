//! Grades one source on a fixed list of tests, as a judge does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use kit_runner::{NoBuild, NoRun, Source, Usage};

use crate::{
    Diagnosis, JudgeLimits, Submission, Test, Testable, Tester, Verdict, compile_error_hint,
    diagnose,
};

/// How much of the work is done for one source.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Whether the tests after the first failure are run too.
    pub all_tests: bool,
    /// The time for shrinking the failure.
    pub shrink_time: Duration,
}

/// The result for one source.
pub enum Grade<P: Testable> {
    /// It passed every test, with at most this time and memory.
    Accepted(Usage),
    /// It failed a test.
    Rejected {
        /// The most time and memory of the tests that were run.
        worst: Usage,
        /// The index of the first test that it failed.
        test: usize,
        /// That failure, shrunk.
        diagnosis: Diagnosis<P>,
    },
    /// It could not be compiled.
    CompileError {
        /// The compiler's message. It is not safe to print.
        message: String,
        /// The likely cause.
        hint: Option<String>,
    },
}

/// Compiles and runs `source`. `each` gets the index, the verdict and the usage of every run.
pub fn grade<P: Testable>(
    source: &Source,
    tests: &[Arc<Test<P>>],
    limits: JudgeLimits,
    effort: Effort,
    mut each: impl FnMut(usize, Option<Verdict>, Usage),
) -> Result<Grade<P>> {
    let mut submission =
        match Submission::compile(source, limits, false).map_err(anyhow::Error::downcast) {
            Ok(submission) => submission,
            Err(Ok(NoBuild::NoCompiler(cause))) => return Ok(Grade::not_judged(&cause)),
            Err(Ok(NoBuild::CompileError(message))) => {
                return Ok(Grade::CompileError { message, hint: compile_error_hint(source) });
            }
            Err(Err(error)) => return Err(error),
        };
    let (mut tester, mut worst, mut first) =
        (Tester::new(&submission, limits), Usage::default(), None);
    for (index, test) in tests.iter().enumerate() {
        let outcome = tester.run(test)?;
        let usage = outcome.as_ref().map_or_else(|failure| failure.run.usage, |pass| pass.usage);
        worst = worst.max(usage);
        each(index, outcome.as_ref().err().map(|failure| failure.verdict), usage);
        first = first.or(outcome.err().map(|failure| (index, failure)));
        if first.is_some() && !effort.all_tests {
            break;
        }
    }
    drop(tester);
    let Some((test, failure)) = first else { return Ok(Grade::Accepted(worst)) };
    // The second build takes seconds, so it is made only where it is likely to explain something.
    if failure.verdict == Verdict::Crash {
        submission.sanitize(limits);
    }
    let diagnosis = diagnose(&mut Tester::new(&submission, limits), failure, effort.shrink_time);
    Ok(Grade::Rejected { worst, test, diagnosis })
}

impl<P: Testable> Grade<P> {
    /// The grade of a source that could not be tried, through no fault of its author.
    pub fn not_judged(cause: &str) -> Self {
        Self::CompileError { message: cause.to_owned(), hint: Some(format!("Not judged: {cause}")) }
    }

    /// Turns any error except Ctrl-C into a grade, so that one source never stops the others.
    pub fn or_not_judged(graded: Result<Self>) -> Result<Self> {
        graded.or_else(|error| match error.downcast_ref() {
            Some(NoRun::Interrupted) => Err(error),
            _ => Ok(Self::not_judged(&format!("{error:#}"))),
        })
    }

    /// AC, WA, PE, TLE, MLE, RE, OLE or CE.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted(_) => Verdict::code(None),
            Self::Rejected { diagnosis, .. } => Verdict::code(Some(diagnosis.failure.verdict)),
            Self::CompileError { .. } => "CE",
        }
    }
}
