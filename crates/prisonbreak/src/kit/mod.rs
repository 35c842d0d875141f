//! What this problem gives to the kit. It is not part of the stable interface.

mod check;
mod draw;
mod generate;
mod groups;
mod lesson;
mod mistakes;
mod unique;

use std::time::Duration;

use gridsearch::Finder;
use kit_problem::{Case, Framing, Limits, Problem, Solver};
use kit_words::Sentence;

use crate::{format, parse, solve};

kit_words::own_words!();

/// The problem, for the command line.
pub const PROBLEM: Problem = Problem {
    name: "prisonbreak",
    companions: &["keychest", "pushbox"],
    about: |words| own(words).about(),
    noun: |words| own(words).noun(),
    symbol_names: &[
        |words| own(words).wall(),
        |words| own(words).guard(),
        |words| own(words).prisoner(),
    ],
    format: &parse::FORMAT,
    parse: |input| Ok(parse::next_prison(input)?.map(|it| Case::new(it.grid, &[it.prisoner]))),
    framing: Framing::EndsWithZeros,
    broken_guarantee: |grid| {
        Some((*unique::branch_cells(grid).first()?, |words| own(words).second_way()))
    },
    limits: &Limits {
        side: parse::FORMAT.side,
        cases: 200,
        cells: 2_000_000,
        time: Duration::from_secs(2),
        megabytes: 128,
    },
    scoring: groups::SCORING,
    solver: || Box::<PrisonBreak>::default(),
    checking: check::CHECKING,
    generator: generate::GENERATOR,
    painter: draw::PAINTER,
    lesson: lesson::LESSON,
    mistakes: mistakes::MISTAKES,
};

#[derive(Default)]
struct PrisonBreak(Finder);

impl Solver for PrisonBreak {
    fn answer(&mut self, prison: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        let (grid, [prisoner]) = (&prison.grid, prison.markers());
        format::write_answer(
            out,
            number,
            grid,
            prisoner,
            solve::way_out(&mut self.0, grid, prisoner),
        );
        Ok(())
    }
}
