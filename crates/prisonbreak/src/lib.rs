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

mod check;
mod draw;
mod format;
mod generate;
mod mistakes;
mod parse;
mod solve;
mod teach;
mod unique;

use gridsearch::Finder;
use kit_core::{Limits, Problem, Refusal};

pub use gridsearch::Direction;
pub use kit_core::InputError;
pub use parse::Prison;

/// Reads every case of an input, as leniently as the `prisonbreak` command does.
pub fn parse(input: &str) -> Result<Vec<Prison>, InputError> {
    kit_core::parse_all::<parse::PrisonParser>(input.as_bytes())
}

/// The steps of a shortest way out, or `None` if there is none. O(cells).
pub fn solve(prison: &Prison) -> Option<Vec<Direction>> {
    solve::way_out(&mut Finder::default(), prison).map(<[_]>::to_vec)
}

/// The answer to the map with this `number`, counted from 1, as a judge expects it.
///
/// # Panics
///
/// May panic if `way` leaves the map.
pub fn format(number: u64, prison: &Prison, way: Option<&[Direction]>) -> String {
    let mut out = Vec::new();
    format::write_answer(&mut out, number, prison, way);
    String::from_utf8_lossy(&out).into_owned()
}

/// The problem, for the command line. It is not part of the stable interface.
#[doc(hidden)]
#[derive(Default)]
pub struct PrisonBreak {
    finder: Finder,
}

impl Problem for PrisonBreak {
    type Case = Prison;
    type Parser = parse::PrisonParser;
    const NAME: &str = "prisonbreak";
    const LIMITS: &Limits = &parse::LIMITS;

    fn answer(&mut self, prison: &Prison, number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
        format::write_answer(out, number, prison, solve::way_out(&mut self.finder, prison));
        Ok(())
    }
}
