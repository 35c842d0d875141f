// verdict: wrong_answer
// The visited set holds only the box's cell, so the side that the player is on gets lost.
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::io::{self, Read};

/// East, west, south, north. The opposite of direction `d` is `d ^ 1`.
fn around(cell: usize, width: usize) -> [usize; 4] {
    [cell + 1, cell - 1, cell + width, cell - width]
}

/// A shortest walk that keeps off the box.
fn walk(maze: &[u8], width: usize, from: usize, to: usize, parcel: usize) -> Option<String> {
    let mut came_by = vec![None; maze.len()];
    let mut queue = VecDeque::new();
    queue.push_back(from);
    while let Some(mut cell) = queue.pop_front() {
        if cell == to {
            let mut letters = Vec::new();
            while cell != from {
                let direction: usize = came_by[cell].unwrap();
                letters.push(b"ewsn"[direction] as char);
                cell = around(cell, width)[direction ^ 1];
            }
            return Some(letters.iter().rev().collect());
        }
        for (direction, &next) in around(cell, width).iter().enumerate() {
            if maze[next] != b'#' && next != parcel && came_by[next].is_none() {
                came_by[next] = Some(direction);
                queue.push_back(next);
            }
        }
    }
    None
}

fn solve(maze: &[u8], width: usize, player: usize, parcel: usize, target: usize) -> Option<String> {
    let mut done = vec![false; maze.len()];
    let mut heap = BinaryHeap::new();
    heap.push(Reverse(((0, 0), parcel, player, String::new())));
    while let Some(Reverse(((pushes, _), parcel, player, moves))) = heap.pop() {
        if parcel == target {
            return Some(moves);
        }
        if std::mem::replace(&mut done[parcel], true) {
            continue;
        }
        for direction in 0..4 {
            let sides = around(parcel, width);
            let (ahead, behind) = (sides[direction], sides[direction ^ 1]);
            if maze[ahead] == b'#' || maze[behind] == b'#' || done[ahead] {
                continue;
            }
            if let Some(steps) = walk(maze, width, player, behind, parcel) {
                let moves = format!("{}{}{}", moves, steps, b"EWSN"[direction] as char);
                heap.push(Reverse(((pushes + 1, moves.len()), ahead, parcel, moves)));
            }
        }
    }
    None
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    for number in 1.. {
        let rows: usize = words.next().unwrap().parse().unwrap();
        let cols: usize = words.next().unwrap().parse().unwrap();
        if rows == 0 {
            break;
        }
        // A frame of rock spares every test for the edge.
        let width = cols + 2;
        let mut maze = vec![b'#'; (rows + 2) * width];
        for row in 1..=rows {
            maze[row * width + 1..][..cols].copy_from_slice(words.next().unwrap().as_bytes());
        }
        let find = |marker| maze.iter().position(|&cell| cell == marker).unwrap();
        let answer = solve(&maze, width, find(b'S'), find(b'B'), find(b'T'));
        println!("Maze #{}\n{}\n", number, answer.unwrap_or_else(|| "Impossible.".to_string()));
    }
}
