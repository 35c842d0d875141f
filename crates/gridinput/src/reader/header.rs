//! The numbers of an input: the count of its cases, and the size of each.

use gridsearch::Size;

use super::{Mode, ReadResult, Reader, bulk, is_undecoded};
use crate::{Cause, Item, ParseError, Place};

/// How much is read of a token that is not a number, to quote it. There must be a limit, because
/// the input may be endless.
const MAX_TOKEN_CHARACTERS: usize = 64;

impl Reader<'_> {
    /// The number of cases, with which the input starts. Only the first call reads it. A strict
    /// reader allows at most `max`.
    #[inline]
    pub fn count(&mut self, max: usize) -> ReadResult<u64> {
        match self.declared_count {
            Some(count) => Ok(count),
            None => self.read_count(max),
        }
    }

    fn read_count(&mut self, max: usize) -> ReadResult<u64> {
        if self.bare_size.is_some() {
            // The input is one map without a header.
            return Ok(1);
        }
        let place = self.cursor.place;
        let count = self.read_number(Item::Count, '\n')?;
        self.ensure_in_range(place, Item::Count, count, max)?;
        self.declared_count = count;
        count.ok_or_else(|| self.refuse(place, Cause::CountTooLarge))
    }

    /// The line `rows cols` of a case that the count has promised.
    #[inline]
    pub fn size(&mut self) -> ReadResult<Size> {
        if !self.start_case() {
            let found = self.case_number as usize - 1;
            let count = self.declared_count.unwrap_or(1);
            return Err(self.refuse_input(self.header_place, Cause::TooFewCases { found, count }));
        }
        self.read_size()?.ok_or_else(|| self.refuse(self.header_place, Cause::EmptyMap))
    }

    /// The line `rows cols`, or `None` for `0 0`. For a lenient reader, the end of the text is as
    /// good as `0 0`.
    #[inline]
    pub fn size_or_zeros(&mut self) -> ReadResult<Option<Size>> {
        let is_strict = self.mode == Mode::Strict;
        if !self.start_case() {
            if is_strict {
                return Err(self.refuse_input(self.header_place, Cause::NoZeros));
            }
            self.ensure_readable()?;
            return Ok(None);
        }
        let size = self.read_size()?;
        if size.is_none() && is_strict && self.case_number == 1 {
            return Err(self.refuse(self.header_place, Cause::NoCases));
        }
        Ok(size)
    }

    /// Moves to the next header. Returns whether any text is left.
    #[inline]
    fn start_case(&mut self) -> bool {
        let has_text = self.next_token().is_some();
        self.case_number += 1;
        self.header_place = self.cursor.place;
        has_text
    }

    /// The size in the header, or `None` for `0 0`.
    #[inline]
    fn read_size(&mut self) -> ReadResult<Option<Size>> {
        if self.mode == Mode::Lenient
            && let Some(header) = bulk::clean_header(self.cursor.text.buffered())
            && (1..=self.format.most_cells).contains(&(header.rows * header.cols))
        {
            self.cursor.skip_lines(header.length, 1);
            return Ok(Some(Size::new(header.rows, header.cols)));
        }
        self.read_any_size()
    }

    /// The slow path of [`Self::read_size`].
    fn read_any_size(&mut self) -> ReadResult<Option<Size>> {
        if self.bare_size.is_some() {
            return Ok(self.bare_size);
        }
        let rows = self.read_side(Item::Rows, ' ')?;
        let cols = self.read_side(Item::Columns, '\n')?;
        if rows == 0 && cols == 0 {
            return Ok(None);
        }
        if rows == 0 || cols == 0 {
            return Err(self.refuse(self.header_place, Cause::EmptyMap));
        }
        if rows.saturating_mul(cols) > self.format.most_cells as u64 {
            return Err(self.too_many_cells(self.header_place));
        }
        Ok(Some(Size::new(rows as usize, cols as usize)))
    }

    /// Reads the number of rows or of columns, and the separator `end`.
    fn read_side(&mut self, number: Item, end: char) -> ReadResult<u64> {
        self.next_token();
        let place = self.cursor.place;
        let side = self.read_number(number.clone(), end)?;
        // A zero is checked later, because it may be part of `0 0`.
        if side != Some(0) {
            self.ensure_in_range(place, number, side, self.format.side)?;
        }
        side.ok_or_else(|| self.too_many_cells(place))
    }

    fn too_many_cells(&self, place: Place) -> Box<ParseError> {
        self.refuse(place, Cause::TooManyCells { most: self.format.most_cells })
    }

    /// Reads a number and the separator `end`. The number is `None` if it is too large for `u64`.
    fn read_number(&mut self, number: Item, end: char) -> ReadResult<Option<u64>> {
        let first = self.next_token();
        let place = self.cursor.place;
        let Some(first) = first else { return Err(self.refuse(place, Cause::EndsBefore(number))) };
        if self.mode == Mode::Strict && !first.is_ascii_digit() {
            return Err(self.unexpected(number));
        }
        // The value of the digits so far, which is `None` before the first.
        let mut value: Option<u64> = None;
        while let Some(next) = self.cursor.peek_in_token() {
            let Some(digit) = next.to_digit(10) else {
                return Err(self.not_a_number(place, number, value));
            };
            if self.mode == Mode::Strict && value == Some(0) {
                return Err(self.refuse(place, Cause::LeadingZero(number)));
            }
            let Some(longer) = append_digit(value.unwrap_or(0), digit) else { return Ok(None) };
            value = Some(longer);
            self.cursor.advance(next);
        }
        self.expect_separator(end)?;
        Ok(value)
    }

    /// In strict mode, reads exactly this space or line feed.
    pub(super) fn expect_separator(&mut self, wanted: char) -> ReadResult<()> {
        if self.mode == Mode::Strict {
            if self.cursor.peek() != Some(wanted) {
                return Err(self.unexpected(Item::Character(wanted)));
            }
            self.cursor.advance(wanted);
        }
        Ok(())
    }

    /// In strict mode, refuses a `value` that is not from 1 to `max`.
    fn ensure_in_range(
        &self,
        place: Place,
        number: Item,
        value: Option<u64>,
        max: usize,
    ) -> ReadResult<()> {
        let is_in_range = value.is_some_and(|value| (1..=max as u64).contains(&value));
        if self.mode == Mode::Strict && !is_in_range {
            return Err(self.refuse(place, Cause::OutOfRange { number, most: max }));
        }
        Ok(())
    }

    /// Refuses whatever is at the cursor, because it is not what is `wanted`.
    fn unexpected(&mut self, wanted: Item) -> Box<ParseError> {
        let cause = match self.cursor.peek() {
            Some(found) if is_undecoded(found) => Cause::NotUtf8,
            Some(found) => Cause::Unexpected { wanted, found: Item::Character(found) },
            None => Cause::Unexpected { wanted, found: Item::End },
        };
        self.refuse(self.cursor.place, cause)
    }

    /// Refuses a token that should be a number. Its first `digits` are consumed already.
    fn not_a_number(&mut self, place: Place, wanted: Item, digits: Option<u64>) -> Box<ParseError> {
        let rest_of_line = self.cursor.take_line(MAX_TOKEN_CHARACTERS);
        let rest_of_token = rest_of_line.split(' ').next().unwrap_or_default();
        let token = match digits {
            Some(digits) => format!("{digits}{rest_of_token}"),
            None => rest_of_token.to_owned(),
        };
        if token.contains(is_undecoded) {
            return self.refuse(place, Cause::NotUtf8);
        }
        // If the token is a row of a map, the real error is probably earlier. Either the header of
        // the case before gave too few rows, or the count is missing, and the first number of the
        // first header was read in its place.
        let is_row = self.is_cells(&token);
        let unexpected = Cause::Unexpected { wanted, found: Item::Word(token) };
        let cause = if is_row && self.case_number > 1 {
            Cause::RowsLeftOver(Box::new(unexpected), self.case_number - 1)
        } else if is_row && self.declared_count.is_some() {
            Cause::CountMissing(Box::new(unexpected))
        } else {
            unexpected
        };
        self.refuse(place, cause)
    }
}

/// The `number` with one more decimal digit at its end, unless that overflows.
fn append_digit(number: u64, digit: u32) -> Option<u64> {
    number.checked_mul(10)?.checked_add(digit.into())
}
