//! Searches for an input that the program fails on, and then has that failure diagnosed.
//!
//! `schedule` decides which input comes next, and `maps` makes it. `parallel` runs those inputs on
//! several threads, and makes sure that a failure is not caused by that.

mod maps;
mod parallel;
mod schedule;

use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use kit_problem::{Problem, Test};
use kit_runner::{BuildError, RunError, Source};
use kit_words::say;

use crate::diagnose::diagnose;
use crate::jobs::{AfterJob, CaseCount, Check, Job, JobResult, JobRunner};
use crate::submission::{CheckedBuild, Submission};
use crate::{Entrant, Outcome, Report, Request, Variant, Verdict, compiler, rules};
use schedule::Schedule;

/// The time of a search, unless the user gives one.
const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The diagnosis may use what is left of the search's time. However long that is, the diagnosis
/// ends this long after the start, unless it would then have under [`MIN_DIAGNOSIS_TIME`].
const MAX_REPORT_TIME: Duration = Duration::from_secs(60);
/// The diagnosis has this much time even if the failure is found late.
const MIN_DIAGNOSIS_TIME: Duration = Duration::from_secs(3);
/// After a wrong format, the search for a wrong answer goes on for this long.
const TIME_AFTER_WRONG_FORMAT: Duration = Duration::from_secs(1);
/// With fewer small maps, a bug that shows on one map in 300 is often missed.
const MIN_SMALL_CASES: usize = 1000;

/// The inputs on which a program is tested.
pub enum Plan {
    /// Generated inputs, until one fails or the search reaches its bounds.
    Generated(SearchBounds),
    /// The user's own input.
    Given {
        /// Its forms. The first has its maps in the statement's format. Another has the user's own
        /// bytes, whose white space may differ.
        tests: Vec<Arc<Test>>,
        /// The time for the diagnosis, if the user has given one.
        time: Option<Duration>,
    },
}

/// The bounds of a search through generated inputs.
#[derive(Clone, Copy)]
pub struct SearchBounds {
    /// The seed from which every input is generated.
    pub seed: u64,
    /// No run starts after this time. Without it, the time is 10 s, but the secret tests and the
    /// sample are run even if they take longer.
    pub time: Option<Duration>,
    /// The most cases to try.
    pub cases: usize,
}

impl SearchBounds {
    fn time_or_default(self) -> Duration {
        self.time.unwrap_or(DEFAULT_TIME)
    }
}

/// How far the work is.
pub enum Progress {
    /// No input has failed so far.
    Searching {
        /// The part of the search that is done, from 0 to 1.
        done: f64,
        /// The number of cases that have passed.
        passed: usize,
    },
    /// An input has failed, and the diagnosis starts.
    Diagnosing,
}

type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);

/// Tests a program until it fails. Ctrl-C only makes that shorter: a failure is never lost.
pub fn stress(
    problem: &'static Problem,
    entrant: &Entrant,
    request: Request,
    plan: Plan,
    on_progress: OnProgress,
) -> Report {
    let language = entrant.source().map(Source::language);
    let mut report = Report::new(problem, request.resolve(problem.limits, language));
    report.language = language;
    match fill_report(&mut report, entrant, plan, on_progress) {
        Ok(()) => {}
        Err(BuildError::RunError(RunError::Interrupted)) => report.tally.interrupted = true,
        Err(error) => report.outcome = compiler::outcome_of_error(entrant, error),
    }
    report
}

fn fill_report(
    report: &mut Report,
    entrant: &Entrant,
    plan: Plan,
    on_progress: OnProgress,
) -> Result<(), BuildError> {
    let start = Instant::now();
    let submission =
        Submission::new(entrant, report.problem, report.conditions, CheckedBuild::Eager)?;
    rules::check_source(&submission, report);
    // There is no score to lose here, so a source that breaks a rule is simply refused.
    let breaches = std::mem::take(&mut report.breaches);
    if let Some(breach) = breaches.first() {
        return Err(BuildError::Refused(breach.reason.clone()));
    }

    let failure = match &plan {
        Plan::Generated(search) => run_generated(&submission, *search, report, on_progress)?,
        Plan::Given { tests, .. } => run_given(&submission, tests, report)?,
    };
    let Some(mut failure) = failure else { return Ok(()) };
    submission.ensure_failure_is_its_own(&failure)?;

    on_progress(Progress::Diagnosing);
    let time = report_time(&plan).saturating_sub(start.elapsed()).max(MIN_DIAGNOSIS_TIME);
    failure.diagnosis = diagnose(&submission, &failure.trial, submission.threads(), time);
    failure.trial = Arc::clone(failure.smallest_trial());
    report.outcome = Outcome::Failed(failure);
    Ok(())
}

