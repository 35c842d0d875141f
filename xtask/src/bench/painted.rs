//! Mazes that are hard for the design of `pushbox`. A painter gives the symbol of each cell.
//!
//! Whenever the box turns, the player must walk to another side of it. These mazes have many turns
//! whose walks are long. A *staircase* is a diagonal corridor in which the box must turn again and
//! again, and a *shelf* is a long wall between two aisles.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';

/// A staircase repeats itself after this many rows.
const STAIR_ROWS: usize = 3;

/// The columns from the start of one staircase of [`stairs`] to the start of the next.
const STAIR_SPACING: usize = 9;

/// Every pattern of shelves has an aisle in each row that is a multiple of this.
const SHELF_PERIOD: usize = 10;

/// Gives the symbol at a row and a column of a maze.
type Painter = fn(maze: &Maze, row: usize, col: usize) -> u8;

/// A maze whose cells are computed when they are written.
pub(super) struct Maze {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) painter: Painter,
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
    pub(super) fn square(side: usize, painter: Painter) -> Self {
        Self { rows: side, cols: side, painter }
    }

    /// Writes the maze as an input. It is never whole in memory, because a child process starts with
    /// its parent's peak memory, and so the tools that are measured later would seem to need more.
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
    let last_row = last_stair_row(maze);
    if let Some(marker) = staircase_marker((row, col), (last_row, last_row - 1)) {
        return marker;
    }
    // The columns from the main diagonal to the cell, which are negative to the left of it.
    let ahead = col as isize - row as isize;
    // The box's track is the staircase, which ends in a straight drop to the target.
    let is_track = if row + 2 >= last_row {
        col + 1 == last_row || (row == last_row && col < last_row)
    } else {
        is_stair(row, ahead)
    };
    // The staircase reaches to -2, and the diagonal at -3 is the wall between it and the hall.
    let is_hall = ahead <= -4 || (col == 0 && row > 0);
    let is_floor = row <= last_row && (is_track || is_hall);
    if is_floor { FLOOR } else { WALL }
}

/// Equal staircases side by side, between two corridors. Each lies between its own pair of
/// walls, so `pushbox` cannot share a search between the turns of two staircases.
pub(super) fn stairs(maze: &Maze, row: usize, col: usize) -> u8 {
    let last_row = last_stair_row(maze);
    if let Some(marker) = staircase_marker((row, col), (last_row, maze.cols - 1)) {
        return marker;
    }
    // The column in which the last staircase starts.
    let last_start = (maze.cols - last_row - 3) / STAIR_SPACING * STAIR_SPACING;
    let ahead = col as isize - row as isize;
    // Each staircase has a diagonal of its own, and begins two columns to the left of that.
    let ahead_of_own = (ahead + 2).rem_euclid(STAIR_SPACING as isize) - 2;
    // The cell is in the columns of some staircase. Each has 9, from -2 up to but not including 7.
    let is_inside = (-2..last_start as isize + 7).contains(&ahead);
    let is_top_corridor = row == 1 && col <= last_start + 4;
    let Some(rows_below) = last_row.checked_sub(row) else { return WALL };
    let is_floor = match rows_below {
        // The bottom corridor, and above it the two rows that join each staircase to it.
        0 => col + 2 >= last_row,
        1 => is_inside && matches!(ahead_of_own, -1 | 0),
        2 => is_inside && ahead_of_own == 1,
        _ => (is_inside && is_stair(row, ahead_of_own)) || is_top_corridor,
    };
    if is_floor { FLOOR } else { WALL }
}

/// The last row of the last whole stair that fits in `maze`.
fn last_stair_row(maze: &Maze) -> usize {
    maze.rows / STAIR_ROWS * STAIR_ROWS - 1
}

/// Whether a cell that is `ahead` columns right of the diagonal belongs to the staircase of
/// `gen --shape long-walks`.
fn is_stair(row: usize, ahead: isize) -> bool {
    match row % STAIR_ROWS {
        0 => matches!(ahead, 4 | 5) || (ahead == 1 && row > 0),
        1 => matches!(ahead, -1..=4),
        _ => matches!(ahead, -2..=0 | 2 | 3),
    }
}

/// The marker in `cell`, if it has one. The player and the box are in the top left corner.
fn staircase_marker(cell: (usize, usize), target: (usize, usize)) -> Option<u8> {
    match cell {
        (1, 0) => Some(b'S'),
        (1, 1) => Some(b'B'),
        _ if cell == target => Some(b'T'),
        _ => None,
    }
}

/// Equal shelves, one row high and a third of the maze wide.
pub(super) fn warehouse(maze: &Maze, row: usize, col: usize) -> u8 {
    let row_symbol = if row.is_multiple_of(2) { FLOOR } else { WALL };
    shelves(maze, (row, col), row_symbol, thirds(maze))
}

/// Shelves of two heights and three widths.
pub(super) fn uneven_shelves(maze: &Maze, row: usize, col: usize) -> u8 {
    let row_symbol = if matches!(row % SHELF_PERIOD, 0 | 2 | 5 | 7) { FLOOR } else { WALL };
    let cross_aisles = [0, maze.cols / 4, maze.cols * 2 / 3, maze.cols - 1];
    shelves(maze, (row, col), row_symbol, cross_aisles)
}

/// Each aisle of the outer shelves goes around a rock, so every walk is longer than the lower bound
/// that `pushbox` takes from a shelf's bounding box.
pub(super) fn crooked_aisles(maze: &Maze, row: usize, col: usize) -> u8 {
    // Every fifth row is an aisle, and the rocks of neighbouring aisles are in different columns.
    let shift = row / 5 % 7;
    let from_left_rock = col.abs_diff(maze.cols / 6 + shift);
    let from_right_rock = col.abs_diff(maze.cols * 5 / 6 + shift);
    let from_rock = from_left_rock.min(from_right_rock);
    let row_symbol = match row % 5 {
        0 if from_rock > 0 => FLOOR,
        1 if from_rock <= 1 => FLOOR,
        _ => WALL,
    };
    shelves(maze, (row, col), row_symbol, thirds(maze))
}

/// The four columns that divide `maze` into three equal parts.
fn thirds(maze: &Maze) -> [usize; 4] {
    let third = (maze.cols - 1) / 3;
    [0, third, 2 * third, 3 * third]
}

/// Shelves between aisles. The box crosses from corner to corner, and can turn at every crossing.
///
/// `row_symbol` is what the shelves and the aisles along the rows put in `cell`. The other aisles
/// run down the columns `cross_aisles`.
fn shelves(maze: &Maze, cell: (usize, usize), row_symbol: u8, cross_aisles: [usize; 4]) -> u8 {
    let [_, box_col, target_col, last_col] = cross_aisles;
    let last_row = (maze.rows - 1) / SHELF_PERIOD * SHELF_PERIOD;
    let (row, col) = cell;
    if cell == (0, 0) {
        b'S'
    } else if cell == (SHELF_PERIOD, box_col) {
        b'B'
    } else if cell == (last_row - SHELF_PERIOD, target_col) {
        b'T'
    } else if row > last_row || col > last_col {
        WALL
    } else if cross_aisles.contains(&col) {
        FLOOR
    } else {
        row_symbol
    }
}
