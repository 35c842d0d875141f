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
mod generate;
mod mistakes;
mod parse;
mod solve;
mod teach;

use kit_core::{Limits, Problem, WorkCounter};

pub use gridsearch::Direction;
pub use kit_core::{InputError, Refusal};
use parse::MAX_MOVES;
pub use parse::Maze;
pub use solve::Move;
use solve::Solver;

/// Reads every case of an input, as leniently as the `pushbox` command does.
pub fn parse(input: &str) -> Result<Vec<Maze>, InputError> {
    kit_core::parse_all::<parse::MazeParser>(input.as_bytes())
}

/// The best moves, or `None` if the box cannot reach the target.
///
/// # Errors
///
/// If the answer has over 250 million moves, or the searches for walks visit over 4 billion cells.
pub fn solve(maze: &Maze) -> Result<Option<Vec<Move>>, Refusal> {
    let mut solver = Solver::default();
    Ok(solver.solve(maze.into(), MAX_MOVES)?.map(|_| solver.moves(maze.into())))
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
#[derive(Default)]
pub struct PushBox {
    solver: Solver,
}

impl Problem for PushBox {
    type Case = Maze;
    type Parser = parse::MazeParser;
    const NAME: &str = "pushbox";
    const LIMITS: &Limits = &parse::LIMITS;

    fn answer(&mut self, maze: &Maze, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let cost = self.solver.solve(maze.into(), MAX_MOVES)?;
        let write_moves = |out: &mut Vec<u8>| {
            self.solver.for_each_move(maze.into(), |step| out.push(format::letter(step)));
        };
        format::write_answer(out, number, cost.map(|_| write_moves));
        Ok(())
    }

    fn work_counter(&self) -> Option<WorkCounter> {
        Some(self.solver.work_counter())
    }
}
