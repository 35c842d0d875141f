//! The groups of the secret tests.
//!
//! A group names its properties by letter: A is the first in the list, B the second, and so on.
//! With B, the box has only one best track, so a search need not compare moves. With C, the fewest
//! moves give the fewest pushes, so a search need not count pushes.

use gridsearch::{Cell, Direction};
use kit_problem::Case;
use kit_problem::groups::{Group, HAS_ROUTE, Property, Scoring};
use kit_problem::search::{Arrival, Cost, Frontier, Marking};

use crate::kit::lesson::PushSearch;
use crate::kit::problem_words;

pub(crate) const SCORING: Scoring = Scoring {
    properties: &[
        HAS_ROUTE,
        Property { about: |words| problem_words(words).property_one_track(), holds: has_one_track },
        Property {
            about: |words| problem_words(words).property_moves_suffice(),
            holds: do_moves_suffice,
        },
        Property {
            about: |words| problem_words(words).property_line(),
            holds: |maze, _| maze.grid.size().rows() == 1 || maze.grid.size().cols() == 1,
        },
    ],
    groups: &[
        Group { tests: 1..=1, cases: 1, side: 5, properties: "ABC" },
        Group { tests: 2..=3, cases: 20, side: 20, properties: "D" },
        Group { tests: 4..=7, cases: 100, side: 10, properties: "ABC" },
        Group { tests: 8..=9, cases: 100, side: 10, properties: "AB" },
        Group { tests: 10..=11, cases: 100, side: 20, properties: "AB" },
        Group { tests: 12..=13, cases: 200, side: 10, properties: "A" },
        Group { tests: 14..=16, cases: 200, side: 20, properties: "A" },
        Group { tests: 17..=20, cases: 200, side: 20, properties: "" },
    ],
};

/// Whether all routes with the fewest pushes move the box along the same track.
fn has_one_track(maze: &Case, _: Option<Cost>) -> bool {
    // A state is marked only when it leaves the queue, so the trace has every arrival at it with
    // the fewest pushes. A second track then shows as a second such arrival on the best route.
    let search = PushSearch::with(Direction::ALL, Frontier::Queue, Marking::OnLeaving).run(maze);
    let [_, _, target] = maze.markers();
    let trace = &search.parts[0].trace;
    // Without a route, there is no second track either.
    let Some(goal) = trace.goal else { return true };
    for arrival in trace.route(goal) {
        let equals = trace.arrivals.iter().filter(|other| are_equally_good(arrival, other, target));
        // The arrival itself is one of them.
        if equals.count() > 1 {
            return false;
        }
    }
    true
}

/// Whether two arrivals have equally many pushes, and reach the same state or both reach the
/// target.
fn are_equally_good(one: &Arrival, other: &Arrival, target: Cell) -> bool {
    let both_end = one.state.cell == target && other.state.cell == target;
    let same_pushes = one.cost[0] == other.cost[0];
    same_pushes && (one.state == other.state || both_end)
}

/// Whether every route with the fewest moves is a best one.
fn do_moves_suffice(maze: &Case, best: Option<Cost>) -> bool {
    // Of the routes with the fewest moves, this search finds one with the most pushes.
    let by_moves = Frontier::Heap(|[pushes, moves]| [moves, -pushes]);
    PushSearch::with(Direction::ALL, by_moves, Marking::OnLeaving).run(maze).cost == best
}
