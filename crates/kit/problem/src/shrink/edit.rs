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

    /// Applies `change` to the row or to the column, whichever this axis counts.
    fn change(self, (row, col): (usize, usize), change: impl Fn(usize) -> usize) -> (usize, usize) {
        if self == Self::Rows { (change(row), col) } else { (row, change(col)) }
    }
}

/// The map without a `band` of adjacent rows or columns. A marker in the band moves to the first
/// line after it, or to the last line before it if the band ends the map. Returns `None` if two
/// markers would then share a cell, or if nothing would be left.
pub(super) fn without_band(
    grid: &Grid,
    alphabet: &Alphabet,
    axis: Axis,
    band: Range<usize>,
) -> Option<Grid> {
    let size = grid.size();
    if band.len() >= axis.length(size) {
        return None;
    }
    let kept = axis.length(size) - band.len();
    // A line is a row or a column. These convert its index between the two maps.
    let old_line = |line| if line < band.start { line } else { line + band.len() };
    let new_line = |line: usize| {
        let moved = if line < band.end { line.min(band.start) } else { line - band.len() };
        moved.min(kept - 1)
    };

    // The terrain is copied first, and the markers are then put on it.
    let (rows, cols) = axis.change((size.rows(), size.cols()), |_| kept);
    let mut smaller = Grid::from_fn(Size::new(rows, cols), |row, col| {
        let (row, col) = axis.change((row, col), old_line);
        let symbol = grid[size.cell(row, col)];
        if alphabet.marker_index(symbol).is_some() { alphabet.floor } else { symbol }
    });
    for marker in alphabet.markers {
        let old_cell = grid.find(marker.byte)?;
        let (row, col) = axis.change(size.position(old_cell), new_line);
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

/// The map with one small random change, unless the change that was drawn is impossible.
pub(super) fn mutated(grid: &Grid, alphabet: &Alphabet, rng: &mut Rng) -> Option<Grid> {
    if rng.chance(50) {
        with_marker_moved(grid, alphabet, rng)
    } else {
        with_terrain_changed(grid, alphabet, rng)
    }
}

/// A marker moves one step. It changes places with floor or another marker, and removes an
/// obstacle.
fn with_marker_moved(grid: &Grid, alphabet: &Alphabet, rng: &mut Rng) -> Option<Grid> {
    let marker = &alphabet.markers[rng.below(alphabet.markers.len())];
    let from = grid.find(marker.byte)?;
    let direction = Direction::ALL[rng.below(Direction::ALL.len())];
    let to = grid.size().step(from, direction);
    if !grid.size().contains(to) {
        return None;
    }
    let left_behind = if alphabet.is_open(grid[to]) { grid[to] } else { alphabet.floor };
    let mut changed = grid.clone();
    changed.set(from, left_behind);
    changed.set(to, marker.byte);
    Some(changed)
}

/// One cell of floor becomes a wall, or one obstacle becomes floor.
fn with_terrain_changed(grid: &Grid, alphabet: &Alphabet, rng: &mut Rng) -> Option<Grid> {
    let size = grid.size();
    let cell = size.cell(rng.below(size.rows()), rng.below(size.cols()));
    let symbol = if grid[cell] == alphabet.floor {
        alphabet.wall()
    } else if !alphabet.is_open(grid[cell]) {
        alphabet.floor
    } else {
        return None;
    };
    let mut changed = grid.clone();
    changed.set(cell, symbol);
    Some(changed)
}
