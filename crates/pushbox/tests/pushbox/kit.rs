//! The subcommands of the kit, and the solver on the maps that `gen` makes.

use gridtest::{
    CheckVerdict, Map, NaiveJudge, Rng, Scratch, input_of, position, read_maps, with_mutations,
};

use crate::oracle::{self, IMPOSSIBLE, STEPS, State};
use crate::solve::assert_solves;
use crate::tool;

const EXIT_WRONG_ANSWER: i32 = 1;

/// The best answer is `EE`.
const TWO_PUSHES: &str = "\
3 5
...#.
SB.T.
.....
";

/// Square mazes of one of `gen`'s shapes.
pub(crate) fn generated(shape: &str, side: usize, cases: usize) -> Vec<Map> {
    let side = side.to_string();
    let cases = cases.to_string();
    let args = ["gen", "--shape", shape, "--rows", &side, "--cols", &side, "--cases", &cases];
    read_maps(&tool().output(&args, ""))
}

/// The search packs cells into 64-bit words.
#[test]
fn solves_thin_mazes_around_the_width_of_a_word() {
    let sizes = [(1, 63), (2, 62), (2, 63), (2, 64), (3, 65), (64, 1), (43, 2)];
    for (rows, cols) in sizes {
        let args = ["gen", "--rows", &rows.to_string(), "--cols", &cols.to_string()];
        assert_solves(&read_maps(&tool().output(&args, "")));
    }
}

#[test]
#[ignore = "slow"]
fn solves_mazes_with_many_turns_and_returns() {
    for shape in ["many-turns", "push-back", "winding", "maze", "rooms", "longest"] {
        let mut maps = generated(shape, 7, 100);
        maps.extend(generated(shape, 13, 15));
        assert_solves(&maps);
    }
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let mutations = 25;
    let mut rng = Rng::new(3);
    let mut verdicts = Vec::new();
    for maps in generated("scatter", 5, 60).chunks(2) {
        let answer = oracle::answers(maps).concat();
        let best_moves: Vec<_> = maps.iter().map(oracle::best_moves).collect();
        let judge = NaiveJudge {
            input: &input_of(maps),
            is_right: &|lines| is_right_output(maps, &best_moves, lines),
            follows_empty_line: |line| line.starts_with("Maze"),
        };
        let outputs = with_mutations(&answer, mutations, &mut rng);
        verdicts.extend(judge.assert_agrees_with(&tool(), &outputs));
    }
    CheckVerdict::assert_all_occur(&verdicts);
}

/// Whether the `lines` are a heading and a best answer for each maze.
fn is_right_output(maps: &[Map], best_moves: &[Option<String>], lines: &[&str]) -> bool {
    if lines.len() != 2 * maps.len() {
        return false;
    }
    for (index, map) in maps.iter().enumerate() {
        let heading = lines[2 * index];
        let letters = lines[2 * index + 1];
        let is_best = match &best_moves[index] {
            Some(best) => is_solution(map, letters) && cost(letters) == cost(best),
            None => letters == IMPOSSIBLE,
        };
        if heading != format!("Maze #{}", index + 1) || !is_best {
            return false;
        }
    }
    true
}

/// Whether the `letters` are legal moves, with capitals for the pushes, that end on the target.
fn is_solution(map: &Map, letters: &str) -> bool {
    let mut state = State::start(map);
    for letter in letters.bytes() {
        let step = letter.to_ascii_lowercase();
        let Some(next) = state.after(map, step) else { return false };
        if state.letter_to(next, step) != char::from(letter) {
            return false;
        }
        state = next;
    }
    state.parcel == position(map, b'T')
}

/// The pushes and the moves of an answer.
fn cost(letters: &str) -> (usize, usize) {
    let pushes = letters.matches(char::is_uppercase).count();
    (pushes, letters.len())
}

