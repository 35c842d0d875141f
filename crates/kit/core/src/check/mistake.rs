//! The usual mistakes, which a wrong answer can reveal.

use super::Check;

/// A kind of mistake in a program.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A few words that name it.
    pub name: &'static str,
    /// What happens, and what to do about it.
    pub advice: &'static str,
}

/// How a problem recognises its usual mistakes.
pub trait Diagnose: Check {
    /// The mistake that most likely gave the wrong `claim`, or `None` if that would be a guess.
    /// `passes` runs the same program on another input, to tell two mistakes apart.
    fn likely_mistake(
        &mut self,
        case: &Self::Case,
        optimum: &Self::Optimum,
        claim: &Self::Claim,
        passes: &mut dyn FnMut(&str) -> bool,
    ) -> Option<&'static Mistake>;
}
