//! The input: its characters and limits, and what a case means.

use contest_kit::{Case, Format, Framing, Symbol};
use gridsearch::{Cell, Grid};

pub(crate) const WALL: u8 = b'#';
pub(crate) const GUARD: u8 = b'P';
pub(crate) const PRISONER: u8 = b'X';

pub(crate) const FORMAT: Format = Format {
    noun: "map",
    framing: Framing::Terminated,
    floor: b'.',
    obstacles: &[Symbol { byte: WALL, name: "wall" }, Symbol { byte: GUARD, name: "guard" }],
    markers: &[Symbol { byte: PRISONER, name: "prisoner" }],
    aliases: &[],
    contest_side: 1000,
    max_cells: 100_000_000,
};

#[derive(Clone, Copy)]
pub(crate) struct Prison<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) prisoner: Cell,
}

impl<'a> Prison<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        let [prisoner] = case.markers();
        Self { grid: case.grid(), prisoner }
    }
}
