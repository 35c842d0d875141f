//! What is said about somebody's output as a whole, after its cases.

use kit_problem::check::{Matching, Rejection};
use kit_words::{Message, Words};

const MAX_EXTRA_LINES_LISTED: usize = 5;

/// The verdict on a whole output.
pub struct Conclusion {
    /// Whether a judge accepts it.
    pub is_right: bool,
    /// At least one sentence. The first says whether it is right, and the others add details.
    pub sentences: Vec<Message>,
}

impl Conclusion {
    /// `rejection` is what a judge says of the whole output, and decides whether it is right. A
    /// judge reads from the top, so after an extra line it may blame a case whose answer is right.
    /// The sentences therefore come from `matching`, which pairs each case with its own lines. The
    /// rejection is quoted only if that finds nothing wrong.
    pub fn new(matching: &Matching, rejection: Option<&Rejection>, words: &Words) -> Self {
        let Matching { answers, extra_lines } = matching;
        let Some(rejection) = rejection else {
            return Self {
                is_right: true,
                sentences: vec![words.all_answers_right(answers.len())],
            };
        };
        let wrong = answers.iter().flatten().filter(|answer| answer.rejection.is_some()).count();
        let unmatched = answers.iter().filter(|answer| answer.is_none()).count();
        let mut sentences = Vec::new();
        if wrong > 0 {
            sentences.push(words.some_answers_wrong(wrong, answers.len()));
        }
        if unmatched > 0 {
            sentences.push(words.answers_unmatched(unmatched, answers.len()));
        }
        if !extra_lines.is_empty() {
            sentences.push(words.has_extra_lines(extra_lines.len()));
        }
        for line in extra_lines.iter().take(MAX_EXTRA_LINES_LISTED) {
            sentences.push(words.extra_line(line.number, &line.text));
        }
        if sentences.is_empty() {
            sentences.push(words.output_is_wrong(&*rejection.say(words)));
        }
        Self { is_right: false, sentences }
    }
}
