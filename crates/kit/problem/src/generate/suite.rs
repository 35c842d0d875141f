//! The tests of a package: 20 secret tests in three subtasks.
//!
//! Many judges score by the tests that pass, so every test mixes large, thin and small maps with
//! the problem's written traps. Some judges also add up the time of all tests, so only a few
//! tests are as large as the statement allows.

use gridsearch::{Grid, Size};

use super::{Rng, Shape};
use crate::{Limits, Problem};

/// The number of tests in each subtask.
pub const SUBTASK_TESTS: [usize; 3] = [4, 6, 10];

/// The maps of the largest size, and all the maps, in an ordinary test.
const LARGE_MAPS: usize = 4;
const CASES: usize = 50;

impl Problem {
    /// The maps of each secret test, from small to large. A seed always gives the same tests.
    pub fn secret_tests(&self, seed: u64) -> impl Iterator<Item = Vec<Grid>> + Send + use<'_> {
        let (traps, corners) =
            (self.maps_of(self.generator.traps), self.maps_of(self.generator.corners));
        let mut rng = Rng::new(seed, "package");
        let tests = (0..)
            .zip(SUBTASK_TESTS)
            .flat_map(|(subtask, count)| (0..count).map(move |index| (subtask, index)));
        tests.map(move |(subtask, index)| {
            // The corner cases are needed only once in each subtask.
            let is_last = index + 1 == SUBTASK_TESTS[subtask];
            maps(
                self,
                &mut rng,
                subtask,
                index,
                traps.iter().chain(corners.iter().filter(|_| is_last)),
            )
        })
    }
}

/// The maps of the test number `index` in a subtask.
fn maps<'a>(
    problem: &Problem,
    rng: &mut Rng,
    subtask: usize,
    index: usize,
    written: impl Iterator<Item = &'a Grid>,
) -> Vec<Grid> {
    let (limits, slowest_shapes) = (problem.limits, problem.generator.slowest_shapes);
    let (side, shapes) = (limits.subtask_sides[subtask], Shape::all(problem));
    let mut test = Draft::new(limits, if index == 0 { limits.cases } else { CASES });
    for map in written.filter(|map| map.size().rows().max(map.size().cols()) <= side) {
        test.add(map.size(), || map.clone());
    }
    let add = |test: &mut Draft, rng: &mut Rng, shape: &Shape, [rows, cols]: [usize; 2]| {
        let size = Size::new(rows, cols);
        test.add(size, || shape.make(problem, rng, size))
    };

    let slowest = slowest_shapes.get(index.wrapping_sub(1)).filter(|_| side == limits.side);
    if let Some(shape) = shapes.iter().find(|shape| Some(&shape.name) == slowest) {
        while add(&mut test, rng, shape, [side; 2]) {}
        // One more map, with fewer rows, takes the room that is left.
        let rows = (test.cells_left / side).clamp(1, side);
        add(&mut test, rng, shape, [rows, side]);
    } else {
        let count = (limits.cells / 2 / (side * side)).clamp(1, LARGE_MAPS);
        let others: Vec<_> = shapes
            .iter()
            .filter(|shape| count > 1 || !slowest_shapes.contains(&shape.name))
            .collect();
        for number in index * count..(index + 1) * count {
            add(&mut test, rng, others[number % others.len()], [side; 2]);
        }
    }
    for (thin, number) in [[1, side], [side, 1], [3, side], [side, 3]].into_iter().zip(index..) {
        add(&mut test, rng, &shapes[number % shapes.len()], thin);
    }
    for _ in 0..limits.cases {
        let small_side = rng.within(3..=side.min(if index == 0 { 5 } else { 10 }));
        let shape = &shapes[rng.below(shapes.len())];
        let size =
            shape.choose_size(problem, rng, small_side, [None; 2]).map(|length| length.min(side));
        add(&mut test, rng, shape, size);
    }

    // In a random order, large maps come before small ones too, which finds what is not reset.
    for last in 1..test.maps.len() {
        test.maps.swap(last, rng.below(last + 1));
    }
    test.maps
}

/// The maps of a test, which stay within the statement's bounds.
struct Draft {
    maps: Vec<Grid>,
    most_maps: usize,
    cells_left: usize,
}

impl Draft {
    fn new(limits: &Limits, most_maps: usize) -> Self {
        Self { maps: Vec::new(), most_maps: most_maps.min(limits.cases), cells_left: limits.cells }
    }

    /// Makes and adds a map, if there is room for it.
    fn add(&mut self, size: Size, make: impl FnOnce() -> Grid) -> bool {
        let fits = self.maps.len() < self.most_maps && size.area() <= self.cells_left;
        if fits {
            self.cells_left -= size.area();
            self.maps.push(make());
        }
        fits
    }
}
