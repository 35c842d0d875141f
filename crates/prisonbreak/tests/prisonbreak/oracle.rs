//! The naive solver.
//!
//! It finds every cell's distance to the border, by improving guesses until none changes. A way out
//! is then a shortest one if and only if each of its steps goes one nearer to the border.

use gridtest::{Map, neighbour, position};

/// A row and a column.
type Cell = (usize, usize);

pub(crate) const NO_WAY_OUT: &str = "My good friend, may God bless you!";

/// Of several shortest ways, the solver must print the one whose steps sort first in this order.
const STEPS: &[u8] = b"ewsn";

const UNREACHED: usize = usize::MAX;

/// The output for each map, with the empty line before it.
pub(crate) fn answers(maps: &[Map]) -> Vec<String> {
    let mut answers = Vec::new();
    for map in maps {
        let gap = if answers.is_empty() { "" } else { "\n" };
        let first_answer = &right_answers(map, 1)[0];
        answers.push(format!("{gap}{first_answer}"));
    }
    answers
}

/// The right answers, in the order of [`STEPS`], but no more than `max_count` of them.
pub(crate) fn right_answers(map: &Map, max_count: usize) -> Vec<String> {
    let ways = shortest_ways(map, max_count);
    if ways.is_empty() {
        return vec![format!("{NO_WAY_OUT}\n")];
    }
    ways.iter().map(|way| marked_answer(map, way)).collect()
}

fn marked_answer(map: &Map, way: &[Cell]) -> String {
    let stepped_onto = &way[1..];
    let mut marked = map.clone();
    for &(row, col) in stepped_onto {
        marked[row][col] = b'w';
    }
    let rows = String::from_utf8(marked.join(&b'\n')).unwrap();
    format!("You can escaped in {} minute(s).\n{rows}\n", stepped_onto.len())
}

/// The shortest ways out, in the order of [`STEPS`], but no more than `max_count` of them. Each is
/// its cells, from the prisoner's to the exit.
pub(crate) fn shortest_ways(map: &Map, max_count: usize) -> Vec<Vec<Cell>> {
    let minutes = minutes_to_border(map);
    let (start_row, start_col) = position(map, b'X');
    let total_minutes = minutes[start_row][start_col];
    if total_minutes == UNREACHED {
        return Vec::new();
    }

    let mut ways = vec![vec![(start_row, start_col)]];
    for minutes_left in (0..total_minutes).rev() {
        let mut longer_ways = Vec::new();
        for way in &ways {
            for &step in STEPS {
                if let Some((row, col)) = neighbour(map, way[way.len() - 1], step)
                    && minutes[row][col] == minutes_left
                {
                    let mut longer = way.clone();
                    longer.push((row, col));
                    longer_ways.push(longer);
                }
            }
        }
        // Each of these ways can be finished, and ways sort by their earliest steps. So the first
        // `max_count` whole ways all start with one of the first `max_count` of these.
        longer_ways.truncate(max_count);
        ways = longer_ways;
    }
    ways
}

/// The minutes from each open cell to the border, or [`UNREACHED`]. The values of the other cells
/// mean nothing: no step leads onto them.
fn minutes_to_border(map: &Map) -> Vec<Vec<usize>> {
    let rows = map.len();
    let cols = map[0].len();
    let mut inner_cells = Vec::new();
    for row in 1..rows - 1 {
        for col in 1..cols - 1 {
            inner_cells.push((row, col));
        }
    }
    let mut minutes = vec![vec![0; cols]; rows];
    for &(row, col) in &inner_cells {
        minutes[row][col] = UNREACHED;
    }

    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for &(row, col) in &inner_cells {
            for &step in STEPS {
                let Some((next_row, next_col)) = neighbour(map, (row, col), step) else { continue };
                let by_this_step = minutes[next_row][next_col].saturating_add(1);
                if by_this_step < minutes[row][col] {
                    minutes[row][col] = by_this_step;
                    has_changed = true;
                }
            }
        }
        // Any order is right, but going back and forth needs far fewer rounds.
        inner_cells.reverse();
    }
    minutes
}
