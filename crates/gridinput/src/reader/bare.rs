//! A bare map: rows of cells, with no header and no count. Its size is measured instead.

use gridsearch::Size;

use super::cursor::{is_line_end, is_separator};
use super::typed::normalize;
use super::{Cause, ReadResult, Reader};

/// A longer text is not taken for a bare map.
const MOST_BYTES: usize = 1 << 23;

impl Reader<'_> {
    /// The size of the map, if the whole text is a bare one. Nothing is consumed.
    pub(super) fn measure_bare_map(&mut self) -> ReadResult<Option<Size>> {
        let (place, mut typed) = (self.cursor.place, String::new());
        let is_whole = loop {
            match self.cursor.peek() {
                // Every header has a digit.
                Some(next) if !next.is_numeric() && typed.len() < MOST_BYTES => {
                    typed.push(next);
                    self.cursor.advance(next);
                }
                rest => break rest.is_none(),
            }
        };
        self.cursor.unread(&typed, place);

        if !is_whole && typed.len() < MOST_BYTES {
            return Ok(None);
        }
        match self.measure(&normalize(&typed)) {
            Some(_) if !is_whole => {
                Err(self.refuse(place, Cause::LargeBareMap { megabytes: MOST_BYTES >> 20 }))
            }
            size => Ok(size),
        }
    }

    fn measure(&self, text: &str) -> Option<Size> {
        let mut lines: Vec<Vec<_>> = (text.split(is_line_end))
            .map(|line| line.split(is_separator).filter(|word| !word.is_empty()).collect())
            .collect();
        lines.retain(|words| !words.is_empty());
        lines.iter().find(|words| self.is_row(words))?;
        let width = |word: &&str| word.chars().count();
        let (rows, cols) = match &lines[..] {
            // On a single line, as `echo` gives it, each word is a row.
            [words] if width(&words[0]) > 1 => (words.len(), width(&words[0])),
            _ => (lines.len(), lines[0].iter().map(width).sum()),
        };
        // Only rows of very different lengths can give a larger product.
        (rows.saturating_mul(cols) <= Size::MAX_AREA).then(|| Size::new(rows, cols))
    }
}
