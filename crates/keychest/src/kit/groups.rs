//! The groups of the secret tests. A search that tries every path passes the small ones.
//!
//! A group names its properties by letter: A is the first in the list, B the second, and so on.

use gridsearch::Direction;
use kit_problem::Case;
use kit_problem::groups::{Group, HAS_ROUTE, Property, SQUARE, Scoring};
use kit_problem::search::Rules;

use crate::kit::problem_words;
use crate::parse::ALPHABET;

pub(crate) const SCORING: Scoring = Scoring {
    properties: &[
        HAS_ROUTE,
        Property {
            about: |words| problem_words(words).property_chest_aside(),
            holds: |room, _| is_chest_aside(room),
        },
        Property {
            about: |words| problem_words(words).property_no_walls(),
            holds: |room, _| room.grid.find(ALPHABET.wall()).is_none(),
        },
        SQUARE,
    ],
    groups: &[
        Group { tests: 1..=1, cases: 1, side: 5, properties: "AB" },
        Group { tests: 2..=4, cases: 19, side: 5, properties: "A" },
        Group { tests: 5..=6, cases: 19, side: 5, properties: "B" },
        Group { tests: 7..=8, cases: 19, side: 10, properties: "ABC" },
        Group { tests: 9..=12, cases: 19, side: 10, properties: "ABD" },
        Group { tests: 13..=14, cases: 19, side: 10, properties: "A" },
        Group { tests: 15..=16, cases: 19, side: 10, properties: "B" },
        Group { tests: 17..=20, cases: 19, side: 10, properties: "" },
    ],
};

/// Whether the chest is out of the way: taking it for a wall does not lengthen the walk to the key.
fn is_chest_aside(room: &Case) -> bool {
    let [start, key, chest] = room.markers();
    let rules = Rules::right(&ALPHABET, Direction::ALL);
    let is_key = |cell| cell == key;
    let is_chest = |cell| cell == chest;
    let around_chest = rules.walk_avoiding(&room.grid, start, &is_chest, &is_key);
    let shortest = rules.walk(&room.grid, start, &is_key);
    around_chest.cost() == shortest.cost()
}
