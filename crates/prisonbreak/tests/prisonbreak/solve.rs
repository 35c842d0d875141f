//! The solver against the naive one. These tests run with or without the kit.

use gridtest::{
    Map, Rng, assert_testdata_has_answers_of, every_map, input_of, position, random_map,
};

use crate::{oracle, tool};

#[test]
fn solves_every_map_of_up_to_9_cells_with_walls() {
    assert_solves(&every_map(9, b".#", b"X"));
}

#[test]
fn solves_every_map_of_up_to_9_cells_with_guards() {
    assert_solves(&every_map(9, b".P", b"X"));
}

#[test]
#[ignore = "slow"]
fn solves_every_map_of_up_to_12_cells() {
    assert_solves(&every_map(12, b".#", b"X"));
}

#[test]
fn solves_small_random_maps() {
    assert_solves(&random_prisons(&[1, 4, 5, 7, 8, 9], 3000));
}

/// The search packs cells into 64-bit words.
#[test]
fn solves_random_maps_around_the_width_of_a_word() {
    assert_solves(&random_prisons(&[1, 63, 64, 65], 40));
}

#[test]
#[ignore = "slow"]
fn solves_large_random_maps() {
    assert_solves(&random_prisons(&[150, 201], 40));
}

#[test]
fn the_test_data_has_the_naive_answers() {
    assert_testdata_has_answers_of("prisonbreak", oracle::answers);
}

/// Asserts that the binary prints the naive solver's answers.
pub(crate) fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&input_of(maps), maps, &oracle::answers(maps));
}

/// Random maps whose rows and columns are among `sides`. Half have the prisoner in the middle, and
/// the others have him anywhere.
fn random_prisons(sides: &[usize], count: usize) -> Vec<Map> {
    let mut rng = Rng::new(1);
    let mut maps = Vec::new();
    while maps.len() < count {
        maps.push(centred_prison(&mut rng, sides));
        maps.push(random_map(&mut rng, sides, b".#P", b"X"));
    }
    maps
}

/// A random map with the prisoner in the middle, where he has the most ways to choose from.
pub(crate) fn centred_prison(rng: &mut Rng, sides: &[usize]) -> Map {
    let mut map = random_map(rng, sides, b".#P", b"X");
    let (old_row, old_col) = position(&map, b'X');
    let middle_row = map.len() / 2;
    let middle_col = map[0].len() / 2;
    map[old_row][old_col] = b'.';
    map[middle_row][middle_col] = b'X';
    map
}
