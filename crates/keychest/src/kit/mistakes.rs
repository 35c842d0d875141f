//! The usual mistakes, and their models.

use gridsearch::{Cell, Direction, Grid};
use kit_problem::Case;
use kit_problem::check::{Claim, Route, cost_of};
use kit_problem::mistakes::{MARKERS_BLOCK, NOT_RESET, OUT_OF_BOUNDS};
use kit_problem::models::{self, Mistakes, Model};
use kit_problem::search::{self, Cost, Rules, Search, State, Trace, orders};
use kit_problem::twins::{RING, SQUARE, TRANSPOSED, TURNED, Twin};

use crate::kit::lesson::{TO_CHEST, TO_KEY, add_up, leg, two_searches};
use crate::kit::own;
use crate::parse::{ALPHABET, CHEST, START};

pub(crate) const MISTAKES: Mistakes = Mistakes {
    editorial: &[CHEST_BLOCKS, OLD_MARKS, ADDS_NO_ROUTE, NOT_RESET, OUT_OF_BOUNDS, SKIPS_KEY],
    models,
    misreports: || {
        let model = Model::new(ADDS_NO_ROUTE, |words, maps| own(words).proof_adds_no_route(maps));
        models::off_by_one().chain([model.search(adds_minus_one).undone_by(as_no_route)]).collect()
    },
    twins: &[RING, SQUARE, TURNED, TRANSPOSED, EXCHANGED],
};

/// The route from the chest over the key to the start is as long.
const EXCHANGED: Twin = Twin {
    make: |map, _| {
        let exchange = |symbol| match symbol {
            START => CHEST,
            CHEST => START,
            other => other,
        };
        Grid::from_fn(map.size(), |row, col| exchange(map[map.size().cell(row, col)]))
    },
    relation: |words| own(words).twin_exchanged(),
    advice: |words| own(words).twin_exchanged_advice(),
    ..TURNED
};

kit_problem::own_mistakes! {
    CHEST_BLOCKS: "chest-blocks", chest_blocks, chest_blocks_advice;
    OLD_MARKS: "old-marks", old_marks, old_marks_advice;
    ADDS_NO_ROUTE: "adds-no-route", adds_no_route, adds_no_route_advice;
    SKIPS_KEY: "skips-key", skips_key, skips_key_advice;
}

fn models() -> Vec<Model> {
    let mut all = vec![
        Model::new(CHEST_BLOCKS, |words, maps| own(words).proof_chest_blocks(maps))
            .search(|room| two_searches(room, &blocked_by(CHEST), &right())),
        Model::new(MARKERS_BLOCK, |words, maps| words.proof_marker_blocks(maps, "S"))
            .search(|room| two_searches(room, &right(), &blocked_by(START))),
        Model::new(MARKERS_BLOCK, |words, maps| words.proof_only_floor(maps))
            .search(|room| two_searches(room, &blocked_by(CHEST), &blocked_by(START))),
    ];
    all.extend(wrong_legs());
    for (model, rules) in [models::wrong_steps(&ALPHABET), models::depth_first(&ALPHABET)].concat()
    {
        let same = rules.clone();
        all.push(model.clone().search(move |room| two_searches(room, &rules, &rules)));
        all.push(model.search(move |room| from_the_key(room, &same)));
    }
    all.extend(orders().flat_map(old_marks));
    all
}

fn right() -> Rules {
    Rules::right(&ALPHABET, Direction::ALL)
}

fn blocked_by(marker: u8) -> Rules {
    Rules { blocked: vec![ALPHABET.wall(), marker], ..right() }
}

/// Many programs search only once, from the key. With a mistake, the direction matters.
fn from_the_key(room: &Case, rules: &Rules) -> Search {
    let [start, key, chest] = room.markers();
    let mut search = add_up(leg(room, rules, key, start), |_| leg(room, rules, key, chest));
    search.parts[0].0 = |words| own(words).search_from_key();
    search
}

fn both_legs(room: &Case) -> [Trace; 2] {
    let [start, key, chest] = room.markers();
    [leg(room, &right(), start, key), leg(room, &right(), key, chest)]
}

fn adds_minus_one(room: &Case) -> Search {
    let legs = both_legs(room);
    let sum = legs.iter().map(|leg| leg.cost().map_or(-1, |[steps, _]| steps)).sum();
    let cost = Some([sum, 0]).filter(|&[sum, _]| sum != -1);
    Search { parts: [TO_KEY, TO_CHEST].into_iter().zip(legs).collect(), cost }
}

