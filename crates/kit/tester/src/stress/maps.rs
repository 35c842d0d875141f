//! The maps of one generated input. Every input is within the statement's bounds.

use gridsearch::{Grid, Size};
use kit_problem::Problem;
use kit_problem::generate::{Rng, Shape};

const SMALL_SIDES: [usize; 4] = [3, 4, 5, 5];
const MEDIUM_SIDES: [usize; 5] = [10, 6, 14, 8, 20];
/// An odd number with no pattern in its bits. It spreads the numbers of the inputs over the seeds.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The kinds of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// Many maps of up to 5×5. Nearly every bug shows on one, but a rare bug needs thousands.
    Small,
    /// Many maps that are large enough for every shape.
    Medium,
    /// Large, thin and small maps in one file, for what a case leaves behind.
    Mixed,
    /// As many maps of the largest size as a file may have, all of one shape.
    Largest,
}

/// The shapes and the sizes of an input's maps. Making the maps takes much longer than this.
pub(super) struct Outline {
    problem: &'static Problem,
    rng: Rng,
    maps: Vec<(Shape, Size)>,
}

impl Outline {
    /// The input number `index` of this kind, with at most `max_maps` maps.
    pub(super) fn new(
        problem: &'static Problem,
        seed: u64,
        kind: Kind,
        index: usize,
        max_maps: usize,
    ) -> Self {
        let rng = Rng::new(seed ^ (index as u64).wrapping_mul(GOLDEN_RATIO), &format!("{kind:?}"));
        let mut outline = Self { problem, rng, maps: Vec::new() };
        let shapes = Shape::all(problem);
        let mut cells_left = problem.limits.cells;
        for _ in 0..max_maps.min(problem.limits.cases) {
            let (shape, size) = outline.choose_map(&shapes, kind, index);
            // A map that does not fit is skipped, and a smaller one may take its place.
            if size.area() <= cells_left {
                cells_left -= size.area();
                outline.maps.push((shape, size));
            }
        }
        outline
    }

    pub(super) fn count(&self) -> usize {
        self.maps.len()
    }

    pub(super) fn make(mut self) -> Vec<Grid> {
        self.maps
            .iter()
            .map(|(shape, size)| shape.make(self.problem, &mut self.rng, *size))
            .collect()
    }

    fn choose_map(&mut self, shapes: &[Shape], kind: Kind, index: usize) -> (Shape, Size) {
        let limit = self.problem.limits.side;
        let side = limit.min(match kind {
            Kind::Small => SMALL_SIDES[self.rng.below(SMALL_SIDES.len())],
            Kind::Medium => MEDIUM_SIDES[index % MEDIUM_SIDES.len()],
            Kind::Mixed => (limit >> self.rng.below(limit.ilog2() as usize)).max(3),
            Kind::Largest => limit,
        });
        let shape = match kind {
            Kind::Largest => self.slowest_first(shapes, index),
            _ => Shape::choose(shapes, side, &mut self.rng),
        };
        let given = match (kind, self.rng.below(10)) {
            (Kind::Largest, _) => [Some(limit), Some(limit)],
            (Kind::Mixed, 0) => [Some(limit), None],
            (Kind::Mixed, 1) => [None, Some(limit)],
            _ => [None, None],
        };
        let [rows, cols] = shape.choose_size(self.problem, &mut self.rng, side, given);
        (shape, Size::new(rows, cols))
    }

    /// The slowest shapes, and then every shape in turn.
    fn slowest_first(&self, shapes: &[Shape], index: usize) -> Shape {
        let slowest = self.problem.generator.slowest_shapes;
        match slowest.get(index) {
            Some(name) => *shapes.iter().find(|shape| shape.name == *name).expect("it is a shape"),
            None => shapes[(index - slowest.len()) % shapes.len()],
        }
    }
}
