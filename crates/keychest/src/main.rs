//! Fetch the key, then reach the chest.

mod format;
mod parse;
mod solve;

use std::process::ExitCode;

use contest_kit::{Case, Format, Problem, Refusal};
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

    fn answer(&mut self, case: &Case, _number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        format::write_answer(out, solve::fewest_steps(&mut self.finder, Room::new(case)));
        Ok(())
    }
}

fn main() -> ExitCode {
    contest_kit::main::<KeyChest>()
}
