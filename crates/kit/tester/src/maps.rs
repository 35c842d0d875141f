//! The maps of one generated input. Every input is within the statement's bounds.

use gridsearch::{Grid, Size};
use kit_problem::Problem;
use kit_problem::generate::{Rng, Shape};

/// The kinds of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Many maps of up to 5×5. Nearly every bug shows on one, but a rare bug needs thousands.
    Small,
    /// Many maps that are large enough for every shape.
    Medium,
    /// Large, thin and small maps in one file, for what a case leaves behind.
    Mixed,
    /// As many maps of the largest size as a file may have, all of one shape.
    Largest,
}

const SMALL_SIDES: [usize; 4] = [3, 4, 5, 5];
const MEDIUM_SIDES: [usize; 5] = [10, 6, 14, 8, 20];

/// The input number `index` of this kind, with at most `most` maps. Returns the number of its maps,
/// and the function that makes them, which takes much longer.
pub(crate) fn plan(
    problem: &Problem,
    seed: u64,
    kind: Kind,
    index: usize,
    most: usize,
) -> (usize, impl FnOnce() -> Vec<Grid> + Send + use<'_>) {
    let mut rng =
        Rng::new(seed ^ (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15), &format!("{kind:?}"));
    let limits = problem.limits;
    let (limit, shapes) = (limits.side, Shape::all(problem));
    let slowest = problem
        .generator
        .slowest_shapes
        .iter()
        .flat_map(|name| shapes.iter().find(|shape| shape.name == *name));
    let one_shape = slowest.chain(shapes.iter().cycle()).nth(index).expect("the cycle is endless");
    let (mut maps, mut room) = (Vec::new(), limits.cells);
    // A map that does not fit is skipped, and a smaller one may take its place.
    for _ in 0..most.min(limits.cases) {
        let side = limit.min(match kind {
            Kind::Small => SMALL_SIDES[rng.below(SMALL_SIDES.len())],
            Kind::Medium => MEDIUM_SIDES[index % MEDIUM_SIDES.len()],
            Kind::Mixed => (limit >> rng.below(limit.ilog2() as usize)).max(3),
            Kind::Largest => limit,
        });
        let fitting: Vec<_> = shapes.iter().filter(|shape| shape.least_side <= side).collect();
        let shape =
            if kind == Kind::Largest { one_shape } else { fitting[rng.below(fitting.len())] };
        let given = match (kind, rng.below(10)) {
            (Kind::Largest, _) => [Some(limit); 2],
            (Kind::Mixed, 0) => [Some(limit), None],
            (Kind::Mixed, 1) => [None, Some(limit)],
            _ => [None; 2],
        };
        let [rows, cols] = shape.choose_size(problem, &mut rng, side, given);
        if let Some(left) = room.checked_sub(rows * cols) {
            room = left;
            maps.push((*shape, Size::new(rows, cols)));
        }
    }
    (maps.len(), move || {
        maps.iter().map(|&(shape, size)| shape.make(problem, &mut rng, size)).collect()
    })
}
