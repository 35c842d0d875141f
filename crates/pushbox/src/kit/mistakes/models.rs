//! Complete searches that each have one mistake.
//!
//! Programs search in two ways. In one, a step is a push with the walk before it, as in the
//! editorial. In the other, a step is a single move. A mistake may give other answers in each.

use gridsearch::Direction;
use kit_problem::Case;
use kit_problem::mistakes::usual_models::{self, Variation};
use kit_problem::mistakes::{MARKERS_BLOCK, Model};
use kit_problem::search::{self, AtGoal, Cost, Frontier, Marking, Rules, State, orders};
use kit_words::Phrase;

use super::{FIRST_VISIT, LONG_WALK, MOVES_FIRST, NO_SIDE, QUEUE_ORDER, THROUGH_BOX};
use crate::kit::lesson::{PushSearch, Tested, Visited, player_of};
use crate::kit::{PROBLEM, problem_words};
use crate::parse::{ALPHABET, BOX, PLAYER, TARGET};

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
    let mut models = vec![through_box()];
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

fn through_box() -> Model {
    let model = Model::new(THROUGH_BOX, |words| problem_words(words).like_through_box());
    by_pushes(model, PushSearch { box_blocks: false, ..right_search() })
}

/// Searches with a mistake in their walls, bounds or moves.
fn wrong_steps() -> Vec<Model> {
    let right = Rules::right(&ALPHABET, Direction::ALL);
    let mut variations = usual_models::wrong_steps(&ALPHABET);
    for markers in BLOCKING_MARKERS {
        variations.push(blocked_by(markers));
    }

    let mut models = Vec::new();
    for Variation { model, rules: wrong } in variations {
        // Programs test the box's cell and the player's cell in different places, so the mistake
        // may be in the pushes, in the walks, or in both.
        for (pushes, walks, tested) in [
            (&wrong, &wrong, Tested::BothSides),
            (&wrong, &wrong, Tested::NewCell),
            (&wrong, &wrong, Tested::BothPieces),
            (&right, &wrong, Tested::BothSides),
            (&right, &wrong, Tested::NewCell),
            (&wrong, &right, Tested::BothSides),
        ] {
            let pushes = Rules { marking: Marking::KeepCheapest, ..pushes.clone() };
            let search =
                PushSearch { pushes, walks: Some(walks.clone()), tested, ..right_search() };
            models.push(by_pushes(model.clone(), search));
        }
    }
    models
}

/// Rules that take the cells of these `markers` for rock.
fn blocked_by(markers: &[u8]) -> Variation {
    let names: Vec<_> = markers.iter().map(|&marker| char::from(marker).to_string()).collect();
    let model = Model::new(MARKERS_BLOCK, move |words| {
        words.like_marker_blocks(names.join(&words.or_separator()))
    });
    let mut rules = Rules::right(&ALPHABET, Direction::ALL);
    rules.blocked.extend_from_slice(markers);
    Variation::with_closed_cells(model, rules, &ALPHABET)
}

/// Searches that keep the first arrival at each state, or at the target.
fn first_visits() -> Vec<Model> {
    let marks_early = Model::new(FIRST_VISIT, |words| problem_words(words).like_marks_early());
    let stops_early = Model::new(FIRST_VISIT, |words| problem_words(words).like_stops_early());
    let mut models = Vec::new();
    for (model, frontier, marking, at_goal) in [
        (&marks_early, Frontier::Queue, Marking::OnEntering, AtGoal::Stops),
        (&stops_early, Frontier::Queue, Marking::KeepCheapest, AtGoal::StopsEarly),
        (&marks_early, Frontier::CHEAPEST, Marking::OnEntering, AtGoal::Stops),
        (&stops_early, Frontier::CHEAPEST, Marking::OnLeaving, AtGoal::StopsEarly),
        (&marks_early, Frontier::CHEAPEST, Marking::OnEntering, AtGoal::StopsEarly),
    ] {
        for order in orders() {
            let mut search = PushSearch::with(order, frontier, marking);
            search.pushes.at_goal = at_goal;
            let model = model.clone().in_order(order);
            // A plain queue gives the fewest pushes only if each step is a push.
            if matches!(frontier, Frontier::Queue) {
                models.push(by_pushes(model, search));
            } else {
                models.push(by_pushes(beside_dijkstra(model.clone()), search.clone()));
                models.push(by_moves(model, search.pushes));
            }
        }
    }
    models
}

/// A search for the fewest moves. Its pushes depend on ties, so only its moves are compared.
fn moves_first() -> Model {
    let frontier = Frontier::Heap(|[_, moves]| [moves, 0]);
    let model = Model::new(MOVES_FIRST, |words| problem_words(words).like_moves_first());
    let search = PushSearch::with(Direction::ALL, frontier, Marking::OnLeaving);
    by_pushes(beside_dijkstra(model), search).comparing(|[_, moves]| [0, moves])
}

