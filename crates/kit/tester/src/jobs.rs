//! Runs an ordered list of jobs, for `stress` and for `judge`, and finds the first that fails.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use kit_problem::Test;
use kit_runner::{NoRun, Rules};
use kit_words::{Phrase, say, sentence};

use crate::submission::{Cancel, Execute, Submission, Variant};
use crate::{Failure, Report, TestResult, Trial, Verdict, in_parallel};

/// How a test is run.
#[derive(Clone)]
pub(crate) enum Check {
    /// As a judge would.
    Plain(Count),
    /// As the test of a judge that has this name.
    Named(Arc<str>),
    /// In the checked build, which stops at an index out of bounds.
    Bounds,
    /// With this at the end of each line. A program that fails only then gets the warning.
    LineEnd(&'static [u8], Phrase),
}

/// What a test adds to the tally if it passes.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) cases: usize,
    /// How many of them are small maps.
    pub(crate) small: usize,
}

impl Count {
    pub(crate) const NOTHING: Self = Self { cases: 0, small: 0 };
}

/// One run to do.
pub(crate) struct Job<'a> {
    check: Check,
    /// The thread that takes the job makes its test, because that takes time too.
    make_test: Box<dyn FnOnce() -> Arc<Test> + Send + 'a>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(check: Check, make_test: impl FnOnce() -> Arc<Test> + Send + 'a) -> Self {
        Self { check, make_test: Box::new(make_test) }
    }
}

type JobResult = Result<Option<Failure>, NoRun>;

pub(crate) struct Jobs<'a> {
    pub(crate) submission: &'a Submission<'a>,
    pub(crate) variant: Variant,
    pub(crate) report: Mutex<&'a mut Report>,
    /// Whether the jobs after a failure are run too.
    pub(crate) goes_on: bool,
    /// It is called after each job, with the verdict if the job has failed.
    pub(crate) each: &'a (dyn Fn(&Report, Option<Verdict>) + Sync),
}

impl<'a> Jobs<'a> {
    /// Wrong empty lines are the failure only if no later job has a wrong answer. No error hides a
    /// failure, unless all the jobs were to be run.
    pub(crate) fn run<'j>(
        &self,
        threads: usize,
        mut jobs: impl Iterator<Item = Job<'j>> + Send,
    ) -> JobResult {
        // The place in the list of the first job after which no other is wanted.
        let last = AtomicUsize::new(usize::MAX);
        let wanted = std::iter::from_fn(|| {
            if last.load(Ordering::Relaxed) == usize::MAX { jobs.next() } else { None }
        });
        let results = in_parallel(threads, wanted.enumerate(), |(place, job)| {
            let result = self.do_job(job, &|| last.load(Ordering::Relaxed) < place);
            let verdict = match &result {
                Ok(Some(failure)) => Some(failure.trial.verdict),
                _ => None,
            };
            let is_final =
                !self.goes_on && verdict.is_some_and(|verdict| verdict != Verdict::WrongFormat);
            if is_final || result.is_err() {
                last.fetch_min(place, Ordering::Relaxed);
            }
            (self.each)(&self.report(), verdict);
            result
        });
        self.first_failure(results)
    }

    fn first_failure(&self, results: Vec<JobResult>) -> JobResult {
        let error = results.iter().find_map(|result| result.as_ref().err().cloned());
        let failures = results.into_iter().flatten().flatten();
        let failure = failures.min_by_key(|failure| failure.trial.verdict == Verdict::WrongFormat);
        match error {
            Some(error) if failure.is_none() || self.goes_on => Err(error),
            _ => Ok(failure),
        }
    }

    pub(crate) fn report(&self) -> MutexGuard<'_, &'a mut Report> {
        self.report.lock().expect("no worker panicked")
    }

    pub(crate) fn judge(&self, test: Arc<Test>, cancel: Cancel) -> Result<Trial, NoRun> {
        let conditions = self.submission.conditions;
        let trial = self.submission.execute(&self.variant, test, conditions, cancel)?;
        Ok(trial.expect("the variant has been run before"))
    }

    fn do_job(&self, job: Job, cancel: Cancel) -> JobResult {
        let test = (job.make_test)();
        match job.check {
            Check::Plain(count) => self.run_plainly(test, count, cancel),
            Check::Named(name) => self.run_named(test, name, cancel),
            Check::Bounds => self.check_bounds(test, cancel),
            Check::LineEnd(end, warning) => self.check_line_end(test, end, warning, cancel),
        }
    }

    fn run_plainly(&self, test: Arc<Test>, count: Count, cancel: Cancel) -> JobResult {
        let trial = self.judge(test, cancel)?;
        if !trial.passes() {
            return Ok(Some(Failure::new(trial, None)));
        }
        let mut report = self.report();
        report.tally.add_usage(trial.run.usage);
        report.tally.add_sizes(trial.test.sizes());
        report.tally.passed += count.cases;
        report.tally.small += count.small;
        if report.conditions.rules == Rules::OnlineJudge
            && let Some(warning) = trial.extra_space()
        {
            report.warn(warning);
        }
        Ok(None)
    }

    fn run_named(&self, test: Arc<Test>, name: Arc<str>, cancel: Cancel) -> JobResult {
        let trial = self.judge(test, cancel)?;
        let usage = trial.run.usage;
        let mut report = self.report();
        report.tally.add_usage(usage);
        report.tests.push(TestResult { name: Arc::clone(&name), verdict: trial.verdict, usage });
        Ok(if trial.passes() { None } else { Some(Failure::new(trial, Some(name))) })
    }

    fn check_line_end(
        &self,
        test: Arc<Test>,
        end: &[u8],
        warning: Phrase,
        cancel: Cancel,
    ) -> JobResult {
        let other = Test::new(test.problem, &test.maps()).with_line_end(end);
        if self.judge(Arc::new(other), cancel)?.passes() {
            return Ok(None);
        }
        let trial = self.judge(test, cancel)?;
        if !trial.passes() {
            return Ok(Some(Failure::new(trial, None)));
        }
        self.report().warn(sentence(warning));
        Ok(None)
    }

    fn check_bounds(&self, test: Arc<Test>, cancel: Cancel) -> JobResult {
        let submission = self.submission;
        if !submission.source.is_some_and(|source| source.language().is_c()) {
            return Ok(None);
        }
        let variant = Variant::checked();
        if !submission.build(&variant).is_some_and(|build| build.is_sanitized) {
            self.report().warn(say!(warn_no_sanitizer()));
        }
        let trial =
            submission.execute(&variant, test, submission.conditions.for_checks(), cancel)?;
        let Some(trial) = trial.filter(|trial| !trial.ends_well()) else { return Ok(None) };
        let Some(access) = trial.access else {
            self.report().warn(say!(warn_sanitizer_failed()));
            return Ok(None);
        };
        // A report shows only what the unchanged program has printed.
        let unchanged = self.judge(trial.test, cancel)?;
        Ok(Some(Failure::new(unchanged.failed_by(access), None)))
    }
}
