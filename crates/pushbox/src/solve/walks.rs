//! Of the routes with the fewest pushes, the one with the least walking.
//!
//! Those routes form layers, one for each push. Going back from the target, a layer's walking
//! follows from the next one's; and since each state keeps the first push that is best for it,
//! reading forward gives the best route that sorts first.

use gridsearch::{Cell, CellMap, Direction, DirectionSet};

use super::pushes::FewestPushes;
use super::turns::{Turn, Turns};
use super::{Ground, Openings};
use crate::parse::Maze;

/// The box on one cell of a layer.
struct Stop {
    cell: Cell,
    /// The pushes from here that stay on a route with the fewest pushes.
    departures: DirectionSet,
    /// For each of those, the least walking after it.
    walking: [u32; 4],
}

#[derive(Default)]
pub(super) struct LeastWalking {
    layer: Vec<Stop>,
    earlier: Vec<Stop>,
    /// Where a cell is in `earlier`. An entry counts only if the stop there has that cell.
    slots: CellMap<u32>,
    /// The best push to follow each arrival, in two bits each.
    sequels: CellMap<u8>,
}

impl LeastWalking {
    /// Puts the best route's pushes in `plan`, and returns its walking at the prices of `turns`.
    pub(super) fn plan(
        &mut self,
        ground: &mut Ground,
        pushes: &FewestPushes,
        turns: &mut Turns,
        maze: Maze,
        openings: Openings,
        plan: &mut Vec<Direction>,
    ) -> u32 {
        self.slots.reset(ground.size, 0);
        self.sequels.reset(ground.size, 0);
        self.earlier.clear();
        for arrival in pushes.arrivals(maze.target).iter() {
            self.step_back(ground, maze.target, arrival, 0);
        }
        let mut layer = std::mem::take(&mut self.layer);
        let mut count = 0;
        // Only the start has no arrival, so the last layer to hold anything is the start alone.
        while !self.earlier.is_empty() {
            std::mem::swap(&mut layer, &mut self.earlier);
            self.earlier.clear();
            count += 1;
            for stop in &layer {
                let any_departure =
                    stop.departures.iter().fold(DirectionSet::default(), |all, push| {
                        all | ground.pushes_beside(stop.cell, push)
                    });
                for arrival in (pushes.arrivals(stop.cell) & any_departure).iter() {
                    let (walking, sequel) = best_sequel(ground, turns, stop, arrival);
                    self.sequels[stop.cell] |= (sequel as u8) << (2 * arrival as u8);
                    self.step_back(ground, stop.cell, arrival, walking);
                }
            }
        }

        let start = &layer[0];
        let options = start.departures.iter().filter_map(|push| {
            Some((openings[push as usize]?.saturating_add(start.walking[push as usize]), push))
        });
        let (walking, mut push) = options.min().expect("a route leaves the start");
        let mut cell = start.cell;
        plan.clear();
        for _ in 0..count {
            plan.push(push);
            cell = ground.size.step(cell, push);
            push = Direction::ALL[usize::from(self.sequels[cell] >> (2 * push as u8) & 3)];
        }
        self.layer = layer;
        walking
    }

    /// Notes in the earlier layer that `push` leads to `cell`, with `walking` still to come.
    #[inline]
    fn step_back(&mut self, ground: &Ground, cell: Cell, push: Direction, walking: u32) {
        let cell = ground.behind(cell, push);
        let slot = &mut self.slots[cell];
        if self.earlier.get(*slot as usize).is_none_or(|stop| stop.cell != cell) {
            *slot = self.earlier.len() as u32;
            self.earlier.push(Stop { cell, departures: DirectionSet::default(), walking: [0; 4] });
        }
        let stop = &mut self.earlier[*slot as usize];
        stop.departures |= DirectionSet::only(push);
        stop.walking[push as usize] = walking;
    }
}

/// The least walking that is left after `arrival` at `stop`, and the first push that achieves it.
#[inline]
fn best_sequel(
    ground: &mut Ground,
    turns: &mut Turns,
    stop: &Stop,
    arrival: Direction,
) -> (u32, Direction) {
    // Pushing straight on is free, and knowing its total spares most searches for a turn.
    let straight = stop.departures.contains(arrival);
    let mut best = straight.then(|| (stop.walking[arrival as usize], arrival));
    for push in (stop.departures & ground.pushes_beside(stop.cell, arrival)).iter() {
        let later = stop.walking[push as usize];
        if push != arrival
            && best.is_none_or(|best| (later.saturating_add(Turn::SHORTEST), push) < best)
        {
            let price = turns.price(ground, Turn { parcel: stop.cell, arrival, push });
            let option = (later.saturating_add(price), push);
            best = Some(best.map_or(option, |best| best.min(option)));
        }
    }
    best.expect("the arrival was chosen for having a departure")
}
