//! The groups of a contest's tests. The generator, the statement, `judge`, `validate` and every
//! package take them from here.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use kit_words::{Phrase, Sentence, Words, say, sentence};

use crate::search::Cost;
use crate::{Case, Problem};

/// The number of secret tests.
pub const TESTS: usize = 20;
/// The points for each secret test, whatever happens on the others.
pub const POINTS_PER_TEST: usize = 5;

/// How a problem's secret tests are divided, so that a partial solution gets some of the points.
pub struct Scoring {
    /// The special properties that a group can promise. They are called A, B and so on, in order.
    pub properties: &'static [Property],
    /// The groups, in the order of their tests. Each test from 1 to [`TESTS`] must be in exactly
    /// one. Groups with the same `side` should be next to each other.
    pub groups: &'static [Group],
}

/// A special property: something that makes a map easier.
pub struct Property {
    /// Its definition, as a whole sentence for the statement.
    pub about: Phrase,
    /// Whether a case has it. `best` is the cost of the best route, or `None` if there is no route.
    /// The generator discards the maps that lack it, so random maps must have it fairly often.
    pub holds: fn(case: &Case, best: Option<Cost>) -> bool,
}

/// There is a route.
pub const HAS_ROUTE: Property =
    Property { about: Words::property_has_route, holds: |_, cost| cost.is_some() };

/// The map is square.
pub const SQUARE: Property = Property {
    about: Words::property_square,
    holds: |case, _| case.grid.size().rows() == case.grid.size().cols(),
};

/// Tests that have the same bounds.
pub struct Group {
    /// The numbers of its tests, counted from 1.
    pub tests: RangeInclusive<usize>,
    /// The most cases in one of its tests. It must be within the problem's limits.
    pub cases: usize,
    /// The most rows, and the most columns, of a map. It must be within the problem's limits, and
    /// at least 4, because the group's sample has smaller maps and the generator needs 3.
    pub side: usize,
    /// The letters of the properties that all its maps have, such as `"AB"`.
    pub properties: &'static str,
}

impl Scoring {
    /// The group of the test with this number, and the group's own number. Both count from 1.
    pub fn group_of(&self, test: usize) -> (&'static Group, usize) {
        let mut numbered = self.groups.iter().zip(1..);
        numbered.find(|(group, _)| group.tests.contains(&test)).expect("every test has a group")
    }

    /// Each property, with its letter.
    pub fn lettered(&self) -> impl Iterator<Item = (char, &'static Property)> {
        ('A'..).zip(self.properties)
    }

    fn properties_of(&self, group: &Group) -> impl Iterator<Item = &'static Property> {
        let own = self.lettered().filter(|&(letter, _)| group.properties.contains(letter));
        own.map(|(_, property)| property)
    }

    /// The bounds and the properties of a group, in whole sentences.
    pub fn describe(&self, group: &Group, words: &Words) -> String {
        let mut sentences = vec![words.group_bounds(group.cases, group.side).to_string()];
        for property in self.properties_of(group) {
            sentences.push((property.about)(words).to_string());
        }
        sentences.join(&words.sentence_separator())
    }
}

impl Problem {
    /// The bound or the property of `group` that a valid case breaks, if any. `number` counts the
    /// cases of the input from 1, so it shows when there are too many.
    pub fn broken_bound(
        &'static self,
        case: &Case,
        number: usize,
        group: &Group,
    ) -> Option<Sentence> {
        let size = case.grid.size();
        let Group { cases, side, .. } = *group;
        if number > cases || size.rows().max(size.cols()) > side {
            return Some(say!(group_bounds(cases, side)));
        }
        // Solving takes time, and a group without properties does not need it.
        let cost = LazyCell::new(|| self.cost_of(&case.grid));
        for property in self.scoring.properties_of(group) {
            if !(property.holds)(case, *cost) {
                return Some(sentence(property.about));
            }
        }
        None
    }
}
