//! One tile of 8×8 cells, and the flood inside it.
//!
//! A set of a tile's cells is a `u64`, in which row `r` and column `c` is bit `8 * c + r`. So a
//! shift by 1 moves every cell up or down, and a shift by 8 moves it sideways.
//!
//! The parent module explains levels and floods. Of a cell's level, a tile stores only the *phase*,
//! which is the level modulo 3.

use super::point::{Point, TILE_SIDE};

pub(super) const TOP_ROW: u64 = 0x0101_0101_0101_0101;
pub(super) const BOTTOM_ROW: u64 = TOP_ROW << 7;
pub(super) const LEFT_COLUMN: u64 = 0xff;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << 56;
const ALL_CELLS: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tile {
    pub(super) open: u64,
    /// The low and the high bit of each cell's `1 + phase`. Both are 0 while it is unreached.
    planes: [u64; 2],
    /// Where the floods of the coming levels start, by their phase.
    seeds: [u64; 3],
}

impl Tile {
    /// A tile that no search has reached.
    pub(super) fn new(open: u64) -> Self {
        Self { open, ..Self::default() }
    }

    pub(super) fn unreached(&self) -> u64 {
        self.open & !(self.planes[0] | self.planes[1])
    }

    pub(super) fn has_no_walls(&self) -> bool {
        self.open == ALL_CELLS
    }

    /// Adds `cells` to the seeds of `phase`. Returns whether they are its first seeds.
    #[inline(always)]
    pub(super) fn seed(&mut self, phase: usize, cells: u64) -> bool {
        let before = self.seeds[phase];
        let added = cells & self.unreached();
        self.seeds[phase] = before | added;
        (before == 0) & (added != 0)
    }

    /// Removes the seeds of `phase`, and returns those that are still unreached.
    #[inline(always)]
    pub(super) fn take_seeds(&mut self, phase: usize) -> u64 {
        std::mem::take(&mut self.seeds[phase]) & self.unreached()
    }

    /// Records that the flood of `phase` has reached `cells`.
    #[inline(always)]
    pub(super) fn mark(&mut self, phase: usize, cells: u64) {
        // The phases 0, 1 and 2 are stored as 0b01, 0b10 and 0b11.
        self.planes[0] |= if phase == 1 { 0 } else { cells };
        self.planes[1] |= if phase == 0 { 0 } else { cells };
    }

    /// Whether the cell with this `bit` was reached by a flood of `phase`.
    pub(super) fn is_marked(&self, phase: usize, bit: u64) -> bool {
        let low = usize::from(self.planes[0] & bit != 0);
        let high = usize::from(self.planes[1] & bit != 0);
        low + 2 * high == 1 + phase
    }
}

/// The cells of a tile that are next to one of `cells`.
#[inline(always)]
pub(super) fn neighbours(cells: u64) -> u64 {
    (cells & !BOTTOM_ROW) << 1 | (cells & !TOP_ROW) >> 1 | cells << 8 | cells >> 8
}

/// For each direction, the cells of one tile from which a step that way leads toward the target.
pub(super) struct Toward {
    pub(super) north: u64,
    pub(super) south: u64,
    pub(super) west: u64,
    pub(super) east: u64,
}

impl Toward {
    /// The masks of the tile whose top left cell is `corner`.
    #[inline(always)]
    pub(super) fn new(corner: Point, target: Point) -> Self {
        Self {
            north: !rows_before(target.row + 1, corner),
            south: rows_before(target.row, corner),
            west: !columns_before(target.col + 1, corner),
            east: columns_before(target.col, corner),
        }
    }

    /// The `seeds`, and every `unreached` cell that they lead to by steps toward the target.
    #[inline(always)]
    pub(super) fn flood(&self, seeds: u64, unreached: u64) -> u64 {
        if unreached == ALL_CELLS && seeds & self.farthest_corner() != 0 {
            return ALL_CELLS;
        }
        let mut filled = seeds;
        while filled != unreached {
            let down = (filled & self.south & !BOTTOM_ROW) << 1;
            let up = (filled & self.north & !TOP_ROW) >> 1;
            let right = (filled & self.east) << 8;
            let left = (filled & self.west) >> 8;
            let grown = filled | ((down | up | right | left) & unreached);
            if grown == filled {
                break;
            }
            filled = grown;
        }
        filled
    }

    /// The cell from which the flood fills a whole tile that has no walls. There is none if the
    /// target's row or column crosses the tile.
    #[inline(always)]
    fn farthest_corner(&self) -> u64 {
        let row = edge_if_all(self.south, TOP_ROW) | edge_if_all(self.north, BOTTOM_ROW);
        let column = edge_if_all(self.east, LEFT_COLUMN) | edge_if_all(self.west, RIGHT_COLUMN);
        row & column
    }
}

/// The `edge` if `cells` is the whole tile, and otherwise no cell.
#[inline(always)]
fn edge_if_all(cells: u64, edge: u64) -> u64 {
    if cells == ALL_CELLS { edge } else { 0 }
}

/// The cells above `row`, in the tile whose top left cell is `corner`.
#[inline(always)]
fn rows_before(row: u32, corner: Point) -> u64 {
    let count = row.saturating_sub(corner.row).min(TILE_SIDE);
    // The product copies the bits of the first column into all eight.
    ((1 << count) - 1) * TOP_ROW
}

/// The cells to the left of `col`, in the tile whose top left cell is `corner`.
#[inline(always)]
fn columns_before(col: u32, corner: Point) -> u64 {
    let count = col.saturating_sub(corner.col).min(TILE_SIDE);
    !ALL_CELLS.unbounded_shl(TILE_SIDE * count)
}
