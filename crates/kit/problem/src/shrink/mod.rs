//! Makes a failing input small: first fewer cases, then fewer rows and columns, then fewer walls.
//!
//! Cutting alone stops early, because a route needs room for its bends. So there is also a random
//! walk: small changes that keep the failure are accepted, until one of them allows another cut.

mod edit;

use gridsearch::Grid;

use crate::Problem;
use crate::generate::Rng;
use edit::Axis;

/// The random walk stops after this many tries without a smaller map, or at this many cells.
const RANDOM_TRIES: usize = 900;
const SMALL_ENOUGH: usize = 16;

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

/// Every method returns `None` when it must stop.
struct Shrinker<'a> {
    maps: Vec<Grid>,
    fails: &'a mut dyn FnMut(&[Grid]) -> Option<bool>,
    problem: &'a Problem,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Option<()> {
        self.drop_cases()?;
        for step in [Self::crop, Self::clear, Self::walk_randomly, Self::clear, Self::crop] {
            for index in (0..self.maps.len()).rev() {
                step(self, index)?;
            }
        }
        Some(())
    }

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

    /// Removes rows and columns.
    fn crop(&mut self, index: usize) -> Option<()> {
        let alphabet = self.problem.format.alphabet;
        loop {
            let size = self.maps[index].size();
            for width in halvings(size.rows().max(size.cols())) {
                for axis in Axis::BOTH {
                    let mut start = 0;
                    while start + width <= axis.length(self.maps[index].size()) {
                        let band = start..start + width;
                        let smaller = edit::without_band(&self.maps[index], alphabet, axis, band);
                        if !self.attempt_map(index, smaller, |_| true)? {
                            start += width.div_ceil(2);
                        }
                    }
                }
            }
            if self.maps[index].size() == size {
                return Some(());
            }
        }
    }

    /// Turns obstacles into floor.
    fn clear(&mut self, index: usize) -> Option<()> {
        let alphabet = self.problem.format.alphabet;
        let mut obstacles = edit::obstacles(&self.maps[index], alphabet);
        for width in halvings(2 * obstacles.len()) {
            let mut start = 0;
            while start < obstacles.len() {
                let mut cleared = self.maps[index].clone();
                for &cell in obstacles[start..].iter().take(width) {
                    cleared.set(cell, alphabet.floor);
                }
                // Making the map valid may put walls back.
                let has_fewer = |map: &Grid| edit::obstacles(map, alphabet).len() < obstacles.len();
                if self.attempt_map(index, Some(cleared), has_fewer)? {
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
        let mut rng = Rng::new(0, "shrink");
        let mut tries = 0;
        while self.maps[index].size().area() > SMALL_ENOUGH && tries < RANDOM_TRIES {
            let map = &self.maps[index];
            let axis = Axis::BOTH[rng.below(2)];
            let line = rng.below(axis.length(map.size()));
            let step = [WalkStep::Mutate, WalkStep::Cut, WalkStep::Both][rng.below(3)];
            let mut changed = Some(map.clone());
            if step != WalkStep::Cut {
                changed = edit::mutated(map, alphabet, &mut rng);
            }
            if step != WalkStep::Mutate {
                changed = changed
                    .and_then(|map| edit::without_band(&map, alphabet, axis, line..line + 1));
            }
            let has_shrunk =
                self.attempt_map(index, changed, |_| true)? && step != WalkStep::Mutate;
            tries = if has_shrunk { 0 } else { tries + 1 };
        }
        Some(())
    }

    /// Makes `map` valid, and tries it in place of one case if it is then still `wanted`.
    fn attempt_map(
        &mut self,
        index: usize,
        map: Option<Grid>,
        wanted: impl Fn(&Grid) -> bool,
    ) -> Option<bool> {
        let Some(mut map) = map else { return Some(false) };
        (self.problem.generator.make_valid)(&mut map);
        if !wanted(&map) {
            return Some(false);
        }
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
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    })
}
