//! The input: each maze as `rows cols` and its rows, and then `0 0`.

use gridinput::{Alphabet, Format, InputError, ReadResult, Reader, Symbol};
use gridsearch::{Cell, Grid};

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

/// What a [`Reader`] must know about the mazes. `side` is the statement's limit on the rows and
/// on the columns. The solver takes larger mazes too, of up to `most_cells`.
pub const FORMAT: Format =
    Format { noun: "maze", alphabet: &ALPHABET, side: 20, most_cells: 25_000_000 };

/// A maze with a player, a box and a target.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) player: Cell,
    /// The box. (`box` is a keyword.)
    pub(crate) parcel: Cell,
    pub(crate) target: Cell,
}

/// Reads the next maze, or returns `None` after the last.
#[inline]
pub fn parse_maze(input: &mut Reader) -> ReadResult<Option<Maze>> {
    let Some(size) = input.size_or_zeros()? else { return Ok(None) };
    let (grid, [player, parcel, target]) = input.map(size)?;
    Ok(Some(Maze { grid, player, parcel, target }))
}

/// Reads every maze of an input, as leniently as the `pushbox` command does.
pub fn parse(input: &str) -> Result<Vec<Maze>, InputError> {
    gridinput::parse_all(input, &FORMAT, parse_maze)
}

impl From<Maze> for Grid {
    #[inline]
    fn from(maze: Maze) -> Self {
        maze.grid
    }
}
