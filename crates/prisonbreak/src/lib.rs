//! Prison Break: find the prisoner's shortest way to the border, and mark it on the map.
//!
//! ```
//! let prisons = prisonbreak::parse("3 4\n####\n#X..\n#P##\n0 0\n")?;
//! let way = prisonbreak::solve(&prisons[0]);
//! assert_eq!(
//!     prisonbreak::format(1, &prisons[0], way.as_deref()),
//!     "You can escaped in 2 minute(s).\n####\n#Xww\n#P##\n"
//! );
//! # Ok::<(), prisonbreak::InputError>(())
//! ```
//!
//! `parse`, `solve` and `format` each wrap a function that the `prisonbreak` command uses:
//! [`parse_prison`], [`Solver::solve`] and [`write_answer`]. Those take one map at a time, and
//! reuse their memory.

mod format;
#[cfg(feature = "kit")]
#[doc(hidden)]
pub mod kit;
mod parse;
mod solve;

pub use format::{format, write_answer};
pub use gridinput::InputError;
pub use gridsearch::{Direction, OutOfMemory};
pub use parse::{FORMAT, Prison, parse, parse_prison};
pub use solve::{Solver, solve};
