//! The length of a turn: the walk from one side of the box to another.
//!
//! Most turns take two steps, around a free corner. The others need a search, and a maze may have
//! many long ones that the best route does not use. So a search stops at a radius, which then is a
//! lower bound for the walk. Only the turns of the chosen route are measured exactly. If a bound
//! was too low, the radius grows and the route is chosen again.

use std::collections::HashMap;

use gridsearch::{Cell, Direction};

use super::Paths;

/// Far enough for a walk around any small group of rocks.
const FIRST_RADIUS: u32 = 32;

/// The box has come to `parcel` by `arrival`, and will leave by `push`, in another direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub(super) parcel: Cell,
    pub(super) arrival: Direction,
    pub(super) push: Direction,
}

impl Turn {
    pub(super) const SHORTEST: u32 = 2;

    #[inline]
    fn has_free_corner(self, paths: &Paths) -> bool {
        let corner = paths.behind(paths.behind(self.parcel, self.arrival), self.push);
        self.arrival.is_vertical() != self.push.is_vertical() && paths.finder.is_open(corner)
    }

    fn search(self, paths: &mut Paths, limit: u32) -> Option<u32> {
        let [from, to] = [self.arrival, self.push].map(|push| paths.behind(self.parcel, push));
        paths.with_box(self.parcel, |finder| finder.distances_within(from, [to], limit)[0])
    }
}

#[derive(Clone, Copy)]
enum Length {
    Exactly(u32),
    AtLeast(u32),
}

#[derive(Default)]
pub(super) struct Turns {
    radius: u32,
    /// Only turns that went beyond the first radius. The rest are cheaper to search again.
    long: HashMap<Turn, Length>,
}

impl Turns {
    pub(super) fn reset(&mut self) {
        self.radius = FIRST_RADIUS;
        self.long.clear();
    }

    /// The length of a possible turn, or a lower bound for it.
    #[inline]
    pub(super) fn length(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        if turn.has_free_corner(paths) { Turn::SHORTEST } else { self.detour_length(paths, turn) }
    }

    fn detour_length(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        match self.long.get(&turn) {
            Some(&Length::Exactly(length)) => return length,
            Some(&Length::AtLeast(length)) if length > self.radius => return length,
            _ => {}
        }
        let found = turn.search(paths, self.radius);
        let bound = self.radius + 1;
        if found.is_none_or(|length| length > FIRST_RADIUS) {
            self.long.insert(turn, found.map_or(Length::AtLeast(bound), Length::Exactly));
        }
        found.unwrap_or(bound)
    }

    /// Measures the turns of `plan`, and tells whether every lower bound was exact. It stops early
    /// if the bounds are too low by more than `spare` in total.
    pub(super) fn confirm(
        &mut self,
        paths: &mut Paths,
        start: Cell,
        plan: &[Direction],
        spare: u32,
    ) -> bool {
        let (mut parcel, mut excess) = (start, 0);
        for pair in plan.windows(2) {
            parcel = paths.size.step(parcel, pair[0]);
            let turn = Turn { parcel, arrival: pair[0], push: pair[1] };
            if let Some(known) = self.long.get_mut(&turn)
                && let Length::AtLeast(bound) = *known
            {
                let length = turn.search(paths, u32::MAX).expect("the blocks join these sides");
                *known = Length::Exactly(length);
                excess += length - bound;
                if excess > spare {
                    break;
                }
            }
        }
        // A walk has fewer steps than the maze has cells, so the radius stops growing.
        self.radius = self.radius.saturating_mul(4).min(paths.size.area() as u32);
        excess == 0
    }
}
