//! The groups of the secret tests. A search that tries every path passes the small ones.
//!
//! A group names its properties by letter: A is the first in the list, B the second, and so on.

use kit_problem::groups::{Group, HAS_ROUTE, Property, SQUARE, Scoring};

use crate::kit::problem_words;
use crate::parse::GUARD;

pub(crate) const SCORING: Scoring = Scoring {
    properties: &[
        HAS_ROUTE,
        Property {
            about: |words| problem_words(words).property_inside(),
            // The prisoner starts on the border if and only if the way out takes 0 minutes.
            holds: |_, best| best != Some([0, 0]),
        },
        Property {
            about: |words| problem_words(words).property_no_guards(),
            holds: |prison, _| prison.grid.find(GUARD).is_none(),
        },
        SQUARE,
    ],
    groups: &[
        Group { tests: 1..=1, cases: 1, side: 6, properties: "ABC" },
        Group { tests: 2..=3, cases: 100, side: 6, properties: "AB" },
        Group { tests: 4..=5, cases: 100, side: 6, properties: "C" },
        Group { tests: 6..=9, cases: 100, side: 100, properties: "ABCD" },
        Group { tests: 10..=11, cases: 100, side: 100, properties: "AC" },
        Group { tests: 12..=13, cases: 100, side: 100, properties: "BC" },
        Group { tests: 14..=16, cases: 100, side: 1000, properties: "AB" },
        Group { tests: 17..=20, cases: 200, side: 1000, properties: "" },
    ],
};
