//! Searches for an input that the program fails on, on every core.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsearch::Size;
use kit_runner::{Ending, NoRun};

use crate::maps::{Kind, maps};
use crate::schedule::{Check, Job, Schedule};
use crate::tester::Sanitized;
use crate::{Failure, JudgeLimits, Submission, Summary, Test, Testable, Tester};

const MOST_CORES: usize = 8;

/// A command runs alone for this long, because several copies of it might share a file.
const ALONE_TIME: Duration = Duration::from_millis(300);
const SHORT_RUN: Duration = Duration::from_millis(3);

/// With fewer small maps, a bug that shows on one map in 300 is often missed.
const ENOUGH_SMALL_CASES: usize = 1000;

const SANITIZER_FAILED: &str = "array bounds are not checked on some inputs, because the build \
                                with AddressSanitizer did not finish on them";

/// How long to search.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The seed of the inputs.
    pub seed: u64,
    /// No run starts that is expected to end after this time.
    pub time: Duration,
    /// The most cases to try.
    pub cases: usize,
}

/// Runs generated inputs. `progress` gets the part that is done, and the cases that have passed.
pub fn search<P: Testable>(
    submission: &Submission,
    limits: JudgeLimits,
    plan: Plan,
    progress: &(dyn Fn(f64, usize) + Sync),
) -> Result<Summary<P>> {
    let mut schedule = Schedule::new(plan.time, plan.cases, P::LIMITS.cases);
    if submission.sanitized.is_none() {
        schedule.close(Check::Sanitized);
    }
    let (failed_job, unrepeated, last_run) = Default::default();
    let state = State { schedule, summary: Summary::new(), failed_job, unrepeated, last_run };
    let search = Search { submission, limits, seed: plan.seed, progress, state: Mutex::new(state) };
    let outcome = search.run();
    let State { mut summary, unrepeated, .. } =
        search.state.into_inner().expect("no worker panicked");
    summary.failure = summary.failure.or(unrepeated.into_iter().flatten().next());
    let is_full = |size: &Size| size.rows().min(size.cols()) == P::LIMITS.side;
    if summary.failure.is_none()
        && (summary.small < ENOUGH_SMALL_CASES || !summary.largest.iter().any(is_full))
    {
        summary.warn("too few cases ran to find a rare bug; give a larger --time or --cases");
    }
    summary.end_with(outcome)
}

struct Search<'a, P: Testable> {
    submission: &'a Submission,
    limits: JudgeLimits,
    seed: u64,
    progress: &'a (dyn Fn(f64, usize) + Sync),
    state: Mutex<State<P>>,
}

struct State<P: Testable> {
    schedule: Schedule,
    summary: Summary<P>,
    /// The order of the job that gave the summary's failure. Later jobs are cancelled.
    failed_job: Option<usize>,
    /// The failures that passed when they ran again alone, or `None` for one that was only slow.
    /// They count as the program's own, unless there are so many that a shared file explains them.
    unrepeated: Vec<Option<Box<Failure<P>>>>,
    /// The wall time and the CPU time of the last run.
    last_run: (Duration, Duration),
}

