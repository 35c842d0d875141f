//! Equivalent maps: two maps that have the same answer.
//!
//! Many bugs make a program right on one and wrong on the other, so that proves no mistake. It only
//! makes some causes likelier.

use gridsearch::{Grid, Size};
use kit_words::{Phrase, Words};

use super::{EDGE, Mistake, ROWS_COLUMNS, SMALL_LIMIT};
use crate::Problem;

/// One way to make a map with the same answer.
#[derive(Clone, Copy)]
pub struct Equivalence {
    /// Takes a map and the symbol of a wall. The first result that keeps the answer is used.
    make: fn(&Grid, u8) -> Vec<Grid>,
    /// Says what is done to the map, as a clause that can follow "when".
    pub change: Phrase,
    /// The mistakes that the change hides, the likeliest first.
    pub suspects: &'static [Mistake],
}

/// The map with walls that make it square.
pub const SQUARE: Equivalence = Equivalence {
    make: squared,
    change: Words::when_square,
    suspects: &[ROWS_COLUMNS, SMALL_LIMIT],
};

/// The map inside a ring of walls.
pub const RING: Equivalence =
    Equivalence { make: ringed, change: Words::when_ringed, suspects: &[EDGE, SMALL_LIMIT] };

impl Equivalence {
    /// The equivalent of `map`, if it has one within the limits of the statement.
    pub fn of(&self, problem: &'static Problem, map: &Grid) -> Option<Grid> {
        let maps = (self.make)(map, problem.format.alphabet.wall());
        maps.into_iter().find(|other| {
            other.size().rows().max(other.size().cols()) <= problem.limits.side
                && (problem.broken_guarantee)(other).is_none()
                && problem.cost_of(other) == problem.cost_of(map)
        })
    }
}

fn squared(map: &Grid, wall: u8) -> Vec<Grid> {
    let size = map.size();
    let side = size.rows().max(size.cols());
    let square = Size::new(side, side);
    let at_end = (side - size.rows(), side - size.cols());
    vec![padded(map, wall, square, (0, 0)), padded(map, wall, square, at_end)]
}

fn ringed(map: &Grid, wall: u8) -> Vec<Grid> {
    let size = Size::new(map.size().rows() + 2, map.size().cols() + 2);
    vec![padded(map, wall, size, (1, 1))]
}

/// A grid of this `size` that has `map` at a row and column, and `filler` everywhere else.
pub(super) fn padded(map: &Grid, filler: u8, size: Size, (top, left): (usize, usize)) -> Grid {
    let mut grid = Grid::filled(size, filler);
    for cell in map.size().cells() {
        let (row, col) = map.size().position(cell);
        grid.set(size.cell(top + row, left + col), map[cell]);
    }
    grid
}
