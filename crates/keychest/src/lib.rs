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

use gridsearch::Finder;
use kit_core::{Limits, Problem, Refusal};

pub use kit_core::InputError;
pub use parse::Room;

/// Reads every case of an input, as leniently as the `keychest` command does.
pub fn parse(input: &str) -> Result<Vec<Room>, InputError> {
    kit_core::parse_all::<parse::RoomParser>(input.as_bytes())
}

/// The fewest steps, or `None` if the key or the chest cannot be reached. O(cells).
pub fn solve(room: &Room) -> Option<u32> {
    solve::fewest_steps(&mut Finder::default(), room)
}

/// The answer to one room, as a judge expects it.
pub fn format(steps: Option<u32>) -> String {
    let mut out = Vec::new();
    format::write_answer(&mut out, steps);
    String::from_utf8_lossy(&out).into_owned()
}

/// The problem, for the command line. It is not part of the stable interface.
#[doc(hidden)]
#[derive(Default)]
pub struct KeyChest {
    finder: Finder,
}

impl Problem for KeyChest {
    type Case = Room;
    type Parser = parse::RoomParser;
    const NAME: &str = "keychest";
    const LIMITS: &Limits = &parse::LIMITS;

    fn answer(&mut self, room: &Room, _number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        format::write_answer(out, solve::fewest_steps(&mut self.finder, room));
        Ok(())
    }
}
