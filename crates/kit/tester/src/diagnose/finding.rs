//! One thing that is wrong with a program, and an input that shows it.

use kit_problem::Framing;
use kit_problem::mistakes::{END_MARKER, MIXED_IO, Mistake, Model, TRACE_BACK, UNINITIALISED};
use kit_runner::{Edit, Language};
use kit_words::{Sentence, sentence};

use super::Answer;
use super::lab::Lab;
use crate::Verdict;

const MAX_SUSPECTS: usize = 3;

/// What is known about the cause of a finding.
#[derive(Clone, PartialEq)]
pub enum Cause {
    /// A run showed this mistake.
    Proved(Mistake),
    /// Only a symptom was seen. These are its usual causes, the likeliest first.
    Suspected(Vec<Mistake>),
}

/// One entry of a report: a proved mistake or a symptom, with an example.
pub struct Finding {
    /// The name of the mistake or the symptom. It says only what the runs have shown to be true.
    pub heading: Sentence,
    /// The mistake that was proved, or else the suspects.
    pub cause: Cause,
    /// What the runs showed.
    pub evidence: Vec<Sentence>,
    /// What to do about a proved mistake, if that is not its usual advice.
    pub advice: Option<Sentence>,
    /// Its line in the source, where a run has shown that.
    pub line: Option<u32>,
    /// What the unchanged program does on an input that shows it.
    pub example: Answer,
    /// The program's right answer to an input that should make no difference: an equivalent map, or
    /// the example's case without the cases before it.
    pub equivalent: Option<Answer>,
    /// The search that answers as the program does.
    pub model: Option<Model>,
    /// The change to the program that removes this mistake and no other. It is empty if we know
    /// none.
    pub(crate) fix: Fix,
}

/// A change to the program, with which `judge` finds the score that it would get.
#[derive(Default)]
pub(crate) struct Fix {
    pub(crate) edits: Vec<Edit>,
    /// Whether the program is run with its input in every file that it names, and its output taken
    /// from wherever it goes. That has the effect of making it open the right files.
    pub(crate) any_files: bool,
}

impl Finding {
    /// A finding whose heading is the name of a `mistake`, which the `evidence` proves.
    pub(super) fn proved(mistake: Mistake, evidence: Sentence, example: Answer) -> Self {
        let finding = Self::new(sentence(mistake.name), Cause::Proved(mistake), example);
        finding.with_evidence(evidence)
    }

    /// A finding whose `heading` is only what was seen. `candidates` are the usual causes of that,
    /// the likeliest first. They may repeat.
    pub(super) fn symptom(
        lab: &Lab,
        heading: Sentence,
        candidates: &[Mistake],
        example: Answer,
    ) -> Self {
        let mut suspects = Vec::new();
        for &candidate in candidates {
            if is_possible(lab, candidate) && !suspects.contains(&candidate) {
                suspects.push(candidate);
            }
        }
        suspects.truncate(MAX_SUSPECTS);
        Self::new(heading, Cause::Suspected(suspects), example)
    }

    fn new(heading: Sentence, cause: Cause, example: Answer) -> Self {
        Self {
            heading,
            cause,
            evidence: Vec::new(),
            advice: None,
            line: None,
            example,
            equivalent: None,
            model: None,
            fix: Fix::default(),
        }
    }

    pub(super) fn with_evidence(mut self, evidence: Sentence) -> Self {
        self.evidence.push(evidence);
        self
    }

    pub(super) fn with_heading(self, heading: Sentence) -> Self {
        Self { heading, ..self }
    }

    pub(super) fn at_line(self, line: Option<u32>) -> Self {
        Self { line, ..self }
    }

    /// The mistake, if it is proved.
    pub fn mistake(&self) -> Option<Mistake> {
        match self.cause {
            Cause::Proved(mistake) => Some(mistake),
            Cause::Suspected(_) => None,
        }
    }

    /// The usual causes, unless the mistake is proved.
    pub fn suspects(&self) -> &[Mistake] {
        match &self.cause {
            Cause::Proved(_) => &[],
            Cause::Suspected(suspects) => suspects,
        }
    }

    /// The verdict of its example.
    pub fn verdict(&self) -> Verdict {
        self.example.trial.verdict
    }

    pub(super) fn is_proved(&self) -> bool {
        matches!(self.cause, Cause::Proved(_))
    }

    pub(super) fn is_about_format(&self) -> bool {
        self.verdict() == Verdict::WrongFormat
    }

    /// Whether `other` says the same, whatever its example.
    pub(super) fn says_the_same(&self, other: &Self) -> bool {
        if self.cause != other.cause || self.heading.to_string() != other.heading.to_string() {
            return false;
        }
        match self.cause {
            Cause::Proved(_) => {
                self.line == other.line && self.is_about_format() == other.is_about_format()
            }
            // The line of a symptom is only where the program happened to be.
            Cause::Suspected(_) => self.verdict() == other.verdict(),
        }
    }
}

/// Whether a program for this problem, and in this language, can have `mistake`.
fn is_possible(lab: &Lab, mistake: Mistake) -> bool {
    if mistake == END_MARKER {
        lab.problem().framing == Framing::EndsWithZeros
    } else if mistake == TRACE_BACK {
        lab.problem().mistakes.misprinted_route.is_some()
    } else if mistake == MIXED_IO || mistake == UNINITIALISED {
        !matches!(lab.language(), Some(Language::Java | Language::Python | Language::Rust))
    } else {
        true
    }
}
