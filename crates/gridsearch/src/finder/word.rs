//! A small grid is one number: a bit a cell, with a closed bit between rows. A step in every
//! direction from every reached cell at once is then four shifts. Ten rows of ten take 110 bits.

use super::floor::Floor;
use crate::{Cell, Size};

const WORD_BITS: usize = u128::BITS as usize;

/// A `u128` takes two registers. Shifting it is cheaper if the compiler knows that the shift is by
/// fewer bits than one register has.
const REGISTER_BITS: usize = 64;

/// Whether a grid of this `size` can be searched in this way.
#[inline]
pub(super) fn fits(size: Size) -> bool {
    size.text_len() <= WORD_BITS && size.stride() < REGISTER_BITS
}

/// The distance from `from` to each of `goals`, if it is at most `limit`.
#[inline]
pub(super) fn distances<const N: usize>(
    floor: &Floor,
    from: Cell,
    goals: [Cell; N],
    limit: u32,
) -> [Option<u32>; N] {
    let size = floor.size();
    let open = open_bits(floor);
    let goals = goals.map(|goal| bit(floor, goal));
    let all_goals = goals.iter().fold(0, |all, goal| all | goal);
    // After `fits`, the remainder changes nothing. It tells the compiler that the shifts are short.
    let stride = size.stride() % REGISTER_BITS;

    let mut reached = bit(floor, from);
    // A goal's distance grows by one in each step that starts without having reached it.
    let mut distances = [0; N];
    for _ in 0..limit {
        let grown =
            (reached | reached << 1 | reached >> 1 | reached << stride | reached >> stride) & open;
        let is_stuck = grown == reached;
        let has_all_goals = all_goals & !reached == 0;
        // With `|`, the loop has one branch that is hard to predict, and not two.
        if is_stuck | has_all_goals {
            break;
        }
        for (distance, goal) in distances.iter_mut().zip(goals) {
            *distance += u32::from(reached & goal == 0);
        }
        reached = grown;
    }
    std::array::from_fn(|index| {
        let is_reached = reached & goals[index] != 0;
        if is_reached { Some(distances[index]) } else { None }
    })
}

/// The bit of an open cell. A closed cell has none, so it is never reached.
#[inline]
fn bit(floor: &Floor, cell: Cell) -> u128 {
    if floor.is_open(cell) { 1 << floor.size().offset(cell) } else { 0 }
}

/// The open cells, with the first cell of the grid in the lowest bit.
#[inline]
fn open_bits(floor: &Floor) -> u128 {
    let origin = floor.size().origin();
    let mut bits = 0;
    for chunk in 0..WORD_BITS / 16 {
        bits |= u128::from(floor.sixteen_open_bits(origin + 16 * chunk)) << (16 * chunk);
    }
    bits
}
