//! The binary against a naive solver and a naive judge.

use std::collections::{HashSet, VecDeque};

use kit_testing::{
    CheckResult, Map, Rng, Tool, agree_with_naive_judge, every_map, input_of, neighbour, position,
    random_map, read_maps,
};

fn tool() -> Tool {
    Tool::new(env!("CARGO_BIN_EXE_keychest"))
}

/// One search over the cell and whether the key is in hand.
fn naive_answer(map: &Map) -> String {
    let mut queue = VecDeque::from([(position(map, b'S'), false, 0)]);
    let mut seen = HashSet::new();
    while let Some((cell, had_key, steps)) = queue.pop_front() {
        let has_key = had_key || map[cell.0][cell.1] == b'K';
        if has_key && map[cell.0][cell.1] == b'B' {
            return format!("{steps}\n");
        }
        if seen.insert((cell, has_key)) {
            queue.extend(
                b"nswe"
                    .iter()
                    .filter_map(|&step| Some((neighbour(map, cell, step)?, has_key, steps + 1))),
            );
        }
    }
    "-1\n".to_owned()
}

fn input_and_answers(maps: &[Map]) -> (String, Vec<String>) {
    (format!("{}\n{}", maps.len(), input_of(maps)), maps.iter().map(naive_answer).collect())
}

fn assert_solves(maps: &[Map]) {
    let (input, answers) = input_and_answers(maps);
    tool().assert_answers(&input, maps, &answers);
}

#[test]
fn solves_every_room_of_up_to_8_cells() {
    assert_solves(&every_map(8, b"*#", b"SKB"));
}

#[test]
#[ignore = "slow"]
fn solves_every_room_of_up_to_9_cells() {
    assert_solves(&every_map(9, b"*#", b"SKB"));
}

#[test]
fn solves_random_rooms() {
    let mut rng = Rng::new(1);
    for (sides, count) in
        [(&[1, 2, 7, 8, 9, 10, 11, 12][..], 4000), (&[1, 2, 62, 63, 64, 65, 128], 150)]
    {
        assert_solves(
            &(0..count).map(|_| random_map(&mut rng, sides, b"*#", b"SKB")).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn solves_large_rooms_of_every_shape() {
    assert_solves(&read_maps(
        &tool().output(&["gen", "--rows", "150", "--cols", "170", "--cases", "20"], ""),
    ));
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let (mut rng, mut verdicts) = (Rng::new(2), Vec::new());
    for maps in read_maps(&tool().output(&["gen", "--cases", "45"], "")).chunks(3) {
        let (input, answers) = input_and_answers(maps);
        let is_right = |lines: &[&str]| {
            lines.iter().copied().eq(answers.iter().map(|answer| answer.trim_end()))
        };
        verdicts.extend(agree_with_naive_judge(
            &tool(),
            &mut rng,
            (&input, &answers.concat()),
            25,
            is_right,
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
    let rooms = |count: usize| format!("{count}\n{}", "1 3\nSKB\n".repeat(count));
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
