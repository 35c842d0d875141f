//! The input: each map as `rows cols` and its rows, and then `0 0`.

use gridinput::{Alphabet, Format, InputError, ReadResult, Reader, Symbol};
use gridsearch::{Cell, Grid};

pub(crate) const WALL: u8 = b'#';
pub(crate) const GUARD: u8 = b'P';
pub(crate) const PRISONER: u8 = b'X';

pub(crate) const ALPHABET: Alphabet = Alphabet {
    floor: b'.',
    obstacles: &[Symbol { byte: WALL, name: "wall" }, Symbol { byte: GUARD, name: "guard" }],
    markers: &[Symbol { byte: PRISONER, name: "prisoner" }],
    aliases: &[],
};

/// What a [`Reader`] must know about the maps. `side` is the statement's limit on the rows and
/// on the columns. The solver takes larger maps too, of up to `most_cells`.
pub const FORMAT: Format =
    Format { noun: "map", alphabet: &ALPHABET, side: 1000, most_cells: 100_000_000 };

/// The map of a prison, with one prisoner.
#[derive(Clone, Debug)]
pub struct Prison {
    pub(crate) grid: Grid,
    pub(crate) prisoner: Cell,
}

/// Reads the next map, or returns `None` after the last.
#[inline]
pub fn parse_prison(input: &mut Reader) -> ReadResult<Option<Prison>> {
    let Some(size) = input.size_or_zeros()? else { return Ok(None) };
    let (grid, [prisoner]) = input.map(size)?;
    Ok(Some(Prison { grid, prisoner }))
}

/// Reads every map of an input, as leniently as the `prisonbreak` command does.
pub fn parse(input: &str) -> Result<Vec<Prison>, InputError> {
    gridinput::parse_all(input, &FORMAT, parse_prison)
}

impl From<Prison> for Grid {
    #[inline]
    fn from(prison: Prison) -> Self {
        prison.grid
    }
}
