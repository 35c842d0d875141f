//! The subcommands of the kit, and the solver on the maps that `gen` makes.

use gridtest::{CheckResult, Map, Rng, agree_with_naive_judge, input_of, position, read_maps};

use crate::oracle::{self, State};
use crate::solve::assert_solves;
use crate::tool;

fn generated(shape: &str, side: &str, cases: &str) -> Vec<Map> {
    let args = ["gen", "--shape", shape, "--rows", side, "--cols", side, "--cases", cases];
    read_maps(&tool().output(&args, ""))
}

#[test]
fn solves_thin_mazes_around_the_width_of_a_word() {
    for (rows, cols) in
        [("1", "63"), ("2", "62"), ("2", "63"), ("2", "64"), ("3", "65"), ("64", "1"), ("43", "2")]
    {
        assert_solves(&read_maps(&tool().output(&["gen", "--rows", rows, "--cols", cols], "")));
    }
}

#[test]
#[ignore = "slow"]
fn solves_mazes_with_many_turns_and_returns() {
    for shape in ["many-turns", "push-back", "winding", "maze", "rooms", "longest"] {
        assert_solves(&[generated(shape, "7", "100"), generated(shape, "13", "15")].concat());
    }
}

/// Several staircases between two corridors, with some cells changed, in any orientation.
/// Nearly every turn is long, many routes tie, and holes and single rocks add walls.
fn stairs(rng: &mut Rng) -> Map {
    let last = 3 * (1 + rng.below(3));
    let count = 1 + rng.below(3);
    let bottom = last + 5;
    let cols = last + 9 * count + 8;
    let mut map = vec![vec![b'#'; cols]; bottom + 1];
    for offset in (0..count).map(|index| 9 * index) {
        for (row, col) in (0..=last).step_by(3).map(|step| (step + 1, step + 4 + offset)) {
            clear(&mut map, (row, col - 3), (row, col));
            clear(&mut map, (row - 1, col), (row + 1, col + 1));
            clear(&mut map, (row, col), (row + 4, col));
            clear(&mut map, (row + 3, col - 1), (row + 4, col + usize::from(row < last)));
        }
    }
    clear(&mut map, (1, 0), (1, 9 * count - 5));
    clear(&mut map, (1, 0), (bottom, 0));
    clear(&mut map, (bottom, 0), (bottom, cols - 1));
    for _ in 0..rng.below(16) {
        map[rng.below(bottom + 1)][rng.below(cols)] = rng.pick(b".......#");
    }
    map[1][0] = b'S';
    map[1][1] = b'B';
    map[bottom][cols - 1] = b'T';
    for _ in 0..rng.below(4) {
        map = turned_clockwise(&map);
    }
    if rng.below(2) == 0 {
        map.reverse();
    }
    map
}

/// Fills a rectangle with floor.
fn clear(map: &mut Map, (top, left): (usize, usize), (bottom, right): (usize, usize)) {
    for row in &mut map[top..=bottom] {
        row[left..=right].fill(b'.');
    }
}

fn turned_clockwise(map: &Map) -> Map {
    (0..map[0].len()).map(|col| map.iter().rev().map(|row| row[col]).collect()).collect()
}

fn has_long_walk(moves: &str) -> bool {
    moves.split(char::is_uppercase).any(|walk| walk.len() > 32)
}

fn assert_solves_long_walks(count: usize) {
    let mut rng = Rng::new(2);
    let mut maps: Vec<_> = (0..count).map(|_| stairs(&mut rng)).collect();
    let answers = tool().output(&[], input_of(&maps));
    assert!(answers.lines().filter(|moves| has_long_walk(moves)).count() > count / 3);

    for shape in ["long-walks", "trade-off", "idle-detours"] {
        let mazes = generated(shape, "17", &(count / 5).to_string());
        for (index, mut map) in mazes.into_iter().enumerate() {
            for _ in 0..index % 8 * 2 {
                let cell = &mut map[rng.below(17)][rng.below(17)];
                if *cell == b'#' {
                    *cell = b'.';
                }
            }
            maps.push(map);
        }
    }
    assert_solves(&maps);
}

#[test]
fn solves_mazes_with_long_walks() {
    assert_solves_long_walks(30);
}

#[test]
#[ignore = "slow"]
fn solves_many_mazes_with_long_walks() {
    assert_solves_long_walks(400);
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let mut rng = Rng::new(3);
    let mut verdicts = Vec::new();
    for maps in generated("scatter", "5", "60").chunks(2) {
        let best: Vec<_> = maps.iter().map(oracle::best_moves).collect();
        verdicts.extend(agree_with_naive_judge(
            &tool(),
            &mut rng,
            (&input_of(maps), &oracle::answers(maps).concat()),
            25,
            |lines| is_right_output(maps, &best, lines),
            |line| line.starts_with("Maze"),
        ));
    }
    CheckResult::assert_all_occur(&verdicts);
}

