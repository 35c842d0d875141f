//! The diagnosis of fake programs, which are functions. It has so much time that the clock decides
//! nothing.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridsearch::Grid;
use keychest::kit::PROBLEM;
use kit_problem::Test;
use kit_runner::{Ending, NoRun, Rules, Run, Usage};
use kit_tester::{Cancel, Conditions, Execute, Finding, Trial, Variant, Verdict, diagnose_program};

const MOVES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

struct Fake<F> {
    /// Turns the maps of an input into an output and an ending.
    program: F,
    /// The longest time limit of a run that was left idle.
    longest_wait: Mutex<Duration>,
}

impl<F: Fn(&[Grid]) -> (String, Ending) + Sync> Execute for Fake<F> {
    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        conditions: Conditions,
        _: Cancel,
    ) -> Result<Option<Trial>, NoRun> {
        let (output, ending) = (self.program)(&test.maps());
        if ending == Ending::Idle {
            let mut longest_wait = self.longest_wait.lock().unwrap();
            *longest_wait = conditions.time.max(*longest_wait);
        }
        let (usage, files, stderr) = (Usage::default(), Vec::new(), Vec::new());
        let run = Run { ending, usage, read_input: true, files, output: output.into(), stderr };
        Ok((*variant == Variant::default()).then(|| Trial::new(test, run, conditions)))
    }
}

/// Relaxes every cell until nothing changes, so it shares no code with the plain search.
fn steps(map: &Grid, moves: &[(isize, isize)]) -> i64 {
    let rows: Vec<_> = map.rows().collect();
    let distance = |from: u8, to: u8| {
        let place = |marker| map.size().position(map.find(marker).unwrap());
        let mut reached = vec![place(from)];
        (0..map.size().area() as i64).find(|_| {
            let is_there = reached.contains(&place(to));
            for ((row, col), (down, right)) in reached
                .clone()
                .into_iter()
                .flat_map(|cell| moves.iter().map(move |&step| (cell, step)))
            {
                let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                if rows
                    .get(next.0)
                    .and_then(|row| row.get(next.1))
                    .is_some_and(|&cell| cell != b'#')
                    && !reached.contains(&next)
                {
                    reached.push(next);
                }
            }
            is_there
        })
    };
    distance(b'S', b'K').zip(distance(b'K', b'B')).map_or(-1, |(first, second)| first + second)
}

fn diagnose(program: impl Fn(&[Grid]) -> (String, Ending) + Sync) -> Vec<Finding> {
    diagnose_within(Duration::from_secs(1), program).0
}

/// The findings under this time limit, and the longest limit of a run that was left idle.
fn diagnose_within(
    time: Duration,
    program: impl Fn(&[Grid]) -> (String, Ending) + Sync,
) -> (Vec<Finding>, Duration) {
    let program = Fake { program, longest_wait: Mutex::default() };
    let conditions = Conditions { time, megabytes: 128, rules: Rules::OnlineJudge };
    let maps = Vec::from_iter(PROBLEM.random_maps(1, None, [None; 2], 190));
    let run = |maps| {
        program
            .execute(&Variant::default(), Test::new(&PROBLEM, maps).into(), conditions, &|| false)
    };
    let first = maps
        .chunks(19)
        .flat_map(|maps| run(maps).unwrap())
        .find(|trial| trial.verdict != Verdict::Accepted);
    let first = first.expect("the program is wrong");
    *program.longest_wait.lock().unwrap() = Duration::ZERO;
    let found = diagnose_program(&program, first, conditions, Duration::from_secs(36_000));
    (found, program.longest_wait.into_inner().unwrap())
}

/// The id of each finding, or "?" if it has none.
fn named(program: impl Fn(&[Grid]) -> (String, Ending) + Sync) -> String {
    let ids = diagnose(program).into_iter().map(|it| it.mistake.map_or("?", |mistake| mistake.id));
    Vec::from_iter(ids).join(" ")
}

/// A program that prints `line` for each map, given its index and the right answer.
fn printing(
    line: impl Fn(&Grid, usize, i64) -> String + Sync,
) -> impl Fn(&[Grid]) -> (String, Ending) + Sync {
    move |maps| {
        (
            maps.iter()
                .enumerate()
                .map(|(index, map)| line(map, index, steps(map, &MOVES)))
                .collect(),
            Ending::Exited(0),
        )
    }
}

#[test]
fn a_model_is_named_if_it_explains_every_claim() {
    assert_eq!(named(printing(|map, _, _| format!("{}\n", steps(map, &MOVES[1..])))), "direction");
    assert_eq!(
        named(printing(|_, _, right| format!("{}\n", right + i64::from(right > 0)))),
        "off-by-one"
    );
}

