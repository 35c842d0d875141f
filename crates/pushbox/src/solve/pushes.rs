//! Every route of the box that has the fewest pushes, by A*.
//!
//! A *state* is the box's cell and the side on which the player stands.
//!
//! A state's *level* is its pushes so far plus its Manhattan distance to the target. A push toward
//! the target keeps the level and any other raises it by two, so two lists are enough for the
//! priority queue. The search ends with the level that reaches the target. No counts are stored:
//! it is enough to know by which pushes each state is entered at its best level.

use std::collections::VecDeque;

use gridsearch::{Cell, CellMap, Direction, DirectionSet, OutOfMemory, TryPush};

use super::paths::{FirstWalks, Paths};

/// What is known about the states with the box on one cell. A state is named by the push for which
/// the player stands ready.
#[derive(Clone, Copy, Default)]
struct BoxCell {
    /// The states that the search has reached.
    seen: DirectionSet,
    /// Those of them that it reached on an earlier level.
    settled: DirectionSet,
    /// The pushes that end a route to one of these states with the fewest pushes.
    arrivals: DirectionSet,
}

/// States that enter the queue together, because the player can walk from each to the others.
struct States {
    parcel: Cell,
    pushes: DirectionSet,
}

/// A push that takes the box further from the target, and so belongs to the next level.
struct PushAway {
    onto: Cell,
    push: Direction,
}

/// The search, and afterwards its result: the arrivals at each cell.
#[derive(Default)]
pub(super) struct FewestPushes {
    cells: CellMap<BoxCell>,
    /// The states of this level that are still to be expanded.
    level: VecDeque<States>,
    /// The box's cells in the states that have left `level`. They are settled when the level ends.
    expanded: Vec<Cell>,
    next_level: Vec<PushAway>,
}

impl FewestPushes {
    /// Whether the box can be pushed from `start` to `target`. O(cells).
    /// If `target` is `None`, every reachable state is visited, and the result is false.
    pub(super) fn search(
        &mut self,
        paths: &Paths,
        start: Cell,
        first_walks: FirstWalks,
        target: Option<Cell>,
    ) -> Result<bool, OutOfMemory> {
        self.cells.try_reset(paths.size, BoxCell::default())?;
        self.level.clear();
        self.expanded.clear();
        self.next_level.clear();

        let mut first_pushes = DirectionSet::default();
        for push in Direction::ALL {
            if first_walks[push as usize].is_some() {
                first_pushes |= DirectionSet::only(push);
            }
        }
        self.cells[start].seen = first_pushes;
        self.level.try_push(States { parcel: start, pushes: first_pushes })?;

        // Without a target the order of the states does not matter, so any cell can stand for it.
        let aim = paths.size.position(target.unwrap_or(start));
        while !self.level.is_empty() {
            self.expand_level(paths, aim)?;
            if target.is_some_and(|target| self.reaches(target)) {
                return Ok(true);
            }
            self.start_next_level(paths)?;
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

    /// Makes every push toward the target, and saves the others for the next level.
    #[inline(always)]
    fn expand_level(
        &mut self,
        paths: &Paths,
        (target_row, target_col): (usize, usize),
    ) -> Result<(), OutOfMemory> {
        let size = paths.size;
        while let Some(States { parcel, pushes }) = self.level.pop_front() {
            self.expanded.try_push(parcel)?;
            let (row, col) = size.position(parcel);
            // In the order of `Direction::ALL`: north, south, west, east.
            let is_toward_target =
                [row > target_row, row < target_row, col > target_col, col < target_col];
            for push in Direction::ALL {
                let onto = size.step(parcel, push);
                // `&` takes one branch where `&&` would take two.
                let is_possible = pushes.contains(push) & paths.finder.is_open(onto);
                if !is_possible {
                    continue;
                }
                if is_toward_target[push as usize] {
                    self.arrive(paths, onto, push)?;
                } else if !self.cells[onto].seen.contains(push) {
                    self.next_level.try_push(PushAway { onto, push })?;
                }
            }
        }
        Ok(())
    }

    /// Settles the states of the level that has ended, and makes the pushes that it saved.
    #[inline(always)]
    fn start_next_level(&mut self, paths: &Paths) -> Result<(), OutOfMemory> {
        for cell in self.expanded.drain(..) {
            self.cells[cell].settled = self.cells[cell].seen;
        }
        while let Some(PushAway { onto, push }) = self.next_level.pop() {
            self.arrive(paths, onto, push)?;
        }
        Ok(())
    }

    /// Notes that `push` brings the box to `parcel` on this level, and queues the states if they
    /// are new. If an earlier level has reached them, this route has too many pushes.
    #[inline(always)]
    fn arrive(&mut self, paths: &Paths, parcel: Cell, push: Direction) -> Result<(), OutOfMemory> {
        let known = &mut self.cells[parcel];
        if known.settled.contains(push) {
            return Ok(());
        }
        known.arrivals |= DirectionSet::only(push);
        if !known.seen.contains(push) {
            let pushes = paths.pushes_beside(parcel, push);
            known.seen |= pushes;
            self.level.try_push(States { parcel, pushes })?;
        }
        Ok(())
    }
}
