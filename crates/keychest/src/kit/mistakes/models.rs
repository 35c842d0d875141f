//! Complete searches that each have one mistake.

use gridsearch::{Cell, Direction};
use kit_problem::Case;
use kit_problem::mistakes::usual_models::{self, Variation};
use kit_problem::mistakes::{MARKERS_BLOCK, Model};
use kit_problem::search::{self, Cost, Rules, Search, State, Trace, orders};
use kit_words::{Phrase, Words};

use super::{ADDS_NO_ROUTE, CHEST_BLOCKS, OLD_MARKS, SKIPS_KEY};
use crate::kit::lesson::{TO_CHEST, TO_KEY, add_up, leg, two_searches};
use crate::kit::{PROBLEM, own};
use crate::parse::{ALPHABET, CHEST, KEY, START};

/// Stands for a program's infinity. No route in a room of a contest is this long.
const INFINITY: i64 = 200;

/// Routes between the wrong markers, each as the two ends of its legs.
const WRONG_ROUTES: [&[(u8, u8)]; 6] = [
    &[(START, CHEST)],
    &[(START, KEY)],
    &[(KEY, CHEST)],
    &[(START, KEY), (START, CHEST)],
    &[(START, CHEST), (CHEST, KEY)],
    &[(START, CHEST), (KEY, CHEST)],
];

pub(super) fn all() -> Vec<Model> {
    let mut models = blocking_markers();
    models.extend(WRONG_ROUTES.into_iter().flat_map(wrong_route));
    models.extend(missing_legs());
    models.extend(usual_models::off_by_one());
    let steps = usual_models::wrong_steps(&ALPHABET);
    for Variation { model, rules } in steps.into_iter().chain(usual_models::depth_first(&ALPHABET))
    {
        let same = rules.clone();
        models.push(model.clone().with_search(move |room| two_searches(room, &rules, &rules)));
        models.push(model.with_search(move |room| from_the_key(room, &same)));
    }
    models.extend(usual_models::wrong_sizes(&PROBLEM));
    models.extend(orders().flat_map(old_marks));
    models
}

fn right() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

fn blocked_by(marker: u8) -> Rules {
    Rules { blocked: vec![ALPHABET.wall(), marker], ..right() }
}

fn blocking_markers() -> Vec<Model> {
    vec![
        Model::new(CHEST_BLOCKS, |words| own(words).like_chest_blocks())
            .with_search(|room| two_searches(room, &blocked_by(CHEST), &right()))
            .with_closed(|room, part| blocked_in(room, [Some(CHEST), None][part])),
        Model::new(MARKERS_BLOCK, |words| words.like_marker_blocks("S"))
            .with_search(|room| two_searches(room, &right(), &blocked_by(START)))
            .with_closed(|room, part| blocked_in(room, [None, Some(START)][part])),
        Model::new(MARKERS_BLOCK, Words::like_only_floor)
            .with_search(|room| two_searches(room, &blocked_by(CHEST), &blocked_by(START)))
            .with_closed(|room, part| blocked_in(room, Some([CHEST, START][part]))),
    ]
}

fn blocked_in(room: &Case, marker: Option<u8>) -> Vec<Cell> {
    marker.and_then(|marker| room.grid.find(marker)).into_iter().collect()
}

/// Many programs search only once, from the key. With a mistake, the direction matters.
fn from_the_key(room: &Case, rules: &Rules) -> Search {
    let [start, key, chest] = room.markers();
    let mut search = add_up(leg(room, rules, key, start), |_| leg(room, rules, key, chest));
    search.parts[0].0 = |words| own(words).search_from_key();
    search
}

fn steps_of(leg: &Trace) -> Option<i64> {
    leg.cost().map(|[steps, _]| steps)
}

fn wrong_route(legs: &'static [(u8, u8)]) -> [Model; 2] {
    let mut names = Vec::new();
    for &(from, to) in legs {
        names.push(format!("{}-{}", char::from(from), char::from(to)));
    }
    let model = Model::new(SKIPS_KEY, move |words| own(words).like_skips_key(names.join(" + ")))
        .with_search(move |room| along(room, legs));
    // The program may still test that both the key and the chest can be reached.
    let with_test = model.clone().with_answer(move |room, best| best.and(along(room, legs).cost));
    [model, with_test]
}

fn along(room: &Case, legs: &[(u8, u8)]) -> Search {
    let place = |marker| room.grid.find(marker).expect("a room has every marker");
    let mut parts: Vec<(Phrase, Trace)> = Vec::new();
    for &(from, to) in legs {
        parts.push((Words::search_begins, leg(room, &right(), place(from), place(to))));
    }
    let steps: Option<i64> = parts.iter().map(|(_, leg)| steps_of(leg)).sum();
    Search { parts, cost: steps.map(|steps| [steps, 0]) }
}

/// When a program that adds a number for a missing leg still answers -1. It takes the two legs.
type MissingTest = fn(Option<i64>, Option<i64>, i64) -> bool;

/// Programs that count a missing leg as a number. The first is the editorial's example.
fn missing_legs() -> Vec<Model> {
    let tests: [MissingTest; 5] = [
        |_, _, sum| sum == -1,
        |_, _, sum| sum < 0,
        |first, _, sum| first.is_none() || sum == -1,
        |_, second, sum| second.is_none() || sum == -1,
        |first, second, sum| (first.is_none() && second.is_none()) || sum == -1,
    ];
    let mut models = Vec::new();
    for missing in [-1, 0, INFINITY] {
        let model = Model::new(ADDS_NO_ROUTE, move |words| match missing {
            INFINITY => own(words).like_adds_infinity(),
            _ => own(words).like_adds_number(missing),
        });
        for test in tests {
            let model = model.clone().with_search(move |room| adding(room, missing, test));
            models.push(model.comparing(up_to_infinity));
        }
    }
    models
}

