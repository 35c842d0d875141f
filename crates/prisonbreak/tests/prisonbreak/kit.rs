//! The subcommands of the kit, and the solver on the maps that `gen` makes.

use gridtest::{CheckVerdict, Map, NaiveJudge, Rng, input_of, read_maps, with_mutations};

use crate::oracle::{NO_WAY_OUT, right_answers, shortest_ways};
use crate::solve::{assert_solves, centred_prison};
use crate::tool;

const EXIT_WRONG_ANSWER: i32 = 1;
const EXIT_INVALID_INPUT: i32 = 3;

/// The shortest way out takes 3 minutes and ends at the bottom. The way east takes 4.
const TWO_EXITS: &str = "\
4 6
######
PX....
#..###
##.###
";

#[test]
#[ignore = "slow"]
fn generated_maps_have_one_shortest_way_and_are_solved() {
    for (side, cases) in [("12", "220"), ("130", "22")] {
        let input = tool().output(&["gen", "--rows", side, "--cols", side, "--cases", cases], "");
        let maps = read_maps(&input);
        assert!(!maps.iter().any(has_two_shortest_ways));
        assert_solves(&maps);
    }
}

#[test]
fn validate_refuses_exactly_the_maps_with_two_shortest_ways() {
    let mut rng = Rng::new(2);
    let mut tied_maps = 0;
    for _ in 0..300 {
        let map = centred_prison(&mut rng, &[3, 5, 6, 9]);
        let is_tied = has_two_shortest_ways(&map);
        let outcome = tool().run(&["validate"], input_of(&[map]) + "0 0\n");
        if is_tied {
            outcome.assert_says(EXIT_INVALID_INPUT, "a second shortest way");
            tied_maps += 1;
        } else {
            assert_eq!(outcome.code, Some(0), "{outcome:?}");
        }
    }
    assert!((30..270).contains(&tied_maps), "both kinds of map must be common: {tied_maps}");
}

fn has_two_shortest_ways(map: &Map) -> bool {
    let max_count = 2;
    shortest_ways(map, max_count).len() > 1
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let sides = [3, 5, 7];
    let mutations = 20;
    let mut rng = Rng::new(3);
    let mut verdicts = Vec::new();
    for _ in 0..40 {
        let maps = [centred_prison(&mut rng, &sides), centred_prison(&mut rng, &sides)];
        let first_answers = right_answers(&maps[0], usize::MAX);
        let second_answers = right_answers(&maps[1], usize::MAX);
        let first = &first_answers[rng.below(first_answers.len())];
        let second = &second_answers[rng.below(second_answers.len())];
        let answer = format!("{first}\n{second}");
        let judge = NaiveJudge {
            input: &input_of(&maps),
            is_right: &|lines| is_one_of_each(lines, &first_answers, &second_answers),
            follows_empty_line: |line| line.starts_with("You") || line == NO_WAY_OUT,
        };
        let outputs = with_mutations(&answer, mutations, &mut rng);
        verdicts.extend(judge.assert_agrees_with(&tool(), &outputs));
    }
    CheckVerdict::assert_all_occur(&verdicts);
}

/// Whether the lines are one of `first_answers`, and then one of `second_answers`.
fn is_one_of_each(lines: &[&str], first_answers: &[String], second_answers: &[String]) -> bool {
    let text = lines.join("\n") + "\n";
    for first in first_answers {
        if let Some(rest) = text.strip_prefix(first)
            && second_answers.iter().any(|second| second == rest)
        {
            return true;
        }
    }
    false
}

#[test]
fn check_names_marks_that_are_no_way_out() {
    let stops_short = answer(3, ["######", "PX....", "#ww###", "##.###"]);
    assert_rejected(&stops_short, "the marked way breaks at row 3, column 3");

    let over_guard = answer(1, ["######", "wX....", "#..###", "##.###"]);
    assert_rejected(&over_guard, "the marked way goes through a guard at row 2, column 1");

    let stray_mark = answer(3, ["######", "PX..w.", "#ww###", "##w###"]);
    assert_rejected(&stray_mark, "row 2, column 5 is marked, but is not needed on the way");
}

#[test]
fn check_names_a_change_to_the_map() {
    let no_guard = answer(3, ["######", ".X....", "#ww###", "##w###"]);
    assert_rejected(&no_guard, "the map is changed at row 2, column 1: \"P\" became \".\"");

    let marked_start = answer(3, ["######", "Pw....", "#ww###", "##w###"]);
    assert_rejected(&marked_start, "the map is changed at row 2, column 2: \"X\" became \"w\"");

    let short_row = answer(3, ["######", "PX....", "#ww##", "##w###"]);
    assert_rejected(&short_row, "expected row 3 of the map, with 6 cells, found \"#ww##\"");
}

#[test]
fn check_names_wrong_minutes() {
    let longer_way = answer(4, ["######", "PXwwww", "#..###", "##.###"]);
    assert_rejected(&longer_way, "the marked way takes 4 minutes, but the shortest takes 3");

    let miscounted = answer(4, ["######", "PX....", "#ww###", "##w###"]);
    assert_rejected(&miscounted, "says 4 minutes, but the marked way takes 3");
}

#[test]
fn check_names_a_missed_way_out() {
    let message = "says there is no way out, but there is a way that takes 3 minutes";
    assert_rejected(NO_WAY_OUT, message);
}

fn answer(minutes: u32, rows: [&str; 4]) -> String {
    format!("You can escaped in {minutes} minute(s).\n{}\n", rows.join("\n"))
}

/// Checks an `output` for [`TWO_EXITS`].
#[track_caller]
fn assert_rejected(output: &str, message: &str) {
    let outcome = tool().check(TWO_EXITS, output);
    outcome.assert_says(EXIT_WRONG_ANSWER, &format!("wrong answer map 1: {message}\n"));
}
