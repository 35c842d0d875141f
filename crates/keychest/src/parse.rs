//! The input: the number of rooms, and then each room as `rows cols` and its rows.

use gridinput::{Alphabet, Format, InputError, ReadResult, Reader, Symbol};
use gridsearch::{Cell, Grid};

pub(crate) const START: u8 = b'S';
pub(crate) const KEY: u8 = b'K';
pub(crate) const CHEST: u8 = b'B';

pub(crate) const ALPHABET: Alphabet = Alphabet {
    floor: b'*',
    obstacles: &[Symbol { byte: b'#', name: "wall" }],
    markers: &[
        Symbol { byte: START, name: "start" },
        Symbol { byte: KEY, name: "key" },
        Symbol { byte: CHEST, name: "chest" },
    ],
    // The lenient reader also takes `.` for floor.
    aliases: &[('.', b'*')],
};

/// What a [`Reader`] must know about the rooms. `side` is the statement's limit on the rows and
/// on the columns. The solver takes larger rooms too, of up to `most_cells`.
pub const FORMAT: Format =
    Format { noun: "room", alphabet: &ALPHABET, side: 10, most_cells: 100_000_000 };

/// The most rooms that the statement allows in one input. Only `validate` refuses more.
pub(crate) const MAX_ROOMS: usize = 19;

/// A room with a start, a key and a chest.
#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) grid: Grid,
    pub(crate) start: Cell,
    pub(crate) key: Cell,
    pub(crate) chest: Cell,
}

/// Reads the next room, or returns `None` after the last.
#[inline]
pub fn parse_room(input: &mut Reader) -> ReadResult<Option<Room>> {
    let (rooms_read, _) = input.last_case();
    // Only the first call reads the count. The reader remembers it.
    let room_count = input.count(MAX_ROOMS)?;
    if rooms_read == room_count {
        return Ok(None);
    }
    let size = input.size()?;
    let (grid, [start, key, chest]) = input.map(size)?;
    Ok(Some(Room { grid, start, key, chest }))
}

/// Reads every room of an input, as leniently as the `keychest` command does.
pub fn parse(input: &str) -> Result<Vec<Room>, InputError> {
    gridinput::parse_all(input, &FORMAT, parse_room)
}

impl From<Room> for Grid {
    #[inline]
    fn from(room: Room) -> Self {
        room.grid
    }
}
