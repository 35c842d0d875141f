//! Distances and shortest routes, by whichever of four methods suits the map and the question.
//!
//! A small grid is searched with bit operations: in one machine word (`word`), or in one word for
//! each row (`rows`). `word` finds only distances, and neither finds a route to the border.
//!
//! Any other search starts as a breadth-first search with a queue (`queue`), which is best for near
//! goals, small areas and corridors. Its *frontier* is the cells that wait in the queue. If that
//! grows wide, the ground is open, and A* on 8×8 tiles takes over (`tiles`). If the tiles turn out
//! to be slower, the queue continues where it stopped. The queue searches from the start to the
//! goals, but the tiles search backward, so that a route can be read from its first step on.
//!
//! All four read the grid from one copy of it (`floor`).

mod floor;
mod queue;
mod rows;
mod tiles;
mod word;

use crate::memory::or_panic;
use crate::{Cell, Direction, Grid, OutOfMemory};
use floor::Floor;
use queue::{Pause, Queue};
use rows::Rows;
use tiles::{Outcome, Tiles};

/// A visit to a tile takes about as long as visits to this many cells.
const CELLS_PER_TILE_VISIT: u64 = 8;

/// Where a route ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// At this cell.
    Cell(Cell),
    /// At any cell of the first or last row or column.
    Border,
}

/// When one method hands over to the next. The tests change these to force each method.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handover {
    /// Whether small grids are searched with bit operations.
    pub(crate) uses_bits: bool,
    /// The widest frontier that stays with the queue.
    pub(crate) max_frontier: usize,
    /// Above this average number of visits per tile, the queue is faster.
    pub(crate) max_visits_per_tile: usize,
}

impl Default for Handover {
    fn default() -> Self {
        Self { uses_bits: true, max_frontier: 96, max_visits_per_tile: 8 }
    }
}

/// Finds distances and shortest routes on one grid at a time.
///
/// [Load](Finder::load) a grid, then ask any number of questions. Each takes time in proportion
/// to the cells it explores, O(cells) at worst. The buffers, about 2 bytes a cell, are kept for
/// the next grid.
///
/// A distance counts steps, so it is 0 from a cell to itself. No route starts or ends on a closed
/// cell. Every method may panic on a cell that is not in the loaded grid or its *margin*, which is
/// the ring of closed cells just outside the grid.
#[derive(Debug, Default)]
pub struct Finder {
    floor: Floor,
    queue: Queue,
    rows: Rows,
    tiles: Tiles,
    /// The last route that was found.
    steps: Vec<Direction>,
    pub(crate) handover: Handover,
}

impl Finder {
    /// Makes `grid` the one to search, through the cells whose symbol is `open`. O(cells).
    #[inline]
    pub fn load(&mut self, grid: &Grid, open: impl Fn(u8) -> bool) {
        or_panic(self.try_load(grid, open));
    }

    /// As [`Finder::load`]. After an error, no grid is loaded.
    #[inline]
    pub fn try_load(&mut self, grid: &Grid, open: impl Fn(u8) -> bool) -> Result<(), OutOfMemory> {
        self.queue.reset();
        self.tiles.reset();
        self.floor.load(grid, open)
    }

    /// About how many cells the searches have visited since the grid was loaded, repeats included.
    /// It measures work without a clock. The same questions give the same count.
    ///
    /// Searches with bit operations on a small grid, of at most 1024 cells, may not be counted.
    pub fn cells_visited(&self) -> u64 {
        self.queue.visits + self.tiles.visits * CELLS_PER_TILE_VISIT
    }

