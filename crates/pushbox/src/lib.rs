//! Pushing Boxes: bring the box to the target with the fewest pushes, and then the fewest moves.
//!
//! ```
//! let mazes = pushbox::parse("2 4\nS#..\n.B.T\n0 0\n")?;
//! let moves = pushbox::solve(&mazes[0])?;
//! assert_eq!(pushbox::format(1, moves.as_deref()), "Maze #1\nsEE\n\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod draw;
mod format;
mod game;
mod generate;
mod mistakes;
mod parse;
mod solve;
mod teach;

mod words;

use kit_core::{Case, Problem, WorkCounter};
use kit_words::{Message, Sentence, Words, sentence};

pub use gridsearch::Direction;
pub use kit_core::{InputError, Refusal};
use parse::{MAX_MOVES, MAX_WORK};
pub use solve::Move;
use solve::{OverLimit, Solver};

/// A maze with a player, a box and a target.
#[derive(Clone, Debug)]
pub struct Maze(Case);

/// Reads every case of an input, as leniently as the `pushbox` command does.
pub fn parse(input: &str) -> Result<Vec<Maze>, InputError> {
    Ok(parse::GRAMMAR.parse(input.as_bytes())?.into_iter().map(Maze).collect())
}

/// The best moves, or `None` if the box cannot reach the target.
///
/// # Errors
///
/// If the answer has over 250 million moves, or the searches for walks visit over 4 billion cells.
pub fn solve(maze: &Maze) -> Result<Option<Vec<Move>>, Refusal> {
    let (mut solver, maze) = (Solver::default(), (&maze.0).into());
    match solver.solve(maze, MAX_MOVES) {
        Ok(cost) => Ok(cost.map(|_| solver.moves(maze))),
        Err(limit) => Err(Refusal(refusal(limit, Words::english()).to_string())),
    }
}

/// The answer to the maze with this `number`, counted from 1, as a judge expects it.
pub fn format(number: u64, moves: Option<&[Move]>) -> String {
    let mut out = Vec::new();
    format::write_answer(
        &mut out,
        number,
        moves
            .map(|moves| |out: &mut Vec<u8>| out.extend(moves.iter().copied().map(format::letter))),
    );
    String::from_utf8_lossy(&out).into_owned()
}

/// The problem, for the command line. It is not part of the stable interface.
#[doc(hidden)]
pub static PROBLEM: Problem = Problem {
    name: "pushbox",
    companions: &["keychest", "prisonbreak"],
    about: |words| words::own(words).about(),
    grammar: &parse::GRAMMAR,
    solver: || Box::<PushBox>::default(),
    checking: check::CHECKING,
    generator: generate::GENERATOR,
    painter: draw::PAINTER,
    lesson: teach::LESSON,
    mistakes: mistakes::MISTAKES,
};

fn refusal(limit: OverLimit, words: &Words) -> Message {
    match limit {
        OverLimit::Moves => words::own(words).over_moves(MAX_MOVES),
        OverLimit::Work => words::own(words).over_work(MAX_WORK),
    }
}

#[derive(Default)]
struct PushBox(Solver);

impl kit_core::Solver for PushBox {
    fn answer(&mut self, maze: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        let solved = self.0.solve(maze.into(), MAX_MOVES);
        let cost = solved.map_err(|limit| sentence(move |words| refusal(limit, words)))?;
        let write_moves = |out: &mut Vec<u8>| {
            self.0.for_each_move(maze.into(), |step| out.push(format::letter(step)));
        };
        format::write_answer(out, number, cost.map(|_| write_moves));
        Ok(())
    }

    fn work_counter(&self) -> Option<WorkCounter> {
        Some(self.0.work_counter())
    }
}
