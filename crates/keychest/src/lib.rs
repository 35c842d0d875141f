//! The Key and the Chest: walk to the key and then to the chest, in the fewest steps.
//!
//! ```
//! let rooms = keychest::parse("1\n2 4\nS*#B\nK***\n")?;
//! let steps = keychest::solve(&rooms[0]);
//! assert_eq!(steps, Some(5));
//! assert_eq!(keychest::format(steps), "5\n");
//! # Ok::<(), keychest::InputError>(())
//! ```

mod format;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod kit;
mod parse;
mod solve;

pub use format::format;
pub use gridinput::InputError;
pub use parse::{Room, parse};
pub use solve::solve;
