//! `TOOL package`: a problem, ready to upload to a judge.

mod store;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use kit_core::Language;
use kit_core::generate::Generate;
use kit_core::words::path_name;
use kit_export::{Format, Options, ProblemFiles};
use kit_tester::JudgeLimits;

use crate::language::language_parser;
use crate::limits::LimitArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The judge
    #[arg(long, value_enum)]
    format: FormatName,
    /// Write the folder DIR/TOOL, and DIR/TOOL.zip or DIR/TOOL.xml to upload
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The seed of the secret tests [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    limits: LimitArgs,
    /// The language of the statement [default: zh for hydro, fps and luogu, and otherwise en]
    #[arg(long, value_parser = language_parser())]
    lang: Option<Language>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// DOMjudge, Kattis and problemtools
    Kattis,
    /// The Kattis format 2025-09, for BAPCtools
    #[value(name = "kattis-2025")]
    Kattis2025,
    /// Hydro
    Hydro,
    /// HUSTOJ
    Fps,
    /// DMOJ
    Dmoj,
    /// Luogu
    Luogu,
}

pub(crate) fn run<P: Generate>(args: &Args, files: ProblemFiles) -> Result<()> {
    let format = match args.format {
        FormatName::Kattis => Format::Kattis,
        FormatName::Kattis2025 => Format::Kattis2025,
        FormatName::Hydro => Format::Hydro,
        FormatName::Fps => Format::Fps,
        FormatName::Dmoj => Format::Dmoj,
        FormatName::Luogu => Format::Luogu,
    };
    let folder = args.out.join(P::NAME);
    let upload = folder.with_extension(format.extension());
    // The hasher's keys come from the operating system's source of randomness.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let JudgeLimits { time, megabytes } = args.limits.resolve::<P>();
    let language = args.lang.unwrap_or(format.usual_language());
    let package =
        kit_export::package::<P>(files, Options { format, seed, time, megabytes, language })?;
    store::store(&package, &args.out, &folder, &upload)?;

    let mut text = format!(
        "Wrote {} and {}, with {} tests.\n",
        path_name(&folder),
        path_name(&upload),
        package.tests
    );
    if args.seed.is_none() {
        text += &format!(
            "The secret seed is {seed}. Keep it: `--seed {seed}` gives the same tests again.\n"
        );
    }
    text += "\nNext steps:\n";
    text.extend(package.steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}\n")));
    io::stdout().write_all(text.as_bytes()).context("cannot write the steps")
}
