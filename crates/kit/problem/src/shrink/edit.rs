//! The changes that shrinking tries on a map.

use std::ops::Range;

use gridsearch::{Cell, Direction, Grid, Size};

use crate::Alphabet;
use crate::generate::Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Rows,
    Cols,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Rows, Self::Cols];

    pub(super) fn length(self, size: Size) -> usize {
        if self == Self::Rows { size.rows() } else { size.cols() }
    }

    /// Applies `change` to this axis's half of a `(row, col)` pair.
    fn map(self, (row, col): (usize, usize), change: impl Fn(usize) -> usize) -> (usize, usize) {
        if self == Self::Rows { (change(row), col) } else { (row, change(col)) }
    }
}

/// The map without a band of rows or columns. A marker in the band moves to the band's edge.
/// Returns `None` if another marker is there, or if nothing would be left.
pub(super) fn without_band(
    grid: &Grid,
    alphabet: &Alphabet,
    axis: Axis,
    band: Range<usize>,
) -> Option<Grid> {
    let size = grid.size();
    let kept = axis.length(size).checked_sub(band.len()).filter(|&kept| kept > 0)?;
    let (rows, cols) = axis.map((size.rows(), size.cols()), |_| kept);
    let mut smaller = Grid::from_fn(Size::new(rows, cols), |row, col| {
        let (row, col) =
            axis.map((row, col), |at| if at < band.start { at } else { at + band.len() });
        let symbol = grid[size.cell(row, col)];
        if alphabet.marker_index(symbol).is_some() { alphabet.floor } else { symbol }
    });
    for marker in alphabet.markers {
        let (row, col) = axis.map(size.position(grid.find(marker.byte)?), |at| {
            let moved = if at < band.end { at.min(band.start) } else { at - band.len() };
            moved.min(kept - 1)
        });
        let cell = smaller.size().cell(row, col);
        if alphabet.marker_index(smaller[cell]).is_some() {
            return None;
        }
        smaller.set(cell, marker.byte);
    }
    Some(smaller)
}

pub(super) fn obstacles(grid: &Grid, alphabet: &Alphabet) -> Vec<Cell> {
    grid.size().cells().filter(|&cell| !alphabet.is_open(grid[cell])).collect()
}

/// The map with one marker moved a step, or one cell of terrain changed.
pub(super) fn mutated(grid: &Grid, alphabet: &Alphabet, rng: &mut Rng) -> Option<Grid> {
    let size = grid.size();
    let mut changed = grid.clone();
    if rng.chance(50) {
        let from = grid.find(alphabet.markers[rng.below(alphabet.markers.len())].byte)?;
        let to = size.step(from, Direction::ALL[rng.below(4)]);
        if !size.contains(to) {
            return None;
        }
        changed.set(from, if alphabet.is_open(grid[to]) { grid[to] } else { alphabet.floor });
        changed.set(to, grid[from]);
    } else {
        let cell = size.cell(rng.below(size.rows()), rng.below(size.cols()));
        match grid[cell] {
            symbol if symbol == alphabet.floor => changed.set(cell, alphabet.wall()),
            symbol if !alphabet.is_open(symbol) => changed.set(cell, alphabet.floor),
            _ => return None,
        }
    }
    Some(changed)
}
