//! Reads the parts of an input: a count, a size, a map. A problem's parser decides their order.
//!
//! A lenient scanner accepts anything that cannot change the meaning of a map; `docs/input.md`
//! has the rules. A strict one accepts only the statement's format and limits.

mod bare;
mod bulk;
mod cursor;
mod map;
mod surroundings;
#[cfg(test)]
mod tests;
mod typed;

use std::fmt;

use gridsearch::{Grid, Size};

use crate::words::{counted, described, quoted};
use crate::{Alphabet, Limits, Text};
use bulk::Bulk;
pub(crate) use cursor::Place;
use cursor::{Cursor, is_separator};

/// Why an input could not be read. Each message starts with the input's name.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputError {
    /// The bytes could not be read.
    Unreadable(String),
    /// The text is not a valid input. The message gives the line, the column and the cause.
    Refused(String),
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unreadable(message) | Self::Refused(message)) = self;
        out.write_str(message)
    }
}

impl std::error::Error for InputError {}

type Result<T> = std::result::Result<T, InputError>;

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

/// Reads the parts of one input.
pub struct Scanner<'a> {
    cursor: Cursor<'a>,
    mode: Mode,
    noun: &'static str,
    alphabet: &'static Alphabet,
    bulk: Bulk,
    /// The memory of old maps, to be used for new ones.
    spare: Vec<Vec<u8>>,
    /// The size of the only map, if the input has no header.
    bare: Option<Size>,
    // The rest is for messages.
    declared_count: Option<u64>,
    /// The number, the header's place and the size of the case that was started last.
    case_number: u64,
    header: Place,
    size: Size,
    warnings: Vec<String>,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(
        text: Text<'a>,
        mode: Mode,
        noun: &'static str,
        alphabet: &'static Alphabet,
    ) -> Result<Self> {
        let cursor = Cursor::new(text);
        let mut scanner = Self {
            header: cursor.place,
            cursor,
            mode: if mode == Mode::Strict { mode } else { Mode::Lenient },
            noun,
            alphabet,
            bulk: Bulk::new(alphabet),
            spare: Vec::new(),
            bare: None,
            declared_count: None,
            case_number: 0,
            size: Size::default(),
            warnings: Vec::new(),
        };
        if mode == Mode::LenientOrBare {
            scanner.bare = scanner.measure_bare_map();
        }
        if mode != Mode::Strict && scanner.bare.is_none() {
            scanner.skip_title()?;
        }
        scanner.cursor.normalizes = mode != Mode::Strict;
        Ok(scanner)
    }

    /// Reads a line with the number of cases.
    pub fn count(&mut self, limits: &Limits) -> Result<u64> {
        if self.bare.is_some() {
            return Ok(1);
        }
        let (place, what) = (self.cursor.place, format!("the number of {}s", self.noun));
        let count = self.read_number(&what, '\n')?;
        self.ensure_in_range(place, &what, count, limits.cases)?;
        let count = count.ok_or_else(|| self.refuse(place, format_args!("{what} is too large")))?;
        self.declared_count = Some(count);
        Ok(count)
    }

    /// Starts a case: reads a line with its rows and columns.
    #[inline]
    pub fn size(&mut self, limits: &Limits) -> Result<Size> {
        if let (None, Some(count)) = (self.start_case(), self.declared_count) {
            let found = counted(self.case_number - 1, self.noun);
            let cause = format_args!("the input ends after {found}, but the count says {count}");
            return Err(self.refuse_input(self.header, cause));
        }
        self.read_size(limits)?.ok_or_else(|| self.refuse(self.header, EMPTY_MAP))
    }

    /// Like [`Scanner::size`], but returns `None` for `0 0`, which ends the input.
    #[inline]
    pub fn size_or_zeros(&mut self, limits: &Limits) -> Result<Option<Size>> {
        if self.start_case().is_none() {
            return match self.mode {
                Mode::Strict => Err(self.refuse_input(self.header, "the input ends without `0 0`")),
                _ => self.cursor.text.ensure_readable().map(|()| None),
            };
        }
        let size = self.read_size(limits)?;
        if size.is_none() && self.case_number == 1 && self.mode == Mode::Strict {
            let cause = format_args!("there must be at least one {}", self.noun);
            return Err(self.refuse(self.header, cause));
        }
        Ok(size)
    }

    /// What messages call the input.
    pub fn name(&self) -> &str {
        self.cursor.text.name()
    }

    /// The warnings so far, one line each.
    pub fn warnings(&self) -> &[String] {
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

    /// Keeps the memory of these maps for the next ones.
    pub fn recycle(&mut self, maps: impl Iterator<Item = Grid>) {
        // A large buffer that held a small map is dropped, or such buffers would accumulate.
        let fits = |text: &Vec<u8>| text.capacity() <= 4 * text.len() + 64;
        self.spare.clear();
        self.spare.extend(maps.map(Grid::into_text).filter(fits));
    }

    #[inline]
    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    #[inline]
    pub(crate) fn last_case(&self) -> (u64, Place) {
        (self.case_number, self.header)
    }

    /// Refuses a cell of the last case. The line and column are correct only in strict mode.
    pub(crate) fn refuse_cell(&self, (row, col): (usize, usize), cause: &str) -> InputError {
        let place = Place { line: self.header.line + 1 + row as u64, column: 1 + col as u64 };
        self.refuse(place, cause)
    }

    #[inline]
    fn start_case(&mut self) -> Option<char> {
        let next = self.next_word();
        (self.case_number, self.header) = (self.case_number + 1, self.cursor.place);
        next
    }

    /// Moves to the next word, and returns its first character.
    #[inline]
    fn next_word(&mut self) -> Option<char> {
        self.cursor.skip_while(|next| is_separator(next) && self.mode == Mode::Lenient)
    }

    /// The size in the header, or `None` for `0 0`.
    #[inline]
    fn read_size(&mut self, limits: &Limits) -> Result<Option<Size>> {
        if self.mode == Mode::Lenient
            && let Some((rows, cols, bytes)) = bulk::clean_header(self.cursor.text.buffered())
            && (1..=limits.solver_cells).contains(&(rows * cols))
        {
            self.cursor.skip_lines(bytes, 1);
            return Ok(Some(Size::new(rows, cols)));
        }
        self.read_any_size(limits)
    }

    fn read_any_size(&mut self, limits: &Limits) -> Result<Option<Size>> {
        if self.bare.is_some() {
            return Ok(self.bare);
        }
        let over_limit = |scanner: &Self, place| {
            let cause = format!("this size is over the limit of {} cells", limits.solver_cells);
            scanner.refuse(place, cause)
        };
        let read_side = |scanner: &mut Self, what, end| {
            scanner.next_word();
            let place = scanner.cursor.place;
            let side = scanner.read_number(what, end)?;
            // A zero is checked later, because it may be part of `0 0`.
            scanner.ensure_in_range(place, what, side.map(|side| side.max(1)), limits.side)?;
            side.ok_or_else(|| over_limit(scanner, place))
        };
        let (rows, cols) = (read_side(self, ROWS, ' ')?, read_side(self, COLUMNS, '\n')?);
        match rows.saturating_mul(cols) {
            0 if rows == cols => Ok(None),
            0 => Err(self.refuse(self.header, EMPTY_MAP)),
            cells if cells > limits.solver_cells as u64 => Err(over_limit(self, self.header)),
            _ => Ok(Some(Size::new(rows as usize, cols as usize))),
        }
    }

    /// Reads the number that `what` names, and the separator `end`. `None` is too large for `u64`.
    fn read_number(&mut self, what: &str, end: char) -> Result<Option<u64>> {
        let (first, place) = (self.next_word(), self.cursor.place);
        let Some(first) = first else {
            return Err(self.refuse(place, format_args!("the input ends before {what}")));
        };
        if self.mode == Mode::Strict && !first.is_ascii_digit() {
            return Err(self.unexpected(what));
        }
        let mut value: Option<u64> = None;
        while let Some(next) = self.cursor.peek().filter(|&next| !is_separator(next)) {
            let Some(digit) = next.to_digit(10) else {
                return Err(self.not_a_number(place, what, value));
            };
            if self.mode == Mode::Strict && value == Some(0) {
                return Err(self.refuse(place, format_args!("{what} has a leading zero")));
            }
            let tens = value.unwrap_or(0).checked_mul(10);
            value = tens.and_then(|tens| tens.checked_add(digit.into()));
            if value.is_none() {
                return Ok(None);
            }
            self.cursor.advance(next);
        }
        self.separator(end).map(|()| value)
    }

    /// In strict mode, reads exactly this space or line feed.
    fn separator(&mut self, wanted: char) -> Result<()> {
        if self.mode == Mode::Strict {
            if self.cursor.peek() != Some(wanted) {
                return Err(self.unexpected(&described(wanted)));
            }
            self.cursor.advance(wanted);
        }
        Ok(())
    }

    fn ensure_in_range(
        &self,
        at: Place,
        what: &str,
        value: Option<u64>,
        most: usize,
    ) -> Result<()> {
        if self.mode == Mode::Strict && !(1..=most as u64).contains(&value.unwrap_or(u64::MAX)) {
            return Err(self.refuse(at, format_args!("{what} must be from 1 to {most}")));
        }
        Ok(())
    }

    fn unexpected(&mut self, wanted: &str) -> InputError {
        if self.cursor.peek().is_some_and(is_undecoded) {
            return self.refuse(self.cursor.place, NOT_UTF8);
        }
        let found = self.cursor.peek().map_or("the end of the input".to_owned(), described);
        self.refuse(self.cursor.place, format_args!("expected {wanted}, found {found}"))
    }

    /// Refuses a word that should be a number. Its first `digits` are consumed already.
    fn not_a_number(&mut self, place: Place, what: &str, digits: Option<u64>) -> InputError {
        let mut word = digits.map(|digits| digits.to_string()).unwrap_or_default();
        word.push_str(self.cursor.take_line(64).split(' ').next().unwrap_or_default());
        if word.contains(is_undecoded) {
            return self.refuse(place, NOT_UTF8);
        }
        let noun = self.noun;
        let hint = match self.case_number {
            _ if !self.is_cells(&word) => String::new(),
            1 if self.declared_count.is_some() => format!("; is the number of {noun}s missing?"),
            0 | 1 => String::new(),
            next => format!("; does {noun} {} have more rows than its header says?", next - 1),
        };
        self.refuse(place, format_args!("expected {what}, found {}{hint}", quoted(word.as_bytes())))
    }

    fn is_cells(&self, word: &str) -> bool {
        word.chars().all(|character| self.alphabet.meaning(character).is_some())
    }

    /// A refusal that names the case that is being read, if there is one.
    #[cold]
    fn refuse(&self, place: Place, cause: impl fmt::Display) -> InputError {
        match self.case_number {
            0 => self.refuse_input(place, cause),
            number => self.refuse_input(place, format_args!("{} {number}: {cause}", self.noun)),
        }
    }

    #[cold]
    fn refuse_input(&self, place: Place, cause: impl fmt::Display) -> InputError {
        let refusal = InputError::Refused(format!("{}:{place}: {cause}", self.name()));
        // After a failed read, the text only seems to be cut short.
        self.cursor.text.ensure_readable().err().unwrap_or(refusal)
    }
}

/// Whether `character` comes from another encoding. UTF-16 without a byte-order mark gives zeros.
fn is_undecoded(character: char) -> bool {
    matches!(character, char::REPLACEMENT_CHARACTER | '\0')
}

const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";
const ROWS: &str = "the number of rows";
const COLUMNS: &str = "the number of columns";
const EMPTY_MAP: &str = "the numbers of rows and columns must be at least 1";
