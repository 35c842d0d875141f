//! Random inputs that expose mistakes. The same seed always gives the same bytes.

mod battery;
mod canvas;
mod orientation;
mod rng;
mod shape;
mod suite;
pub mod terrain;

use std::borrow::Borrow;
use std::io::{self, Write};

use gridsearch::{Grid, Size};

use crate::Problem;
pub use canvas::{Canvas, Paint};
use orientation::Orientation;
pub use rng::Rng;
pub use shape::{Placement, Shape};

/// How a problem's inputs are made.
pub struct Generator {
    /// The input of the statement's sample.
    pub sample: &'static str,
    /// An input of maps that expose the usual mistakes. A test has all that its group allows.
    pub traps: &'static str,
    /// An input of maps at the bounds. The last test of each group has them too.
    pub corners: &'static str,
    /// The problem's own shapes, in addition to those that every problem has.
    pub shapes: &'static [Shape],
    /// The names of the shapes that take a usual solution the most time or memory.
    pub slowest_shapes: &'static [&'static str],
    /// Lets a terrain paint an empty canvas, and places every marker.
    pub place_markers: fn(&mut Canvas, Paint, Placement),
    /// Changes the terrain until the map keeps every guarantee of the statement.
    pub make_valid: fn(&mut Grid),
}

impl Problem {
    /// Writes `maps` as an input, in exactly the statement's format.
    pub fn write_input(
        &self,
        out: &mut impl Write,
        maps: impl ExactSizeIterator<Item = impl Borrow<Grid>>,
    ) -> io::Result<()> {
        let [start, end] = self.framing.start_and_end(maps.len());
        out.write_all(start.as_bytes())?;
        for map in maps {
            let map = map.borrow();
            writeln!(out, "{} {}", map.size().rows(), map.size().cols())?;
            out.write_all(map.text())?;
        }
        out.write_all(end.as_bytes())
    }

    /// The input that consists of `maps`.
    pub fn input_of(&self, maps: &[Grid]) -> Vec<u8> {
        let mut input = Vec::new();
        self.write_input(&mut input, maps.iter()).expect("a vector accepts every write");
        input
    }

    /// The maps of `TOOL gen`: of one shape, or of each in turn. `given` is the rows and the
    /// columns; a missing one is chosen for each map.
    pub fn random_maps(
        &self,
        seed: u64,
        shape: Option<&str>,
        given: [Option<usize>; 2],
        count: usize,
    ) -> impl ExactSizeIterator<Item = Grid> + use<'_> {
        let mut shapes = Shape::all(self);
        shapes.retain(|each| shape.is_none_or(|name| name == each.name));
        let mut rng = Rng::new(seed, shape.unwrap_or_default());
        let first = rng.below(shapes.len());
        let limit = self.limits.side;
        let most_cells = self.format.most_cells;
        (0..count).map(move |index| {
            let shape = &shapes[(first + index) % shapes.len()];
            // The side is halved a random number of times, so small maps are common.
            let side = limit >> rng.within(0..=(limit / 5).max(1).ilog2() as usize);
            let [rows, cols] = shape.choose_size(self, &mut rng, side, given);
            // If a given side is very long, the chosen one must be short enough for the solver.
            let rows = given[0].unwrap_or(rows.min(most_cells / cols));
            shape.make(self, &mut rng, Size::new(rows, cols.min(most_cells / rows)))
        })
    }
}
