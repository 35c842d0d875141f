//! A map, kept as the text that it is read from and printed as.

use std::ops::Index;

use crate::{Cell, OutOfMemory, Size, try_extend};

/// A rectangle of one-byte symbols. Index it with a [`Cell`].
///
/// It is stored as its own text, each row followed by a line feed, so reading and printing one
/// is a single copy. The ring of cells just outside the grid is its *margin*, and reads as
/// [`Grid::OUTSIDE`]. On the left and the right, those cells are the line feeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    text: Vec<u8>,
}

impl Grid {
    /// The symbol of every cell in the margin. No search enters a cell that holds it.
    pub const OUTSIDE: u8 = b'\n';

    /// A grid with `symbol` in every cell.
    pub fn filled(size: Size, symbol: u8) -> Self {
        let mut text = vec![symbol; size.text_len()];
        for row in text.chunks_mut(size.stride()) {
            row[size.cols()] = Self::OUTSIDE;
        }
        Self { size, text }
    }

    /// A grid with `symbol(row, col)` in each cell, called in reading order.
    pub fn from_fn(size: Size, mut symbol: impl FnMut(usize, usize) -> u8) -> Self {
        let mut text = Vec::with_capacity(size.text_len());
        for row in 0..size.rows() {
            text.extend((0..size.cols()).map(|col| symbol(row, col)));
            text.push(Self::OUTSIDE);
        }
        Self { size, text }
    }

    /// A grid of these rows, or `None` if they are empty, uneven or too many.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Option<Self> {
        let cols = rows.first()?.as_ref().len();
        let is_rectangular = rows.iter().all(|row| row.as_ref().len() == cols);
        let area = rows.len() * cols;
        if !is_rectangular || !(1..=Size::MAX_AREA).contains(&area) {
            return None;
        }
        let size = Size::new(rows.len(), cols);
        Some(Self::from_fn(size, |row, col| rows[row].as_ref()[col]))
    }

    /// Takes `text` as the grid's own, without a copy. `None` unless it is as long as the rows of
    /// `size`, with a line feed after each. O(rows).
    #[inline]
    pub fn from_text(size: Size, text: Vec<u8>) -> Option<Self> {
        // The loop goes from one row's end to the next, and leaves the text only if all are there.
        let mut line_end = size.cols();
        while text.get(line_end) == Some(&Self::OUTSIDE) {
            line_end += size.stride();
        }
        let every_row_ends = line_end > text.len();
        if text.len() != size.text_len() || !every_row_ends {
            return None;
        }
        Some(Self { size, text })
    }

    /// As `clone`, but it fails if there is no memory.
    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let mut text = Vec::new();
        try_extend(&mut text, &self.text)?;
        Ok(Self { size: self.size, text })
    }

    /// The numbers of rows and columns, which also give each [`Cell`] its meaning.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, each followed by a line feed.
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Gives the [text](Grid::text) back, so that its allocation can be used again.
    #[inline]
    pub fn into_text(self) -> Vec<u8> {
        self.text
    }

    /// The rows, without line feeds.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.text.chunks(self.size.stride()).map(|row| &row[..self.size.cols()])
    }

    /// The first cell, in reading order, that holds `symbol`. O(cells).
    #[inline]
    pub fn find(&self, symbol: u8) -> Option<Cell> {
        memchr::memchr(symbol, &self.text).map(|offset| self.cell_at(offset))
    }

    /// Where a cell of the grid is in its [text](Grid::text).
    #[inline]
    pub fn offset(&self, cell: Cell) -> usize {
        self.size.offset(cell)
    }

    /// The cell at an `offset` in the grid's [text](Grid::text); a line feed's is in the margin.
    #[inline]
    pub fn cell_at(&self, offset: usize) -> Cell {
        self.size.cell_at_offset(offset)
    }

    /// Whether `cell` is in the grid, and its symbol is `open`.
    #[inline]
    pub(crate) fn is_open(&self, cell: Cell, open: impl Fn(u8) -> bool) -> bool {
        let symbol = self[cell];
        symbol != Self::OUTSIDE && open(symbol)
    }

    /// Puts `symbol` in `cell`.
    ///
    /// # Panics
    ///
    /// If `cell` is in the margin.
    #[inline]
    pub fn set(&mut self, cell: Cell, symbol: u8) {
        assert!(self[cell] != Self::OUTSIDE, "the cell is outside the grid");
        self.text[self.size.offset(cell)] = symbol;
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, cell: Cell) -> &u8 {
        self.text.get(self.size.offset(cell)).unwrap_or(&Self::OUTSIDE)
    }
}
