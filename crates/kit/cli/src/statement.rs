//! `TOOL statement`: the problem, with its samples and its limits.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kit_export::seal::Owner;
use kit_export::{ProblemFiles, Statement};
use kit_problem::{Problem, Test};
use kit_runner::Language;
use kit_words::Words;
use kit_words::escape::path_name;

use crate::language::{for_stderr, for_stdout, help};
use crate::limits::LimitArgs;
use crate::messages::{complain, print};
use crate::output::{examine_file, write_file, write_named_page};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "FILE", help = help(Words::help_statement_html))]
    html: Option<PathBuf>,
    #[arg(long, help = help(Words::help_statement_noip))]
    noip: bool,
    #[arg(long, value_name = "DIR", help = help(Words::help_samples))]
    samples: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(problem: &'static Problem, files: ProblemFiles, args: &Args) -> Result<()> {
    let words = for_stdout();
    let [(seconds, megabytes), (slow_seconds, slow_megabytes)] = [Language::Cpp, Language::Java]
        .map(|language| args.limits.request().resolve(problem.limits, Some(language)))
        .map(|limits| (limits.time.as_secs_f64(), limits.megabytes));
    let mut statement = Statement::new(problem, files, words);
    if let Some(folder) = &args.samples {
        let count = write_samples(problem, &folder.join(problem.name))?;
        statement = statement.with_paragraph(&words.statement_samples(problem.name, count));
    }
    statement = if args.noip {
        statement.with_files().with_cover(seconds, megabytes)
    } else {
        statement.with_paragraph(&words.statement_limits(
            seconds,
            megabytes,
            slow_seconds,
            slow_megabytes,
        ))
    };
    match &args.html {
        Some(path) => write_named_page(path, &statement.page()),
        None => print(&statement.text()),
    }
}

/// Returns how many there are.
fn write_samples(problem: &'static Problem, folder: &Path) -> Result<usize> {
    let larger =
        problem.scoring.groups.iter().map(|it| Test::new(problem, &problem.group_sample(it)));
    let mut files = Vec::new();
    for (test, number) in [Test::sample(problem)].into_iter().chain(larger).zip(1..) {
        let path = |end| folder.join(format!("{}{number}.{end}", problem.name));
        files.extend([(path("in"), test.input), (path("ans"), test.expected)]);
    }
    for (path, _) in &files {
        ensure!(examine_file(path) == Owner::Us, for_stderr().not_our_file(path_name(path)));
    }
    fs::create_dir_all(folder).with_context(|| for_stderr().cannot_write(path_name(folder)))?;
    files.iter().try_for_each(|(path, bytes)| write_file(path, bytes))?;
    complain(for_stderr().samples_written(path_name(folder)));
    Ok(files.len() / 2)
}
