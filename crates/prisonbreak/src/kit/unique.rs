//! The statement guarantees that there is at most one shortest way out.
//!
//! Choose one shortest way. Any other either ends at another exit, or joins the chosen way from
//! the side. Walls on those cells remove every other way, and do not change the chosen one.

use gridsearch::{Cell, DistanceField, Grid};

use crate::parse::{ALPHABET, PRISONER};

/// The other nearest exits, and the cells from which another shortest way joins the chosen one.
pub(crate) fn branch_cells(grid: &Grid) -> Vec<Cell> {
    let field = DistanceField::new(grid, |symbol| ALPHABET.is_open(symbol), grid.find(PRISONER));
    let Some(nearest) = grid.size().border().filter_map(|cell| field.get(cell)).min() else {
        return Vec::new();
    };
    let mut exits = grid.size().border().filter(|&cell| field.get(cell) == Some(nearest));

    // The chosen way leads back from the first exit, always by the first cell that is nearer.
    let mut chosen = exits.next();
    let mut branches: Vec<_> = exits.collect();
    while let Some(cell) = chosen {
        let mut nearer_cells = field.downhill(cell);
        chosen = nearer_cells.next();
        branches.extend(nearer_cells);
    }
    branches
}