/// A missing route counts as -1, as 0, or as a number that is too large for any route.
fn as_no_route(room: &Case, best: &Claim, route: &Route) -> Option<Claim> {
    let (claim, legs) =
        (route.cost[0], both_legs(room).map(|leg| leg.cost().map(|[steps, _]| steps)));
    let is_one_leg = legs.into_iter().flatten().any(|steps| claim == steps || claim == steps - 1);
    if is_one_leg || !(1..100).contains(&claim) {
        Some(None)
    } else {
        best.is_none().then(|| Some(route.clone()))
    }
}

/// Routes between the wrong markers. Each is given by its legs, as indices of markers.
fn wrong_legs() -> impl Iterator<Item = Model> {
    const ROUTES: [&[[usize; 2]]; 6] =
        [&[[0, 2]], &[[0, 1]], &[[1, 2]], &[[0, 1], [0, 2]], &[[0, 2], [2, 1]], &[[0, 2], [1, 2]]];
    let letter = |index: usize| char::from(ALPHABET.markers[index].byte);
    ROUTES.into_iter().flat_map(move |legs| {
        let names: Vec<_> =
            legs.iter().map(|&[from, to]| format!("{}-{}", letter(from), letter(to))).collect();
        let search = move |room: &Case| {
            let markers: [Cell; 3] = room.markers();
            let traces: Vec<_> = legs
                .iter()
                .map(|&[from, to]| leg(room, &right(), markers[from], markers[to]))
                .collect();
            let steps: Option<i64> = traces.iter().map(|trace| Some(trace.cost()?[0])).sum();
            let opening: kit_words::Phrase = |words| words.search_begins();
            Search {
                parts: traces.into_iter().map(|trace| (opening, trace)).collect(),
                cost: steps.map(|steps| [steps, 0]),
            }
        };
        let model = Model::new(SKIPS_KEY, move |words, maps| {
            own(words).proof_skips_key(maps, names.join(" + "))
        })
        .search(search);
        // The program may still test that both the key and the chest can be reached.
        let tested = model.clone().property(move |room, best, claim| {
            cost_of(claim) == best.as_ref().and(search(room).cost)
        });
        [model, tested]
    })
}

/// Which cells stay marked depends on the order of the moves, and on when the first search stops.
fn old_marks(order: [Direction; 4]) -> Vec<Model> {
    let marked_arrivals: [fn(&Trace) -> usize; 3] = [
        |first| first.arrivals.len(),
        |first| first.goal.unwrap_or(0),
        |first| first.expansions.len(),
    ];
    let model =
        Model::new(OLD_MARKS, |words, maps| own(words).proof_old_marks(maps)).in_order(order);
    let mut all = vec![model.clone().property(move |room, _, claim| {
        one_search_without_key_in_state(room, order) == cost_of(claim)
    })];
    for marked in marked_arrivals {
        for chest in [MarkedChest::Blocked, MarkedChest::Open, MarkedChest::KeepsDistance] {
            all.push(model.clone().search(move |room| keeps_marks(room, order, marked, chest)));
        }
    }
    all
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

fn keeps_marks(
    room: &Case,
    order: [Direction; 4],
    marked: fn(&Trace) -> usize,
    marked_chest: MarkedChest,
) -> Search {
    let ([start, key, chest], rules) = (room.markers(), Rules::right(&ALPHABET, order));
    let mut old_distance = None;
    let mut search = add_up(leg(room, &rules, start, key), |first| {
        let old = |cell| first.arrivals[..marked(first)].iter().find(|old| old.state.cell == cell);
        old_distance =
            old(chest).zip(first.cost()).map(|(old, [to_key, _])| [to_key + old.cost[0], 0]);
        let is_closed =
            |cell| old(cell).is_some() && !(cell == chest && marked_chest == MarkedChest::Open);
        rules.walk(&room.grid, key, &is_closed, &|cell| cell == chest)
    });
    if marked_chest == MarkedChest::KeepsDistance {
        search.cost = old_distance.or(search.cost);
    }
    search
}

/// One search that carries the key along, but marks only the cell. Its states are not the lesson's,
/// so the page cannot play it.
fn one_search_without_key_in_state(room: &Case, order: [Direction; 4]) -> Option<Cost> {
    let ([start, key, chest], rules) = (room.markers(), Rules::right(&ALPHABET, order));
    let mut successors = |state: State| {
        let cells =
            rules.moves.iter().filter_map(|&step| rules.neighbour(&room.grid, state.cell, step));
        cells
            .map(|cell| {
                (State { cell, second: state.second.or((cell == key).then_some(key)) }, [1, 0])
            })
            .collect()
    };
    let trace = search::search(
        &rules,
        State { cell: start, second: None },
        &|state| State { second: None, ..state },
        &mut successors,
        &|state| state == State { cell: chest, second: Some(key) },
    );
    trace.cost()
}
