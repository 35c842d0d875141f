//! The length and the steps of each [`Turn`].
//!
//! Most turns take two steps, around a free corner, and most others need only a small search.
//! A maze may have many long turns that its best route does not use. So at first a long turn gets
//! only a lower bound, from [`Extents`]. If the bounds of the chosen route are exact, it is the
//! best. Otherwise all turns are measured, with the help of [`Rings`].

use gridsearch::{Direction, OutOfMemory, Size, try_extend};

use super::extents::{Extent, Extents};
use super::limits::OverLimit;
use super::paths::Paths;
use super::rings::Rings;
use super::turn::Turn;

/// Enough steps for a walk around any small group of rocks. A turn with more is *long*.
const MAX_SHORT_STEPS: u32 = 32;

/// A search for a walk of n steps may cover n² cells. We keep it inside a *window*, which is a
/// rectangle of the maze, only if that has at least this many times fewer cells.
const MIN_WINDOW_GAIN: usize = 32;

/// Measures the turns of one maze, and keeps what it learns about the walls for later turns.
#[derive(Default)]
pub(super) struct TurnLengths {
    /// Whether long turns are measured. If not, they get a lower bound.
    is_exact: bool,
    gave_bound: bool,
    max_work: u64,
    extents: Extents,
    rings: Rings,
}

impl TurnLengths {
    /// Starts a maze, in which the searches may visit `max_work` cells.
    pub(super) fn reset(&mut self, max_work: u64) {
        self.is_exact = false;
        self.gave_bound = false;
        self.max_work = max_work;
        self.extents.clear();
        self.rings.clear();
    }

    /// Whether some turn of this maze got only a lower bound.
    pub(super) fn gave_bound(&self) -> bool {
        self.gave_bound
    }

    /// Makes [`Self::length`] exact for the rest of this maze.
    pub(super) fn measure_long_turns(&mut self) {
        self.is_exact = true;
    }

    /// The length of a possible turn, or a lower bound for it.
    #[inline]
    pub(super) fn length(&mut self, paths: &mut Paths, turn: Turn) -> Result<u32, OverLimit> {
        if turn.has_free_corner(paths) { Ok(Turn::MIN_STEPS) } else { self.search(paths, turn) }
    }

    fn search(&mut self, paths: &mut Paths, turn: Turn) -> Result<u32, OverLimit> {
        if paths.finder.cells_visited() > self.max_work {
            return Err(OverLimit::Work);
        }
        if self.is_exact {
            Ok(self.exact_length(paths, turn)?)
        } else {
            Ok(self.length_or_bound(paths, turn)?)
        }
    }

    /// The length of a short turn, or a lower bound for a long one.
    fn length_or_bound(&mut self, paths: &mut Paths, turn: Turn) -> Result<u32, OutOfMemory> {
        // A bound can save the search below. But most mazes have no long turn, so bounds are
        // computed only after one has been found, which fills `extents`.
        let is_known_long = !self.extents.is_empty() && self.bound(paths, turn)? > MAX_SHORT_STEPS;
        if !is_known_long {
            let start = turn.start(paths);
            let end = turn.end(paths);
            if let Some(length) = paths.walk_length(turn.parcel, start, end, MAX_SHORT_STEPS)? {
                return Ok(length);
            }
        }
        self.gave_bound = true;
        Ok(self.bound(paths, turn)?.max(MAX_SHORT_STEPS + 1))
    }

    /// A lower bound for a turn: the steps around the bounding box of the walls on one side of the
    /// box, whichever side takes fewer.
    fn bound(&mut self, paths: &Paths, turn: Turn) -> Result<u32, OutOfMemory> {
        let [right, left] = self.extents.of_turn(paths, turn)?;
        Ok(right.min_walk().min(left.min_walk()))
    }

    fn exact_length(&mut self, paths: &mut Paths, turn: Turn) -> Result<u32, OutOfMemory> {
        if let Some(middle) = self.rings.middle(paths, turn) {
            let mut ends = Vec::new();
            paths.append_walk(turn.parcel, turn.start(paths), middle.from, &mut ends)?;
            paths.append_walk(turn.parcel, middle.to, turn.end(paths), &mut ends)?;
            return Ok((ends.len() + middle.len()) as u32);
        }
        let mut walk = Vec::new();
        self.search_in_window(paths, turn, &mut walk)?;
        if walk.len() > MAX_SHORT_STEPS as usize {
            self.rings.add(paths, turn, &walk)?;
        }
        Ok(walk.len() as u32)
    }

    /// Puts the steps of a possible turn in `walk`, which must be empty.
    pub(super) fn find_walk(
        &mut self,
        paths: &mut Paths,
        turn: Turn,
        walk: &mut Vec<Direction>,
    ) -> Result<(), OutOfMemory> {
        let start = turn.start(paths);
        let end = turn.end(paths);
        if turn.has_free_corner(paths) {
            // One step to the corner, and one on to the cell behind the box.
            try_extend(walk, &[turn.push.opposite(), turn.arrival])
        } else if let Some(middle) = self.rings.middle(paths, turn) {
            paths.append_walk(turn.parcel, start, middle.from, walk)?;
            middle.append_to(walk)?;
            paths.append_walk(turn.parcel, middle.to, end, walk)
        } else if self.gave_bound {
            // Only a maze with a long turn can gain from a window.
            self.search_in_window(paths, turn, walk)
        } else {
            paths.append_walk(turn.parcel, start, end, walk)
        }
    }

