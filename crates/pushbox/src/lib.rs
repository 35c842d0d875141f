//! Pushing Boxes: bring the box to the target with the fewest pushes, and then the fewest moves.
//!
//! ```
//! let mazes = pushbox::parse("2 4\nS#..\n.B.T\n0 0\n")?;
//! let moves = pushbox::solve(&mazes[0])?;
//! assert_eq!(pushbox::format(1, moves.as_deref()), "Maze #1\nsEE\n\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `parse`, `solve` and `format` each wrap a function that the `pushbox` command uses:
//! [`parse_maze`], [`Solver::solve`] and [`write_answer`]. Those take one maze at a time, and reuse
//! their memory.

mod format;
#[cfg(feature = "kit")]
#[doc(hidden)]
pub mod kit;
mod parse;
mod solve;

pub use format::{format, write_answer};
pub use gridinput::InputError;
pub use gridsearch::{Direction, OutOfMemory};
pub use parse::{FORMAT, Maze, parse, parse_maze};
pub use solve::{Move, Moves, OverLimit, Refusal, Route, Solver, solve};
