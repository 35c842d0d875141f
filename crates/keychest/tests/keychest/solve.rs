//! The solver, with or without the kit.

use gridtest::{Map, Rng, assert_testdata_has_answers_of, every_map, input_of, random_map};

use crate::{oracle, tool};

pub(crate) fn counted_input(maps: &[Map]) -> String {
    format!("{}\n{}", maps.len(), input_of(maps))
}

pub(crate) fn assert_solves(maps: &[Map]) {
    tool().assert_answers(&counted_input(maps), maps, &oracle::answers(maps));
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
    assert_solves(&random_rooms(&mut rng, &[1, 2, 7, 8, 9, 10, 11, 12], 4000));
    assert_solves(&random_rooms(&mut rng, &[1, 2, 62, 63, 64, 65, 128], 150));
}

fn random_rooms(rng: &mut Rng, sides: &[usize], count: usize) -> Vec<Map> {
    (0..count).map(|_| random_map(rng, sides, b"*#", b"SKB")).collect()
}

#[test]
fn the_test_data_has_the_naive_answers() {
    assert_testdata_has_answers_of("keychest", oracle::answers);
}
