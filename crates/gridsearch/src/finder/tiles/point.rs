//! Coordinates for the search on tiles.

use crate::{Cell, Direction, Size};

/// The rows, and the columns, of one tile.
pub(super) const TILE_SIDE: u32 = 8;

/// A cell's row and column, each plus [`TILE_SIDE`]: a ring of closed tiles surrounds the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) row: u32,
    pub(super) col: u32,
}

impl Point {
    pub(super) fn new(size: Size, cell: Cell) -> Self {
        let (row, col) = size.position(cell);
        Self { row: row as u32 + TILE_SIDE, col: col as u32 + TILE_SIDE }
    }

    /// This point's bit in its tile.
    pub(super) fn bit(self) -> u64 {
        1 << (self.col % TILE_SIDE * TILE_SIDE + self.row % TILE_SIDE)
    }

    /// The top left cell of this point's tile.
    pub(super) fn corner(self) -> Self {
        Self { row: self.row - self.row % TILE_SIDE, col: self.col - self.col % TILE_SIDE }
    }

    pub(super) fn moved(self, direction: Direction, steps: u32) -> Self {
        match direction {
            Direction::North => Self { row: self.row - steps, ..self },
            Direction::South => Self { row: self.row + steps, ..self },
            Direction::West => Self { col: self.col - steps, ..self },
            Direction::East => Self { col: self.col + steps, ..self },
        }
    }

    pub(super) fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// The smallest rectangle that holds some points.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoundingBox {
    min: Point,
    max: Point,
}

impl BoundingBox {
    pub(super) fn of(point: Point) -> Self {
        Self { min: point, max: point }
    }

    /// The smallest rectangle that holds this one and `point`.
    pub(super) fn with(self, point: Point) -> Self {
        Self {
            min: Point { row: self.min.row.min(point.row), col: self.min.col.min(point.col) },
            max: Point { row: self.max.row.max(point.row), col: self.max.col.max(point.col) },
        }
    }

    /// The Manhattan distance from `point` to the nearest point of the rectangle.
    pub(super) fn distance_to(self, point: Point) -> u32 {
        let row = point.row.clamp(self.min.row, self.max.row);
        let col = point.col.clamp(self.min.col, self.max.col);
        point.manhattan(Point { row, col })
    }
}
