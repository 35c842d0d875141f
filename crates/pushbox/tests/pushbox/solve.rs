//! The solver, with or without the kit.

use gridtest::{Map, Rng, assert_testdata_has_answers_of, every_map, input_of, random_map};

use crate::{oracle, tool};

pub(crate) fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&input_of(maps), maps, &oracle::answers(maps));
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
fn the_test_data_has_the_naive_answers() {
    assert_testdata_has_answers_of("pushbox", oracle::answers);
}
