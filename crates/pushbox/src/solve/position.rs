//! The state of a game, and what a move is and costs.

use gridsearch::{Cell, Direction, Grid};

/// Where the player, the box and the target are. Only the rock in `grid` matters: its letters stay
/// where they were, however the player and the box have moved.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) player: Cell,
    /// The box. (`box` is a keyword.)
    pub(crate) parcel: Cell,
    pub(crate) target: Cell,
}

impl<'a> Position<'a> {
    pub(crate) fn new(grid: &'a Grid, [player, parcel, target]: [Cell; 3]) -> Self {
        Self { grid, player, parcel, target }
    }

    /// Whether the box is on the target.
    pub(crate) fn is_solved(self) -> bool {
        self.parcel == self.target
    }
}

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A step onto an empty cell.
    Walk(Direction),
    /// A step that moves the box.
    Push(Direction),
}

/// The cost of an answer. Pushes are compared first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub(crate) pushes: u32,
    /// Walks and pushes together.
    pub(crate) moves: u32,
}
