//! The input: its characters and limits, and what a case means.

use contest_kit::{Case, Format, Framing, Symbol};
use gridsearch::{Cell, Grid};

pub(crate) const START: u8 = b'S';
pub(crate) const KEY: u8 = b'K';
pub(crate) const CHEST: u8 = b'B';

pub(crate) const FORMAT: Format = Format {
    noun: "room",
    framing: Framing::Counted { contest_most: 19 },
    floor: b'*',
    obstacles: &[Symbol { byte: b'#', name: "wall" }],
    markers: &[
        Symbol { byte: START, name: "start" },
        Symbol { byte: KEY, name: "key" },
        Symbol { byte: CHEST, name: "chest" },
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
