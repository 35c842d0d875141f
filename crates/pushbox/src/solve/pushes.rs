//! Every route of the box that has the fewest pushes, by A*.
//!
//! A state's *level* is its pushes so far plus its Manhattan distance to the target. A push toward
//! the target keeps the level and any other raises it by two, so two lists are enough for the
//! priority queue. The search ends with the level that reaches the target. No counts are stored:
//! it is enough to know by which pushes each state is entered at its best level.

use std::collections::VecDeque;

use gridsearch::{Cell, CellMap, Direction, DirectionSet, OutOfMemory, TryPush};

use super::paths::{FirstWalks, Paths};

/// What is known about the states with the box on one cell.
#[derive(Clone, Copy, Default)]
struct BoxCell {
    /// The pushes from here that the player can make.
    seen: DirectionSet,
    /// Those of them that were found on an earlier level.
    settled: DirectionSet,
    /// The pushes that end a route to one of these states with the fewest pushes.
    arrivals: DirectionSet,
}

#[derive(Default)]
pub(super) struct FewestPushes {
    cells: CellMap<BoxCell>,
    /// This level's states: the box's cell, and the pushes that the player can make.
    level: VecDeque<(Cell, DirectionSet)>,
    /// The cells of the states that have left `level`.
    finished: Vec<Cell>,
    /// The pushes that start the next level, each with the cell that it leads to.
    away: Vec<(Cell, Direction)>,
}

impl FewestPushes {
    /// Whether the box can be pushed from `start` to `target`.
    /// If `target` is `None`, every reachable state is visited.
    pub(super) fn search(
        &mut self,
        paths: &Paths,
        start: Cell,
        first_walks: FirstWalks,
        target: Option<Cell>,
    ) -> Result<bool, OutOfMemory> {
        let size = paths.size;
        self.cells.try_reset(size, BoxCell::default())?;
        self.level.clear();
        self.finished.clear();
        self.away.clear();
        let first = Direction::ALL
            .into_iter()
            .filter(|&push| first_walks[push as usize].is_some())
            .collect();
        self.cells[start].seen = first;
        self.level.try_push((start, first))?;

        let (target_row, target_col) = size.position(target.unwrap_or(start));
        while !self.level.is_empty() {
            while let Some((cell, choices)) = self.level.pop_front() {
                self.finished.try_push(cell)?;
                let (row, col) = size.position(cell);
                let toward =
                    [row > target_row, row < target_row, col > target_col, col < target_col];
                for push in Direction::ALL {
                    let next = size.step(cell, push);
                    if !(choices.contains(push) & paths.finder.is_open(next)) {
                        continue;
                    }
                    if toward[push as usize] {
                        self.arrive(paths, next, push)?;
                    } else if !self.cells[next].seen.contains(push) {
                        self.away.try_push((next, push))?;
                    }
                }
            }
            if target.is_some_and(|target| self.reaches(target)) {
                return Ok(true);
            }
            for cell in self.finished.drain(..) {
                self.cells[cell].settled = self.cells[cell].seen;
            }
            while let Some((cell, push)) = self.away.pop() {
                self.arrive(paths, cell, push)?;
            }
        }
        Ok(false)
    }

    /// Whether the search has pushed the box onto `cell`.
    pub(super) fn reaches(&self, cell: Cell) -> bool {
        self.arrivals(cell) != DirectionSet::default()
    }

    /// The pushes by which the box comes to `cell` on a route with the fewest pushes.
    pub(super) fn arrivals(&self, cell: Cell) -> DirectionSet {
        self.cells[cell].arrivals
    }

    #[inline(always)]
    fn arrive(&mut self, paths: &Paths, cell: Cell, push: Direction) -> Result<(), OutOfMemory> {
        let state = &mut self.cells[cell];
        if state.settled.contains(push) {
            return Ok(());
        }
        state.arrivals |= DirectionSet::only(push);
        if !state.seen.contains(push) {
            let choices = paths.pushes_beside(cell, push);
            state.seen |= choices;
            self.level.try_push((cell, choices))?;
        }
        Ok(())
    }
}
