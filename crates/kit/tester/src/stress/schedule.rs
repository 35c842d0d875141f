//! The order in which generated inputs are tried.
//!
//! Most wrong programs fail on the first small maps or traps, and slow ones on the largest maps
//! that follow. Then come small maps in bulk, each entry of [`QUOTAS`] once, and the tests of the
//! *package*, which is what we export to a judge: the sample and the secret tests. All that is the
//! *opening*. After it, the kinds of input take turns in *rounds*, until the time or the cases are
//! used up.

use std::collections::{HashMap, VecDeque};
use std::iter::repeat_n;
use std::sync::Arc;
use std::time::Instant;

use kit_problem::groups::TESTS;
use kit_problem::{Problem, Test};
use kit_words::Words;

use super::SearchBounds;
use super::maps::{InputKind, Outline};
use crate::jobs::{CaseCount, Check, Job};

/// The number of small maps in the opening. A slow program gets fewer, because none of them is
/// started after [`FIRST_SMALL_TIME_SHARE`] of the search's time.
const FIRST_SMALL_CASES: usize = 3000;
const FIRST_SMALL_TIME_SHARE: f32 = 0.3;

/// A plain run that adds no cases to the tally. `generated_job` fills in the count of its input.
const PLAIN: Check = Check::Plain(CaseCount::ZERO);
const CR_LF: Check = Check::LineEnd { line_end: b"\r\n", warning: Words::warn_crlf };
const SPACES: Check = Check::LineEnd { line_end: b" \n", warning: Words::warn_spaces };

/// A kind of input with a check. It runs once in the opening, and `per_round` times in each round.
struct Quota {
    kind: InputKind,
    check: Check,
    per_round: usize,
}

const QUOTAS: [Quota; 11] = [
    Quota { kind: InputKind::Medium, check: PLAIN, per_round: 4 },
    Quota { kind: InputKind::Mixed, check: PLAIN, per_round: 1 },
    Quota { kind: InputKind::Largest, check: Check::Bounds, per_round: 0 },
    Quota { kind: InputKind::Small, check: Check::Bounds, per_round: 1 },
    Quota { kind: InputKind::Mixed, check: Check::Bounds, per_round: 1 },
    Quota { kind: InputKind::Small, check: CR_LF, per_round: 0 },
    Quota { kind: InputKind::Small, check: SPACES, per_round: 0 },
    Quota { kind: InputKind::Largest, check: CR_LF, per_round: 0 },
    Quota { kind: InputKind::Largest, check: SPACES, per_round: 0 },
    Quota { kind: InputKind::Largest, check: PLAIN, per_round: 1 },
    Quota { kind: InputKind::Small, check: PLAIN, per_round: 80 },
];

/// A place in the schedule. It becomes a job if there are time and cases left for it.
#[derive(Clone)]
enum Task {
    Generated(InputKind, Check),
    /// One of the opening's inputs of small maps. It is left out after [`FIRST_SMALL_TIME_SHARE`]
    /// of the search's time.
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
    search: SearchBounds,
    start: Instant,
    /// The rest of the opening. If the user has given no time, its traps, sample and secret tests
    /// are run even when the default time is up.
    opening: VecDeque<Task>,
    /// The rest of the current round.
    round: VecDeque<Task>,
    /// Whether a task has been taken. The first is never late, however short the time is.
    has_begun: bool,
    cases_left: usize,
    /// How many inputs of each kind have been run plainly.
    plain_inputs: HashMap<InputKind, usize>,
}

impl Schedule {
    pub(super) fn new(problem: &'static Problem, search: SearchBounds) -> Self {
        Self {
            problem,
            search,
            start: Instant::now(),
            opening: opening(problem, search),
            round: VecDeque::new(),
            has_begun: false,
            cases_left: search.cases,
            plain_inputs: HashMap::new(),
        }
    }

    fn is_late(&self) -> bool {
        self.has_begun && self.start.elapsed() >= self.search.time_or_default()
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
            for Quota { kind, check, per_round } in QUOTAS {
                self.round.extend(repeat_n(Task::Generated(kind, check), per_round));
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
            Task::FirstSmall => {
                let their_time = self.search.time_or_default().mul_f32(FIRST_SMALL_TIME_SHARE);
                if self.start.elapsed() >= their_time {
                    return None;
                }
                self.generated_job(InputKind::Small, PLAIN)
            }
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

    /// The job for the next input of this `kind`, unless the time or the cases are used up.
    ///
    /// Only a plain run uses up cases, and moves on to a new input. Any other check takes the input
    /// that the next plain run will get.
    fn generated_job(&mut self, kind: InputKind, mut check: Check) -> Option<Job<'static>> {
        if self.is_late() {
            return None;
        }
        let problem = self.problem;
        let is_plain = matches!(check, Check::Plain(_));
        let max_maps = if is_plain { self.cases_left } else { self.search.cases };
        let index = self.plain_inputs.entry(kind).or_default();
        let outline = Outline::new(problem, self.search.seed, kind, *index, max_maps);
        let cases = outline.map_count();
        if is_plain {
            *index += 1;
            self.cases_left -= cases;
            let small = if kind == InputKind::Small { cases } else { 0 };
            check = Check::Plain(CaseCount { total: cases, small });
        }
        if cases == 0 {
            return None;
        }
        Some(Job::new(check, move || Arc::new(Test::new(problem, &outline.make_maps()))))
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

fn opening(problem: &Problem, search: SearchBounds) -> VecDeque<Task> {
    // A search of only a few cases leaves out the tests of the package.
    let includes_package = search.cases >= FIRST_SMALL_CASES;
    let slowest_shape_count = problem.generator.slowest_shapes.len();
    // At least half of the cases are left for the rest of the search.
    let small_cases = FIRST_SMALL_CASES.min(search.cases / 2);
    let small_inputs = small_cases.div_ceil(problem.limits.cases);

    let mut tasks = VecDeque::from([Task::Generated(InputKind::Small, PLAIN)]);
    if includes_package {
        tasks.push_back(Task::Traps);
    }
    tasks.extend(repeat_n(Task::Generated(InputKind::Largest, PLAIN), slowest_shape_count));
    // The very first task was one of the small inputs.
    tasks.extend(repeat_n(Task::FirstSmall, small_inputs.saturating_sub(1)));
    for quota in QUOTAS {
        tasks.push_back(Task::Generated(quota.kind, quota.check));
    }
    if includes_package {
        tasks.push_back(Task::Sample);
        tasks.extend((1..=TESTS).map(Task::Secret));
    }
    tasks
}
