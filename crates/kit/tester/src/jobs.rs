//! Runs an ordered list of jobs, for `stress` and for `judge`, and finds the first that fails.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use kit_problem::Test;
use kit_runner::{Rules, RunError};
use kit_words::{Phrase, say, sentence};

use crate::submission::Submission;
use crate::{Cancel, Execute, Failure, Report, TestResult, Trial, Variant, Verdict, in_parallel};

/// How the test of a job is run.
#[derive(Clone)]
pub(crate) enum Check {
    /// Once, with nothing added. If it passes, these cases are added to the report's tally.
    Plain(CaseCount),
    /// As one of a judge's tests, whose result is recorded under this name.
    Named(Arc<str>),
    /// In the checked build, whose sanitizer stops at an index out of bounds. Only C and C++ get
    /// this check.
    Bounds,
    /// With `line_end` after each line of the input. A program that fails with it and passes
    /// without it only gets the `warning`.
    LineEnd { line_end: &'static [u8], warning: Phrase },
}

/// What a test adds to the tally if it passes.
#[derive(Clone, Copy)]
pub(crate) struct CaseCount {
    pub(crate) total: usize,
    /// How many of them are small maps.
    pub(crate) small: usize,
}

impl CaseCount {
    pub(crate) const ZERO: Self = Self { total: 0, small: 0 };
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

/// The failure that a job has found, if any.
pub(crate) type JobResult = Result<Option<Failure>, RunError>;

/// Does jobs with one variant of a program, and records in a report what they show.
pub(crate) struct JobRunner<'a> {
    pub(crate) submission: &'a Submission<'a>,
    pub(crate) variant: Variant,
    pub(crate) report: Mutex<&'a mut Report>,
    /// Whether the jobs after a failure are run too.
    pub(crate) runs_all_jobs: bool,
    pub(crate) after_job: AfterJob<'a>,
}

/// A function that is called after each job, with the verdict if the job has failed.
pub(crate) type AfterJob<'a> = &'a (dyn Fn(&Report, Option<Verdict>) + Sync);

impl<'a> JobRunner<'a> {
    /// Starts the `jobs` in order, and returns the first failure.
    ///
    /// A wrong format does not stop the jobs, and is returned only if no job has another failure.
    /// An error always stops them. If a job has failed too, that failure is returned in place of
    /// the error, unless all the jobs were to be run.
    pub(crate) fn run<'j>(
        &self,
        threads: usize,
        mut jobs: impl Iterator<Item = Job<'j>> + Send,
    ) -> JobResult {
        const NOT_STOPPED: usize = usize::MAX;
        // The index of the first job after which no other is wanted.
        let stop_index = AtomicUsize::new(NOT_STOPPED);
        // Unlike `take_while`, this leaves the next job in `jobs`, which the caller may go on with.
        let wanted_jobs = std::iter::from_fn(|| {
            if stop_index.load(Ordering::Relaxed) == NOT_STOPPED { jobs.next() } else { None }
        });
        let results = in_parallel(threads, wanted_jobs.enumerate(), |(index, job)| {
            let is_unwanted = || index > stop_index.load(Ordering::Relaxed);
            let result = self.do_job(job, &is_unwanted);
            if self.stops_later_jobs(&result) {
                stop_index.fetch_min(index, Ordering::Relaxed);
            }
            let verdict = match &result {
                Ok(Some(failure)) => Some(failure.trial.verdict),
                _ => None,
            };
            (self.after_job)(&self.report(), verdict);
            result
        });
        self.first_failure(results)
    }

