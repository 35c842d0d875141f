//! The diagnosis of fake programs, which are functions. No process is started and no clock is read.

use std::sync::Arc;
use std::time::Duration;

use gridsearch::Grid;
use keychest::kit::PROBLEM;
use kit_runner::{Ending, NoRun, Run, Usage};

use super::lab::Lab;
use super::{Diagnosis, Sighting, Trend, battery_maps, run};
use crate::submission::{Execute, Variant};
use crate::{Conditions, Failure, Test};

const CONDITIONS: Conditions =
    Conditions { time: Duration::from_secs(1), megabytes: 128, noip: false };
const MOVES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Turns the maps of an input into an output and an ending.
struct Fake<F>(F);

impl<F: FnMut(&[Grid]) -> (String, Ending)> Execute for Fake<F> {
    fn execute(
        &mut self,
        variant: &Variant,
        test: &Test,
        _: Conditions,
    ) -> Result<Option<Run>, NoRun> {
        let (output, ending) = self.0(&test.maps());
        let usage = Usage { time: Duration::from_millis(10), memory: 0 };
        let run = Run {
            ending,
            usage,
            read_input: true,
            files: Vec::new(),
            output: output.into(),
            stderr: Vec::new(),
        };
        Ok((*variant == Variant::Plain).then_some(run))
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

fn diagnose(program: impl FnMut(&[Grid]) -> (String, Ending)) -> Diagnosis {
    let mut fake = Fake(program);
    let failure = battery_maps(&PROBLEM).chunks(19).find_map(|maps| {
        let test = Arc::new(Test::new(&PROBLEM, maps));
        Failure::of(
            &test,
            fake.execute(&Variant::Plain, &test, CONDITIONS).unwrap().unwrap(),
            CONDITIONS,
        )
        .err()
    });
    run(Lab::new(&mut fake, CONDITIONS, None, &[], failure.expect("the program is wrong"))).1
}

fn named(program: impl FnMut(&[Grid]) -> (String, Ending)) -> Option<&'static str> {
    match diagnose(program) {
        Diagnosis::Proved { mistake, .. } => Some(mistake.id),
        Diagnosis::Unexplained(_) => None,
    }
}

/// A program that prints `line` for each map, given its index and the right answer.
fn printing(line: impl Fn(&Grid, usize, i64) -> String) -> impl FnMut(&[Grid]) -> (String, Ending) {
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
    assert_eq!(
        named(printing(|map, _, _| format!("{}\n", steps(map, &MOVES[1..])))),
        Some("direction")
    );
    assert_eq!(
        named(printing(|_, _, right| format!("{}\n", right + i64::from(right > 0)))),
        Some("off-by-one")
    );
}

#[test]
fn a_model_that_explains_only_most_claims_is_not_named() {
    let diagnosis = diagnose(printing(|_, _, right| format!("{}\n", right + i64::from(right > 2))));
    assert!(matches!(
        diagnosis,
        Diagnosis::Unexplained(Some(Sighting::Battery { trend: Some(Trend::TooLong), .. }))
    ));
    assert_eq!(named(printing(|_, _, _| "-1\n".into())), None);
}

#[test]
fn experiments_tell_apart_the_mistakes_that_need_two_cases() {
    assert_eq!(
        named(printing(|_, index, right| format!("{}\n", right + index as i64))),
        Some("not-reset")
    );
    assert_eq!(
        named(printing(|_, index, right| if index < 1 {
            format!("{right}\n")
        } else {
            String::new()
        })),
        Some("stops-early")
    );
    assert_eq!(named(printing(|_, _, right| format!("{right} "))), Some("empty-lines"));
}

#[test]
fn the_text_is_blamed_only_if_the_answers_in_it_are_right() {
    assert_eq!(named(printing(|_, _, right| format!("请输入：{right}\n"))), Some("extra-text"));
    assert_eq!(
        named(printing(|_, index, right| format!(
            "{}{right}\n",
            if index == 0 { "Rooms: " } else { "" }
        ))),
        Some("extra-text")
    );
    assert_eq!(named(printing(|_, _, right| format!("steps = {right}\n"))), Some("wrong-text"));
    assert_eq!(named(printing(|_, _, right| format!("\n{right}\n"))), Some("empty-lines"));
    assert_eq!(named(printing(|_, _, right| format!("steps = {}\n", right * right))), None);
    assert_eq!(named(printing(|_, _, right| format!("\n{}\n", right.min(9)))), None);
    assert!(matches!(
        diagnose(printing(|_, _, _| String::new())),
        Diagnosis::Unexplained(Some(Sighting::NoOutput))
    ));
}

#[test]
fn a_program_that_is_wrong_only_off_squares_mixes_up_rows_and_columns() {
    let line = |map: &Grid, _, right| {
        format!("{}\n", if map.size().rows() > map.size().cols() { 0 } else { right })
    };
    assert_eq!(named(printing(line)), Some("rows-columns"));
    let line = |map: &Grid, _, right| {
        format!("{}\n", if map.size().rows().max(map.size().cols()) > 8 { 0 } else { right })
    };
    assert_eq!(named(printing(line)), None);
}

#[test]
fn a_hang_on_a_tiny_map_is_endless_and_on_a_large_one_is_slow() {
    for (most_cells, mistake) in [(0, "endless"), (30, "too-slow")] {
        let mut right = printing(|_, _, right| format!("{right}\n"));
        let hangs = |maps: &[Grid]| match maps.iter().any(|map| map.size().area() > most_cells) {
            true => (String::new(), Ending::OverTime),
            false => right(maps),
        };
        assert_eq!(named(hangs), Some(mistake));
    }
}

#[test]
fn a_failure_that_does_not_happen_again_is_not_explained() {
    let (mut right, mut runs) = (printing(|_, _, right| format!("{right}\n")), 0);
    let once = |maps: &[Grid]| {
        runs += 1;
        (right(maps).0, Ending::Exited(i32::from(runs == 1)))
    };
    assert!(matches!(diagnose(once), Diagnosis::Unexplained(Some(Sighting::Unstable))));
}

/// It is right, but needs n² ms for its largest map of n cells.
struct Slow;

impl Execute for Slow {
    fn execute(
        &mut self,
        variant: &Variant,
        test: &Test,
        conditions: Conditions,
    ) -> Result<Option<Run>, NoRun> {
        let cells = test.sizes().iter().map(|size| size.area() as u64).max().unwrap();
        let needed = Duration::from_millis(cells * cells);
        let mut right = Fake(printing(|_, _, right| format!("{right}\n")));
        let mut run = right.execute(variant, test, conditions)?;
        if let Some(run) = run.as_mut().filter(|_| needed > conditions.time) {
            (run.ending, run.usage.time) = (Ending::OverTime, conditions.time);
        }
        Ok(run)
    }
}

/// Shrinking uses a limit of 1 s, so it ends at a map that passes the real limit.
#[test]
fn a_timeout_is_cut_down_to_one_map_that_is_over_the_real_limit() {
    let conditions = Conditions { time: Duration::from_secs(4), ..CONDITIONS };
    let test = Arc::new(Test::new(&PROBLEM, &battery_maps(&PROBLEM)[30..49]));
    let slow_run = Slow.execute(&Variant::Plain, &test, conditions).unwrap().unwrap();
    let failure = Failure::of(&test, slow_run, conditions).err().expect("one map has 64 cells");
    let (failure, _) = run(Lab::new(&mut Slow, conditions, None, &[], failure));
    assert_eq!(failure.test.cases.len(), 1);
    assert!(failure.test.cells() >= 64);
}
