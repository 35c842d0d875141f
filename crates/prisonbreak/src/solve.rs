//! The way out is a shortest route to the border.

use gridsearch::{Direction, Finder, Goal};

use crate::parse::{FORMAT, Prison};

/// The order in which the program published with the statement tries its steps.
const TIE_ORDER: [Direction; 4] =
    [Direction::East, Direction::West, Direction::South, Direction::North];

/// The steps from the prisoner to the border; none at all if he stands on it.
pub(crate) fn way_out<'f>(finder: &'f mut Finder, prison: Prison) -> Option<&'f [Direction]> {
    finder.load(prison.grid, |symbol| FORMAT.is_open(symbol));
    finder.route(prison.prisoner, Goal::Border, TIE_ORDER)
}
