//! Searches whose queue is in a wrong order.
//!
//! Many other mistakes also give a legal answer that costs too much. So these models demand the
//! exact cost, and there is one for each way to write the rest of the search.

use gridsearch::Direction;
use kit_problem::check::cost_of;
use kit_problem::models::Model;
use kit_problem::search::{Cost, Frontier, Marking, Ties, orders};

use super::properties::cost_by_single_moves;
use super::{QUEUE_ORDER, beside_dijkstra, has_ordered_queue, with_search};
use crate::kit::lesson::Pushing;
use crate::kit::own;

const MARKINGS: [Marking; 5] = [
    Marking::OnLeaving,
    Marking::OnLeavingOnly,
    Marking::KeepCheapest,
    Marking::KeepLeastFirstNumber,
    Marking::OnEntering,
];

/// The first model is the editorial's example.
pub(super) fn models() -> Vec<Model> {
    let most_pushes = Model::new(QUEUE_ORDER, |words, maps| own(words).proof_most_pushes(maps));
    let most_moves = Model::new(QUEUE_ORDER, |words, maps| own(words).proof_most_moves(maps));
    let only_pushes = Model::new(QUEUE_ORDER, |words, maps| own(words).proof_only_pushes(maps));
    let by_sum = Model::new(QUEUE_ORDER, |words, maps| own(words).proof_by_sum(maps));
    let at_front = Model::new(QUEUE_ORDER, |words, maps| own(words).proof_push_at_front(maps));
    [
        with_heaps(&most_pushes, |[pushes, moves]| [-pushes, -moves]),
        with_heaps(&only_pushes, |[pushes, _]| [pushes, 0]),
        with_queue(&only_pushes, Frontier::Deque(|[pushes, _]| pushes == 0), orders()),
        with_heaps(&most_moves, |[pushes, moves]| [pushes, -moves]),
        with_heaps(&most_pushes, |[pushes, moves]| [-pushes, moves]),
        with_heaps(&most_pushes, |[pushes, _]| [-pushes, 0]),
        with_heaps(&by_sum, |[pushes, moves]| [pushes + moves, 0]),
        with_queue(&at_front, Frontier::Deque(|[pushes, _]| pushes == 1), orders()),
    ]
    .concat()
}

fn with_heaps(model: &Model, priority: fn(Cost) -> Cost) -> Vec<Model> {
    let mut all = Vec::new();
    for ties in [Ties::Oldest, Ties::Cpp, Ties::Java] {
        all.extend(with_queue(model, Frontier::Heap(priority, ties), orders()));
    }
    // If the states break the ties, the order of the moves does not matter.
    for (second_first, descending) in [(false, false), (false, true), (true, false), (true, true)] {
        let heap = Frontier::Heap(priority, Ties::ByState { second_first, descending });
        all.extend(with_queue(model, heap, [Direction::ALL]));
    }
    all
}

fn with_queue(
    model: &Model,
    frontier: Frontier,
    orders: impl IntoIterator<Item = [Direction; 4]>,
) -> Vec<Model> {
    let mut all = Vec::new();
    for order in orders {
        for marking in MARKINGS {
            let mut pushing = Pushing::with(order, frontier, marking);
            let rules = pushing.pushes.clone();
            let mut model = model.clone().in_order(order).if_source(has_ordered_queue);
            // A deque tells walks from pushes, so one step of its search is a single move.
            if matches!(frontier, Frontier::Heap(..)) {
                model = with_search(beside_dijkstra(model), pushing.clone());
                all.push(model.clone());
                // A program that marks the box and its last push has no such mark for the start.
                pushing.pushes.marks_start = false;
                all.push(with_search(model.clone(), pushing));
            }
            all.push(model.property(move |maze, _, claim| {
                cost_by_single_moves(&rules, maze) == cost_of(claim)
            }));
        }
    }
    all
}