    /// Does what [`Self::run`] does, on one thread.
    pub(crate) fn run_one_at_a_time<'j>(
        &self,
        jobs: impl Iterator<Item = Job<'j>> + Send,
    ) -> JobResult {
        self.run(1, jobs)
    }

    fn stops_later_jobs(&self, result: &JobResult) -> bool {
        match result {
            Ok(None) => false,
            Ok(Some(failure)) => !self.runs_all_jobs && !failure.is_about_format(),
            Err(_) => true,
        }
    }

    fn first_failure(&self, results: Vec<JobResult>) -> JobResult {
        let mut failures = Vec::new();
        let mut first_error = None;
        for result in results {
            match result {
                Ok(None) => {}
                Ok(Some(failure)) => failures.push(failure),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        if let Some(error) = first_error
            && (failures.is_empty() || self.runs_all_jobs)
        {
            return Err(error);
        }
        // `false` sorts first, and `min_by_key` takes the first of equal items. So this is the
        // first failure that is not about the format, or else the first that is.
        Ok(failures.into_iter().min_by_key(Failure::is_about_format))
    }

    pub(crate) fn report(&self) -> MutexGuard<'_, &'a mut Report> {
        self.report.lock().expect("no worker panicked")
    }

    /// Runs the program on `test`, without recording anything.
    pub(crate) fn run_test(&self, test: Arc<Test>, cancel: Cancel) -> Result<Trial, RunError> {
        let conditions = self.submission.conditions;
        let trial = self.submission.execute(&self.variant, test, conditions, cancel)?;
        Ok(trial.expect("the variant is known to compile"))
    }

    fn do_job(&self, job: Job, cancel: Cancel) -> JobResult {
        let test = (job.make_test)();
        match job.check {
            Check::Plain(count) => self.run_plainly(test, count, cancel),
            Check::Named(name) => self.run_named(test, name, cancel),
            Check::Bounds => self.check_bounds(test, cancel),
            Check::LineEnd { line_end, warning } => {
                self.check_line_end(test, line_end, warning, cancel)
            }
        }
    }

    fn run_plainly(&self, test: Arc<Test>, count: CaseCount, cancel: Cancel) -> JobResult {
        let trial = self.run_test(test, cancel)?;
        if !trial.passes() {
            return Ok(Some(Failure::new(trial)));
        }
        let mut report = self.report();
        report.tally.add_usage(trial.run.usage);
        report.tally.add_sizes(trial.test.sizes());
        report.tally.passed += count.total;
        report.tally.small += count.small;
        if report.conditions.rules == Rules::OnlineJudge
            && let Some(warning) = trial.white_space_warning()
        {
            report.warn(warning);
        }
        Ok(None)
    }

    fn run_named(&self, test: Arc<Test>, name: Arc<str>, cancel: Cancel) -> JobResult {
        let trial = self.run_test(test, cancel)?;
        let usage = trial.run.usage;
        let mut report = self.report();
        report.tally.add_usage(usage);
        report.tests.push(TestResult { name: Arc::clone(&name), verdict: trial.verdict, usage });
        if trial.passes() {
            return Ok(None);
        }
        Ok(Some(Failure { test_name: Some(name), ..Failure::new(trial) }))
    }

    fn check_line_end(
        &self,
        test: Arc<Test>,
        line_end: &[u8],
        warning: Phrase,
        cancel: Cancel,
    ) -> JobResult {
        let with_line_end = Test::new(test.problem, &test.maps()).with_line_end(line_end);
        if self.run_test(Arc::new(with_line_end), cancel)?.passes() {
            return Ok(None);
        }
        let trial = self.run_test(test, cancel)?;
        if !trial.passes() {
            return Ok(Some(Failure::new(trial)));
        }
        self.report().warn(sentence(warning));
        Ok(None)
    }

    fn check_bounds(&self, test: Arc<Test>, cancel: Cancel) -> JobResult {
        let submission = self.submission;
        let is_c = submission.source.is_some_and(|source| source.language().is_c());
        if !is_c {
            return Ok(None);
        }
        let variant = Variant::checked();
        let is_sanitized = submission.build(&variant).is_some_and(|build| build.is_sanitized);
        if !is_sanitized {
            self.report().warn(say!(warn_no_sanitizer()));
        }
        let conditions = submission.conditions.for_checked_build();
        let Some(checked) = submission.execute(&variant, test, conditions, cancel)? else {
            return Ok(None);
        };
        if checked.ends_well() {
            return Ok(None);
        }
        // Without a reported access, the checks themselves may be why the run has failed.
        let Some(access) = checked.bad_access else {
            self.report().warn(say!(warn_sanitizer_failed()));
            return Ok(None);
        };
        // A report shows only what the unchanged program has printed, so that program is run on the
        // same input.
        let unchanged = self.run_test(checked.test, cancel)?;
        Ok(Some(Failure::new(unchanged.failed_by(access))))
    }
}
