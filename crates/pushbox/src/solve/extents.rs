//! What the bounding boxes of the walls say about a turn's walk. A *wall* is a group of rocks that
//! touch each other, at a side or at a corner.
//!
//! The walk and the box's cell form a cycle, which encloses either the walls on the box's right or
//! those on its left. So it is at least as long as the way around their bounding box. And a cycle
//! that is only 2k steps longer than that stays within k cells of the bounding box.
//!
//! ```text
//! x x x x x x x x x .      The box B has come south, and will go east. The walk encloses the
//! x # # # # # # # x .      shelf, so it has at least as many steps as the way marked x. The
//! x x x x x x x x B .      other side has three shelves, and so a longer way around.
//! ```

use std::collections::HashMap;

use gridsearch::{Cell, Direction, OutOfMemory, Size, Wall};

use super::paths::Paths;
use super::turn::{CLOCKWISE, Turn};

/// A rectangle of cells. Its first and last rows and columns belong to it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Extent {
    fn of_cell(size: Size, cell: Cell) -> Self {
        let (row, col) = size.position(cell);
        Self { top: row, bottom: row, left: col, right: col }
    }

    /// The smallest rectangle that holds both.
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }

    pub(super) fn area(self) -> usize {
        (self.bottom - self.top + 1) * (self.right - self.left + 1)
    }

    /// The fewest steps of a turn whose cycle touches all four sides.
    pub(super) fn min_walk(self) -> u32 {
        let cycle = 2 * (self.bottom - self.top) + 2 * (self.right - self.left);
        // Two steps of the cycle go onto the box's cell and off it.
        cycle as u32 - 2
    }

    /// The rectangle with `margin` more cells on each side, as far as the map goes.
    pub(super) fn widened(self, margin: usize, size: Size) -> Self {
        Self {
            top: self.top.saturating_sub(margin),
            bottom: (self.bottom + margin).min(size.rows() - 1),
            left: self.left.saturating_sub(margin),
            right: (self.right + margin).min(size.cols() - 1),
        }
    }

    /// The cells just outside the four sides. Some may be just off the map, where no search goes.
    pub(super) fn surroundings(self, size: Size) -> impl Iterator<Item = Cell> {
        let above_and_below = (self.left..=self.right).flat_map(move |col| {
            let above = size.step(size.cell(self.top, col), Direction::North);
            let below = size.step(size.cell(self.bottom, col), Direction::South);
            [above, below]
        });
        let beside = (self.top..=self.bottom).flat_map(move |row| {
            let left = size.step(size.cell(row, self.left), Direction::West);
            let right = size.step(size.cell(row, self.right), Direction::East);
            [left, right]
        });
        above_and_below.chain(beside)
    }
}

/// The extent of the floor along each wall that a turn has asked about.
#[derive(Default)]
pub(super) struct Extents {
    by_wall: HashMap<Wall, Extent>,
}

impl Extents {
    pub(super) fn clear(&mut self) {
        self.by_wall.clear();
    }

    /// Whether no turn has asked yet.
    pub(super) fn is_empty(&self) -> bool {
        self.by_wall.is_empty()
    }

    /// The least that the turn's cycle spans, in its two cases: if it encloses the walls on the
    /// box's right, and if it encloses those on the left.
    pub(super) fn of_turn(
        &mut self,
        paths: &Paths,
        turn: Turn,
    ) -> Result<[Extent; 2], OutOfMemory> {
        // There is a wall at each of the four corners, at most.
        self.by_wall.try_reserve(4)?;
        let right = self.enclosing(paths, turn, turn.right_corners());
        let left = self.enclosing(paths, turn, turn.left_corners());
        Ok([right, left])
    }

    /// What the turn's cycle spans at least, if it encloses the walls at these `corners` of the
    /// box.
    fn enclosing(
        &mut self,
        paths: &Paths,
        turn: Turn,
        corners: impl Iterator<Item = usize>,
    ) -> Extent {
        let start = Extent::of_cell(paths.size, turn.start(paths));
        let end = Extent::of_cell(paths.size, turn.end(paths));
        let walls = paths.blocks.corner_walls(turn.parcel);
        let mut extent = start.union(end);
        for corner in corners {
            let Some(wall) = walls[corner] else { continue };
            let entry = self.by_wall.entry(wall);
            let along_wall = entry.or_insert_with(|| follow_wall(paths, turn.parcel, corner));
            extent = extent.union(*along_wall);
        }
        extent
    }
}

/// The extent of the floor along the wall at a `corner` of `cell`. It walks once around that wall,
/// with one hand on it, so it takes O(the wall's perimeter).
fn follow_wall(paths: &Paths, cell: Cell, corner: usize) -> Extent {
    let start = Follower::at_corner(paths, cell, corner);
    let mut extent = Extent::of_cell(paths.size, start.cell);
    let mut follower = start.next(paths);
    while follower != start {
        extent = extent.union(Extent::of_cell(paths.size, follower.cell));
        follower = follower.next(paths);
    }
    extent
}

/// Somebody who stands on `cell`, with the left hand on the wall at this `side` of it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Follower {
    cell: Cell,
    /// An index into [`CLOCKWISE`].
    side: usize,
}

impl Follower {
    /// A follower on or next to `cell`, with a hand on the wall that touches this `corner` of it.
    fn at_corner(paths: &Paths, cell: Cell, corner: usize) -> Self {
        let side_after = corner;
        let side_before = previous_side(side_after);
        let Some(neighbour) = open_neighbour(paths, cell, side_after) else {
            return Self { cell, side: side_after };
        };
        if open_neighbour(paths, cell, side_before).is_none() {
            return Self { cell, side: side_before };
        }
        // The wall touches only the corner, so it is at a side of the neighbour.
        Self { cell: neighbour, side: side_before }
    }

    /// Moves the hand to the next piece of the wall.
    fn next(self, paths: &Paths) -> Self {
        let forward = next_side(self.side);
        let Some(ahead) = open_neighbour(paths, self.cell, forward) else {
            // An inner corner: the wall stands in the way.
            return Self { cell: self.cell, side: forward };
        };
        match open_neighbour(paths, ahead, self.side) {
            // An outer corner: the wall turns away.
            Some(around) => Self { cell: around, side: previous_side(self.side) },
            // The wall goes straight on.
            None => Self { cell: ahead, side: self.side },
        }
    }
}

fn open_neighbour(paths: &Paths, cell: Cell, side: usize) -> Option<Cell> {
    let neighbour = paths.size.step(cell, CLOCKWISE[side]);
    if paths.finder.is_open(neighbour) { Some(neighbour) } else { None }
}

fn next_side(side: usize) -> usize {
    (side + 1) % 4
}

fn previous_side(side: usize) -> usize {
    (side + 3) % 4
}
