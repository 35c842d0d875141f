//! `TOOL package`: a problem, ready to upload to a judge.

mod store;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::Result;
use kit_core::Problem;
use kit_core::generate::SUBTASK_TESTS;
use kit_export::{Format, Options, ProblemFiles};
use kit_words::Words;
use kit_words::escape::path_name;

use crate::language::{chosen, for_stdout, help};
use crate::limits::LimitArgs;
use crate::messages::print;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_enum, help = help(Words::help_format))]
    format: FormatName,
    #[arg(long, value_name = "DIR", help = help(Words::help_out))]
    out: PathBuf,
    #[arg(long, value_name = "N", help = help(Words::help_package_seed))]
    seed: Option<u64>,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// DOMjudge, Kattis, problemtools
    Kattis,
    /// BAPCtools (Kattis 2025-09)
    #[value(name = "kattis-2025")]
    Kattis2025,
    /// Hydro
    Hydro,
    /// HUSTOJ
    Fps,
    /// DMOJ
    Dmoj,
    /// Luogu (洛谷)
    Luogu,
    /// LemonLime
    Lemon,
}

pub(crate) fn run(problem: &'static Problem, files: ProblemFiles, args: &Args) -> Result<()> {
    let format = match args.format {
        FormatName::Kattis => Format::Kattis,
        FormatName::Kattis2025 => Format::Kattis2025,
        FormatName::Hydro => Format::Hydro,
        FormatName::Fps => Format::Fps,
        FormatName::Dmoj => Format::Dmoj,
        FormatName::Luogu => Format::Luogu,
        FormatName::Lemon => Format::Lemon,
    };
    let folder = args.out.join(problem.name);
    let upload = folder.with_extension(format.extension());
    let options = Options {
        format,
        seed: args.seed.unwrap_or_else(secret_seed),
        time: args.limits.time_limit.unwrap_or(problem.grammar.limits.time),
        megabytes: args.limits.memory_limit.unwrap_or(format.usual_megabytes(problem)),
        words: chosen().unwrap_or(format.usual_language()),
    };
    let package = kit_export::package(problem, files, options)?;
    store::store(&package, &args.out, &folder, &upload)?;

    let words = for_stdout();
    let tests: usize = SUBTASK_TESTS.iter().sum();
    let mut text =
        format!("{}\n", words.package_written(path_name(&folder), path_name(&upload), tests));
    if args.seed.is_none() {
        text += &format!("{}\n", words.secret_seed(options.seed.to_string()));
    }
    text += &format!("\n{}\n", words.next_steps());
    text.extend(
        package
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| format!("{number}. {}\n", step(words).replace('\n', "\n   "))),
    );
    print(&text)
}

/// The hasher's keys come from the operating system's source of randomness.
pub(crate) fn secret_seed() -> u64 {
    RandomState::new().hash_one(0)
}
