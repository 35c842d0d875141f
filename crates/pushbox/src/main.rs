//! Pushing Boxes: the fewest pushes, and then the fewest moves.

mod format;
mod parse;
mod solve;

use std::process::ExitCode;

use contest_kit::{Case, Format, Problem, Refusal};

use parse::{MAX_MOVES, Maze};
use solve::{Solver, TooLong};

#[derive(Default)]
struct PushBox {
    solver: Solver,
}

impl Problem for PushBox {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const HELP: &str = include_str!("help.txt");
    const FORMAT: &Format = &parse::FORMAT;

    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let maze = Maze::new(case);
        let cost = self.solver.solve(maze, MAX_MOVES)?;
        format::write_answer(out, number, cost.map(|_| self.solver.moves(maze)));
        Ok(())
    }
}

impl From<TooLong> for Refusal {
    fn from(_: TooLong) -> Self {
        Self(format!("the answer is over the limit of {MAX_MOVES} moves"))
    }
}

fn main() -> ExitCode {
    contest_kit::main::<PushBox>()
}
