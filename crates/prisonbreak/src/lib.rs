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
mod words;

use gridsearch::Finder;
use kit_core::{Case, Problem, Solver};
use kit_words::Sentence;

pub use gridsearch::Direction;
pub use kit_core::InputError;

/// The map of a prison, with one prisoner.
#[derive(Clone, Debug)]
pub struct Prison(Case);

/// Reads every case of an input, as leniently as the `prisonbreak` command does.
pub fn parse(input: &str) -> Result<Vec<Prison>, InputError> {
    Ok(parse::GRAMMAR.parse(input.as_bytes())?.into_iter().map(Prison).collect())
}

/// The steps of a shortest way out, or `None` if there is none. O(cells).
pub fn solve(prison: &Prison) -> Option<Vec<Direction>> {
    solve::way_out(&mut Finder::default(), &prison.0).map(<[_]>::to_vec)
}

/// The answer to the map with this `number`, counted from 1, as a judge expects it.
///
/// # Panics
///
/// May panic if `way` leaves the map.
pub fn format(number: u64, prison: &Prison, way: Option<&[Direction]>) -> String {
    let mut out = Vec::new();
    format::write_answer(&mut out, number, &prison.0, way);
    String::from_utf8_lossy(&out).into_owned()
}

/// The problem, for the command line. It is not part of the stable interface.
#[doc(hidden)]
pub static PROBLEM: Problem = Problem {
    name: "prisonbreak",
    companions: &["keychest", "pushbox"],
    about: |words| words::own(words).about(),
    grammar: &parse::GRAMMAR,
    solver: || Box::<PrisonBreak>::default(),
    checking: check::CHECKING,
    generator: generate::GENERATOR,
    painter: draw::PAINTER,
    lesson: teach::LESSON,
    mistakes: mistakes::MISTAKES,
};

#[derive(Default)]
struct PrisonBreak(Finder);

impl Solver for PrisonBreak {
    fn answer(&mut self, prison: &Case, number: u64, out: &mut Vec<u8>) -> Result<(), Sentence> {
        format::write_answer(out, number, prison, solve::way_out(&mut self.0, prison));
        Ok(())
    }
}
