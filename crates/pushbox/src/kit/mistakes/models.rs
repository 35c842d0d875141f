//! Complete searches that each have one mistake.
//!
//! Programs search in two ways. In one, a step is a push with the walk before it, as in the lesson.
//! In the other, a step is a single move. A mistake may give other answers in each.

use gridsearch::Direction;
use kit_problem::Case;
use kit_problem::mistakes::usual_models::{self, Variation};
use kit_problem::mistakes::{MARKERS_BLOCK, Model};
use kit_problem::search::{AtGoal, Cost, Frontier, Marking, Rules, State, orders, search};
use kit_words::Phrase;

use super::{FIRST_VISIT, LONG_WALK, MOVES_FIRST, NO_SIDE, QUEUE_ORDER, THROUGH_BOX};
use crate::kit::lesson::{Pushing, Tested, Visited};
use crate::kit::{PROBLEM, own};
use crate::parse::{ALPHABET, BOX, PLAYER, ROCK, TARGET};

/// The markers whose cells a program may take for rock.
const BLOCKING_MARKERS: [&[u8]; 7] = [
    &[PLAYER],
    &[BOX],
    &[TARGET],
    &[PLAYER, BOX],
    &[PLAYER, TARGET],
    &[BOX, TARGET],
    &[PLAYER, BOX, TARGET],
];

pub(super) fn all() -> Vec<Model> {
    let through_box = Model::new(THROUGH_BOX, |words| own(words).like_through_box());
    let mut models = vec![by_pushes(through_box, Pushing { box_blocks: false, ..right() })];
    models.extend(wrong_steps());
    models.extend(usual_models::wrong_sizes(&PROBLEM));
    models.extend(first_visits());
    models.push(moves_first());
    models.extend(wrong_heaps());
    models.extend(wrong_deques());
    models.extend(no_side());
    models.extend(depth_first());
    models
}

fn right() -> Pushing {
    Pushing::right(Direction::ALL)
}

/// One step of its search is a push.
fn by_pushes(model: Model, pushing: Pushing) -> Model {
    let walking = pushing.clone();
    model
        .with_search(move |maze| pushing.search(maze))
        .with_walk(move |maze, states| walking.cells_of_walk(maze, states))
}

/// One step of its search is a single move. The page cannot play that.
fn by_moves(model: Model, rules: Rules) -> Model {
    model.with_answer(move |maze, _| cost_by_moves(maze, &rules))
}

fn cost_by_moves(maze: &Case, rules: &Rules) -> Option<Cost> {
    let [player, parcel, target] = maze.markers();
    let mut successors = |State { cell: parcel, second }| {
        let player = second.expect("every state has a player");
        let mut next = Vec::new();
        for &step in &rules.moves {
            let Some(to) = rules.neighbour(&maze.grid, player, step) else { continue };
            if to != parcel {
                next.push((State { cell: parcel, second: Some(to) }, [0, 1]));
            } else if let Some(ahead) = rules.neighbour(&maze.grid, parcel, step) {
                next.push((State { cell: ahead, second: Some(to) }, [1, 1]));
            }
        }
        next
    };
    let start = State { cell: parcel, second: Some(player) };
    search(rules, start, &|state| state, &mut successors, &|state| state.cell == target).cost()
}

/// A search with a priority queue is compared with Dijkstra's, so that only its mistake shows.
fn beside_dijkstra(model: Model) -> Model {
    let dijkstra = Pushing::with(Direction::ALL, Frontier::CHEAPEST, Marking::OnLeaving);
    model.beside(move |maze| dijkstra.search(maze))
}

fn wrong_steps() -> Vec<Model> {
    let plain = Rules::right(&ALPHABET, Direction::ALL);
    let mut variations = usual_models::wrong_steps(&ALPHABET);
    for markers in BLOCKING_MARKERS {
        let names: Vec<_> = markers.iter().map(|&marker| char::from(marker).to_string()).collect();
        let model = Model::new(MARKERS_BLOCK, move |words| {
            words.like_marker_blocks(names.join(&words.or_separator()))
        });
        let blocked = [&[ROCK], markers].concat();
        variations.push(Variation::new(model, Rules { blocked, ..plain.clone() }, &ALPHABET));
    }

    let mut models = Vec::new();
    for Variation { model, rules } in variations {
        // Programs test the box's cell and the player's cell in different places.
        for (pushes, walks, tested) in [
            (&rules, &rules, Tested::BothSides),
            (&rules, &rules, Tested::NewCell),
            (&rules, &rules, Tested::BothPieces),
            (&plain, &rules, Tested::BothSides),
            (&plain, &rules, Tested::NewCell),
            (&rules, &plain, Tested::BothSides),
        ] {
            let pushes = Rules { marking: Marking::KeepCheapest, ..pushes.clone() };
            let pushing = Pushing { pushes, walks: Some(walks.clone()), tested, ..right() };
            models.push(by_pushes(model.clone(), pushing));
        }
    }
    models
}

