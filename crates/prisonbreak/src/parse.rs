//! The input: each map as `rows cols` and its rows, and then `0 0`.

use std::time::Duration;

use gridsearch::{Cell, Grid};
use kit_core::{Alphabet, Case, InputError, Limits, Parser, Scanner, Symbol};

use crate::unique;

pub(crate) const WALL: u8 = b'#';
pub(crate) const GUARD: u8 = b'P';
pub(crate) const PRISONER: u8 = b'X';

pub(crate) const ALPHABET: Alphabet = Alphabet {
    floor: b'.',
    obstacles: &[Symbol { byte: WALL, name: "wall" }, Symbol { byte: GUARD, name: "guard" }],
    markers: &[Symbol { byte: PRISONER, name: "prisoner" }],
    aliases: &[],
};

pub(crate) const LIMITS: Limits = Limits {
    side: 1000,
    subtask_sides: [6, 100, 1000],
    cases: 200,
    cells: 2_000_000,
    time: Duration::from_secs(2),
    megabytes: 128,
    solver_cells: 100_000_000,
};

/// The map of a prison, with one prisoner.
#[derive(Clone, Debug)]
pub struct Prison {
    pub(crate) grid: Grid,
    pub(crate) prisoner: Cell,
}

/// The grammar of the input.
pub struct PrisonParser;

impl Parser for PrisonParser {
    type Case = Prison;
    const NOUN: &str = "map";
    const ALPHABET: &Alphabet = &ALPHABET;

    fn start(_: &mut Scanner) -> Result<Self, InputError> {
        Ok(Self)
    }

    #[inline]
    fn next_case(&mut self, input: &mut Scanner) -> Result<Option<Prison>, InputError> {
        let Some(size) = input.size_or_zeros(&LIMITS)? else { return Ok(None) };
        let (grid, [prisoner]) = input.map(size, [PRISONER])?;
        Ok(Some(Prison { grid, prisoner }))
    }
}

impl Case for Prison {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn into_grid(self) -> Grid {
        self.grid
    }

    fn broken_guarantee(&self) -> Option<(Cell, &'static str)> {
        let cause = "a second shortest way out uses this cell, but the statement allows only one";
        unique::branch_cells(&self.grid).first().map(|&cell| (cell, cause))
    }
}
