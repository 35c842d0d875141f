//! `TOOL statement`: prints the problem with its limits, and writes the samples to hand out.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use kit_export::{ProblemFiles, Statement};
use kit_problem::{Problem, Test};
use kit_runner::Language;
use kit_words::Words;
use kit_words::escape::path_name;

use crate::language::{help, words_for_stderr, words_for_stdout};
use crate::limits::LimitArgs;
use crate::messages::{notify, print};
use crate::output::{may_replace_file, write_file, write_requested_page};

#[derive(clap::Args)]
pub(crate) struct StatementArgs {
    #[arg(long, value_name = "FILE", help = help(Words::help_statement_html))]
    html: Option<PathBuf>,
    #[arg(long, help = help(Words::help_statement_noip))]
    noip: bool,
    #[arg(long, value_name = "DIR", help = help(Words::help_statement_samples))]
    samples: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(
    problem: &'static Problem,
    problem_files: ProblemFiles,
    args: &StatementArgs,
) -> Result<ExitCode> {
    let words = words_for_stdout();
    // There are only two sets of limits. Python has those of Java, and the rest those of C++.
    let cpp_limits = args.limits.for_language(problem, Language::Cpp);
    let java_limits = args.limits.for_language(problem, Language::Java);
    let mut statement = Statement::new(problem, problem_files, words);
    if let Some(folder) = &args.samples {
        let count = write_samples(problem, &folder.join(problem.name))?;
        statement = statement.with_paragraph(&words.statement_samples(problem.name, count));
    }
    statement = if args.noip {
        statement.with_file_io().with_cover(cpp_limits.time.as_secs_f64(), cpp_limits.megabytes)
    } else {
        statement.with_paragraph(&words.statement_limits(
            cpp_limits.time.as_secs_f64(),
            cpp_limits.megabytes,
            java_limits.time.as_secs_f64(),
            java_limits.megabytes,
        ))
    };
    match &args.html {
        Some(path) => write_requested_page(path, &statement.page())?,
        None => print(&statement.text())?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes the statement's sample, and a larger one for each group of secret tests. Returns the
/// number of samples. Nothing is written if any of them would replace the user's own work.
fn write_samples(problem: &'static Problem, folder: &Path) -> Result<usize> {
    let mut tests = vec![Test::sample(problem)];
    for group in problem.scoring.groups {
        tests.push(Test::new(problem, &problem.group_sample(group)));
    }
    let mut to_write = Vec::new();
    for (test, number) in tests.iter().zip(1..) {
        let stem = folder.join(format!("{}{number}", problem.name));
        to_write.push((stem.with_extension("in"), &test.input));
        to_write.push((stem.with_extension("ans"), &test.expected));
    }
    for (path, _) in &to_write {
        ensure!(may_replace_file(path), words_for_stderr().not_our_file(path_name(path)));
    }
    fs::create_dir_all(folder)
        .with_context(|| words_for_stderr().cannot_write(path_name(folder)))?;
    for (path, bytes) in &to_write {
        write_file(path, bytes)?;
    }
    notify(words_for_stderr().samples_written(path_name(folder)));
    Ok(tests.len())
}