impl<P: Testable> Search<'_, P> {
    fn state(&self) -> MutexGuard<'_, State<P>> {
        self.state.lock().expect("no worker panicked")
    }

    fn run(&self) -> Result<()> {
        let is_command = self.submission.source.is_none();
        self.work(Some(if is_command { ALONE_TIME } else { Duration::ZERO }))?;
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_CORES);
        // A core would be idle while a program sleeps, and between two very short runs.
        let workers = match self.state().last_run {
            (wall, cpu) if wall > ALONE_TIME.max(3 * cpu) => 4 * cores,
            (_, cpu) if cpu < SHORT_RUN => cores + 1,
            _ => cores,
        };
        for _ in 0..2 {
            if self.state().summary.failure.is_some() {
                return Ok(());
            }
            thread::scope(|scope| {
                let workers: Vec<_> =
                    (0..workers).map(|_| scope.spawn(|| self.work(None))).collect();
                workers
                    .into_iter()
                    .try_for_each(|worker| worker.join().expect("no worker panicked"))
            })?;
            // Parallel runs slow each other down, and copies of a command may share a file.
            // Then the failure is ours, so it must happen again when the program runs alone.
            let Some((test, ending)) = self
                .state()
                .summary
                .failure
                .as_ref()
                .map(|it| (Arc::clone(&it.test), it.run.ending))
            else {
                return Ok(());
            };
            let is_doubtful = ending == Ending::OverTime || (is_command && ending != Ending::Idle);
            let start = Instant::now();
            let Some(Ok(pass)) = is_doubtful
                .then(|| Tester::new(self.submission, self.limits).run(&test))
                .transpose()?
            else {
                return Ok(());
            };
            let mut state = self.state();
            let was_only_slow = ending == Ending::OverTime
                && 2 * pass.usage.time.max(start.elapsed()) > self.limits.time;
            state.failed_job = None;
            state.summary.worst = state.summary.worst.max(pass.usage);
            let failure = state.summary.failure.take().filter(|_| !was_only_slow);
            state.unrepeated.push(failure);
        }
        if is_command && self.state().unrepeated.drain(..).any(|failure| failure.is_some()) {
            let warning = "it failed while several copies ran at once, so it now runs alone; does it use a file?";
            self.state().summary.warn(warning);
        }
        self.work(None)
    }

    /// Does jobs until there are none, or until one ends after `time`.
    fn work(&self, time: Option<Duration>) -> Result<()> {
        let (start, order) = (Instant::now(), Rc::new(Cell::new(0)));
        let mut tester = Tester::new(self.submission, self.limits);
        let current = Rc::clone(&order);
        tester.cancel =
            Box::new(move || self.state().failed_job.is_some_and(|failed| failed < current.get()));
        while let Some(job) = self.next_job() {
            order.set(job.order);
            let job_start = Instant::now();
            let outcome = self.do_job(&mut tester, job);
            let mut state = self.state();
            state.schedule.finish(job, job_start.elapsed(), *outcome.as_ref().unwrap_or(&0));
            (self.progress)(state.schedule.done(), state.summary.passed);
            match outcome {
                Err(error) if !matches!(error.downcast_ref(), Some(NoRun::Cancelled)) => {
                    return Err(error);
                }
                _ if time.is_some_and(|time| start.elapsed() >= time) => break,
                _ => {}
            }
        }
        Ok(())
    }

    fn next_job(&self) -> Option<Job> {
        let mut state = self.state();
        state.failed_job.is_none().then(|| state.schedule.next_job())?
    }

    /// Returns how many cases passed a plain run.
    fn do_job(&self, tester: &mut Tester<P>, job: Job) -> Result<usize> {
        let maps = maps::<P>(self.seed, job.kind, job.index, job.most_cases);
        let (line_end, name) = match job.check {
            Check::CrLf => ("\r\n", "CRLF line ends"),
            Check::Spaces => (" \n", "spaces at the ends of lines"),
            Check::Plain | Check::Sanitized => ("\n", ""),
        };
        let test = Arc::new(Test::of_maps(&mut tester.problem, &maps, line_end.as_bytes())?);
        let start = Instant::now();
        let failure = match job.check {
            Check::Plain => match tester.run(&test)? {
                Ok(pass) => {
                    let mut state = self.state();
                    state.last_run = (start.elapsed(), pass.usage.time);
                    state.summary.small += if job.kind == Kind::Small { maps.len() } else { 0 };
                    state.summary.add(test.sizes(), &pass);
                    return Ok(maps.len());
                }
                Err(failure) => Some(failure),
            },
            Check::Sanitized => match tester.run_sanitized(&test)? {
                Sanitized::Clean => None,
                Sanitized::Failed(failure) => Some(failure),
                Sanitized::Unavailable => {
                    let mut state = self.state();
                    state.schedule.close_queue(job);
                    state.summary.warn(SANITIZER_FAILED);
                    None
                }
            },
            Check::CrLf | Check::Spaces if tester.run(&test)?.is_ok() => None,
            Check::CrLf | Check::Spaces => {
                let clean = Arc::new(Test::of_maps(&mut tester.problem, &maps, b"\n")?);
                let warning =
                    format!("it fails when the input has {name}, which many judges' data has");
                tester.run(&clean)?.err().or_else(|| self.give_up(job.check, &warning))
            }
        };
        let mut state = self.state();
        if failure.is_some() && state.failed_job.is_none_or(|failed| job.order < failed) {
            (state.failed_job, state.summary.failure) = (Some(job.order), failure);
        }
        Ok(0)
    }

    /// Ends one kind of check with a warning, which is no failure.
    fn give_up(&self, check: Check, warning: &str) -> Option<Box<Failure<P>>> {
        let mut state = self.state();
        state.schedule.close(check);
        state.summary.warn(warning);
        None
    }
}
