//! What this problem gives to the kit. It is not part of the stable interface.

mod check;
mod draw;
mod generate;
mod groups;
mod lesson;
mod mistakes;

use std::time::Duration;

use gridsearch::Finder;
use kit_problem::{Case, Framing, Limits, Problem, Solver};
use kit_words::Sentence;

use crate::{format, parse, solve};

kit_words::own_words!();

/// The problem, for the command line.
pub const PROBLEM: Problem = Problem {
    name: "keychest",
    companions: &["prisonbreak", "pushbox"],
    about: |words| own(words).about(),
    noun: |words| own(words).noun(),
    symbol_names: &[
        |words| own(words).wall(),
        |words| own(words).start(),
        |words| own(words).key(),
        |words| own(words).chest(),
    ],
    format: &parse::FORMAT,
    parse: |input| Ok(parse::next_room(input)?.map(|room| Case::new(room.grid, &room.markers))),
    framing: Framing::Counted,
    broken_guarantee: |_| None,
    limits: &Limits {
        side: parse::FORMAT.side,
        cases: parse::MAX_ROOMS,
        cells: 19 * 10 * 10,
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

#[derive(Default)]
struct KeyChest(Finder);

impl Solver for KeyChest {
    fn answer(&mut self, room: &Case, _: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        format::write_answer(out, solve::fewest_steps(&mut self.0, &room.grid, room.markers()));
        Ok(())
    }
}
