//! A breadth-first search from the prisoner. The first border cell that it reaches is the nearest.

use gridsearch::{Direction, Finder, Goal};

use crate::parse::{ALPHABET, Prison};

/// The order of steps in the solution that was published with the statement.
pub(crate) const TIE_ORDER: [Direction; 4] =
    [Direction::East, Direction::West, Direction::South, Direction::North];

/// The steps from the prisoner to the border. There are none if he starts on it.
pub(crate) fn way_out<'f>(finder: &'f mut Finder, prison: &Prison) -> Option<&'f [Direction]> {
    finder.load(&prison.grid, |symbol| ALPHABET.is_open(symbol));
    finder.route(prison.prisoner, Goal::Border, TIE_ORDER)
}
