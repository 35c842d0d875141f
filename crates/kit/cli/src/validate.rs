//! `TOOL validate`: the problem's parser, with a strict reader.

use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridcli::WRONG_USAGE;
use gridinput::{Cause, Encoding, Mode, ParseError, Reader, Text};
use kit_problem::Problem;
use kit_words::escape::path_name;
use kit_words::{Words, sentence};

use crate::input;
use crate::language::{for_stderr, help};
use crate::messages::{complain, describe, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_enum, default_value_t, help = help(Words::help_validate_protocol))]
    protocol: Protocol,
    #[arg(long, value_name = "N", help = help(Words::help_group))]
    group: Option<String>,
    #[arg(long, value_name = "NAME", help = help(Words::help_ignored))]
    testset: Option<String>,
    #[arg(long = "testOverviewLogFileName", value_name = "FILE", help = help(Words::help_overview))]
    overview: Option<PathBuf>,
    #[arg(default_value = "-", help = help(Words::help_input))]
    file: PathBuf,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    #[default]
    #[value(help = help(Words::help_validate_testlib))]
    Testlib,
    #[value(help = help(Words::help_validate_kattis))]
    Kattis,
}

pub(crate) fn run(problem: &'static Problem, args: &Args) -> Result<ExitCode> {
    if let Some(path) = &args.overview
        && !matches!(path.to_str(), Some("stdout" | "stderr"))
    {
        File::options().create(true).append(true).open(path).with_context(|| path_name(path))?;
    }
    let text = input::open(&args.file, Words::the_input)?.text(Encoding::Utf8);
    let group_count = problem.scoring.groups.len();
    // Judges give 0 for the samples. Along with a test set, they give names of their own too.
    let group = match args.group.as_deref().map(str::parse::<usize>) {
        None | Some(Ok(0)) => None,
        Some(Ok(number)) if number <= group_count => Some(number),
        Some(Ok(_)) => {
            complain(for_stderr().no_such_group(group_count));
            return Ok(WRONG_USAGE.into());
        }
        Some(Err(_)) => {
            if args.testset.is_none() {
                warn(for_stderr().group_is_no_number());
            }
            None
        }
    };
    match validate(problem, text, group) {
        Ok(()) => Ok(args.protocol.valid()),
        Err(error) if says_nothing_of_the_input(&error) => Err(error),
        Err(error) => {
            complain(describe(&error, for_stderr()));
            Ok(args.protocol.invalid())
        }
    }
}

impl Protocol {
    fn valid(self) -> ExitCode {
        match self {
            Self::Testlib => ExitCode::SUCCESS,
            Self::Kattis => ExitCode::from(42),
        }
    }

    fn invalid(self) -> ExitCode {
        match self {
            Self::Testlib => ExitCode::from(3),
            Self::Kattis => ExitCode::from(43),
        }
    }
}

fn says_nothing_of_the_input(error: &anyhow::Error) -> bool {
    let Some(error) = error.downcast_ref::<Box<ParseError>>() else { return false };
    matches!(error.cause, Cause::Unreadable(_) | Cause::OutOfMemory)
}

/// The bounds on a whole file are ours, and a coach's own data may exceed them, so they only warn.
pub(crate) fn validate(problem: &'static Problem, text: Text, group: Option<usize>) -> Result<()> {
    let mut reader = Reader::new(text, Mode::Strict, problem.format)?;
    let mut cases = 0;
    let mut cells = 0;
    while let Some(mut entry) = problem.next_entry(&mut reader)? {
        let size = entry.case.grid.size();
        if let Some((cell, cause)) = (problem.broken_guarantee)(&entry.case.grid) {
            let (row, col) = size.position(cell);
            entry.place.line += 1 + row as u64;
            entry.place.column += col as u64;
            return Err(entry.refused(reader.name(), problem, sentence(cause)).into());
        }
        cases += 1;
        cells += size.area();
        if let Some(number) = group
            && let Some(bound) =
                problem.broken_bound(&entry.case, cases, &problem.scoring.groups[number - 1])
        {
            let cause = sentence(move |words| words.not_in_group(number, &*bound(words)));
            return Err(entry.refused(reader.name(), problem, cause).into());
        }
    }
    reader.finish()?;
    if cases > problem.limits.cases {
        warn(for_stderr().file_has_too_many_cases(reader.name(), cases, problem.limits.cases));
    }
    if cells > problem.limits.cells {
        warn(for_stderr().file_has_too_many_cells(reader.name(), cells, problem.limits.cells));
    }
    Ok(())
}
