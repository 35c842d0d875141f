//! The loaded grid, as one byte for each cell: its *mark*.
//!
//! Each of the four searches learns from the marks which cells are open. The queue also keeps its
//! state in them, so that a visit to a cell touches only one byte.
//!
//! ```text
//! bit   7      6 5 4    3      2 1    0
//!       OPEN   unused   GOAL   rank   UNVISITED
//! ```

use wide::u8x16;

use crate::memory::try_resize;
use crate::{Cell, Grid, OutOfMemory, Size};

/// Routes may use the cell. It is the top bit, because one vector instruction collects the top
/// bits of sixteen bytes.
const OPEN: u8 = 0b1000_0000;
/// The cell is open, and the queue has not reached it. It is the lowest bit, so that the queue can
/// add it to its length.
pub(super) const UNVISITED: u8 = 0b1;
/// The position of the two bits that store the step into this cell. They hold the *rank* of its
/// direction, which is its index in the order in which the search tries directions.
const RANK_SHIFT: u32 = 1;
const RANK_MASK: u8 = 0b11;
/// The queue pauses when it reaches the cell.
pub(super) const GOAL: u8 = 0b1000;

/// The mark of an open cell before any search.
const FRESH: u8 = OPEN | UNVISITED;
/// The mark of a closed cell, which no search changes.
const CLOSED: u8 = 0;

/// The number of extra closed cells at the end of the marks. `word` reads 128 marks at once, however
/// small the grid is.
const SLACK: usize = 128;

#[derive(Debug, Default)]
pub(super) struct Floor {
    size: Size,
    /// The mark of each cell, by its index.
    pub(super) marks: Vec<u8>,
}

impl Floor {
    #[inline]
    pub(super) fn load(
        &mut self,
        grid: &Grid,
        open: impl Fn(u8) -> bool,
    ) -> Result<(), OutOfMemory> {
        // The loop below does not write the closed cells above and below the grid. They stay valid
        // from one grid to the next of the same size.
        if self.size != grid.size() || self.marks.is_empty() {
            self.size = grid.size();
            self.marks.clear();
            try_resize(&mut self.marks, self.size.padded_len() + SLACK, CLOSED)?;
        }
        for (mark, &symbol) in self.marks[self.size.origin()..].iter_mut().zip(grid.text()) {
            // With `&` there is no branch, so the loop can be vectorised.
            let is_open = (symbol != Grid::OUTSIDE) & open(symbol);
            *mark = if is_open { FRESH } else { CLOSED };
        }
        Ok(())
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.marks[cell.index()] & OPEN != 0
    }

    #[inline]
    #[expect(clippy::fn_params_excessive_bools, reason = "`open` is the value that is set")]
    pub(super) fn set_open(&mut self, cell: Cell, open: bool) {
        self.marks[cell.index()] = if open { FRESH } else { CLOSED };
    }

    /// Puts in `columns` a byte for each column of the eight rows from `top` on, the first row in
    /// the lowest bit: 1 if open, 0 if not or if there is no such row.
    pub(super) fn open_bits_by_column(&self, top: usize, columns: &mut [u8]) {
        columns.fill(0);
        for row in top..self.size.rows().min(top + 8) {
            let marks = &self.marks[self.size.cell(row, 0).index()..][..self.size.cols()];
            let bit = 1 << (row - top);
            for (column, mark) in columns.iter_mut().zip(marks) {
                *column |= if mark & OPEN != 0 { bit } else { 0 };
            }
        }
    }

    /// Sixteen cells from `index` on, the first in the lowest bit: 1 if open, 0 if not.
    #[inline]
    pub(super) fn sixteen_open_bits(&self, index: usize) -> u16 {
        let marks = self.marks[index..].first_chunk().expect("the marks end in slack");
        u8x16::from(*marks).to_bitmask() as u16
    }
}

/// The bits to flip in an unvisited mark, when the queue enters its cell by the direction that has
/// this `rank` in the search's order.
#[inline]
pub(super) fn visit_bits(rank: usize) -> u8 {
    UNVISITED | (rank as u8) << RANK_SHIFT
}

/// The rank of the direction by which the queue entered a cell.
#[inline]
pub(super) fn entry_rank(mark: u8) -> usize {
    usize::from((mark >> RANK_SHIFT) & RANK_MASK)
}

/// Removes from a mark what the queue wrote.
#[inline]
pub(super) fn wipe(mark: &mut u8) {
    *mark = if *mark & OPEN != 0 { FRESH } else { CLOSED };
}
