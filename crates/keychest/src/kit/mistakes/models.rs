//! Complete searches that each have one mistake.
//!
//! A *leg* is the walk between two markers. The right route has two: from the start to the key, and
//! from the key to the chest. The search for each leg is one *part* of a [`Search`].

use gridsearch::{Cell, Direction};
use kit_problem::Case;
use kit_problem::mistakes::usual_models::{self, Variation};
use kit_problem::mistakes::{MARKERS_BLOCK, Model};
use kit_problem::search::{self, Arrival, Cost, Rules, Search, SearchPart, State, Trace, orders};
use kit_words::Words;

use super::{ADDS_NO_ROUTE, CHEST_BLOCKS, OLD_MARKS, SKIPS_KEY};
use crate::kit::lesson::{add_up, chest_part, key_part, leg, steps_of, two_searches};
use crate::kit::{PROBLEM, problem_words};
use crate::parse::{ALPHABET, CHEST, KEY, START};

/// Stands for a program's infinity. No route in a room of a contest is this long.
const INFINITY: i64 = 200;

/// The index of the part that looks for the key. The other part looks for the chest.
const KEY_PART: usize = 0;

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
    for legs in WRONG_ROUTES {
        models.extend(wrong_route(legs));
    }
    models.extend(missing_legs());
    models.extend(usual_models::off_by_one());
    models.extend(under_wrong_rules(usual_models::wrong_steps(&ALPHABET)));
    models.extend(under_wrong_rules(usual_models::depth_first(&ALPHABET)));
    models.extend(usual_models::wrong_sizes(&PROBLEM));
    for order in orders() {
        models.extend(old_marks(order));
    }
    models
}

fn right_rules() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

/// Searches that take a marker for a wall.
fn blocking_markers() -> Vec<Model> {
    let chest_blocks = Model::new(CHEST_BLOCKS, |words| problem_words(words).like_chest_blocks());
    let start_blocks = Model::new(MARKERS_BLOCK, |words| words.like_marker_blocks("S"));
    let both_block = Model::new(MARKERS_BLOCK, Words::like_only_floor);
    vec![
        with_blockers(chest_blocks, Blockers { to_key: Some(CHEST), to_chest: None }),
        with_blockers(start_blocks, Blockers { to_key: None, to_chest: Some(START) }),
        with_blockers(both_block, Blockers { to_key: Some(CHEST), to_chest: Some(START) }),
    ]
}

/// The marker that the search for each leg takes for a wall, if any.
struct Blockers {
    to_key: Option<u8>,
    to_chest: Option<u8>,
}

/// Gives `model` two searches, which cannot cross their blockers.
fn with_blockers(model: Model, Blockers { to_key, to_chest }: Blockers) -> Model {
    let first_rules = blocked_by(to_key);
    let second_rules = blocked_by(to_chest);
    let model = model.with_search(move |room| two_searches(room, &first_rules, &second_rules));
    model.with_closed(move |room, part| {
        let blocker = if part == KEY_PART { to_key } else { to_chest };
        match blocker {
            Some(marker) => vec![cell_of(room, marker)],
            None => Vec::new(),
        }
    })
}

fn blocked_by(marker: Option<u8>) -> Rules {
    let mut rules = right_rules();
    if let Some(marker) = marker {
        rules.blocked.push(marker);
    }
    rules
}

fn cell_of(room: &Case, marker: u8) -> Cell {
    room.grid.find(marker).expect("a room has every marker")
}

/// Programs that measure these `legs` in place of the right two.
fn wrong_route(legs: &'static [(u8, u8)]) -> [Model; 2] {
    let mut names = Vec::new();
    for &(from, to) in legs {
        names.push(format!("{}-{}", char::from(from), char::from(to)));
    }
    let model =
        Model::new(SKIPS_KEY, move |words| problem_words(words).like_skips_key(names.join(" + ")))
            .with_search(move |room| search_legs(room, legs));
    // The program may still test that both the key and the chest can be reached.
    let with_test = model.clone().with_answer(move |room, best| match best {
        Some(_) => search_legs(room, legs).cost,
        None => None,
    });
    [model, with_test]
}

