//! Fetch the key, then reach the chest.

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
use gridsearch::Finder;

use parse::Room;

#[derive(Default)]
struct KeyChest {
    finder: Finder,
}

impl Problem for KeyChest {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const HELP: &str = include_str!("help.txt");
    const FORMAT: &Format = &parse::FORMAT;
    const TRAPS: &[Trap] = generate::TRAPS;

    type Optimum = Option<u32>;
    type Claim = Option<u64>;

    fn answer(&mut self, case: &Case, _number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        format::write_answer(out, solve::fewest_steps(&mut self.finder, Room::new(case)));
        Ok(())
    }

    fn optimum(&mut self, case: &Case) -> Result<Self::Optimum, Refusal> {
        Ok(solve::fewest_steps(&mut self.finder, Room::new(case)))
    }

    fn read_claim(
        _: &Case,
        _: u64,
        _: &Self::Optimum,
        lines: &mut Lines,
    ) -> Result<Self::Claim, Fault> {
        check::read_claim(lines)
    }

    fn judge(_: &Case, optimum: &Self::Optimum, claim: &Self::Claim) -> Result<(), Fault> {
        check::judge(*optimum, *claim)
    }

    fn draw(&mut self, case: &Case) -> Result<Drawing, Refusal> {
        Ok(draw::best(&mut self.finder, Room::new(case)))
    }

    fn draw_claim(&mut self, case: &Case, _: &Self::Optimum, claim: &Self::Claim) -> Drawing {
        draw::claimed(Room::new(case), *claim)
    }

    fn furnish(canvas: &mut Canvas, terrain: Painter, placement: Placement) {
        generate::furnish(canvas, terrain, placement);
    }
}

fn main() -> ExitCode {
    contest_kit::main::<KeyChest>()
}
