//! Text above the first case and below the last. It is skipped with a warning, unless it looks
//! like part of a map: then a header or a count is wrong, and skipping it would lose a case.

use super::cursor::is_separator;
use super::typed::normalize;
use super::{Cause, Mode, Place, ReadResult, Reader, is_undecoded};

/// The most characters that a title may have, and that are examined after the end.
const MOST_CHARACTERS: usize = 4096;

impl Reader<'_> {
    /// Moves to the first line that starts with a number.
    pub(super) fn skip_title(&mut self) -> ReadResult<()> {
        let (mut title, mut dividers, mut room) = (None, None, MOST_CHARACTERS);
        // If a title with undecoded bytes leads to a refusal, they probably were the header.
        let mut undecoded = false;
        let in_title = |cause: Cause, undecoded| {
            if undecoded { Cause::PerhapsOtherEncoding(cause.into()) } else { cause }
        };
        loop {
            let (next, place) = (self.next_word(), self.cursor.place);
            match (next, title) {
                (Some('0'..='9'), _) => break,
                (None, None) => return Err(self.refuse(place, Cause::Empty)),
                (None, Some(top)) => {
                    return Err(self.refuse(top, in_title(Cause::NoHeader, undecoded)));
                }
                _ => {}
            }
            let typed = self.cursor.take_line(room);
            let line = normalize(&typed).replace(is_separator, " ");
            let words: Vec<_> = line.split_whitespace().collect();
            // A heading may start with a full-width digit too, but not as a word of its own.
            if words.first().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_digit())) {
                self.cursor.unread(&typed, place);
                break;
            }
            undecoded |= line.contains(is_undecoded);
            let top =
                if words.is_empty() { title.unwrap_or(place) } else { *title.get_or_insert(place) };
            if self.is_divider(&words) {
                dividers.get_or_insert(place);
            } else if self.is_row(&words) || self.has_case_start(&words) {
                // The lines that looked like dividers were its first rows.
                return Err(
                    self.refuse(dividers.unwrap_or(place), in_title(Cause::MapInTitle, undecoded))
                );
            } else {
                dividers = None;
            }
            // The line end counts too.
            let Some(left) = room.checked_sub(typed.chars().count() + 1) else {
                return Err(self.refuse(top, in_title(Cause::LongTitle, undecoded)));
            };
            room = left;
        }
        if let Some(top) = title {
            self.warn(top, Cause::SkippedTitle);
        }
        Ok(())
    }

    /// Reads what follows the last case.
    pub fn finish(&mut self) -> ReadResult<()> {
        let (next, place) = (self.next_word(), self.cursor.place);
        if next.is_none() {
            return self.ensure_readable();
        }
        if self.mode == Mode::Strict {
            return Err(self.refuse_input(place, Cause::TextAfterEnd));
        }
        match self.declared_count.and_then(|count| self.find_uncounted_map(count)) {
            Some(cause @ Cause::ExtraRow { .. }) => return Err(self.refuse(place, cause)),
            Some(cause) => return Err(self.refuse_input(place, cause)),
            None => self.warn(place, Cause::IgnoredEnd),
        }
        Ok(())
    }

    /// Describes a row or a case that follows the last of `count` cases, if there is one.
    fn find_uncounted_map(&mut self, count: u64) -> Option<Cause> {
        let mut text = String::new();
        while text.chars().count() < MOST_CHARACTERS && self.next_word().is_some() {
            text += &(self.cursor.take_line(MOST_CHARACTERS) + "\n");
        }
        let first_line: Vec<_> = text.lines().next()?.split_whitespace().collect();
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let shares_a_line = first_line[0].len() == cols.max(2) && self.is_cells(first_line[0]);
        if self.is_row(&first_line) || shares_a_line {
            return Some(if count == 0 { Cause::RowAfterNoCase } else { Cause::ExtraRow { rows } });
        }
        let another = self.has_case_start(&text.split_whitespace().collect::<Vec<_>>());
        another.then_some(Cause::ExtraCase { count })
    }

    fn warn(&mut self, place: Place, cause: Cause) {
        self.warnings.push(*self.refuse_input(place, cause));
    }

    pub(super) fn is_row(&self, words: &[&str]) -> bool {
        words.iter().all(|word| self.is_cells(word))
    }

    /// Whether a line repeats one character that is not a marker, such as `########`.
    fn is_divider(&self, words: &[&str]) -> bool {
        let symbols =
            || words.iter().flat_map(|word| word.chars()).map(|c| self.format.alphabet.meaning(c));
        self.format
            .alphabet
            .terrain()
            .any(|terrain| symbols().all(|symbol| symbol == Some(terrain)))
    }

    /// Whether two numbers are followed by cells. The first may end a word: `Input:1 3 SBT`.
    fn has_case_start(&self, words: &[&str]) -> bool {
        words.windows(3).any(|three| {
            three[0].ends_with(|last: char| last.is_ascii_digit())
                && three[1].bytes().all(|byte| byte.is_ascii_digit())
                && self.is_cells(three[2])
        })
    }
}
