//! Mazes that are hard for the design of `pushbox`. A painter gives the symbol of each cell.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub(super) struct Maze {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Takes this maze, a row and a column.
    pub(super) painter: fn(&Self, usize, usize) -> u8,
}

/// One of the eight ways to turn or flip a maze.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    is_transposed: bool,
    is_upside_down: bool,
    is_mirrored: bool,
}

impl Orientation {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            is_transposed: bits & 1 != 0,
            is_upside_down: bits & 2 != 0,
            is_mirrored: bits & 4 != 0,
        })
    }
}

impl Maze {
    pub(super) fn square(side: usize, painter: fn(&Self, usize, usize) -> u8) -> Self {
        Self { rows: side, cols: side, painter }
    }

    /// Writes the maze as an input. It is never whole in memory, because a child process inherits
    /// its parent's figure for peak memory.
    pub(super) fn write(&self, orientation: Orientation, path: &Path) -> io::Result<()> {
        let Orientation { is_transposed, is_upside_down, is_mirrored } = orientation;
        let (rows, cols) =
            if is_transposed { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let mut out = BufWriter::new(File::create(path)?);
        writeln!(out, "{rows} {cols}")?;
        for row in 0..rows {
            let mut line = Vec::with_capacity(cols + 1);
            for col in 0..cols {
                let row = if is_upside_down { rows - 1 - row } else { row };
                let col = if is_mirrored { cols - 1 - col } else { col };
                let (row, col) = if is_transposed { (col, row) } else { (row, col) };
                line.push((self.painter)(self, row, col));
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        out.flush()
    }
}

/// One staircase, whose ends are joined by open floor. Each turn's walk crosses half the maze.
pub(super) fn hall(maze: &Maze, row: usize, col: usize) -> u8 {
    let last_row = maze.rows / 3 * 3 - 1;
    if let Some(marker) = staircase_marker((row, col), (last_row, last_row - 1)) {
        return marker;
    }
    let ahead = col as isize - row as isize;
    let is_track = if row + 2 >= last_row {
        col + 1 == last_row || (row == last_row && col < last_row)
    } else {
        is_stair(row, ahead)
    };
    let is_hall = ahead <= -4 || (col == 0 && row > 0);
    floor_if(row <= last_row && (is_track || is_hall))
}

/// Equal staircases side by side, between two corridors. Each has its own pair of walls.
pub(super) fn stairs(maze: &Maze, row: usize, col: usize) -> u8 {
    let last_row = maze.rows / 3 * 3 - 1;
    if let Some(marker) = staircase_marker((row, col), (last_row, maze.cols - 1)) {
        return marker;
    }
    // A staircase starts in every ninth column.
    let last_start = (maze.cols - last_row - 3) / 9 * 9;
    let ahead = col as isize - row as isize;
    let ahead_of_own = (ahead + 2).rem_euclid(9) - 2;
    let is_inside = (-2..last_start as isize + 7).contains(&ahead);
    let is_top_corridor = row == 1 && col <= last_start + 4;
    floor_if(match last_row.checked_sub(row) {
        None => false,
        Some(0) => col + 2 >= last_row,
        Some(1) => is_inside && matches!(ahead_of_own, -1 | 0),
        Some(2) => is_inside && ahead_of_own == 1,
        Some(_) => (is_inside && is_stair(row, ahead_of_own)) || is_top_corridor,
    })
}

/// Whether a cell that is `ahead` columns right of the diagonal belongs to the staircase of
/// `gen --shape long-walks`.
fn is_stair(row: usize, ahead: isize) -> bool {
    match row % 3 {
        0 => matches!(ahead, 4 | 5) || (ahead == 1 && row > 0),
        1 => matches!(ahead, -1..=4),
        _ => matches!(ahead, -2..=0 | 2 | 3),
    }
}

/// The player and the box are in the top left corner.
fn staircase_marker(cell: (usize, usize), target: (usize, usize)) -> Option<u8> {
    match cell {
        (1, 0) => Some(b'S'),
        (1, 1) => Some(b'B'),
        _ => (cell == target).then_some(b'T'),
    }
}

/// Equal shelves, one row high and a third of the maze wide.
pub(super) fn warehouse(maze: &Maze, row: usize, col: usize) -> u8 {
    let is_aisle = row.is_multiple_of(2);
    shelves(maze, (row, col), is_aisle, thirds(maze))
}

/// Shelves of two heights and three widths.
pub(super) fn uneven_shelves(maze: &Maze, row: usize, col: usize) -> u8 {
    let is_aisle = matches!(row % 10, 0 | 2 | 5 | 7);
    shelves(maze, (row, col), is_aisle, [0, maze.cols / 4, maze.cols * 2 / 3, maze.cols - 1])
}

/// Each aisle of the outer shelves goes around a rock, so no walk is as short as its bound.
pub(super) fn crooked_aisles(maze: &Maze, row: usize, col: usize) -> u8 {
    let shift = row / 5 % 7;
    let from_left_rock = col.abs_diff(maze.cols / 6 + shift);
    let from_right_rock = col.abs_diff(maze.cols * 5 / 6 + shift);
    let from_rock = from_left_rock.min(from_right_rock);
    let is_aisle = match row % 5 {
        0 => from_rock > 0,
        1 => from_rock <= 1,
        _ => false,
    };
    shelves(maze, (row, col), is_aisle, thirds(maze))
}

fn thirds(maze: &Maze) -> [usize; 4] {
    [0, 1, 2, 3].map(|count| (maze.cols - 1) / 3 * count)
}

/// Shelves between aisles. The box crosses from corner to corner, and can turn at every crossing.
/// `is_aisle` is for the aisles along the rows, and `across` has the columns of the others.
fn shelves(maze: &Maze, cell: (usize, usize), is_aisle: bool, across: [usize; 4]) -> u8 {
    let last_row = (maze.rows - 1) / 10 * 10;
    if cell == (0, 0) {
        return b'S';
    }
    if cell == (10, across[1]) {
        return b'B';
    }
    if cell == (last_row - 10, across[2]) {
        return b'T';
    }
    let (row, col) = cell;
    let is_inside = row <= last_row && col <= across[3];
    floor_if(is_inside && (is_aisle || across.contains(&col)))
}

fn floor_if(is_floor: bool) -> u8 {
    if is_floor { b'.' } else { b'#' }
}
