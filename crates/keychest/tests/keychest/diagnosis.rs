//! The diagnosis of fake programs, which are functions, under a fake clock, which counts their runs.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridsearch::Grid;
use keychest::kit::PROBLEM;
use kit_problem::Test;
use kit_runner::{Ending, NoRun, Rules, Run, Usage};
use kit_tester::{
    Cancel, Clock, Conditions, Deadline, Diagnosis, Execute, Finding, Trial, Variant, Verdict,
    diagnose_program,
};

const MOVES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const RUN_TIME: Duration = Duration::from_millis(10);
const CONDITIONS: Conditions =
    Conditions { time: Duration::from_secs(30), megabytes: 128, rules: Rules::OnlineJudge };

/// Turns the maps of an input into an output and an ending.
trait Program: Fn(&[Grid]) -> (String, Ending) + Sync {}
impl<F: Fn(&[Grid]) -> (String, Ending) + Sync> Program for F {}

struct Fake<'a, P> {
    program: &'a P,
    runs: AtomicU32,
    /// The longest time limit of a run that was left idle.
    longest_wait: Mutex<Duration>,
}

impl<'a, P: Program> Fake<'a, P> {
    fn new(program: &'a P) -> Self {
        Self { program, runs: AtomicU32::new(0), longest_wait: Mutex::default() }
    }

    /// The diagnosis of its first failure on random maps, with time for this many `runs`.
    fn diagnose(&self, runs: u32) -> Diagnosis {
        let maps: Vec<_> = PROBLEM.random_maps(1, None, [None; 2], 190).collect();
        let mut trials =
            maps.chunks(19).map(|maps| trial_of(self.program, Test::new(&PROBLEM, maps).into()));
        let first =
            trials.find(|trial| trial.verdict != Verdict::Accepted).expect("the program is wrong");
        diagnose_program(self, first, CONDITIONS, Deadline { clock: self, time: RUN_TIME * runs })
    }
}

impl<P: Program> Execute for Fake<'_, P> {
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        _: Cancel,
    ) -> Result<Option<Trial>, NoRun> {
        if *variant != Variant::default() {
            return Ok(None);
        }
        self.runs.fetch_add(1, Ordering::Relaxed);
        let trial = trial_of(self.program, test);
        if trial.run.ending == Ending::Idle {
            let mut longest_wait = self.longest_wait.lock().unwrap();
            *longest_wait = conditions.time.max(*longest_wait);
        }
        Ok(Some(trial))
    }
}

impl<P: Program> Clock for Fake<'_, P> {
    fn elapsed(&self) -> Duration {
        RUN_TIME * self.runs.load(Ordering::Relaxed)
    }

    fn wait(&self, _: Duration) {}
}

