//! Grades one source on a fixed list of tests, as a judge does.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kit_problem::mistakes::{EARLY_CLOSE, FILE_IO};
use kit_problem::{Problem, Test};
use kit_runner::{Rules, Source, ensure_not_interrupted};

use crate::diagnose::diagnose;
use crate::jobs::{Check, Job, Jobs};
use crate::submission::{Submission, Variant};
use crate::{Breach, Entrant, Outcome, Report, Request, TestResult, compiler, rules};

const DIAGNOSIS_TIME: Duration = Duration::from_secs(6);

/// How sources are graded.
#[derive(Clone, Copy)]
pub struct Grading<'a> {
    /// The problem.
    pub problem: &'static Problem,
    /// Each test, with its name.
    pub tests: &'a [(Arc<str>, Arc<Test>)],
    /// The limits and the rules.
    pub request: Request,
    /// Whether the tests after the first failure are run too.
    pub all_tests: bool,
}

/// Compiles and runs a source, on one core. `each` is told of every test. After Ctrl-C, it is not
/// judged.
pub fn grade(
    entrant: &Entrant,
    breach: Option<Breach>,
    grading: Grading,
    each: impl Fn(&TestResult) + Sync,
) -> Report {
    let Grading { problem, request, tests, all_tests } = grading;
    let conditions = request.resolve(problem.limits, entrant.source().map(Source::language));
    let mut report = Report { breach, ..Report::new(problem, conditions) };
    let mut run = || {
        ensure_not_interrupted()?;
        let submission = Submission::new(entrant, problem, conditions)?;
        let run_tests = |variant, report: &mut Report, each: &(dyn Fn(&TestResult) + Sync)| {
            let each = |report: &Report, _| report.tests.last().into_iter().for_each(each);
            let jobs = Jobs {
                submission: &submission,
                variant,
                report: Mutex::new(report),
                goes_on: all_tests,
                each: &each,
            };
            jobs.run(
                1,
                tests.iter().map(|(name, test)| -> Job {
                    (Check::Named(Arc::clone(name)), Box::new(|| Arc::clone(test)))
                }),
            )
        };
        rules::apply(&submission, &mut report);
        report.outcome = run_tests(Variant::default(), &mut report, &each)?
            .map_or(Outcome::Passed, Outcome::Failed);
        diagnose(&submission, &mut report, 1, DIAGNOSIS_TIME);
        report.would_score = report.breach.as_ref().map(|_| report.points());
        let findings = report.failure().into_iter().flat_map(|it| &it.findings);
        let mut of_files = findings.filter(|it| it.is(FILE_IO) || it.is(EARLY_CLOSE));
        if let Some(finding) = of_files.next_back().filter(|_| request.rules == Rules::Noip) {
            let mut mended = Report::new(problem, conditions);
            run_tests(finding.cure.clone(), &mut mended, &|_| ())?;
            report.would_score = Some(mended.points());
        }
        Ok(())
    };
    if let Err(error) = run() {
        report.outcome = compiler::not_run(entrant, error);
    }
    report
}
