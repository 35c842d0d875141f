//! The secret tests of a contest, and the samples that are handed out.
//!
//! A score should not depend on the seed. So a test has every written trap that its group allows,
//! and the seed chooses only the other maps. A test of one case has no room for a trap beside its
//! random map, so each problem has only one such test. Some judges add up the time of all tests, so
//! only a few tests have as many cells as the statement allows.

use gridsearch::{Grid, Size};

use super::{GivenSize, Orientation, Rng, Shape};
use crate::groups::{Group, TESTS};
use crate::{Case, Problem};

/// The most maps of the largest size in an ordinary test.
const MAX_LARGE_MAPS: usize = 4;
/// The most rows, and the most columns, of the small maps that fill the rest of a test.
const MAX_SMALL_SIDE: usize = 10;
/// How many random maps are tried for one that has the group's properties.
const TRIES_PER_MAP: usize = 30;
/// The side that bounds a small map is drawn at random, and is at least this.
const MIN_SMALL_SIDE: usize = 3;

impl Problem {
    /// The maps of the secret test with this number. One of them has its group's longest side.
    pub fn secret_test(&'static self, seed: u64, number: usize) -> Vec<Grid> {
        let (group, _) = self.scoring.group_of(number);
        let side = group.side;
        let mut test = Draft::new(self, group, number, Rng::new(seed, &format!("test {number}")));
        test.add_traps();
        if let Some(shape) = &self.slowest_shape_for(group, number) {
            // Maps of the largest size are added until one is refused, usually for lack of room.
            while test.add_random(shape, Size::new(side, side)) {}
            // One more map, with fewer rows, takes the room that is left.
            let rows = (test.cells_left / side).clamp(1, side);
            test.add_random(shape, Size::new(rows, side));
        }
        test.finish(side)
    }

    /// The shape that fills the test with this `number`, if one does. The second test of the last
    /// group gets the first of the problem's slowest shapes, the third gets the second, and so on.
    fn slowest_shape_for(&self, group: &Group, number: usize) -> Option<Shape> {
        if *group.tests.end() != TESTS {
            return None;
        }
        let index = number.checked_sub(group.tests.start() + 1)?;
        let name = *self.generator.slowest_shapes.get(index)?;
        Shape::all(self).into_iter().find(|shape| shape.name == name)
    }

    /// The maps of a group's sample. Unlike each secret test, it has no map with the group's
    /// longest side, so it cannot give a secret test away.
    pub fn group_sample(&'static self, group: &'static Group) -> Vec<Grid> {
        let number = *group.tests.start();
        let sample = Draft::new(self, group, number, Rng::new(number as u64, "sample"));
        sample.finish(group.side - 1)
    }
}

/// A test that is being made. Its maps always stay within its group's bounds.
struct Draft {
    problem: &'static Problem,
    group: &'static Group,
    /// The number of the test. It varies the orientations and the shapes from test to test.
    number: usize,
    rng: Rng,
    maps: Vec<Grid>,
    cells_left: usize,
}

impl Draft {
    fn new(problem: &'static Problem, group: &'static Group, number: usize, rng: Rng) -> Self {
        Self { problem, group, number, rng, maps: Vec::new(), cells_left: problem.limits.cells }
    }

    /// A mistake often depends on the order of the moves, so each trap is added in all eight
    /// orientations, as far as that leaves a quarter of the cases to chance.
    fn add_traps(&mut self) {
        let problem = self.problem;
        let traps = problem.maps_of(problem.generator.traps);
        let is_last_of_group = self.number == *self.group.tests.end();
        let mut maps = Vec::new();
        for turn in 0..Orientation::COUNT {
            let orientation = Orientation::nth(self.number + turn);
            maps.extend(traps.iter().map(|trap| orientation.apply(trap)));
            // The maps at the statement's bounds come before any trap is repeated, so that they
            // still find room.
            if turn == 0 && is_last_of_group {
                maps.extend(problem.maps_of(problem.generator.corners));
            }
        }
        let max_written_maps = self.group.cases * 3 / 4;
        for map in maps {
            if self.maps.len() < max_written_maps {
                self.add(map);
            }
        }
    }

    /// Fills the test with random maps of up to this `side`, and returns all its maps.
    fn finish(mut self, side: usize) -> Vec<Grid> {
        let shapes = Shape::all(self.problem);
        self.add_large_and_thin_maps(&shapes, side);
        self.add_small_maps(&shapes, side);
        // This shuffles the maps. A small map after a large one exposes a program that does not
        // reset its tables between cases.
        for last in 1..self.maps.len() {
            self.maps.swap(last, self.rng.below(last + 1));
        }
        self.maps
    }

    fn add_large_and_thin_maps(&mut self, shapes: &[Shape], side: usize) {
        // The large maps get half of the cells and an eighth of the cases.
        let allowed_by_cells = self.problem.limits.cells / 2 / (side * side);
        let allowed_by_cases = self.group.cases / 8;
        let large_maps = allowed_by_cells.min(allowed_by_cases).clamp(1, MAX_LARGE_MAPS);
        let mut sizes = vec![Size::new(side, side); large_maps];

        let mut thin_sizes =
            vec![Size::new(1, side), Size::new(side, 1), Size::new(3, side), Size::new(side, 3)];
        let first_thin = self.number % thin_sizes.len();
        thin_sizes.rotate_left(first_thin);
        sizes.extend(thin_sizes);

        // There may be few tests with this longest side. So each goes on in the list of shapes
        // about where the test before it stopped, and together they cover more shapes.
        let earlier_tests = self.number - self.first_test_of_same_side();
        let mut shapes_in_turn = shapes.iter().cycle().skip(earlier_tests * large_maps);
        for size in sizes {
            for shape in shapes_in_turn.by_ref().take(TRIES_PER_MAP) {
                if self.add_random(shape, size) {
                    break;
                }
            }
        }
    }

    /// The number of the first test whose group has the same longest side as this one's.
    fn first_test_of_same_side(&self) -> usize {
        let mut groups = self.problem.scoring.groups.iter();
        let first_group = groups.find(|group| group.side == self.group.side).unwrap_or(self.group);
        *first_group.tests.start()
    }

    fn add_small_maps(&mut self, shapes: &[Shape], side: usize) {
        for _ in 0..TRIES_PER_MAP * self.group.cases {
            let small_side = self.rng.within(MIN_SMALL_SIDE..=side.min(MAX_SMALL_SIDE));
            let shape = &shapes[self.rng.below(shapes.len())];
            let [rows, cols] =
                shape.choose_size(self.problem, &mut self.rng, small_side, GivenSize::default());
            self.add_random(shape, Size::new(rows.min(side), cols.min(side)));
        }
    }

    /// Makes one map, and returns whether it was added.
    fn add_random(&mut self, shape: &Shape, size: Size) -> bool {
        if !self.has_room(size) {
            return false;
        }
        let map = shape.make(self.problem, &mut self.rng, size);
        self.add(map)
    }

    /// Adds a map if it is new, fits the group and finds room. Returns whether it was added.
    fn add(&mut self, map: Grid) -> bool {
        let case = Case::find(map, self.problem.format.alphabet);
        let is_wanted = self.has_room(case.grid.size())
            && !self.maps.contains(&case.grid)
            && self.problem.broken_bound(&case, self.maps.len() + 1, self.group).is_none();
        if is_wanted {
            self.cells_left -= case.grid.size().area();
            self.maps.push(case.grid);
        }
        is_wanted
    }

    fn has_room(&self, size: Size) -> bool {
        self.maps.len() < self.group.cases && size.area() <= self.cells_left
    }
}
