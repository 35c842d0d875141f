//! Searches for an input that the program fails on.
//!
//! Most wrong programs fail on the first small maps, and slow ones on the largest maps that follow.
//! Then come small maps in bulk, each other check once, and every test of the package. After that the kinds of input take turns.

use std::iter::{once, repeat_n};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use gridsearch::Size;
use kit_problem::groups::TESTS;
use kit_problem::{Problem, Test};
use kit_runner::{Ending, NoBuild, NoRun, Source};
use kit_words::{Words, say};

use crate::diagnose::diagnose;
use crate::jobs::{Check, Job, Jobs};
use crate::maps::{Kind, plan};
use crate::submission::{Checks, Submission};
use crate::{Entrant, Failure, Outcome, Report, Request, Verdict, compiler, rules};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// The diagnosis ends when the search's time is up, but no later than this. It has the least time.
const LONGEST_REPORT_TIME: Duration = Duration::from_secs(60);
const LEAST_DIAGNOSIS_TIME: Duration = Duration::from_secs(3);
/// After wrong empty lines, the search for a wrong answer goes on for this long.
const PATIENCE: Duration = Duration::from_secs(1);

/// The number of small maps that come first, unless they need over this share of the time.
const FIRST_SMALL_CASES: usize = 3000;
const FIRST_SMALL_SHARE: f32 = 0.3;
/// With fewer small maps, a bug that shows on one map in 300 is often missed.
const ENOUGH_SMALL_CASES: usize = 1000;

const PLAIN: Check = Check::Plain(0, 0);
const CR_LF: Check = Check::LineEnd(b"\r\n", Words::warn_crlf);
const SPACES: Check = Check::LineEnd(b" \n", Words::warn_spaces);

/// Each kind of job, with how often it runs in one round. With no share, it runs only once.
const SHARES: [(Kind, Check, usize); 11] = [
    (Kind::Medium, PLAIN, 4),
    (Kind::Mixed, PLAIN, 1),
    (Kind::Largest, Check::Bounds, 0),
    (Kind::Small, Check::Bounds, 1),
    (Kind::Mixed, Check::Bounds, 1),
    (Kind::Small, CR_LF, 0),
    (Kind::Small, SPACES, 0),
    (Kind::Largest, CR_LF, 0),
    (Kind::Largest, SPACES, 0),
    (Kind::Largest, PLAIN, 1),
    (Kind::Small, PLAIN, 80),
];

/// What to run.
pub enum Plan {
    /// Generated inputs.
    Generated {
        /// Their seed.
        seed: u64,
        /// No run starts after this time. Without it, the time is 10 s, and the tests of the
        /// package are finished even if they take longer.
        time: Option<Duration>,
        /// The most cases to try.
        cases: usize,
    },
    /// The user's own input: in the statement's format, and then perhaps as its own bytes.
    Given(Vec<Arc<Test>>),
}

/// How far the work is.
pub enum Progress {
    /// This part of the search is done, and this many cases have passed.
    Searching(f64, usize),
    /// An input has failed, and the diagnosis starts.
    Diagnosing,
}

/// Tests a program until it fails. Ctrl-C only makes that shorter: a failure is never lost.
pub fn stress(
    problem: &'static Problem,
    entrant: &Entrant,
    request: Request,
    plan: Plan,
    progress: &(dyn Fn(Progress) + Sync),
) -> Report {
    let conditions = request.resolve(problem.limits, entrant.source().map(Source::language));
    let (mut report, start) = (Report::new(problem, conditions), Instant::now());
    let asked = if let Plan::Generated { time, .. } = plan { time } else { None };
    let end = asked.unwrap_or_default().clamp(USUAL_TIME, LONGEST_REPORT_TIME);
    let searched =
        Submission::new(entrant, problem, conditions, Checks::AtOnce).and_then(|submission| {
            rules::apply(&submission, &mut report);
            if let Some(breach) = report.breaches.drain(..).next() {
                return Err(NoBuild::Refused(breach.reason));
            }
            if let Some(mut failure) = search(&submission, plan, &mut report, progress)? {
                submission.ensure_failure_is_its_own(&failure)?;
                progress(Progress::Diagnosing);
                let time = end.saturating_sub(start.elapsed()).max(LEAST_DIAGNOSIS_TIME);
                diagnose(&submission, &mut failure, submission.threads(), time);
                failure.trial = Arc::clone(failure.smallest());
                report.outcome = Outcome::Failed(failure);
            }
            Ok(())
        });
    match searched {
        Ok(()) => {}
        Err(NoBuild::NoRun(NoRun::Interrupted)) => report.tally.interrupted = true,
        Err(error) => report.outcome = compiler::not_run(entrant, error),
    }
    report
}

