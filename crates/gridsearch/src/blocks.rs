//! Biconnected components ("blocks") of the open cells, computed from the walls.
//!
//! Two neighbours of a cell are still connected without it if and only if their edges to it are in
//! the same biconnected component. A grid is planar, so this needs no depth-first search. Closing
//! the cell separates them if and only if it completes a ring of wall: one connected wall touches
//! the cell at two corners, with one neighbour on each side.
//!
//! ```text
//! . . . . .      a a a a a
//! . a . b .      . a . . a      Left: two walls touch x, and one can walk around each.
//! . . x . .      . . x a a      Right: one wall touches x twice, and encloses its north side.
//! ```
//!
//! Walls connect diagonally too, and the margin is a wall. One pass in reading order labels the
//! connected walls, with a union-find. A second pass compares the corners of each cell.

use crate::{Cell, CellMap, Direction, DirectionSet, Grid, Size};

/// Identifies a connected wall. Open cells have `NO_WALL`.
type Label = u32;
const NO_WALL: Label = 0;
const MARGIN: Label = 1;

/// A group of closed cells that touch each other, at a side or at a corner. The margin is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall(Label);

/// The six ways for a wall to touch two corners, in the bit order of `Blocks::cuts`, each as the
/// sides that it cuts off from the rest. Corners go clockwise from the north-west.
const CUTS: [(usize, usize, &[Direction]); 6] = [
    (0, 1, &[Direction::North]),
    (1, 2, &[Direction::East]),
    (2, 3, &[Direction::South]),
    (3, 0, &[Direction::West]),
    (0, 2, &[Direction::North, Direction::East]),
    (1, 3, &[Direction::East, Direction::South]),
];

/// For each set of cuts and each side, the sides that no cut separates from it.
const JOINED: [[DirectionSet; 4]; 64] = {
    let mut joined = [[DirectionSet(0b1111); 4]; 64];
    let mut entry = 0;
    while entry < 64 * 4 * CUTS.len() {
        let (cuts, side, cut) = (entry % 64, entry / 64 % 4, entry / 256);
        if cuts >> cut & 1 == 1 {
            let sides = CUTS[cut].2;
            let part = 1 << sides[0] as u8 | 1 << sides[sides.len() - 1] as u8;
            joined[cuts][side].0 &= if part >> side & 1 == 1 { part } else { !part };
        }
        entry += 1;
    }
    joined
};

/// Tells, for every open cell, which of its sides reach each other when the cell itself is closed.
///
/// ```
/// use gridsearch::{Blocks, Direction, Grid};
///
/// let grid = Grid::from_rows(&[
///     "..#", //
///     ".x.",
/// ])
/// .unwrap();
/// let mut blocks = Blocks::default();
/// blocks.load(&grid, |symbol| symbol != b'#');
/// let sides = blocks.joined(grid.find(b'x').unwrap(), Direction::West);
/// assert!(sides.iter().eq([Direction::North, Direction::West]));
/// ```
#[derive(Debug, Default)]
pub struct Blocks {
    size: Size,
    /// Bit `i` is set if `CUTS[i]` holds at the cell.
    cuts: CellMap<u8>,
    walls: CellMap<Label>,
    /// The union-find forest. A label's parent is never larger than the label.
    parents: Vec<Label>,
}

impl Blocks {
    /// Computes the blocks of the cells whose symbol is `open`, replacing the last grid's.
    ///
    /// Nearly linear time, and at most 6 bytes a cell, which are kept for the next grid.
    pub fn load(&mut self, grid: &Grid, open: impl Fn(u8) -> bool) {
        let size = grid.size();
        self.size = size;
        self.walls.reset(size, MARGIN);
        for (label, &symbol) in self.walls.0[size.origin()..].iter_mut().zip(grid.text()) {
            *label = if symbol != Grid::OUTSIDE && open(symbol) { NO_WALL } else { MARGIN };
        }
        self.label_walls(size.stride());
        self.cuts.reset(size, 0);
        self.compare_corners(size.stride());
    }

    /// The sides of `cell` that can be reached from its open `side` without crossing `cell`,
    /// `side` included. O(1).
    ///
    /// # Panics
    ///
    /// May panic if `cell` does not belong to the loaded grid.
    #[inline]
    pub fn joined(&self, cell: Cell, side: Direction) -> DirectionSet {
        JOINED[usize::from(self.cuts[cell] & 63)][side as usize]
    }

    /// The wall that touches each corner of an open `cell`, clockwise from the north-west. O(1).
    ///
    /// # Panics
    ///
    /// May panic if `cell` does not belong to the loaded grid.
    pub fn corner_walls(&self, cell: Cell) -> [Option<Wall>; 4] {
        let (top_left, stride) = (cell.index() - self.size.origin(), self.size.stride());
        let corners = corners(|row, col| self.walls.0[top_left + row * stride + col]);
        corners.map(|label| (label != NO_WALL).then_some(Wall(label)))
    }

    fn label_walls(&mut self, stride: usize) {
        let (walls, parents) = (&mut self.walls.0[..], &mut self.parents);
        parents.clear();
        parents.extend([NO_WALL, MARGIN]);
        for index in stride + 1..walls.len() {
            if walls[index] == NO_WALL {
                continue;
            }
            let above = walls[index - stride];
            let left = walls[index - 1].max(walls[index - stride - 1]);
            let right = walls[index - stride + 1];
            // A wall above touches the other earlier neighbours, so they are one wall already.
            walls[index] = match (above, left, right) {
                (NO_WALL, NO_WALL, NO_WALL) => {
                    parents.push(parents.len() as Label);
                    parents.len() as Label - 1
                }
                (NO_WALL, NO_WALL, only) | (NO_WALL, only, NO_WALL) => only,
                (NO_WALL, ..) => unite(parents, left, right),
                _ => above,
            };
        }
        for label in 0..parents.len() {
            parents[label] = parents[parents[label] as usize];
        }
        walls.iter_mut().for_each(|label| *label = parents[*label as usize]);
    }

    fn compare_corners(&mut self, stride: usize) {
        let count = self.walls.0.len() - 2 * (stride + 1);
        let shifted = |row: usize, col: usize| &self.walls.0[row * stride + col..][..count];
        let around = [0, 1, 2].map(|row| [0, 1, 2].map(|col| shifted(row, col)));
        for (at, cuts) in self.cuts.0[stride + 1..][..count].iter_mut().enumerate() {
            let corners = corners(|row, col| around[row][col][at]);
            let mut found = 0;
            for (bit, (first, second, _)) in CUTS.into_iter().enumerate() {
                let same_wall = (corners[first] == corners[second]) & (corners[first] != NO_WALL);
                found |= u32::from(same_wall) << bit;
            }
            *cuts = found as u8;
        }
    }
}

/// The label at each corner of the middle of 3×3 cells, clockwise from the north-west.
#[inline(always)]
fn corners(label: impl Fn(usize, usize) -> Label) -> [Label; 4] {
    // The walls at one corner touch each other, so `|` picks their common label.
    let corner = |row, col| label(row, col) | label(row, 1) | label(1, col);
    [corner(0, 0), corner(0, 2), corner(2, 2), corner(2, 0)]
}

/// Joins two walls, and returns their common label.
fn unite(parents: &mut [Label], first: Label, second: Label) -> Label {
    let [first, second] = [first, second].map(|mut label| {
        while parents[label as usize] != label {
            parents[label as usize] = parents[parents[label as usize] as usize];
            label = parents[label as usize];
        }
        label
    });
    parents[first.max(second) as usize] = first.min(second);
    first.min(second)
}
