//! The naive solver: distances to the border by relaxing until nothing changes.

use kit_testing::{Map, neighbour, position};

type Cell = (usize, usize);

pub(crate) const NO_WAY_OUT: &str = "My good friend, may God bless you!";

/// The shortest ways out, in the spec's order of ties, but no more than `most` of them.
pub(crate) fn shortest_ways(map: &Map, most: usize) -> Vec<Vec<Cell>> {
    let (rows, cols) = (map.len(), map[0].len());
    let around = |cell| b"ewsn".iter().filter_map(move |&step| neighbour(map, cell, step));
    let mut cells: Vec<_> = (0..rows * cols).map(|index| (index / cols, index % cols)).collect();
    let (mut minutes, mut changed) = (vec![vec![usize::MAX; cols]; rows], true);
    while std::mem::take(&mut changed) {
        for &(row, col) in &cells {
            let nearest =
                around((row, col)).map(|next| minutes[next.0][next.1].saturating_add(1)).min();
            let out = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            let better = if out { 0 } else { nearest.unwrap_or(usize::MAX) };
            changed |= std::mem::replace(&mut minutes[row][col], better) != better;
        }
        cells.reverse();
    }

    let start = position(map, b'X');
    if minutes[start.0][start.1] == usize::MAX {
        return Vec::new();
    }
    let mut ways = vec![vec![start]];
    for left in (0..minutes[start.0][start.1]).rev() {
        let longer = ways.iter().flat_map(|way| {
            let nearer = around(way[way.len() - 1]).filter(|next| minutes[next.0][next.1] == left);
            nearer.map(|next| [&way[..], &[next]].concat())
        });
        ways = longer.take(most).collect();
    }
    ways
}

/// Every right answer, or the first `most`, without the empty line between maps.
pub(crate) fn right_answers(map: &Map, most: usize) -> Vec<String> {
    let answer = |way: Vec<Cell>| {
        let mut marked = map.clone();
        way[1..].iter().for_each(|&(row, col)| marked[row][col] = b'w');
        let rows = String::from_utf8(marked.join(&b'\n')).unwrap();
        format!("You can escaped in {} minute(s).\n{rows}\n", way.len() - 1)
    };
    let answers: Vec<_> = shortest_ways(map, most).into_iter().map(answer).collect();
    if answers.is_empty() { vec![format!("{NO_WAY_OUT}\n")] } else { answers }
}
