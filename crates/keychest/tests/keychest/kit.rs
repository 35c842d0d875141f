//! The subcommands of the kit, and the solver on the maps that `gen` makes.

use gridtest::{CheckVerdict, NaiveJudge, Rng, read_maps, with_mutations};

use crate::solve::{assert_solves, counted_input};
use crate::{oracle, tool};

const EXIT_WRONG_ANSWER: i32 = 1;
const EXIT_INVALID_INPUT: i32 = 3;

#[test]
fn solves_large_rooms_of_every_shape() {
    let input = tool().output(&["gen", "--rows", "150", "--cols", "170", "--cases", "20"], "");
    assert_solves(&read_maps(&input));
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let rooms = read_maps(&tool().output(&["gen", "--cases", "45"], ""));
    let mutations = 25;
    let mut rng = Rng::new(2);
    let mut verdicts = Vec::new();
    for maps in rooms.chunks(3) {
        let input = counted_input(maps);
        let answer = oracle::answers(maps).concat();
        let right_lines: Vec<_> = answer.lines().collect();
        let judge = NaiveJudge {
            input: &input,
            is_right: &|lines| lines == right_lines,
            follows_empty_line: |_| false,
        };
        let outputs = with_mutations(&answer, mutations, &mut rng);
        verdicts.extend(judge.assert_agrees_with(&tool(), &outputs));
    }
    CheckVerdict::assert_all_occur(&verdicts);
}

#[test]
fn check_names_a_wrong_number() {
    assert_rejected("4\n-1\n", "room 1: 4 steps where 3 are enough");
    assert_rejected("2\n-1\n", "room 1: 2 steps, but the shortest route takes 3");
    assert_rejected("-1\n-1\n", "room 1: -1, but there is a route of 3 steps");
    assert_rejected("3\n0\n", "room 2: 0 steps, but there is no route: the answer is -1");
}

#[test]
fn check_names_a_line_that_is_malformed_missing_or_extra() {
    assert_rejected("03\n-1\n", "room 1: expected a number of steps or -1, found \"03\"");
    assert_rejected("3\n", "room 2: the output ends before this answer");
    assert_rejected("3\n-1\n7\n", "extra text after the last answer, on line 3: \"7\"");
}

/// Checks an `output` for two rooms, whose answers are 3 and -1.
#[track_caller]
fn assert_rejected(output: &str, message: &str) {
    let outcome = tool().check("2\n1 3\nSBK\n1 4\nSK#B\n", output);
    outcome.assert_says(EXIT_WRONG_ANSWER, &format!("wrong answer {message}\n"));
}

#[test]
fn validate_holds_the_count_to_the_statement() {
    let most_allowed = tool().run(&["validate"], input_with_rooms(19));
    assert_eq!(most_allowed.code, Some(0), "{most_allowed:?}");
    for count in [0, 20] {
        let outcome = tool().run(&["validate"], input_with_rooms(count));
        outcome.assert_says(EXIT_INVALID_INPUT, "1:1: the number of rooms must be from 1 to 19");
    }
}

#[test]
fn validate_refuses_zeros_after_the_last_room() {
    let outcome = tool().run(&["validate"], input_with_rooms(1) + "0 0\n");
    outcome.assert_says(EXIT_INVALID_INPUT, "4:1: nothing may follow");
}

fn input_with_rooms(count: usize) -> String {
    format!("{count}\n{}", "1 3\nSKB\n".repeat(count))
}

#[test]
fn show_tells_the_two_parts_apart() {
    let drawing = tool().output(&["show"], "1\n1 7\nS**K**B\n");
    assert!(drawing.contains("6 steps: 3 to the key, 3 to the chest\n"), "{drawing}");
    assert!(drawing.contains("┆S───→─K━━━►━B ┆"), "{drawing}");
}