fn adding(room: &Case, missing: i64, says_no_route: MissingTest) -> Search {
    let [start, key, chest] = room.markers();
    let to_key = leg(room, &right(), start, key);
    let to_chest = leg(room, &right(), key, chest);
    let first = steps_of(&to_key);
    let second = steps_of(&to_chest);
    let sum = first.unwrap_or(missing) + second.unwrap_or(missing);
    let cost = if says_no_route(first, second, sum) { None } else { Some([sum, 0]) };
    Search { parts: vec![(TO_KEY, to_key), (TO_CHEST, to_chest)], cost }
}

/// Programs have different infinities, and a sum of two may overflow.
fn up_to_infinity([steps, _]: Cost) -> Cost {
    if steps.unsigned_abs() >= INFINITY.unsigned_abs() { [INFINITY, 0] } else { [steps, 0] }
}

/// Which cells stay marked depends on the order of the moves, and on when the first search stops.
fn old_marks(order: [Direction; 4]) -> Vec<Model> {
    let marked_arrivals: [fn(&Trace) -> usize; 3] = [
        |first| first.arrivals.len(),
        |first| first.goal.unwrap_or(0),
        |first| first.expansions.len(),
    ];
    let model = Model::new(OLD_MARKS, |words| own(words).like_old_marks()).in_order(order);
    let mut models = Vec::new();
    for marked in marked_arrivals {
        for chest in [MarkedChest::Blocked, MarkedChest::Open, MarkedChest::KeepsDistance] {
            let marks = OldMarks { order, marked, chest };
            let model = model.clone().with_search(move |room| marks.search(room));
            models.push(model.with_closed(
                move |room, part| if part == 1 { marks.closed(room) } else { Vec::new() },
            ));
        }
    }
    for chest in [MarkedChest::Blocked, MarkedChest::Open] {
        models.push(model.clone().with_answer(move |room, _| key_not_in_state(room, order, chest)));
    }
    models
}

/// What becomes of a chest that the first search has marked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MarkedChest {
    Blocked,
    /// The program tests for the goal before it looks at the mark.
    Open,
    /// The marks are the distances, so the old distance is taken for the new one.
    KeepsDistance,
}

/// Two searches, of which the second has the marks of the first.
#[derive(Clone, Copy)]
struct OldMarks {
    order: [Direction; 4],
    /// Gives the number of the first search's arrivals that stay marked.
    marked: fn(&Trace) -> usize,
    chest: MarkedChest,
}

impl OldMarks {
    fn first_search(self, room: &Case) -> Trace {
        let [start, key] = room.markers();
        leg(room, &Rules::right(&ALPHABET, self.order), start, key)
    }

    /// The cells that the second search cannot enter.
    fn closed(self, room: &Case) -> Vec<Cell> {
        self.closed_by(room, &self.first_search(room))
    }

    fn closed_by(self, room: &Case, first: &Trace) -> Vec<Cell> {
        let [_, key, chest] = room.markers();
        let marked = first.arrivals[..(self.marked)(first)].iter().map(|old| old.state.cell);
        marked
            .filter(|&cell| cell != key && (cell != chest || self.chest != MarkedChest::Open))
            .collect()
    }

    fn search(self, room: &Case) -> Search {
        let [_, key, chest] = room.markers();
        let first = self.first_search(room);
        let closed = self.closed_by(room, &first);
        let marked = &first.arrivals[..(self.marked)(&first)];
        let old_distance = marked.iter().find(|old| old.state.cell == chest).map(|old| old.cost[0]);
        let to_key = steps_of(&first);

        let rules = Rules::right(&ALPHABET, self.order);
        let mut search = add_up(first, |_| {
            rules.walk(&room.grid, key, &|cell| closed.contains(&cell), &|cell| cell == chest)
        });
        if self.chest == MarkedChest::KeepsDistance
            && let Some(to_key) = to_key
            && let Some(to_chest) = old_distance
        {
            search.cost = Some([to_key + to_chest, 0]);
        }
        search
    }
}

/// One search that carries the key along, but marks only the cell. Its states are not the lesson's,
/// so the page cannot play it.
fn key_not_in_state(room: &Case, order: [Direction; 4], marked_chest: MarkedChest) -> Option<Cost> {
    let [start, key, chest] = room.markers();
    let rules = Rules::right(&ALPHABET, order);
    // A state's second cell is the key's, once the key has been taken.
    let mut successors = |state: State| {
        let mut next = Vec::new();
        for cell in rules.neighbours(&room.grid, state.cell) {
            let second = if cell == key { Some(key) } else { state.second };
            next.push((State { cell, second }, [1, 0]));
        }
        next
    };
    let goal = State { cell: chest, second: Some(key) };
    let mark = |state| match marked_chest {
        MarkedChest::Open if state == goal => goal,
        _ => State { second: None, ..state },
    };
    let first = State { cell: start, second: None };
    let trace = search::search(&rules, first, &mark, &mut successors, &|state| state == goal);
    trace.cost()
}