#[test]
fn check_accepts_every_best_answer_and_no_other() {
    let input = "4 4\nS...\n.B..\n..T.\n....\n";
    // The best answers have 5 moves, so these are every tie and every near miss.
    let max_moves = 7;
    let solutions = every_solution(&read_maps(input)[0], max_moves);

    let mut accepted = Vec::new();
    for letters in solutions {
        if tool().check(input, format!("Maze #1\n{letters}\n")).code == Some(0) {
            accepted.push(letters);
        }
    }

    accepted.sort();
    assert_eq!(accepted, ["eSwsE", "sEneS"]);
}

/// The letters of every legal game of up to `max_moves` that ends with the box on the target.
fn every_solution(map: &Map, max_moves: usize) -> Vec<String> {
    let target = position(map, b'T');
    let mut solutions = Vec::new();
    let mut games = vec![(String::new(), State::start(map))];
    while let Some((letters, state)) = games.pop() {
        if state.parcel == target {
            solutions.push(letters.clone());
        }
        if letters.len() == max_moves {
            continue;
        }
        for &step in STEPS {
            if let Some(next) = state.after(map, step) {
                games.push((format!("{letters}{}", state.letter_to(next, step)), next));
            }
        }
    }
    solutions
}

#[test]
fn check_names_an_illegal_move() {
    assert_rejected("e", "maze 1, move 1: walks into the box");
    assert_rejected("w", "maze 1, move 1: walks off the map");
    assert_rejected("neee", "maze 1, move 4: walks into rock");
    assert_rejected("EEEE", "maze 1, move 4: pushes the box off the map");
    assert_rejected("EEseN", "maze 1, move 5: pushes the box into rock");
    assert_rejected("N", "maze 1, move 1: is a push, but the box is not in front of the player");
    assert_rejected("E\x1b", "maze 1, move 2: \"\\u{1b}\" is not a move");
}

#[test]
fn check_names_what_is_wrong_with_legal_moves() {
    assert_rejected("E", "maze 1: the box ends at row 2, column 3, not on the target");
    assert_rejected("nsEE", "maze 1: 2 pushes is right, but 4 moves where 2 are enough");
    assert_rejected("EseenWnwwsEE", "maze 1: 4 pushes where 2 are enough");
}

#[test]
fn check_names_a_missed_route() {
    let message = "maze 1: says it is impossible, but it can be done: 2 pushes, 2 moves";
    assert_rejected("Impossible.", message);
}

#[test]
fn check_demands_the_full_stop_after_impossible() {
    let message = "maze 1: expected moves or \"Impossible.\", found \"Impossible\"";
    assert_rejected("Impossible", message);
}

/// Checks the answer `line` for [`TWO_PUSHES`].
#[track_caller]
fn assert_rejected(line: &str, message: &str) {
    let outcome = tool().check(TWO_PUSHES, format!("Maze #1\n{line}\n"));
    outcome.assert_says(EXIT_WRONG_ANSWER, &format!("wrong answer {message}\n"));
}

#[test]
fn show_marks_the_first_move_that_no_best_answer_makes() {
    let scratch = Scratch::new();
    let output = scratch.write("detour.out", "Maze #1\nEnsE\n");

    let drawing = tool().output(&["show", "--output", &output], "2 4\n....\nSB.T\n");

    let lines: Vec<_> = drawing.lines().collect();
    assert_eq!(
        lines[1],
        "Best: 2 pushes, 2 moves    Yours: 2 pushes, 4 moves; first mistake at move 2"
    );
    assert_eq!(lines[3], "┆· · · · ┆                 ┆· ! · · ┆");
    assert_eq!(lines[4], "┆S─B━►━T ┆                 ┆S─B═━━T ┆");
}

#[test]
fn show_shades_where_the_box_can_get_if_there_is_no_answer() {
    let drawing = tool().output(&["show"], "1 7\nSB..#.T\n");
    assert!(drawing.contains("┆S B░░░░░██· T ┆"), "{drawing}");
}

#[test]
fn show_shades_where_the_player_can_get_if_the_box_is_stuck() {
    let drawing = tool().output(&["show"], "1 4\nB.ST\n");
    assert!(drawing.contains("┆B ░░S░T░┆"), "{drawing}");
}
