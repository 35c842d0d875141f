//! The naive solver: Dijkstra over every pair of box and player, one move at a time.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use kit_testing::{Map, neighbour, position};

type Cell = (usize, usize);

/// The spec's order of ties, for walks and for pushes alike.
const STEPS: &[u8; 4] = b"nswe";

/// The player and the box after a step, or `None` if it is not allowed.
pub(crate) fn step(map: &Map, (player, parcel): (Cell, Cell), step: u8) -> Option<(Cell, Cell)> {
    let next = neighbour(map, player, step)?;
    Some((next, if next == parcel { neighbour(map, parcel, step)? } else { parcel }))
}

/// The best moves. Routes are ranked by pushes, moves, the pushes in order, and the moves in order.
pub(crate) fn best_moves(map: &Map) -> Option<String> {
    let start = (position(map, b'S'), position(map, b'B'));
    let mut heap = BinaryHeap::from([Reverse((0, 0, vec![], vec![], start, String::new()))]);
    let (target, mut done) = (position(map, b'T'), HashSet::new());
    while let Some(Reverse((_, moves, pushes, ranks, state, letters))) = heap.pop() {
        if state.1 == target {
            return Some(letters);
        }
        if !done.insert(state) {
            continue;
        }
        for (rank, &letter) in (0u8..).zip(STEPS) {
            let Some(next) = step(map, state, letter).filter(|next| !done.contains(next)) else {
                continue;
            };
            let pushed = next.1 != state.1;
            let pushes = [&pushes[..], &[rank][..usize::from(pushed)]].concat();
            let letter = char::from(if pushed { letter.to_ascii_uppercase() } else { letter });
            let ranks = [&ranks[..], &[rank]].concat();
            heap.push(Reverse((
                pushes.len(),
                moves + 1,
                pushes,
                ranks,
                next,
                format!("{letters}{letter}"),
            )));
        }
    }
    None
}

pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    let answer = |(map, number)| {
        format!("Maze #{number}\n{}\n\n", best_moves(map).unwrap_or("Impossible.".into()))
    };
    maps.iter().zip(1..).map(answer).collect()
}

/// Whether `moves` is as good as `best`.
pub(crate) fn is_best(map: &Map, best: Option<&str>, moves: &str) -> bool {
    let Some(best) = best else { return moves == "Impossible." };
    let end =
        moves.bytes().try_fold((position(map, b'S'), position(map, b'B')), |state, letter| {
            step(map, state, letter.to_ascii_lowercase())
                .filter(|next| (next.1 != state.1) == letter.is_ascii_uppercase())
        });
    let counts = |moves: &str| (moves.matches(char::is_uppercase).count(), moves.len());
    end.is_some_and(|end| end.1 == position(map, b'T')) && counts(moves) == counts(best)
}
