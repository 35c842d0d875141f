//! What this problem gives to the kit. It is not part of the stable interface.

mod check;
mod draw;
mod game;
mod generate;
mod groups;
mod lesson;
mod mistakes;

use std::time::Duration;

use kit_problem::{Case, Framing, Limits, Problem, Solver};
use kit_words::{Sentence, sentence};

use crate::solve::{self, MAX_MOVES, MAX_WORK, OverLimit, Position};
use crate::{format, parse};

kit_words::own_words!();

/// The problem, for the command line.
pub const PROBLEM: Problem = Problem {
    name: "pushbox",
    companions: &["keychest", "prisonbreak"],
    about: |words| own(words).about(),
    noun: |words| own(words).noun(),
    symbol_names: &[
        |words| own(words).rock(),
        |words| own(words).player(),
        |words| own(words).parcel(),
        |words| own(words).target(),
    ],
    format: &parse::FORMAT,
    parse: |input| Ok(parse::next_maze(input)?.map(|maze| Case::new(maze.grid, &maze.markers))),
    framing: Framing::EndsWithZeros,
    broken_guarantee: |_| None,
    limits: &Limits {
        side: parse::FORMAT.side,
        cases: 200,
        cells: 8000,
        time: Duration::from_secs(2),
        megabytes: 128,
    },
    scoring: groups::SCORING,
    solver: || Box::<PushBox>::default(),
    checking: check::CHECKING,
    generator: generate::GENERATOR,
    painter: draw::PAINTER,
    lesson: lesson::LESSON,
    mistakes: mistakes::MISTAKES,
};

#[derive(Default)]
struct PushBox(solve::Solver);

impl Solver for PushBox {
    fn answer(&mut self, maze: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        let cost = self.0.solve(maze.into(), MAX_MOVES).map_err(|limit| match limit {
            OverLimit::Moves => sentence(|words| own(words).over_moves(MAX_MOVES)),
            OverLimit::Work => sentence(|words| own(words).over_work(MAX_WORK)),
        })?;
        let write_moves = |out: &mut Vec<u8>| {
            self.0.for_each_move(maze.into(), |step| out.push(format::letter(step)));
        };
        format::write_answer(out, number, cost.map(|_| write_moves));
        Ok(())
    }
}

impl<'a> From<&'a Case> for Position<'a> {
    fn from(maze: &'a Case) -> Self {
        Self::new(&maze.grid, maze.markers())
    }
}