fn is_right_output(maps: &[Map], best: &[Option<String>], lines: &[&str]) -> bool {
    lines.len() == 2 * maps.len()
        && (0..maps.len()).all(|index| {
            lines[2 * index] == format!("Maze #{}", index + 1)
                && is_best(&maps[index], best[index].as_deref(), lines[2 * index + 1])
        })
}

/// Whether `moves` is as good as `best`.
fn is_best(map: &Map, best: Option<&str>, moves: &str) -> bool {
    let Some(best) = best else { return moves == "Impossible." };
    let mut state = State::start(map);
    for letter in moves.bytes() {
        match state.after(map, letter.to_ascii_lowercase()) {
            Some((next, right_letter)) if right_letter == char::from(letter) => state = next,
            _ => return false,
        }
    }
    state.parcel == position(map, b'T')
        && moves.len() == best.len()
        && pushes(moves) == pushes(best)
}

fn pushes(moves: &str) -> usize {
    moves.matches(char::is_uppercase).count()
}

/// Every legal game of up to seven moves, so every tie and every near miss.
#[test]
fn check_accepts_every_best_answer_and_no_other() {
    let input = "4 4\nS...\n.B..\n..T.\n....\n";
    let map = &read_maps(input)[0];
    let mut games = vec![(String::new(), State::start(map))];
    let mut accepted = Vec::new();
    while let Some((moves, state)) = games.pop() {
        let is_finished = state.parcel == position(map, b'T');
        if is_finished && tool().check(input, format!("Maze #1\n{moves}\n")).code == Some(0) {
            accepted.push(moves.clone());
        }
        if moves.len() == 7 {
            continue;
        }
        for step in *b"nswe" {
            if let Some((next, letter)) = state.after(map, step) {
                games.push((format!("{moves}{letter}"), next));
            }
        }
    }
    accepted.sort();
    assert_eq!(accepted, ["eSwsE", "sEneS"]);
}

#[test]
fn check_names_the_fault() {
    let input = "3 5\n...#.\nSB.T.\n.....\n";
    for (moves, message) in [
        ("e", "maze 1, move 1: walks into the box"),
        ("w", "maze 1, move 1: walks off the map"),
        ("neee", "maze 1, move 4: walks into rock"),
        ("EEEE", "maze 1, move 4: pushes the box off the map"),
        ("EEseN", "maze 1, move 5: pushes the box into rock"),
        ("N", "maze 1, move 1: is a push, but the box is not in front of the player"),
        ("E\x1b", "maze 1, move 2: \"\\u{1b}\" is not a move"),
        ("E", "maze 1: the box ends at row 2, column 3, not on the target"),
        ("nsEE", "maze 1: 2 pushes is right, but 4 moves where 2 are enough"),
        ("EseenWnwwsEE", "maze 1: 4 pushes where 2 are enough"),
        ("Impossible.", "maze 1: says it is impossible, but it can be done: 2 pushes, 2 moves"),
        ("Impossible", "maze 1: expected moves or \"Impossible.\", found \"Impossible\""),
    ] {
        tool()
            .check(input, format!("Maze #1\n{moves}\n"))
            .assert_says(1, &format!("wrong answer {message}\n"));
    }
}

#[test]
fn show_marks_the_first_move_that_no_best_answer_makes() {
    let output = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("mistake.out");
    std::fs::write(&output, "Maze #1\nEnsE\n").unwrap();
    let drawing =
        tool().output(&["show", "--output", output.to_str().unwrap()], "2 4\n....\nSB.T\n");
    let lines: Vec<_> = drawing.lines().collect();
    assert_eq!(
        lines[1],
        "Best: 2 pushes, 2 moves    Yours: 2 pushes, 4 moves; first mistake at move 2"
    );
    assert_eq!(lines[3], "┆· · · · ┆                 ┆· ! · · ┆");
    assert_eq!(lines[4], "┆S─B━►━T ┆                 ┆S─B═━━T ┆");
}

#[test]
fn show_tells_how_far_the_box_gets() {
    assert!(tool().output(&["show"], "1 7\nSB..#.T\n").contains("┆S B░░░░░██· T ┆"));
    assert!(tool().output(&["show"], "1 4\nB.ST\n").contains("┆B ░░S░T░┆"));
}
