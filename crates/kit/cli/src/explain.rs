//! `TOOL explain`: the editorial, a part of it, or a solution.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use gridcli::WRONG_USAGE;
use kit_export::{Editorial, ProblemFiles};
use kit_problem::Problem;
use kit_problem::mistakes::Mistake;
use kit_render::page::Page;
use kit_words::Words;
use kit_words::escape::escaped;

use crate::language::{help, words_for_stderr, words_for_stdout};
use crate::messages::{notify, print};
use crate::output::write_requested_page;
use crate::usage::from_one_to;

/// Every editorial has this many hints.
const HINT_COUNT: u64 = 3;

#[derive(clap::Args)]
pub(crate) struct ExplainArgs {
    #[arg(long, value_name = "N", group = "part", value_parser = from_one_to(HINT_COUNT))]
    #[arg(help = help(Words::help_explain_hint))]
    hint: Option<u64>,
    #[arg(long, value_name = "N|ID", group = "part", help = help(Words::help_explain_mistake))]
    mistake: Option<String>,
    #[arg(long, value_name = "FILE", requires = "mistake")]
    #[arg(conflicts_with_all = ["hint", "solution"], help = help(Words::help_explain_html))]
    html: Option<PathBuf>,
    #[arg(long, value_enum, value_name = "LANGUAGE", group = "part")]
    #[arg(help = help(Words::help_explain_solution))]
    solution: Option<SolutionLanguage>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SolutionLanguage {
    Cpp,
    Python,
    Java,
}

impl SolutionLanguage {
    fn file_name(self) -> &'static str {
        match self {
            Self::Cpp => "solution.cpp",
            Self::Python => "solution.py",
            Self::Java => "Main.java",
        }
    }
}

pub(crate) fn run(
    problem: &'static Problem,
    files: ProblemFiles,
    args: &ExplainArgs,
) -> Result<ExitCode> {
    let words = words_for_stdout();
    let editorial = Editorial::new(files, words);
    if let Some(name) = &args.mistake {
        let Some(mistake) = find_mistake(problem, name)? else { return Ok(WRONG_USAGE.into()) };
        explain_mistake(problem, editorial, mistake, args.html.as_deref())?;
    } else if let Some(count) = args.hint {
        for hint in editorial.hints().take(count as usize) {
            print(&format!("{hint}\n"))?;
        }
    } else if let Some(solution) = args.solution {
        print(&files.solution(solution.file_name(), words))?;
    } else {
        print(editorial.text())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The mistake that `name` stands for, which is its id or its number in the editorial. For an
/// unknown id, this prints the known ones and returns `None`. A number that is too large is an
/// error.
fn find_mistake(problem: &Problem, name: &str) -> Result<Option<&'static Mistake>> {
    let numbered = problem.mistakes.editorial;
    if let Ok(number @ 1..) = name.parse::<usize>() {
        let Some(mistake) = numbered.get(number - 1) else {
            bail!(words_for_stderr().no_such_mistake_number(numbered.len()))
        };
        return Ok(Some(mistake));
    }
    let found = problem.mistakes.all().find(|mistake| mistake.id == name);
    if found.is_none() {
        let ids: Vec<_> = problem.mistakes.all().map(|mistake| mistake.id).collect();
        notify(words_for_stderr().unknown_mistake(escaped(name), ids.join(", ")));
    }
    Ok(found)
}

/// Writes the page of `mistake` to `html`, or else prints its part of the editorial. A mistake that
/// the editorial lacks is explained by its own messages.
fn explain_mistake(
    problem: &'static Problem,
    editorial: Editorial,
    mistake: &Mistake,
    html: Option<&Path>,
) -> Result<()> {
    let words = words_for_stdout();
    let index = problem.mistakes.editorial.iter().position(|part| part.id == mistake.id);
    if let Some(path) = html {
        let example = index.and_then(|index| editorial.example(index));
        let Some(page) = Page::of_mistake(problem, mistake, example, words) else {
            bail!(words_for_stderr().mistake_has_no_search(mistake.id, problem.name))
        };
        return write_requested_page(path, &page.render());
    }
    if let Some(part) = index.and_then(|index| editorial.mistake(index)) {
        return print(&format!("{part}\n"));
    }
    print(&format!("{}\n\n", (mistake.name)(words)))?;
    if let Some(explanation) = mistake.explanation {
        print(&format!("{}\n\n", explanation(words)))?;
    }
    print(&format!("{}\n", (mistake.advice)(words)))
}
