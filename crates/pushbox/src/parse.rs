//! The input: its characters and limits, and what a case means.

use contest_kit::{Case, Format, Framing, Symbol};
use gridsearch::{Cell, Grid};

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const ROCK: u8 = b'#';
pub(crate) const PLAYER: u8 = b'S';
pub(crate) const BOX: u8 = b'B';
pub(crate) const TARGET: u8 = b'T';

pub(crate) const FORMAT: Format = Format {
    noun: "maze",
    framing: Framing::Terminated,
    floor: FLOOR,
    obstacles: &[Symbol { byte: ROCK, name: "rock" }],
    markers: &[
        Symbol { byte: PLAYER, name: "player" },
        Symbol { byte: BOX, name: "box" },
        Symbol { byte: TARGET, name: "target" },
    ],
    aliases: &[],
    contest_side: 20,
    max_cells: 25_000_000,
};

/// The most moves that an answer may have.
pub(crate) const MAX_MOVES: u32 = 250_000_000;

/// A position of the game. Only the rock counts in `grid`; its markers may be out of date.
#[derive(Clone, Copy)]
pub(crate) struct Maze<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) player: Cell,
    /// The box; `box` is a keyword.
    pub(crate) parcel: Cell,
    pub(crate) target: Cell,
}

impl<'a> Maze<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        let [player, parcel, target] = case.markers();
        Self { grid: case.grid(), player, parcel, target }
    }
}
