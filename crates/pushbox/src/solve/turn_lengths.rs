//! A turn: the walk from one side of the box to another.
//!
//! Most turns take two steps, around a free corner, and most others need only a small search.
//! A maze may have many long turns that its best route does not use. So at first a long turn gets
//! only a lower bound, from [`Extents`]. If the bounds of the chosen route are exact, it is the
//! best. Otherwise all turns are measured, with the help of [`Rings`].

use gridsearch::{Cell, Direction};

use super::extents::{Extent, Extents};
use super::paths::Paths;
use super::rings::Rings;

/// Enough steps for a walk around any small group of rocks. A turn with more is *long*.
const SHORT: u32 = 32;

/// A search of n steps may cover n² cells. We limit it to a window only if the window is at least
/// this many times smaller.
const LEAST_WINDOW_GAIN: usize = 32;

/// The sides of a cell, each just after the corner with the same index.
pub(super) const CLOCKWISE: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];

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

    /// The corners of the box's cell that the walk separates: those on its right, and on its left.
    pub(super) fn corners(self) -> [impl Iterator<Item = usize> + Clone + use<>; 2] {
        let [from, to] = [self.arrival, self.push].map(|push| {
            CLOCKWISE
                .iter()
                .position(|&side| side == push.opposite())
                .expect("these are all the sides")
        });
        [(from, to), (to, from)]
            .map(|(first, last)| (1..=(last + 4 - first) % 4).map(move |ahead| (first + ahead) % 4))
    }

    #[inline]
    fn has_free_corner(self, paths: &Paths) -> bool {
        let corner = paths.behind(paths.behind(self.parcel, self.arrival), self.push);
        self.arrival.is_vertical() != self.push.is_vertical() && paths.finder.is_open(corner)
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
    extents: Extents,
    rings: Rings,
}

impl Turns {
    /// Starts a maze, in which the searches may visit `most_work` cells.
    pub(super) fn reset(&mut self, most_work: u64) {
        (self.is_exact, self.gave_bound, self.gave_up) = (false, false, false);
        self.most_work = most_work;
        self.extents.clear();
        self.rings.clear();
    }

    /// The length of a possible turn, or a lower bound for it.
    #[inline]
    pub(super) fn length(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        if turn.has_free_corner(paths) { Turn::SHORTEST } else { self.search(paths, turn) }
    }

    fn search(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        self.gave_up |= paths.finder.cells_visited() > self.most_work;
        if self.gave_up {
            Turn::SHORTEST
        } else if self.is_exact {
            self.exact_length(paths, turn)
        } else {
            self.length_or_bound(paths, turn)
        }
    }

    fn length_or_bound(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        // Most mazes have no long turn, and never pay for the extents.
        let is_known_long = !self.extents.is_empty() && self.bound(paths, turn) > SHORT;
        if !is_known_long
            && let Some(length) = paths.walk_length(turn.parcel, turn.ends(paths), SHORT)
        {
            return length;
        }
        self.gave_bound = true;
        self.bound(paths, turn).max(SHORT + 1)
    }

    fn bound(&mut self, paths: &Paths, turn: Turn) -> u32 {
        let [right, left] = self.extents.of_turn(paths, turn).map(Extent::least_walk);
        right.min(left)
    }

    fn exact_length(&mut self, paths: &mut Paths, turn: Turn) -> u32 {
        let ([from, to], mut walk) = (turn.ends(paths), Vec::new());
        if let Some(middle) = self.rings.middle(paths, turn) {
            paths.append_walk(turn.parcel, [from, middle.from], &mut walk);
            paths.append_walk(turn.parcel, [middle.to, to], &mut walk);
            return (walk.len() + middle.steps[0].len() + middle.steps[1].len()) as u32;
        }
        let walk = self.search_walk(paths, turn);
        if walk.len() > SHORT as usize {
            self.rings.add(paths, turn, &walk);
        }
        walk.len() as u32
    }

