//! Random inputs that expose mistakes. The same seed always gives the same bytes.
//!
//! A [`Shape`] makes one map: it paints a [`terrain`] on a [`Canvas`], lets the problem's
//! [`Generator`] place the markers, and turns the result at random. `suite` combines such maps with
//! the problem's written ones into the secret tests, and `battery` into the maps of the diagnosis.
//!
//! People store seeds, and expect the same input from a later release. So in released code, even
//! the number and the order of the calls to the [`Rng`] must not change.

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

use crate::{Framing, Problem};
pub use canvas::{Canvas, Paint};
use orientation::Orientation;
pub use rng::Rng;
pub use shape::{GivenSize, Placement, Recipe, Shape};

/// How a problem's inputs are made. The texts `sample`, `traps` and `corners` must be valid inputs.
pub struct Generator {
    /// The input of the statement's sample. Our solver makes the output.
    pub sample: &'static str,
    /// An input of maps that expose the usual mistakes. Each secret test has as many of them as
    /// its group allows. The diagnosis uses those of up to 8 rows and columns.
    pub traps: &'static str,
    /// An input of maps at the bounds of the statement. The last test of each group has those
    /// that the group allows.
    pub corners: &'static str,
    /// The problem's own shapes, in addition to those that every problem has.
    pub shapes: &'static [Shape],
    /// The names of the shapes that take a usual solution the most time or memory, whether they are
    /// the problem's own or common ones. They fill the second, third and later tests of the last
    /// group, one each, so that group must have enough tests.
    pub slowest_shapes: &'static [&'static str],
    /// Makes a map of a shape that every problem has, on a canvas that is all floor. It must call
    /// `paint_terrain`, and place each marker exactly once. The canvas may have any size with a
    /// cell for each marker, even a single row.
    pub place_markers: fn(canvas: &mut Canvas, paint_terrain: Paint, placement: Placement),
    /// Changes the terrain until the map keeps every guarantee of the statement. The generator
    /// calls it on each random map, and the shrinker after each edit.
    pub make_valid: fn(map: &mut Grid),
}

/// To get small maps, `gen` halves the statement's longest side, but never to less than this.
const MIN_HALVED_SIDE: usize = 5;

impl Problem {
    /// Writes `maps` as an input, in exactly the statement's format.
    pub fn write_input(
        &self,
        out: &mut impl Write,
        maps: impl ExactSizeIterator<Item = impl Borrow<Grid>>,
    ) -> io::Result<()> {
        if self.framing == Framing::Counted {
            writeln!(out, "{}", maps.len())?;
        }
        for map in maps {
            let map = map.borrow();
            writeln!(out, "{} {}", map.size().rows(), map.size().cols())?;
            out.write_all(map.text())?;
        }
        if self.framing == Framing::EndsWithZeros {
            writeln!(out, "0 0")?;
        }
        Ok(())
    }

    /// The input that consists of `maps`.
    pub fn input_of(&self, maps: &[Grid]) -> Vec<u8> {
        let mut input = Vec::new();
        self.write_input(&mut input, maps.iter()).expect("a vector accepts every write");
        input
    }

    /// The maps of `TOOL gen`: of the `shape` with this name, which must exist, or else of each
    /// shape in turn.
    pub fn random_maps(
        &self,
        seed: u64,
        shape: Option<&str>,
        given: GivenSize,
        count: usize,
    ) -> impl ExactSizeIterator<Item = Grid> + use<'_> {
        let mut shapes = Shape::all(self);
        if let Some(name) = shape {
            shapes.retain(|shape| shape.name == name);
        }
        let mut rng = Rng::new(seed, shape.unwrap_or_default());
        let first = rng.below(shapes.len());
        let max_side = self.limits.side;
        let max_halvings = (max_side / MIN_HALVED_SIDE).max(1).ilog2() as usize;
        let max_cells = self.format.most_cells;
        (0..count).map(move |index| {
            let shape = &shapes[(first + index) % shapes.len()];
            // The side is halved a random number of times, so small maps are common.
            let side = max_side >> rng.within(0..=max_halvings);
            let [rows, cols] = shape.choose_size(self, &mut rng, side, given);
            // If a given side is very long, the chosen one must be short enough for the solver.
            let rows = given.rows.unwrap_or(rows.min(max_cells / cols));
            let cols = cols.min(max_cells / rows);
            shape.make(self, &mut rng, Size::new(rows, cols))
        })
    }
}