/// Priority queues in a wrong order. The first is the editorial's example.
fn wrong_heaps() -> Vec<Model> {
    let most_pushes: Phrase = |words| problem_words(words).like_most_pushes();
    let heaps: [(Phrase, Frontier); 4] = [
        (most_pushes, Frontier::Heap(|[pushes, moves]| [-pushes, -moves])),
        (most_pushes, Frontier::Heap(|[pushes, moves]| [-pushes, moves])),
        (
            |words| problem_words(words).like_most_moves(),
            Frontier::Heap(|[pushes, moves]| [pushes, -moves]),
        ),
        (
            |words| problem_words(words).like_by_sum(),
            Frontier::Heap(|[pushes, moves]| [pushes + moves, 0]),
        ),
    ];
    let mut models = Vec::new();
    for (behaviour, frontier) in heaps {
        for marking in [Marking::OnLeaving, Marking::KeepCheapest] {
            let model = Model::new(QUEUE_ORDER, behaviour);
            let search = PushSearch::with(Direction::ALL, frontier, marking);
            models.push(by_pushes(beside_dijkstra(model.clone()), search.clone()));
            models.push(by_moves(model, search.pushes));
        }
    }
    models
}

/// Deques that take the wrong steps first. A program uses a deque to put walks at one end and
/// pushes at the other, so one step of these searches is always a single move.
fn wrong_deques() -> Vec<Model> {
    let deques: [(Phrase, Frontier); 2] = [
        (
            |words| problem_words(words).like_only_pushes(),
            Frontier::Deque(|[pushes, _]| pushes == 0),
        ),
        (
            |words| problem_words(words).like_push_at_front(),
            Frontier::Deque(|[pushes, _]| pushes == 1),
        ),
    ];
    let mut models = Vec::new();
    for (behaviour, frontier) in deques {
        for marking in [Marking::OnLeaving, Marking::KeepLeastFirstNumber, Marking::OnEntering] {
            for order in orders() {
                let rules = PushSearch::with(order, frontier, marking).pushes;
                models.push(by_moves(Model::new(QUEUE_ORDER, behaviour), rules));
            }
        }
    }
    models
}

/// Searches that mark only the box's cell, and not the player's side. Their number of moves depends
/// on other details of the program, so only their pushes are compared.
fn no_side() -> Vec<Model> {
    let model = Model::new(NO_SIDE, |words| problem_words(words).like_no_side());
    let mut models = Vec::new();
    for marks_start in [true, false] {
        for (frontier, marking) in [
            (Frontier::Queue, Marking::OnEntering),
            (Frontier::CHEAPEST, Marking::OnEntering),
            (Frontier::CHEAPEST, Marking::OnLeaving),
        ] {
            for order in orders() {
                let mut search = PushSearch::with(order, frontier, marking);
                search.pushes.marks_start = marks_start;
                search.visited = Visited::Box;
                let model = by_pushes(model.clone().in_order(order), search);
                models.push(model.comparing(|[pushes, _]| [pushes, 0]));
            }
        }
    }
    models
}

/// Searches that are depth-first in their walks, in their pushes, or in every move.
fn depth_first() -> Vec<Model> {
    let long_walk = Model::new(LONG_WALK, |words| problem_words(words).like_depth_first_walk());
    let mut models = Vec::new();
    for Variation { model, rules } in usual_models::depth_first(&ALPHABET) {
        let in_walks = PushSearch { walks: Some(rules.clone()), ..PushSearch::right(model.order) };
        let in_pushes = PushSearch { pushes: rules.clone(), ..right_search() };
        models.push(by_pushes(long_walk.clone().in_order(model.order), in_walks));
        models.push(by_pushes(model.clone(), in_pushes));
        models.push(by_moves(model, rules));
    }
    models
}

fn right_search() -> PushSearch {
    PushSearch::right(Direction::ALL)
}

/// Makes the page play Dijkstra's search beside a model with a priority queue, so that the two
/// differ only in the mistake.
fn beside_dijkstra(model: Model) -> Model {
    let dijkstra = PushSearch::with(Direction::ALL, Frontier::CHEAPEST, Marking::OnLeaving);
    model.beside(move |maze| dijkstra.run(maze))
}

/// Gives `model` a search in which one step is a push.
fn by_pushes(model: Model, search: PushSearch) -> Model {
    let same_search = search.clone();
    model
        .with_search(move |maze| search.run(maze))
        .with_walk(move |maze, states| same_search.cells_of_walk(maze, states))
}

/// Gives `model` a search in which one step is a single move. The page cannot play that.
fn by_moves(model: Model, rules: Rules) -> Model {
    model.with_answer(move |maze, _| cost_by_moves(maze, &rules))
}

fn cost_by_moves(maze: &Case, rules: &Rules) -> Option<Cost> {
    let [player, parcel, target] = maze.markers();
    let start = State { cell: parcel, second: Some(player) };
    let mut successors = |state| single_moves(maze, rules, state);
    let is_goal = |state: State| state.cell == target;
    search::search(rules, start, &|state| state, &mut successors, &is_goal).cost()
}

/// The states after each move from `state`, with the pushes and moves that it costs.
fn single_moves(maze: &Case, rules: &Rules, state: State) -> Vec<(State, Cost)> {
    let parcel = state.cell;
    let player = player_of(state);
    let mut successors = Vec::new();
    for &step in &rules.moves {
        let Some(next) = rules.neighbour(&maze.grid, player, step) else { continue };
        if next != parcel {
            successors.push((State { cell: parcel, second: Some(next) }, [0, 1]));
        } else if let Some(ahead) = rules.neighbour(&maze.grid, parcel, step) {
            successors.push((State { cell: ahead, second: Some(next) }, [1, 1]));
        }
    }
    successors
}
