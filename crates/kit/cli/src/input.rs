//! Opens the files that the commands read. `-` is standard input.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use gridcli::{Cases, Input, is_standard_stream};
use gridinput::{Mode, Text};
use kit_problem::Problem;
use kit_words::escape::path_name;
use kit_words::{Phrase, Words};

use crate::language::for_stderr;
use crate::messages::complain;

/// At a terminal, the user is told that the tool is waiting for `what`.
pub(crate) fn open(path: &Path, what: Phrase) -> Result<Input<'static>> {
    let input = Input::open(path).with_context(|| path_name(path))?;
    if input.is_terminal {
        say_waiting_for(what);
    }
    Ok(input)
}

pub(crate) fn say_waiting_for(what: Phrase) {
    let words = for_stderr();
    let keys = if cfg!(windows) { words.end_keys_windows() } else { words.end_keys_unix() };
    complain(words.waiting_for_input(&*what(words), &*keys));
}

pub(crate) fn open_cases(problem: &Problem, path: &Path, mode: Mode) -> Result<Cases<'static>> {
    Ok(Cases::new(open(path, Words::the_input)?, mode, problem.format)?)
}

pub(crate) fn print_warnings(problem: &Problem, cases: &Cases) {
    for warning in cases.reader.warnings() {
        complain(problem.translate(warning, for_stderr()));
    }
}

/// Standard input can be read only once.
pub(crate) fn ensure_one_stdin<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let count = paths.into_iter().filter(|path| is_standard_stream(path)).count();
    ensure!(count <= 1, for_stderr().only_one_stdin());
    Ok(())
}

/// Fails if a read of `text` has failed, which only looks like its end.
pub(crate) fn ensure_readable(text: &Text) -> Result<()> {
    match text.error() {
        Some(error) => Err(anyhow!("{}: {}", text.name(), for_stderr().system_error(&error))),
        None => Ok(()),
    }
}
