//! Of the routes with the fewest pushes, the one with the least walking.
//!
//! Those routes form a layered graph, with one layer for each push. Dynamic programming goes back
//! from the target: the least walking from a state follows from the next layer. Each state keeps
//! the first push that is best for it, so reading forward gives the best route that sorts first.

use gridsearch::{Cell, CellMap, Direction, DirectionSet};

use super::paths::Paths;
use super::pushes::FewestPushes;
use super::turns::{Turn, Turns};
use super::{FirstWalks, Position};

/// The box on one cell of a layer.
struct LayerCell {
    cell: Cell,
    /// The pushes from here that stay on a route with the fewest pushes.
    departures: DirectionSet,
    /// For each of those, the least walking after it.
    walking: [u32; 4],
}

#[derive(Default)]
pub(super) struct LeastWalking {
    layer: Vec<LayerCell>,
    earlier: Vec<LayerCell>,
    /// Where a cell is in `earlier`. An index is valid only if the entry there has that cell.
    slots: CellMap<u32>,
    /// The best push to follow each arrival, in two bits each.
    next_push: CellMap<u8>,
}

impl LeastWalking {
    /// Puts the best route's pushes in `plan`, and returns its walking steps as `turns` gives them.
    pub(super) fn plan(
        &mut self,
        paths: &mut Paths,
        pushes: &FewestPushes,
        turns: &mut Turns,
        maze: Position,
        first_walks: FirstWalks,
        plan: &mut Vec<Direction>,
    ) -> u32 {
        self.slots.reset(paths.size, 0);
        self.next_push.reset(paths.size, 0);
        self.earlier.clear();
        for arrival in pushes.arrivals(maze.target).iter() {
            self.step_back(paths, maze.target, arrival, 0);
        }
        let mut layer = std::mem::take(&mut self.layer);
        let mut count = 0;
        // Only the start has no arrival, so the last layer to hold anything is the start alone.
        while !self.earlier.is_empty() {
            std::mem::swap(&mut layer, &mut self.earlier);
            self.earlier.clear();
            count += 1;
            for entry in &layer {
                for arrival in pushes.arrivals(entry.cell).iter() {
                    let Some((walking, next_push)) = best_next_push(paths, turns, entry, arrival)
                    else {
                        continue;
                    };
                    self.next_push[entry.cell] |= (next_push as u8) << (2 * arrival as u8);
                    self.step_back(paths, entry.cell, arrival, walking);
                }
            }
        }

        let start = &layer[0];
        let options = start.departures.iter().filter_map(|push| {
            Some((first_walks[push as usize]?.saturating_add(start.walking[push as usize]), push))
        });
        let (walking, mut push) = options.min().expect("a route leaves the start");
        let mut cell = start.cell;
        plan.clear();
        for _ in 0..count {
            plan.push(push);
            cell = paths.size.step(cell, push);
            push = Direction::ALL[usize::from(self.next_push[cell] >> (2 * push as u8) & 3)];
        }
        self.layer = layer;
        walking
    }

    /// Notes in the earlier layer that `push` leads to `cell`, with `walking` still to come.
    #[inline]
    fn step_back(&mut self, paths: &Paths, cell: Cell, push: Direction, walking: u32) {
        let cell = paths.behind(cell, push);
        let slot = &mut self.slots[cell];
        if self.earlier.get(*slot as usize).is_none_or(|entry| entry.cell != cell) {
            *slot = self.earlier.len() as u32;
            self.earlier.push(LayerCell {
                cell,
                departures: DirectionSet::default(),
                walking: [0; 4],
            });
        }
        let entry = &mut self.earlier[*slot as usize];
        entry.departures |= DirectionSet::only(push);
        entry.walking[push as usize] = walking;
    }
}

/// The least walking that is left after `arrival` at `entry`, and the first push that achieves it.
/// It is `None` if the player can make none of the departures from that side.
#[inline]
fn best_next_push(
    paths: &mut Paths,
    turns: &mut Turns,
    entry: &LayerCell,
    arrival: Direction,
) -> Option<(u32, Direction)> {
    // Pushing straight on is free, and knowing its total avoids most searches for a turn.
    let straight = entry.departures.contains(arrival);
    let mut best = straight.then(|| (entry.walking[arrival as usize], arrival));
    let choices = entry.departures & paths.pushes_beside(entry.cell, arrival);
    for push in choices.iter() {
        let later = entry.walking[push as usize];
        if push != arrival
            && best.is_none_or(|best| (later.saturating_add(Turn::SHORTEST), push) < best)
        {
            let length = turns.length(paths, Turn { parcel: entry.cell, arrival, push });
            let option = (later.saturating_add(length), push);
            best = Some(best.map_or(option, |best| best.min(option)));
        }
    }
    best
}
