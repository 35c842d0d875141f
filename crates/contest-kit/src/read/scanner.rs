//! Characters and their places, from a stream that is read in blocks.

use std::fmt;
use std::io::{self, Read};

use crate::input::Bytes;

/// Small, because the block moves to the cache of whichever worker reads next.
const BLOCK: usize = 1 << 15;

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.line, self.column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    End,
    LineEnd,
    /// Any separator but a line end.
    Space,
    /// A byte that is not UTF-8 comes as U+FFFD.
    Char(char),
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

pub(super) struct Scanner<'a> {
    source: Bytes<'a>,
    block: Box<[u8]>,
    at: usize,
    end: usize,
    /// The source has ended. A terminal would say so only once.
    drained: bool,
    /// The bytes of what `peek` last saw.
    peeked_len: usize,
    after_cr: bool,
    place: Place,
    line_is_blank: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: Bytes<'a>) -> Self {
        Self {
            source,
            block: vec![0; BLOCK].into(),
            at: 0,
            end: 0,
            drained: false,
            peeked_len: 0,
            after_cr: false,
            place: Place { line: 1, column: 1 },
            line_is_blank: true,
        }
    }

    #[inline]
    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// Whether only separators have come so far on this line.
    pub(super) fn line_is_blank(&self) -> bool {
        self.line_is_blank
    }

    /// What has arrived and is not consumed yet.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.block[self.at..self.end]
    }

    #[inline]
    pub(super) fn peek(&mut self) -> io::Result<Next> {
        let character = match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => {
                self.peeked_len = 1;
                char::from(byte)
            }
            _ => match self.decode()? {
                Some(character) => character,
                None => return Ok(Next::End),
            },
        };
        Ok(match character {
            '\n' | '\r' => Next::LineEnd,
            _ if is_separator(character) => Next::Space,
            _ => Next::Char(character),
        })
    }

    /// Consumes what `peek` has just returned, and gives its length in bytes.
    #[inline]
    pub(super) fn advance(&mut self, peeked: Next) -> usize {
        let byte = self.block[self.at];
        if peeked != Next::LineEnd {
            self.place.column += 1;
            self.line_is_blank &= peeked == Next::Space;
        } else if !(self.after_cr && byte == b'\n') {
            self.start_line(1);
        }
        self.after_cr = byte == b'\r';
        self.at += self.peeked_len;
        self.peeked_len
    }

    /// Consumes buffered ASCII that holds no separator.
    #[inline]
    pub(super) fn skip_cells(&mut self, count: usize) {
        self.at += count;
        self.place.column += count as u64;
        (self.after_cr, self.line_is_blank) = (false, false);
    }

    /// Consumes buffered bytes that hold `lines` line feeds and end in one.
    #[inline]
    pub(super) fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.at += bytes;
        self.after_cr = false;
        self.start_line(lines as u64);
    }

    /// Consumes separators, line ends among them, and returns what follows.
    #[inline]
    pub(super) fn skip_separators(&mut self) -> io::Result<Next> {
        loop {
            match self.peek()? {
                next @ (Next::Space | Next::LineEnd) => self.advance(next),
                next => return Ok(next),
            };
        }
    }

    /// Consumes separators up to the end of the line, and returns what follows.
    pub(super) fn skip_spaces(&mut self) -> io::Result<Next> {
        while self.peek()? == Next::Space {
            self.advance(Next::Space);
        }
        self.peek()
    }

    /// Consumes the separators that have arrived, and tells whether that was everything.
    #[inline]
    pub(super) fn runs_dry(&mut self) -> io::Result<bool> {
        while self.at < self.end {
            match self.peek()? {
                next @ (Next::Space | Next::LineEnd) => self.advance(next),
                _ => return Ok(false),
            };
        }
        Ok(true)
    }

    /// Consumes the rest of the line, but not its end, and stops once past `most` bytes.
    /// Returns the text, with a space for each separator, and the bytes that it took.
    pub(super) fn take_line(&mut self, most: usize) -> io::Result<(String, usize)> {
        let (mut text, mut bytes) = (String::new(), 0);
        while bytes <= most {
            let next = self.peek()?;
            match next {
                Next::End | Next::LineEnd => break,
                Next::Space => text.push(' '),
                Next::Char(character) => text.push(character),
            }
            bytes += self.advance(next);
        }
        Ok((text, bytes))
    }

    #[inline]
    fn start_line(&mut self, lines_on: u64) {
        self.place = Place { line: self.place.line + lines_on, column: 1 };
        self.line_is_blank = true;
    }

    /// The next character, waiting for no more bytes than it takes.
    #[cold]
    fn decode(&mut self) -> io::Result<Option<char>> {
        loop {
            let start = &self.block[self.at..self.end.min(self.at + 4)];
            let valid = start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            if let Some(character) = valid {
                self.peeked_len = character.len_utf8();
                return Ok(valid);
            }
            let broken = str::from_utf8(start).is_err_and(|error| error.error_len().is_some());
            if broken || self.drained {
                self.peeked_len = 1;
                return Ok(start.first().map(|_| char::REPLACEMENT_CHARACTER));
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        // Filling the block to its end keeps it aligned with the file, which the kernel copies faster.
        if self.end == self.block.len() {
            self.block.copy_within(self.at.., 0);
            (self.at, self.end) = (0, self.end - self.at);
        }
        match self.source.read(&mut self.block[self.end..]) {
            Ok(count) => (self.end, self.drained) = (self.end + count, count == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
