//! Makes a failing input small: first fewer cases, then fewer rows and columns, then fewer walls.
//!
//! Cutting alone gets stuck, because a route's bends hold the map open. So the shrinker also
//! wanders: it accepts small changes that keep the failure, until one of them lets a cut through.

use std::time::{Duration, Instant};

use gridsearch::Grid;
use indicatif::ProgressBar;

use super::edit::{self, Axis};
use super::process::NoRun;
use super::trial::{Failure, Kind, Outcome, Tester};
use crate::generate::Dice;
use crate::{Case, Problem};

const MOST_TRIES: usize = 6000;
const MOST_TIME: Duration = Duration::from_secs(15);
/// Each of these takes the whole time limit.
const MOST_TIMEOUTS: usize = 4;
/// Wandering stops after this many tries without a smaller map, or at this many cells.
const PATIENCE: usize = 600;
const SMALL_ENOUGH: usize = 16;

pub(super) struct Shrinker<'t, 'a, P> {
    tester: &'t mut Tester<'a, P>,
    progress: &'t ProgressBar,
    best: Box<Failure>,
    start: Instant,
    tries: usize,
    timeouts: usize,
}

impl<'t, 'a, P: Problem> Shrinker<'t, 'a, P> {
    pub(super) fn shrink(
        tester: &'t mut Tester<'a, P>,
        failure: Box<Failure>,
        progress: &'t ProgressBar,
    ) -> anyhow::Result<Box<Failure>> {
        let mut shrinker =
            Self { tester, progress, best: failure, start: Instant::now(), tries: 0, timeouts: 0 };
        match shrinker.try_everything() {
            // Ctrl-C cuts the shrinking short, but the failure is still worth a report.
            Err(error) if !matches!(error.downcast_ref(), Some(NoRun::Interrupted)) => Err(error),
            _ => Ok(shrinker.best),
        }
    }

    fn try_everything(&mut self) -> anyhow::Result<()> {
        self.drop_cases()?;
        for step in
            [Self::crop, Self::clear_obstacles, Self::wander, Self::clear_obstacles, Self::crop]
        {
            for index in (0..self.best.cases.len()).rev() {
                if self.has_budget() {
                    step(self, index)?;
                }
            }
        }
        Ok(())
    }

    fn drop_cases(&mut self) -> anyhow::Result<()> {
        let cases = self.best.cases.clone();
        if cases.len() == 1 {
            return Ok(());
        }
        if let Some(suspect) = self.best.suspect
            && self.attempt(vec![cases[suspect].clone()])?
        {
            return Ok(());
        }
        // Halving would wait out the time limit at every step; this waits for it once.
        if self.best.kind == Kind::Timeout {
            for case in &cases {
                if self.attempt(vec![case.clone()])? {
                    return Ok(());
                }
            }
        }
        for width in halvings(cases.len()) {
            let mut start = 0;
            while start < self.best.cases.len() && self.has_budget() {
                let mut fewer = self.best.cases.clone();
                fewer.drain(start..fewer.len().min(start + width));
                if fewer.is_empty() || !self.attempt(fewer)? {
                    start += width;
                }
            }
        }
        Ok(())
    }

    fn crop(&mut self, index: usize) -> anyhow::Result<()> {
        loop {
            let size = self.grid(index).size();
            for width in halvings(size.rows().max(size.cols())) {
                for axis in Axis::BOTH {
                    let mut start = 0;
                    while start + width <= axis.length(self.grid(index).size()) && self.has_budget()
                    {
                        let smaller = edit::without_band(
                            self.grid(index),
                            P::FORMAT,
                            axis,
                            start..start + width,
                        );
                        if !self.attempt_map(index, smaller, |_| true)? {
                            start += width.div_ceil(2);
                        }
                    }
                }
            }
            if self.grid(index).size() == size {
                return Ok(());
            }
        }
    }

    fn clear_obstacles(&mut self, index: usize) -> anyhow::Result<()> {
        let mut obstacles = edit::obstacles(self.grid(index), P::FORMAT);
        for width in halvings(2 * obstacles.len()) {
            let mut start = 0;
            while start < obstacles.len() && self.has_budget() {
                let mut barer = self.grid(index).clone();
                obstacles[start..]
                    .iter()
                    .take(width)
                    .for_each(|&cell| barer.set(cell, P::FORMAT.floor));
                // Keeping the statement's promises may put walls back.
                let fewer = |grid: &Grid| edit::obstacles(grid, P::FORMAT).len() < obstacles.len();
                if self.attempt_map(index, Some(barer), fewer)? {
                    obstacles = edit::obstacles(self.grid(index), P::FORMAT);
                } else {
                    start += width;
                }
            }
        }
        Ok(())
    }

    fn wander(&mut self, index: usize) -> anyhow::Result<()> {
        let mut dice = Dice::new(0, "shrink");
        let mut last_gain = self.tries;
        while self.grid(index).size().area() > SMALL_ENOUGH
            && self.tries - last_gain < PATIENCE
            && self.has_budget()
        {
            let size = self.grid(index).size();
            let axis = Axis::BOTH[dice.below(2)];
            let line = dice.below(axis.length(size));
            let (nudge, cut) = [(true, false), (false, true), (true, true)][dice.below(3)];
            let grid = self.grid(index);
            let mut changed =
                if nudge { edit::nudged(grid, P::FORMAT, &mut dice) } else { Some(grid.clone()) };
            if cut {
                changed = changed
                    .and_then(|grid| edit::without_band(&grid, P::FORMAT, axis, line..line + 1));
            }
            if self.attempt_map(index, changed, |_| true)? && cut {
                last_gain = self.tries;
            }
        }
        Ok(())
    }

    fn grid(&self, index: usize) -> &Grid {
        self.best.cases[index].grid()
    }

    /// Tries `grid`, made valid, in place of one case, if it is then still `wanted`.
    fn attempt_map(
        &mut self,
        index: usize,
        grid: Option<Grid>,
        wanted: impl Fn(&Grid) -> bool,
    ) -> anyhow::Result<bool> {
        let Some(mut grid) = grid else { return Ok(false) };
        P::keep_promise(&mut grid);
        match Case::new(grid, P::FORMAT) {
            Some(case) if wanted(case.grid()) && self.tester.problem.optimum(&case).is_ok() => {
                let mut cases = self.best.cases.clone();
                cases[index] = case;
                self.attempt(cases)
            }
            _ => Ok(false),
        }
    }

    /// Whether the program fails on `cases` in the same way. If so, they are the best so far.
    fn attempt(&mut self, cases: Vec<Case>) -> anyhow::Result<bool> {
        if !self.has_budget() {
            return Ok(false);
        }
        self.tries += 1;
        let Outcome::Failed(failure) = self.tester.try_on(cases)? else { return Ok(false) };
        self.timeouts += usize::from(failure.kind == Kind::Timeout);
        let same = failure.kind == self.best.kind;
        if same {
            let cells: usize = failure.cases.iter().map(|case| case.grid().size().area()).sum();
            self.progress.set_message(format!("found a failure; shrinking it, now {cells} cells"));
            self.best = failure;
        }
        Ok(same)
    }

    fn has_budget(&self) -> bool {
        let most_time = MOST_TIME.max(self.tester.time_limit.saturating_mul(2));
        self.tries < MOST_TRIES && self.timeouts < MOST_TIMEOUTS && self.start.elapsed() < most_time
    }
}

/// Half of `length`, then half of that, and so on through 2 to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    })
}
