//! The array in which a search keeps what it knows about each cell.

use std::ops::{Index, IndexMut};

use crate::memory::{or_panic, try_resize};
use crate::{Cell, OutOfMemory, Size};

/// A value for each cell of a grid and of its margin, the ring of cells just outside it. Index it
/// with a [`Cell`].
///
/// The default has no cells until it is [reset](CellMap::reset).
#[derive(Clone, Debug)]
pub struct CellMap<T>(pub(crate) Vec<T>);

impl<T> Default for CellMap<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> CellMap<T> {
    /// Gives `value` to every cell of a grid of this `size`, and to its margin.
    pub fn new(size: Size, value: T) -> Self {
        Self(vec![value; size.padded_len()])
    }

    /// As [`CellMap::new`], but keeps the allocation.
    pub fn reset(&mut self, size: Size, value: T) {
        or_panic(self.try_reset(size, value));
    }

    /// As [`CellMap::reset`]. After an error, no cell has a value.
    pub fn try_reset(&mut self, size: Size, value: T) -> Result<(), OutOfMemory> {
        self.0.clear();
        try_resize(&mut self.0, size.padded_len(), value)
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
