//! Opens the files that a tool reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridinput::escape::path_name;
use gridinput::{Encoding, Format, Mode, ReadResult, Reader, Text};

/// Whether `path` is `-`, which stands for standard input or standard output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file that is open for reading.
pub struct Input<'a> {
    /// What messages call it. It is safe to print.
    pub name: String,
    /// Its contents, not yet decoded.
    pub bytes: Box<dyn Read + Send + 'a>,
    /// Whether it is a terminal, at which somebody types.
    pub is_terminal: bool,
}

impl<'a> Input<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> io::Result<Self> {
        if is_standard_stream(path) {
            let is_terminal = io::stdin().is_terminal();
            return Ok(Self {
                name: "<stdin>".to_owned(),
                bytes: Box::new(io::stdin()),
                is_terminal,
            });
        }
        let file = File::open(path)?;
        let is_terminal = file.is_terminal();
        Ok(Self { name: path_name(path), bytes: Box::new(file), is_terminal })
    }

    /// Its contents, decoded as they are read.
    pub fn text(self, encoding: Encoding) -> Text<'a> {
        Text::new(&self.name, self.bytes, encoding)
    }
}

/// A file of cases that is being read.
pub struct Cases<'a> {
    /// Give this to the problem's parser, until that returns `None`.
    pub reader: Reader<'a>,
    is_terminal: bool,
}

impl<'a> Cases<'a> {
    /// Reads `input` up to its first number.
    pub fn new(input: Input<'a>, mode: Mode, format: &'static Format) -> ReadResult<Self> {
        let is_terminal = input.is_terminal;
        let reader = Reader::new(input.text(Encoding::Utf8OrUtf16), mode, format)?;
        Ok(Self { reader, is_terminal })
    }

    /// Checks what follows the last case. A terminal is not checked, because the tool would then
    /// wait for more typing after its last answer.
    pub fn finish(&mut self) -> ReadResult<()> {
        if self.is_terminal {
            return Ok(());
        }
        self.reader.finish()
    }
}
