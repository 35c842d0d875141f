//! Fake programs for the tests of the diagnosis.
//!
//! A fake program is a function, so nothing is compiled or started. Its clock only counts its runs,
//! so a deadline falls at the same step on every machine.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use gridsearch::Grid;
use gridtest::{Map, neighbour, position};
use keychest::kit::PROBLEM;
use kit_problem::Test;
use kit_problem::generate::GivenSize;
use kit_runner::{Ending, Rules, Run, RunError, Usage};
use kit_tester::{
    Cancel, Clock, Conditions, Deadline, Diagnosis, Execute, Trial, Variant, Verdict,
    diagnose_program,
};

pub(crate) const CONDITIONS: Conditions =
    Conditions { time: Duration::from_secs(30), megabytes: 128, rules: Rules::OnlineJudge };

/// What the fake clock counts for each run.
const RUN_TIME: Duration = Duration::from_millis(10);

/// More runs than any diagnosis takes.
const PLENTY_OF_RUNS: u32 = 1_000_000;

/// Ten tests of random rooms. The diagnosis starts from the first on which a program fails.
pub(crate) static RANDOM_TESTS: LazyLock<Vec<Arc<Test>>> = LazyLock::new(|| {
    let seed = 1;
    let every_shape = None;
    let rooms_per_test = PROBLEM.limits.cases;
    let count = 10 * rooms_per_test;
    let maps: Vec<_> =
        PROBLEM.random_maps(seed, every_shape, GivenSize::default(), count).collect();
    maps.chunks(rooms_per_test).map(|maps| Arc::new(Test::new(&PROBLEM, maps))).collect()
});

/// Turns the maps of an input into what a run shows.
pub(crate) trait Program: Fn(&[Grid]) -> Behaviour + Sync {}

impl<F: Fn(&[Grid]) -> Behaviour + Sync> Program for F {}

/// What a program prints, and how it ends.
pub(crate) struct Behaviour {
    pub(crate) output: String,
    pub(crate) ending: Ending,
}

impl Behaviour {
    pub(crate) fn prints(output: String) -> Self {
        Self { output, ending: Ending::Exited(0) }
    }

    pub(crate) fn fails(ending: Ending) -> Self {
        Self { output: String::new(), ending }
    }
}

/// A program that prints the text that `answer` gives for each map.
pub(crate) fn printing(answer: impl Fn(&Grid) -> String + Sync) -> impl Program {
    move |maps: &[Grid]| Behaviour::prints(maps.iter().map(&answer).collect())
}

/// A program that prints the number that `answer` gives for each map, on a line of its own.
pub(crate) fn answering(answer: impl Fn(&Grid) -> i64 + Sync) -> impl Program {
    printing(move |map| format!("{}\n", answer(map)))
}

/// Runs a program for the diagnosis, and is its clock.
pub(crate) struct FakeMachine<'a, P> {
    program: &'a P,
    runs: AtomicU32,
    longest_wait: Mutex<Duration>,
}

impl<'a, P: Program> FakeMachine<'a, P> {
    pub(crate) fn new(program: &'a P) -> Self {
        Self { program, runs: AtomicU32::new(0), longest_wait: Mutex::default() }
    }

    /// Diagnoses the program's first failure on [`RANDOM_TESTS`], with all the time that it needs.
    pub(crate) fn diagnose(&self) -> Diagnosis {
        self.diagnose_within(PLENTY_OF_RUNS)
    }

    /// Diagnoses that failure with a deadline after `max_runs`.
    pub(crate) fn diagnose_within(&self, max_runs: u32) -> Diagnosis {
        let deadline = Deadline { clock: self, allowed_time: RUN_TIME * max_runs };
        diagnose_program(self, self.first_failure(), CONDITIONS, deadline)
    }

    /// The number of runs that the diagnosis has asked for.
    pub(crate) fn runs(&self) -> u32 {
        self.runs.load(Ordering::Relaxed)
    }

    /// The longest that a real machine would have waited for a program that hung: the largest time
    /// limit of a run that ended as [`Ending::Idle`].
    pub(crate) fn longest_wait(&self) -> Duration {
        *self.longest_wait.lock().unwrap()
    }

    fn first_failure(&self) -> Trial {
        let mut trials = RANDOM_TESTS.iter().map(|test| self.trial(Arc::clone(test)));
        trials.find(|trial| trial.verdict != Verdict::Accepted).expect("the program is wrong")
    }

    fn trial(&self, test: Arc<Test>) -> Trial {
        let Behaviour { output, ending } = (self.program)(&test.maps());
        let run = Run {
            ending,
            usage: Usage::default(),
            read_input: true,
            files: Vec::new(),
            output: output.into(),
            stderr: Vec::new(),
        };
        Trial::new(test, run, CONDITIONS)
    }
}

impl<P: Program> Execute for FakeMachine<'_, P> {
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        _: Cancel,
    ) -> Result<Option<Trial>, RunError> {
        // A function has no source, so it cannot be edited or built in another way.
        if *variant != Variant::default() {
            return Ok(None);
        }
        self.runs.fetch_add(1, Ordering::Relaxed);
        let trial = self.trial(test);
        if trial.run.ending == Ending::Idle {
            let mut longest_wait = self.longest_wait.lock().unwrap();
            *longest_wait = conditions.time.max(*longest_wait);
        }
        Ok(Some(trial))
    }
}

impl<P: Program> Clock for FakeMachine<'_, P> {
    fn elapsed(&self) -> Duration {
        RUN_TIME * self.runs()
    }

    fn wait(&self, _: Duration) {}
}

pub(crate) fn right_answer(map: &Grid) -> i64 {
    answer_with_moves(map, b"nswe")
}

/// The answer of a search whose table of moves lacks north.
pub(crate) fn answer_without_up(map: &Grid) -> i64 {
    answer_with_moves(map, b"swe")
}

fn answer_with_moves(map: &Grid, moves: &[u8]) -> i64 {
    let map: Map = map.rows().map(<[u8]>::to_vec).collect();
    let Some(to_key) = distance(&map, moves, b'S', b'K') else { return -1 };
    let Some(to_chest) = distance(&map, moves, b'K', b'B') else { return -1 };
    to_key + to_chest
}

/// A breadth-first search between two markers. It shares no code with the diagnosis's models.
fn distance(map: &Map, moves: &[u8], from: u8, to: u8) -> Option<i64> {
    let mut seen = vec![vec![false; map[0].len()]; map.len()];
    let mut queue = VecDeque::from([(position(map, from), 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        for &step in moves {
            let Some((row, col)) = neighbour(map, cell, step) else { continue };
            if map[row][col] == to {
                return Some(steps + 1);
            }
            if !seen[row][col] {
                seen[row][col] = true;
                queue.push_back(((row, col), steps + 1));
            }
        }
    }
    None
}
