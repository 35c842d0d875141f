//! `TOOL gen`: a random input.

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use clap::builder::RangedU64ValueParser;
use kit_core::Problem;
use kit_core::generate::{self, Generate, Shape};
use kit_core::words::counted;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The kind of map [default: all of them in turn]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Rows of every map [default: varies, up to the contest limit]
    #[arg(long, value_name = "R", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    rows: Option<usize>,
    /// Columns of every map [default: varies, up to the contest limit]
    #[arg(long, value_name = "C", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cols: Option<usize>,
    /// How many maps
    #[arg(long, value_name = "K", default_value_t = 10, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cases: usize,
    /// Internal: the largest side and the shapes as JSON, for the tests
    #[arg(long, hide = true)]
    describe: bool,
}

impl Args {
    /// The reason why no map can have the requested size, if there is one.
    pub(crate) fn impossible_size<P: Problem>(&self) -> Option<String> {
        let (markers, limit) = (P::ALPHABET.markers.len(), P::LIMITS.solver_cells);
        let least_area = self.rows.unwrap_or(1).saturating_mul(self.cols.unwrap_or(1));
        if least_area > limit {
            Some(format!("this size is over the limit of {limit} cells"))
        } else if self.rows.and(self.cols).is_some() && least_area < markers {
            Some(format!("a {} needs {} for its markers", P::NOUN, counted(markers, "cell")))
        } else {
            None
        }
    }
}

pub(crate) fn run<P: Generate>(args: &Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.describe {
        let shapes: Vec<_> = Shape::all::<P>().iter().map(|shape| shape.name).collect();
        writeln!(out, "{}", serde_json::json!({ "side": P::LIMITS.side, "shapes": shapes }))
    } else {
        let size = [args.rows, args.cols];
        generate::write_input::<P>(
            &mut out,
            generate::maps::<P>(args.seed, args.shape.as_deref(), size, args.cases),
        )
    };
    written.and_then(|()| out.flush()).context("cannot write the input")
}
