//! Searches for an input that the program fails on, and then has that failure diagnosed.

mod maps;
mod schedule;

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use kit_problem::{Problem, Test};
use kit_runner::{Ending, NoBuild, NoRun, Source};
use kit_words::say;

use crate::diagnose::diagnose;
use crate::jobs::{Check, Count, Job, Jobs};
use crate::submission::{Checks, Submission, Variant};
use crate::{Entrant, Failure, Outcome, Report, Request, Verdict, compiler, rules};
use schedule::Schedule;

const USUAL_TIME: Duration = Duration::from_secs(10);
/// The diagnosis ends when the search's time is up, but no later than this after the start.
const MAX_REPORT_TIME: Duration = Duration::from_secs(60);
/// It has this much time even if the failure is found late.
const MIN_DIAGNOSIS_TIME: Duration = Duration::from_secs(3);
/// After wrong empty lines, the search for a wrong answer goes on for this long.
const PATIENCE: Duration = Duration::from_secs(1);
/// With fewer small maps, a bug that shows on one map in 300 is often missed.
const ENOUGH_SMALL_CASES: usize = 1000;

/// What to run.
pub enum Plan {
    /// Generated inputs.
    Generated(Search),
    /// The user's own input: in the statement's format, and then perhaps as its own bytes.
    Given(Vec<Arc<Test>>),
}

/// The bounds of a search through generated inputs.
#[derive(Clone, Copy)]
pub struct Search {
    /// Their seed.
    pub seed: u64,
    /// No run starts after this time. Without it, the time is 10 s, and the tests of the package
    /// are finished even if they take longer.
    pub time: Option<Duration>,
    /// The most cases to try.
    pub cases: usize,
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

type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

/// Tests a program until it fails. Ctrl-C only makes that shorter: a failure is never lost.
pub fn stress(
    problem: &'static Problem,
    entrant: &Entrant,
    request: Request,
    plan: Plan,
    progress: Observer,
) -> Report {
    let language = entrant.source().map(Source::language);
    let mut report = Report::new(problem, request.resolve(problem.limits, language));
    report.language = language;
    match fill(&mut report, entrant, plan, progress) {
        Ok(()) => {}
        Err(NoBuild::NoRun(NoRun::Interrupted)) => report.tally.interrupted = true,
        Err(error) => report.outcome = compiler::not_run(entrant, error),
    }
    report
}

fn fill(
    report: &mut Report,
    entrant: &Entrant,
    plan: Plan,
    progress: Observer,
) -> Result<(), NoBuild> {
    let start = Instant::now();
    let submission = Submission::new(entrant, report.problem, report.conditions, Checks::AtOnce)?;
    rules::apply(&submission, report);
    if let Some(breach) = report.breaches.drain(..).next() {
        return Err(NoBuild::Refused(breach.reason));
    }
    let mut report_time = USUAL_TIME;
    let failure = match plan {
        Plan::Generated(search) => {
            report_time = search.time.unwrap_or_default().clamp(USUAL_TIME, MAX_REPORT_TIME);
            run_generated(&submission, search, report, progress)?
        }
        Plan::Given(tests) => run_given(&submission, &tests, report)?,
    };
    let Some(mut failure) = failure else { return Ok(()) };
    submission.ensure_failure_is_its_own(&failure)?;

    progress(Progress::Diagnosing);
    let time = report_time.saturating_sub(start.elapsed()).max(MIN_DIAGNOSIS_TIME);
    diagnose(&submission, &mut failure, submission.threads(), time);
    failure.trial = Arc::clone(failure.smallest());
    report.outcome = Outcome::Failed(failure);
    Ok(())
}

fn jobs_of<'a>(
    submission: &'a Submission,
    report: &'a mut Report,
    each: &'a (dyn Fn(&Report, Option<Verdict>) + Sync),
) -> Jobs<'a> {
    Jobs {
        submission,
        variant: Variant::default(),
        report: Mutex::new(report),
        goes_on: false,
        each,
    }
}

