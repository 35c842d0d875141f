//! What a problem knows about wrong programs.
//!
//! A [`Mistake`] is a cause, with an id and advice. The diagnosis can prove one with a [`Model`],
//! which is a complete wrong search. Otherwise it reports a [`Symptom`], and offers its usual causes
//! as guesses. An [`Equivalence`] makes one of those guesses likelier.

mod catalogue;
pub mod equivalence;
mod model;
pub mod usual_models;

use kit_words::{Message, Phrase, Words};

use crate::Case;
use crate::check::Claim;
pub use catalogue::*;
pub use equivalence::Equivalence;
pub use model::Model;

/// A kind of mistake in a program.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// The name that `--json` prints. It never changes.
    pub id: &'static str,
    /// A few words that name it.
    pub name: Phrase,
    /// What to do about it.
    pub advice: Phrase,
    /// How it comes about. A problem's own mistakes have a part of its editorial instead.
    pub explanation: Option<Phrase>,
}

impl Mistake {
    /// What to do about it in a language of this `family`, such as `c`, `java` or `py`.
    pub fn advice_in(self, family: &str, words: &Words) -> Message {
        if self == READS_CHARACTERS {
            words.reads_characters_advice_in(family)
        } else if self == SHARED_ROWS {
            words.shared_rows_advice_in(family)
        } else if self == NO_RETURN {
            words.no_return_advice_in(family)
        } else {
            (self.advice)(words)
        }
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A way in which an answer is wrong.
#[derive(Clone, Copy)]
pub struct Symptom {
    /// A sentence that says only what can be seen in the answer.
    pub name: Phrase,
    /// Its usual causes, the likeliest first.
    pub suspects: &'static [Mistake],
}

impl PartialEq for Symptom {
    fn eq(&self, other: &Self) -> bool {
        (self.name)(Words::english()) == (other.name)(Words::english())
    }
}

/// A problem's own mistakes, and how they show.
pub struct Mistakes {
    /// The mistake of each numbered part of the editorial. These include all of its own.
    pub editorial: &'static [Mistake],
    /// Its models. If several of one mistake fit a program, the first gives the heading.
    pub models: fn() -> Vec<Model>,
    /// The mistake of printing a wrong route with the right cost, if an answer has a route in it.
    pub misprinted_route: Option<Mistake>,
    /// Takes a best claim, and then a wrong one.
    pub symptom: fn(&Case, &Claim, &Claim) -> Symptom,
    /// The usual causes of an output that cannot be read, given a best claim.
    pub if_unreadable: fn(&Claim) -> &'static [Mistake],
    /// The usual causes of a run that is over the time limit on a tiny map.
    pub if_stuck: &'static [Mistake],
    /// The changes of a map that keep its answer, and hide a mistake.
    pub equivalences: &'static [Equivalence],
}

impl Mistakes {
    /// Every form of one mistake.
    pub fn models_of(&self, mistake: Mistake) -> Vec<Model> {
        let mut models = (self.models)();
        models.retain(|model| model.mistake == mistake);
        models
    }

    /// Every mistake that can be named in this problem.
    pub fn all(&self) -> impl Iterator<Item = &'static Mistake> {
        self.editorial.iter().filter(|mistake| !GENERAL.contains(mistake)).chain(GENERAL)
    }
}
