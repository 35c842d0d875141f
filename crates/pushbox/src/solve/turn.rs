//! A turn: the player's walk from one side of the box to another, between two pushes.
//!
//! The corners and the sides of a cell are numbered clockwise, as `Blocks::corner_walls` has them.
//!
//! ```text
//! corner 0   side 0   corner 1
//!   side 3    cell    side 1
//! corner 3   side 2   corner 2
//! ```

use gridsearch::{Cell, Direction};

use super::paths::Paths;

/// The direction of each side of a cell, by its number.
pub(super) const CLOCKWISE: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];

/// The box has come to the cell `parcel` by a push in the direction `arrival`. It will leave by
/// `push`, in another direction.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) parcel: Cell,
    pub(super) arrival: Direction,
    pub(super) push: Direction,
}

impl Turn {
    /// No turn is shorter than the one around a single corner of the box.
    pub(super) const MIN_STEPS: u32 = 2;

    /// The player's cell after the arrival.
    pub(super) fn start(self, paths: &Paths) -> Cell {
        paths.behind(self.parcel, self.arrival)
    }

    /// The player's cell before the push.
    pub(super) fn end(self, paths: &Paths) -> Cell {
        paths.behind(self.parcel, self.push)
    }

    /// The corners of the box's cell that are on the box's right as it turns.
    pub(super) fn right_corners(self) -> impl Iterator<Item = usize> + use<> {
        corners_between(self.arrival.opposite(), self.push.opposite())
    }

    /// The other corners. The walk separates them from those on the right.
    pub(super) fn left_corners(self) -> impl Iterator<Item = usize> + use<> {
        corners_between(self.push.opposite(), self.arrival.opposite())
    }

    /// Whether the player can simply step around one corner of the box.
    #[inline]
    pub(super) fn has_free_corner(self, paths: &Paths) -> bool {
        let is_right_angle = self.arrival.is_vertical() != self.push.is_vertical();
        let corner = paths.behind(self.start(paths), self.push);
        is_right_angle && paths.finder.is_open(corner)
    }

    /// Every turn of a box at `parcel`, possible or not.
    #[cfg(test)]
    pub(super) fn all_at(parcel: Cell) -> Vec<Self> {
        let mut turns = Vec::new();
        for arrival in Direction::ALL {
            for push in Direction::ALL.into_iter().filter(|&push| push != arrival) {
                turns.push(Self { parcel, arrival, push });
            }
        }
        turns
    }
}

/// The corners that lie clockwise after the side `first`, and before the side `last`.
fn corners_between(first: Direction, last: Direction) -> impl Iterator<Item = usize> {
    let first = side_number(first);
    let count = (side_number(last) + 4 - first) % 4;
    (1..=count).map(move |ahead| (first + ahead) % 4)
}

fn side_number(side: Direction) -> usize {
    CLOCKWISE.iter().position(|&other| other == side).expect("these are all the sides")
}
