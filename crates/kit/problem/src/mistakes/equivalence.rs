//! Equivalent maps: two maps that have the same answer.
//!
//! A program may be wrong on a map, and right on the same map inside a ring of walls. That suggests
//! a mistake at the edge of the map. It proves none, because many other bugs can do the same.

use gridsearch::{Grid, Size};
use kit_words::{Phrase, Words};

use super::{EDGE, Mistake, ROWS_COLUMNS, SMALL_LIMIT};
use crate::Problem;

/// One way to make a map with the same answer.
#[derive(Clone, Copy)]
pub struct Equivalence {
    /// Makes the maps to try. The first that is valid and keeps the answer is used.
    candidates: fn(map: &Grid, wall: u8) -> Vec<Grid>,
    /// Says what is done to the map, as a clause that can follow "when", such as "walls make the
    /// map square".
    pub change: Phrase,
    /// The mistakes that the change hides, the likeliest first. There is at least one.
    pub suspects: &'static [Mistake],
}

/// The map with walls that make it square.
pub const SQUARE: Equivalence = Equivalence {
    candidates: squared,
    change: Words::when_square,
    suspects: &[ROWS_COLUMNS, SMALL_LIMIT],
};

/// The map inside a ring of walls.
pub const RING: Equivalence =
    Equivalence { candidates: ringed, change: Words::when_ringed, suspects: &[EDGE, SMALL_LIMIT] };

impl Equivalence {
    /// The equivalent of `map`, if it has one within the limits of the statement.
    pub fn of(&self, problem: &'static Problem, map: &Grid) -> Option<Grid> {
        for other in (self.candidates)(map, problem.format.alphabet.wall()) {
            let side = other.size().rows().max(other.size().cols());
            let is_valid =
                side <= problem.limits.side && (problem.broken_guarantee)(&other).is_none();
            if is_valid && problem.cost_of(&other) == problem.cost_of(map) {
                return Some(other);
            }
        }
        None
    }
}

fn squared(map: &Grid, wall: u8) -> Vec<Grid> {
    let size = map.size();
    let side = size.rows().max(size.cols());
    let square = Size::new(side, side);
    let at_top_left = padded(map, wall, square, (0, 0));
    let at_bottom_right = padded(map, wall, square, (side - size.rows(), side - size.cols()));
    vec![at_top_left, at_bottom_right]
}

fn ringed(map: &Grid, wall: u8) -> Vec<Grid> {
    let size = Size::new(map.size().rows() + 2, map.size().cols() + 2);
    vec![padded(map, wall, size, (1, 1))]
}

/// A grid of this `size` that has the first cell of `map` at row `top` and column `left`, and
/// `filler` all around the map. The map must fit.
pub(super) fn padded(map: &Grid, filler: u8, size: Size, (top, left): (usize, usize)) -> Grid {
    let mut grid = Grid::filled(size, filler);
    for cell in map.size().cells() {
        let (row, col) = map.size().position(cell);
        grid.set(size.cell(top + row, left + col), map[cell]);
    }
    grid
}
