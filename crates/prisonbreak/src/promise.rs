//! The statement promises at most one shortest way out.
//!
//! Take any shortest way. Another one either ends at another exit, or joins this one somewhere
//! from the side. Walling up those cells lengthens no step of the chosen way, and leaves it alone.

use gridsearch::{Cell, DistanceField, Grid};

use crate::parse::{FORMAT, PRISONER};

/// The cells by which other shortest ways part from one chosen way; none if the promise holds.
pub(crate) fn rivals(grid: &Grid) -> Vec<Cell> {
    let field = DistanceField::new(grid, |symbol| FORMAT.is_open(symbol), grid.find(PRISONER));
    let nearest = grid.size().border().filter_map(|cell| field.get(cell)).min();
    let mut exits =
        grid.size().border().filter(|&cell| nearest.is_some() && field.get(cell) == nearest);
    let mut chosen = exits.next();
    let mut rivals: Vec<_> = exits.collect();
    while let Some(cell) = chosen {
        let mut before = field.downhill(cell);
        chosen = before.next();
        rivals.extend(before);
    }
    rivals
}