    /// Appends the steps of a possible turn to `walk`.
    pub(super) fn append_walk(&mut self, paths: &mut Paths, turn: Turn, walk: &mut Vec<Direction>) {
        let [from, to] = turn.ends(paths);
        if turn.has_free_corner(paths) {
            walk.extend([turn.push.opposite(), turn.arrival]);
        } else if let Some(middle) = self.rings.middle(paths, turn) {
            paths.append_walk(turn.parcel, [from, middle.from], walk);
            middle.steps.iter().for_each(|steps| walk.extend_from_slice(steps));
            paths.append_walk(turn.parcel, [middle.to, to], walk);
        } else if self.gave_bound {
            walk.extend(self.search_walk(paths, turn));
        } else {
            paths.append_walk(turn.parcel, [from, to], walk);
        }
    }

    /// The walk of a turn. Around a long, thin wall, the search is kept near that wall.
    fn search_walk(&mut self, paths: &mut Paths, turn: Turn) -> Vec<Direction> {
        let (ends, extents) = (turn.ends(paths), self.extents.of_turn(paths, turn));
        let (bound, mut slack) = (self.bound(paths, turn), 0);
        loop {
            // Every walk of up to this many steps is inside the window.
            let limit = bound + slack;
            let widen = |extent: Extent| {
                Some(
                    extent
                        .widened(limit.checked_sub(extent.least_walk())? as usize / 2, paths.size),
                )
            };
            let window = extents
                .into_iter()
                .filter_map(widen)
                .reduce(Extent::union)
                .expect("one side has the bound");
            if window.area() * LEAST_WINDOW_GAIN > (bound as usize).pow(2)
                || limit as usize > paths.size.area()
            {
                let mut walk = Vec::new();
                paths.append_walk(turn.parcel, ends, &mut walk);
                return walk;
            }
            match paths.walk_avoiding(turn.parcel, ends, window.surroundings(paths.size)) {
                Some(walk) if walk.len() <= limit as usize => return walk,
                Some(walk) => slack = walk.len() as u32 - bound,
                None => slack = 4 * slack + 4,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use gridsearch::{Direction, Grid, Size};
    use kit_testing::Rng;

    use super::{Paths, Turn, Turns};

    /// Long shelves, with a few holes in them and a few rocks between them.
    #[test]
    fn a_bound_is_never_too_large_and_a_window_changes_no_walk() {
        let (mut rng, mut paths, mut exact, mut loose) = (Rng::new(1), Paths::default(), 0, 0);
        for _ in 0..12 {
            let (down, across) = (2 + rng.below(2), 60 + rng.below(90));
            let grid = Grid::from_fn(Size::new(14, 3 * across + 1), |row, col| {
                let is_shelf = row % down == 1 && col % across != 0;
                if is_shelf != (rng.below(150) == 0) { b'#' } else { b'.' }
            });
            let mut turns = Turns::default();
            paths.load(&grid);
            for parcel in grid.size().cells().filter(|&cell| {
                grid[cell] == b'.' && grid.size().position(cell).1.is_multiple_of(across)
            }) {
                let all = Direction::ALL
                    .map(|arrival| Direction::ALL.map(|push| Turn { parcel, arrival, push }));
                for turn in all.concat().into_iter().filter(|turn| turn.arrival != turn.push) {
                    let Some(length) = paths.walk_length(parcel, turn.ends(&paths), u32::MAX)
                    else {
                        continue;
                    };
                    let (bound, mut whole) = (turns.bound(&paths, turn), Vec::new());
                    paths.append_walk(parcel, turn.ends(&paths), &mut whole);
                    assert!(
                        bound <= length && turns.search_walk(&mut paths, turn) == whole,
                        "{grid:?} {parcel:?}"
                    );
                    exact += usize::from(bound == length && bound > 150);
                    loose += usize::from(bound < length && bound > 150);
                }
            }
        }
        assert!(exact > 100 && loose > 10, "{exact} {loose}");
    }
}
