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
//! Walls connect diagonally too, and the *margin*, the ring of cells just outside the grid, is a
//! wall. One pass in reading order labels the connected walls, with a union-find. A second pass
//! compares the corners of each cell.

use crate::memory::or_panic;
use crate::{Cell, CellMap, Direction, DirectionSet, Grid, OutOfMemory, Size, TryPush};

/// Identifies a connected wall.
type Label = u32;
/// The label of an open cell.
const NO_WALL: Label = 0;
/// The label of the margin. Every closed cell has it too, until its own wall is labelled.
const MARGIN: Label = 1;

/// A group of closed cells that touch each other, at a side or at a corner. The margin is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall(Label);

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
    /// The wall that each cell belongs to.
    walls: CellMap<Label>,
    /// The union-find forest. A label's parent is never larger than the label.
    parents: Vec<Label>,
}

impl Blocks {
    /// Computes the blocks of the cells whose symbol is `open`, replacing the last grid's.
    ///
    /// Nearly linear time, and at most 6 bytes a cell, which are kept for the next grid.
    pub fn load(&mut self, grid: &Grid, open: impl Fn(u8) -> bool) {
        or_panic(self.try_load(grid, open));
    }

    /// As [`Blocks::load`]. After an error, no grid is loaded.
    pub fn try_load(&mut self, grid: &Grid, open: impl Fn(u8) -> bool) -> Result<(), OutOfMemory> {
        let size = grid.size();
        self.size = size;
        self.walls.try_reset(size, MARGIN)?;
        for (label, &symbol) in self.walls.0[size.origin()..].iter_mut().zip(grid.text()) {
            *label = if symbol != Grid::OUTSIDE && open(symbol) { NO_WALL } else { MARGIN };
        }
        self.label_walls(size.stride())?;
        self.cuts.try_reset(size, 0)?;
        self.compare_corners(size.stride());
        Ok(())
    }

    /// The sides of `cell` that can be reached from its open `side` without crossing `cell`,
    /// `side` included. O(1).
    ///
    /// # Panics
    ///
    /// May panic if `cell` does not belong to the loaded grid.
    #[inline]
    pub fn joined(&self, cell: Cell, side: Direction) -> DirectionSet {
        // The remainder changes nothing, but it saves a bounds check.
        JOINED[usize::from(self.cuts[cell]) % CUT_SETS][side as usize]
    }

    /// The wall that touches each corner of an open `cell`, clockwise from the north-west. O(1).
    ///
    /// # Panics
    ///
    /// May panic if `cell` does not belong to the loaded grid.
    pub fn corner_walls(&self, cell: Cell) -> [Option<Wall>; 4] {
        let top_left = cell.index() - self.size.origin();
        let stride = self.size.stride();
        let corners = corners(|row, col| self.walls.0[top_left + row * stride + col]);
        corners.map(|label| if label == NO_WALL { None } else { Some(Wall(label)) })
    }

    /// Gives all the cells of each connected wall one label.
    fn label_walls(&mut self, stride: usize) -> Result<(), OutOfMemory> {
        let walls = &mut self.walls.0[..];
        let parents = &mut self.parents;
        parents.clear();
        parents.extend([NO_WALL, MARGIN]);
        for index in stride + 1..walls.len() {
            if walls[index] == NO_WALL {
                continue;
            }
            let above = walls[index - stride];
            // The cells to the west and the north-west touch, so either's label stands for both.
            // `max` picks one that is not `NO_WALL`.
            let left = walls[index - 1].max(walls[index - stride - 1]);
            let above_right = walls[index - stride + 1];
            // A wall above touches the other earlier neighbours, so they are one wall already.
            walls[index] = match (above, left, above_right) {
                (NO_WALL, NO_WALL, NO_WALL) => {
                    let new_label = parents.len() as Label;
                    parents.try_push(new_label)?;
                    new_label
                }
                (NO_WALL, NO_WALL, only) | (NO_WALL, only, NO_WALL) => only,
                (NO_WALL, ..) => unite(parents, left, above_right),
                _ => above,
            };
        }
        // A parent comes before its children, so one pass makes every label point at its root.
        for label in 0..parents.len() {
            parents[label] = parents[parents[label] as usize];
        }
        for label in walls {
            *label = parents[*label as usize];
        }
        Ok(())
    }

