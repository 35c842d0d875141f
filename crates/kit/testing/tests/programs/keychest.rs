// One breadth-first search for each leg.
use std::collections::VecDeque;
use std::io::{self, Read};

type Cell = (usize, usize);

fn distance(room: &[&[u8]], from: Cell, to: Cell) -> Option<usize> {
    let (rows, cols) = (room.len(), room[0].len());
    let mut seen = [[false; 10]; 10];
    let mut queue = VecDeque::new();
    queue.push_back((from, 0));
    while let Some(((row, col), steps)) = queue.pop_front() {
        if (row, col) == to {
            return Some(steps);
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for &(row, col) in &[(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if row < rows && col < cols && room[row][col] != b'#' && !seen[row][col] {
                seen[row][col] = true;
                queue.push_back(((row, col), steps + 1));
            }
        }
    }
    None
}

fn find(room: &[&[u8]], marker: u8) -> Cell {
    let row = room.iter().position(|row| row.contains(&marker)).unwrap();
    (row, room[row].iter().position(|&cell| cell == marker).unwrap())
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    for _ in 0..words.next().unwrap().parse::<usize>().unwrap() {
        let rows: usize = words.next().unwrap().parse().unwrap();
        let room: Vec<_> = words.by_ref().skip(1).take(rows).map(str::as_bytes).collect();
        let (start, key, chest) = (find(&room, b'S'), find(&room, b'K'), find(&room, b'B'));
        match (distance(&room, start, key), distance(&room, key, chest)) {
            (Some(first), Some(second)) => println!("{}", first + second),
            _ => println!("-1"),
        }
    }
}
