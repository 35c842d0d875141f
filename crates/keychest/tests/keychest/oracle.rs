//! The naive solver: one search over the cell and whether the key is in hand.

use std::collections::{HashSet, VecDeque};

use gridtest::{Map, neighbour, position};

fn fewest_steps(map: &Map) -> Option<u32> {
    let key = position(map, b'K');
    let chest = position(map, b'B');
    let mut queue = VecDeque::from([(position(map, b'S'), false, 0)]);
    let mut seen = HashSet::new();
    while let Some((cell, had_key, steps)) = queue.pop_front() {
        let has_key = had_key || cell == key;
        if has_key && cell == chest {
            return Some(steps);
        }
        if !seen.insert((cell, has_key)) {
            continue;
        }
        for step in *b"nswe" {
            if let Some(next) = neighbour(map, cell, step) {
                queue.push_back((next, has_key, steps + 1));
            }
        }
    }
    None
}

pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    maps.iter()
        .map(|map| match fewest_steps(map) {
            Some(steps) => format!("{steps}\n"),
            None => "-1\n".to_owned(),
        })
        .collect()
}
