//! Searches for an input that the program fails on, on every core.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use gridsearch::{Grid, Size};
use kit_problem::Problem;
use kit_runner::{Ending, NoBuild, NoRun, Run, Source};

use crate::diagnose::diagnose;
use crate::failure::extra_space;
use crate::maps::{Kind, maps};
use crate::schedule::{Check, Job, Schedule};
use crate::submission::{Execute, Executor, Submission, Variant};
use crate::{
    Entrant, Failure, Finding, Origin, Outcome, Report, Request, Test, Verdict, Warning, compiler,
};

const MOST_CORES: usize = 8;

/// A command runs alone for this long, because several copies of it might share a file.
const ALONE_TIME: Duration = Duration::from_millis(300);
const SHORT_RUN: Duration = Duration::from_millis(3);

/// With fewer small maps, a bug that shows on one map in 300 is often missed.
const ENOUGH_SMALL_CASES: usize = 1000;

/// What to run.
pub enum Plan {
    /// Generated inputs.
    Generated {
        /// Their seed.
        seed: u64,
        /// No run starts that is expected to end after this time. Without it, the time is 10 s,
        /// and the tests of the package are finished even if they take longer.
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
    /// A failure is being shrunk and diagnosed.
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
    let mut report = Report::new(problem, conditions);
    let searched = Submission::new(entrant, problem, conditions, true).and_then(|submission| {
        report.warnings.clone_from(&submission.warnings);
        let (failure, origin) = match plan {
            Plan::Generated { seed, time, cases } => {
                let schedule = Schedule::new(time, cases, problem.limits.cases);
                (
                    search(&submission, seed, schedule, &mut report, progress)?,
                    Origin::Generated { seed },
                )
            }
            Plan::Given(tests) => (run_given(&submission, &tests, &mut report)?, Origin::Given),
        };
        if let Some(failure) = failure {
            progress(Progress::Diagnosing);
            let (failure, diagnosis) = diagnose(&mut Executor::new(&submission), failure);
            report.outcome = Outcome::Failed { failure, origin, diagnosis };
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

type Found = Option<Box<Failure>>;

fn run_given(
    submission: &Submission,
    tests: &[Arc<Test>],
    report: &mut Report,
) -> Result<Found, NoRun> {
    let mut executor = Executor::new(submission);
    for test in tests {
        match executor.judge(test)? {
            Ok(run) => record_pass(report, test, &run),
            Err(failure) => return Ok(Some(failure)),
        }
        report.tally.passed = test.cases.len();
    }
    match tests.first().filter(|_| submission.checks_bounds()) {
        Some(test) => Ok(check_bounds(&mut executor, test)?.unwrap_or(None)),
        None => Ok(None),
    }
}

fn record_pass(report: &mut Report, test: &Test, run: &Run) {
    report.tally.add_usage(run.usage);
    report.tally.add_sizes(test.sizes());
    if let Some(warning) =
        extra_space(&run.output, &test.expected).filter(|_| !report.conditions.noip)
    {
        report.warn(warning);
    }
}

/// Runs the checked build. Returns `None` if it fails without a finding.
fn check_bounds(executor: &mut Executor, test: &Arc<Test>) -> Result<Option<Found>, NoRun> {
    let Submission { source, conditions, .. } = executor.submission;
    let (Some(run), Some(source)) =
        (executor.execute(&Variant::Checked, test, conditions.for_checks())?, source)
    else {
        return Ok(None);
    };
    if run.ending == Ending::Exited(0) {
        return Ok(Some(None));
    }
    let finding = Finding::parse(&String::from_utf8_lossy(&run.stderr), &source.name);
    Ok(finding.map(|finding| Some(Failure::found(test, run, finding))))
}

fn search(
    submission: &Submission,
    seed: u64,
    mut schedule: Schedule,
    report: &mut Report,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Found, NoRun> {
    if !submission.checks_bounds() {
        schedule.close(Check::Bounds);
    }
    let problem = report.problem;
    let sample = std::iter::once_with(|| problem.maps_of(problem.generator.sample));
    let package = Mutex::new(Box::new(sample.chain(problem.secret_tests(seed))) as Box<_>);
    let (failure, wrong_format, unrepeated, last_run) = Default::default();
    let state = Mutex::new(State { schedule, report, failure, wrong_format, unrepeated, last_run });
    let search = Search { problem, submission, seed, package, progress, state };
    let outcome = search.run();
    let State { report, failure, wrong_format, unrepeated, .. } =
        search.state.into_inner().expect("no worker panicked");
    // No error may hide a failure.
    let failure = failure.map(|(_, failure)| failure).or(unrepeated.into_iter().flatten().next());
    if let Some(failure) = failure.or(wrong_format) {
        return Ok(Some(failure));
    }
    let is_full = |size: &Size| size.rows().min(size.cols()) == problem.limits.side;
    if outcome.is_ok()
        && (report.tally.small < ENOUGH_SMALL_CASES || !report.tally.largest.iter().any(is_full))
    {
        report.warn(Warning::TooFewCases);
    }
    outcome.map(|()| None)
}

struct Search<'a> {
    problem: &'static Problem,
    submission: &'a Submission,
    seed: u64,
    /// The tests that `judge` would run. Each depends on the random numbers of the one before.
    package: Mutex<Box<dyn Iterator<Item = Vec<Grid>> + Send + 'a>>,
    progress: &'a (dyn Fn(Progress) + Sync),
    state: Mutex<State<'a>>,
}

struct State<'a> {
    schedule: Schedule,
    report: &'a mut Report,
    /// The first failure, with the order of its job. Later jobs are cancelled.
    failure: Option<(usize, Box<Failure>)>,
    /// A failure of the empty lines does not end the search, because an answer may be wrong too.
    wrong_format: Found,
    /// The failures that passed when they ran again alone, or `None` for one that was only slow.
    /// They count as the program's own, unless there are so many that a shared file explains them.
    unrepeated: Vec<Found>,
    /// The wall time and the CPU time of the last run.
    last_run: (Duration, Duration),
}

impl<'a> Search<'a> {
    fn state(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().expect("no worker panicked")
    }

    fn run(&self) -> Result<(), NoRun> {
        let is_command = self.submission.source.is_none();
        self.work(Some(if is_command { ALONE_TIME } else { Duration::ZERO }))?;
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_CORES);
        // A core would be idle while a program sleeps, and between two very short runs.
        let workers = match self.state().last_run {
            (wall, cpu) if wall > ALONE_TIME.max(3 * cpu) => 4 * cores,
            (_, cpu) if cpu < SHORT_RUN => cores + 1,
            _ => cores,
        };
        // After two failures that do not happen again, the program runs alone.
        for _ in 0..2 {
            if self.state().failure.is_some() {
                return Ok(());
            }
            thread::scope(|scope| {
                let workers: Vec<_> =
                    (0..workers).map(|_| scope.spawn(|| self.work(None))).collect();
                workers
                    .into_iter()
                    .try_for_each(|worker| worker.join().expect("no worker panicked"))
            })?;
            if !self.withdraw_doubtful_failure()? {
                return Ok(());
            }
        }
        if is_command && self.state().unrepeated.drain(..).any(|failure| failure.is_some()) {
            self.state().report.warn(Warning::RunsAlone);
        }
        self.work(None)
    }

    /// Parallel runs slow each other down, and copies of a command may share a file. Such a
    /// failure is ours, so it is withdrawn if the program passes alone. Tells whether it was.
    fn withdraw_doubtful_failure(&self) -> Result<bool, NoRun> {
        let failed =
            self.state().failure.as_ref().map(|(_, it)| (Arc::clone(&it.test), it.run.ending));
        let Some((test, ending)) = failed else { return Ok(false) };
        let is_command = self.submission.source.is_none();
        if ending != Ending::OverTime && (!is_command || ending == Ending::Idle) {
            return Ok(false);
        }
        let start = Instant::now();
        let Ok(run) = Executor::new(self.submission).judge(&test)? else { return Ok(false) };
        let was_only_slow = ending == Ending::OverTime
            && 2 * run.usage.time.max(start.elapsed()) > self.submission.conditions.time;
        let mut state = self.state();
        state.report.tally.add_usage(run.usage);
        let failure = state.failure.take().map(|(_, failure)| failure);
        state.unrepeated.push(failure.filter(|_| !was_only_slow));
        Ok(true)
    }

    /// Does jobs until there are none, or until one ends after `time`.
    fn work(&self, time: Option<Duration>) -> Result<(), NoRun> {
        let (start, order) = (Instant::now(), Rc::new(Cell::new(0)));
        let mut executor = Executor::new(self.submission);
        let current = Rc::clone(&order);
        executor.cancel = Box::new(move || {
            self.state().failure.as_ref().is_some_and(|(failed, _)| *failed < current.get())
        });
        while let Some(job) = self.next_job() {
            order.set(job.order);
            let job_start = Instant::now();
            let outcome = self.do_job(&mut executor, job);
            let mut state = self.state();
            state.schedule.finish(job, job_start.elapsed(), *outcome.as_ref().unwrap_or(&0));
            (self.progress)(Progress::Searching(state.schedule.done(), state.report.tally.passed));
            match outcome {
                Ok(_) | Err(NoRun::Cancelled)
                    if time.is_some_and(|time| start.elapsed() >= time) =>
                {
                    break;
                }
                Ok(_) | Err(NoRun::Cancelled) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn next_job(&self) -> Option<Job> {
        let mut state = self.state();
        if state.failure.is_some() { None } else { state.schedule.next_job() }
    }

    /// Returns how many cases got right answers.
    fn do_job(&self, executor: &mut Executor, job: Job) -> Result<usize, NoRun> {
        let maps = match job.check {
            Check::Package => {
                self.package.lock().expect("no worker panicked").next().unwrap_or_default()
            }
            _ => maps(self.problem, self.seed, job.kind, job.index, job.most_cases),
        };
        let test = Test::new(self.problem, &maps);
        let failure = match job.check {
            Check::Plain | Check::Package => self.run_plain(executor, job, &Arc::new(test))?,
            Check::Bounds => check_bounds(executor, &Arc::new(test))?.unwrap_or_else(|| {
                let mut state = self.state();
                state.schedule.close_queue(job);
                state.report.warn(Warning::SanitizerFailed);
                None
            }),
            Check::CrLf => {
                self.run_with_line_end(executor, job, test, b"\r\n", Warning::FailsOnCrLf)?
            }
            Check::Spaces => {
                self.run_with_line_end(executor, job, test, b" \n", Warning::FailsOnSpaces)?
            }
        };
        let mut state = self.state();
        match failure {
            Some(failure) if failure.verdict == Verdict::WrongFormat => {
                _ = state.wrong_format.get_or_insert(failure)
            }
            Some(failure) => {
                if state.failure.as_ref().is_none_or(|(failed, _)| job.order < *failed) {
                    state.failure = Some((job.order, failure));
                }
                return Ok(0);
            }
            None => {}
        }
        Ok(maps.len())
    }

    fn run_plain(
        &self,
        executor: &mut Executor,
        job: Job,
        test: &Arc<Test>,
    ) -> Result<Found, NoRun> {
        let start = Instant::now();
        let run = match executor.judge(test)? {
            Ok(run) => run,
            Err(failure) => return Ok(Some(failure)),
        };
        let mut state = self.state();
        record_pass(state.report, test, &run);
        if job.check == Check::Plain {
            state.last_run = (start.elapsed(), run.usage.time);
            state.report.tally.passed += test.cases.len();
            state.report.tally.small += if job.kind == Kind::Small { test.cases.len() } else { 0 };
        }
        Ok(None)
    }

    /// A program that fails only because of the line ends gets a warning, and is not tried again.
    fn run_with_line_end(
        &self,
        executor: &mut Executor,
        job: Job,
        test: Test,
        line_end: &[u8],
        warning: Warning,
    ) -> Result<Found, NoRun> {
        let maps = test.maps();
        if executor.judge(&Arc::new(test.with_line_end(line_end)))?.is_ok() {
            return Ok(None);
        }
        let failure = executor.judge(&Arc::new(Test::new(self.problem, &maps)))?.err();
        if failure.is_none() {
            let mut state = self.state();
            state.schedule.close(job.check);
            state.report.warn(warning);
        }
        Ok(failure)
    }
}
