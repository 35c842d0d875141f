//! What a problem knows about wrong programs.
//!
//! A [`Mistake`] is a cause, with an id and advice. The diagnosis can prove one with a [`Model`],
//! which is a complete wrong search. Otherwise it reports a [`Symptom`], and offers its usual
//! causes as guesses.
//!
//! An [`Equivalence`] makes some guesses likelier. For example, if a program is wrong on a map, but
//! right once walls make that map square, then it has probably exchanged rows and columns.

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
    /// The name that `--json` prints and that `explain` takes. Mistakes are compared by it, so it
    /// must be unique. It never changes after a release.
    pub id: &'static str,
    /// A few words that name it, for the heading of a finding or for a list of guesses.
    pub name: Phrase,
    /// What the student should do about it, in any programming language. Where the student's
    /// programming language is known, use [`Mistake::advice_in`].
    pub advice: Phrase,
    /// How it comes about, for `explain`. A problem's own mistakes have a part of its editorial
    /// instead.
    pub explanation: Option<Phrase>,
}

impl Mistake {
    /// The advice for one `family` of programming languages, such as `c`, `java` or `py`. Three
    /// mistakes have a text for each family, and the others give their [`Mistake::advice`].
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

/// The editorial's example of a mistake.
pub struct MistakeExample {
    /// An input of one case.
    pub input: String,
    /// What a program with the mistake prints for it.
    pub wrong_output: String,
}

/// A way in which an answer is wrong.
#[derive(Clone, Copy)]
pub struct Symptom {
    /// A sentence that says only what can be seen in the answer.
    pub name: Phrase,
    /// Its usual causes, the likeliest first. There must be at least one.
    pub suspects: &'static [Mistake],
}

/// Symptoms have no id, and function pointers do not compare reliably, so the English text decides.
impl PartialEq for Symptom {
    fn eq(&self, other: &Self) -> bool {
        (self.name)(Words::english()) == (other.name)(Words::english())
    }
}

/// What a problem tells the diagnosis and `explain`: which mistakes there are, how to prove them,
/// and which to suspect without a proof.
///
/// In its functions, `best` is our own answer to the case.
pub struct MistakeGuide {
    /// The mistake of each numbered part of the editorial, in that order, for `explain`. Every
    /// mistake that the problem defines must be among them, and general ones may be.
    pub editorial: &'static [Mistake],
    /// Makes the wrong searches with which the diagnosis compares a program's answers. If several
    /// models of one mistake fit a program, the finding gets the [`Model::heading`] of the first.
    pub models: fn() -> Vec<Model>,
    /// The mistake of printing a wrong route with the right cost. It is `None` if an answer has no
    /// route in it, and the diagnosis then never suspects the code that traces one back.
    pub misprinted_route: Option<Mistake>,
    /// Says how a `wrong` claim is wrong. The diagnosis reports this if it can prove no mistake.
    pub symptom: fn(case: &Case, best: &Claim, wrong: &Claim) -> Symptom,
    /// The usual causes of an answer that cannot be read. The diagnosis offers them as guesses.
    pub if_unreadable: fn(best: &Claim) -> &'static [Mistake],
    /// The usual causes of a run that is over the time limit on a tiny map. The diagnosis offers
    /// them as guesses.
    pub if_stuck: &'static [Mistake],
    /// The changes of a map that can keep its answer in this problem, and hide a mistake. The
    /// diagnosis uses them to order its guesses.
    pub equivalences: &'static [Equivalence],
}

impl MistakeGuide {
    /// The models of one mistake, which may have several forms or none.
    pub fn models_of(&self, mistake: Mistake) -> Vec<Model> {
        let mut models = (self.models)();
        models.retain(|model| model.mistake == mistake);
        models
    }

    /// Every mistake that can be named in this problem, each once: its own, and the general ones.
    pub fn all(&self) -> impl Iterator<Item = &'static Mistake> {
        let own = self.editorial.iter().filter(|mistake| !GENERAL.contains(mistake));
        own.chain(GENERAL)
    }
}
