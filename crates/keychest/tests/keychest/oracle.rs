//! The naive solver: a breadth-first search over the cell and whether the key is in hand.
//!
//! It plays the game as the statement tells it, and does not split the route at the key as ours
//! does.

use std::collections::VecDeque;

use gridtest::{Map, neighbour, position};

/// The line of output for each room.
pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    let mut answers = Vec::new();
    for map in maps {
        answers.push(match fewest_steps(map) {
            Some(steps) => format!("{steps}\n"),
            None => "-1\n".to_owned(),
        });
    }
    answers
}

struct Walker {
    cell: (usize, usize),
    has_key: bool,
    steps: u32,
}

fn fewest_steps(map: &Map) -> Option<u32> {
    let mut seen_without_key = vec![vec![false; map[0].len()]; map.len()];
    let mut seen_with_key = seen_without_key.clone();
    let start = Walker { cell: position(map, b'S'), has_key: false, steps: 0 };
    let mut queue = VecDeque::from([start]);

    while let Some(walker) = queue.pop_front() {
        for &step in b"nswe" {
            let Some((row, col)) = neighbour(map, walker.cell, step) else { continue };
            let has_key = walker.has_key || map[row][col] == b'K';
            let steps = walker.steps + 1;
            if has_key && map[row][col] == b'B' {
                return Some(steps);
            }
            let seen = if has_key { &mut seen_with_key } else { &mut seen_without_key };
            if !seen[row][col] {
                seen[row][col] = true;
                queue.push_back(Walker { cell: (row, col), has_key, steps });
            }
        }
    }
    None
}
