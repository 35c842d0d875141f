//! A bare map: rows of cells, with no header and no count. Its size is measured instead.

use gridsearch::Size;

use super::cursor::{is_line_end, is_separator};
use super::normalize::normalize;
use super::{Cause, ReadResult, Reader};

/// A longer text is not taken for a bare map.
const MAX_BYTES: usize = 1 << 23;

impl Reader<'_> {
    /// The size of the map, if the whole text is a bare one. Nothing is consumed.
    pub(super) fn measure_bare_map(&mut self) -> ReadResult<Option<Size>> {
        let start = self.cursor.place;
        let mut typed = String::new();
        while typed.len() < MAX_BYTES {
            match self.cursor.peek() {
                // Every header has a digit, and no bare map has one.
                Some(next) if !next.is_numeric() => {
                    typed.push(next);
                    self.cursor.advance(next);
                }
                _ => break,
            }
        }
        let is_whole_text = self.cursor.peek().is_none();
        self.cursor.unread(&typed, start);

        let has_digit = !is_whole_text && typed.len() < MAX_BYTES;
        if has_digit {
            return Ok(None);
        }
        let size = self.measure(&normalize(&typed));
        if size.is_some() && !is_whole_text {
            return Err(self.refuse(start, Cause::LargeBareMap { megabytes: MAX_BYTES >> 20 }));
        }
        Ok(size)
    }

    fn measure(&self, text: &str) -> Option<Size> {
        let mut lines: Vec<Vec<&str>> = Vec::new();
        for line in text.split(is_line_end) {
            let words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
            if !words.is_empty() {
                lines.push(words);
            }
        }
        if !lines.iter().any(|words| self.is_row(words)) {
            return None;
        }
        let first_line = &lines[0];
        let first_word_cells = first_line[0].chars().count();
        // On a single line, as `echo` gives it, each word is a row.
        let (rows, cols) = if lines.len() == 1 && first_word_cells > 1 {
            (first_line.len(), first_word_cells)
        } else {
            (lines.len(), first_line.concat().chars().count())
        };
        // Only rows of very different lengths can give a larger product.
        if rows.saturating_mul(cols) > Size::MAX_AREA {
            return None;
        }
        Some(Size::new(rows, cols))
    }
}
