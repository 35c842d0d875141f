//! A bare map: rows of cells, with no header and no count. Its size is measured instead.

use gridsearch::Size;

use super::cursor::{is_line_end, is_separator};
use super::normalize::normalize;
use super::{ReadResult, Reader};
use crate::Cause;

/// A longer text is not taken for a bare map, because all of it must be in memory to be measured.
const MAX_MEGABYTES: usize = 8;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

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
            return Err(self.refuse(start, Cause::LargeBareMap { megabytes: MAX_MEGABYTES }));
        }
        Ok(size)
    }

    /// The size that `text` has as a map, or `None` if none of its lines is a row.
    fn measure(&self, text: &str) -> Option<Size> {
        let mut lines: Vec<Vec<&str>> = Vec::new();
        for line in text.split(is_line_end) {
            let tokens: Vec<_> =
                line.split(is_separator).filter(|token| !token.is_empty()).collect();
            if !tokens.is_empty() {
                lines.push(tokens);
            }
        }
        if !lines.iter().any(|tokens| self.is_row(tokens)) {
            return None;
        }
        let first_line = &lines[0];
        let first_token_cells = first_line[0].chars().count();
        // On a single line, such as `S.. .#. ..T`, each token is a row. But `S . T` is one row.
        let (rows, cols) = if lines.len() == 1 && first_token_cells > 1 {
            (first_line.len(), first_token_cells)
        } else {
            (lines.len(), first_line.concat().chars().count())
        };
        // A text of `MAX_BYTES` has far fewer cells than this limit. But the size can exceed it if
        // a long first row is followed by many short ones, and such a text is no map.
        if rows.saturating_mul(cols) > Size::MAX_AREA {
            return None;
        }
        Some(Size::new(rows, cols))
    }
}
