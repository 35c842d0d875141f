//! The price of a turn: the walk from one side of the box to another.
//!
//! Most turns go round a free corner, in two steps. The others need a search, and a maze may have
//! many long ones that no best route uses. So a search stops at a horizon, and a walk that goes
//! beyond it is guessed to end just there. Only a route that is best even so has its guesses
//! measured; if they were too low, the horizon moves out and the choice is made again.

use std::collections::HashMap;

use gridsearch::{Cell, Direction};

use super::Ground;

/// Far enough for the walk round any small heap of rock.
const FIRST_HORIZON: u32 = 32;

/// The box has come to `parcel` by `arrival`, and is to leave by another `push`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub(super) parcel: Cell,
    pub(super) arrival: Direction,
    pub(super) push: Direction,
}

impl Turn {
    pub(super) const SHORTEST: u32 = 2;

    #[inline]
    fn has_free_corner(self, ground: &Ground) -> bool {
        let corner = ground.behind(ground.behind(self.parcel, self.arrival), self.push);
        self.arrival.is_vertical() != self.push.is_vertical() && ground.finder.is_open(corner)
    }

    fn search(self, ground: &mut Ground, limit: u32) -> Option<u32> {
        let [from, to] = [self.arrival, self.push].map(|push| ground.behind(self.parcel, push));
        ground.with_box(self.parcel, |finder| finder.distances_within(from, [to], limit)[0])
    }
}

#[derive(Clone, Copy)]
enum Length {
    Exactly(u32),
    AtLeast(u32),
}

#[derive(Default)]
pub(super) struct Turns {
    horizon: u32,
    /// Only turns that went beyond the first horizon. The rest are cheaper to search again.
    long: HashMap<Turn, Length>,
}

impl Turns {
    pub(super) fn reset(&mut self) {
        self.horizon = FIRST_HORIZON;
        self.long.clear();
    }

    /// The length of a turn that the blocks allow, or a guess that is not above it.
    #[inline]
    pub(super) fn price(&mut self, ground: &mut Ground, turn: Turn) -> u32 {
        if turn.has_free_corner(ground) { Turn::SHORTEST } else { self.price_detour(ground, turn) }
    }

    fn price_detour(&mut self, ground: &mut Ground, turn: Turn) -> u32 {
        match self.long.get(&turn) {
            Some(&Length::Exactly(length)) => return length,
            Some(&Length::AtLeast(length)) if length > self.horizon => return length,
            _ => {}
        }
        let found = turn.search(ground, self.horizon);
        let guess = self.horizon + 1;
        if found.is_none_or(|length| length > FIRST_HORIZON) {
            self.long.insert(turn, found.map_or(Length::AtLeast(guess), Length::Exactly));
        }
        found.unwrap_or(guess)
    }

    /// Measures the guessed turns of `plan`, and tells whether every guess was right. It stops
    /// early once they were too low by more than `spare` in all.
    pub(super) fn confirm(
        &mut self,
        ground: &mut Ground,
        start: Cell,
        plan: &[Direction],
        spare: u32,
    ) -> bool {
        let (mut parcel, mut excess) = (start, 0);
        for pair in plan.windows(2) {
            parcel = ground.size.step(parcel, pair[0]);
            let turn = Turn { parcel, arrival: pair[0], push: pair[1] };
            if let Some(known) = self.long.get_mut(&turn)
                && let Length::AtLeast(guess) = *known
            {
                let length = turn.search(ground, u32::MAX).expect("the blocks join these sides");
                *known = Length::Exactly(length);
                excess += length - guess;
                if excess > spare {
                    break;
                }
            }
        }
        // No walk is as long as the maze has cells, so the guessing ends.
        self.horizon = self.horizon.saturating_mul(4).min(ground.size.area() as u32);
        excess == 0
    }
}
