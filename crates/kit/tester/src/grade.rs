//! Grades one source on a fixed list of tests, as a judge does.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kit_problem::mistakes::{EARLY_CLOSE, FILE_IO};
use kit_problem::{Problem, Test};
use kit_runner::{NoBuild, NoRun, Rules, Source, ensure_not_interrupted};
use kit_words::say;

use crate::diagnose::diagnose;
use crate::jobs::{Check, Job, Jobs};
use crate::submission::{Checks, Submission, Variant};
use crate::{
    Breach, Entrant, Failure, Outcome, Report, Request, TestResult, WouldScore, compiler, rules,
};

const DIAGNOSIS_TIME: Duration = Duration::from_secs(15);

/// One of a judge's tests.
pub struct NamedTest {
    /// Its name in reports.
    pub name: Arc<str>,
    /// The test.
    pub test: Arc<Test>,
}

/// How sources are graded.
#[derive(Clone, Copy)]
pub struct Grading<'a> {
    /// The problem.
    pub problem: &'static Problem,
    /// The tests.
    pub tests: &'a [NamedTest],
    /// The limits and the rules.
    pub request: Request,
    /// Whether the tests after the first failure are run too.
    pub all_tests: bool,
    /// How many tests of one source may run at once.
    pub threads: usize,
}

/// It is told of each test that has been run.
type Observer<'a> = &'a (dyn Fn(&TestResult) + Sync);

/// Compiles and runs a source. `breach` is a rule that it is already known to break.
/// After Ctrl-C, it is not judged.
pub fn grade(
    entrant: &Entrant,
    breach: Option<Breach>,
    grading: Grading,
    each: impl Fn(&TestResult) + Sync,
) -> Report {
    let language = entrant.source().map(Source::language);
    let conditions = grading.request.resolve(grading.problem.limits, language);
    let mut report = Report::new(grading.problem, conditions);
    report.language = language;
    report.breaches.extend(breach);
    if let Err(error) = grading.fill(&mut report, entrant, &each) {
        report.outcome = compiler::not_run(entrant, error);
    }
    report
}

impl Grading<'_> {
    fn fill(self, report: &mut Report, entrant: &Entrant, each: Observer) -> Result<(), NoBuild> {
        ensure_not_interrupted()?;
        let submission =
            Submission::new(entrant, self.problem, report.conditions, Checks::IfNeeded)?;
        rules::apply(&submission, report);
        if let Some(mut failure) = self.run_tests(&submission, Variant::default(), report, each)? {
            submission.ensure_failure_is_its_own(&failure)?;
            diagnose(&submission, &mut failure, self.threads, DIAGNOSIS_TIME);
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
        each: Observer,
    ) -> Result<Option<Failure>, NoRun> {
        let after_job = |report: &Report, _| {
            if let Some(test) = report.tests.last() {
                each(test);
            }
        };
        let jobs = Jobs {
            submission,
            variant,
            report: Mutex::new(&mut *report),
            goes_on: self.all_tests,
            each: &after_job,
        };
        let failure = jobs.run(self.threads, self.tests.iter().map(job_of));
        // Tests that run at once end in any order.
        let position = |name: &str| self.tests.iter().position(|test| &*test.name == name);
        report.tests.sort_by_cached_key(|test| position(&test.name));
        failure
    }

    /// The score after the changes that make the source keep the contest's rules, and no others.
    fn would_score(
        self,
        submission: &Submission,
        report: &Report,
    ) -> Result<Option<WouldScore>, NoRun> {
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
            return Ok(Some(WouldScore { points: report.points(), changes }));
        }
        if submission.build(&variant).is_none() {
            return Ok(None);
        }
        let mut changed = Report::new(self.problem, report.conditions);
        self.run_tests(submission, variant, &mut changed, &|_| ())?;
        Ok(Some(WouldScore { points: changed.points(), changes }))
    }
}

fn job_of(named: &NamedTest) -> Job<'_> {
    Job::new(Check::Named(Arc::clone(&named.name)), || Arc::clone(&named.test))
}
