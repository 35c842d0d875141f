//! Grades one source on a fixed list of tests, as a judge does.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kit_problem::mistakes::{EARLY_CLOSE, FILE_IO};
use kit_problem::{Problem, Test};
use kit_runner::{BuildError, Rules, RunError, Source, ensure_not_interrupted};
use kit_words::say;

use crate::diagnose::diagnose;
use crate::jobs::{Check, Job, JobResult, JobRunner};
use crate::submission::{CheckedBuild, Submission};
use crate::{
    Breach, Entrant, Outcome, Report, Request, TestResult, Variant, WouldScore, compiler, rules,
};

/// The most time for the diagnosis of one source.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(15);

/// One of a judge's tests.
pub struct NamedTest {
    /// Its name in reports.
    pub name: Arc<str>,
    /// Its input, with our own answers.
    pub test: Arc<Test>,
}

/// How sources are graded.
#[derive(Clone, Copy)]
pub struct Grading<'a> {
    /// The problem that the sources are meant to solve.
    pub problem: &'static Problem,
    /// The tests, in the order in which they are run and reported.
    pub tests: &'a [NamedTest],
    /// The limits and the rules that the user asks for.
    pub request: Request,
    /// Whether the tests after the first failure are run too.
    pub all_tests: bool,
    /// How many tests of one source may run at once.
    pub threads: usize,
}

/// A function that is called after each test, with the latest result. If two tests end at once,
/// both calls may get the same one.
type AfterTest<'a> = &'a (dyn Fn(&TestResult) + Sync);

/// Compiles and runs a source. `breach` is a rule that it is already known to break. If the user
/// presses Ctrl-C, the report says that the source was not judged.
pub fn grade(
    entrant: &Entrant,
    breach: Option<Breach>,
    grading: Grading,
    after_test: impl Fn(&TestResult) + Sync,
) -> Report {
    let language = entrant.source().map(Source::language);
    let conditions = grading.request.resolve(grading.problem.limits, language);
    let mut report = Report::new(grading.problem, conditions);
    report.language = language;
    if let Some(breach) = breach {
        report.breaches.push(breach);
    }
    if let Err(error) = grading.fill_report(&mut report, entrant, &after_test) {
        report.outcome = compiler::outcome_of_error(entrant, error);
    }
    report
}

impl Grading<'_> {
    fn fill_report(
        self,
        report: &mut Report,
        entrant: &Entrant,
        after_test: AfterTest,
    ) -> Result<(), BuildError> {
        ensure_not_interrupted()?;
        let submission =
            Submission::new(entrant, self.problem, report.conditions, CheckedBuild::Lazy)?;
        rules::check_source(&submission, report);
        let failure = self.run_tests(&submission, Variant::default(), report, after_test)?;
        if let Some(mut failure) = failure {
            submission.ensure_failure_is_its_own(&failure)?;
            failure.diagnosis = diagnose(&submission, &failure.trial, self.threads, DIAGNOSIS_TIME);
            report.outcome = Outcome::Failed(failure);
        }
        report.would_score = self.would_score(&submission, report)?;
        Ok(())
    }

    fn run_tests(
        self,
        submission: &Submission,
        variant: Variant,
        report: &mut Report,
        after_test: AfterTest,
    ) -> JobResult {
        let after_job = |report: &Report, _| {
            if let Some(test) = report.tests.last() {
                after_test(test);
            }
        };
        let runner = JobRunner {
            submission,
            variant,
            report: Mutex::new(&mut *report),
            runs_all_jobs: self.all_tests,
            after_job: &after_job,
        };
        let failure = runner.run(self.threads, self.tests.iter().map(job_of));
        // Tests that run at once end in any order.
        report.tests.sort_by_cached_key(|result| self.index_of(&result.name));
        failure
    }

    fn index_of(self, test_name: &str) -> Option<usize> {
        self.tests.iter().position(|test| &*test.name == test_name)
    }

    /// The score that the source would get if it kept NOIP's rules and used its files rightly, with
    /// any other mistake left in. It is `None` if there is nothing of that kind to change, or if
    /// the changed source does not compile.
    fn would_score(
        self,
        submission: &Submission,
        report: &Report,
    ) -> Result<Option<WouldScore>, RunError> {
        let Some(source) = submission.source else { return Ok(None) };
        if self.request.rules != Rules::Noip {
            return Ok(None);
        }
        let mut changes = Vec::new();
        let mut edits = Vec::new();
        let mut variant = Variant::default();
        for breach in &report.breaches {
            changes.push(breach.remedy.clone());
            edits.extend_from_slice(&breach.edits);
        }
        let tool = self.problem.name;
        for finding in report.findings() {
            if finding.mistake() == Some(FILE_IO) {
                changes.push(say!(if_files_used(tool)));
            } else if finding.mistake() == Some(EARLY_CLOSE) {
                changes.push(say!(if_not_closed_early()));
            } else {
                continue;
            }
            edits.extend_from_slice(&finding.fix.edits);
            variant.any_files |= finding.fix.any_files;
        }
        if changes.is_empty() {
            return Ok(None);
        }
        if !edits.is_empty() {
            variant.text = Some(source.code.edited(edits).into());
        }
        if variant == Variant::default() {
            // The changes leave the program as it is, so its tests need not be run again.
            return Ok(Some(WouldScore { points: report.points(), changes }));
        }
        if submission.build(&variant).is_none() {
            return Ok(None);
        }
        let mut changed_report = Report::new(self.problem, report.conditions);
        let show_no_progress = |_: &TestResult| ();
        self.run_tests(submission, variant, &mut changed_report, &show_no_progress)?;
        Ok(Some(WouldScore { points: changed_report.points(), changes }))
    }
}

fn job_of(named: &NamedTest) -> Job<'_> {
    Job::new(Check::Named(Arc::clone(&named.name)), || Arc::clone(&named.test))
}
