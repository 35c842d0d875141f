//! Both legs end at the key, so one search from the key measures them both.

use gridsearch::Finder;

use crate::parse::{FORMAT, Room};

/// The fewest steps from the start to the key and on to the chest.
pub(crate) fn fewest_steps(finder: &mut Finder, room: Room) -> Option<u32> {
    finder.load(room.grid, |symbol| FORMAT.is_open(symbol));
    let [to_start, to_chest] = finder.distances(room.key, [room.start, room.chest]);
    Some(to_start? + to_chest?)
}
