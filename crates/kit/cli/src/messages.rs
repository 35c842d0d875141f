//! Errors and warnings, on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;

use anyhow::Result;
use gridinput::ParseError;
use kit_problem::Problem;
use kit_words::{Sentence, Words};

use crate::language::for_stderr;

/// The problem that the messages are about.
pub(crate) static PROBLEM: OnceLock<&Problem> = OnceLock::new();

/// Writes a line. If that fails, there is no other place to report it.
pub(crate) fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(crate) fn complain(message: impl Display) {
    tell(format_args!("{}: {message}", PROBLEM.get().map_or("", |problem| problem.name)));
}

pub(crate) fn warn(warning: impl Display) {
    complain(for_stderr().warning(warning.to_string()));
}

/// An error with its causes, on one line.
pub(crate) fn describe(error: &anyhow::Error, words: &Words) -> String {
    let causes = error.chain().map(|cause| {
        if let Some(error) = cause.downcast_ref::<Box<ParseError>>() {
            PROBLEM.wait().translate(error, words)
        } else if let Some(sentence) = cause.downcast_ref::<Sentence>() {
            sentence(words).to_string()
        } else if let Some(error) = cause.downcast_ref::<io::Error>() {
            words.system_error(error).to_string()
        } else {
            cause.to_string()
        }
    });
    causes.collect::<Vec<_>>().join(": ")
}

/// Gives a failed write to standard output its message.
pub(crate) fn printed(result: io::Result<()>) -> Result<()> {
    result.map_err(|error| anyhow::Error::new(error).context(for_stderr().cannot_print()))
}

pub(crate) fn print(text: &str) -> Result<()> {
    printed(io::stdout().write_all(text.as_bytes()))
}

/// A closed pipe is not reported. Where the exit code is a verdict, it must not change that either.
pub(crate) fn ignore_closed_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => printed(result),
    }
}

/// The first few of these names.
pub(crate) fn short_list<'n>(
    names: impl IntoIterator<Item = &'n (impl AsRef<str> + 'n)>,
) -> String {
    list_of_at_most(10, names)
}

/// The first `count` of these names.
pub(crate) fn list_of_at_most<'n>(
    count: usize,
    names: impl IntoIterator<Item = &'n (impl AsRef<str> + 'n)>,
) -> String {
    let mut names: Vec<_> = names.into_iter().map(AsRef::as_ref).collect();
    if names.len() > count {
        names.splice(count.., ["..."]);
    }
    names.join(", ")
}
