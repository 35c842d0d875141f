//! Puts the states of a search into words, as the problem's [`Lesson`] names them.

use gridsearch::{Cell, Size};
use kit_problem::search::{Arrival, Lesson};
use kit_words::Words;

#[derive(Clone, Copy)]
pub(super) struct Narrator<'a> {
    pub(super) lesson: &'a Lesson,
    pub(super) words: &'a Words,
    pub(super) size: Size,
    /// Whether the page has a frame for each state that the search expands. If not, it has one for
    /// each layer, which is all the states at one distance. Either way, each part of a search also
    /// has a frame for its opening and one for its end.
    pub(super) is_stepwise: bool,
}

impl Narrator<'_> {
    /// Names the state of an arrival, and gives its cost.
    pub(super) fn arrival(&self, arrival: &Arrival) -> String {
        self.words.state_with_cost(self.state(arrival), self.cost(arrival)).to_string()
    }

    pub(super) fn state(&self, Arrival { state, .. }: &Arrival) -> String {
        let second = state.second.map(|cell| self.cell(cell)).unwrap_or_default();
        (self.lesson.state)(self.words, &self.cell(state.cell), &second).to_string()
    }

    pub(super) fn cost(&self, Arrival { cost, .. }: &Arrival) -> String {
        let [first, second] = cost;
        (self.lesson.cost)(self.words, &first.to_string(), &second.to_string()).to_string()
    }

    /// For example, "(1, 2)" for the second cell of the top row.
    pub(super) fn cell(&self, cell: Cell) -> String {
        let (row, col) = self.size.position(cell);
        format!("({}, {})", row + 1, col + 1)
    }

    /// Adds a `sentence` to the end of `text`.
    pub(super) fn append(&self, text: &mut String, sentence: &str) {
        if !text.is_empty() {
            *text += &self.words.sentence_separator();
        }
        *text += sentence;
    }
}
