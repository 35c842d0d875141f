//! What the checker finds wrong with an output.

use kit_words::escape::quoted;
use kit_words::{Message, Phrase, Sentence, Words, sentence};

/// How an answer is wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    /// It can be read, and is not a best answer.
    Wrong,
    /// It has a line that no answer has there.
    Garbled,
    /// The output ends before it, or cannot be read any further.
    Missing,
    /// Text follows it.
    ExtraText,
    /// An empty line is missing or extra. This is reported only if every answer is right.
    EmptyLines,
}

/// What is wrong with an answer.
#[derive(Clone)]
pub struct Fault {
    /// Whether the answer is wrong, garbled, missing and so on.
    pub kind: FaultKind,
    /// The number of the route's step that is wrong, counted from 1, if the fault is in one step.
    pub step: Option<u64>,
    /// The description for the user, which does not name the case or the step.
    pub cause: Sentence,
}

impl Fault {
    /// A fault that is in no single step.
    pub fn new(kind: FaultKind, cause: Sentence) -> Self {
        Self { kind, step: None, cause }
    }

    /// The fault of an answer that can be read, but is not a best one.
    pub fn wrong(cause: impl Fn(&Words) -> Message + Send + Sync + 'static) -> Self {
        Self::new(FaultKind::Wrong, sentence(cause))
    }

    /// The fault of a `line` that is not what `wanted` describes.
    pub fn unexpected(
        line: &[u8],
        wanted: impl Fn(&Words) -> Message + Send + Sync + 'static,
    ) -> Self {
        let found = quoted(line);
        Self::new(
            FaultKind::Garbled,
            sentence(move |words| words.expected(&*wanted(words), &found)),
        )
    }
}

/// A fault, and where it is.
#[derive(Clone)]
pub struct Rejection {
    /// What the problem calls a case.
    pub(crate) noun: Phrase,
    /// The number of the case, counted from 1. It is `None` for text after the last answer.
    pub case: Option<u64>,
    /// What is wrong there.
    pub fault: Fault,
}

impl Rejection {
    /// The rejection as one line, which names the case and the step if it has them.
    pub fn say(&self, words: &Words) -> Message {
        let noun = &*(self.noun)(words);
        let cause = (self.fault.cause)(words);
        match (self.case, self.fault.step) {
            (Some(case), Some(step)) => words.in_move(noun, case, step, &*cause),
            (Some(case), None) => words.in_case(noun, case, &*cause),
            (None, _) => cause,
        }
    }

    /// Whether every answer is right, and only the empty lines are not.
    pub fn is_format(&self) -> bool {
        self.fault.kind == FaultKind::EmptyLines
    }
}
