//! Pushing Boxes: the fewest pushes, and then the fewest moves.

mod check;
mod draw;
mod format;
mod generate;
mod parse;
mod solve;

use std::process::ExitCode;

use contest_kit::{
    Canvas, Case, Drawing, Fault, Format, Lines, Painter, Placement, Problem, Refusal, Trap,
};

use parse::{MAX_MOVES, Maze};
use solve::{Cost, Solver, TooLong};

#[derive(Default)]
struct PushBox {
    solver: Solver,
}

impl Problem for PushBox {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const HELP: &str = include_str!("help.txt");
    const FORMAT: &Format = &parse::FORMAT;
    const TRAPS: &[Trap] = generate::TRAPS;

    type Optimum = Option<Cost>;
    type Claim = check::Claim;

    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let maze = Maze::new(case);
        let cost = self.solver.solve(maze, MAX_MOVES)?;
        format::write_answer(out, number, cost.map(|_| self.solver.moves(maze)));
        Ok(())
    }

    fn optimum(&mut self, case: &Case) -> Result<Self::Optimum, Refusal> {
        Ok(self.solver.solve(Maze::new(case), MAX_MOVES)?)
    }

    fn read_claim(
        _: &Case,
        number: u64,
        optimum: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault> {
        check::read_claim(number, *optimum, lines)
    }

    fn judge(case: &Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Result<(), Fault> {
        check::judge(Maze::new(case), *optimum, claim)
    }

    fn draw(&mut self, case: &Case) -> Result<Drawing, Refusal> {
        Ok(draw::best(&mut self.solver, Maze::new(case))?)
    }

    fn draw_claim(&mut self, case: &Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Drawing {
        draw::claimed(&mut self.solver, Maze::new(case), *optimum, claim)
    }

    fn furnish(canvas: &mut Canvas, terrain: Painter, placement: Placement) {
        generate::furnish(canvas, terrain, placement);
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
