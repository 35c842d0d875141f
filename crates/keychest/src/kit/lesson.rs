//! The editorial's two searches, for the HTML page that plays a search step by step, and for the
//! models of mistakes.
//!
//! Each search measures one *leg* of the route: from the start to the key, or from there to the
//! chest.

use gridsearch::{Cell, Direction};
use kit_problem::Case;
use kit_problem::search::{Lesson, Rules, Search, SearchPart, Trace};
use kit_words::{Message, Words};

use crate::kit::problem_words;
use crate::parse::ALPHABET;

pub(crate) const LESSON: Lesson = Lesson {
    title: |words| problem_words(words).title(),
    search: |room, order| {
        let rules = Rules::right(&ALPHABET, order);
        two_searches(room, &rules, &rules)
    },
    order: Direction::ALL,
    state: |words, cell, _| words.cell_state(cell),
    cost: |words, steps, _| words.distance(steps),
    queue_label: Words::queue_of_cells,
    number_label: Words::number_is_distance,
    second_cell_labels: None,
    // A state is only one cell, so there is no second cell that could walk.
    walk: |_, _| Vec::new(),
    answer,
    page_cells: 1_000_000,
};

/// The part of the search that looks for the key.
pub(crate) fn key_part(trace: Trace) -> SearchPart {
    SearchPart { introduction: |words| problem_words(words).first_search(), trace }
}

/// The part of the search that looks for the chest.
pub(crate) fn chest_part(trace: Trace) -> SearchPart {
    SearchPart { introduction: |words| problem_words(words).second_search(), trace }
}

/// Searches for the two legs, each under its own rules.
pub(crate) fn two_searches(room: &Case, first: &Rules, second: &Rules) -> Search {
    let [start, key, chest] = room.markers();
    add_up(leg(room, first, start, key), || leg(room, second, key, chest))
}

/// The sum of two searches. The second runs only if the first has found its goal.
pub(crate) fn add_up(first: Trace, search_second: impl FnOnce() -> Trace) -> Search {
    let Some(to_key) = steps_of(&first) else {
        return Search { parts: vec![key_part(first)], cost: None };
    };
    let second = search_second();
    let cost = steps_of(&second).map(|to_chest| [to_key + to_chest, 0]);
    Search { parts: vec![key_part(first), chest_part(second)], cost }
}

/// The search for one leg.
pub(crate) fn leg(room: &Case, rules: &Rules, from: Cell, to: Cell) -> Trace {
    rules.walk(&room.grid, from, &|cell| cell == to)
}

/// The length of a leg, or `None` if its search did not find the goal.
pub(crate) fn steps_of(leg: &Trace) -> Option<i64> {
    leg.cost().map(|[steps, _]| steps)
}

/// States the answer, as a sum if it is the sum of two legs. A wrong search may add -1 for a leg
/// that it did not find, and the sentence then shows that, as in `5 + (-1) = 4`.
fn answer(words: &Words, search: &Search) -> Message {
    let Some([steps, _]) = search.cost else { return problem_words(words).no_answer() };
    if let [to_key, to_chest] = &search.parts[..] {
        let first = steps_of(&to_key.trace).unwrap_or(-1);
        let second = steps_of(&to_chest.trace).unwrap_or(-1);
        if first + second == steps {
            return problem_words(words).answer_is_sum(term(first), term(second), steps);
        }
    }
    problem_words(words).answer(steps)
}

/// A number as a term of a sum, where a negative one needs brackets.
fn term(steps: i64) -> String {
    if steps < 0 { format!("({steps})") } else { steps.to_string() }
}
