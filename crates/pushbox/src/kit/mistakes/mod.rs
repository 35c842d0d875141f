//! The usual mistakes, and their models.

mod properties;
mod queue_order;

use gridsearch::Direction;
use kit_problem::check::cost_of;
use kit_problem::mistakes::{EMPTY_LINES, MARKERS_BLOCK, NOT_RESET, TOO_SLOW};
use kit_problem::models::{self, Misreport, Mistakes, Model};
use kit_problem::search::{AtGoal, Frontier, Marking, Rules, Ties, orders};
use kit_problem::twins::{RING, SQUARE, TRANSPOSED, TURNED};
use kit_words::sentence;

use crate::kit::check::route_of;
use crate::kit::lesson::{Pushing, Tested, Visited};
use crate::kit::own;
use crate::parse::{ALPHABET, BOX, PLAYER, ROCK, TARGET};
use properties::{
    cost_by_single_moves, has_fewest_pushes, has_pushes_of, is_legal, walks_are_those_of,
};

pub(crate) const MISTAKES: Mistakes = Mistakes {
    editorial: &[
        FIRST_VISIT,
        MOVES_FIRST,
        NO_SIDE,
        LONG_WALK,
        THROUGH_BOX,
        NOT_RESET,
        TOO_SLOW,
        EMPTY_LINES,
        LETTERS,
        QUEUE_ORDER,
    ],
    models: || {
        [
            wrong_steps(),
            first_visits(),
            vec![moves_first()],
            queue_order::models(),
            wrong_walks(),
            wrong_pushes(),
        ]
        .concat()
    },
    misreports: letters,
    twins: &[RING, SQUARE, TURNED, TRANSPOSED],
};

kit_problem::own_mistakes! {
    FIRST_VISIT: "first-visit", first_visit, first_visit_advice;
    MOVES_FIRST: "moves-first", moves_first, moves_first_advice;
    NO_SIDE: "no-side", no_side, no_side_advice;
    LONG_WALK: "long-walk", long_walk, long_walk_advice;
    THROUGH_BOX: "through-box", through_box, through_box_advice;
    LETTERS: "letters", letters, letters_advice;
    QUEUE_ORDER: "queue-order", queue_order, queue_order_advice;
}

/// The words with which programs make a priority queue, or a queue with two ends.
const ORDERED_QUEUES: &str = "priority_queue PriorityQueue BinaryHeap heap heapq heappush push_heap push_front emplace_front appendleft addFirst offerFirst";

/// A program's heap may break ties in any way. So an answer is compared with this many heaps.
const HEAPS: u32 = 32;

fn has_ordered_queue(source: &[&str]) -> bool {
    ORDERED_QUEUES.split(' ').any(|word| source.contains(&word))
}

fn right() -> Pushing {
    Pushing::right(Direction::ALL)
}

fn with_search(model: Model, pushing: Pushing) -> Model {
    let walking = pushing.clone();
    model
        .search(move |maze| pushing.search(maze))
        .walk(move |maze, states| walking.cells_of_walk(maze, states))
}

/// A search with a priority queue is compared with Dijkstra's, so that only its mistake shows.
fn beside_dijkstra(model: Model) -> Model {
    let dijkstra = Pushing::with(Direction::ALL, Frontier::CHEAPEST, Marking::OnLeaving);
    model.beside(move |maze| dijkstra.search(maze))
}

fn letters() -> Vec<Misreport> {
    vec![
        Model::new(LETTERS, |words, maps| own(words).proof_backwards(maps)).undone_by(
            |_, _, route| Some(route_of(&Vec::from_iter(route.text.iter().rev().copied()))),
        ),
        Model::new(LETTERS, |words, maps| own(words).proof_letters(maps))
            .undone_by(models::as_best),
        Model::new(LETTERS, |words, maps| own(words).proof_letter_case(maps))
            .undone_by(properties::in_legal_case),
    ]
}

fn wrong_steps() -> Vec<Model> {
    let plain = Rules::right(&ALPHABET, Direction::ALL);
    let mut variants = models::wrong_steps(&ALPHABET);
    for markers in [
        &[PLAYER][..],
        &[BOX],
        &[TARGET],
        &[PLAYER, BOX],
        &[PLAYER, TARGET],
        &[BOX, TARGET],
        &[PLAYER, BOX, TARGET],
    ] {
        let names: Vec<_> = markers.iter().map(|&marker| char::from(marker).to_string()).collect();
        let model = Model::new(MARKERS_BLOCK, move |words, maps| {
            words.proof_marker_blocks(maps, names.join(&words.or_separator()))
        });
        variants.push((model, Rules { blocked: [&[ROCK], markers].concat(), ..plain.clone() }));
    }
    let through_box = Model::new(THROUGH_BOX, |words, maps| own(words).proof_through_box(maps));
    let mut all = vec![with_search(through_box, Pushing { box_blocks: false, ..right() })];
    // Programs test the box's cell and the player's cell in different places.
    for (model, rules) in variants {
        for (pushes, walks, tested) in [
            (&rules, &rules, Tested::BothSides),
            (&rules, &rules, Tested::NewCell),
            (&rules, &rules, Tested::BothPieces),
            (&plain, &rules, Tested::BothSides),
            (&plain, &rules, Tested::NewCell),
            (&rules, &plain, Tested::BothSides),
        ] {
            let pushes = Rules { marking: Marking::KeepCheapest, ..pushes.clone() };
            all.push(with_search(
                model.clone(),
                Pushing { pushes, walks: Some(walks.clone()), tested, ..right() },
            ));
        }
    }
    all
}

