//! Twins: two maps that must have the same answer. A program that answers them differently
//! contradicts itself, whatever else is wrong with it.

use gridsearch::{Grid, Size};
use kit_words::{Phrase, Words};

use crate::check::Claim;
use crate::generate::oriented;
use crate::mistakes::{EDGE, Mistake, ROWS_COLUMNS};
use crate::{Case, Problem};

/// One way to make the twin of a map. Where that would change the answer, or break a limit of the
/// statement, the map has no such twin.
#[derive(Clone, Copy)]
pub struct Twin {
    /// Takes a map and the symbol of a wall.
    pub make: fn(&Grid, u8) -> Grid,
    /// Says how the two maps differ.
    pub relation: Phrase,
    /// The part of a search to look at.
    pub advice: Phrase,
    /// The mistake that the twin hides, if it hides one. The twin can then peel it off.
    pub hides: Option<Mistake>,
    /// Whether the wrong claim on a map fits that mistake.
    pub fits: fn(&Case, &Claim) -> bool,
}

/// The map with walls below it or to its right.
pub const SQUARE: Twin = Twin {
    make: |map, wall| in_walls(map, wall, square(map), [0, 0]),
    relation: Words::twin_square,
    advice: Words::rows_columns_advice,
    hides: Some(ROWS_COLUMNS),
    fits: |_, _| true,
};

/// The map with walls above it or to its left.
pub const SQUARE_AT_END: Twin = Twin {
    make: |map, wall| {
        let (old, new) = (map.size(), square(map));
        in_walls(map, wall, new, [new.rows() - old.rows(), new.cols() - old.cols()])
    },
    ..SQUARE
};

/// The map inside a ring of walls.
pub const RING: Twin = Twin {
    make: |map, wall| in_walls(map, wall, larger(map), [1, 1]),
    relation: Words::twin_ring,
    advice: Words::edge_advice,
    hides: Some(EDGE),
    ..SQUARE
};

/// The map with walls only after it, and only before it. A wrong edge, or a mix-up of rows and
/// columns, still shows in one of them. If both mend an answer, only the size of the map matters.
pub const LARGER: [Twin; 2] = [
    Twin { make: |map, wall| in_walls(map, wall, larger(map), [0, 0]), ..RING },
    Twin { make: |map, wall| in_walls(map, wall, larger(map), [2, 2]), ..RING },
];

/// The map turned by 180 degrees.
pub const TURNED: Twin = Twin {
    make: |map, _| oriented(map, [false, true, true]),
    relation: Words::twin_turned,
    advice: Words::twin_moves_advice,
    hides: None,
    ..SQUARE
};

/// The map with its rows as columns.
pub const TRANSPOSED: Twin = Twin {
    make: |map, _| oriented(map, [true, false, false]),
    relation: Words::twin_transposed,
    ..TURNED
};

fn larger(map: &Grid) -> Size {
    Size::new(map.size().rows() + 2, map.size().cols() + 2)
}

fn square(map: &Grid) -> Size {
    let side = map.size().rows().max(map.size().cols());
    Size::new(side, side)
}

fn in_walls(map: &Grid, wall: u8, size: Size, [top, left]: [usize; 2]) -> Grid {
    let old = map.size();
    Grid::from_fn(size, |row, col| {
        let (row, col) = (row.wrapping_sub(top), col.wrapping_sub(left));
        if row < old.rows() && col < old.cols() { map[old.cell(row, col)] } else { wall }
    })
}

impl Twin {
    /// The twin of `map`, or else the map itself.
    pub fn of(&self, problem: &'static Problem, map: Grid) -> Grid {
        let twin = (self.make)(&map, problem.format.alphabet.wall());
        let fits = square(&twin).rows() <= problem.limits.side
            && (problem.broken_guarantee)(&twin).is_none();
        if fits && problem.cost_of(&twin) == problem.cost_of(&map) { twin } else { map }
    }
}
