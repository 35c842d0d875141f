//! `gridsearch` against the `pathfinding` crate: the same route on the same maps, on one thread.
//!
//! Reads a keychest input, and finds the route from each key to its chest. Prints the milliseconds
//! of `Finder`, of `bfs` and of `astar`. Reading the input is not timed, but loading a grid is.
#![expect(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    reason = "it reads, times and prints"
)]

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gridsearch::{Cell, Direction, Finder, Goal, Grid};
use pathfinding::prelude::{astar, bfs};

/// Each search is repeated at least this often and this long, since a few short rounds are noisy.
const MIN_ROUNDS: usize = 3;
const MIN_TIME: Duration = Duration::from_millis(300);

/// A row and a column.
type Point = (u32, u32);

fn main() -> Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let lines: Vec<_> = input.lines().map(str::as_bytes).collect();
    let mut rooms = Vec::new();
    // The count and the headers are the lines that start with a digit.
    for rows in lines.split(|line| line[0].is_ascii_digit()) {
        if !rows.is_empty() {
            rooms.push(Room::new(rows).context("a room is not valid")?);
        }
    }

    let mut finder = Finder::default();
    let by_finder = time(&rooms, |room| room.by_finder(&mut finder));
    let by_bfs = time(&rooms, |room| room.by_bfs());
    let by_astar = time(&rooms, |room| room.by_astar());
    ensure!(by_bfs == by_finder && by_astar == by_finder, "the routes' lengths differ");
    Ok(())
}

/// Prints the best time of `search` on all the rooms, and returns the lengths of the routes.
fn time(rooms: &[Room], mut search: impl FnMut(&Room) -> Option<usize>) -> Vec<Option<usize>> {
    let mut best_ms = f64::INFINITY;
    let mut lengths = Vec::new();
    let end = Instant::now() + MIN_TIME;
    let mut rounds = 0;
    while rounds < MIN_ROUNDS || Instant::now() < end {
        rounds += 1;
        let start = Instant::now();
        lengths = rooms.iter().map(&mut search).collect();
        best_ms = best_ms.min(start.elapsed().as_secs_f64() * 1e3);
    }
    println!("{best_ms}");
    lengths
}

/// One map, in the form that each crate searches. Each `by_` method gives the length of the route.
struct Room<'a> {
    rows: &'a [&'a [u8]],
    grid: Grid,
    key: Point,
    chest: Point,
}

impl<'a> Room<'a> {
    /// `None` unless `rows` are a rectangle with a key and a chest.
    fn new(rows: &'a [&'a [u8]]) -> Option<Self> {
        let grid = Grid::from_rows(rows)?;
        let key = find(&grid, b'K')?;
        let chest = find(&grid, b'B')?;
        Some(Self { rows, grid, key, chest })
    }

    fn by_finder(&self, finder: &mut Finder) -> Option<usize> {
        let from = self.cell(self.key);
        let to = self.cell(self.chest);
        finder.load(&self.grid, |symbol| symbol != b'#');
        let steps = finder.route(from, Goal::Cell(to), Direction::ALL)?;
        Some(steps.len())
    }

    fn cell(&self, (row, col): Point) -> Cell {
        self.grid.size().cell(row as usize, col as usize)
    }

    fn by_bfs(&self) -> Option<usize> {
        let path = bfs(&self.key, |&point| self.neighbours(point), |&point| point == self.chest)?;
        Some(path.len() - 1)
    }

    fn by_astar(&self) -> Option<usize> {
        let (path, _) = astar(
            &self.key,
            |&point| self.neighbours(point).map(|next| (next, 1)),
            |&(row, col)| row.abs_diff(self.chest.0) + col.abs_diff(self.chest.1),
            |&point| point == self.chest,
        )?;
        Some(path.len() - 1)
    }

    fn neighbours(&self, (row, col): Point) -> impl Iterator<Item = Point> {
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        around.into_iter().filter(|&(row, col)| {
            let cell = self.rows.get(row as usize).and_then(|cells| cells.get(col as usize));
            cell.is_some_and(|&cell| cell != b'#')
        })
    }
}

fn find(grid: &Grid, marker: u8) -> Option<Point> {
    let (row, col) = grid.size().position(grid.find(marker)?);
    Some((row as u32, col as u32))
}
