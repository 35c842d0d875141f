//! The solver on mazes whose turns need long walks. Only those make it use `extents.rs` and
//! `rings.rs` in `src/solve`, and small random mazes have none.

use gridtest::{Map, Rng, input_of};

use crate::kit::generated;
use crate::solve::assert_solves;
use crate::tool;

/// The solver calls a walk with more steps long.
const MAX_SHORT_STEPS: usize = 32;

/// Each stair goes this many cells east, and then as many south.
const STAIR_SIZE: usize = 3;

/// The columns from one staircase to the next.
const STAIRCASE_SPACING: usize = 9;

#[test]
fn solves_mazes_with_long_walks() {
    assert_solves_long_walks(30);
}

#[test]
#[ignore = "slow"]
fn solves_many_mazes_with_long_walks() {
    assert_solves_long_walks(400);
}

/// Solves `count` mazes of staircases, and a fifth as many of each of `gen`'s shapes with long
/// walks.
fn assert_solves_long_walks(count: usize) {
    let mut rng = Rng::new(2);
    let mut maps: Vec<_> = (0..count).map(|_| random_staircases(&mut rng)).collect();
    let answers = tool().output(&[], input_of(&maps));
    let with_long_walk = answers.lines().filter(|letters| has_long_walk(letters)).count();
    assert!(with_long_walk > count / 3, "only {with_long_walk} answers have a long walk");

    for shape in ["long-walks", "trade-off", "idle-detours"] {
        for (index, mut map) in generated(shape, 17, count / 5).into_iter().enumerate() {
            // The mazes get from no holes to many, in turn.
            let tries = 2 * (index % 8);
            remove_random_rocks(&mut map, &mut rng, tries);
            maps.push(map);
        }
    }
    assert_solves(&maps);
}

fn has_long_walk(letters: &str) -> bool {
    letters.split(char::is_uppercase).any(|walk| walk.len() > MAX_SHORT_STEPS)
}

fn remove_random_rocks(map: &mut Map, rng: &mut Rng, tries: usize) {
    for _ in 0..tries {
        let row = rng.below(map.len());
        let col = rng.below(map[0].len());
        if map[row][col] == b'#' {
            map[row][col] = b'.';
        }
    }
}

/// Several staircases between two corridors, with some cells changed, in any orientation.
/// Nearly every turn is long, many routes tie, and holes and single rocks add walls.
fn random_staircases(rng: &mut Rng) -> Map {
    let stairs = 2 + rng.below(3);
    let staircases = 1 + rng.below(3);
    let mut map = staircases_between_corridors(staircases, stairs);
    let rows = map.len();
    let cols = map[0].len();

    let changes = rng.below(16);
    for _ in 0..changes {
        let symbol = rng.pick(b".......#");
        let row = rng.below(rows);
        let col = rng.below(cols);
        map[row][col] = symbol;
    }
    map[1][0] = b'S';
    map[1][1] = b'B';
    map[rows - 1][cols - 1] = b'T';

    let quarter_turns = rng.below(4);
    for _ in 0..quarter_turns {
        map = turned_clockwise(&map);
    }
    let is_mirrored = rng.below(2) == 0;
    if is_mirrored {
        map.reverse();
    }
    map
}

/// Each staircase leads from a corridor in the second row to one in the last row. The first column
/// joins the two corridors. `src/kit/generate/staircase.rs` has a picture of a stair.
fn staircases_between_corridors(staircases: usize, stairs: usize) -> Map {
    let bottom = STAIR_SIZE * stairs + 2;
    let right = STAIR_SIZE * stairs + STAIRCASE_SPACING * staircases + 4;
    let mut map = vec![vec![b'#'; right + 1]; bottom + 1];
    for staircase in 0..staircases {
        for stair in 0..stairs {
            // The box turns south on this cell.
            let row = 1 + STAIR_SIZE * stair;
            let col = 4 + STAIR_SIZE * stair + STAIRCASE_SPACING * staircase;
            // The way east, the room to turn south, the way south, and the room to turn east.
            clear(&mut map, (row, col - STAIR_SIZE), (row, col));
            clear(&mut map, (row - 1, col), (row + 1, col + 1));
            clear(&mut map, (row, col), (row + 4, col));
            let room_right = if stair + 1 < stairs { col + 1 } else { col };
            clear(&mut map, (row + 3, col - 1), (row + 4, room_right));
        }
    }
    let top_of_last_staircase = 4 + STAIRCASE_SPACING * (staircases - 1);
    clear(&mut map, (1, 0), (1, top_of_last_staircase));
    clear(&mut map, (1, 0), (bottom, 0));
    clear(&mut map, (bottom, 0), (bottom, right));
    map
}

/// Fills a rectangle with floor.
fn clear(map: &mut Map, (top, left): (usize, usize), (bottom, right): (usize, usize)) {
    for row in &mut map[top..=bottom] {
        row[left..=right].fill(b'.');
    }
}

fn turned_clockwise(map: &Map) -> Map {
    let mut turned = Vec::new();
    for col in 0..map[0].len() {
        let column_upwards = map.iter().rev().map(|row| row[col]).collect();
        turned.push(column_upwards);
    }
    turned
}
