//! Which cases go into the next run.
//!
//! Runs go round a ladder of sizes, from tiny to the contest's limit, so every size is reached
//! early and often. Each rung has its own rng and goes through the shapes in turn. It starts with
//! few cases a run, and takes more while the program stays far inside its time limit.

use std::time::Duration;

use gridsearch::{Grid, Size};
use kit_core::generate::{Generate, Rng, Shape};

/// The sides of the rungs below the contest's limit. Most bugs show on the lowest.
const SIDES: [usize; 11] = [3, 4, 5, 6, 8, 10, 14, 20, 40, 100, 300];

/// The cells that one run holds at most.
const RUN_CELLS: usize = 4000;

/// A run should take this share of the time limit at most.
const TIME_SHARE: f64 = 0.2;

struct Rung {
    side: usize,
    shapes: Vec<Shape>,
    rng: Rng,
    made: usize,
    cases_per_run: usize,
    most_per_run: usize,
}

pub(super) struct Schedule {
    rungs: Vec<Rung>,
    current: usize,
    time_limit: Duration,
}

impl Schedule {
    pub(super) fn new<P: Generate>(seed: u64, time_limit: Duration) -> Self {
        let limit = P::LIMITS.side;
        let rung = |side: usize| {
            let most_per_run = (RUN_CELLS / (side * side)).clamp(1, P::LIMITS.cases);
            Rung {
                side,
                shapes: Shape::all::<P>()
                    .into_iter()
                    .filter(|shape| shape.least_side <= side)
                    .collect(),
                rng: Rng::new(seed, &format!("stress {side}")),
                made: 0,
                cases_per_run: most_per_run.min(4),
                most_per_run,
            }
        };
        let sides = SIDES.into_iter().filter(|&side| side < limit).chain([limit]);
        Self { rungs: sides.map(rung).collect(), current: 0, time_limit }
    }

    /// The cases of the next run, no more than `most`.
    pub(super) fn next_run<P: Generate>(&mut self, most: usize) -> Vec<Grid> {
        let rung = &mut self.rungs[self.current];
        let make = |_| {
            let (lap, shape) =
                (rung.made / rung.shapes.len(), &rung.shapes[rung.made % rung.shapes.len()]);
            rung.made += 1;
            let at_limit = rung.side == P::LIMITS.side && lap % 2 == 0;
            let given = [at_limit.then_some(rung.side); 2];
            let [rows, cols] = shape.choose_size::<P>(&mut rung.rng, rung.side, given);
            shape.make::<P>(&mut rung.rng, Size::new(rows, cols))
        };
        (0..rung.cases_per_run.min(most)).map(make).collect()
    }

    /// Takes note of how long the program needed for the last run.
    pub(super) fn passed(&mut self, elapsed: Duration) {
        let rung = &mut self.rungs[self.current];
        let headroom = TIME_SHARE * self.time_limit.div_duration_f64(elapsed);
        let before = rung.cases_per_run;
        rung.cases_per_run =
            ((before as f64 * headroom.min(4.0)) as usize).clamp(1, rung.most_per_run);
        // A quick program stays until the rung is at full strength: a small failure is worth more.
        if headroom < 4.0 || rung.cases_per_run == before {
            self.current = (self.current + 1) % self.rungs.len();
        }
    }
}
