//! The Key and the Chest: walk to the key and then to the chest, in the fewest steps.
//!
//! ```
//! let rooms = keychest::parse("1\n2 4\nS*#B\nK***\n")?;
//! let steps = keychest::solve(&rooms[0]);
//! assert_eq!(steps, Some(5));
//! assert_eq!(keychest::format(steps), "5\n");
//! # Ok::<(), keychest::InputError>(())
//! ```
//!
//! `parse`, `solve` and `format` each wrap a function that the `keychest` command uses:
//! [`parse_room`], [`Solver::solve`] and [`write_answer`]. Those take one room at a time, and reuse
//! their memory.

mod format;
#[cfg(feature = "kit")]
#[doc(hidden)]
pub mod kit;
mod parse;
mod solve;

pub use format::{format, write_answer};
pub use gridinput::InputError;
pub use gridsearch::OutOfMemory;
pub use parse::{FORMAT, Room, parse, parse_room};
pub use solve::{Solver, solve};
