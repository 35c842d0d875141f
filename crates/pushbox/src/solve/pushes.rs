//! Every route of the box that has the fewest pushes, by A*.
//!
//! A state's *level* is its pushes so far plus its Manhattan distance to the target. A push toward
//! the target keeps the level and any other raises it by two, so two lists do for a priority
//! queue, and the search ends with the level that reaches the target. No counts are stored: it is
//! enough to know by which pushes each state is entered at its best level.

use gridsearch::{Cell, CellMap, Direction, DirectionSet};

use super::{Ground, Openings};

/// What is known about the box standing on one cell.
#[derive(Clone, Copy, Default)]
struct Stand {
    /// The pushes from here that the player has got behind.
    seen: DirectionSet,
    /// Those of them that he got behind on a finished level.
    settled: DirectionSet,
    /// The pushes that lead here as cheaply as any that leaves the player the same choices.
    arrivals: DirectionSet,
}

#[derive(Default)]
pub(super) struct FewestPushes {
    stands: CellMap<Stand>,
    /// This level's states: the box's cell, and the pushes that the player can get behind.
    level: Vec<(Cell, DirectionSet)>,
    /// The pushes that open the next level, each with the cell that it leads to.
    away: Vec<(Cell, Direction)>,
}

impl FewestPushes {
    /// Whether the box can be pushed from `start` to `target`. Without one, it goes everywhere.
    pub(super) fn search(
        &mut self,
        ground: &Ground,
        start: Cell,
        openings: Openings,
        target: Option<Cell>,
    ) -> bool {
        let size = ground.size;
        self.stands.reset(size, Stand::default());
        self.level.clear();
        self.away.clear();
        let first =
            Direction::ALL.into_iter().filter(|&push| openings[push as usize].is_some()).collect();
        self.stands[start].seen = first;
        self.level.push((start, first));

        let (target_row, target_col) = size.position(target.unwrap_or(start));
        while !self.level.is_empty() {
            let mut done = 0;
            while let Some(&(cell, choices)) = self.level.get(done) {
                done += 1;
                let (row, col) = size.position(cell);
                let toward =
                    [row > target_row, row < target_row, col > target_col, col < target_col];
                for push in Direction::ALL {
                    let next = size.step(cell, push);
                    if !(choices.contains(push) & ground.finder.is_open(next)) {
                        continue;
                    }
                    if toward[push as usize] {
                        self.arrive(ground, next, push);
                    } else if !self.stands[next].seen.contains(push) {
                        self.away.push((next, push));
                    }
                }
            }
            if target.is_some_and(|target| self.reaches(target)) {
                return true;
            }
            for (cell, choices) in self.level.drain(..) {
                self.stands[cell].settled |= choices;
            }
            while let Some((cell, push)) = self.away.pop() {
                self.arrive(ground, cell, push);
            }
        }
        false
    }

    /// Whether the search has pushed the box onto `cell`.
    pub(super) fn reaches(&self, cell: Cell) -> bool {
        self.arrivals(cell) != DirectionSet::default()
    }

    /// The pushes by which the box comes to `cell` on a route with no push to spare.
    pub(super) fn arrivals(&self, cell: Cell) -> DirectionSet {
        self.stands[cell].arrivals
    }

    #[inline]
    fn arrive(&mut self, ground: &Ground, cell: Cell, push: Direction) {
        let stand = &mut self.stands[cell];
        if stand.settled.contains(push) {
            return;
        }
        stand.arrivals |= DirectionSet::only(push);
        if !stand.seen.contains(push) {
            let choices = ground.pushes_beside(cell, push);
            stand.seen |= choices;
            self.level.push((cell, choices));
        }
    }
}
