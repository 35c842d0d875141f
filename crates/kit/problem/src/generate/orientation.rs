//! The eight ways to turn and mirror a map.

use gridsearch::{Grid, Size};

use super::Rng;

/// One way to turn and mirror a map. The map is first transposed, and then flipped.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    transposed: bool,
    flips_rows: bool,
    flips_cols: bool,
}

impl Orientation {
    pub(super) const COUNT: usize = 8;

    /// The orientation at `index`, modulo [`Self::COUNT`]. The one at 0 changes nothing.
    pub(super) fn nth(index: usize) -> Self {
        Self { transposed: index & 1 != 0, flips_rows: index & 2 != 0, flips_cols: index & 4 != 0 }
    }

    pub(super) fn random(rng: &mut Rng) -> Self {
        Self { transposed: rng.chance(50), flips_rows: rng.chance(50), flips_cols: rng.chance(50) }
    }

    /// The size of a map after [`Self::apply`]. Transposing undoes itself, so this also gives the
    /// size that a map must have before, to end with `size`.
    pub(super) fn size(self, size: Size) -> Size {
        if self.transposed { Size::new(size.cols(), size.rows()) } else { size }
    }

    pub(super) fn apply(self, map: &Grid) -> Grid {
        let old = map.size();
        let size = self.size(old);
        Grid::from_fn(size, |row, col| {
            let row = if self.flips_rows { size.rows() - 1 - row } else { row };
            let col = if self.flips_cols { size.cols() - 1 - col } else { col };
            let old_cell = if self.transposed { old.cell(col, row) } else { old.cell(row, col) };
            map[old_cell]
        })
    }
}
