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

mod format;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod kit;
mod parse;
mod solve;

pub use format::format;
pub use gridinput::InputError;
pub use gridsearch::Direction;
pub use parse::{Prison, parse};
pub use solve::solve;