    /// Puts the steps of a turn in `walk`, which must be empty. Around a long, thin wall, the
    /// search is kept in a window near that wall. The window grows until it surely holds the best
    /// walk.
    fn search_in_window(
        &mut self,
        paths: &mut Paths,
        turn: Turn,
        walk: &mut Vec<Direction>,
    ) -> Result<(), OutOfMemory> {
        let start = turn.start(paths);
        let end = turn.end(paths);
        let extents = self.extents.of_turn(paths, turn)?;
        let bound = self.bound(paths, turn)?;
        // The window holds every walk that is at most this many steps longer than the bound.
        let mut slack = 0;
        loop {
            let max_steps = bound + slack;
            let window = window(extents, max_steps, paths.size);
            let saves_too_little = window.area() * MIN_WINDOW_GAIN > (bound as usize).pow(2);
            if saves_too_little || max_steps as usize > paths.size.area() {
                return paths.append_walk(turn.parcel, start, end, walk);
            }
            let fence = window.surroundings(paths.size);
            let is_found = paths.append_walk_avoiding(turn.parcel, start, end, fence, walk)?;
            if !is_found {
                // The slack grows geometrically, so few searches fail.
                slack = 4 * slack + 4;
            } else if walk.len() > max_steps as usize {
                // A better walk may leave this window, but not the one for this walk's length.
                slack = walk.len() as u32 - bound;
                walk.clear();
            } else {
                return Ok(());
            }
        }
    }
}

/// A rectangle that holds every walk of up to `max_steps` around one of the two `extents`.
fn window(extents: [Extent; 2], max_steps: u32, size: Size) -> Extent {
    let mut window: Option<Extent> = None;
    for extent in extents {
        let Some(spare_steps) = max_steps.checked_sub(extent.min_walk()) else { continue };
        // A walk that strays from the extent must also come back, so only half of its spare steps
        // lead away.
        let widened = extent.widened(spare_steps as usize / 2, size);
        window = Some(window.map_or(widened, |window| window.union(widened)));
    }
    window.expect("`max_steps` is enough for the smaller extent")
}

#[cfg(test)]
mod tests {
    use gridsearch::{Grid, Size};
    use gridtest::Rng;

    use super::{Paths, Turn, TurnLengths};

    /// Only long turns get a window, so the test must see many with a bound above this.
    const LARGE_BOUND: usize = 150;

    /// Three columns of long shelves, with a few holes in them and a few rocks between them.
    fn warehouse(rng: &mut Rng, row_period: usize, shelf_length: usize) -> Grid {
        Grid::from_fn(Size::new(14, 3 * shelf_length + 1), |row, col| {
            let is_shelf = row % row_period == 1 && col % shelf_length != 0;
            let is_flipped = rng.below(150) == 0;
            let is_rock = if is_flipped { !is_shelf } else { is_shelf };
            if is_rock { b'#' } else { b'.' }
        })
    }

    #[test]
    fn a_bound_is_never_too_large_and_a_window_changes_no_walk() {
        let mut rng = Rng::new(1);
        let mut paths = Paths::default();
        let mut exact_bounds = 0;
        let mut loose_bounds = 0;
        for _ in 0..12 {
            let row_period = 2 + rng.below(2);
            let shelf_length = 60 + rng.below(90);
            let grid = warehouse(&mut rng, row_period, shelf_length);
            let mut lengths = TurnLengths::default();
            paths.load(&grid).unwrap();
            let crossings = grid.size().cells().filter(|&cell| {
                let (_, col) = grid.size().position(cell);
                grid[cell] == b'.' && col.is_multiple_of(shelf_length)
            });
            for turn in crossings.flat_map(Turn::all_at) {
                let start = turn.start(&paths);
                let end = turn.end(&paths);
                let Some(whole) = paths.whole_walk(turn.parcel, start, end) else { continue };

                let bound = lengths.bound(&paths, turn).unwrap() as usize;
                let mut in_window = Vec::new();
                lengths.search_in_window(&mut paths, turn, &mut in_window).unwrap();

                assert!(bound <= whole.len(), "{grid:?} {:?}", turn.parcel);
                assert_eq!(in_window, whole, "{grid:?} {:?}", turn.parcel);
                if bound > LARGE_BOUND && bound == whole.len() {
                    exact_bounds += 1;
                } else if bound > LARGE_BOUND {
                    loose_bounds += 1;
                }
            }
        }
        assert!(exact_bounds > 100, "{exact_bounds}");
        assert!(loose_bounds > 10, "{loose_bounds}");
    }
}
