//! The shortest way out of a prison.

mod format;
mod parse;
mod solve;

use std::process::ExitCode;

use contest_kit::{Case, Format, Problem, Refusal};
use gridsearch::Finder;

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

    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let prison = Prison::new(case);
        format::write_answer(out, number, prison, solve::way_out(&mut self.finder, prison));
        Ok(())
    }
}

fn main() -> ExitCode {
    contest_kit::main::<PrisonBreak>()
}
