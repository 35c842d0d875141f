//! Opens the files that the commands read. `-` is standard input.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use gridcli::{Cases, Input, is_standard_stream};
use gridinput::{Mode, Text};
use kit_problem::Problem;
use kit_words::escape::path_name;
use kit_words::{Phrase, Words};

use crate::language::words_for_stderr;
use crate::messages::notify;

/// Opens `path`. If it is a terminal, the user is told that the tool is waiting for `what`.
pub(crate) fn open(path: &Path, what: Phrase) -> Result<Input<'static>> {
    let input = Input::open(path).with_context(|| path_name(path))?;
    if input.is_terminal {
        say_waiting_for(what);
    }
    Ok(input)
}

pub(crate) fn say_waiting_for(what: Phrase) {
    let words = words_for_stderr();
    let keys = if cfg!(windows) { words.end_keys_windows() } else { words.end_keys_unix() };
    notify(words.waiting_for_input(&*what(words), &*keys));
}

pub(crate) fn open_cases(problem: &Problem, path: &Path, mode: Mode) -> Result<Cases<'static>> {
    let input = open(path, Words::the_input)?;
    Ok(Cases::new(input, mode, problem.format)?)
}

pub(crate) fn print_warnings(problem: &Problem, cases: &Cases) {
    for warning in cases.reader.warnings() {
        notify(problem.translate(warning, words_for_stderr()));
    }
}

/// Fails if several of the `paths` are standard input, which can be read only once.
pub(crate) fn ensure_one_stdin(paths: &[&Path]) -> Result<()> {
    let count = paths.iter().filter(|path| is_standard_stream(path)).count();
    ensure!(count <= 1, words_for_stderr().only_one_stdin());
    Ok(())
}

/// Fails if a read of `text` has failed. A `Text` only records such an error, and then seems to
/// have ended. So call this after reading, or a truncated text is taken for a whole one.
pub(crate) fn ensure_readable(text: &Text) -> Result<()> {
    match text.error() {
        Some(error) => Err(anyhow!("{}: {}", text.name(), words_for_stderr().system_error(&error))),
        None => Ok(()),
    }
}
