//! The [`Reader`], which takes the parts of an input from its text.
//!
//! A lenient reader accepts anything that cannot change the meaning of a map; `docs/input.md`
//! has the rules. A strict one accepts only the statement's format and limits.
//!
//! Each module adds the methods for one part of an input: `header` reads the numbers, `map` the
//! rows, `surroundings` the text around the cases, and `bare` a map without a header. They move a
//! `Cursor` one character at a time, unless the fast path in `bulk` finds the text clean.
//! `normalize` turns what a Chinese keyboard types into ASCII.
//!
//! A *token* is the text between two separators, which are white space, commas and semicolons.
//! A *header* is the line `rows cols` above a map.

mod bare;
mod bulk;
mod cursor;
mod header;
mod map;
mod normalize;
mod surroundings;
#[cfg(test)]
mod tests;

use gridsearch::{Grid, Size};

use crate::{Alphabet, Cause, ParseError, Place, Text};
use bulk::Bulk;
use cursor::{Cursor, is_separator};
pub(crate) use surroundings::MAX_TITLE_CHARACTERS;

/// What a problem's maps are like.
pub struct Format {
    /// What the statement calls a case, such as "maze". Its plural ends in "s".
    pub noun: &'static str,
    /// The characters of a map.
    pub alphabet: &'static Alphabet,
    /// The most rows, and the most columns, that a strict reader allows.
    pub side: usize,
    /// The most cells in a map that any reader allows.
    pub most_cells: usize,
}

/// A part of an input, or the reason why the input is refused.
pub type ReadResult<T> = Result<T, Box<ParseError>>;

/// How exactly the input must follow the statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// For solving: the input as people type, paste and save it.
    Lenient,
    /// For `show`: lenient, and the input may also be one map without a header or a count.
    LenientOrBare,
    /// For `validate`: single spaces, line feeds, plain numbers and the contest's limits.
    Strict,
}

/// Reads the cases of one input.
pub struct Reader<'a> {
    cursor: Cursor<'a>,
    /// Never [`Mode::LenientOrBare`], which matters only at the start of the text.
    mode: Mode,
    format: &'static Format,
    bulk: Bulk,
    /// The memory of old maps, to be used for new ones.
    spare_buffers: Vec<Vec<u8>>,
    /// The size of the only map, if the input has no header.
    bare_size: Option<Size>,
    /// The number of cases that the input starts with, once it has been read.
    declared_count: Option<u64>,
    /// The number of the case that was started last, counted from 1.
    case_number: u64,
    /// Where that case's header is.
    header_place: Place,
    /// The size of that case's map.
    map_size: Size,
    warnings: Vec<ParseError>,
}

impl<'a> Reader<'a> {
    /// Reads `text` up to its first number.
    pub fn new(text: Text<'a>, mode: Mode, format: &'static Format) -> ReadResult<Self> {
        let cursor = Cursor::new(text);
        let is_strict = mode == Mode::Strict;
        let mut reader = Self {
            header_place: cursor.place,
            cursor,
            mode: if is_strict { Mode::Strict } else { Mode::Lenient },
            format,
            bulk: Bulk::new(format.alphabet),
            spare_buffers: Vec::new(),
            bare_size: None,
            declared_count: None,
            case_number: 0,
            map_size: Size::default(),
            warnings: Vec::new(),
        };
        if mode == Mode::LenientOrBare {
            reader.bare_size = reader.measure_bare_map()?;
        }
        if !is_strict && reader.bare_size.is_none() {
            reader.skip_title()?;
        }
        reader.cursor.normalizes = !is_strict;
        Ok(reader)
    }

    /// The number of the case that was started last, counted from 1, and the place of its header.
    #[inline]
    pub fn last_case(&self) -> (u64, Place) {
        (self.case_number, self.header_place)
    }

    /// The size of the map that was read last.
    #[inline]
    pub fn last_size(&self) -> Size {
        self.map_size
    }

    /// What messages call the input.
    pub fn name(&self) -> &str {
        self.cursor.text.name()
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &[ParseError] {
        &self.warnings
    }

    /// Whether the next case has not started to arrive, so that reading it might block.
    #[inline]
    pub fn would_wait(&mut self) -> bool {
        while !self.cursor.text.buffered().is_empty() {
            match self.cursor.peek() {
                Some(next) if is_separator(next) => self.cursor.advance(next),
                _ => return false,
            }
        }
        true
    }

    /// Keeps the memory of these maps for the next ones, in place of any that it still kept.
    pub fn recycle(&mut self, maps: impl Iterator<Item = Grid>) {
        self.spare_buffers.clear();
        for map in maps {
            let buffer = map.into_text();
            // A buffer never shrinks, so in time every one would be as large as the largest map.
            // One that is several times larger than the map that it held is therefore dropped.
            let max_capacity = 4 * buffer.len() + 64;
            if buffer.capacity() <= max_capacity {
                self.spare_buffers.push(buffer);
            }
        }
    }

    /// Moves to the next token, and returns its first character. A strict reader skips nothing.
    #[inline]
    fn next_token(&mut self) -> Option<char> {
        if self.mode == Mode::Strict {
            return self.cursor.peek();
        }
        self.cursor.skip_while(is_separator)
    }

    /// Whether the `tokens` of a line hold nothing but cells.
    fn is_row(&self, tokens: &[&str]) -> bool {
        tokens.iter().all(|token| self.is_cells(token))
    }

    /// Whether every character of `token` stands for a cell.
    fn is_cells(&self, token: &str) -> bool {
        token.chars().all(|character| self.format.alphabet.meaning(character).is_some())
    }

    /// Fails if the text has ended because it could not be read.
    fn ensure_readable(&self) -> ReadResult<()> {
        match self.cursor.text.error() {
            Some(error) => Err(self.refuse_input(self.cursor.place, Cause::Unreadable(error))),
            None => Ok(()),
        }
    }

    /// A refusal that names the case that is being read, if there is one.
    #[cold]
    fn refuse(&self, place: Place, cause: Cause) -> Box<ParseError> {
        let mut error = self.refuse_input(place, cause);
        if self.case_number > 0 {
            error.case = Some(self.case_number);
        }
        error
    }

    /// A refusal that names no case.
    #[cold]
    fn refuse_input(&self, place: Place, cause: Cause) -> Box<ParseError> {
        // After a failed read, the text only seems to be cut short.
        let cause = match self.cursor.text.error() {
            Some(error) => Cause::Unreadable(error),
            None => cause,
        };
        let input = self.name().to_owned();
        Box::new(ParseError { input, noun: self.format.noun, place, case: None, cause })
    }
}

/// Whether `character` shows that the input is in another encoding. Bytes that are not UTF-8 are
/// decoded as U+FFFD, and UTF-16 without a byte-order mark has a zero beside each ASCII character.
fn is_undecoded(character: char) -> bool {
    matches!(character, char::REPLACEMENT_CHARACTER | '\0')
}
