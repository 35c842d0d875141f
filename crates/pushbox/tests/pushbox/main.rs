//! The binary against a naive solver and a naive judge.

mod oracle;

use kit_testing::{
    CheckResult, Map, Rng, Tool, agree_with_naive_judge, every_map, input_of, random_map, read_maps,
};

fn tool() -> Tool {
    Tool::new(env!("CARGO_BIN_EXE_pushbox"))
}

fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&input_of(maps), maps, &oracle::answers(maps));
}

fn generated(shape: &str, side: &str, cases: &str) -> Vec<Map> {
    read_maps(
        &tool().output(
            &["gen", "--shape", shape, "--rows", side, "--cols", side, "--cases", cases],
            "",
        ),
    )
}

#[test]
fn solves_every_maze_of_up_to_8_cells() {
    assert_solves(&every_map(8, b".#", b"SBT"));
}

#[test]
#[ignore = "slow"]
fn solves_every_maze_of_up_to_9_cells() {
    assert_solves(&every_map(9, b".#", b"SBT"));
}

#[test]
fn solves_random_mazes() {
    let mut rng = Rng::new(1);
    let small = (0..4000).map(|_| random_map(&mut rng, &[3, 4, 5, 6, 7, 8, 9], b".#", b"SBT"));
    let mut maps: Vec<_> = small.collect();
    maps.extend((0..60).map(|_| random_map(&mut rng, &[1, 2, 12, 14], b".#", b"SBT")));
    assert_solves(&maps);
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
    let (last, count) = (3 * (1 + rng.below(3)), 1 + rng.below(3));
    let (bottom, cols) = (last + 5, last + 9 * count + 8);
    let mut map = vec![vec![b'#'; cols]; bottom + 1];
    let mut clear = |top: usize, left: usize, bottom: usize, right: usize| {
        map[top..=bottom].iter_mut().for_each(|row| row[left..=right].fill(b'.'));
    };
    for offset in (0..count).map(|index| 9 * index) {
        for (row, col) in (0..=last).step_by(3).map(|step| (step + 1, step + 4 + offset)) {
            clear(row, col - 3, row, col);
            clear(row - 1, col, row + 1, col + 1);
            clear(row, col, row + 4, col);
            clear(row + 3, col - 1, row + 4, col + usize::from(row < last));
        }
    }
    clear(1, 0, 1, 9 * count - 5);
    clear(1, 0, bottom, 0);
    clear(bottom, 0, bottom, cols - 1);
    for _ in 0..rng.below(16) {
        map[rng.below(bottom + 1)][rng.below(cols)] = rng.pick(b".......#");
    }
    [map[1][0], map[1][1], map[bottom][cols - 1]] = *b"SBT";
    for _ in 0..rng.below(4) {
        let column = |col| map.iter().rev().map(|row: &Vec<u8>| row[col]).collect();
        map = (0..map[0].len()).map(column).collect();
    }
    if rng.below(2) == 0 {
        map.reverse();
    }
    map
}

fn assert_solves_long_walks(count: usize) {
    let mut rng = Rng::new(2);
    let mut maps: Vec<_> = (0..count).map(|_| stairs(&mut rng)).collect();
    let answers = tool().output(&[], input_of(&maps));
    let has_long_walk = |moves: &&str| moves.split(char::is_uppercase).any(|walk| walk.len() > 32);
    assert!(answers.lines().filter(has_long_walk).count() > count / 3);

    for shape in ["long-walks", "trade-off", "idle-detours"] {
        for (index, mut map) in
            generated(shape, "17", &(count / 5).to_string()).into_iter().enumerate()
        {
            for _ in 0..index % 8 * 2 {
                let cell = &mut map[rng.below(17)][rng.below(17)];
                *cell = if *cell == b'#' { b'.' } else { *cell };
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
fn the_written_cases_have_the_naive_answers() {
    for name in ["sample", "edges", "ties", "traps", "staircases"] {
        let read = |extension| {
            std::fs::read_to_string(format!("../../testdata/pushbox/{name}.{extension}")).unwrap()
        };
        assert_eq!(oracle::answers(&read_maps(&read("in"))).concat(), read("out"));
    }
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let (mut rng, mut verdicts) = (Rng::new(3), Vec::new());
    for maps in generated("scatter", "5", "60").chunks(2) {
        let best: Vec<_> = maps.iter().map(oracle::best_moves).collect();
        let is_right = |lines: &[&str]| {
            let right = |index: usize| {
                lines[2 * index] == format!("Maze #{}", index + 1)
                    && oracle::is_best(&maps[index], best[index].as_deref(), lines[2 * index + 1])
            };
            lines.len() == 2 * maps.len() && (0..maps.len()).all(right)
        };
        let case = (&input_of(maps)[..], &oracle::answers(maps).concat()[..]);
        verdicts.extend(agree_with_naive_judge(&tool(), &mut rng, case, 25, is_right, |line| {
            line.starts_with("Maze")
        }));
    }
    CheckResult::assert_all_occur(&verdicts);
}

/// Every legal game of up to seven moves, so every tie and every near miss.
#[test]
fn check_accepts_every_best_answer_and_no_other() {
    let input = "4 4\nS...\n.B..\n..T.\n....\n";
    let map = &read_maps(input)[0];
    let (mut games, mut accepted) = (vec![(String::new(), ((0, 0), (1, 1)))], Vec::new());
    while let Some((moves, state)) = games.pop() {
        if state.1 == (2, 2) && tool().check(input, format!("Maze #1\n{moves}\n")).code == Some(0) {
            accepted.push(moves.clone());
        }
        for letter in "nswe".chars().filter(|_| moves.len() < 7) {
            games.extend(oracle::step(map, state, letter as u8).map(|next| {
                (
                    format!(
                        "{moves}{}",
                        if next.1 == state.1 { letter } else { letter.to_ascii_uppercase() }
                    ),
                    next,
                )
            }));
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
