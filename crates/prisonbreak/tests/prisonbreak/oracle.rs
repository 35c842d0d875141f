//! The naive solver: distances to the border by relaxing until nothing changes.

use gridtest::{Map, neighbour, position};

type Cell = (usize, usize);

pub(crate) const NO_WAY_OUT: &str = "My good friend, may God bless you!";
const UNREACHED: usize = usize::MAX;

/// The open neighbours, in the statement's order of ties.
fn neighbours(map: &Map, cell: Cell) -> impl Iterator<Item = Cell> {
    b"ewsn".iter().filter_map(move |&step| neighbour(map, cell, step))
}

fn minutes_to_border(map: &Map) -> Vec<Vec<usize>> {
    let (rows, cols) = (map.len(), map[0].len());
    let mut cells: Vec<_> = (0..rows * cols).map(|index| (index / cols, index % cols)).collect();
    let mut minutes = vec![vec![UNREACHED; cols]; rows];
    loop {
        let mut has_changed = false;
        for &(row, col) in &cells {
            let is_on_border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            let nearest = neighbours(map, (row, col)).map(|(row, col)| minutes[row][col]).min();
            let better =
                if is_on_border { 0 } else { nearest.unwrap_or(UNREACHED).saturating_add(1) };
            has_changed |= better != minutes[row][col];
            minutes[row][col] = better;
        }
        if !has_changed {
            return minutes;
        }
        cells.reverse();
    }
}

/// The shortest ways out, in the statement's order of ties, but no more than `max` of them.
pub(crate) fn shortest_ways(map: &Map, max: usize) -> Vec<Vec<Cell>> {
    let minutes = minutes_to_border(map);
    let start = position(map, b'X');
    if minutes[start.0][start.1] == UNREACHED {
        return Vec::new();
    }
    let mut ways = vec![vec![start]];
    for remaining in (0..minutes[start.0][start.1]).rev() {
        for way in std::mem::take(&mut ways) {
            for (row, col) in neighbours(map, way[way.len() - 1]) {
                if minutes[row][col] == remaining && ways.len() < max {
                    ways.push([&way[..], &[(row, col)]].concat());
                }
            }
        }
    }
    ways
}

/// Every right answer, or the first `max`, without the empty line between maps.
pub(crate) fn right_answers(map: &Map, max: usize) -> Vec<String> {
    let ways = shortest_ways(map, max);
    if ways.is_empty() {
        return vec![format!("{NO_WAY_OUT}\n")];
    }
    ways.iter().map(|way| marked_answer(map, way)).collect()
}

fn marked_answer(map: &Map, way: &[Cell]) -> String {
    let mut marked = map.clone();
    for &(row, col) in &way[1..] {
        marked[row][col] = b'w';
    }
    let rows = String::from_utf8(marked.join(&b'\n')).unwrap();
    format!("You can escaped in {} minute(s).\n{rows}\n", way.len() - 1)
}

/// The first right answer to each map, with the empty lines between them.
pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    let mut answers = Vec::new();
    for map in maps {
        let gap = if answers.is_empty() { "" } else { "\n" };
        answers.push(format!("{gap}{}", right_answers(map, 1)[0]));
    }
    answers
}
