//! `TOOL statement`: the problem, with its sample and its limits.

use std::path::PathBuf;

use anyhow::Result;
use kit_export::{ProblemFiles, Statement};
use kit_problem::Problem;
use kit_runner::Language;
use kit_tester::Request;
use kit_words::Words;

use crate::language::{for_stdout, help};
use crate::messages::print;
use crate::output::write_named_page;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "FILE", help = help(Words::help_statement_html))]
    html: Option<PathBuf>,
    #[arg(long, help = help(Words::help_statement_noip))]
    noip: bool,
}

pub(crate) fn run(problem: &'static Problem, files: ProblemFiles, args: &Args) -> Result<()> {
    let words = for_stdout();
    let [usual, slow] = [Language::Cpp, Language::Java]
        .map(|language| Request::default().resolve(problem.limits, Some(language)));
    let limits = words.statement_limits(
        usual.time.as_secs_f64(),
        usual.megabytes,
        slow.time.as_secs_f64(),
        slow.megabytes,
    );
    let mut statement = Statement::new(problem, files, words).with_paragraph(&limits);
    if args.noip {
        statement = statement.with_preface(&words.statement_files(problem.name));
    }
    match &args.html {
        Some(path) => write_named_page(path, &statement.page()),
        None => print(&statement.text()),
    }
}
