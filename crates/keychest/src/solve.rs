//! The route has two parts: from the start to the key, and from the key to the chest. A step can
//! be taken in either direction, so one breadth-first search from the key measures both.

use gridsearch::{Cell, Finder, Grid};

use crate::parse::{ALPHABET, Room};

/// The fewest steps, or `None` if the key or the chest cannot be reached. O(cells).
pub fn solve(room: &Room) -> Option<u32> {
    fewest_steps(&mut Finder::default(), &room.grid, room.markers)
}

/// The same, with the memory of a `finder` that may have solved other rooms.
pub(crate) fn fewest_steps(finder: &mut Finder, grid: &Grid, markers: [Cell; 3]) -> Option<u32> {
    let [start, key, chest] = markers;
    finder.load(grid, |symbol| ALPHABET.is_open(symbol));
    let [to_start, to_chest] = finder.distances(key, [start, chest]);
    Some(to_start? + to_chest?)
}
