//! The editorial's two searches, for the page and for the models of mistakes.
//!
//! Each search measures one *leg* of the route: from the start to the key, or from there to the
//! chest.

use gridsearch::{Cell, Direction};
use kit_problem::Case;
use kit_problem::search::{Lesson, Rules, Search, Trace};
use kit_words::{Message, Phrase, Words};

use crate::kit::own;
use crate::parse::ALPHABET;

pub(crate) const LESSON: Lesson = Lesson {
    title: |words| own(words).title(),
    search: |room, order| {
        let rules = Rules::right(&ALPHABET, order);
        two_searches(room, &rules, &rules)
    },
    order: Direction::ALL,
    state: |words, cell, _| words.cell_state(cell),
    cost: |words, steps, _| words.distance(steps),
    legend: [Words::queue_of_cells, Words::number_is_distance],
    side_legend: None,
    walk: |_, _| Vec::new(),
    answer,
    page_cells: 1_000_000,
};

pub(crate) const TO_KEY: Phrase = |words| own(words).first_search();
pub(crate) const TO_CHEST: Phrase = |words| own(words).second_search();

/// Searches for the two legs, each under its own rules.
pub(crate) fn two_searches(room: &Case, first: &Rules, second: &Rules) -> Search {
    let [start, key, chest] = room.markers();
    add_up(leg(room, first, start, key), || leg(room, second, key, chest))
}

/// The sum of two searches. The second runs only if the first has found its goal.
pub(crate) fn add_up(first: Trace, search_second: impl FnOnce() -> Trace) -> Search {
    let Some(to_key) = steps_of(&first) else {
        return Search { parts: vec![(TO_KEY, first)], cost: None };
    };
    let second = search_second();
    let cost = steps_of(&second).map(|to_chest| [to_key + to_chest, 0]);
    Search { parts: vec![(TO_KEY, first), (TO_CHEST, second)], cost }
}

pub(crate) fn leg(room: &Case, rules: &Rules, from: Cell, to: Cell) -> Trace {
    rules.walk(&room.grid, from, &|_| false, &|cell| cell == to)
}

/// The length of a leg, or `None` if its search did not find the goal.
pub(crate) fn steps_of(leg: &Trace) -> Option<i64> {
    leg.cost().map(|[steps, _]| steps)
}

/// States the answer, as a sum if it is the sum of two legs. A missing leg counts as -1.
fn answer(words: &Words, search: &Search) -> Message {
    let Some([steps, _]) = search.cost else { return own(words).no_answer() };
    if let [(_, first), (_, second)] = &search.parts[..] {
        let first = steps_of(first).unwrap_or(-1);
        let second = steps_of(second).unwrap_or(-1);
        if first + second == steps {
            return own(words).answer_is_sum(term(first), term(second), steps);
        }
    }
    own(words).answer(steps)
}

/// A number as a term of a sum, where a negative one needs brackets.
fn term(steps: i64) -> String {
    if steps < 0 { format!("({steps})") } else { steps.to_string() }
}
