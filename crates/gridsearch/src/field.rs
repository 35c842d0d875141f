//! The distance of every cell, by the textbook breadth-first search.

use std::collections::VecDeque;

use crate::{Cell, CellMap, Direction, Grid, Size};

const UNREACHED: u32 = u32::MAX;

/// Every cell's distance from the nearest of some sources.
///
/// ```
/// use gridsearch::{DistanceField, Grid};
///
/// let grid = Grid::from_rows(&["..#."]).unwrap();
/// let size = grid.size();
/// let field = DistanceField::new(&grid, |symbol| symbol == b'.', [size.cell(0, 0)]);
/// let distances: Vec<_> = size.cells().map(|cell| field.get(cell)).collect();
/// assert_eq!(distances, [Some(0), Some(1), None, None]);
/// ```
#[derive(Clone, Debug)]
pub struct DistanceField {
    size: Size,
    distances: CellMap<u32>,
}

impl DistanceField {
    /// Searches through the cells whose symbol is `open`. A closed source is ignored.
    ///
    /// O(cells) time, and 4 bytes a cell.
    pub fn new(
        grid: &Grid,
        open: impl Fn(u8) -> bool,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Self {
        let size = grid.size();
        let mut distances = CellMap::new(size, UNREACHED);
        let mut queue = VecDeque::new();
        for source in sources {
            if distances[source] == UNREACHED && grid.is_open(source, &open) {
                distances[source] = 0;
                queue.push_back(source);
            }
        }
        while let Some(cell) = queue.pop_front() {
            let distance = distances[cell] + 1;
            for direction in Direction::ALL {
                let next = size.step(cell, direction);
                if distances[next] == UNREACHED && grid.is_open(next, &open) {
                    distances[next] = distance;
                    queue.push_back(next);
                }
            }
        }
        Self { size, distances }
    }

    /// The steps from the nearest source to `cell`: 0 for a source, `None` if there is no route.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        match self.distances[cell] {
            UNREACHED => None,
            distance => Some(distance),
        }
    }

    /// The neighbours of `cell` that are one step nearer to a source, in the order of
    /// [`Direction::ALL`]. There are none for a source or an unreachable cell.
    pub fn downhill(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let one_step_nearer = self.get(cell).and_then(|distance| distance.checked_sub(1));
        let neighbours = Direction::ALL.map(|direction| self.size.step(cell, direction));
        neighbours
            .into_iter()
            .filter(move |&next| one_step_nearer.is_some() && self.get(next) == one_step_nearer)
    }
}
