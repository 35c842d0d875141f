//! The route has two parts: from the start to the key, and from the key to the chest. A step can
//! be taken in either direction, so one breadth-first search from the key measures both.

use gridsearch::{Finder, OutOfMemory};

use crate::parse::{ALPHABET, Room};

/// Solves one room after another, in the same memory.
#[derive(Debug, Default)]
pub struct Solver {
    finder: Finder,
}

impl Solver {
    /// The fewest steps, or `None` if the key or the chest cannot be reached. O(cells).
    #[inline]
    pub fn solve(&mut self, room: &Room) -> Result<Option<u32>, OutOfMemory> {
        self.finder.try_load(&room.grid, |symbol| ALPHABET.is_open(symbol))?;
        let goals = [room.start, room.chest];
        let no_limit = u32::MAX;
        match self.finder.try_distances_within(room.key, goals, no_limit)? {
            [Some(to_start), Some(to_chest)] => Ok(Some(to_start + to_chest)),
            _ => Ok(None),
        }
    }
}

/// Solves one room with a new [`Solver`].
///
/// # Panics
///
/// If memory runs out.
pub fn solve(room: &Room) -> Option<u32> {
    Solver::default().solve(room).expect("there is memory for the search")
}
