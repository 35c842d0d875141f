//! `TOOL validate`: checks that an input has exactly the statement's format and limits. It is the
//! problem's own parser, with a strict reader.

use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridcli::WRONG_USAGE;
use gridinput::{Cause, Encoding, Mode, ParseError, Reader, Text};
use kit_problem::Problem;
use kit_words::escape::path_name;
use kit_words::{Words, sentence};

use crate::check::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::input;
use crate::language::{help, words_for_stderr};
use crate::messages::{describe, notify, warn};

/// The exit code with which testlib's validators reject an input.
const TESTLIB_INVALID: u8 = 3;

#[derive(clap::Args)]
pub(crate) struct ValidateArgs {
    #[arg(long, value_enum, default_value_t, help = help(Words::help_validate_protocol))]
    protocol: ValidatorProtocol,
    #[arg(long, value_name = "N", help = help(Words::help_validate_group))]
    group: Option<String>,
    #[arg(long, value_name = "NAME", help = help(Words::help_ignored))]
    testset: Option<String>,
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    #[arg(help = help(Words::help_validate_overview))]
    overview: Option<PathBuf>,
    #[arg(default_value = "-", help = help(Words::help_validate_file))]
    file: PathBuf,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ValidatorProtocol {
    #[default]
    #[value(help = help(Words::help_validate_testlib))]
    Testlib,
    #[value(help = help(Words::help_validate_kattis))]
    Kattis,
}

impl ValidatorProtocol {
    fn valid_exit_code(self) -> ExitCode {
        match self {
            Self::Testlib => ExitCode::SUCCESS,
            Self::Kattis => ExitCode::from(KATTIS_ACCEPTED),
        }
    }

    fn invalid_exit_code(self) -> ExitCode {
        match self {
            Self::Testlib => ExitCode::from(TESTLIB_INVALID),
            Self::Kattis => ExitCode::from(KATTIS_REJECTED),
        }
    }
}

pub(crate) fn run(problem: &'static Problem, args: &ValidateArgs) -> Result<ExitCode> {
    // We write no overview, but a judge that asks for one expects the file to exist. In testlib,
    // the names `stdout` and `stderr` mean those streams, so they need no file.
    if let Some(path) = &args.overview
        && !matches!(path.to_str(), Some("stdout" | "stderr"))
    {
        File::options().create(true).append(true).open(path).with_context(|| path_name(path))?;
    }
    let text = input::open(&args.file, Words::the_input)?.text(Encoding::Utf8);
    let group_count = problem.scoring.groups.len();
    // `None` means that no group's bounds are checked. Judges give `--group 0` for the samples.
    // With `--testset` they may give a name of their own, so that gets no warning.
    let group_number = match args.group.as_deref().map(str::parse::<usize>) {
        None | Some(Ok(0)) => None,
        Some(Ok(number)) if number <= group_count => Some(number),
        Some(Ok(_)) => {
            notify(words_for_stderr().no_such_group(group_count));
            return Ok(WRONG_USAGE.into());
        }
        Some(Err(_)) => {
            if args.testset.is_none() {
                warn(words_for_stderr().group_is_not_number());
            }
            None
        }
    };
    match validate(problem, text, group_number) {
        Ok(()) => Ok(args.protocol.valid_exit_code()),
        Err(error) if prevents_a_verdict(&error) => Err(error),
        Err(error) => {
            notify(describe(&error, words_for_stderr()));
            Ok(args.protocol.invalid_exit_code())
        }
    }
}

/// Whether the input could not be read to its end, so that it may be valid after all.
fn prevents_a_verdict(error: &anyhow::Error) -> bool {
    let Some(error) = error.downcast_ref::<Box<ParseError>>() else { return false };
    matches!(error.cause, Cause::Unreadable(_) | Cause::OutOfMemory)
}

/// Fails unless `text` is a valid input, and within the bounds of the group with this number, which
/// counts from 1. Too many cases or cells in the whole file only get a warning: we chose those
/// bounds ourselves, and a coach's own data may exceed them.
pub(crate) fn validate(
    problem: &'static Problem,
    text: Text,
    group_number: Option<usize>,
) -> Result<()> {
    let mut reader = Reader::new(text, Mode::Strict, problem.format)?;
    let mut case_count = 0;
    let mut cell_count = 0;
    while let Some(mut numbered) = problem.next_case(&mut reader)? {
        let size = numbered.case.grid.size();
        if let Some((cell, cause)) = (problem.broken_guarantee)(&numbered.case.grid) {
            let (row, col) = size.position(cell);
            // The place moves from the case's header to the cell, in the map below it.
            numbered.place.line += 1 + row as u64;
            numbered.place.column += col as u64;
            return Err(numbered.refused(reader.name(), problem, sentence(cause)).into());
        }
        case_count += 1;
        cell_count += size.area();
        let Some(number) = group_number else { continue };
        let group = &problem.scoring.groups[number - 1];
        if let Some(bound) = problem.broken_bound(&numbered.case, case_count, group) {
            let cause = sentence(move |words| words.not_in_group(number, &*bound(words)));
            return Err(numbered.refused(reader.name(), problem, cause).into());
        }
    }
    reader.finish()?;
    if case_count > problem.limits.cases {
        warn(words_for_stderr().file_has_too_many_cases(
            reader.name(),
            case_count,
            problem.limits.cases,
        ));
    }
    if cell_count > problem.limits.cells {
        warn(words_for_stderr().file_has_too_many_cells(
            reader.name(),
            cell_count,
            problem.limits.cells,
        ));
    }
    Ok(())
}