/// Searches that keep the first arrival at each state, or at the target. A queue in the wrong order
/// also gives too many moves, so these models demand the exact cost.
fn first_visits() -> Vec<Model> {
    let marks_early = Model::new(FIRST_VISIT, |words, maps| own(words).proof_marks_early(maps));
    let stops_early = Model::new(FIRST_VISIT, |words, maps| own(words).proof_stops_early(maps));
    let mut all = Vec::new();
    for order in orders() {
        let with_queue = Pushing::with(order, Frontier::Queue, Marking::OnEntering);
        all.push(with_search(marks_early.clone().in_order(order), with_queue));
    }
    for (model, marking, at_goal) in [
        (&marks_early, Marking::OnEntering, AtGoal::Stops),
        (&stops_early, Marking::OnLeaving, AtGoal::StopsEarly),
        (&marks_early, Marking::OnEntering, AtGoal::StopsEarly),
    ] {
        let with_queue = move |frontier| {
            let mut pushing = Pushing::with(Direction::ALL, frontier, marking);
            pushing.pushes.at_goal = at_goal;
            pushing
        };
        let heaps = move || {
            (0..HEAPS).map(move |seed| with_queue(Frontier::Heap(|cost| cost, Ties::Random(seed))))
        };
        let example = with_queue(Frontier::CHEAPEST);
        let model = with_search(beside_dijkstra(model.clone()), example);
        all.push(model.clone().property(move |maze, _, claim| {
            heaps().any(|heap| heap.search(maze).cost == cost_of(claim))
        }));
        all.push(model.property(move |maze, _, claim| {
            heaps().any(|heap| cost_by_single_moves(&heap.pushes, maze) == cost_of(claim))
        }));
    }
    all
}

fn moves_first() -> Model {
    let by_moves = Frontier::Heap(|[_, moves]| [moves, 0], Ties::Oldest);
    let by_moves = Pushing::with(Direction::ALL, by_moves, Marking::OnLeaving);
    let model = Model::new(MOVES_FIRST, |words, maps| own(words).proof_moves_first(maps));
    with_search(beside_dijkstra(model), by_moves.clone()).property(move |maze, best, claim| {
        let moves = |cost: Option<[i64; 2]>| cost.map(|[_, moves]| moves);
        is_legal(maze, best, claim) && moves(cost_of(claim)) == moves(by_moves.search(maze).cost)
    })
}

/// Mistakes that give legal answers with the fewest pushes.
fn wrong_walks() -> Vec<Model> {
    let mut all = Vec::new();
    for (model, rules) in models::depth_first(&ALPHABET) {
        let pushing = Pushing { walks: Some(rules), ..Pushing::right(model.order) };
        let long_walk =
            Model::new(LONG_WALK, |words, maps| own(words).proof_depth_first_walk(maps))
                .because(sentence(|words| own(words).why_long_walk()));
        all.push(with_search(long_walk.in_order(model.order), pushing.clone()).property(
            move |maze, best, claim| {
                has_fewest_pushes(maze, best, claim)
                    && walks_are_those_of(&pushing, maze, claim, usize::MAX)
            },
        ));
    }
    // A program with an ordered queue has many other ways to lose moves, so these two do not name it.
    let has_plain_queue = |source: &[&str]| !has_ordered_queue(source);
    let first_visit = Model::new(FIRST_VISIT, |words, maps| own(words).proof_first_visit(maps));
    // Only one route arrives in the first layer, so the first walk is a shortest one.
    all.push(first_visit.if_source(has_plain_queue).property(|maze, best, claim| {
        has_fewest_pushes(maze, best, claim) && walks_are_those_of(&right(), maze, claim, 1)
    }));
    let long_walk = Model::new(LONG_WALK, |words, maps| own(words).proof_long_walk(maps));
    all.push(long_walk.if_source(has_plain_queue).property(has_fewest_pushes));
    all
}

/// Mistakes that can cost pushes.
fn wrong_pushes() -> Vec<Model> {
    let mut all = Vec::new();
    let frontiers = [
        (Frontier::Queue, Marking::OnEntering),
        (Frontier::CHEAPEST, Marking::OnEntering),
        (Frontier::CHEAPEST, Marking::OnLeaving),
    ];
    for marks_start in [true, false] {
        let in_order = |order| {
            frontiers.map(|(frontier, marking)| {
                let pushes =
                    Rules { marks_start, ..Pushing::with(order, frontier, marking).pushes };
                Pushing { pushes, visited: Visited::Box, ..right() }
            })
        };
        let searches: Vec<_> = orders().flat_map(in_order).collect();
        let no_side = Model::new(NO_SIDE, |words, maps| own(words).proof_no_side(maps));
        all.push(with_search(no_side, searches[0].clone()).property(move |maze, best, claim| {
            (claim.is_none() || is_legal(maze, best, claim))
                && searches.iter().any(|search| has_pushes_of(search, maze, claim))
        }));
    }
    for (model, rules) in models::depth_first(&ALPHABET) {
        let pushing = Pushing { pushes: rules.clone(), ..right() };
        all.push(model.clone().property(move |maze, best, claim| {
            is_legal(maze, best, claim) && cost_by_single_moves(&rules, maze) == cost_of(claim)
        }));
        all.push(with_search(model, pushing.clone()).property(move |maze, best, claim| {
            is_legal(maze, best, claim) && has_pushes_of(&pushing, maze, claim)
        }));
    }
    all
}
