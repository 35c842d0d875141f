//! Decides what to run next.
//!
//! Small maps come first, in bulk. Then each other check runs once, and then every test of the
//! package. After that the kinds of input take turns, so that each gets a fixed share of the time.

use std::time::{Duration, Instant};

use kit_problem::generate::SUBTASK_TESTS;

use crate::maps::Kind;

const USUAL_TIME: Duration = Duration::from_secs(10);

/// The number of small maps that come first, unless they need over this share of the time.
const FIRST_SMALL_CASES: usize = 3000;
const FIRST_SMALL_SHARE: f32 = 0.3;

/// How the program is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    Plain,
    /// The checked build, which stops at an index out of bounds.
    Bounds,
    /// On the next test that `judge` would run. Its cases do not count, and its kind is ignored.
    Package,
    /// With CR LF at the end of each line.
    CrLf,
    /// With a space at the end of each line.
    Spaces,
}

/// Each queue of jobs, with its share of the time in percent. With no share, it runs once.
const QUEUES: [(Kind, Check, u32); 13] = [
    (Kind::Small, Check::Plain, 70),
    (Kind::Medium, Check::Plain, 7),
    (Kind::Largest, Check::Plain, 12),
    (Kind::Largest, Check::Bounds, 3),
    (Kind::Small, Check::Bounds, 2),
    (Kind::Mixed, Check::Plain, 4),
    (Kind::Small, Check::CrLf, 0),
    (Kind::Small, Check::Spaces, 0),
    (Kind::Mixed, Check::Package, 0),
    (Kind::Mixed, Check::Bounds, 1),
    (Kind::Medium, Check::Bounds, 1),
    (Kind::Largest, Check::CrLf, 0),
    (Kind::Largest, Check::Spaces, 0),
];

/// One run to do.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    pub(crate) kind: Kind,
    pub(crate) check: Check,
    /// Its number among the jobs of the same kind and check.
    pub(crate) index: usize,
    /// Its number among all jobs.
    pub(crate) order: usize,
    pub(crate) most_cases: usize,
    queue: usize,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    started: usize,
    running: u32,
    spent: Duration,
    last: Duration,
    closed: bool,
}

pub(crate) struct Schedule {
    progress: [Progress; QUEUES.len()],
    start: Instant,
    time: Duration,
    /// Whether the package's tests go on after that time.
    finishes_package: bool,
    cases: usize,
    /// The cases that have passed or are running. Only plain runs count.
    taken: usize,
    cases_per_run: usize,
}

impl Schedule {
    pub(crate) fn new(time: Option<Duration>, cases: usize, cases_per_run: usize) -> Self {
        let mut schedule = Self {
            progress: Default::default(),
            start: Instant::now(),
            time: time.unwrap_or(USUAL_TIME),
            finishes_package: time.is_none(),
            cases,
            taken: 0,
            cases_per_run,
        };
        if cases < FIRST_SMALL_CASES {
            schedule.close(Check::Package);
        }
        schedule
    }

    /// The part of the time or of the cases that is used, from 0 to 1.
    pub(crate) fn done(&self) -> f64 {
        self.start.elapsed().div_duration_f64(self.time).max(self.taken as f64 / self.cases as f64)
    }

    pub(crate) fn next_job(&mut self) -> Option<Job> {
        let (elapsed, left) = (self.start.elapsed(), self.cases - self.taken);
        let order = self.progress.iter().map(|queue| queue.started).sum();
        let first_small = FIRST_SMALL_CASES.min(self.cases.div_ceil(2)).saturating_sub(self.taken);
        let is_opening =
            order == 0 || (first_small > 0 && elapsed < self.time.mul_f32(FIRST_SMALL_SHARE));
        let has_owed_runs = |queue: usize| {
            let owed = if QUEUES[queue].1 == Check::Package {
                1 + SUBTASK_TESTS.iter().sum::<usize>()
            } else {
                1
            };
            self.progress[queue].started < owed
        };
        let open = (0..QUEUES.len()).filter(|&queue| {
            let (Progress { last, closed, .. }, (_, check, share)) =
                (self.progress[queue], QUEUES[queue]);
            let in_time = elapsed + last.max(self.progress[0].last) < self.time;
            let is_wanted =
                (has_owed_runs(queue) && check != Check::Plain) || (share > 0 && left > 0);
            !closed
                && is_wanted
                && (in_time || order == 0 || (check == Check::Package && self.finishes_package))
        });
        let queue = open.min_by_key(|&queue| {
            let Progress { running, spent, last, .. } = self.progress[queue];
            if has_owed_runs(queue) || (queue == 0 && is_opening) {
                Duration::ZERO
            } else {
                (spent + last.max(elapsed / 100) * running) / QUEUES[queue].2
            }
        })?;

        let (kind, check, _) = QUEUES[queue];
        let most_cases = self.cases_per_run.min(match check {
            Check::Plain if is_opening && queue == 0 && self.cases < 2 * FIRST_SMALL_CASES => {
                first_small
            }
            Check::Plain => left,
            _ => self.cases,
        });
        self.taken += if check == Check::Plain { most_cases } else { 0 };
        let progress = &mut self.progress[queue];
        (progress.started, progress.running) = (progress.started + 1, progress.running + 1);
        Some(Job { kind, check, index: progress.started - 1, order, most_cases, queue })
    }

    /// Records that `job` took this `time`, and that this many of its cases `passed`.
    pub(crate) fn finish(&mut self, job: Job, time: Duration, passed: usize) {
        self.taken -= if job.check == Check::Plain { job.most_cases - passed } else { 0 };
        let progress = &mut self.progress[job.queue];
        (progress.running, progress.spent, progress.last) =
            (progress.running - 1, progress.spent + time, time);
    }

    /// Starts no more jobs with the kind and the check of `job`.
    pub(crate) fn close_queue(&mut self, job: Job) {
        self.progress[job.queue].closed = true;
    }

    /// Starts no more jobs with this check.
    pub(crate) fn close(&mut self, check: Check) {
        for (progress, queue) in self.progress.iter_mut().zip(QUEUES) {
            progress.closed |= queue.1 == check;
        }
    }
}
