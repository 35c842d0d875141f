// verdict: wrong_answer
// One breadth-first search over pairs of box and player: the fewest moves, not the fewest pushes.
use std::collections::VecDeque;
use std::io::{self, Read};

fn solve(maze: &[u8], width: usize, player: usize, parcel: usize, target: usize) -> Option<String> {
    let mut seen = vec![false; maze.len() * maze.len()];
    let mut queue = VecDeque::new();
    queue.push_back((parcel, player, String::new()));
    while let Some((parcel, player, moves)) = queue.pop_front() {
        if parcel == target {
            return Some(moves);
        }
        let steps =
            [(player - width, 'n'), (player + width, 's'), (player - 1, 'w'), (player + 1, 'e')];
        for &(next, letter) in &steps {
            let (moved, letter) = if next == parcel {
                (2 * parcel - player, letter.to_ascii_uppercase())
            } else {
                (parcel, letter)
            };
            if maze[next] != b'#' && maze[moved] != b'#' && !seen[moved * maze.len() + next] {
                seen[moved * maze.len() + next] = true;
                queue.push_back((moved, next, format!("{}{}", moves, letter)));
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
