//! Grades one source on a fixed list of tests, as a judge does.

use std::sync::Arc;

use kit_problem::Problem;
use kit_problem::mistakes::FILE_IO;
use kit_runner::{NoRun, Source, ensure_not_interrupted};

use crate::diagnose::diagnose;
use crate::report::points;
use crate::submission::{Executor, Submission};
use crate::{
    Diagnosis, Entrant, Failure, Misfiled, Origin, Outcome, Report, Request, Test, TestResult,
    Verdict, compiler,
};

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

/// Compiles and runs a source. `each` is told of every test. After Ctrl-C, it is not judged.
pub fn grade(
    entrant: &Entrant,
    misfiled: Option<Misfiled>,
    grading: Grading,
    mut each: impl FnMut(&TestResult),
) -> Report {
    let Grading { problem, request, .. } = grading;
    let conditions = request.resolve(problem.limits, entrant.source().map(Source::language));
    let mut report = Report { misfiled, ..Report::new(problem, conditions) };
    let mut run = || {
        ensure_not_interrupted()?;
        let mut submission = Submission::new(entrant, problem, conditions, false)?;
        run_tests(&submission, grading, &mut report, &mut each)?;
        report.would_score = report.misfiled.as_ref().map(|_| report.points());
        if let Outcome::Failed { diagnosis: Diagnosis::Proved { mistake, .. }, .. } =
            &report.outcome
            && mistake.id == FILE_IO.id
            && request.noip
        {
            submission.accept_any_files();
            let mut executor = Executor::new(&submission);
            let mut passed = 0;
            for (_, test) in grading.tests {
                passed += usize::from(executor.judge(test)?.is_ok());
            }
            report.would_score = Some(points(passed, grading.tests.len()));
        }
        Ok(())
    };
    if let Err(error) = run() {
        report.outcome = compiler::not_run(entrant, error);
    }
    report
}

fn run_tests(
    submission: &Submission,
    grading: Grading,
    report: &mut Report,
    each: &mut dyn FnMut(&TestResult),
) -> Result<(), NoRun> {
    report.warnings.clone_from(&submission.warnings);
    let mut executor = Executor::new(submission);
    let mut first: Option<(Box<Failure>, &Arc<str>)> = None;
    // Wrong empty lines are the verdict only if no later test has a wrong answer.
    let is_open = |first: &Option<(Box<Failure>, _)>| {
        first.as_ref().is_none_or(|(it, _)| it.verdict == Verdict::WrongFormat)
    };
    for (name, test) in grading.tests {
        let judged = executor.judge(test)?;
        let (verdict, usage) = match &judged {
            Ok(run) => (Verdict::Accepted, run.usage),
            Err(failure) => (failure.verdict, failure.run.usage),
        };
        let result = TestResult { name: Arc::clone(name), verdict, usage };
        each(&result);
        report.tests.push(result);
        report.tally.add_usage(usage);
        if let Err(failure) = judged
            && (first.is_none() || (is_open(&first) && verdict != Verdict::WrongFormat))
        {
            first = Some((failure, name));
        }
        if !is_open(&first) && !grading.all_tests {
            break;
        }
    }
    if let Some((failure, name)) = first {
        let (failure, diagnosis) = diagnose(&mut executor, failure);
        report.outcome =
            Outcome::Failed { failure, origin: Origin::Test { name: Arc::clone(name) }, diagnosis };
    }
    Ok(())
}
