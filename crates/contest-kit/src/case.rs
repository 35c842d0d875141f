//! One map of an input.

use gridsearch::{Cell, Grid};

use crate::Format;

pub(crate) const MAX_MARKERS: usize = 4;

/// A map in the statement's characters, with exactly one of each marker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    grid: Grid,
    markers: [Cell; MAX_MARKERS],
}

impl Case {
    /// Finds the markers, or gives the grid back if one is missing.
    #[inline]
    pub(crate) fn new(grid: Grid, format: &Format) -> Result<Self, Grid> {
        let mut markers = [grid.size().cell(0, 0); MAX_MARKERS];
        for (index, marker) in format.markers.iter().enumerate() {
            match grid.find(marker.byte) {
                Some(cell) => markers[index] = cell,
                None => return Err(grid),
            }
        }
        Ok(Self { grid, markers })
    }

    /// The map.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the markers are, in the order of [`Format::markers`].
    #[inline]
    pub fn markers<const N: usize>(&self) -> [Cell; N] {
        std::array::from_fn(|index| self.markers[index])
    }

    #[inline]
    pub(crate) fn into_grid(self) -> Grid {
        self.grid
    }
}
