//! What this problem gives to the kit. It is not part of the stable interface.
//!
//! The kit sees only [`PROBLEM`] and [`FILES`]. Each module fills one field of `PROBLEM`: `check`
//! judges answers, `draw` pictures them, `generate` makes rooms, `groups` sorts the tests, `lesson`
//! has the editorial's search, and `mistakes` has the ways to get it wrong.

mod check;
mod draw;
mod generate;
mod groups;
mod lesson;
mod mistakes;

use std::time::Duration;

use include_dir::{Dir, include_dir};
use kit_problem::{Case, Framing, Limits, Problem, Solver};
use kit_words::Sentence;

use crate::{Room, format, parse, solve};

kit_words::problem_words!();

/// The folder `problem`, with the statements, the editorials and the solutions.
pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/problem");

/// The problem, for the subcommands.
pub const PROBLEM: Problem = Problem {
    name: "keychest",
    companions: &["prisonbreak", "pushbox"],
    about: |words| problem_words(words).about(),
    noun: |words| problem_words(words).noun(),
    symbol_names: &[
        |words| problem_words(words).wall(),
        |words| problem_words(words).start(),
        |words| problem_words(words).key(),
        |words| problem_words(words).chest(),
    ],
    format: &parse::FORMAT,
    parse: |input| Ok(parse::parse_room(input)?.map(Case::from)),
    framing: Framing::Counted,
    // The statement guarantees nothing that the parser does not check.
    broken_guarantee: |_| None,
    limits: &Limits {
        side: parse::FORMAT.side,
        cases: parse::MAX_ROOMS,
        cells: parse::MAX_ROOMS * parse::FORMAT.side * parse::FORMAT.side,
        time: Duration::from_secs(1),
        megabytes: 128,
    },
    scoring: groups::SCORING,
    solver: || Box::<KeyChest>::default(),
    checking: check::CHECKING,
    generator: generate::GENERATOR,
    painter: draw::PAINTER,
    lesson: lesson::LESSON,
    mistakes: mistakes::MISTAKES,
};

/// The solver and the formatter, for a [`Case`], which is the kit's one type for any problem's map.
#[derive(Default)]
struct KeyChest {
    solver: solve::Solver,
}

impl Solver for KeyChest {
    fn answer(&mut self, case: &Case, _: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        let [start, key, chest] = case.markers();
        let room = Room { grid: case.grid.try_clone()?, start, key, chest };
        let steps = self.solver.solve(&room)?;
        format::write_answer(out, steps);
        Ok(())
    }
}

impl From<Room> for Case {
    fn from(room: Room) -> Self {
        Self::new(room.grid, &[room.start, room.key, room.chest])
    }
}
