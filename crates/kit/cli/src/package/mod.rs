//! `TOOL package`: writes the problem as a package for a judge, and prints how to upload it.
//!
//! `kit_export` makes the package in memory, and `store` writes it to the disk.

mod store;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kit_export::{FORMATS, Format, Options, ProblemFiles};
use kit_problem::Problem;
use kit_problem::groups::TESTS;
use kit_words::Words;
use kit_words::escape::path_name;

use crate::language::{chosen_language, help, words_for_stderr, words_for_stdout};
use crate::limits::LimitArgs;
use crate::messages::print;

#[derive(clap::Args)]
pub(crate) struct PackageArgs {
    #[arg(long, value_parser = format_parser(), help = help(Words::help_package_format))]
    format: &'static Format,
    #[arg(long, value_name = "DIR", help = help(Words::help_package_out))]
    out: PathBuf,
    #[arg(long, value_name = "N", help = help(Words::help_package_seed))]
    seed: Option<u64>,
    #[arg(long, help = help(Words::help_package_noip))]
    noip: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    let names = FORMATS.iter().map(|format| PossibleValue::new(format.name).help(format.judges));
    PossibleValuesParser::new(names)
        .map(|name| FORMATS.iter().find(|format| format.name == name).expect("it is listed"))
}

pub(crate) fn run(
    problem: &'static Problem,
    files: ProblemFiles,
    args: &PackageArgs,
) -> Result<ExitCode> {
    let format = args.format;
    // Whether programs read and write files, and not the standard streams. Only a judge that allows
    // both leaves the choice to `--noip`.
    let uses_files = format.uses_files.unwrap_or(args.noip);
    ensure!(uses_files || !args.noip, words_for_stderr().format_has_no_files(format.name));
    let folder = args.out.join(problem.name);
    let upload = folder.with_extension(format.extension);
    let usual_megabytes = format.min_megabytes.max(problem.limits.megabytes);
    let options = Options {
        seed: args.seed.unwrap_or_else(secret_seed),
        time: args.limits.time_limit.unwrap_or(problem.limits.time),
        megabytes: args.limits.memory_limit.unwrap_or(usual_megabytes),
        uses_files,
        words: chosen_language().unwrap_or_else(format.usual_language),
    };
    let package = kit_export::package(problem, files, format, options)?;
    store::store(&package, &args.out, &folder, &upload)?;
    let seed_file =
        store::append_seed(&folder.with_extension("seed.txt"), format.name, options.seed)?;

    let words = words_for_stdout();
    let mut text =
        format!("{}\n", words.package_written(path_name(&folder), path_name(&upload), TESTS));
    if args.seed.is_none() {
        text += &format!("{}\n", words.secret_seed(options.seed.to_string()));
        text += &format!("{}\n", words.seed_kept(path_name(&seed_file)));
    }
    text += &format!("\n{}\n", words.next_steps());
    let steps = (package.steps)(words);
    // A step that does not apply to this package is an empty line.
    for (step, number) in steps.lines().filter(|line| !line.is_empty()).zip(1..) {
        text += &format!("{number}. {step}\n");
    }
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

/// A seed that nobody can guess. The hasher's keys come from the operating system's source of
/// randomness.
pub(crate) fn secret_seed() -> u64 {
    RandomState::new().hash_one(0)
}
