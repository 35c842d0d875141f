//! The secret tests of a contest, and the samples that are handed out.
//!
//! A score should not depend on the seed. So a test has every written trap that its group allows,
//! and the seed chooses only the other maps. A test of one case is left to chance, so there is only
//! one such. Some judges add up the time of all tests, so only a few tests have as many cells as
//! the statement allows.

use gridsearch::{Grid, Size};

use super::{Orientation, Rng, Shape};
use crate::groups::{Group, TESTS};
use crate::{Case, Problem};

/// The maps of the largest size in an ordinary test.
const LARGE_MAPS: usize = 4;
/// How many random maps are tried for one that has the group's properties.
const TRIES: usize = 30;

impl Problem {
    /// The maps of the secret test with this number. One of them has its group's longest side.
    pub fn secret_test(&'static self, seed: u64, number: usize) -> Vec<Grid> {
        let (group, _) = self.scoring.group_of(number);
        let mut test = Draft::new(self, group, Rng::new(seed, &format!("test {number}")));
        test.plant(number);
        if let Some(shape) = &self.slowest_shape_for(group, number) {
            while test.add_random(shape, [group.side; 2]) {}
            // One more map, with fewer rows, takes the room that is left.
            let rows = (test.cells_left / group.side).clamp(1, group.side);
            test.add_random(shape, [rows, group.side]);
        }
        test.fill(group.side, number)
    }

    /// After its first test, the last group has one for each of the slowest shapes.
    fn slowest_shape_for(&self, group: &Group, number: usize) -> Option<Shape> {
        if *group.tests.end() != TESTS {
            return None;
        }
        let place = number.checked_sub(group.tests.start() + 1)?;
        let name = *self.generator.slowest_shapes.get(place)?;
        Shape::all(self).into_iter().find(|shape| shape.name == name)
    }

    /// The maps of a group's sample. None has the group's longest side, so it is no secret test.
    pub fn group_sample(&'static self, group: &'static Group) -> Vec<Grid> {
        let number = *group.tests.start();
        Draft::new(self, group, Rng::new(number as u64, "sample")).fill(group.side - 1, number)
    }
}

/// The maps of a test, which stay within its group's bounds.
struct Draft {
    problem: &'static Problem,
    group: &'static Group,
    rng: Rng,
    maps: Vec<Grid>,
    cells_left: usize,
}

impl Draft {
    fn new(problem: &'static Problem, group: &'static Group, rng: Rng) -> Self {
        Self { problem, group, rng, maps: Vec::new(), cells_left: problem.limits.cells }
    }

    fn has_room(&self, size: Size) -> bool {
        self.maps.len() < self.group.cases && size.area() <= self.cells_left
    }

    /// Adds a map, if it is new, fits the group, and finds room.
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

    fn add_random(&mut self, shape: &Shape, [rows, cols]: [usize; 2]) -> bool {
        let size = Size::new(rows, cols);
        if !self.has_room(size) {
            return false;
        }
        let map = shape.make(self.problem, &mut self.rng, size);
        self.add(map)
    }

    /// A mistake often depends on the order of the moves, so each trap is planted in all eight
    /// orientations, as far as that leaves a quarter of the cases to chance.
    fn plant(&mut self, number: usize) {
        let problem = self.problem;
        let traps = problem.maps_of(problem.generator.traps);
        let mut maps = Vec::new();
        for turn in number..number + Orientation::COUNT {
            maps.extend(traps.iter().map(|trap| Orientation::nth(turn).of(trap)));
            if turn == number && number == *self.group.tests.end() {
                maps.extend(problem.maps_of(problem.generator.corners));
            }
        }
        for map in maps {
            if self.maps.len() < self.group.cases * 3 / 4 {
                self.add(map);
            }
        }
    }

    /// Adds large, thin and small maps of up to this `side`. The `number` varies their shapes.
    fn fill(mut self, side: usize, number: usize) -> Vec<Grid> {
        let problem = self.problem;
        let shapes = Shape::all(problem);
        let large = (problem.limits.cells / 2 / (side * side))
            .min(self.group.cases / 8)
            .clamp(1, LARGE_MAPS);
        // The tests of one size take the shapes in turn, because there may be few such tests.
        let smaller =
            problem.scoring.groups.iter().take_while(|group| group.side != self.group.side);
        let place = number - smaller.last().map_or(1, |group| group.tests.end() + 1);
        let mut in_turn = shapes.iter().cycle().skip(place * large);
        let thin = [[1, side], [side, 1], [3, side], [side, 3]].into_iter().cycle().skip(number);
        for size in std::iter::repeat_n([side; 2], large).chain(thin.take(4)) {
            for shape in in_turn.by_ref().take(TRIES) {
                if self.add_random(shape, size) {
                    break;
                }
            }
        }
        for _ in 0..TRIES * self.group.cases {
            let small = self.rng.within(3..=side.min(10));
            let shape = &shapes[self.rng.below(shapes.len())];
            let [rows, cols] = shape.choose_size(problem, &mut self.rng, small, [None; 2]);
            self.add_random(shape, [rows.min(side), cols.min(side)]);
        }
        // In a random order, large maps come before small ones too, which finds what is not reset.
        for last in 1..self.maps.len() {
            self.maps.swap(last, self.rng.below(last + 1));
        }
        self.maps
    }
}
