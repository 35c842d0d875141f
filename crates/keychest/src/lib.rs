//! The Key and the Chest: walk to the key and then to the chest, in the fewest steps.
//!
//! ```
//! let rooms = keychest::parse("1\n2 4\nS*#B\nK***\n")?;
//! let steps = keychest::solve(&rooms[0]);
//! assert_eq!(steps, Some(5));
//! assert_eq!(keychest::format(steps), "5\n");
//! # Ok::<(), keychest::InputError>(())
//! ```

mod check;
mod draw;
mod format;
mod generate;
mod mistakes;
mod parse;
mod solve;
mod teach;
mod words;

use gridsearch::Finder;
use kit_core::{Case, Problem, Solver};
use kit_words::Sentence;

pub use kit_core::InputError;

/// A room with a start, a key and a chest.
#[derive(Clone, Debug)]
pub struct Room(Case);

/// Reads every case of an input, as leniently as the `keychest` command does.
pub fn parse(input: &str) -> Result<Vec<Room>, InputError> {
    Ok(parse::GRAMMAR.parse(input.as_bytes())?.into_iter().map(Room).collect())
}

/// The fewest steps, or `None` if the key or the chest cannot be reached. O(cells).
pub fn solve(room: &Room) -> Option<u32> {
    solve::fewest_steps(&mut Finder::default(), &room.0)
}

/// The answer to one room, as a judge expects it.
pub fn format(steps: Option<u32>) -> String {
    let mut out = Vec::new();
    format::write_answer(&mut out, steps);
    String::from_utf8_lossy(&out).into_owned()
}

/// The problem, for the command line. It is not part of the stable interface.
#[doc(hidden)]
pub static PROBLEM: Problem = Problem {
    name: "keychest",
    companions: &["prisonbreak", "pushbox"],
    about: |words| words::own(words).about(),
    grammar: &parse::GRAMMAR,
    solver: || Box::<KeyChest>::default(),
    checking: check::CHECKING,
    generator: generate::GENERATOR,
    painter: draw::PAINTER,
    lesson: teach::LESSON,
    mistakes: mistakes::MISTAKES,
};

#[derive(Default)]
struct KeyChest(Finder);

impl Solver for KeyChest {
    fn answer(&mut self, room: &Case, _number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        format::write_answer(out, solve::fewest_steps(&mut self.0, room));
        Ok(())
    }
}
