//! Text above the first case and below the last. It is skipped with a warning, unless it looks
//! like part of a map: then a header or a count is wrong, and skipping it would lose a case.

use super::cursor::is_separator;
use super::typed::normalize;
use super::{Mode, Place, Result, Scanner, is_undecoded};
use crate::words::counted;

/// The most characters that a title may have, and that are examined after the end.
const MOST_CHARACTERS: usize = 4096;

impl Scanner<'_> {
    /// Moves to the first line that starts with a number.
    pub(super) fn skip_title(&mut self) -> Result<()> {
        let (mut title, mut dividers, mut room) = (None, None, MOST_CHARACTERS);
        // If a title with undecoded bytes leads to a refusal, they probably were the header.
        let mut advice = "";
        loop {
            let (next, place) = (self.next_word(), self.cursor.place);
            let refuse = |scanner: &Self, place, cause: &str, advice| {
                Err(scanner.refuse(place, format_args!("{cause}{advice}")))
            };
            match (next, title) {
                (Some('0'..='9'), _) => break,
                (None, None) => return refuse(self, place, "the input is empty", ""),
                (None, Some(top)) => {
                    return refuse(self, top, "no header: no line starts with a number", advice);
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
            if line.contains(is_undecoded) {
                advice = "; if the file is in another encoding, save it as UTF-8";
            }
            let top =
                if words.is_empty() { title.unwrap_or(place) } else { *title.get_or_insert(place) };
            if self.is_divider(&words) {
                dividers.get_or_insert(place);
            } else if self.is_row(&words) || self.has_case_start(&words) {
                // The lines that looked like dividers were its first rows.
                let cause = "a map starts here, but its header is missing or does not start a line";
                return refuse(self, dividers.unwrap_or(place), cause, advice);
            } else {
                dividers = None;
            }
            // The line end counts too.
            let Some(left) = room.checked_sub(typed.chars().count() + 1) else {
                return refuse(
                    self,
                    top,
                    "no header: no line in the first 4096 characters starts with a number",
                    advice,
                );
            };
            room = left;
        }
        title.inspect(|&top| self.warn(top, "skipped the text above the first number"));
        Ok(())
    }

    /// Reads what follows the last case.
    pub fn finish(&mut self) -> Result<()> {
        let (next, place) = (self.next_word(), self.cursor.place);
        if next.is_none() {
            return self.cursor.text.ensure_readable();
        }
        let cause = match self.declared_count {
            _ if self.mode == Mode::Strict => {
                Some("nothing may follow the end of the input, not even an empty line".to_owned())
            }
            Some(count) => self.find_uncounted_map(count),
            None => None,
        };
        self.warn(place, "ignored the text after the end of the input");
        cause.map_or(Ok(()), |cause| Err(self.refuse_input(place, cause)))
    }

    /// Describes a row or a case that follows the last of `count` cases, if there is one.
    fn find_uncounted_map(&mut self, count: u64) -> Option<String> {
        let mut text = String::new();
        while text.chars().count() < MOST_CHARACTERS && self.next_word().is_some() {
            text += &(self.cursor.take_line(MOST_CHARACTERS) + "\n");
        }
        let first_line: Vec<_> = text.lines().next()?.split_whitespace().collect();
        let (noun, cols) = (self.noun, self.size.cols());
        let shares_a_line = first_line[0].len() == cols.max(2) && self.is_cells(first_line[0]);
        if self.is_row(&first_line) || shares_a_line {
            let rows = counted(self.size.rows(), "row");
            return Some(match count {
                0 => "a row follows, but the count says 0".to_owned(),
                _ => format!("{noun} {count}: another row follows, but the header says {rows}"),
            });
        }
        let another = self.has_case_start(&text.split_whitespace().collect::<Vec<_>>());
        another.then(|| format!("another {noun} follows, but the count says {count}"))
    }

    fn warn(&mut self, place: Place, text: &str) {
        self.warnings.push(format!("{}:{place}: warning: {text}", self.name()));
    }

    pub(super) fn is_row(&self, words: &[&str]) -> bool {
        words.iter().all(|word| self.is_cells(word))
    }

    /// Whether a line repeats one character that is not a marker, such as `########`.
    fn is_divider(&self, words: &[&str]) -> bool {
        let symbols =
            || words.iter().flat_map(|word| word.chars()).map(|c| self.alphabet.meaning(c));
        self.alphabet.terrain().any(|terrain| symbols().all(|symbol| symbol == Some(terrain)))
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
