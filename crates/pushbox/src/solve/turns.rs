//! A turn: the walk from one side of the box to another.
//!
//! Most turns take two steps, around a free corner, and most others need only a small search.
//! A maze may have many long turns that its best route does not use. So at first a long turn gets
//! only a lower bound. If the route that is chosen with those bounds has a long turn, all turns
//! are measured exactly, with the help of [`Rings`].

use std::sync::atomic::Ordering;

use gridsearch::{Cell, Direction};
use kit_core::WorkCounter;

use super::paths::Paths;
use super::rings::Rings;

/// Enough steps for a walk around any small group of rocks. A turn with more is *long*.
const SHORT: u32 = 32;

/// The box has come to `parcel` by `arrival`, and will leave by `push`, in another direction.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) parcel: Cell,
    pub(super) arrival: Direction,
    pub(super) push: Direction,
}

impl Turn {
    pub(super) const SHORTEST: u32 = 2;

    /// Where the walk starts and ends.
    pub(super) fn ends(self, paths: &Paths) -> [Cell; 2] {
        [self.arrival, self.push].map(|push| paths.behind(self.parcel, push))
    }

    #[inline]
    fn has_free_corner(self, paths: &Paths) -> bool {
        let corner = paths.behind(paths.behind(self.parcel, self.arrival), self.push);
        self.arrival.is_vertical() != self.push.is_vertical() && paths.finder.is_open(corner)
    }

    fn short_length(self, paths: &mut Paths) -> Option<u32> {
        paths.walk_length(self.parcel, self.ends(paths), SHORT)
    }

    pub(super) fn is_long(self, paths: &mut Paths) -> bool {
        !self.has_free_corner(paths) && self.short_length(paths).is_none()
    }
}

#[derive(Default)]
pub(super) struct Turns {
    /// Whether long turns are measured.
    pub(super) is_exact: bool,
    /// Whether some turn got only a lower bound.
    pub(super) gave_bound: bool,
    /// Whether the searches went over their limit. All later lengths are meaningless.
    pub(super) gave_up: bool,
    most_work: u64,
    pub(super) work: WorkCounter,
    rings: Rings,
}

impl Turns {
    /// Starts a maze, in which the searches may visit `most_work` cells.
    pub(super) fn reset(&mut self, most_work: u64) {
        (self.is_exact, self.gave_bound, self.gave_up) = (false, false, false);
        self.most_work = most_work;
        self.rings.clear();
    }

    /// The length of a possible turn, or a lower bound for it.
    #[inline]
    pub(super) fn length(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        if turn.has_free_corner(paths) { Turn::SHORTEST } else { self.search(paths, turn) }
    }

    fn search(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        self.work.store(paths.finder.cells_visited(), Ordering::Relaxed);
        self.gave_up |= paths.finder.cells_visited() > self.most_work;
        if self.gave_up {
            Turn::SHORTEST
        } else if self.is_exact {
            self.exact_length(paths, turn)
        } else {
            let length = turn.short_length(paths);
            self.gave_bound |= length.is_none();
            length.unwrap_or(SHORT + 1)
        }
    }

    fn exact_length(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        let ([from, to], mut walk) = (turn.ends(paths), Vec::new());
        if let Some(middle) = self.rings.middle(paths, turn) {
            paths.append_walk(turn.parcel, [from, middle.from], &mut walk);
            paths.append_walk(turn.parcel, [middle.to, to], &mut walk);
            return (walk.len() + middle.steps[0].len() + middle.steps[1].len()) as u32;
        }
        paths.append_walk(turn.parcel, [from, to], &mut walk);
        if walk.len() > SHORT as usize {
            self.rings.add(paths, turn, &walk);
        }
        walk.len() as u32
    }

    /// Appends the steps of a possible turn to `walk`.
    pub(super) fn append_walk(&self, paths: &mut Paths, turn: Turn, walk: &mut Vec<Direction>) {
        let [from, to] = turn.ends(paths);
        if turn.has_free_corner(paths) {
            walk.extend([turn.push.opposite(), turn.arrival]);
        } else if let Some(middle) = self.rings.middle(paths, turn) {
            paths.append_walk(turn.parcel, [from, middle.from], walk);
            middle.steps.iter().for_each(|steps| walk.extend_from_slice(steps));
            paths.append_walk(turn.parcel, [middle.to, to], walk);
        } else {
            paths.append_walk(turn.parcel, [from, to], walk);
        }
    }
}
