//! The subcommands of the kit, and the solver on the maps that `gen` makes.

use gridtest::{CheckResult, Rng, agree_with_naive_judge, input_of, read_maps};

use crate::oracle::{NO_WAY_OUT, right_answers, shortest_ways};
use crate::solve::{assert_solves, yard};
use crate::tool;

#[test]
#[ignore = "slow"]
fn generated_maps_have_one_shortest_way_and_are_solved() {
    for (side, cases) in [("12", "220"), ("130", "22")] {
        let input = tool().output(&["gen", "--rows", side, "--cols", side, "--cases", cases], "");
        let maps = read_maps(&input);
        assert!(maps.iter().all(|map| shortest_ways(map, 2).len() <= 1));
        assert_solves(&maps);
    }
}

#[test]
fn validate_refuses_exactly_the_maps_with_two_shortest_ways() {
    let mut rng = Rng::new(2);
    let mut tied_maps = 0;
    for _ in 0..300 {
        let map = yard(&mut rng, &[3, 5, 6, 9]);
        let is_tied = shortest_ways(&map, 2).len() == 2;
        let outcome = tool().run(&["validate"], input_of(&[map]) + "0 0\n");
        if is_tied {
            outcome.assert_says(3, "a second shortest way");
            tied_maps += 1;
        } else {
            outcome.assert_says(0, "");
        }
    }
    assert!((30..270).contains(&tied_maps));
}

#[test]
fn check_agrees_with_a_naive_judge() {
    let mut rng = Rng::new(3);
    let mut verdicts = Vec::new();
    for _ in 0..40 {
        let maps = [yard(&mut rng, &[3, 5, 7]), yard(&mut rng, &[3, 5, 7])];
        let firsts = right_answers(&maps[0], usize::MAX);
        let seconds = right_answers(&maps[1], usize::MAX);
        let first = &firsts[rng.below(firsts.len())];
        let second = &seconds[rng.below(seconds.len())];
        verdicts.extend(agree_with_naive_judge(
            &tool(),
            &mut rng,
            (&input_of(&maps), &format!("{first}\n{second}")),
            20,
            |lines| is_one_of_each(lines, &firsts, &seconds),
            |line| line.starts_with("You") || line == NO_WAY_OUT,
        ));
    }
    CheckResult::assert_all_occur(&verdicts);
}

/// Whether the lines are one of `firsts`, and then one of `seconds`.
fn is_one_of_each(lines: &[&str], firsts: &[String], seconds: &[String]) -> bool {
    let text = lines.join("\n") + "\n";
    let mut rests = firsts.iter().filter_map(|first| text.strip_prefix(first));
    rests.any(|rest| seconds.iter().any(|second| second == rest))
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