/// Searches that keep the first arrival at each state, or at the target.
fn first_visits() -> Vec<Model> {
    let marks_early = Model::new(FIRST_VISIT, |words| own(words).like_marks_early());
    let stops_early = Model::new(FIRST_VISIT, |words| own(words).like_stops_early());
    let mut models = Vec::new();
    for (model, frontier, marking, at_goal) in [
        (&marks_early, Frontier::Queue, Marking::OnEntering, AtGoal::Stops),
        (&stops_early, Frontier::Queue, Marking::KeepCheapest, AtGoal::StopsEarly),
        (&marks_early, Frontier::CHEAPEST, Marking::OnEntering, AtGoal::Stops),
        (&stops_early, Frontier::CHEAPEST, Marking::OnLeaving, AtGoal::StopsEarly),
        (&marks_early, Frontier::CHEAPEST, Marking::OnEntering, AtGoal::StopsEarly),
    ] {
        for order in orders() {
            let mut pushing = Pushing::with(order, frontier, marking);
            pushing.pushes.at_goal = at_goal;
            let model = model.clone().in_order(order);
            if matches!(frontier, Frontier::Queue) {
                models.push(by_pushes(model, pushing));
            } else {
                models.push(by_pushes(beside_dijkstra(model.clone()), pushing.clone()));
                models.push(by_moves(model, pushing.pushes));
            }
        }
    }
    models
}

/// Among the routes with the fewest moves, the pushes depend on ties.
fn moves_first() -> Model {
    let frontier = Frontier::Heap(|[_, moves]| [moves, 0]);
    let model = Model::new(MOVES_FIRST, |words| own(words).like_moves_first());
    let pushing = Pushing::with(Direction::ALL, frontier, Marking::OnLeaving);
    by_pushes(beside_dijkstra(model), pushing).comparing(|[_, moves]| [0, moves])
}

/// Priority queues in a wrong order. The first is the editorial's example.
fn wrong_heaps() -> Vec<Model> {
    let most_pushes: Phrase = |words| own(words).like_most_pushes();
    let heaps: [(Phrase, Frontier); 4] = [
        (most_pushes, Frontier::Heap(|[pushes, moves]| [-pushes, -moves])),
        (most_pushes, Frontier::Heap(|[pushes, moves]| [-pushes, moves])),
        (|words| own(words).like_most_moves(), Frontier::Heap(|[pushes, moves]| [pushes, -moves])),
        (|words| own(words).like_by_sum(), Frontier::Heap(|[pushes, moves]| [pushes + moves, 0])),
    ];
    let mut models = Vec::new();
    for (behaviour, frontier) in heaps {
        for marking in [Marking::OnLeaving, Marking::KeepCheapest] {
            let model = Model::new(QUEUE_ORDER, behaviour);
            let pushing = Pushing::with(Direction::ALL, frontier, marking);
            models.push(by_pushes(beside_dijkstra(model.clone()), pushing.clone()));
            models.push(by_moves(model, pushing.pushes));
        }
    }
    models
}

/// A deque tells walks from pushes, so one step of its search is a single move.
fn wrong_deques() -> Vec<Model> {
    let deques: [(Phrase, Frontier); 2] = [
        (|words| own(words).like_only_pushes(), Frontier::Deque(|[pushes, _]| pushes == 0)),
        (|words| own(words).like_push_at_front(), Frontier::Deque(|[pushes, _]| pushes == 1)),
    ];
    let mut models = Vec::new();
    for (behaviour, frontier) in deques {
        for marking in [Marking::OnLeaving, Marking::KeepLeastFirstNumber, Marking::OnEntering] {
            for order in orders() {
                let rules = Pushing::with(order, frontier, marking).pushes;
                models.push(by_moves(Model::new(QUEUE_ORDER, behaviour), rules));
            }
        }
    }
    models
}

/// Searches that mark only the box's cell. That decides their pushes, but not their walks.
fn no_side() -> Vec<Model> {
    let model = Model::new(NO_SIDE, |words| own(words).like_no_side());
    let mut models = Vec::new();
    for marks_start in [true, false] {
        for (frontier, marking) in [
            (Frontier::Queue, Marking::OnEntering),
            (Frontier::CHEAPEST, Marking::OnEntering),
            (Frontier::CHEAPEST, Marking::OnLeaving),
        ] {
            for order in orders() {
                let pushes =
                    Rules { marks_start, ..Pushing::with(order, frontier, marking).pushes };
                let pushing = Pushing { pushes, visited: Visited::Box, ..right() };
                let model = by_pushes(model.clone().in_order(order), pushing);
                models.push(model.comparing(|[pushes, _]| [pushes, 0]));
            }
        }
    }
    models
}

/// Searches that are depth-first in their walks, in their pushes, or in every move.
fn depth_first() -> Vec<Model> {
    let long_walk = Model::new(LONG_WALK, |words| own(words).like_depth_first_walk());
    let mut models = Vec::new();
    for Variation { model, rules } in usual_models::depth_first(&ALPHABET) {
        let walking = Pushing { walks: Some(rules.clone()), ..Pushing::right(model.order) };
        models.push(by_pushes(long_walk.clone().in_order(model.order), walking));
        models.push(by_pushes(model.clone(), Pushing { pushes: rules.clone(), ..right() }));
        models.push(by_moves(model, rules));
    }
    models
}
