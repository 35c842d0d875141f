//! The solver against the naive one. These tests run with or without the kit.

use gridtest::{Map, Rng, assert_testdata_has_answers_of, every_map, input_of, random_map};

use crate::{oracle, tool};

const TERRAIN: &[u8] = b"*#";
const MARKERS: &[u8] = b"SKB";

#[test]
fn solves_every_room_of_up_to_8_cells() {
    assert_solves(&every_map(8, TERRAIN, MARKERS));
}

#[test]
#[ignore = "slow"]
fn solves_every_room_of_up_to_9_cells() {
    assert_solves(&every_map(9, TERRAIN, MARKERS));
}

#[test]
fn solves_random_rooms() {
    let mut rng = Rng::new(1);
    // The statement allows 10 rows and columns, and the search packs cells into 64-bit words.
    let sides_around_the_limit = [1, 2, 7, 8, 9, 10, 11, 12];
    let sides_around_a_word = [1, 2, 62, 63, 64, 65, 128];
    assert_solves(&random_rooms(&mut rng, &sides_around_the_limit, 4000));
    assert_solves(&random_rooms(&mut rng, &sides_around_a_word, 150));
}

#[test]
fn the_test_data_has_the_naive_answers() {
    assert_testdata_has_answers_of("keychest", oracle::answers);
}

/// Asserts that the binary prints the naive solver's answers.
pub(crate) fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&counted_input(maps), maps, &oracle::answers(maps));
}

/// An input in the statement's form, which starts with the number of rooms.
pub(crate) fn counted_input(maps: &[Map]) -> String {
    format!("{}\n{}", maps.len(), input_of(maps))
}

fn random_rooms(rng: &mut Rng, sides: &[usize], count: usize) -> Vec<Map> {
    (0..count).map(|_| random_map(rng, sides, TERRAIN, MARKERS)).collect()
}
