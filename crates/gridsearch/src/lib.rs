//! Shortest routes on a square grid, where a step goes north, south, west or east.
//!
//! ```
//! use gridsearch::Direction::{East, North, South};
//! use gridsearch::{Direction, Finder, Goal, Grid};
//!
//! let grid = Grid::from_rows(&[
//!     "a#b", //
//!     "...",
//! ])
//! .unwrap();
//! let a = grid.find(b'a').unwrap();
//! let b = grid.find(b'b').unwrap();
//!
//! let mut finder = Finder::default();
//! finder.load(&grid, |symbol| symbol != b'#');
//! assert_eq!(finder.distances(a, [b]), [Some(4)]);
//! assert_eq!(finder.route(a, Goal::Cell(b), Direction::ALL), Some(&[South, East, East, North][..]));
//! ```
//!
//! | Question | Ask |
//! |---|---|
//! | How far is it, and by which steps? | [`Finder`] |
//! | How far is every cell? | [`DistanceField`] |
//! | With this cell closed, which of its neighbours still reach each other? | [`Blocks`] |
//!
//! All three read a [`Grid`], which holds the symbols. Its [`Size`] numbers the cells, and a
//! [`CellMap`] stores a value for each [`Cell`].
//!
//! The crate does no I/O, and nothing in it recurses. "No route" is `None`. If memory runs out, a
//! method whose name starts with `try_` returns [`OutOfMemory`], and the others panic or abort.

mod blocks;
mod cell_map;
mod direction;
mod field;
mod finder;
mod grid;
mod memory;
mod size;
#[cfg(test)]
mod tests;

pub use blocks::{Blocks, Wall};
pub use cell_map::CellMap;
pub use direction::{Direction, DirectionSet};
pub use field::DistanceField;
pub use finder::{Finder, Goal};
pub use grid::Grid;
pub use memory::{OutOfMemory, TryPush, try_extend};
pub use size::{Cell, Size};
