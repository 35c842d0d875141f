// verdict: time_limit_exceeded
// A depth-first search of every path, which frees each cell again on the way back. It is right,
// and exponential.
use std::io::{self, Read, Write};

/// The cells of the way out, after the prisoner's own.
fn way_out(map: &[u8], rows: usize, cols: usize, start: usize) -> Option<Vec<usize>> {
    let mut best: Option<Vec<usize>> = None;
    let mut on_path = vec![false; map.len()];
    // Each cell of the path, and how many directions have been tried from it.
    let mut path = vec![(start, 0)];
    while let Some((cell, tried)) = path.pop() {
        let (row, col) = (cell / cols, cell % cols);
        let can_win = best.as_ref().map(Vec::len).unwrap_or(map.len()) > path.len();
        on_path[cell] = false;
        if can_win && (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) {
            best = Some(
                path.iter().map(|step: &(usize, usize)| step.0).chain(Some(cell)).skip(1).collect(),
            );
        } else if can_win && tried < 4 {
            on_path[cell] = true;
            path.push((cell, tried + 1));
            let next = [cell + 1, cell - 1, cell + cols, cell - cols][tried];
            if map[next] == b'.' && !on_path[next] {
                path.push((next, 0));
            }
        }
    }
    best
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut out = Vec::new();
    loop {
        let rows: usize = words.next().unwrap().parse().unwrap();
        let cols: usize = words.next().unwrap().parse().unwrap();
        if rows == 0 {
            break;
        }
        let mut map: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        let start = map.iter().position(|&cell| cell == b'X').unwrap();
        if !out.is_empty() {
            out.push(b'\n');
        }
        match way_out(&map, rows, cols, start) {
            None => writeln!(out, "My good friend, may God bless you!").unwrap(),
            Some(way) => {
                writeln!(out, "You can escaped in {} minute(s).", way.len()).unwrap();
                for cell in way {
                    map[cell] = b'w';
                }
                for row in map.chunks(cols) {
                    out.extend_from_slice(row);
                    out.push(b'\n');
                }
            }
        }
    }
    io::stdout().write_all(&out).unwrap();
}
