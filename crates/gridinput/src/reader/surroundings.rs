//! Text above the first case and below the last. It is skipped with a warning, unless it looks
//! like part of a map: then a header or a count is wrong, and skipping it would lose a case.

use super::cursor::is_separator;
use super::normalize::normalize;
use super::{Mode, ReadResult, Reader, is_undecoded};
use crate::{Cause, ParseError, Place};

/// The most characters above the first number. Without a limit, an endless input that has no number
/// would never be refused.
pub(crate) const MAX_TITLE_CHARACTERS: usize = 4096;

/// About this many characters after the last case are searched for another one.
const MAX_TRAILING_CHARACTERS: usize = 4096;

/// What is known about the *title*, which is the lines above the first number.
#[derive(Default)]
struct Title {
    /// Where its first token is.
    start: Option<Place>,
    /// Where its last lines start, if they all look like dividers, such as `########`.
    dividers_start: Option<Place>,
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
            let next = self.next_token();
            let place = self.cursor.place;
            match next {
                Some('0'..='9') => break,
                Some(_) => {}
                None => {
                    let Some(start) = title.start else {
                        return Err(self.refuse(place, Cause::Empty));
                    };
                    return Err(self.refuse_title(&title, start, Cause::NoHeader));
                }
            }
            let typed = self.cursor.take_line(MAX_TITLE_CHARACTERS - title.characters);
            let line = normalize(&typed).replace(is_separator, " ");
            // A header in full-width digits, such as `１　３`, ends the title. A line of the title may
            // start with such a digit too, as `１．样例` does, but its first token is not a number.
            let first_token = line.split_whitespace().next();
            if first_token.is_some_and(is_number) {
                self.cursor.unread(&typed, place);
                break;
            }
            self.add_title_line(&mut title, &line, place)?;
            title.characters += typed.chars().count() + 1;
            if title.characters > MAX_TITLE_CHARACTERS {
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
        let tokens: Vec<_> = line.split_whitespace().collect();
        title.is_undecoded |= line.contains(is_undecoded);
        if !tokens.is_empty() {
            title.start.get_or_insert(place);
        }
        if self.is_divider(&tokens) {
            title.dividers_start.get_or_insert(place);
        } else if self.is_row(&tokens) || self.has_case_start(&tokens) {
            // The lines that looked like dividers were the first rows of this map.
            let start = title.dividers_start.unwrap_or(place);
            return Err(self.refuse_title(title, start, Cause::MapInTitle));
        } else {
            title.dividers_start = None;
        }
        Ok(())
    }

    /// Refuses the input because of its `title`. If that has bytes of another encoding, they were
    /// probably the header, so the message suggests it.
    fn refuse_title(&self, title: &Title, place: Place, cause: Cause) -> Box<ParseError> {
        if title.is_undecoded {
            return self.refuse(place, Cause::PerhapsOtherEncoding(Box::new(cause)));
        }
        self.refuse(place, cause)
    }

    /// Reads what follows the last case.
    pub fn finish(&mut self) -> ReadResult<()> {
        if self.next_token().is_none() {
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
        while text.chars().count() < MAX_TRAILING_CHARACTERS && self.next_token().is_some() {
            text += &self.cursor.take_line(MAX_TRAILING_CHARACTERS);
            text.push('\n');
        }
        if text.lines().next().is_some_and(|line| self.starts_with_row(line)) {
            if count == 0 {
                return Err(self.refuse_input(place, Cause::RowAfterNoCase));
            }
            return Err(self.refuse(place, Cause::ExtraRow { rows: self.map_size.rows() }));
        }
        let tokens: Vec<_> = text.split_whitespace().collect();
        if self.has_case_start(&tokens) {
            return Err(self.refuse_input(place, Cause::ExtraCase { count }));
        }
        Ok(())
    }

    /// Whether the whole line is a row, or its first token is a row as wide as the last map.
    fn starts_with_row(&self, line: &str) -> bool {
        let tokens: Vec<_> = line.split_whitespace().collect();
        // A first token of one character, such as the `#` of `# the answer`, is not taken for a row.
        let width = self.map_size.cols().max(2);
        if self.is_row(&tokens) {
            return true;
        }
        tokens[0].len() == width && self.is_cells(tokens[0])
    }

    fn warn(&mut self, place: Place, cause: Cause) {
        self.warnings.push(*self.refuse_input(place, cause));
    }

    /// Whether a line is a *divider*: it repeats the floor or one obstacle, as `########` does.
    fn is_divider(&self, tokens: &[&str]) -> bool {
        let alphabet = self.format.alphabet;
        let line = tokens.concat();
        for terrain in alphabet.terrain() {
            if line.chars().all(|typed| alphabet.meaning(typed) == Some(terrain)) {
                return true;
            }
        }
        false
    }

    /// Whether two numbers are followed by cells. The first may end a token: `Input:1 3 SBT`.
    fn has_case_start(&self, tokens: &[&str]) -> bool {
        for window in tokens.windows(3) {
            let &[rows, cols, cells] = window else { continue };
            let ends_in_digit = rows.ends_with(|last: char| last.is_ascii_digit());
            if ends_in_digit && is_number(cols) && self.is_cells(cells) {
                return true;
            }
        }
        false
    }
}

fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}
