//! The numbers of an input: the count of its cases, and the size of each.

use gridsearch::Size;

use super::cursor::is_separator;
use super::{Mode, ReadResult, Reader, bulk, is_undecoded};
use crate::{Cause, Complaint, Item, Place};

impl Reader<'_> {
    /// The number of cases, with which the input starts. Only the first call reads it. A strict
    /// reader allows at most `most`.
    #[inline]
    pub fn count(&mut self, most: usize) -> ReadResult<u64> {
        if let Some(count) = self.declared_count.or(self.bare.map(|_| 1)) {
            return Ok(count);
        }
        let place = self.cursor.place;
        let count = self.read_number(Item::Count, '\n')?;
        self.ensure_in_range(place, Item::Count, count, most)?;
        self.declared_count = count;
        count.ok_or_else(|| self.refuse(place, Cause::CountTooLarge))
    }

    /// The line `rows cols` of a case that the count has promised.
    #[inline]
    pub fn size(&mut self) -> ReadResult<Size> {
        if self.start_case().is_none() {
            let (found, count) = (self.case_number as usize - 1, self.declared_count.unwrap_or(1));
            return Err(self.refuse_input(self.header, Cause::TooFewCases { found, count }));
        }
        self.read_size()?.ok_or_else(|| self.refuse(self.header, Cause::EmptyMap))
    }

    /// The line `rows cols`, or `None` for `0 0`. A lenient reader takes the end of the text for
    /// that too.
    #[inline]
    pub fn size_or_zeros(&mut self) -> ReadResult<Option<Size>> {
        let is_strict = self.mode == Mode::Strict;
        if self.start_case().is_none() {
            if is_strict {
                return Err(self.refuse_input(self.header, Cause::NoZeros));
            }
            return self.ensure_readable().map(|()| None);
        }
        match self.read_size()? {
            None if is_strict && self.case_number == 1 => {
                Err(self.refuse(self.header, Cause::NoCases))
            }
            size => Ok(size),
        }
    }

    #[inline]
    fn start_case(&mut self) -> Option<char> {
        let next = self.next_word();
        (self.case_number, self.header) = (self.case_number + 1, self.cursor.place);
        next
    }

    /// The size in the header, or `None` for `0 0`.
    #[inline]
    fn read_size(&mut self) -> ReadResult<Option<Size>> {
        if self.mode == Mode::Lenient
            && let Some((rows, cols, bytes)) = bulk::clean_header(self.cursor.text.buffered())
            && (1..=self.format.most_cells).contains(&(rows * cols))
        {
            self.cursor.skip_lines(bytes, 1);
            return Ok(Some(Size::new(rows, cols)));
        }
        self.read_any_size()
    }

    fn read_any_size(&mut self) -> ReadResult<Option<Size>> {
        if self.bare.is_some() {
            return Ok(self.bare);
        }
        let rows = self.read_side(Item::Rows, ' ')?;
        let cols = self.read_side(Item::Columns, '\n')?;
        let most = self.format.most_cells;
        match rows.saturating_mul(cols) {
            0 if rows == cols => Ok(None),
            0 => Err(self.refuse(self.header, Cause::EmptyMap)),
            cells if cells > most as u64 => {
                Err(self.refuse(self.header, Cause::TooManyCells { most }))
            }
            _ => Ok(Some(Size::new(rows as usize, cols as usize))),
        }
    }

    fn read_side(&mut self, number: Item, end: char) -> ReadResult<u64> {
        self.next_word();
        let (place, most) = (self.cursor.place, self.format.most_cells);
        let side = self.read_number(number.clone(), end)?;
        // A zero is checked later, because it may be part of `0 0`.
        self.ensure_in_range(place, number, side.map(|side| side.max(1)), self.format.side)?;
        side.ok_or_else(|| self.refuse(place, Cause::TooManyCells { most }))
    }

    /// Reads a number and the separator `end`. `None` is too large for `u64`.
    fn read_number(&mut self, number: Item, end: char) -> ReadResult<Option<u64>> {
        let (first, place) = (self.next_word(), self.cursor.place);
        let Some(first) = first else { return Err(self.refuse(place, Cause::EndsBefore(number))) };
        if self.mode == Mode::Strict && !first.is_ascii_digit() {
            return Err(self.unexpected(number));
        }
        let mut value: Option<u64> = None;
        while let Some(next) = self.cursor.peek().filter(|&next| !is_separator(next)) {
            let Some(digit) = next.to_digit(10) else {
                return Err(self.not_a_number(place, number, value));
            };
            if self.mode == Mode::Strict && value == Some(0) {
                return Err(self.refuse(place, Cause::LeadingZero(number)));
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
    pub(super) fn separator(&mut self, wanted: char) -> ReadResult<()> {
        if self.mode == Mode::Strict {
            if self.cursor.peek() != Some(wanted) {
                return Err(self.unexpected(Item::Character(wanted)));
            }
            self.cursor.advance(wanted);
        }
        Ok(())
    }

    fn ensure_in_range(
        &self,
        place: Place,
        number: Item,
        value: Option<u64>,
        most: usize,
    ) -> ReadResult<()> {
        if self.mode == Mode::Strict && !(1..=most as u64).contains(&value.unwrap_or(u64::MAX)) {
            return Err(self.refuse(place, Cause::OutOfRange { number, most }));
        }
        Ok(())
    }

    fn unexpected(&mut self, wanted: Item) -> Box<Complaint> {
        let cause = match self.cursor.peek() {
            Some(found) if is_undecoded(found) => Cause::NotUtf8,
            found => Cause::Unexpected { wanted, found: found.map_or(Item::End, Item::Character) },
        };
        self.refuse(self.cursor.place, cause)
    }

    /// Refuses a word that should be a number. Its first `digits` are consumed already.
    fn not_a_number(&mut self, place: Place, wanted: Item, digits: Option<u64>) -> Box<Complaint> {
        let mut word = digits.map(|digits| digits.to_string()).unwrap_or_default();
        word.push_str(self.cursor.take_line(64).split(' ').next().unwrap_or_default());
        let unexpected = Cause::Unexpected { wanted, found: Item::Word(word.clone()) };
        let cause = match self.case_number {
            _ if word.contains(is_undecoded) => Cause::NotUtf8,
            1 if self.is_cells(&word) && self.declared_count.is_some() => {
                Cause::CountMissing(unexpected.into())
            }
            next @ 2.. if self.is_cells(&word) => Cause::RowsLeftOver(unexpected.into(), next - 1),
            _ => unexpected,
        };
        self.refuse(place, cause)
    }
}
