//! The subcommands of the kit, and the solver on the maps that `gen` makes.

use gridtest::{CheckResult, Rng, agree_with_naive_judge, read_maps};

use crate::solve::{assert_solves, counted_input};
use crate::{oracle, tool};

#[test]
fn solves_large_rooms_of_every_shape() {
    let input = tool().output(&["gen", "--rows", "150", "--cols", "170", "--cases", "20"], "");
    assert_solves(&read_maps(&input));
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let mut rng = Rng::new(2);
    let mut verdicts = Vec::new();
    for maps in read_maps(&tool().output(&["gen", "--cases", "45"], "")).chunks(3) {
        let answers = oracle::answers(maps).concat();
        verdicts.extend(agree_with_naive_judge(
            &tool(),
            &mut rng,
            (&counted_input(maps), &answers),
            25,
            |lines| answers.lines().eq(lines.iter().copied()),
            |_| false,
        ));
    }
    CheckResult::assert_all_occur(&verdicts);
}

#[test]
fn check_names_the_fault() {
    for (output, message) in [
        ("4\n-1\n", "room 1: 4 steps where 3 are enough"),
        ("2\n-1\n", "room 1: 2 steps, but the shortest route takes 3"),
        ("-1\n-1\n", "room 1: -1, but there is a route of 3 steps"),
        ("3\n0\n", "room 2: 0 steps, but there is no route: the answer is -1"),
        ("03\n-1\n", "room 1: expected a number of steps or -1, found \"03\""),
        ("3\n", "room 2: the output ends before this answer"),
        ("3\n-1\n7\n", "extra text after the last answer, on line 3: \"7\""),
    ] {
        tool()
            .check("2\n1 3\nSBK\n1 4\nSK#B\n", output)
            .assert_says(1, &format!("wrong answer {message}\n"));
    }
}

#[test]
fn validate_holds_the_count_to_the_statement() {
    fn rooms(count: usize) -> String {
        format!("{count}\n{}", "1 3\nSKB\n".repeat(count))
    }
    tool().output(&["validate"], rooms(19));
    for count in [0, 20] {
        tool()
            .run(&["validate"], rooms(count))
            .assert_says(3, "1:1: the number of rooms must be from 1 to 19");
    }
    tool().run(&["validate"], "1\n1 3\nSKB\n0 0\n").assert_says(3, "4:1: nothing may follow");
}

#[test]
fn show_tells_the_two_parts_apart() {
    let drawing = tool().output(&["show"], "1\n1 7\nS**K**B\n");
    assert!(drawing.contains("6 steps: 3 to the key, 3 to the chest\n"), "{drawing}");
    assert!(drawing.contains("┆S───→─K━━━►━B ┆"), "{drawing}");
}
