//! Of the routes with the fewest pushes, the one with the least walking.
//!
//! Those routes form a layered graph, with one layer for each push. Dynamic programming goes back
//! from the target: the least walking from a state follows from the next layer. Each state keeps
//! its best push, and of equally good ones the first of north, south, west and east. So reading
//! forward from the start gives the best route whose pushes sort first.
//!
//! An *arrival* at a cell is a push that brings the box there, and a *departure* takes it away.

use gridsearch::{Cell, CellMap, Direction, DirectionSet, OutOfMemory, TryPush};

use super::limits::OverLimit;
use super::paths::{FirstWalks, Paths};
use super::position::Position;
use super::pushes::FewestPushes;
use super::turn::Turn;
use super::turn_lengths::TurnLengths;

/// A push, and the fewest walking steps from here to the target if that push comes next. The
/// smaller choice is better: less walking first, and then the earlier direction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    walking: u32,
    push: Direction,
}

/// The best push to follow each of the four arrivals at a cell, in two bits each.
#[derive(Clone, Copy, Default)]
struct NextPushes(u8);

impl NextPushes {
    /// This does not clear the two bits, because each arrival is set only once.
    fn set(&mut self, arrival: Direction, push: Direction) {
        self.0 |= (push as u8) << (2 * arrival as u8);
    }

    fn get(self, arrival: Direction) -> Direction {
        let index = (self.0 >> (2 * arrival as u8)) & 0b11;
        Direction::ALL[usize::from(index)]
    }
}

/// The box on one cell of a layer.
struct LayerCell {
    cell: Cell,
    /// The pushes from here that stay on a route with the fewest pushes.
    departures: DirectionSet,
    /// For each departure, the least walking after it.
    walking: [u32; 4],
}

/// The tables of the dynamic programming. Only two layers are kept at a time.
#[derive(Default)]
pub(super) struct LeastWalking {
    /// The layer that was completed last.
    layer: Vec<LayerCell>,
    /// The layer one push nearer to the start, which is being filled.
    earlier: Vec<LayerCell>,
    /// Where a cell is in `earlier`. An index is valid only if the entry there has that cell, so
    /// this table need not be cleared between layers.
    slots: CellMap<u32>,
    next_pushes: CellMap<NextPushes>,
}

impl LeastWalking {
    /// Puts the best route's pushes in `plan`, and returns its walking steps as `turns` gives them.
    pub(super) fn choose_plan(
        &mut self,
        paths: &mut Paths,
        pushes: &FewestPushes,
        turns: &mut TurnLengths,
        start: Position,
        first_walks: FirstWalks,
        plan: &mut Vec<Direction>,
    ) -> Result<u32, OverLimit> {
        let push_count = self.work_back_from(start.target, paths, pushes, turns)?;
        let first = best_first_push(&self.layer[0], first_walks);

        let mut parcel = start.parcel;
        let mut push = first.push;
        plan.clear();
        for _ in 0..push_count {
            plan.try_push(push)?;
            parcel = paths.size.step(parcel, push);
            push = self.next_pushes[parcel].get(push);
        }
        Ok(first.walking)
    }

    /// Fills `next_pushes`, layer by layer, and returns the number of pushes in a route.
    ///
    /// Only the states of the start have no arrival, so `self.layer` ends as the start alone.
    fn work_back_from(
        &mut self,
        target: Cell,
        paths: &mut Paths,
        pushes: &FewestPushes,
        turns: &mut TurnLengths,
    ) -> Result<u32, OverLimit> {
        self.slots.try_reset(paths.size, 0)?;
        self.next_pushes.try_reset(paths.size, NextPushes::default())?;
        self.earlier.clear();
        for arrival in pushes.arrivals(target).iter() {
            self.step_back(paths, target, arrival, 0)?;
        }

        let mut layer = std::mem::take(&mut self.layer);
        let mut push_count = 0;
        while !self.earlier.is_empty() {
            std::mem::swap(&mut layer, &mut self.earlier);
            self.earlier.clear();
            push_count += 1;
            for entry in &layer {
                for arrival in pushes.arrivals(entry.cell).iter() {
                    if let Some(best) = best_next_push(paths, turns, entry, arrival)? {
                        self.next_pushes[entry.cell].set(arrival, best.push);
                        self.step_back(paths, entry.cell, arrival, best.walking)?;
                    }
                }
            }
        }
        self.layer = layer;
        Ok(push_count)
    }

    /// Notes in the earlier layer that `push` leads `onto` a cell, with `walking` still to come.
    #[inline(always)]
    fn step_back(
        &mut self,
        paths: &Paths,
        onto: Cell,
        push: Direction,
        walking: u32,
    ) -> Result<(), OutOfMemory> {
        let cell = paths.behind(onto, push);
        let slot = &mut self.slots[cell];
        let is_listed = self.earlier.get(*slot as usize).is_some_and(|entry| entry.cell == cell);
        if !is_listed {
            *slot = self.earlier.len() as u32;
            let departures = DirectionSet::default();
            self.earlier.try_push(LayerCell { cell, departures, walking: [0; 4] })?;
        }
        let entry = &mut self.earlier[*slot as usize];
        entry.departures |= DirectionSet::only(push);
        entry.walking[push as usize] = walking;
        Ok(())
    }
}

/// The best choice at the `start`, with the walk to the box.
fn best_first_push(start: &LayerCell, first_walks: FirstWalks) -> Choice {
    let choices = start.departures.iter().filter_map(|push| {
        let first_walk = first_walks[push as usize]?;
        let walking = first_walk.saturating_add(start.walking[push as usize]);
        Some(Choice { walking, push })
    });
    choices.min().expect("a route leaves the start")
}

/// The best choice after `arrival` at `entry`. It is `None` if the player can make none of the
/// departures from that side.
#[inline]
fn best_next_push(
    paths: &mut Paths,
    turns: &mut TurnLengths,
    entry: &LayerCell,
    arrival: Direction,
) -> Result<Option<Choice>, OverLimit> {
    // Pushing straight on needs no walk, so it is tried first. A turn that could not beat the best
    // choice even in its fewest steps is then not measured, which saves most searches.
    let mut best = None;
    if entry.departures.contains(arrival) {
        best = Some(Choice { walking: entry.walking[arrival as usize], push: arrival });
    }
    let possible = entry.departures & paths.pushes_beside(entry.cell, arrival);
    for push in possible.iter() {
        let walking_after = entry.walking[push as usize];
        let best_case = Choice { walking: walking_after.saturating_add(Turn::MIN_STEPS), push };
        if push == arrival || best.is_some_and(|best| best <= best_case) {
            continue;
        }
        let length = turns.length(paths, Turn { parcel: entry.cell, arrival, push })?;
        let choice = Choice { walking: walking_after.saturating_add(length), push };
        if best.is_none_or(|best| choice < best) {
            best = Some(choice);
        }
    }
    Ok(best)
}
