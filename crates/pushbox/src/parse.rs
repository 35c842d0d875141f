//! The input: each maze as `rows cols` and its rows, and then `0 0`.

use std::time::Duration;

use gridsearch::{Cell, Grid};
use kit_core::{Alphabet, Case, InputError, Limits, Parser, Scanner, Symbol};

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const ROCK: u8 = b'#';
pub(crate) const PLAYER: u8 = b'S';
pub(crate) const BOX: u8 = b'B';
pub(crate) const TARGET: u8 = b'T';

pub(crate) const ALPHABET: Alphabet = Alphabet {
    floor: FLOOR,
    obstacles: &[Symbol { byte: ROCK, name: "rock" }],
    markers: &[
        Symbol { byte: PLAYER, name: "player" },
        Symbol { byte: BOX, name: "box" },
        Symbol { byte: TARGET, name: "target" },
    ],
    aliases: &[],
};

/// The most moves in an answer that our solver gives.
pub(crate) const MAX_MOVES: u32 = 250_000_000;

/// The most cells that the searches for walks may visit in one maze, repeats included.
pub(crate) const MAX_WORK: u64 = 4_000_000_000;

pub(crate) const LIMITS: Limits = Limits {
    side: 20,
    subtask_sides: [5, 10, 20],
    cases: 200,
    cells: 8000,
    time: Duration::from_secs(2),
    megabytes: 128,
    solver_cells: 25_000_000,
};

/// A maze with a player, a box and a target.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) player: Cell,
    /// The box. (`box` is a keyword.)
    pub(crate) parcel: Cell,
    pub(crate) target: Cell,
}

/// The grammar of the input.
pub struct MazeParser;

impl Parser for MazeParser {
    type Case = Maze;
    const NOUN: &str = "maze";
    const ALPHABET: &Alphabet = &ALPHABET;

    fn start(_: &mut Scanner) -> Result<Self, InputError> {
        Ok(Self)
    }

    #[inline]
    fn next_case(&mut self, input: &mut Scanner) -> Result<Option<Maze>, InputError> {
        let Some(size) = input.size_or_zeros(&LIMITS)? else { return Ok(None) };
        let (grid, [player, parcel, target]) = input.map(size, [PLAYER, BOX, TARGET])?;
        Ok(Some(Maze { grid, player, parcel, target }))
    }
}

impl Case for Maze {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn into_grid(self) -> Grid {
        self.grid
    }
}
