//! The tests of a package: the sample, and 20 secret tests in three subtasks.
//!
//! Many judges score by the tests that pass, so every test mixes large, thin and small maps with
//! the problem's written traps. Some judges also add up the time of all tests, so only a few
//! tests are as large as the statement allows.

use anyhow::Result;
use gridsearch::{Grid, Size};
use kit_core::generate::{Generate, Rng, Shape, input_of};
use kit_core::{Case, parse_all};

use crate::ProblemFiles;

/// The number of tests in each subtask.
pub(crate) const SUBTASK_TESTS: [usize; 3] = [4, 6, 10];
/// What one test is worth. The total is 100.
pub(crate) const TEST_POINTS: usize = 5;

/// The maps of the largest size, and all the maps, in an ordinary test.
const LARGE_MAPS: usize = 4;
const CASES: usize = 50;

/// An input and its answer.
pub struct TestFile {
    /// The index of its subtask.
    pub(crate) subtask: usize,
    /// The input.
    pub input: Vec<u8>,
    pub(crate) answer: Vec<u8>,
}

/// Every test of a package.
pub struct Suite {
    /// The sample of the statement.
    pub sample: TestFile,
    /// The secret tests, from small to large.
    pub secret: Vec<TestFile>,
}

impl Suite {
    /// The same `seed` always gives the same tests.
    pub fn new<P: Generate>(files: ProblemFiles, seed: u64) -> Result<Self> {
        let read = |name| -> Result<Vec<Grid>> {
            Ok(parse_all::<P::Parser>(files.bytes(name))?
                .into_iter()
                .map(Case::into_grid)
                .collect())
        };
        let (traps, corners) = (read("tests/traps.in")?, read("tests/corners.in")?);
        let (mut problem, mut rng, mut secret) =
            (P::default(), Rng::new(seed, "package"), Vec::new());
        for (subtask, count) in SUBTASK_TESTS.into_iter().enumerate() {
            for index in 0..count {
                // The corner cases are needed only once in each subtask.
                let written = traps.iter().chain(corners.iter().filter(|_| index == count - 1));
                let maps = maps::<P>(&mut rng, subtask, index, written);
                secret.push(solve(&mut problem, subtask, input_of::<P>(&maps))?);
            }
        }
        Ok(Self {
            sample: solve(&mut problem, 0, files.bytes("tests/sample.in").to_vec())?,
            secret,
        })
    }
}

fn solve<P: Generate>(problem: &mut P, subtask: usize, input: Vec<u8>) -> Result<TestFile> {
    let mut answer = Vec::new();
    for (case, number) in parse_all::<P::Parser>(&input)?.iter().zip(1..) {
        problem.answer(case, number, &mut answer)?;
    }
    Ok(TestFile { subtask, input, answer })
}

/// The maps of the test number `index` in a subtask.
fn maps<'a, P: Generate>(
    rng: &mut Rng,
    subtask: usize,
    index: usize,
    written: impl Iterator<Item = &'a Grid>,
) -> Vec<Grid> {
    let (side, shapes) = (P::LIMITS.subtask_sides[subtask], Shape::all::<P>());
    let mut test = Draft::new::<P>(if index == 0 { P::LIMITS.cases } else { CASES });
    for map in written.filter(|map| map.size().rows().max(map.size().cols()) <= side) {
        test.add(map.size(), || map.clone());
    }
    let add = |test: &mut Draft, rng: &mut Rng, shape: &Shape, [rows, cols]: [usize; 2]| {
        let size = Size::new(rows, cols);
        test.add(size, || shape.make::<P>(rng, size))
    };

    let slowest = P::SLOWEST_SHAPES.get(index.wrapping_sub(1)).filter(|_| side == P::LIMITS.side);
    if let Some(shape) = shapes.iter().find(|shape| Some(&shape.name) == slowest) {
        while add(&mut test, rng, shape, [side; 2]) {}
        // One more map, with fewer rows, takes the room that is left.
        let rows = (test.cells_left / side).clamp(1, side);
        add(&mut test, rng, shape, [rows, side]);
    } else {
        let count = (P::LIMITS.cells / 2 / (side * side)).clamp(1, LARGE_MAPS);
        let others: Vec<_> = shapes
            .iter()
            .filter(|shape| count > 1 || !P::SLOWEST_SHAPES.contains(&shape.name))
            .collect();
        for number in index * count..(index + 1) * count {
            add(&mut test, rng, others[number % others.len()], [side; 2]);
        }
    }
    for (thin, number) in [[1, side], [side, 1], [3, side], [side, 3]].into_iter().zip(index..) {
        add(&mut test, rng, &shapes[number % shapes.len()], thin);
    }
    for _ in 0..P::LIMITS.cases {
        let small_side = rng.within(3..=side.min(if index == 0 { 5 } else { 10 }));
        let shape = &shapes[rng.below(shapes.len())];
        let size =
            shape.choose_size::<P>(rng, small_side, [None; 2]).map(|length| length.min(side));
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
    fn new<P: Generate>(most_maps: usize) -> Self {
        Self {
            maps: Vec::new(),
            most_maps: most_maps.min(P::LIMITS.cases),
            cells_left: P::LIMITS.cells,
        }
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
