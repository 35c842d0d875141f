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
    /// Finds the markers, unless one is missing.
    pub(crate) fn new(grid: Grid, format: &Format) -> Option<Self> {
        let mut offsets = [0; MAX_MARKERS];
        for (index, marker) in format.markers.iter().enumerate() {
            offsets[index] = grid.offset(grid.find(marker.byte)?);
        }
        Some(Self::with_markers_at(grid, offsets))
    }

    /// For a reader that has seen where in the grid's text each marker is.
    #[inline]
    pub(crate) fn with_markers_at(grid: Grid, offsets: [usize; MAX_MARKERS]) -> Self {
        Self { markers: offsets.map(|offset| grid.cell_at(offset)), grid }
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
