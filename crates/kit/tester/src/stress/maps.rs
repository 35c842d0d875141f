//! Chooses and makes the maps of one generated input. Every input is within the statement's bounds.

use gridsearch::{Grid, Size};
use kit_problem::Problem;
use kit_problem::generate::{GivenSize, Rng, Shape};

/// The bounds on the sides of a small map, of which each map takes one at random. 5 is there twice
/// to make it likelier.
const SMALL_SIDES: [usize; 4] = [3, 4, 5, 5];
/// The bounds on the sides of a medium map, which the inputs take in turn.
const MEDIUM_SIDES: [usize; 5] = [10, 6, 14, 8, 20];
/// The lowest bound on the sides of a map in a mixed input.
const MIN_MIXED_SIDE: usize = 3;
/// An odd number with no pattern in its bits. It spreads the numbers of the inputs over the seeds.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The kinds of input. The name of a variant seeds its maps, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum InputKind {
    /// Many maps of up to 5×5. Nearly every bug shows on one, but a rare bug needs thousands.
    Small,
    /// Many maps that are large enough for every shape.
    Medium,
    /// Large, thin and small maps in one file. They expose data that one case leaves behind for the
    /// next.
    Mixed,
    /// As many maps of the largest size as a file may have, all of one shape.
    Largest,
}

/// The shapes and the sizes of an input's maps. Choosing them takes much less time than making
/// the maps, which is left to the thread that runs the input.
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
        kind: InputKind,
        index: usize,
        max_maps: usize,
    ) -> Self {
        let input_seed = seed ^ (index as u64).wrapping_mul(GOLDEN_RATIO);
        let rng = Rng::new(input_seed, &format!("{kind:?}"));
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

    pub(super) fn map_count(&self) -> usize {
        self.maps.len()
    }

    pub(super) fn make_maps(mut self) -> Vec<Grid> {
        let mut maps = Vec::new();
        for (shape, size) in self.maps {
            maps.push(shape.make(self.problem, &mut self.rng, size));
        }
        maps
    }

    fn choose_map(&mut self, shapes: &[Shape], kind: InputKind, index: usize) -> (Shape, Size) {
        let limit = self.problem.limits.side;
        let side = self.choose_max_side(kind, index).min(limit);
        let shape = match kind {
            InputKind::Largest => self.shape_of_largest(shapes, index),
            _ => Shape::choose(shapes, side, &mut self.rng),
        };
        // One mixed map in ten has the most rows, and one in ten the most columns. The other kinds
        // do not use the random number, but to skip it would change the maps of every seed.
        let given = match (kind, self.rng.below(10)) {
            (InputKind::Largest, _) => GivenSize { rows: Some(limit), cols: Some(limit) },
            (InputKind::Mixed, 0) => GivenSize { rows: Some(limit), cols: None },
            (InputKind::Mixed, 1) => GivenSize { rows: None, cols: Some(limit) },
            _ => GivenSize::default(),
        };
        let [rows, cols] = shape.choose_size(self.problem, &mut self.rng, side, given);
        (shape, Size::new(rows, cols))
    }

    fn choose_max_side(&mut self, kind: InputKind, index: usize) -> usize {
        let limit = self.problem.limits.side;
        match kind {
            InputKind::Small => SMALL_SIDES[self.rng.below(SMALL_SIDES.len())],
            InputKind::Medium => MEDIUM_SIDES[index % MEDIUM_SIDES.len()],
            InputKind::Mixed => {
                // The limit, or half of it, or a quarter, and so on, each as likely as the others.
                let halvings = self.rng.below(limit.ilog2() as usize);
                (limit >> halvings).max(MIN_MIXED_SIDE)
            }
            InputKind::Largest => limit,
        }
    }

    /// The shape of the largest input number `index`: the slowest shapes, and then every one in
    /// turn.
    fn shape_of_largest(&self, shapes: &[Shape], index: usize) -> Shape {
        let slowest = self.problem.generator.slowest_shapes;
        match slowest.get(index) {
            Some(name) => *shapes.iter().find(|shape| shape.name == *name).expect("it is a shape"),
            None => shapes[(index - slowest.len()) % shapes.len()],
        }
    }
}
