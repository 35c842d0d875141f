//! What this problem gives to the kit. It is not part of the stable interface.
//!
//! The kit sees only [`PROBLEM`] and [`FILES`]. Most modules fill one field of `PROBLEM`: `check`
//! judges answers, `draw` pictures them, `generate` makes mazes, `groups` sorts the tests, `lesson`
//! has the editorial's search, and `mistakes` has the ways to get it wrong. They share `game`,
//! which plays the moves of an answer.

mod check;
mod draw;
mod game;
mod generate;
mod groups;
mod lesson;
mod mistakes;

use std::time::Duration;

use include_dir::{Dir, include_dir};
use kit_problem::{Case, Framing, Limits, Problem, Solver};
use kit_words::{Sentence, Words, sentence};

use crate::solve::{self, MAX_MOVES, MAX_WORK, OverLimit, Position};
use crate::{Maze, format, parse};

kit_words::problem_words!();

/// The folder `problem`, with the statements, the editorials and the solutions.
pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/problem");

/// The problem, for the subcommands.
pub const PROBLEM: Problem = Problem {
    name: "pushbox",
    companions: &["keychest", "prisonbreak"],
    about: |words| problem_words(words).about(),
    noun: |words| problem_words(words).noun(),
    symbol_names: &[
        |words| problem_words(words).rock(),
        |words| problem_words(words).player(),
        |words| problem_words(words).parcel(),
        |words| problem_words(words).target(),
    ],
    format: &parse::FORMAT,
    parse: |input| Ok(parse::parse_maze(input)?.map(Case::from)),
    framing: Framing::EndsWithZeros,
    // The statement guarantees nothing that the parser does not check.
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

/// The solver and the formatter, for a [`Case`], which is the kit's one type for any problem's map.
#[derive(Default)]
struct PushBox {
    solver: solve::Solver,
}

impl Solver for PushBox {
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        let [player, parcel, target] = case.markers();
        let maze = Maze { grid: case.grid.try_clone()?, player, parcel, target };
        let route = self.solver.solve(&maze)?;
        Ok(format::write_answer(out, number, route)?)
    }
}

impl From<OverLimit> for Sentence {
    fn from(limit: OverLimit) -> Self {
        match limit {
            OverLimit::Moves => sentence(|words| problem_words(words).over_moves(MAX_MOVES)),
            OverLimit::Work => sentence(|words| problem_words(words).over_work(MAX_WORK)),
            OverLimit::Memory => sentence(Words::out_of_memory),
        }
    }
}

impl From<Maze> for Case {
    fn from(maze: Maze) -> Self {
        Self::new(maze.grid, &[maze.player, maze.parcel, maze.target])
    }
}

impl<'a> From<&'a Case> for Position<'a> {
    fn from(maze: &'a Case) -> Self {
        Self::new(&maze.grid, maze.markers())
    }
}
