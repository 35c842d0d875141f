//! The solver against the naive one. These tests run with or without the kit.

use gridtest::{Map, Rng, assert_testdata_has_answers_of, every_map, input_of, random_map};

use crate::{oracle, tool};

const TERRAIN: &[u8] = b".#";
const MARKERS: &[u8] = b"SBT";

#[test]
fn solves_every_maze_of_up_to_8_cells() {
    assert_solves(&every_map(8, TERRAIN, MARKERS));
}

#[test]
#[ignore = "slow"]
fn solves_every_maze_of_up_to_9_cells() {
    assert_solves(&every_map(9, TERRAIN, MARKERS));
}

#[test]
fn solves_random_mazes() {
    let mut rng = Rng::new(1);
    let small_sides = [3, 4, 5, 6, 7, 8, 9];
    let thin_or_large_sides = [1, 2, 12, 14];
    let mut maps = random_mazes(&mut rng, &small_sides, 4000);
    maps.extend(random_mazes(&mut rng, &thin_or_large_sides, 60));
    assert_solves(&maps);
}

#[test]
fn the_test_data_has_the_naive_answers() {
    assert_testdata_has_answers_of("pushbox", oracle::answers);
}

/// Asserts that the binary prints the naive solver's answers.
pub(crate) fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&input_of(maps), maps, &oracle::answers(maps));
}

fn random_mazes(rng: &mut Rng, sides: &[usize], count: usize) -> Vec<Map> {
    (0..count).map(|_| random_map(rng, sides, TERRAIN, MARKERS)).collect()
}
