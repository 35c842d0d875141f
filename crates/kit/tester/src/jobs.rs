//! Runs an ordered list of jobs, for `stress` and for `judge`, and finds the first that fails.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use kit_problem::Test;
use kit_runner::{NoRun, Rules};
use kit_words::{Phrase, say, sentence};

use crate::submission::{Cancel, Execute, Submission, Variant};
use crate::{Failure, Report, TestResult, Trial, Verdict, in_parallel};

/// How a test is run.
#[derive(Clone)]
pub(crate) enum Check {
    /// As a judge would. It counts as this many cases, and as this many small ones.
    Plain(usize, usize),
    /// As the test of a judge that has this name.
    Named(Arc<str>),
    /// In the checked build, which stops at an index out of bounds.
    Bounds,
    /// With this at the end of each line. A program that fails only then gets the warning.
    LineEnd(&'static [u8], Phrase),
}

/// One run to do. Its test is made by the thread that takes it.
pub(crate) type Job<'a> = (Check, Box<dyn FnOnce() -> Arc<Test> + Send + 'a>);

pub(crate) struct Jobs<'a> {
    pub(crate) submission: &'a Submission<'a>,
    pub(crate) variant: Variant,
    pub(crate) report: Mutex<&'a mut Report>,
    /// Whether the jobs after a failure are run too.
    pub(crate) goes_on: bool,
    /// It is called after each job, with the verdict if the job has failed.
    pub(crate) each: &'a (dyn Fn(&Report, Option<Verdict>) + Sync),
}

impl Jobs<'_> {
    /// Wrong empty lines are the failure only if no later job has a wrong answer. No error hides a
    /// failure, unless all the jobs were to be run.
    pub(crate) fn run<'j>(
        &self,
        threads: usize,
        jobs: impl Iterator<Item = Job<'j>> + Send,
    ) -> Result<Option<Failure>, NoRun> {
        let (last, mut jobs) = (AtomicUsize::new(usize::MAX), jobs.enumerate());
        let is_open = || last.load(Ordering::Relaxed) == usize::MAX;
        let wanted = std::iter::from_fn(|| is_open().then(|| jobs.next())?);
        let results = in_parallel(threads, wanted, |(order, (check, test))| {
            let result = self.do_job(check, test(), &|| last.load(Ordering::Relaxed) < order);
            let verdict = result.as_ref().ok().and_then(|it| Some(it.as_ref()?.trial.verdict));
            if result.is_err()
                || (!self.goes_on && verdict.is_some_and(|it| it != Verdict::WrongFormat))
            {
                last.fetch_min(order, Ordering::Relaxed);
            }
            (self.each)(&self.report.lock().expect("no worker panicked"), verdict);
            result
        });
        let error = results.iter().find_map(|result| result.as_ref().err().cloned());
        let failures = results.into_iter().flatten().flatten();
        match (failures.min_by_key(|it| it.trial.verdict == Verdict::WrongFormat), error) {
            (Some(failure), error) if !self.goes_on || error.is_none() => Ok(Some(failure)),
            (_, error) => error.map_or(Ok(None), Err),
        }
    }

    pub(crate) fn judge(&self, test: Arc<Test>, cancel: Cancel) -> Result<Trial, NoRun> {
        let trial =
            self.submission.execute(&self.variant, test, self.submission.conditions, cancel)?;
        Ok(trial.expect("the variant has been run before"))
    }

    fn do_job(
        &self,
        check: Check,
        test: Arc<Test>,
        cancel: Cancel,
    ) -> Result<Option<Failure>, NoRun> {
        let report = || self.report.lock().expect("no worker panicked");
        let trial = match check {
            Check::Bounds => return self.check_bounds(test, cancel),
            Check::LineEnd(end, warning) => {
                let other = Test::new(test.problem, &test.maps()).with_line_end(end);
                if self.judge(Arc::new(other), cancel)?.passes() {
                    return Ok(None);
                }
                let trial = self.judge(test, cancel)?;
                if trial.passes() {
                    report().warn(sentence(warning));
                }
                trial
            }
            _ => self.judge(test, cancel)?,
        };
        let (mut report, Trial { verdict, run, .. }) = (report(), &trial);
        let mut test_name = None;
        match check {
            Check::Named(name) => {
                report.tally.add_usage(run.usage);
                test_name = Some(Arc::clone(&name));
                report.tests.push(TestResult { name, verdict: *verdict, usage: run.usage });
            }
            Check::Plain(cases, small) if trial.passes() => {
                report.tally.add_usage(run.usage);
                report.tally.add_sizes(trial.test.sizes());
                report.tally.passed += cases;
                report.tally.small += small;
                if let Some(warning) =
                    trial.extra_space().filter(|_| report.conditions.rules == Rules::OnlineJudge)
                {
                    report.warn(warning);
                }
            }
            _ => {}
        }
        Ok((!trial.passes()).then(|| Failure::new(trial, test_name)))
    }

    fn check_bounds(&self, test: Arc<Test>, cancel: Cancel) -> Result<Option<Failure>, NoRun> {
        let Submission { source, conditions, .. } = self.submission;
        if !source.is_some_and(|it| it.language().is_c()) {
            return Ok(None);
        }
        let warn = |warning| self.report.lock().expect("no worker panicked").warn(warning);
        let variant = Variant::checked();
        if !self.submission.build(&variant).is_some_and(|build| build.is_sanitized) {
            warn(say!(warn_no_sanitizer()));
        }
        let trial = self.submission.execute(&variant, test, conditions.for_checks(), cancel)?;
        let Some(trial) = trial.filter(|trial| !trial.ends_well()) else { return Ok(None) };
        let Some(access) = trial.access else {
            warn(say!(warn_sanitizer_failed()));
            return Ok(None);
        };
        // A report shows only what the unchanged program has printed.
        let unchanged = self.judge(trial.test, cancel)?;
        Ok(Some(Failure::new(unchanged.failed_by(access), None)))
    }
}
