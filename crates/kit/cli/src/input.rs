//! Opens the files that the commands read. `-` is standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use gridinput::{Encoding, Mode, ReadResult, Reader, Text};
use kit_problem::{Entry, Problem};
use kit_words::escape::path_name;
use kit_words::{Phrase, Words};

use crate::language::for_stderr;
use crate::messages::complain;

/// A file that is open.
pub(crate) struct Input<'a> {
    pub(crate) name: String,
    pub(crate) bytes: Box<dyn Read + Send + 'a>,
    pub(crate) is_terminal: bool,
}

impl<'a> Input<'a> {
    /// At a terminal, the user is told that the tool is waiting for `what`.
    pub(crate) fn open(path: &Path, what: Phrase) -> Result<Self> {
        let input = if is_standard_stream(path) {
            Self {
                name: "<stdin>".to_owned(),
                is_terminal: io::stdin().is_terminal(),
                bytes: Box::new(io::stdin()),
            }
        } else {
            let file = File::open(path).with_context(|| path_name(path))?;
            Self { name: path_name(path), is_terminal: file.is_terminal(), bytes: Box::new(file) }
        };
        if input.is_terminal {
            let words = for_stderr();
            let keys = if cfg!(windows) { words.end_keys_windows() } else { words.end_keys_unix() };
            complain(words.waiting_for_input(&*what(words), &*keys));
        }
        Ok(input)
    }

    pub(crate) fn text(self, encoding: Encoding) -> Text<'a> {
        Text::new(&self.name, self.bytes, encoding)
    }
}

/// A file of cases, read leniently.
pub(crate) struct Cases<'a> {
    pub(crate) problem: &'static Problem,
    pub(crate) reader: Reader<'a>,
    is_terminal: bool,
}

impl<'a> Cases<'a> {
    pub(crate) fn open(problem: &'static Problem, path: &Path, mode: Mode) -> Result<Self> {
        Self::new(problem, Input::open(path, Words::the_input)?, mode)
    }

    pub(crate) fn new(problem: &'static Problem, input: Input<'a>, mode: Mode) -> Result<Self> {
        let is_terminal = input.is_terminal;
        let reader = Reader::new(input.text(Encoding::Utf8OrUtf16), mode, problem.format)?;
        Ok(Self { problem, reader, is_terminal })
    }

    #[inline]
    pub(crate) fn next_entry(&mut self) -> ReadResult<Option<Entry>> {
        self.problem.next_entry(&mut self.reader)
    }

    /// Reads what follows the last case, unless somebody would have to type it.
    pub(crate) fn finish(&mut self) -> Result<()> {
        if !self.is_terminal {
            self.reader.finish()?;
        }
        Ok(())
    }

    pub(crate) fn print_warnings(&self) {
        self.reader
            .warnings()
            .iter()
            .for_each(|it| complain(self.problem.translate(it, for_stderr())));
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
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
