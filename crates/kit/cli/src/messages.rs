//! Prints errors, warnings and notices on standard error, and plain text on standard output.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use gridinput::ParseError;
use kit_problem::Problem;
use kit_words::{Sentence, Words};

use crate::language::words_for_stderr;

/// The most names that [`short_list`] shows.
const MAX_NAMES_IN_SHORT_LIST: usize = 10;

/// The contest problem that this tool is for. `Kit::new` sets it, before anything is printed.
pub(crate) static PROBLEM: OnceLock<&Problem> = OnceLock::new();

/// Prints an error or a notice on standard error, after the tool's name.
pub(crate) fn notify(message: impl Display) {
    let tool = PROBLEM.get().map_or("", |problem| problem.name);
    eprint_line(format_args!("{tool}: {message}"));
}

pub(crate) fn warn(warning: impl Display) {
    notify(words_for_stderr().warning(warning.to_string()));
}

/// Prints a line on standard error as it is. If that fails, there is no other place to report it.
pub(crate) fn eprint_line(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// An error with its causes, on one line.
pub(crate) fn describe(error: &anyhow::Error, words: &Words) -> String {
    let causes: Vec<_> = error.chain().map(|cause| describe_cause(cause, words)).collect();
    causes.join(": ")
}

/// Translates the kinds of error that are made before the language is known.
fn describe_cause(cause: &(dyn Error + 'static), words: &Words) -> String {
    if let Some(error) = cause.downcast_ref::<Box<ParseError>>() {
        PROBLEM.wait().translate(error, words)
    } else if let Some(sentence) = cause.downcast_ref::<Sentence>() {
        sentence(words).to_string()
    } else if let Some(error) = cause.downcast_ref::<io::Error>() {
        words.system_error(error).to_string()
    } else {
        cause.to_string()
    }
}

/// Prints `text` on standard output.
pub(crate) fn print(text: &str) -> Result<()> {
    ensure_printed(io::stdout().write_all(text.as_bytes()))
}

/// Takes the `result` of a write to standard output, and adds our message to its error.
pub(crate) fn ensure_printed(result: io::Result<()>) -> Result<()> {
    result.with_context(|| words_for_stderr().cannot_print())
}

/// Like [`ensure_printed`], but a closed pipe is no error. This is for the commands whose exit code
/// is a verdict, which a closed pipe must not change.
pub(crate) fn ignore_closed_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => ensure_printed(result),
    }
}

/// The first few of these names, with commas between them.
pub(crate) fn short_list(names: impl IntoIterator<Item = impl Display>) -> String {
    list_of_at_most(MAX_NAMES_IN_SHORT_LIST, names)
}

/// The first `max_names` of these names, and then `...` if there are more.
pub(crate) fn list_of_at_most(
    max_names: usize,
    names: impl IntoIterator<Item = impl Display>,
) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    if names.len() > max_names {
        names.truncate(max_names);
        names.push("...".to_owned());
    }
    names.join(", ")
}
