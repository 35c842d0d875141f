//! The naive solver: Dijkstra over every pair of box and player, one move at a time.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use gridtest::{Map, neighbour, position};

type Cell = (usize, usize);

/// The statement's order of ties, for walks and for pushes alike.
const STEPS: &[u8; 4] = b"nswe";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    player: Cell,
    pub(crate) parcel: Cell,
}

impl State {
    pub(crate) fn start(map: &Map) -> Self {
        Self { player: position(map, b'S'), parcel: position(map, b'B') }
    }

    /// The state after a `step` in lower case, and the letter of that move, if it is allowed.
    pub(crate) fn after(self, map: &Map, step: u8) -> Option<(Self, char)> {
        let player = neighbour(map, self.player, step)?;
        if player != self.parcel {
            return Some((Self { player, ..self }, char::from(step)));
        }
        let parcel = neighbour(map, self.parcel, step)?;
        Some((Self { player, parcel }, char::from(step.to_ascii_uppercase())))
    }
}

/// The moves so far. The order of the fields is the order in which routes are ranked.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    pushes: usize,
    moves: usize,
    push_ranks: Vec<u8>,
    move_ranks: Vec<u8>,
    state: State,
    letters: String,
}

pub(crate) fn best_moves(map: &Map) -> Option<String> {
    let start = Route {
        pushes: 0,
        moves: 0,
        push_ranks: Vec::new(),
        move_ranks: Vec::new(),
        state: State::start(map),
        letters: String::new(),
    };
    let target = position(map, b'T');
    let mut heap = BinaryHeap::from([Reverse(start)]);
    let mut done = HashSet::new();
    while let Some(Reverse(route)) = heap.pop() {
        if route.state.parcel == target {
            return Some(route.letters);
        }
        if !done.insert(route.state) {
            continue;
        }
        for (rank, &step) in (0u8..).zip(STEPS) {
            let Some((state, letter)) = route.state.after(map, step) else { continue };
            if done.contains(&state) {
                continue;
            }
            let mut longer = Route { state, moves: route.moves + 1, ..route.clone() };
            longer.move_ranks.push(rank);
            longer.letters.push(letter);
            if letter.is_uppercase() {
                longer.pushes += 1;
                longer.push_ranks.push(rank);
            }
            heap.push(Reverse(longer));
        }
    }
    None
}

pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    let mut answers = Vec::new();
    for (map, number) in maps.iter().zip(1..) {
        let moves = best_moves(map).unwrap_or("Impossible.".into());
        answers.push(format!("Maze #{number}\n{moves}\n\n"));
    }
    answers
}
