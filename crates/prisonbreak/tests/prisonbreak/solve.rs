//! The solver, with or without the kit.

use gridtest::{
    Map, Rng, assert_testdata_has_answers_of, every_map, input_of, position, random_map,
};

use crate::{oracle, tool};

pub(crate) fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&input_of(maps), maps, &oracle::answers(maps));
}

/// A random map with the prisoner in the middle, where he has the most ways to choose from.
pub(crate) fn yard(rng: &mut Rng, sides: &[usize]) -> Map {
    let mut map = random_map(rng, sides, b".#P", b"X");
    let old = position(&map, b'X');
    let middle = (map.len() / 2, map[0].len() / 2);
    map[old.0][old.1] = b'.';
    map[middle.0][middle.1] = b'X';
    map
}

fn assert_solves_random(sides: &[usize], pairs: usize) {
    let mut rng = Rng::new(1);
    let mut maps = Vec::new();
    for _ in 0..pairs {
        maps.push(yard(&mut rng, sides));
        maps.push(random_map(&mut rng, sides, b".#P", b"X"));
    }
    assert_solves(&maps);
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
fn the_test_data_has_the_naive_answers() {
    assert_testdata_has_answers_of("prisonbreak", oracle::answers);
}