fn search(
    submission: &Submission,
    plan: Plan,
    report: &mut Report,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Option<Failure>, NoRun> {
    let (problem, start, wrong_lines) = (report.problem, Instant::now(), OnceLock::new());
    let each = |report: &Report, verdict| {
        if verdict == Some(Verdict::WrongFormat) {
            wrong_lines.get_or_init(Instant::now);
        }
        if let Plan::Generated { time, cases, .. } = plan {
            let (passed, spent) =
                (report.tally.passed, start.elapsed().div_duration_f64(time.unwrap_or(USUAL_TIME)));
            progress(Progress::Searching(spent.max(passed as f64 / cases as f64), passed));
        }
    };
    let jobs = Jobs {
        submission,
        variant: Default::default(),
        report: Mutex::new(report),
        goes_on: false,
        each: &each,
    };
    let (seed, time, cases) = match &plan {
        &Plan::Generated { seed, time, cases } => (seed, time, cases),
        Plan::Given(tests) => {
            let checks = once(Check::Plain(tests[0].cases.len(), 0)).chain([PLAIN]).zip(tests);
            let list = checks.chain([(Check::Bounds, &tests[0])]);
            return jobs.run(
                1,
                list.map(|(check, test)| -> Job { (check, Box::new(|| Arc::clone(test))) }),
            );
        }
    };
    let is_patient =
        |_: &Job| wrong_lines.get().is_none_or(|since: &Instant| since.elapsed() < PATIENCE);
    let failure =
        first_certain_failure(&jobs, generated(problem, seed, time, cases).take_while(is_patient))?;
    let mut report = jobs.report.lock().expect("no worker panicked");
    let is_full = |size: &Size| size.rows().min(size.cols()) == problem.limits.side;
    if failure.is_none()
        && (report.tally.small < ENOUGH_SMALL_CASES || !report.tally.largest.iter().any(is_full))
    {
        report.warn(say!(warn_too_few_cases()));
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
    let (submission, mut doubts) = (jobs.submission, Vec::new());
    // The first run shows whether the program waits, and so how many copies to run. The second has
    // the slowest maps, so that most timeouts need no second try.
    let first = jobs.run(1, list.by_ref().take(2))?;
    if first.as_ref().is_some_and(|it| it.trial.verdict != Verdict::WrongFormat) {
        return Ok(first);
    }
    let found = loop {
        let threads = submission.threads();
        let failure = match jobs.run(threads, list.by_ref()) {
            Ok(Some(failure)) => failure,
            other => break other,
        };
        let is_slow = failure.trial.run.ending == Ending::OverTime;
        let again = || jobs.judge(Arc::clone(&failure.trial.test), &|| false);
        let is_doubtful = threads > 1 && (is_slow || submission.source.is_none());
        if !is_doubtful || !again().is_ok_and(|trial| trial.passes()) {
            return Ok(Some(failure));
        }
        doubts.push((!is_slow).then_some(failure));
        if doubts.len() == 2 {
            submission.runs_alone.store(true, Ordering::Relaxed);
            if doubts.drain(..).any(|doubt| doubt.is_some()) {
                jobs.report.lock().expect("no worker panicked").warn(say!(warn_runs_alone()));
            }
        }
    };
    doubts.pop().flatten().or(first).map_or(found, |failure| Ok(Some(failure)))
}

/// The list of jobs. It ends when the `time` or the `cases` are used up.
fn generated(
    problem: &'static Problem,
    seed: u64,
    time: Option<Duration>,
    cases: usize,
) -> impl Iterator<Item = Job<'static>> + Send {
    let (start, end) = (Instant::now(), time.unwrap_or(USUAL_TIME));
    let runs = FIRST_SMALL_CASES.min(cases / 2).div_ceil(problem.limits.cases);
    let small = (1..runs).take_while(move |_| start.elapsed() < end.mul_f32(FIRST_SMALL_SHARE));
    let slowest = repeat_n(Kind::Largest, problem.generator.slowest_shapes.len());
    let opening = once(Kind::Small).chain(slowest).chain(small.map(|_| Kind::Small));
    let opening = opening.map(|kind| Some((kind, PLAIN)));
    let each_once = SHARES.into_iter().map(|(kind, check, _)| Some((kind, check)));
    let rounds = SHARES
        .into_iter()
        .flat_map(|(kind, check, share)| repeat_n(Some((kind, check)), share))
        .cycle();
    let mut package = 0..if cases < FIRST_SMALL_CASES { 0 } else { 1 + TESTS };

    let (mut left, mut counts) = (cases, [0; 4]);
    let owed = opening.chain(each_once).chain(repeat_n(None, package.len())).map(|it| (it, true));
    let jobs = owed.chain(rounds.map(|it| (it, false))).enumerate().map_while(
        move |(order, (kind, is_owed))| {
            let is_late = order > 0 && start.elapsed() >= end;
            if (is_late && time.is_some()) || (!is_owed && (is_late || left == 0)) {
                return None;
            }
            let Some((kind, mut check)) = kind else {
                let number = package.next()?;
                let test = move || match number {
                    0 => Arc::new(Test::sample(problem)),
                    _ => Arc::new(Test::new(problem, &problem.secret_test(seed, number))),
                };
                return Some(Some::<Job>((PLAIN, Box::new(test))));
            };
            let is_plain = matches!(check, Check::Plain(..));
            let (count, maps) = plan(
                problem,
                seed,
                kind,
                counts[kind as usize],
                if is_plain { left } else { cases },
            );
            counts[kind as usize] += usize::from(is_plain);
            if is_plain {
                (check, left) = (
                    Check::Plain(count, if kind == Kind::Small { count } else { 0 }),
                    left - count,
                );
            }
            Some((count > 0 && !is_late).then(|| -> Job {
                (check, Box::new(move || Arc::new(Test::new(problem, &maps()))))
            }))
        },
    );
    jobs.flatten()
}
