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
    let is_file = |path: &&PathBuf| !matches!(path.to_str(), Some("stdout" | "stderr"));
    if let Some(path) = args.overview.as_ref().filter(is_file) {
        File::options().create(true).append(true).open(path).with_context(|| path_name(path))?;
    }
    let [valid, invalid] = match args.protocol {
        Protocol::Testlib => [0, 3],
        Protocol::Kattis => [42, 43],
    };
    let text = input::open(&args.file, Words::the_input)?.text(Encoding::Utf8);
    let (name, count) = (args.group.as_deref().unwrap_or("0"), problem.scoring.groups.len());
    // Judges give 0 for the samples. Along with a test set, they give names of their own too.
    match name.parse::<usize>() {
        Ok(number) if number > count => {
            complain(for_stderr().no_such_group(count));
            return Ok(WRONG_USAGE.into());
        }
        Err(_) if args.testset.is_none() => warn(for_stderr().group_is_no_number()),
        _ => {}
    }
    let group = name.parse().ok().filter(|&number| number > 0);
    let Err(error) = validate(problem, text, group) else { return Ok(valid.into()) };
    if error
        .downcast_ref::<Box<ParseError>>()
        .is_some_and(|it| matches!(it.cause, Cause::Unreadable(_) | Cause::OutOfMemory))
    {
        return Err(error);
    }
    complain(describe(&error, for_stderr()));
    Ok(invalid.into())
}

/// The bounds on a whole file are ours, and a coach's own data may exceed them, so they only warn.
pub(crate) fn validate(problem: &'static Problem, text: Text, group: Option<usize>) -> Result<()> {
    let (mut reader, mut cases, mut cells) =
        (Reader::new(text, Mode::Strict, problem.format)?, 0, 0);
    while let Some(mut entry) = problem.next_entry(&mut reader)? {
        let size = entry.case.grid.size();
        if let Some((cell, cause)) = (problem.broken_guarantee)(&entry.case.grid) {
            let (row, col) = size.position(cell);
            entry.place.line += 1 + row as u64;
            entry.place.column += col as u64;
            return Err(entry.refused(reader.name(), problem, sentence(cause)).into());
        }
        (cases, cells) = (cases + 1, cells + size.area());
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
