//! `TOOL gen`: inputs that expose mistakes, the same from the same seed.

mod canvas;
mod dice;
mod shape;
pub mod terrain;

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use gridsearch::Size;

use crate::Problem;
use crate::words::counted;
use crate::write::write_input;
pub use canvas::{Canvas, Painter};
pub use dice::Dice;
pub(crate) use shape::Shape;
pub use shape::{Placement, Trap};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The kind of map [default: all of them in turn]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Rows of every map [default: varies, up to the contest limit]
    #[arg(long, value_name = "R", value_parser = positive)]
    rows: Option<usize>,
    /// Columns of every map [default: varies, up to the contest limit]
    #[arg(long, value_name = "C", value_parser = positive)]
    cols: Option<usize>,
    /// How many maps
    #[arg(long, value_name = "K", default_value_t = 10, value_parser = positive)]
    cases: usize,
    /// Internal: the limits and shapes as TOML, for `cargo xtask package`
    #[arg(long, hide = true)]
    describe: bool,
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("expected a whole number above 0")
}

impl Args {
    /// Why no map has the size that is asked for, if none does.
    pub(crate) fn impossible_size<P: Problem>(&self) -> Option<String> {
        let (markers, limit) = (P::FORMAT.markers.len(), P::FORMAT.max_cells);
        let least_area = self.rows.unwrap_or(1).saturating_mul(self.cols.unwrap_or(1));
        if least_area > limit {
            Some(format!("this size is over the limit of {limit} cells"))
        } else if self.rows.and(self.cols).is_some() && least_area < markers {
            Some(format!("a {} needs {} for its markers", P::FORMAT.noun, counted(markers, "cell")))
        } else {
            None
        }
    }
}

pub(crate) fn run<P: Problem>(args: &Args) -> anyhow::Result<()> {
    let format = P::FORMAT;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut shapes = Shape::all::<P>();
    shapes.retain(|shape| args.shape.as_ref().is_none_or(|name| name == shape.name));
    if args.describe {
        let names: Vec<_> = shapes.iter().map(|shape| shape.name).collect();
        let (side, cases) = (format.contest_side, format.contest_cases().min(i32::MAX as usize));
        writeln!(out, "side = {side}\nmost_cases = {cases}\nshapes = {names:?}")?;
        return Ok(out.flush()?);
    }

    let mut dice = Dice::new(args.seed, args.shape.as_deref().unwrap_or_default());
    let first = dice.below(shapes.len());
    let cases = (0..args.cases).map(|index| {
        let shape = &shapes[(first + index) % shapes.len()];
        // Each halving of the side is as likely as the next, so small maps are not rare.
        let side = format.contest_side
            >> dice.within(0..=(format.contest_side / 5).max(1).ilog2() as usize);
        let [rows, cols] =
            shape.choose_size(&mut dice, side, [args.rows, args.cols], format.markers.len());
        // Beside a very long side that was given, a chosen one must give way.
        let rows = args.rows.unwrap_or(rows.min(format.max_cells / cols));
        shape.make::<P>(&mut dice, Size::new(rows, cols.min(format.max_cells / rows)))
    });
    write_input(&mut out, format, cases).context("cannot write the input")
}
