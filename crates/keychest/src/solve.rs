//! The route has two parts: from the start to the key, and from the key to the chest. A step can
//! be taken in either direction, so one breadth-first search from the key measures both.

use gridsearch::Finder;

use crate::parse::{ALPHABET, Room};

/// The fewest steps from the start to the key and on to the chest.
pub(crate) fn fewest_steps(finder: &mut Finder, room: &Room) -> Option<u32> {
    finder.load(&room.grid, |symbol| ALPHABET.is_open(symbol));
    let [to_start, to_chest] = finder.distances(room.key, [room.start, room.chest]);
    Some(to_start? + to_chest?)
}
