//! What this problem gives to the kit. It is not part of the stable interface.
//!
//! The kit sees only [`PROBLEM`] and [`FILES`]. Most modules fill one field of `PROBLEM`: `check`
//! judges answers, `draw` pictures them, `generate` makes maps, `groups` sorts the tests, `lesson`
//! has the editorial's search, and `mistakes` has the ways to get it wrong. They share `trail`,
//! which follows the marks of an answer, and `unique`, which finds a second shortest way.

mod check;
mod draw;
mod generate;
mod groups;
mod lesson;
mod mistakes;
mod trail;
mod unique;

use std::time::Duration;

use include_dir::{Dir, include_dir};
use kit_problem::{Case, Framing, Limits, Problem, Solver};
use kit_words::Sentence;

use crate::{Prison, format, parse, solve};

kit_words::problem_words!();

/// The folder `problem`, with the statements, the editorials and the solutions.
pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/problem");

/// The problem, for the subcommands.
pub const PROBLEM: Problem = Problem {
    name: "prisonbreak",
    companions: &["keychest", "pushbox"],
    about: |words| problem_words(words).about(),
    noun: |words| problem_words(words).noun(),
    symbol_names: &[
        |words| problem_words(words).wall(),
        |words| problem_words(words).guard(),
        |words| problem_words(words).prisoner(),
    ],
    format: &parse::FORMAT,
    parse: |input| Ok(parse::parse_prison(input)?.map(Case::from)),
    framing: Framing::EndsWithZeros,
    broken_guarantee: |grid| {
        let branch = *unique::branch_cells(grid).first()?;
        Some((branch, |words| problem_words(words).second_way()))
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

/// The solver and the formatter, for a [`Case`], which is the kit's one type for any problem's map.
#[derive(Default)]
struct PrisonBreak {
    solver: solve::Solver,
}

impl Solver for PrisonBreak {
    fn answer(&mut self, case: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        let [prisoner] = case.markers();
        let prison = Prison { grid: case.grid.try_clone()?, prisoner };
        let way = self.solver.solve(&prison)?;
        Ok(format::write_answer(out, number, &prison, way)?)
    }
}

impl From<Prison> for Case {
    fn from(prison: Prison) -> Self {
        Self::new(prison.grid, &[prison.prisoner])
    }
}
