// verdict: wrong_answer
// Uses a stack where a queue is needed, and takes the first way out that it finds.
use std::io::{self, Read, Write};

/// The cells of the way out, after the prisoner's own.
fn way_out(map: &[u8], rows: usize, cols: usize, start: usize) -> Option<Vec<usize>> {
    let mut came_from = vec![None; map.len()];
    let mut stack = vec![start];
    while let Some(mut cell) = stack.pop() {
        let (row, col) = (cell / cols, cell % cols);
        if row == 0 || row == rows - 1 || col == 0 || col == cols - 1 {
            let mut way = Vec::new();
            while cell != start {
                way.push(cell);
                cell = came_from[cell].unwrap();
            }
            return Some(way);
        }
        for &next in &[cell - cols, cell + cols, cell - 1, cell + 1] {
            if map[next] == b'.' && came_from[next].is_none() {
                came_from[next] = Some(cell);
                stack.push(next);
            }
        }
    }
    None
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
