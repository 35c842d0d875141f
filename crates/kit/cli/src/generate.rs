//! `TOOL gen`: prints a random input.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use gridcli::WRONG_USAGE;
use kit_problem::Problem;
use kit_problem::generate::{GivenSize, Shape};
use kit_words::{Message, Words};

use crate::language::{help, words_for_stderr};
use crate::messages::{ensure_printed, notify};
use crate::usage::parse_positive;

#[derive(clap::Args)]
pub(crate) struct GenerateArgs {
    #[arg(long, value_name = "N", default_value_t = 1, help = help(Words::help_gen_seed))]
    seed: u64,
    #[arg(long, value_name = "NAME", help = help(Words::help_gen_shape))]
    shape: Option<String>,
    #[arg(long, value_name = "R", value_parser = parse_positive, help = help(Words::help_gen_rows))]
    rows: Option<usize>,
    #[arg(long, value_name = "C", value_parser = parse_positive, help = help(Words::help_gen_cols))]
    cols: Option<usize>,
    #[arg(long, value_name = "K", default_value_t = 10, value_parser = parse_positive)]
    #[arg(help = help(Words::help_gen_cases))]
    cases: usize,
    /// Internal: the largest side and the shapes as JSON, for the tests
    #[arg(long, hide = true)]
    describe: bool,
}

pub(crate) fn run(problem: &Problem, args: &GenerateArgs) -> anyhow::Result<ExitCode> {
    if let Some(cause) = impossible_size(problem, args, words_for_stderr()) {
        notify(cause);
        return Ok(WRONG_USAGE.into());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.describe {
        let shapes: Vec<_> = Shape::all(problem).iter().map(|shape| shape.name).collect();
        let description = serde_json::json!({ "side": problem.limits.side, "shapes": shapes });
        writeln!(out, "{description}")
    } else {
        let size = GivenSize { rows: args.rows, cols: args.cols };
        let maps = problem.random_maps(args.seed, args.shape.as_deref(), size, args.cases);
        problem.write_input(&mut out, maps)
    };
    ensure_printed(written)?;
    ensure_printed(out.flush())?;
    Ok(ExitCode::SUCCESS)
}

/// The reason why no map can have the requested size, if there is one.
fn impossible_size(problem: &Problem, args: &GenerateArgs, words: &Words) -> Option<Message> {
    let marker_count = problem.format.alphabet.markers.len();
    let max_cells = problem.format.most_cells;
    let min_area = args.rows.unwrap_or(1).saturating_mul(args.cols.unwrap_or(1));
    let is_size_fixed = args.rows.is_some() && args.cols.is_some();
    if min_area > max_cells {
        Some(words.too_many_cells(max_cells))
    } else if is_size_fixed && min_area < marker_count {
        Some(words.no_room_for_markers(&*(problem.noun)(words), marker_count))
    } else {
        None
    }
}