    /// Records which cuts hold at each cell.
    fn compare_corners(&mut self, stride: usize) {
        let count = self.walls.0.len() - 2 * (stride + 1);
        // One slice for each of the 3×3 cells around a cell. They have the same length, so the
        // compiler drops the bounds checks and vectorises the loop.
        let walls = &self.walls.0;
        let around =
            [0, 1, 2].map(|row| [0, 1, 2].map(|col| &walls[row * stride + col..][..count]));
        for (index, cuts) in self.cuts.0[stride + 1..][..count].iter_mut().enumerate() {
            let corners = corners(|row, col| around[row][col][index]);
            let mut found = 0;
            for (bit, cut) in CUTS.into_iter().enumerate() {
                let first = corners[cut.corners[0]];
                let second = corners[cut.corners[1]];
                let is_same_wall = (first == second) & (first != NO_WALL);
                found |= u32::from(is_same_wall) << bit;
            }
            *cuts = found as u8;
        }
    }
}

/// The label at each corner of the middle of 3×3 cells, clockwise from the north-west.
/// `label` takes a row and a column, each from 0 to 2.
#[inline(always)]
fn corners(label: impl Fn(usize, usize) -> Label) -> [Label; 4] {
    // Three cells lie around a corner. Those that are closed touch, and so have one label. Those
    // that are open have 0, so `|` gives that label.
    [
        label(0, 0) | label(0, 1) | label(1, 0),
        label(0, 2) | label(0, 1) | label(1, 2),
        label(2, 2) | label(2, 1) | label(1, 2),
        label(2, 0) | label(2, 1) | label(1, 0),
    ]
}

/// Joins two walls, and returns their common label.
fn unite(parents: &mut [Label], first: Label, second: Label) -> Label {
    let first = find_root(parents, first);
    let second = find_root(parents, second);
    let root = first.min(second);
    let child = first.max(second);
    parents[child as usize] = root;
    root
}

/// The root of a label's tree. It halves the path on the way.
fn find_root(parents: &mut [Label], mut label: Label) -> Label {
    while parents[label as usize] != label {
        let grandparent = parents[parents[label as usize] as usize];
        parents[label as usize] = grandparent;
        label = grandparent;
    }
    label
}

/// One way for a wall to touch a cell twice.
struct Cut {
    /// The two corners that the wall touches, counted clockwise from the north-west.
    corners: [usize; 2],
    /// The sides between those corners, which the wall cuts off from the other sides.
    sides: &'static [Direction],
}

/// Every cut, in the bit order of `Blocks::cuts`.
const CUTS: [Cut; 6] = [
    Cut { corners: [0, 1], sides: &[Direction::North] },
    Cut { corners: [1, 2], sides: &[Direction::East] },
    Cut { corners: [2, 3], sides: &[Direction::South] },
    Cut { corners: [3, 0], sides: &[Direction::West] },
    Cut { corners: [0, 2], sides: &[Direction::North, Direction::East] },
    Cut { corners: [1, 3], sides: &[Direction::East, Direction::South] },
];

/// The number of different sets of cuts.
const CUT_SETS: usize = 1 << CUTS.len();

/// For each set of cuts and each side, the sides that no cut separates from it.
const JOINED: [[DirectionSet; 4]; CUT_SETS] = {
    let mut joined = [[DirectionSet(0); 4]; CUT_SETS];
    let mut cuts = 0;
    while cuts < CUT_SETS {
        let mut side = 0;
        while side < 4 {
            joined[cuts][side] = joined_sides(cuts, Direction::ALL[side]);
            side += 1;
        }
        cuts += 1;
    }
    joined
};

/// The sides that none of `cuts` separates from `side`.
const fn joined_sides(cuts: usize, side: Direction) -> DirectionSet {
    let mut joined = DirectionSet::of(&Direction::ALL).0;
    let mut index = 0;
    while index < CUTS.len() {
        if cuts & (1 << index) != 0 {
            let cut_off = DirectionSet::of(CUTS[index].sides);
            joined &= if cut_off.contains(side) { cut_off.0 } else { !cut_off.0 };
        }
        index += 1;
    }
    DirectionSet(joined)
}
