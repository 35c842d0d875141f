//! The naive solver: Dijkstra's algorithm over every pair of box and player, one move at a time.
//!
//! Routes leave the heap in the order in which answers are ranked, ties included. Adding the same
//! move to two routes keeps their order, so only the first route to each state needs to go on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridtest::{Map, neighbour, position};

/// A row and a column.
type Cell = (usize, usize);

/// The order that breaks ties, for walks and for pushes alike. A step's *rank* is its index here.
pub(crate) const STEPS: &[u8] = b"nswe";

pub(crate) const IMPOSSIBLE: &str = "Impossible.";

/// The output for each maze, with the empty line after it.
pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    let mut answers = Vec::new();
    for (map, number) in maps.iter().zip(1..) {
        let letters = best_moves(map);
        answers.push(format!("Maze #{number}\n{}\n\n", letters.as_deref().unwrap_or(IMPOSSIBLE)));
    }
    answers
}

/// The letters of the best answer, if there is one.
pub(crate) fn best_moves(map: &Map) -> Option<String> {
    let target = position(map, b'T');
    let mut done = StateSet::new(map);
    let mut heap = BinaryHeap::from([Reverse(Route::empty(State::start(map)))]);
    while let Some(Reverse(route)) = heap.pop() {
        if route.end.parcel == target {
            return Some(route.letters(map));
        }
        if done.contains(route.end) {
            continue;
        }
        done.insert(route.end);
        for (rank, &step) in STEPS.iter().enumerate() {
            if let Some(next) = route.end.after(map, step)
                && !done.contains(next)
            {
                heap.push(Reverse(route.extended(rank as u8, next)));
            }
        }
    }
    None
}

/// Where the player and the box are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    player: Cell,
    /// The box. (`box` is a keyword.)
    pub(crate) parcel: Cell,
}

impl State {
    pub(crate) fn start(map: &Map) -> Self {
        Self { player: position(map, b'S'), parcel: position(map, b'B') }
    }

    /// The state after one of [`STEPS`], if that is allowed. A step onto the box pushes it.
    pub(crate) fn after(self, map: &Map, step: u8) -> Option<Self> {
        let player = neighbour(map, self.player, step)?;
        let parcel =
            if player == self.parcel { neighbour(map, player, step)? } else { self.parcel };
        Some(Self { player, parcel })
    }

    /// The letter of the `step` that leads to `next`. It is a capital if the box moves.
    pub(crate) fn letter_to(self, next: Self, step: u8) -> char {
        let is_push = next.parcel != self.parcel;
        char::from(if is_push { step.to_ascii_uppercase() } else { step })
    }
}

/// The moves from the start to some state. Routes are ranked by their fields, in this order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    pushes: usize,
    moves: usize,
    /// The index in [`STEPS`] of each push, and then of each move.
    push_ranks: Vec<u8>,
    move_ranks: Vec<u8>,
    end: State,
}

impl Route {
    fn empty(start: State) -> Self {
        Self { pushes: 0, moves: 0, push_ranks: Vec::new(), move_ranks: Vec::new(), end: start }
    }

    /// This route and one more move, which has this `rank` and leads to `next`.
    fn extended(&self, rank: u8, next: State) -> Self {
        let mut longer = self.clone();
        longer.moves += 1;
        longer.move_ranks.push(rank);
        if next.parcel != self.end.parcel {
            longer.pushes += 1;
            longer.push_ranks.push(rank);
        }
        longer.end = next;
        longer
    }

    fn letters(&self, map: &Map) -> String {
        let mut letters = String::new();
        let mut state = State::start(map);
        for &rank in &self.move_ranks {
            let step = STEPS[usize::from(rank)];
            let next = state.after(map, step).expect("a route has only legal moves");
            letters.push(state.letter_to(next, step));
            state = next;
        }
        letters
    }
}

/// A flag for every state of one maze. A `HashSet` would take most of the tests' time, because
/// they are not optimised.
struct StateSet {
    rows: usize,
    cols: usize,
    flags: Vec<bool>,
}

impl StateSet {
    fn new(map: &Map) -> Self {
        let rows = map.len();
        let cols = map[0].len();
        Self { rows, cols, flags: vec![false; (rows * cols).pow(2)] }
    }

    fn contains(&self, state: State) -> bool {
        self.flags[self.index(state)]
    }

    fn insert(&mut self, state: State) {
        let index = self.index(state);
        self.flags[index] = true;
    }

    fn index(&self, state: State) -> usize {
        let number = |(row, col): Cell| row * self.cols + col;
        number(state.parcel) * self.rows * self.cols + number(state.player)
    }
}
