//! The order in which generated inputs are tried.
//!
//! Most wrong programs fail on the first small maps or traps, and slow ones on the largest maps that
//! follow. Then come small maps in bulk, each other check once, and every test of the package. After that
//! the kinds of input take turns, until the time or the cases are used up.

use std::collections::{HashMap, VecDeque};
use std::iter::repeat_n;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kit_problem::groups::TESTS;
use kit_problem::{Problem, Test};
use kit_words::Words;

use super::maps::{Kind, Outline};
use super::{Search, USUAL_TIME};
use crate::jobs::{Check, Count, Job};

/// The number of small maps that come first, unless they need over this share of the time.
const FIRST_SMALL_CASES: usize = 3000;
const FIRST_SMALL_SHARE: f32 = 0.3;

const PLAIN: Check = Check::Plain(Count::NOTHING);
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

#[derive(Clone)]
enum Task {
    Generated(Kind, Check),
    /// One of the first inputs of small maps. It is left out if those have had their share of the time.
    FirstSmall,
    /// The small traps of the package, in every orientation.
    Traps,
    Sample,
    /// The test of the package with this number.
    Secret(usize),
}

/// The jobs of a search.
pub(super) struct Schedule {
    problem: &'static Problem,
    search: Search,
    start: Instant,
    /// The tasks that are done even after the usual time, unless the user has given a time.
    opening: VecDeque<Task>,
    /// The rest of the current round.
    round: VecDeque<Task>,
    has_begun: bool,
    cases_left: usize,
    /// How many inputs of each kind have been run plainly.
    counts: HashMap<Kind, usize>,
}

impl Schedule {
    pub(super) fn new(problem: &'static Problem, search: Search) -> Self {
        let mut opening = VecDeque::from([Task::Generated(Kind::Small, PLAIN)]);
        let has_package = search.cases >= FIRST_SMALL_CASES;
        if has_package {
            opening.push_back(Task::Traps);
        }
        let slowest_shapes = problem.generator.slowest_shapes.len();
        opening.extend(repeat_n(Task::Generated(Kind::Largest, PLAIN), slowest_shapes));
        let small_runs = FIRST_SMALL_CASES.min(search.cases / 2).div_ceil(problem.limits.cases);
        opening.extend(repeat_n(Task::FirstSmall, small_runs.saturating_sub(1)));
        opening.extend(SHARES.map(|(kind, check, _)| Task::Generated(kind, check)));
        if has_package {
            opening.push_back(Task::Sample);
            opening.extend((1..=TESTS).map(Task::Secret));
        }
        Self {
            problem,
            search,
            start: Instant::now(),
            opening,
            round: VecDeque::new(),
            has_begun: false,
            cases_left: search.cases,
            counts: HashMap::new(),
        }
    }

    fn time(&self) -> Duration {
        self.search.time.unwrap_or(USUAL_TIME)
    }

    fn is_late(&self) -> bool {
        self.has_begun && self.start.elapsed() >= self.time()
    }

    fn next_task(&mut self) -> Option<Task> {
        if self.is_late() && self.search.time.is_some() {
            return None;
        }
        if let Some(task) = self.opening.pop_front() {
            return Some(task);
        }
        if self.is_late() || self.cases_left == 0 {
            return None;
        }
        if self.round.is_empty() {
            for (kind, check, share) in SHARES {
                self.round.extend(repeat_n(Task::Generated(kind, check), share));
            }
        }
        self.round.pop_front()
    }

    /// The job for `task`, unless there is no time or no case left for it.
    fn job_for(&mut self, task: Task) -> Option<Job<'static>> {
        let problem = self.problem;
        let seed = self.search.seed;
        match task {
            Task::Generated(kind, check) => self.generated_job(kind, check),
            Task::FirstSmall if self.start.elapsed() < self.time().mul_f32(FIRST_SMALL_SHARE) => {
                self.generated_job(Kind::Small, PLAIN)
            }
            Task::FirstSmall => None,
            Task::Traps => Some(Job::new(PLAIN, move || {
                let traps: Vec<_> = problem.turned_traps().take(problem.limits.cases).collect();
                Arc::new(Test::new(problem, &traps))
            })),
            Task::Sample => Some(Job::new(PLAIN, move || Arc::new(Test::sample(problem)))),
            Task::Secret(number) => Some(Job::new(PLAIN, move || {
                Arc::new(Test::new(problem, &problem.secret_test(seed, number)))
            })),
        }
    }

    /// Only a plain run counts its cases. Any other takes the input that the next plain one will get.
    fn generated_job(&mut self, kind: Kind, mut check: Check) -> Option<Job<'static>> {
        if self.is_late() {
            return None;
        }
        let problem = self.problem;
        let is_plain = matches!(check, Check::Plain(_));
        let max_maps = if is_plain { self.cases_left } else { self.search.cases };
        let index = self.counts.entry(kind).or_default();
        let outline = Outline::new(problem, self.search.seed, kind, *index, max_maps);
        let cases = outline.count();
        if is_plain {
            *index += 1;
            self.cases_left -= cases;
            check =
                Check::Plain(Count { cases, small: if kind == Kind::Small { cases } else { 0 } });
        }
        if cases == 0 {
            return None;
        }
        Some(Job::new(check, move || Arc::new(Test::new(problem, &outline.make()))))
    }
}

impl Iterator for Schedule {
    type Item = Job<'static>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let task = self.next_task()?;
            let job = self.job_for(task);
            self.has_begun = true;
            if job.is_some() {
                return job;
            }
        }
    }
}
