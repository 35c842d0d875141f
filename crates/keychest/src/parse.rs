//! The input: the number of rooms, and then each room as `rows cols` and its rows.

use std::time::Duration;

use gridsearch::{Cell, Grid};
use kit_core::{Alphabet, Case, InputError, Limits, Parser, Scanner, Symbol};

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
    aliases: &[('.', b'*')],
};

pub(crate) const LIMITS: Limits = Limits {
    side: 10,
    subtask_sides: [5, 8, 10],
    cases: 19,
    cells: 19 * 10 * 10,
    time: Duration::from_secs(1),
    megabytes: 128,
    solver_cells: 100_000_000,
};

/// A room with a start, a key and a chest.
#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) grid: Grid,
    pub(crate) start: Cell,
    pub(crate) key: Cell,
    pub(crate) chest: Cell,
}

/// The grammar of the input.
pub struct RoomParser {
    rooms_left: u64,
}

impl Parser for RoomParser {
    type Case = Room;
    const NOUN: &str = "room";
    const ALPHABET: &Alphabet = &ALPHABET;

    fn start(input: &mut Scanner) -> Result<Self, InputError> {
        Ok(Self { rooms_left: input.count(&LIMITS)? })
    }

    #[inline]
    fn next_case(&mut self, input: &mut Scanner) -> Result<Option<Room>, InputError> {
        if self.rooms_left == 0 {
            return Ok(None);
        }
        self.rooms_left -= 1;
        let size = input.size(&LIMITS)?;
        let (grid, [start, key, chest]) = input.map(size, [START, KEY, CHEST])?;
        Ok(Some(Room { grid, start, key, chest }))
    }
}

impl Case for Room {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn into_grid(self) -> Grid {
        self.grid
    }
}