fn search_legs(room: &Case, legs: &[(u8, u8)]) -> Search {
    let mut parts = Vec::new();
    for &(from, to) in legs {
        let trace = leg(room, &right_rules(), cell_of(room, from), cell_of(room, to));
        parts.push(SearchPart { introduction: Words::search_begins, trace });
    }
    // The sum is `None` if any leg is missing.
    let steps: Option<i64> = parts.iter().map(|part| steps_of(&part.trace)).sum();
    Search { parts, cost: steps.map(|steps| [steps, 0]) }
}

/// What a program tests before it prints the sum of its legs. None of these tests is enough.
#[derive(Clone, Copy)]
enum NoRouteTest {
    Nothing,
    NegativeSum,
    FirstLegMissing,
    SecondLegMissing,
    BothLegsMissing,
}

/// Programs that count a missing leg as a number. The first is the editorial's example.
fn missing_legs() -> Vec<Model> {
    let mut models = Vec::new();
    for stand_in in [-1, 0, INFINITY] {
        let model = Model::new(ADDS_NO_ROUTE, move |words| match stand_in {
            INFINITY => problem_words(words).like_adds_infinity(),
            _ => problem_words(words).like_adds_number(stand_in),
        });
        for test in [
            NoRouteTest::Nothing,
            NoRouteTest::NegativeSum,
            NoRouteTest::FirstLegMissing,
            NoRouteTest::SecondLegMissing,
            NoRouteTest::BothLegsMissing,
        ] {
            let model = model.clone().with_search(move |room| add_any_legs(room, stand_in, test));
            models.push(model.comparing(up_to_infinity));
        }
    }
    models
}

/// Adds the two legs, with `stand_in` for a missing one.
fn add_any_legs(room: &Case, stand_in: i64, test: NoRouteTest) -> Search {
    let [start, key, chest] = room.markers();
    let to_key = leg(room, &right_rules(), start, key);
    let to_chest = leg(room, &right_rules(), key, chest);
    let first = steps_of(&to_key);
    let second = steps_of(&to_chest);
    let sum = first.unwrap_or(stand_in) + second.unwrap_or(stand_in);

    let says_no_route = match test {
        NoRouteTest::Nothing => false,
        NoRouteTest::NegativeSum => sum < 0,
        NoRouteTest::FirstLegMissing => first.is_none(),
        NoRouteTest::SecondLegMissing => second.is_none(),
        NoRouteTest::BothLegsMissing => first.is_none() && second.is_none(),
    };
    // A program that prints a sum of -1 has said "no route", whatever it meant.
    let cost = if says_no_route || sum == -1 { None } else { Some([sum, 0]) };
    Search { parts: vec![key_part(to_key), chest_part(to_chest)], cost }
}

/// Makes all huge answers equal. Programs have different infinities, and a sum of two may overflow.
fn up_to_infinity([steps, _]: Cost) -> Cost {
    if steps.unsigned_abs() >= INFINITY.unsigned_abs() { [INFINITY, 0] } else { [steps, 0] }
}

/// Two models for each variation: one searches as the editorial does, and one only from the key.
fn under_wrong_rules(variations: Vec<Variation>) -> Vec<Model> {
    let mut models = Vec::new();
    for Variation { model, rules } in variations {
        let same_rules = rules.clone();
        models.push(model.clone().with_search(move |room| two_searches(room, &rules, &rules)));
        models.push(model.with_search(move |room| from_the_key(room, &same_rules)));
    }
    models
}

/// Many programs measure both legs from the key. That gives the same answer only with the right
/// rules: a search that never moves up may get from the start to the key, but not back.
fn from_the_key(room: &Case, rules: &Rules) -> Search {
    let [start, key, chest] = room.markers();
    let mut search = add_up(leg(room, rules, key, start), || leg(room, rules, key, chest));
    search.parts[0].introduction = |words| problem_words(words).search_from_key();
    search
}