/// The time from the start within which the user should have a report.
fn report_time(plan: &Plan) -> Duration {
    let given_time = match plan {
        Plan::Generated(search) => search.time,
        Plan::Given { time, .. } => *time,
    };
    given_time.unwrap_or(DEFAULT_TIME).clamp(DEFAULT_TIME, MAX_REPORT_TIME)
}

/// Runs the forms of the user's own input. The first is in the statement's format.
fn run_given(submission: &Submission, tests: &[Arc<Test>], report: &mut Report) -> JobResult {
    let formatted = &tests[0];
    let count = CaseCount { total: formatted.cases.len(), small: 0 };
    let mut jobs = vec![Job::new(Check::Plain(count), || Arc::clone(formatted))];
    // The other forms have the same cases, which must not be counted twice.
    for as_typed in &tests[1..] {
        jobs.push(Job::new(Check::Plain(CaseCount::ZERO), || Arc::clone(as_typed)));
    }
    jobs.push(Job::new(Check::Bounds, || Arc::clone(formatted)));
    let show_no_progress = |_: &Report, _| ();
    job_runner(submission, report, &show_no_progress).run_one_at_a_time(jobs.into_iter())
}

fn run_generated(
    submission: &Submission,
    search: SearchBounds,
    report: &mut Report,
    on_progress: OnProgress,
) -> JobResult {
    let start = Instant::now();
    let first_wrong_format = OnceLock::new();
    let after_job = |report: &Report, verdict| {
        if verdict == Some(Verdict::WrongFormat) {
            first_wrong_format.get_or_init(Instant::now);
        }
        let passed = report.tally.passed;
        let share_of_time = start.elapsed().div_duration_f64(search.time_or_default());
        let share_of_cases = passed as f64 / search.cases as f64;
        on_progress(Progress::Searching { done: share_of_time.max(share_of_cases), passed });
    };
    let jobs = Schedule::new(report.problem, search).take_while(|_| {
        first_wrong_format.get().is_none_or(|since| since.elapsed() < TIME_AFTER_WRONG_FORMAT)
    });
    let runner = job_runner(submission, report, &after_job);
    let failure = parallel::first_certain_failure(&runner, jobs)?;
    if failure.is_none() {
        warn_if_search_was_short(report, search);
    }
    Ok(failure)
}

/// Warns if the program has passed too few small maps, or none of the largest size.
fn warn_if_search_was_short(report: &mut Report, search: SearchBounds) {
    let tally = &report.tally;
    let max_side = report.problem.limits.side;
    let has_full_map = tally.largest.iter().any(|size| size.rows().min(size.cols()) == max_side);
    if has_full_map && tally.small >= MIN_SMALL_CASES {
        return;
    }
    if tally.passed >= search.cases {
        report.warn(say!(warn_too_few_cases()));
    } else {
        report.warn(say!(warn_too_little_time()));
    }
}

fn job_runner<'a>(
    submission: &'a Submission,
    report: &'a mut Report,
    after_job: AfterJob<'a>,
) -> JobRunner<'a> {
    JobRunner {
        submission,
        variant: Variant::default(),
        report: Mutex::new(report),
        runs_all_jobs: false,
        after_job,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Plan, report_time};

    fn seconds_for_given_input(seconds: Option<u64>) -> u64 {
        let plan = Plan::Given { tests: Vec::new(), time: seconds.map(Duration::from_secs) };
        report_time(&plan).as_secs()
    }

    #[test]
    fn the_diagnosis_of_a_given_input_has_the_users_time_between_10_and_60_seconds() {
        assert_eq!(seconds_for_given_input(None), 10);
        assert_eq!(seconds_for_given_input(Some(1)), 10);
        assert_eq!(seconds_for_given_input(Some(45)), 45);
        assert_eq!(seconds_for_given_input(Some(900)), 60);
    }
}