    /// Whether routes may use `cell`. The margin is closed.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.floor.is_open(cell)
    }

    /// Opens or closes one cell, for something that moves. O(1).
    ///
    /// # Panics
    ///
    /// If `cell` is in the margin.
    #[expect(clippy::fn_params_excessive_bools, reason = "`open` is the value that is set")]
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        assert!(self.floor.size().contains(cell), "the cell is outside the grid");
        self.floor.set_open(cell, open);
        self.tiles.set_open(cell, open);
    }

    /// The distance from `from` to each of `goals`.
    #[inline]
    pub fn distances<const N: usize>(&mut self, from: Cell, goals: [Cell; N]) -> [Option<u32>; N] {
        self.distances_within(from, goals, u32::MAX)
    }

    /// As [`Finder::distances`], but looks no further than `limit` steps.
    #[inline]
    pub fn distances_within<const N: usize>(
        &mut self,
        from: Cell,
        goals: [Cell; N],
        limit: u32,
    ) -> [Option<u32>; N] {
        or_panic(self.try_distances_within(from, goals, limit))
    }

    /// As [`Finder::distances_within`]. After an error, load the grid again.
    #[inline]
    pub fn try_distances_within<const N: usize>(
        &mut self,
        from: Cell,
        goals: [Cell; N],
        limit: u32,
    ) -> Result<[Option<u32>; N], OutOfMemory> {
        if !self.is_open(from) {
            Ok([None; N])
        } else if self.handover.uses_bits && word::fits(self.floor.size()) {
            Ok(word::distances(&self.floor, from, goals, limit))
        } else if self.handover.uses_bits && rows::fits(self.floor.size()) {
            Ok(self.rows.distances(&self.floor, from, goals, limit))
        } else {
            self.search_distances(from, goals, limit)
        }
    }

    /// Measures with the queue, and with the tiles if the frontier grows wide.
    fn search_distances<const N: usize>(
        &mut self,
        from: Cell,
        goals: [Cell; N],
        limit: u32,
    ) -> Result<[Option<u32>; N], OutOfMemory> {
        let Self { floor, queue, tiles, handover, .. } = self;
        let mut distances = [None; N];
        let mut is_pending = goals.map(|goal| floor.is_open(goal));
        let mut max_frontier = handover.max_frontier;
        // Every order gives the same distances.
        let order = Direction::ALL;
        queue.start(floor, from, goals, order)?;
        while is_pending.contains(&true) {
            match queue.run(floor, limit, max_frontier)? {
                Pause::Exhausted => break,
                Pause::Goal { cell, distance } => {
                    // The caller may have given one cell several times.
                    for index in 0..N {
                        if goals[index] == cell {
                            distances[index] = Some(distance);
                            is_pending[index] = false;
                        }
                    }
                }
                Pause::Wide => {
                    // The tiles get one try. If they give up, the queue finishes the search.
                    max_frontier = usize::MAX;
                    for index in 0..N {
                        if !is_pending[index] {
                            continue;
                        }
                        // The tiles search backward, so the goal is their source.
                        match tiles.search(floor, [goals[index]], from, order, limit, *handover)? {
                            Outcome::Found(distance) => distances[index] = Some(distance),
                            Outcome::NoRoute => {}
                            Outcome::GaveUp => break,
                        }
                        is_pending[index] = false;
                    }
                }
            }
        }
        Ok(distances)
    }

    /// The steps of a shortest route from `from` to `goal`. Of several, it is the one that sorts
    /// first when directions are ranked as in `order`.
    ///
    /// # Panics
    ///
    /// If `order` repeats a direction.
    pub fn route(&mut self, from: Cell, goal: Goal, order: [Direction; 4]) -> Option<&[Direction]> {
        or_panic(self.try_route(from, goal, order))
    }

    /// As [`Finder::route`]. After an error, load the grid again.
    pub fn try_route(
        &mut self,
        from: Cell,
        goal: Goal,
        order: [Direction; 4],
    ) -> Result<Option<&[Direction]>, OutOfMemory> {
        let has_every_direction = Direction::ALL.iter().all(|direction| order.contains(direction));
        assert!(has_every_direction, "a direction is repeated");
        if !self.is_open(from) {
            return Ok(None);
        }
        let size = self.floor.size();
        let is_found = match goal {
            Goal::Cell(cell) if !self.is_open(cell) => false,
            Goal::Cell(cell) if self.handover.uses_bits && rows::fits(size) => {
                self.rows.route(&self.floor, from, cell, order, &mut self.steps)
            }
            Goal::Cell(cell) => self.search_route(from, || [cell], order)?,
            Goal::Border => self.search_route(from, || size.border(), order)?,
        };
        if !is_found {
            return Ok(None);
        }
        Ok(Some(&self.steps))
    }

    /// Searches with the queue, and with the tiles if the frontier grows wide. Leaves the route in
    /// `self.steps`, and returns whether there is one.
    ///
    /// `goals` is a function because the queue and the tiles each go through the goals once, and
    /// so the cells of the border need not be collected.
    fn search_route<Goals: IntoIterator<Item = Cell>>(
        &mut self,
        from: Cell,
        goals: impl Fn() -> Goals,
        order: [Direction; 4],
    ) -> Result<bool, OutOfMemory> {
        let Self { floor, queue, tiles, steps, handover, .. } = self;
        let mut max_frontier = handover.max_frontier;
        queue.start(floor, from, goals(), order)?;
        loop {
            match queue.run(floor, u32::MAX, max_frontier)? {
                Pause::Exhausted => return Ok(false),
                Pause::Goal { cell, distance } => {
                    queue.trace(floor, cell, distance, steps)?;
                    return Ok(true);
                }
                // The tiles search backward, so the goals are their sources.
                Pause::Wide => {
                    match tiles.search(floor, goals(), from, order, u32::MAX, *handover)? {
                        Outcome::Found(distance) => {
                            tiles.descend(from, distance, order, steps)?;
                            return Ok(true);
                        }
                        Outcome::NoRoute => return Ok(false),
                        Outcome::GaveUp => max_frontier = usize::MAX,
                    }
                }
            }
        }
    }
}
