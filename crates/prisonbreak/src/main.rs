//! The shortest way out of a prison.

mod check;
mod draw;
mod format;
mod generate;
mod parse;
mod promise;
mod solve;

use std::process::ExitCode;

use contest_kit::{
    Canvas, Case, Drawing, Fault, Format, Lines, Painter, Placement, Problem, Refusal, Trap,
};
use gridsearch::{Cell, Finder, Grid};

use parse::Prison;

#[derive(Default)]
struct PrisonBreak {
    finder: Finder,
}

impl Problem for PrisonBreak {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const HELP: &str = include_str!("help.txt");
    const FORMAT: &Format = &parse::FORMAT;
    const TRAPS: &[Trap] = generate::TRAPS;

    type Optimum = Option<usize>;
    type Claim = Option<check::Escape>;

    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let prison = Prison::new(case);
        format::write_answer(out, number, prison, solve::way_out(&mut self.finder, prison));
        Ok(())
    }

    fn optimum(&mut self, case: &Case) -> Result<Self::Optimum, Refusal> {
        Ok(solve::way_out(&mut self.finder, Prison::new(case)).map(<[_]>::len))
    }

    fn read_claim(
        case: &Case,
        number: u64,
        _: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault> {
        check::read_claim(case.grid().size(), number, lines)
    }

    fn judge(case: &Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Result<(), Fault> {
        check::judge(Prison::new(case), *optimum, claim.as_ref())
    }

    fn draw(&mut self, case: &Case) -> Result<Drawing, Refusal> {
        Ok(draw::best(&mut self.finder, Prison::new(case)))
    }

    fn draw_claim(&mut self, case: &Case, _: &Self::Optimum, claim: &Self::Claim) -> Drawing {
        draw::claimed(Prison::new(case), claim.as_ref())
    }

    fn furnish(canvas: &mut Canvas, terrain: Painter, placement: Placement) {
        generate::furnish(canvas, terrain, placement);
    }

    fn broken_promise(case: &Case) -> Option<(Cell, String)> {
        let cause =
            "a second shortest way out leads over this cell, but the statement promises only one";
        promise::rivals(case.grid()).first().map(|&cell| (cell, cause.to_owned()))
    }

    fn keep_promise(grid: &mut Grid) {
        promise::rivals(grid).into_iter().for_each(|cell| grid.set(cell, parse::WALL));
    }
}

fn main() -> ExitCode {
    contest_kit::main::<PrisonBreak>()
}
