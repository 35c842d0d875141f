//! `TOOL explain`: the editorial, a part of it, or a solution.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use kit_core::{Language, Problem};
use kit_export::{Editorial, ProblemFiles};

use crate::language::language_parser;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The language
    #[arg(long, value_parser = language_parser(), default_value = "en")]
    lang: Language,
    /// Print only the first N of the three hints
    #[arg(long, value_name = "N", group = "part", value_parser = clap::value_parser!(u8).range(1..=3))]
    hint: Option<u8>,
    /// Print only the usual mistake with this number
    #[arg(long, value_name = "N", group = "part")]
    mistake: Option<NonZeroUsize>,
    /// Print only a solution that you can submit
    #[arg(long, value_enum, value_name = "LANGUAGE", group = "part")]
    solution: Option<Solution>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Solution {
    Cpp,
    Python,
    Java,
}

pub(crate) fn run(args: &Args, files: ProblemFiles) -> Result<()> {
    let editorial = Editorial::new(files, args.lang);
    let text = if let Some(count) = args.hint {
        editorial.hints().take(count.into()).flat_map(|hint| [hint, "\n"]).collect()
    } else if let Some(number) = args.mistake {
        let part = editorial.mistakes().nth(number.get() - 1);
        let count = editorial.mistakes().count();
        part.with_context(|| format!("the mistakes have the numbers 1 to {count}"))?.to_owned()
            + "\n"
    } else if let Some(solution) = args.solution {
        let name = match solution {
            Solution::Cpp => "solution.cpp",
            Solution::Python => "solution.py",
            Solution::Java => "Main.java",
        };
        files.text(&format!("solutions/accepted/{name}")).to_owned()
    } else {
        editorial.text().to_owned()
    };
    io::stdout().write_all(text.as_bytes()).context("cannot write the text")
}

/// A line that points to the editorial's part about the mistake with this `name`, if it has one.
pub(crate) fn pointer<P: Problem>(files: ProblemFiles, name: &str) -> Option<String> {
    let number = Editorial::mistake_number(files, name)?;
    Some(format!("Read more: {} explain --mistake {number} (in Chinese, add --lang zh)", P::NAME))
}
