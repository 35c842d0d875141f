//! Opens the files that the commands read. `-` is standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kit_core::words::path_name;
use kit_core::{Encoding, Mode, Problem, Reader, Text};

use crate::tell;

pub(crate) struct Input {
    pub(crate) text: Text<'static>,
    is_terminal: bool,
}

impl Input {
    pub(crate) fn open<P: Problem>(path: &Path, what: &str, encoding: Encoding) -> Result<Self> {
        let (name, bytes, is_terminal) = open_bytes::<P>(path, what)?;
        Ok(Self { text: Text::new(&name, bytes, encoding), is_terminal })
    }
}

/// The name and the bytes of a file, and whether it is a terminal. At a terminal, the user is told
/// that the tool is waiting for `what`.
pub(crate) fn open_bytes<P: Problem>(
    path: &Path,
    what: &str,
) -> Result<(String, Box<dyn Read + Send>, bool)> {
    let (name, is_terminal, bytes): (_, _, Box<dyn Read + Send>) = if is_stdin(path) {
        ("<stdin>".to_owned(), io::stdin().is_terminal(), Box::new(io::stdin()))
    } else {
        let file = File::open(path).with_context(|| path_name(path))?;
        (path_name(path), file.is_terminal(), Box::new(file))
    };
    if is_terminal {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        let advice = format!("type or paste {what}, then press {end} (see --help)");
        tell(format_args!("{}: waiting for input: {advice}", P::NAME));
    }
    Ok((name, bytes, is_terminal))
}

/// A file of cases, read leniently.
pub(crate) struct Cases<P: Problem> {
    pub(crate) reader: Reader<'static, P::Parser>,
    pub(crate) is_terminal: bool,
}

impl<P: Problem> Cases<P> {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Self::open_as(path, Mode::Lenient)
    }

    pub(crate) fn open_as(path: &Path, mode: Mode) -> Result<Self> {
        let what = format!("the {}s", P::NOUN);
        let Input { text, is_terminal } = Input::open::<P>(path, &what, Encoding::Utf8OrUtf16)?;
        Ok(Self { reader: Reader::new(text, mode)?, is_terminal })
    }

    /// Reads what follows the last case, unless somebody would have to type it.
    pub(crate) fn finish(&mut self) -> Result<()> {
        Ok(if self.is_terminal { Ok(()) } else { self.reader.scanner.finish() }?)
    }

    pub(crate) fn print_warnings(&self) {
        let warnings = self.reader.scanner.warnings();
        warnings.iter().for_each(|warning| tell(format_args!("{}: {warning}", P::NAME)));
    }
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Standard input can be read only once.
pub(crate) fn ensure_one_stdin<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let count = paths.into_iter().filter(|path| is_stdin(path)).count();
    ensure!(count <= 1, "only one of the files can be standard input");
    Ok(())
}