#[test]
fn a_model_that_explains_only_most_claims_is_not_named() {
    let found = diagnose(printing(|_, _, right| format!("{}\n", right + i64::from(right > 6))));
    assert!(found[0].mistake.is_none() && found[0].evidence.to_string().contains("too long"));
    assert_eq!(named(printing(|_, _, _| "-1\n".into())), "?");
}

#[test]
fn experiments_tell_apart_the_mistakes_that_need_two_cases() {
    assert_eq!(
        named(printing(|_, index, right| format!("{}\n", right + index as i64))),
        "not-reset"
    );
    assert_eq!(
        named(printing(|_, index, right| if index < 1 {
            format!("{right}\n")
        } else {
            String::new()
        })),
        "stops-early"
    );
    assert_eq!(named(printing(|_, _, right| format!("{right} "))), "empty-lines");
}

#[test]
fn the_text_is_blamed_only_if_the_answers_in_it_are_right() {
    assert_eq!(named(printing(|_, _, right| format!("请输入：{right}\n"))), "extra-text");

    assert_eq!(named(printing(|_, _, right| format!("steps = {right}\n"))), "wrong-text");
    assert_eq!(named(printing(|_, _, right| format!("\n{right}\n"))), "empty-lines");
    assert_eq!(
        named(printing(|_, _, right| format!("steps = {}\n", right * right))),
        "wrong-text ?"
    );
    assert_eq!(named(printing(|_, _, right| format!("\n{}\n", right.min(9)))), "empty-lines ?");
    assert!(
        diagnose(printing(|_, _, _| String::new()))[0]
            .evidence
            .to_string()
            .contains("printed nothing")
    );
}

#[test]
fn a_program_that_is_wrong_only_off_squares_mixes_up_rows_and_columns() {
    let line = |map: &Grid, _, right| {
        format!("{}\n", if map.size().rows() > map.size().cols() { 0 } else { right })
    };
    assert_eq!(named(printing(line)), "rows-columns");
    let line = |map: &Grid, _, right| {
        format!("{}\n", if map.size().rows().max(map.size().cols()) > 6 { 0 } else { right })
    };
    assert_eq!(named(printing(line)), "?");
}

#[test]
fn a_hang_on_a_tiny_map_is_endless_and_on_a_large_one_is_slow() {
    for (most_cells, mistake) in [(0, "endless"), (30, "too-slow")] {
        let right = printing(|_, _, right| format!("{right}\n"));
        let hangs = |maps: &[Grid]| match maps.iter().any(|map| map.size().area() > most_cells) {
            true => (String::new(), Ending::OverTime),
            false => right(maps),
        };
        assert_eq!(named(hangs), mistake);
    }
}

#[test]
fn a_program_with_random_answers_is_accused_of_nothing() {
    for rarity in [2, 7, 50] {
        let calls = AtomicUsize::new(0);
        let noise = || i64::from(calls.fetch_add(1, Ordering::Relaxed).is_multiple_of(rarity));
        let found = diagnose(printing(|_, _, right| format!("{}\n", right + noise())));
        assert!(found.len() == 1 && found[0].evidence.to_string().contains("not always behave"));
    }
}

#[test]
fn each_of_three_mistakes_gets_an_example_without_the_others() {
    let line = |map: &Grid, _, _| {
        let is_tall = map.size().rows() > map.size().cols();
        format!("steps: {}\n", if is_tall { -1 } else { steps(map, &MOVES[1..]) })
    };
    assert_eq!(named(printing(line)), "wrong-text rows-columns direction");
    let found = diagnose(printing(line));
    let [_, rows, direction] = [0, 1, 2].map(|index| &found[index].example.case().grid);
    assert!(
        rows.size().rows() > rows.size().cols() && steps(rows, &MOVES[1..]) == steps(rows, &MOVES)
    );
    let twin = &found[1].twin.as_ref().unwrap().case().grid;
    assert!(twin.size().rows() == twin.size().cols() && steps(twin, &MOVES) == steps(rows, &MOVES));
    assert!(
        direction.size().rows() <= direction.size().cols() && steps(direction, &MOVES[1..]) == -1
    );
}

#[test]
fn a_hang_is_not_waited_for_while_a_crash_is_shrunk() {
    let right = printing(|_, _, right| format!("{right}\n"));
    let program = |maps: &[Grid]| {
        let sizes = || maps.iter().map(Grid::size);
        if sizes().any(|size| size.area() >= 72) {
            (String::new(), Ending::Signal(11))
        } else if sizes().any(|size| size.rows().max(size.cols()) == 9) {
            (String::new(), Ending::Idle)
        } else {
            right(maps)
        }
    };
    let (found, waited) = diagnose_within(Duration::from_secs(30), program);
    assert!(found.iter().any(|it| it.example.trial.run.ending == Ending::Signal(11)));
    assert!(Duration::ZERO < waited && waited < Duration::from_secs(30), "{waited:?}");
}
