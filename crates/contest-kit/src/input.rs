//! Where bytes come from: a named file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::words::path_name;

pub(crate) type Bytes<'a> = Box<dyn Read + Send + 'a>;

pub(crate) struct Input<'a> {
    /// What messages call it. Safe to print.
    pub(crate) name: String,
    pub(crate) is_terminal: bool,
    pub(crate) bytes: Bytes<'a>,
}

impl<'a> Input<'a> {
    /// Opens `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            let is_terminal = io::stdin().is_terminal();
            return Ok(Self { is_terminal, ..Self::new("<stdin>", io::stdin()) });
        }
        let name = path_name(path);
        let file = File::open(path).with_context(|| name.clone())?;
        Ok(Self { is_terminal: file.is_terminal(), ..Self::new(&name, file) })
    }

    /// Standard input can be read only once.
    pub(crate) fn ensure_one_stdin<'p>(
        paths: impl IntoIterator<Item = &'p Path>,
    ) -> anyhow::Result<()> {
        let count = paths.into_iter().filter(|&path| path == Path::new("-")).count();
        anyhow::ensure!(count <= 1, "only one of the files can be standard input");
        Ok(())
    }

    pub(crate) fn new(name: &str, bytes: impl Read + Send + 'a) -> Self {
        Self { name: name.to_owned(), is_terminal: false, bytes: Box::new(bytes) }
    }

    /// The same input as UTF-8 without a byte-order mark. Invalid bytes pass through.
    pub(crate) fn decoded(self) -> Self {
        // Looking for a mark waits for three bytes, and a whole typed input may be two: "0\n".
        if self.is_terminal {
            return self;
        }
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self.bytes);
        Self { bytes: Box::new(text), ..self }
    }
}