fn run_given(
    submission: &Submission,
    tests: &[Arc<Test>],
    report: &mut Report,
) -> Result<Option<Failure>, NoRun> {
    let clean = &tests[0];
    let count = Count { cases: clean.cases.len(), small: 0 };
    let mut list = vec![Job::new(Check::Plain(count), || Arc::clone(clean))];
    for as_typed in &tests[1..] {
        list.push(Job::new(Check::Plain(Count::NOTHING), || Arc::clone(as_typed)));
    }
    list.push(Job::new(Check::Bounds, || Arc::clone(clean)));
    jobs_of(submission, report, &|_, _| ()).run(1, list.into_iter())
}

fn run_generated(
    submission: &Submission,
    search: Search,
    report: &mut Report,
    progress: Observer,
) -> Result<Option<Failure>, NoRun> {
    let problem = report.problem;
    let start = Instant::now();
    let first_wrong_lines = OnceLock::new();
    let after_job = |report: &Report, verdict| {
        if verdict == Some(Verdict::WrongFormat) {
            first_wrong_lines.get_or_init(Instant::now);
        }
        let passed = report.tally.passed;
        let of_time = start.elapsed().div_duration_f64(search.time.unwrap_or(USUAL_TIME));
        let of_cases = passed as f64 / search.cases as f64;
        progress(Progress::Searching { done: of_time.max(of_cases), passed });
    };
    let list = Schedule::new(problem, search)
        .take_while(|_| first_wrong_lines.get().is_none_or(|since| since.elapsed() < PATIENCE));
    let failure = first_certain_failure(&jobs_of(submission, report, &after_job), list)?;

    let tally = &report.tally;
    let has_full_map =
        tally.largest.iter().any(|size| size.rows().min(size.cols()) == problem.limits.side);
    if failure.is_none() && (tally.small < ENOUGH_SMALL_CASES || !has_full_map) {
        let has_used_its_cases = tally.passed >= search.cases;
        report.warn(if has_used_its_cases {
            say!(warn_too_few_cases())
        } else {
            say!(warn_too_little_time())
        });
    }
    Ok(failure)
}

/// Parallel runs slow each other down, and copies of a command may share a file. So such a failure
/// is tried again alone. After two that then pass, the program runs alone. One that stays the only
/// one is the program's own, unless it was only slow.
fn first_certain_failure<'j>(
    jobs: &Jobs,
    mut list: impl Iterator<Item = Job<'j>> + Send,
) -> Result<Option<Failure>, NoRun> {
    // The first run shows whether the program waits, and so how many copies to run. The next two
    // reach the slowest maps, so that most timeouts need no second try.
    let first = jobs.run(1, list.by_ref().take(3))?;
    if first.as_ref().is_some_and(|failure| failure.trial.verdict != Verdict::WrongFormat) {
        return Ok(first);
    }
    let mut doubtful: Vec<Failure> = Vec::new();
    let result = loop {
        let threads = jobs.submission.threads();
        let failure = match jobs.run(threads, list.by_ref()) {
            Ok(Some(failure)) => failure,
            other => break other,
        };
        let may_be_ours = threads > 1 && (was_slow(&failure) || jobs.submission.source.is_none());
        if !may_be_ours || !passes_alone(jobs, &failure) {
            return Ok(Some(failure));
        }
        doubtful.push(failure);
        if doubtful.len() == 2 {
            jobs.submission.runs_alone.store(true, Ordering::Relaxed);
            if !doubtful.iter().all(was_slow) {
                jobs.report().warn(say!(warn_runs_alone()));
            }
            doubtful.clear();
        }
    };
    match doubtful.pop().filter(|failure| !was_slow(failure)).or(first) {
        Some(failure) => Ok(Some(failure)),
        None => result,
    }
}

fn was_slow(failure: &Failure) -> bool {
    failure.trial.run.ending == Ending::OverTime
}

fn passes_alone(jobs: &Jobs, failure: &Failure) -> bool {
    jobs.judge(Arc::clone(&failure.trial.test), &|| false).is_ok_and(|trial| trial.passes())
}
