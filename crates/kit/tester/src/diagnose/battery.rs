//! A fixed set of small maps, and what the program claims on each.

use std::sync::Arc;
use std::time::Duration;

use gridsearch::{Grid, Size};
use kit_problem::check::{Claim, Rejection};
use kit_problem::generate::{Rng, Shape};
use kit_problem::{Case, Problem};
use kit_runner::{Ending, NoRun};

use super::lab::Lab;
use crate::Test;

const SQUARES: usize = 60;
const OTHERS: usize = 100;
const SIDES: [usize; 8] = [3, 4, 5, 6, 4, 7, 5, 8];
const MOST_IN_A_BATCH: usize = 60;

/// The CPU time for running maps alone. The first few are run whatever they take.
const ALONE_BUDGET: Duration = Duration::from_millis(1500);
const LEAST_ALONE: usize = 12;
/// After this many runs that go over a limit, more would show nothing new.
const MOST_STOPPED_RUNS: usize = 2;

/// The maps of the battery, with the problem's traps first. They have all its shapes.
pub fn battery_maps(problem: &Problem) -> Vec<Grid> {
    let (mut rng, shapes) = (Rng::new(0, "battery"), Shape::all(problem));
    let mut maps = problem.maps_of(problem.generator.traps);
    maps.retain(|map| map.size().rows().max(map.size().cols()) <= 8);
    for index in 0..SQUARES + OTHERS {
        let side = SIDES[index % SIDES.len()];
        let fitting: Vec<_> = shapes.iter().filter(|shape| shape.least_side <= side).collect();
        let shape = fitting[rng.below(fitting.len())];
        let other = match index < SQUARES {
            true => side,
            false if shape.least_side == 1 && rng.chance(15) => rng.within(1..=2),
            false => side + rng.within(1..=2),
        };
        let size = if rng.chance(50) { Size::new(side, other) } else { Size::new(other, side) };
        maps.push(shape.make(problem, &mut rng, size));
    }
    maps
}

/// One map, and what the program claims on it.
pub(super) struct Observation {
    /// The map alone.
    pub(super) test: Arc<Test>,
    /// The claim among other maps, if that run ended well and the claim could be read.
    together: Option<Claim>,
    /// What happened on the map alone, if it was run so: the claim, unless there was none.
    alone: Option<Option<Claim>>,
}

impl Observation {
    pub(super) fn case(&self) -> &Case {
        &self.test.cases[0].0
    }

    pub(super) fn best(&self) -> &Claim {
        &self.test.cases[0].1.claim
    }

    pub(super) fn is_square(&self) -> bool {
        let size = self.case().grid.size();
        size.rows() == size.cols()
    }

    pub(super) fn is_right(&self, claim: Option<&Claim>) -> bool {
        claim.is_some_and(|claim| {
            (self.test.problem.checking.judge)(self.case(), self.best(), claim).is_ok()
        })
    }
}

/// One run on many maps.
pub(super) struct Batch {
    pub(super) ending: Ending,
    pub(super) rejection: Option<Rejection>,
    pub(super) cases: usize,
}

pub(super) struct Battery {
    observations: Vec<Observation>,
    pub(super) batches: Vec<Batch>,
    /// Whether some map got another answer alone than among others.
    pub(super) carries_over: bool,
}

impl Battery {
    /// Runs the maps in batches, and then alone for as long as the budget lasts.
    pub(super) fn observe(lab: &mut Lab) -> Result<Self, NoRun> {
        let mut maps = [lab.failed_maps.clone(), battery_maps(lab.problem)].concat();
        maps.sort_by_key(|map| map.size().rows() != map.size().cols());
        let observe = |map: &Grid| Observation {
            test: lab.test(std::slice::from_ref(map)),
            together: None,
            alone: None,
        };
        let mut battery = Self {
            observations: maps.iter().map(observe).collect(),
            batches: Vec::new(),
            carries_over: false,
        };
        battery.run_batches(lab)?;
        battery.run_alone(lab)?;
        Ok(battery)
    }

    /// Square maps get batches of their own, so that a mistake on the others cannot spoil them.
    fn run_batches(&mut self, lab: &mut Lab) -> Result<(), NoRun> {
        let size = lab.problem.limits.cases.min(MOST_IN_A_BATCH);
        let groups =
            self.observations.chunk_by_mut(|first, second| first.is_square() == second.is_square());
        let mut stopped = 0;
        for batch in groups.flat_map(|group| group.chunks_mut(size)) {
            let test = lab.test(&batch.iter().map(|it| it.case().grid.clone()).collect::<Vec<_>>());
            let run = lab.run_plain(&test, lab.quick())?;
            let marked = test.mark(&run.output);
            if run.ending == Ending::Exited(0) && marked.claims.iter().all(Option::is_some) {
                batch.iter_mut().zip(marked.claims).for_each(|(it, claim)| it.together = claim);
            }
            self.batches.push(Batch {
                ending: run.ending,
                rejection: marked.rejection,
                cases: batch.len(),
            });
            stopped += usize::from(was_stopped(run.ending));
            if stopped == MOST_STOPPED_RUNS {
                break;
            }
        }
        Ok(())
    }

    /// The maps without a right claim come first, and among them the smallest.
    fn run_alone(&mut self, lab: &mut Lab) -> Result<(), NoRun> {
        let mut order: Vec<_> = self.observations.iter_mut().collect();
        order.sort_by_cached_key(|it| {
            (it.is_right(it.together.as_ref()), it.case().grid.size().area())
        });
        let (end, mut stopped) = (lab.spent + ALONE_BUDGET, 0);
        for (index, observation) in order.into_iter().enumerate() {
            if stopped == MOST_STOPPED_RUNS || (index >= LEAST_ALONE && lab.spent > end) {
                break;
            }
            let run = lab.run_plain(&observation.test, lab.quick())?;
            let claim = observation
                .test
                .mark(&run.output)
                .claims
                .remove(0)
                .filter(|_| run.ending == Ending::Exited(0));
            self.carries_over |= observation.together.is_some() && observation.together != claim;
            observation.alone = Some(claim);
            stopped += usize::from(was_stopped(run.ending));
        }
        Ok(())
    }

    /// Each map that was observed, with its claim unless the program gave none. A batch counts only
    /// if it agrees with the same maps alone.
    pub(super) fn claims(&self) -> impl Iterator<Item = (&Observation, Option<&Claim>)> + Clone {
        self.observations.iter().filter_map(|it| match (&it.alone, &it.together) {
            (Some(alone), _) => Some((it, alone.as_ref())),
            (None, Some(together)) if !self.carries_over || it.is_right(Some(together)) => {
                Some((it, Some(together)))
            }
            _ => None,
        })
    }

    /// Whether some map fails when it is the only case. If so, a missing reset is not proved: a
    /// wrong index can also read what an earlier case has left.
    pub(super) fn is_wrong_alone(&self) -> bool {
        self.observations
            .iter()
            .any(|it| it.alone.as_ref().is_some_and(|claim| !it.is_right(claim.as_ref())))
    }

    /// The number of maps that were observed, if all their claims are right.
    pub(super) fn all_right(&self, most_cells: usize) -> Option<usize> {
        let mut small = self.claims().filter(|(it, _)| it.case().grid.size().area() <= most_cells);
        let count = small.clone().count();
        (count > 0 && small.all(|(it, claim)| it.is_right(claim))).then_some(count)
    }
}

fn was_stopped(ending: Ending) -> bool {
    !matches!(ending, Ending::Exited(_) | Ending::Signal(_))
}