fn trial_of(program: &impl Program, test: Arc<Test>) -> Trial {
    let (output, ending) = program(&test.maps());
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

/// Grows the set of reached cells one step at a time, so it shares no code with the plain search.
fn distance(map: &Grid, moves: &[(isize, isize)], from: u8, to: u8) -> Option<i64> {
    let rows: Vec<_> = map.rows().collect();
    let place = |marker| map.size().position(map.find(marker).unwrap());
    let mut reached = vec![place(from)];
    let mut layer = 0..1;
    let mut steps = 0;
    while !layer.is_empty() {
        if reached.contains(&place(to)) {
            return Some(steps);
        }
        for index in layer.clone() {
            let (row, col) = reached[index];
            for &(down, right) in moves {
                let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                let cell = rows.get(next.0).and_then(|row| row.get(next.1));
                if cell.is_some_and(|&cell| cell != b'#') && !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        layer = layer.end..reached.len();
        steps += 1;
    }
    None
}

fn steps(map: &Grid, moves: &[(isize, isize)]) -> i64 {
    match (distance(map, moves, b'S', b'K'), distance(map, moves, b'K', b'B')) {
        (Some(to_key), Some(to_chest)) => to_key + to_chest,
        _ => -1,
    }
}

/// A program that prints `line` for each map, given its index and the right answer.
fn printing(line: impl Fn(&Grid, usize, i64) -> String + Sync) -> impl Program {
    move |maps: &[Grid]| {
        let mut output = String::new();
        for (index, map) in maps.iter().enumerate() {
            output += &line(map, index, steps(map, &MOVES));
        }
        (output, Ending::Exited(0))
    }
}

fn findings(program: &impl Program) -> Vec<Finding> {
    let diagnosis = Fake::new(program).diagnose(1_000_000);
    assert!(!diagnosis.is_cut_short);
    diagnosis.findings
}

/// The id of each finding's mistake, or of its first suspect with a question mark.
fn named(program: impl Program) -> String {
    let mut ids = Vec::new();
    for finding in findings(&program) {
        ids.push(match finding.mistake() {
            Some(mistake) => mistake.id.to_owned(),
            None => format!("{}?", finding.suspects()[0].id),
        });
    }
    ids.join(" ")
}

#[test]
fn a_search_that_gives_every_answer_is_the_heading() {
    let never_up = printing(|map, _, _| format!("{}\n", steps(map, &MOVES[1..])));
    let heading = findings(&never_up)[0].heading.to_string();
    assert_eq!(heading, "The program acts like a search that never moves up");
    assert_eq!(named(never_up), "direction");
    assert_eq!(
        named(printing(|_, _, right| format!("{}\n", right + i64::from(right > 0)))),
        "off-by-one"
    );
}

#[test]
fn a_search_that_gives_only_most_answers_is_a_suspect() {
    let mostly_one_more = printing(|_, _, right| format!("{}\n", right + i64::from(right > 3)));
    assert_eq!(findings(&mostly_one_more)[0].heading.to_string(), "The answer is too large");
    assert_eq!(named(mostly_one_more), "off-by-one?");
    assert_eq!(named(printing(|_, _, _| "-1\n".into())), "markers-block?");
}

#[test]
fn a_search_that_fits_only_the_battery_is_not_proved() {
    let battery = PROBLEM.battery();
    let first_input: Vec<_> = PROBLEM.random_maps(1, None, [None; 2], 19).collect();
    let line = |map: &Grid, _, right| {
        let is_wrong = battery.contains(map) || first_input.contains(map);
        format!("{}\n", if is_wrong { steps(map, &MOVES[1..]) } else { right })
    };
    assert_eq!(named(printing(line)), "direction?");
}

#[test]
fn two_cases_show_what_one_cannot() {
    assert_eq!(
        named(printing(|_, index, right| format!("{}\n", right + index as i64))),
        "not-reset"
    );
    let only_first =
        |_: &Grid, index, right| if index == 0 { format!("{right}\n") } else { String::new() };
    assert_eq!(named(printing(only_first)), "stops-early");
    assert_eq!(named(printing(|_, _, right| format!("{right} "))), "empty-lines");
}

#[test]
fn the_text_is_blamed_only_if_a_right_answer_is_in_it() {
    assert_eq!(named(printing(|_, _, right| format!("请输入：{right}\n"))), "extra-text");
    assert_eq!(named(printing(|_, _, right| format!("{right}.\n"))), "wrong-text");
    assert_eq!(named(printing(|_, _, right| format!("\n{right}\n"))), "empty-lines");
    assert_eq!(named(printing(|_, _, _| "error\n".into())), "extra-text?");
    assert_eq!(named(printing(|_, _, _| String::new())), "stops-early?");
}

#[test]
fn wrong_empty_lines_never_give_the_verdict_of_a_wrong_answer() {
    let found = findings(&printing(|_, _, right| format!("\n{}\n", right.min(9))));
    let verdicts: Vec<_> = found.iter().map(Finding::verdict).collect();
    assert_eq!(verdicts, [Verdict::WrongAnswer, Verdict::WrongFormat]);
}

#[test]
fn an_equivalent_map_gives_only_a_suspect() {
    let is_tall = |map: &Grid| map.size().rows() > map.size().cols();
    let program = printing(|map, _, right| format!("{}\n", if is_tall(map) { 0 } else { right }));
    let found = findings(&program);
    let square = found[0].equivalent.as_ref().unwrap().case().grid.size();
    assert_eq!(square.rows(), square.cols());
    assert_eq!(named(program), "rows-columns?");
}

#[test]
fn a_hang_is_only_over_the_time_limit() {
    for (max_cells, suspect) in [(0, "endless?"), (30, "too-slow?")] {
        let right = printing(|_, _, right| format!("{right}\n"));
        let hangs = |maps: &[Grid]| {
            if maps.iter().any(|map| map.size().area() > max_cells) {
                return (String::new(), Ending::OverTime);
            }
            right(maps)
        };
        assert_eq!(findings(&hangs)[0].heading.to_string(), "The program is over the time limit");
        assert_eq!(named(hangs), suspect);
    }
}

#[test]
fn cases_whose_times_add_up_are_not_called_leftovers() {
    let right = printing(|_, _, right| format!("{right}\n"));
    let slow = |maps: &[Grid]| {
        if maps.len() > 1 { (String::new(), Ending::OverTime) } else { right(maps) }
    };
    assert_eq!(named(slow), "too-slow?");
}

#[test]
fn a_program_with_random_answers_is_accused_of_nothing() {
    for rarity in [2, 7, 50] {
        let calls = AtomicUsize::new(0);
        let noise = || i64::from(calls.fetch_add(1, Ordering::Relaxed).is_multiple_of(rarity));
        let found = findings(&printing(|_, _, right| format!("{}\n", right + noise())));
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].heading.to_string(), "The program does not always behave the same");
    }
}

/// It has extra text and a missing move, and an answer goes wrong after a tall map.
fn with_three_mistakes(maps: &[Grid]) -> (String, Ending) {
    let mut output = String::new();
    let mut extra = 0;
    for map in maps {
        output += &format!("steps: {}\n", steps(map, &MOVES[1..]) + extra);
        extra = 5 * i64::from(map.size().rows() > map.size().cols());
    }
    (output, Ending::Exited(0))
}

#[test]
fn each_layer_shows_what_the_unchanged_program_prints() {
    assert_eq!(named(with_three_mistakes), "extra-text direction not-reset");
    for finding in findings(&with_three_mistakes) {
        let trial = &finding.example.trial;
        assert_eq!(trial.run.output, with_three_mistakes(&trial.test.maps()).0.as_bytes());
    }
}

#[test]
fn a_slow_machine_shows_fewer_findings_but_never_another() {
    let is_tall = |map: &Grid| map.size().rows() > map.size().cols();
    let with_symptom =
        printing(|map, _, right| format!("\n{}\n", if is_tall(map) { 0 } else { right }));
    assert_eq!(counts_in_a_hurry(&with_three_mistakes), [0, 1, 2, 3]);
    assert_eq!(counts_in_a_hurry(&with_symptom)[0], 0);
}

/// The numbers of findings under ever later deadlines. Each must be one of the unhurried findings.
fn counts_in_a_hurry(program: &impl Program) -> Vec<usize> {
    let statement = |finding: &Finding| (finding.heading.to_string(), finding.cause.clone());
    let unhurried = Fake::new(program);
    let all: Vec<_> = unhurried.diagnose(1_000_000).findings.iter().map(statement).collect();
    let needed_runs = unhurried.runs.into_inner();

    let mut counts = Vec::new();
    for runs in (0..needed_runs).step_by(2) {
        let hurried = Fake::new(program);
        let diagnosis = hurried.diagnose(runs);
        assert!(diagnosis.is_cut_short && hurried.runs.into_inner() <= runs, "{runs}");
        assert!(
            diagnosis.findings.iter().all(|finding| all.contains(&statement(finding))),
            "{runs}"
        );
        counts.push(diagnosis.findings.len());
    }
    counts.dedup();
    counts
}

#[test]
fn a_hang_is_not_waited_for_while_a_crash_is_shrunk() {
    let right = printing(|_, _, right| format!("{right}\n"));
    let program = |maps: &[Grid]| {
        if maps.iter().any(|map| map.size().area() >= 72) {
            (String::new(), Ending::Signal(11))
        } else if maps.iter().any(|map| map.size().rows().max(map.size().cols()) == 9) {
            (String::new(), Ending::Idle)
        } else {
            right(maps)
        }
    };
    let fake = Fake::new(&program);
    let found = fake.diagnose(1_000_000).findings;
    let waited = fake.longest_wait.into_inner().unwrap();
    assert!(found.iter().any(|finding| finding.example.trial.run.ending == Ending::Signal(11)));
    assert!(Duration::ZERO < waited && waited < CONDITIONS.time, "{waited:?}");
}
