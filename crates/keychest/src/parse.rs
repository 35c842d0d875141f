//! The input: its characters and limits, and what a case means.

use contest_kit::{Case, Format, Framing, Symbol};
use gridsearch::{Cell, Grid};

pub(crate) const FORMAT: Format = Format {
    noun: "room",
    framing: Framing::Counted { contest_most: 19 },
    floor: b'*',
    obstacles: &[Symbol { byte: b'#', name: "wall" }],
    markers: &[
        Symbol { byte: b'S', name: "start" },
        Symbol { byte: b'K', name: "key" },
        Symbol { byte: b'B', name: "chest" },
    ],
    aliases: &[(b'.', b'*')],
    contest_side: 10,
    max_cells: 100_000_000,
};

#[derive(Clone, Copy)]
pub(crate) struct Room<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) start: Cell,
    pub(crate) key: Cell,
    pub(crate) chest: Cell,
}

impl<'a> Room<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        let [start, key, chest] = case.markers();
        Self { grid: case.grid(), start, key, chest }
    }
}
