//! Finds the cells that give a map a second shortest way out.
//!
//! The statement guarantees that there is at most one. So `validate` reports such a cell, and the
//! generator turns them all into walls.
//!
//! Choose one shortest way. Any other either ends at another exit, or joins the chosen way from
//! a cell beside it. Walls on those *branch cells* remove every other way, and do not change the
//! chosen one.

use gridsearch::{Cell, DistanceField, Grid};

use crate::parse::{ALPHABET, PRISONER};

/// The other nearest exits, and the cells from which another shortest way joins the chosen one.
pub(crate) fn branch_cells(grid: &Grid) -> Vec<Cell> {
    let field = DistanceField::new(grid, |symbol| ALPHABET.is_open(symbol), grid.find(PRISONER));
    let Some(nearest) = grid.size().border().filter_map(|cell| field.get(cell)).min() else {
        return Vec::new();
    };
    let mut exits = grid.size().border().filter(|&cell| field.get(cell) == Some(nearest));
    let chosen_exit = exits.next().expect("some exit is at the nearest distance");
    let mut branches: Vec<_> = exits.collect();

    // The chosen way leads back from its exit, always to the first neighbour that is nearer to the
    // prisoner. Any other such neighbour is on a second shortest way.
    let mut cell = chosen_exit;
    loop {
        let mut nearer_cells = field.downhill(cell);
        let Some(previous) = nearer_cells.next() else { return branches };
        branches.extend(nearer_cells);
        cell = previous;
    }
}
