//! A breadth-first search from the prisoner. The first border cell that it reaches is the nearest.

use gridsearch::{Cell, Direction, Finder, Goal, Grid};

use crate::parse::{ALPHABET, Prison};

/// The order of steps in the solution that was published with the statement.
pub(crate) const TIE_ORDER: [Direction; 4] =
    [Direction::East, Direction::West, Direction::South, Direction::North];

/// The steps of a shortest way out, or `None` if there is none. O(cells).
pub fn solve(prison: &Prison) -> Option<Vec<Direction>> {
    way_out(&mut Finder::default(), &prison.grid, prison.prisoner).map(<[_]>::to_vec)
}

/// The same, in the memory of `finder`. There are no steps if the prisoner starts on the border.
pub(crate) fn way_out<'f>(
    finder: &'f mut Finder,
    grid: &Grid,
    prisoner: Cell,
) -> Option<&'f [Direction]> {
    finder.load(grid, |symbol| ALPHABET.is_open(symbol));
    finder.route(prisoner, Goal::Border, TIE_ORDER)
}
