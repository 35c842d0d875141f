//! Text above the first case and below the last. It is skipped with a warning, unless it looks
//! like part of a map: then a header or a count is wrong, and skipping it would lose a case.

use super::cursor::is_separator;
use super::normalize::normalize;
use super::{Cause, Mode, ParseError, Place, ReadResult, Reader, is_undecoded};

/// The most characters that a title may have, and that are examined after the end.
const MAX_CHARACTERS: usize = 4096;

/// What is known about the lines above the first number.
#[derive(Default)]
struct Title {
    /// Where its first word is.
    start: Option<Place>,
    /// Where its last lines start, if they all look like dividers.
    dividers: Option<Place>,
    /// Its length so far, with the line ends.
    characters: usize,
    /// Whether it has bytes of another encoding.
    is_undecoded: bool,
}

impl Reader<'_> {
    /// Moves to the first line that starts with a number.
    pub(super) fn skip_title(&mut self) -> ReadResult<()> {
        let mut title = Title::default();
        loop {
            let next = self.next_word();
            let place = self.cursor.place;
            match (next, title.start) {
                (Some('0'..='9'), _) => break,
                (None, None) => return Err(self.refuse(place, Cause::Empty)),
                (None, Some(start)) => {
                    return Err(self.refuse_title(&title, start, Cause::NoHeader));
                }
                (Some(_), _) => {}
            }
            let typed = self.cursor.take_line(MAX_CHARACTERS - title.characters);
            let line = normalize(&typed).replace(is_separator, " ");
            // A heading may start with a full-width digit too, but not as a word of its own.
            if line.split_whitespace().next().is_some_and(is_number) {
                self.cursor.unread(&typed, place);
                break;
            }
            self.add_title_line(&mut title, &line, place)?;
            title.characters += typed.chars().count() + 1;
            if title.characters > MAX_CHARACTERS {
                let start = title.start.unwrap_or(place);
                return Err(self.refuse_title(&title, start, Cause::LongTitle));
            }
        }
        if let Some(start) = title.start {
            self.warn(start, Cause::SkippedTitle);
        }
        Ok(())
    }

    /// Takes the `line` at `place` as part of the title, unless it is part of a map.
    fn add_title_line(&self, title: &mut Title, line: &str, place: Place) -> ReadResult<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        title.is_undecoded |= line.contains(is_undecoded);
        if !words.is_empty() {
            title.start.get_or_insert(place);
        }
        if self.is_divider(&words) {
            title.dividers.get_or_insert(place);
        } else if self.is_row(&words) || self.has_case_start(&words) {
            // The lines that looked like dividers were the first rows of this map.
            let start = title.dividers.unwrap_or(place);
            return Err(self.refuse_title(title, start, Cause::MapInTitle));
        } else {
            title.dividers = None;
        }
        Ok(())
    }

    /// Bytes of another encoding in a refused title were probably the header.
    fn refuse_title(&self, title: &Title, place: Place, cause: Cause) -> Box<ParseError> {
        if title.is_undecoded {
            return self.refuse(place, Cause::PerhapsOtherEncoding(Box::new(cause)));
        }
        self.refuse(place, cause)
    }

    /// Reads what follows the last case.
    pub fn finish(&mut self) -> ReadResult<()> {
        if self.next_word().is_none() {
            return self.ensure_readable();
        }
        let place = self.cursor.place;
        if self.mode == Mode::Strict {
            return Err(self.refuse_input(place, Cause::TextAfterEnd));
        }
        if let Some(count) = self.declared_count {
            self.ensure_no_uncounted_map(count, place)?;
        }
        self.warn(place, Cause::IgnoredEnd);
        Ok(())
    }

    /// Refuses a row or a case at `place`, after the last of `count` cases.
    fn ensure_no_uncounted_map(&mut self, count: u64, place: Place) -> ReadResult<()> {
        let mut text = String::new();
        while text.chars().count() < MAX_CHARACTERS && self.next_word().is_some() {
            text += &self.cursor.take_line(MAX_CHARACTERS);
            text.push('\n');
        }
        if text.lines().next().is_some_and(|line| self.starts_with_row(line)) {
            if count == 0 {
                return Err(self.refuse_input(place, Cause::RowAfterNoCase));
            }
            return Err(self.refuse(place, Cause::ExtraRow { rows: self.size.rows() }));
        }
        let words: Vec<_> = text.split_whitespace().collect();
        if self.has_case_start(&words) {
            return Err(self.refuse_input(place, Cause::ExtraCase { count }));
        }
        Ok(())
    }

    /// Whether the whole line is a row, or its first word is a row as wide as the last map.
    fn starts_with_row(&self, line: &str) -> bool {
        let words: Vec<_> = line.split_whitespace().collect();
        let width = self.size.cols().max(2);
        self.is_row(&words) || (words[0].len() == width && self.is_cells(words[0]))
    }

    fn warn(&mut self, place: Place, cause: Cause) {
        self.warnings.push(*self.refuse_input(place, cause));
    }

    pub(super) fn is_row(&self, words: &[&str]) -> bool {
        words.iter().all(|word| self.is_cells(word))
    }

    /// Whether a line repeats one character that is not a marker, such as `########`.
    fn is_divider(&self, words: &[&str]) -> bool {
        let alphabet = self.format.alphabet;
        let line = words.concat();
        alphabet
            .terrain()
            .any(|terrain| line.chars().all(|typed| alphabet.meaning(typed) == Some(terrain)))
    }

    /// Whether two numbers are followed by cells. The first may end a word: `Input:1 3 SBT`.
    fn has_case_start(&self, words: &[&str]) -> bool {
        words.windows(3).any(|three| {
            three[0].ends_with(|last: char| last.is_ascii_digit())
                && is_number(three[1])
                && self.is_cells(three[2])
        })
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
