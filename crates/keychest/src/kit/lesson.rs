//! The editorial's two searches, for the page and for the models of mistakes.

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

/// It shows the sum, if the answer is one.
fn answer(words: &Words, search: &Search) -> Message {
    let Some([steps, _]) = search.cost else { return own(words).no_answer() };
    let legs: Vec<_> =
        search.parts.iter().map(|(_, leg)| leg.cost().map_or(-1, |[steps, _]| steps)).collect();
    match legs[..] {
        [first, second] if first + second == steps => {
            own(words).answer_is_sum(term(first), term(second), steps)
        }
        _ => own(words).answer(steps),
    }
}

fn term(steps: i64) -> String {
    if steps < 0 { format!("({steps})") } else { steps.to_string() }
}

pub(crate) fn leg(room: &Case, rules: &Rules, from: Cell, to: Cell) -> Trace {
    rules.walk(&room.grid, from, &|_| false, &|cell| cell == to)
}

pub(crate) fn two_searches(room: &Case, first: &Rules, second: &Rules) -> Search {
    let [start, key, chest] = room.markers();
    add_up(leg(room, first, start, key), |_| leg(room, second, key, chest))
}

/// The sum of two searches. The second runs only if the first has found its goal.
pub(crate) fn add_up(first: Trace, second: impl FnOnce(&Trace) -> Trace) -> Search {
    let Some([to_key, _]) = first.cost() else {
        return Search { parts: vec![(TO_KEY, first)], cost: None };
    };
    let second = second(&first);
    let cost = second.cost().map(|[to_chest, _]| [to_key + to_chest, 0]);
    Search { parts: vec![(TO_KEY, first), (TO_CHEST, second)], cost }
}
