//! Pushing Boxes: bring the box to the target with the fewest pushes, and then the fewest moves.
//!
//! ```
//! let mazes = pushbox::parse("2 4\nS#..\n.B.T\n0 0\n")?;
//! let moves = pushbox::solve(&mazes[0])?;
//! assert_eq!(pushbox::format(1, moves.as_deref()), "Maze #1\nsEE\n\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod kit;
mod parse;
mod solve;

pub use format::format;
pub use gridinput::InputError;
pub use gridsearch::Direction;
pub use parse::{Maze, parse};
pub use solve::{Move, Refusal, solve};
