//! Makes a failing input small: first fewer cases, then fewer rows and columns, then fewer walls.
//!
//! Cutting out rows and columns soon gets stuck, because the route on which the program fails needs
//! room for its bends. So there is also a *random walk* from map to map: small changes that keep
//! the failure are accepted, until one of them allows another cut.
//! This module chooses what to try, and `edit` makes the changed maps.

mod edit;

use gridsearch::Grid;

use crate::Problem;
use crate::generate::Rng;
use edit::Axis;

/// The random walk stops after this many tries in a row that give no smaller map.
const MAX_FRUITLESS_TRIES: usize = 900;
/// It also stops when the map has no more than this many cells.
const SMALL_ENOUGH_CELLS: usize = 16;
/// The walk's seed is fixed, so that the same failure always gives the same example.
const SEED: u64 = 0;

/// Calls `fails` on smaller and smaller inputs. It must tell whether the program still fails in
/// the same way, or return `None` to stop. The last input that failed is the smallest.
pub fn shrink(problem: &Problem, maps: Vec<Grid>, mut fails: impl FnMut(&[Grid]) -> Option<bool>) {
    Shrinker { maps, fails: &mut fails, problem }.run();
}

/// One step of the random walk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WalkStep {
    Mutate,
    Cut,
    Both,
}

impl WalkStep {
    const ALL: [Self; 3] = [Self::Mutate, Self::Cut, Self::Both];
}

/// Every method returns `None` as soon as `fails` does, which stops the shrinking.
struct Shrinker<'a> {
    /// The smallest input so far on which the program fails.
    maps: Vec<Grid>,
    fails: &'a mut dyn FnMut(&[Grid]) -> Option<bool>,
    problem: &'a Problem,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Option<()> {
        self.drop_cases()?;
        self.for_each_map(Self::crop)?;
        self.for_each_map(Self::clear)?;
        self.for_each_map(Self::walk_randomly)?;
        // The walk may have added walls, and may have made more cuts possible.
        self.for_each_map(Self::clear)?;
        self.for_each_map(Self::crop)
    }

    /// Calls `pass` with the index of each map, from the last to the first.
    fn for_each_map(&mut self, pass: fn(&mut Self, index: usize) -> Option<()>) -> Option<()> {
        for index in (0..self.maps.len()).rev() {
            pass(self, index)?;
        }
        Some(())
    }

    /// Removes ranges of cases, from half of them down to single ones.
    fn drop_cases(&mut self) -> Option<()> {
        for width in halvings(self.maps.len()) {
            let mut start = 0;
            while start < self.maps.len() {
                let mut fewer = self.maps.clone();
                fewer.drain(start..fewer.len().min(start + width));
                if fewer.is_empty() || !self.attempt(fewer)? {
                    start += width;
                }
            }
        }
        Some(())
    }

    /// Removes rows and columns, until no more can be removed.
    fn crop(&mut self, index: usize) -> Option<()> {
        loop {
            let size = self.maps[index].size();
            for width in halvings(size.rows().max(size.cols())) {
                for axis in Axis::BOTH {
                    self.remove_bands(index, axis, width)?;
                }
            }
            if self.maps[index].size() == size {
                return Some(());
            }
        }
    }

    /// Tries to remove bands of `width` rows or columns. Each overlaps the one before by half.
    fn remove_bands(&mut self, index: usize, axis: Axis, width: usize) -> Option<()> {
        let alphabet = self.problem.format.alphabet;
        let mut start = 0;
        while start + width <= axis.length(self.maps[index].size()) {
            let band = start..start + width;
            let smaller = edit::without_band(&self.maps[index], alphabet, axis, band);
            if !self.attempt_map(index, smaller)? {
                start += width.div_ceil(2);
            }
        }
        Some(())
    }

    /// Turns obstacles into floor, from all of them at once down to single ones.
    fn clear(&mut self, index: usize) -> Option<()> {
        let alphabet = self.problem.format.alphabet;
        let mut obstacles = edit::obstacles(&self.maps[index], alphabet);
        // `halvings` starts at half of its argument, and the first try is to be all obstacles.
        for width in halvings(2 * obstacles.len()) {
            let mut start = 0;
            while start < obstacles.len() {
                let mut cleared = self.maps[index].clone();
                for &cell in obstacles[start..].iter().take(width) {
                    cleared.set(cell, alphabet.floor);
                }
                // Making the map valid may put walls back.
                (self.problem.generator.make_valid)(&mut cleared);
                let has_fewer = edit::obstacles(&cleared, alphabet).len() < obstacles.len();
                if has_fewer && self.attempt_valid_map(index, cleared)? {
                    obstacles = edit::obstacles(&self.maps[index], alphabet);
                } else {
                    start += width;
                }
            }
        }
        Some(())
    }

    fn walk_randomly(&mut self, index: usize) -> Option<()> {
        let alphabet = self.problem.format.alphabet;
        let mut rng = Rng::new(SEED, "shrink");
        let mut fruitless_tries = 0;
        while self.maps[index].size().area() > SMALL_ENOUGH_CELLS
            && fruitless_tries < MAX_FRUITLESS_TRIES
        {
            let map = &self.maps[index];
            let axis = Axis::BOTH[rng.below(Axis::BOTH.len())];
            let line = rng.below(axis.length(map.size()));
            let step = WalkStep::ALL[rng.below(WalkStep::ALL.len())];
            let cut = |map: &Grid| edit::without_band(map, alphabet, axis, line..line + 1);
            let changed = match step {
                WalkStep::Mutate => edit::mutated(map, alphabet, &mut rng),
                WalkStep::Cut => cut(map),
                WalkStep::Both => edit::mutated(map, alphabet, &mut rng).and_then(|map| cut(&map)),
            };
            let still_fails = self.attempt_map(index, changed)?;
            let has_shrunk = still_fails && step != WalkStep::Mutate;
            if has_shrunk {
                fruitless_tries = 0;
            } else {
                fruitless_tries += 1;
            }
        }
        Some(())
    }

    /// Makes an `edited` map valid, and returns whether the program still fails with it. `edited`
    /// is `None` if the edit was impossible, and the answer is then no.
    fn attempt_map(&mut self, index: usize, edited: Option<Grid>) -> Option<bool> {
        let Some(mut map) = edited else { return Some(false) };
        (self.problem.generator.make_valid)(&mut map);
        self.attempt_valid_map(index, map)
    }

    /// Whether the program still fails with `map` in place of the case at `index`.
    fn attempt_valid_map(&mut self, index: usize, map: Grid) -> Option<bool> {
        let mut maps = self.maps.clone();
        maps[index] = map;
        self.attempt(maps)
    }

    /// Whether the program fails on `maps`. If it does, they are the smallest input so far.
    fn attempt(&mut self, maps: Vec<Grid>) -> Option<bool> {
        let failed = (self.fails)(&maps)?;
        if failed {
            self.maps = maps;
        }
        Some(failed)
    }
}

/// Half of `length`, then half of that, and so on down to 1.
fn halvings(length: usize) -> Vec<usize> {
    let mut width = length.div_ceil(2).max(1);
    let mut widths = vec![width];
    while width > 1 {
        width = width.div_ceil(2);
        widths.push(width);
    }
    widths
}