/// Programs that keep their visited marks after they find the key. Which cells stay marked depends
/// on the `order` of the moves, and on when the first search marks a cell and when it stops.
fn old_marks(order: [Direction; 4]) -> Vec<Model> {
    let model =
        Model::new(OLD_MARKS, |words| problem_words(words).like_old_marks()).in_order(order);
    let mut models = Vec::new();
    for marked in [MarkedCells::Queued, MarkedCells::QueuedBeforeKey, MarkedCells::Expanded] {
        for chest in [MarkedChest::Blocked, MarkedChest::Open, MarkedChest::KeepsDistance] {
            let marks = OldMarks { order, marked, chest };
            let model = model
                .clone()
                .with_search(move |room| marks.search(room))
                .with_closed(move |room, part| marks.closed_in_part(room, part));
            models.push(model);
        }
    }
    for chest in [MarkedChest::Blocked, MarkedChest::Open] {
        models.push(model.clone().with_answer(move |room, _| key_not_in_state(room, order, chest)));
    }
    models
}

/// The cells that the first search leaves marked.
#[derive(Clone, Copy)]
enum MarkedCells {
    /// Those that entered the queue before the key left it.
    Queued,
    /// Those that entered the queue before the key did.
    QueuedBeforeKey,
    /// Those that left the queue before the key did.
    Expanded,
}

/// What becomes of a chest that the first search has marked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MarkedChest {
    /// The second search cannot enter it, like any other marked cell.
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
    marked: MarkedCells,
    chest: MarkedChest,
}

impl OldMarks {
    fn search(self, room: &Case) -> Search {
        let [_, key, chest] = room.markers();
        let first = self.first_search(room);
        let closed = self.closed_after(room, &first);
        let to_key = steps_of(&first);
        let old_distance = self.old_distance(&first, chest);

        let rules = Rules::right(&ALPHABET, self.order);
        let is_closed = |cell| closed.contains(&cell);
        let is_chest = |cell| cell == chest;
        let mut search =
            add_up(first, || rules.walk_avoiding(&room.grid, key, &is_closed, &is_chest));
        if self.chest == MarkedChest::KeepsDistance
            && let Some(to_key) = to_key
            && let Some(to_chest) = old_distance
        {
            search.cost = Some([to_key + to_chest, 0]);
        }
        search
    }

    /// The cells that the page crosses out. The search for the key has no old marks.
    fn closed_in_part(self, room: &Case, part: usize) -> Vec<Cell> {
        if part == KEY_PART {
            return Vec::new();
        }
        self.closed_after(room, &self.first_search(room))
    }

    fn first_search(self, room: &Case) -> Trace {
        let [start, key] = room.markers();
        leg(room, &Rules::right(&ALPHABET, self.order), start, key)
    }

    /// The cells that the second search cannot enter.
    fn closed_after(self, room: &Case, first: &Trace) -> Vec<Cell> {
        let [_, key, chest] = room.markers();
        let mut closed = Vec::new();
        for arrival in self.marked_arrivals(first) {
            let cell = arrival.state.cell;
            let is_open_chest = cell == chest && self.chest == MarkedChest::Open;
            if cell != key && !is_open_chest {
                closed.push(cell);
            }
        }
        closed
    }

    /// The distance of `cell` from the start, if the first search has marked it.
    fn old_distance(self, first: &Trace, cell: Cell) -> Option<i64> {
        let marked = self.marked_arrivals(first);
        let [steps, _] = marked.iter().find(|arrival| arrival.state.cell == cell)?.cost;
        Some(steps)
    }

    fn marked_arrivals(self, first: &Trace) -> &[Arrival] {
        // The arrivals are in the order in which they entered the queue, which is also the order in
        // which they left it. So each kind of marked cells is a prefix of them.
        let count = match self.marked {
            MarkedCells::Queued => first.arrivals.len(),
            MarkedCells::QueuedBeforeKey => first.goal.unwrap_or(0),
            MarkedCells::Expanded => first.expansions.len(),
        };
        &first.arrivals[..count]
    }
}

/// A single search whose states know whether the key has been taken, but whose visited marks do
/// not. The page cannot play it, because it shows only the editorial's kind of state.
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
    let mark = |state: State| {
        let ignores_mark = state == goal && marked_chest == MarkedChest::Open;
        if ignores_mark { state } else { State::at(state.cell) }
    };
    let is_goal = |state| state == goal;
    search::search(&rules, State::at(start), &mark, &mut successors, &is_goal).cost()
}
