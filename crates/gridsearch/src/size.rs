//! How cells are numbered: row by row, inside a *margin*, which is a ring of closed cells. So a step
//! is one addition, and needs no test for the edge. One column of the margin serves as both its
//! left and its right side: below, 8 is to the right of 7 and to the left of 9.
//!
//! ```text
//!  0 |  1  2  3
//!    +---------
//!  4 |  5  6  7      two rows of three cells
//!  8 |  9 10 11
//!    +---------
//! 12 | 13 14 15  16
//! ```

use crate::Direction;

/// A cell of a grid, or of its *margin*, the ring of closed cells just outside it. It has meaning
/// only with the [`Size`] it came from. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u32);

impl Cell {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The rows and columns of a grid, and all the geometry that follows from them.
///
/// ```
/// use gridsearch::{Direction, Size};
///
/// let size = Size::new(2, 3);
/// let corner = size.cell(0, 2);
/// assert_eq!(size.position(size.step(corner, Direction::South)), (1, 2));
/// assert!(!size.contains(size.step(corner, Direction::East)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Default for Size {
    /// One cell.
    fn default() -> Self {
        Self::new(1, 1)
    }
}

impl Size {
    /// The most cells that a grid may have.
    pub const MAX_AREA: usize = 1 << 28;

    /// The size of a grid with these numbers of rows and columns.
    ///
    /// # Panics
    ///
    /// If `rows * cols` is 0 or above [`Size::MAX_AREA`].
    #[inline]
    pub const fn new(rows: usize, cols: usize) -> Self {
        let area = rows.saturating_mul(cols);
        assert!(0 < area && area <= Self::MAX_AREA, "a grid has from 1 to MAX_AREA cells");
        Self { rows: rows as u32, cols: cols as u32 }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// The cell at a row and column, counted from 0.
    ///
    /// # Panics
    ///
    /// If either is outside the grid.
    #[inline]
    pub fn cell(self, row: usize, col: usize) -> Cell {
        assert!(row < self.rows() && col < self.cols(), "the position is outside the grid");
        self.cell_at_offset(row * self.stride() + col)
    }

    /// The row and column, from 0, of a cell that the grid [contains](Size::contains).
    #[inline]
    pub fn position(self, cell: Cell) -> (usize, usize) {
        let offset = cell.0 - self.origin() as u32;
        let stride = self.stride() as u32;
        ((offset / stride) as usize, (offset % stride) as usize)
    }

    /// The neighbour of a cell of the grid. It may lie in the margin, which every search treats
    /// as closed; a step from there leads to no particular cell.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Cell {
        let length = if direction.is_vertical() { self.cols + 1 } else { 1 };
        let is_forward = matches!(direction, Direction::South | Direction::East);
        let change = if is_forward { length } else { length.wrapping_neg() };
        Cell(cell.0.wrapping_add(change))
    }

    /// Whether `cell` is in the grid and not in its margin.
    pub fn contains(self, cell: Cell) -> bool {
        let offset = self.offset(cell);
        offset < self.text_len() && offset % self.stride() != self.cols()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| self.cell(row, col)))
    }

    /// Every cell of the first or last row or column, once each, in reading order.
    pub fn border(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| {
            let is_first_or_last = row == 0 || row == self.rows() - 1;
            // Any other row has only its first and last cell on the border. They may be one cell,
            // and `step_by` refuses 0.
            let gap = if is_first_or_last { 1 } else { (self.cols() - 1).max(1) };
            (0..self.cols()).step_by(gap).map(move |col| self.cell(row, col))
        })
    }

    /// What a step south adds to a cell's index: the columns, and one for the margin.
    #[inline]
    pub(crate) const fn stride(self) -> usize {
        self.cols() + 1
    }

    /// The index of the first cell.
    #[inline]
    pub(crate) const fn origin(self) -> usize {
        self.stride() + 1
    }

    /// The length of the grid as text, with a line end after each row.
    #[inline]
    pub(crate) const fn text_len(self) -> usize {
        self.rows() * self.stride()
    }

    /// The number of indices, the margin's included.
    #[inline]
    pub(crate) const fn padded_len(self) -> usize {
        self.text_len() + 2 * self.origin()
    }

    /// Where `cell` is in the grid's text: past its end for the upper and lower margins.
    #[inline]
    pub(crate) fn offset(self, cell: Cell) -> usize {
        cell.index().wrapping_sub(self.origin())
    }

    /// The inverse of [`Size::offset`].
    #[inline]
    pub(crate) fn cell_at_offset(self, offset: usize) -> Cell {
        Cell((self.origin() + offset) as u32)
    }
}
