//! The binary against a naive solver and a naive judge.

mod oracle;

use kit_testing::{
    CheckResult, Map, Rng, Tool, agree_with_naive_judge, every_map, input_of, position, random_map,
    read_maps,
};
use oracle::{NO_WAY_OUT, right_answers, shortest_ways};

fn tool() -> Tool {
    Tool::new(env!("CARGO_BIN_EXE_prisonbreak"))
}

fn assert_solves(maps: &[Map]) {
    let answer = |(index, map)| {
        format!("{}{}", if index == 0 { "" } else { "\n" }, right_answers(map, 1)[0])
    };
    tool().assert_answers(
        &input_of(maps),
        maps,
        &maps.iter().enumerate().map(answer).collect::<Vec<_>>(),
    );
}

/// A random map with the prisoner in the middle, where he has the most ways to choose from.
fn yard(rng: &mut Rng, sides: &[usize]) -> Map {
    let mut map = random_map(rng, sides, b".#P", b"X");
    let (old, middle) = (position(&map, b'X'), (map.len() / 2, map[0].len() / 2));
    map[old.0][old.1] = b'.';
    map[middle.0][middle.1] = b'X';
    map
}

fn assert_solves_random(sides: &[usize], pairs: usize) {
    let mut rng = Rng::new(1);
    let pair = |_| [yard(&mut rng, sides), random_map(&mut rng, sides, b".#P", b"X")];
    assert_solves(&(0..pairs).flat_map(pair).collect::<Vec<_>>());
}

#[test]
fn solves_every_map_of_up_to_9_cells() {
    assert_solves(&every_map(9, b".#", b"X"));
    assert_solves(&every_map(9, b".P", b"X"));
}

#[test]
#[ignore = "slow"]
fn solves_every_map_of_up_to_12_cells() {
    assert_solves(&every_map(12, b".#", b"X"));
}

#[test]
fn solves_random_maps() {
    assert_solves_random(&[1, 4, 5, 7, 8, 9], 1500);
    assert_solves_random(&[1, 63, 64, 65], 20);
}

#[test]
#[ignore = "slow"]
fn solves_large_random_maps() {
    assert_solves_random(&[150, 201], 20);
}

#[test]
#[ignore = "slow"]
fn generated_maps_have_one_shortest_way_and_are_solved() {
    let maps = [("12", "220"), ("130", "22")].map(|(side, cases)| {
        read_maps(&tool().output(&["gen", "--rows", side, "--cols", side, "--cases", cases], ""))
    });
    assert!(maps.iter().flatten().all(|map| shortest_ways(map, 2).len() <= 1));
    assert_solves(&maps.concat());
}

#[test]
fn validate_refuses_exactly_the_maps_with_two_shortest_ways() {
    let (mut rng, mut tied) = (Rng::new(2), 0);
    for _ in 0..300 {
        let map = yard(&mut rng, &[3, 5, 6, 9]);
        let is_tied = shortest_ways(&map, 2).len() == 2;
        let outcome = tool().run(&["validate"], input_of(&[map]) + "0 0\n");
        outcome.assert_says(
            if is_tied { 3 } else { 0 },
            if is_tied { "a second shortest way" } else { "" },
        );
        tied += usize::from(is_tied);
    }
    assert!((30..270).contains(&tied));
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let (mut rng, mut verdicts) = (Rng::new(3), Vec::new());
    for _ in 0..40 {
        let maps = [(); 2].map(|()| yard(&mut rng, &[3, 5, 7]));
        let [firsts, seconds] = maps.each_ref().map(|map| right_answers(map, usize::MAX));
        let is_right = |lines: &[&str]| {
            let text = lines.join("\n") + "\n";
            firsts
                .iter()
                .filter_map(|first| text.strip_prefix(first))
                .any(|rest| seconds.iter().any(|second| second == rest))
        };
        let answer =
            format!("{}\n{}", firsts[rng.below(firsts.len())], seconds[rng.below(seconds.len())]);
        let opens_answer = |line: &str| line.starts_with("You") || line == NO_WAY_OUT;
        verdicts.extend(agree_with_naive_judge(
            &tool(),
            &mut rng,
            (&input_of(&maps), &answer),
            20,
            is_right,
            opens_answer,
        ));
    }
    CheckResult::assert_all_occur(&verdicts);
}

#[test]
fn check_names_the_fault() {
    let input = "4 6\n######\nPX....\n#..###\n##.###\n";
    for (minutes, map, message) in [
        (3, "###### PX.... #ww### ##.###", "the marked way breaks at row 3, column 3"),
        (
            1,
            "###### wX.... #..### ##.###",
            "the marked way goes through a guard at row 2, column 1",
        ),
        (
            3,
            "###### .X.... #ww### ##w###",
            "the map is changed at row 2, column 1: \"P\" became \".\"",
        ),
        (
            3,
            "###### Pw.... #ww### ##w###",
            "the map is changed at row 2, column 2: \"X\" became \"w\"",
        ),
        (
            4,
            "###### PXwwww #..### ##.###",
            "the marked way takes 4 minutes, but the shortest takes 3",
        ),
        (4, "###### PX.... #ww### ##w###", "says 4 minutes, but the marked way takes 3"),
        (
            3,
            "###### PX..w. #ww### ##w###",
            "row 2, column 5 is marked, but is not needed on the way",
        ),
        (
            3,
            "###### PX.... #ww## ##w###",
            "expected row 3 of the map, with 6 cells, found \"#ww##\"",
        ),
    ] {
        let output =
            format!("You can escaped in {minutes} minute(s).\n{}\n", map.replace(' ', "\n"));
        tool().check(input, output).assert_says(1, &format!("wrong answer map 1: {message}\n"));
    }
    tool()
        .check(input, NO_WAY_OUT)
        .assert_says(1, "says there is no way out, but there is a way that takes 3 minutes");
}
