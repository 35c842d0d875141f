//! A breadth-first search from the prisoner. The first border cell that it reaches is the nearest.

use gridsearch::{Direction, Finder, Goal, OutOfMemory};

use crate::parse::{ALPHABET, Prison};

/// Of several shortest ways, the one whose steps sort first in this order is printed. The solution
/// that was published with the statement does the same.
pub(crate) const TIE_ORDER: [Direction; 4] =
    [Direction::East, Direction::West, Direction::South, Direction::North];

/// Solves one map after another, in the same memory.
#[derive(Debug, Default)]
pub struct Solver {
    finder: Finder,
}

impl Solver {
    /// The steps of a shortest way out, or `None` if there is none. There are no steps if the
    /// prisoner starts on the border. O(cells).
    pub fn solve(&mut self, prison: &Prison) -> Result<Option<&[Direction]>, OutOfMemory> {
        self.finder.try_load(&prison.grid, |symbol| ALPHABET.is_open(symbol))?;
        self.finder.try_route(prison.prisoner, Goal::Border, TIE_ORDER)
    }
}

/// Solves one map with a new [`Solver`].
///
/// # Panics
///
/// If memory runs out.
pub fn solve(prison: &Prison) -> Option<Vec<Direction>> {
    let mut solver = Solver::default();
    let way_out = solver.solve(prison).expect("there is memory for the search");
    way_out.map(<[Direction]>::to_vec)
}
