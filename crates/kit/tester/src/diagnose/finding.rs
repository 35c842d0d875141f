//! One thing that is wrong with a program, and the smallest input that shows it.

use std::sync::Arc;

use kit_problem::mistakes::Mistake;
use kit_problem::models::Model;
use kit_runner::Edit;
use kit_words::{Sentence, say, sentence};

use super::lab::Answer;
use crate::Trial;

/// What was seen of one mistake.
pub struct Finding {
    /// The mistake, if it is proved.
    pub mistake: Option<Mistake>,
    /// What was seen.
    pub evidence: Sentence,
    /// What to do.
    pub advice: Sentence,
    /// Its line in the source, where that is known.
    pub line: Option<u32>,
    /// The answer that shows it, with the program's other mistakes peeled off.
    pub example: Answer,
    /// The program's right answer to a twin of that input.
    pub twin: Option<Answer>,
    /// The search that has the mistake.
    pub model: Option<Model>,
    /// What the program does on the example's input with nothing peeled off.
    pub unchanged: Arc<Trial>,
    /// What removes this mistake from the program, and no other.
    pub(crate) fix: Fix,
}

/// A change to the program itself.
#[derive(Default)]
pub(crate) struct Fix {
    pub(crate) edits: Vec<Edit>,
    /// Whether it may use any files, which stands for opening the right ones.
    pub(crate) any_files: bool,
}

impl Finding {
    pub(crate) fn is(&self, mistake: Mistake) -> bool {
        self.mistake.is_some_and(|own| own.id == mistake.id)
    }

    pub(super) fn unstable(example: &Answer) -> Self {
        Self::seen(say!(seen_unstable()), say!(next_unstable()), example)
    }

    pub(super) fn named(mistake: Mistake, evidence: Sentence, example: &Answer) -> Self {
        Self { mistake: Some(mistake), ..Self::seen(evidence, sentence(mistake.advice), example) }
    }

    pub(super) fn seen(evidence: Sentence, advice: Sentence, example: &Answer) -> Self {
        Self {
            mistake: None,
            evidence,
            advice,
            line: None,
            example: example.clone(),
            twin: None,
            model: None,
            unchanged: Arc::clone(&example.trial),
            fix: Fix::default(),
        }
    }
}
