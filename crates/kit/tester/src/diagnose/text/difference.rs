//! Finds the first way in which an output differs from the text that it should be.

use kit_words::escape::utf8_or_gbk;

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// How an output differs from the wanted text. Lines are those of the output, counted from 1.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Difference {
    /// Only line ends or empty lines differ.
    LineEnds,
    /// Every wanted line is there, and so is this text.
    Extra { line: usize, text: String },
    /// The lines are the wanted ones, in another order.
    Order,
    /// A line has a character that cannot be seen, or that looks like another.
    Character { line: usize, character: char },
    /// A line has one token, or else its whole text, in place of the wanted one.
    Changed { line: usize, found: String, wanted: String },
    /// This line is not there.
    Missing { wanted: String },
}

/// A line that is not empty, without the white space at its end.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Difference {
    /// Returns `None` if no single difference describes the output.
    pub(super) fn between(output: &[u8], wanted: &str) -> Option<Self> {
        // Decoding drops a byte-order mark, which a judge would see.
        if BYTE_ORDER_MARKS.iter().any(|mark| output.starts_with(mark)) {
            return Some(Self::Character { line: 1, character: '\u{feff}' });
        }
        let output = utf8_or_gbk(output);
        let found = lines_of(&output);
        let wanted = lines_of(wanted);
        if differ_only_in_line_ends(&found, &wanted) {
            return Some(Self::LineEnds);
        }
        if sorted_texts(&found) == sorted_texts(&wanted) {
            return Some(Self::Order);
        }
        extra_text(&found, &wanted, |line, wanted| line == wanted)
            .or_else(|| extra_text(&found, &wanted, is_wanted_line_with_prompt))
            .or_else(|| missing_line(&found, &wanted))
            .or_else(|| changed_line(&found, &wanted))
    }
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let text = line.trim_end_matches([' ', '\r']);
        if !text.is_empty() {
            lines.push(Line { number: index + 1, text });
        }
    }
    lines
}

fn differ_only_in_line_ends(found: &[Line], wanted: &[Line]) -> bool {
    if found.len() == wanted.len() {
        // No line end is missing or added, so a space that differs is a mistake within a line.
        texts(found) == texts(wanted)
    } else {
        // A space may stand where a line should end.
        joined_without_spaces(found) == joined_without_spaces(wanted)
    }
}

fn texts<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().map(|line| line.text).collect()
}

fn sorted_texts<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let mut texts = texts(lines);
    texts.sort_unstable();
    texts
}

fn joined_without_spaces(lines: &[Line]) -> String {
    texts(lines).concat().replace(' ', "")
}

/// Whether `line` is the `wanted` one, perhaps with letters before or after it, as in
/// `Enter n: Case #1`. Digits or signs alone do not count: `Case #12` is not `Case #1` with extra
/// text.
fn is_wanted_line_with_prompt(line: &str, wanted: &str) -> bool {
    if line == wanted {
        return true;
    }
    let Some((before, after)) = line.rsplit_once(wanted) else { return false };
    before.contains(char::is_alphabetic) || after.contains(char::is_alphabetic)
}

/// The first extra text, if each wanted line `matches` a line of the output, in order.
fn extra_text(
    found: &[Line],
    wanted: &[Line],
    matches: fn(line: &str, wanted: &str) -> bool,
) -> Option<Difference> {
    let mut wanted = wanted.iter().peekable();
    let mut first_extra = None;
    for line in found {
        let extra = match wanted.next_if(|next| matches(line.text, next.text)) {
            Some(next) => {
                let (before, after) = line.text.rsplit_once(next.text)?;
                if before.is_empty() { after } else { before }
            }
            None => line.text,
        };
        if !extra.is_empty() && first_extra.is_none() {
            first_extra = Some(Difference::Extra { line: line.number, text: extra.to_owned() });
        }
    }
    let has_every_wanted_line = wanted.peek().is_none();
    if has_every_wanted_line { first_extra } else { None }
}

/// The first line that is missing, if the output is the wanted text without some lines.
fn missing_line(found: &[Line], wanted: &[Line]) -> Option<Difference> {
    let mut found = found.iter().peekable();
    let mut first_missing = None;
    for line in wanted {
        let is_there = found.next_if(|next| next.text == line.text).is_some();
        if !is_there && first_missing.is_none() {
            first_missing = Some(Difference::Missing { wanted: line.text.to_owned() });
        }
    }
    let has_only_wanted_lines = found.peek().is_none();
    if has_only_wanted_lines { first_missing } else { None }
}

/// How the first line that differs does so, if the output has the wanted number of lines.
fn changed_line(found: &[Line], wanted: &[Line]) -> Option<Difference> {
    if found.len() != wanted.len() {
        return None;
    }
    let (line, wanted) =
        found.iter().zip(wanted).find(|(line, wanted)| line.text != wanted.text)?;
    // A character that is not printable ASCII is named, as it may be invisible or look like
    // another. A letter of another alphabet is only a misspelling, which a student can see.
    if let Some(character) = line.text.chars().find(|&character| !is_printable_ascii(character))
        && !character.is_alphabetic()
    {
        return Some(Difference::Character { line: line.number, character });
    }
    let (found, wanted) =
        differing_token(line.text, wanted.text).unwrap_or((line.text, wanted.text));
    Some(Difference::Changed {
        line: line.number,
        found: found.to_owned(),
        wanted: wanted.to_owned(),
    })
}

fn is_printable_ascii(character: char) -> bool {
    character.is_ascii() && !character.is_ascii_control()
}

/// The first token of `found` that differs, and then the token of `wanted` in its place, if both
/// lines have equally many tokens.
fn differing_token<'a>(found: &'a str, wanted: &'a str) -> Option<(&'a str, &'a str)> {
    if found.split(' ').count() != wanted.split(' ').count() {
        return None;
    }
    found.split(' ').zip(wanted.split(' ')).find(|(found, wanted)| found != wanted)
}

#[cfg(test)]
mod tests {
    use super::Difference;

    const WANTED: &str = "Case #1\nYou escaped in 5\n\nCase #2\nNo.\n";

    /// The difference that it makes to replace the first `old` in the wanted text with `new`.
    fn after_replacing(old: &str, new: &str) -> Option<Difference> {
        Difference::between(WANTED.replacen(old, new, 1).as_bytes(), WANTED)
    }

    fn changed(line: usize, found: &str, wanted: &str) -> Option<Difference> {
        Some(Difference::Changed { line, found: found.to_owned(), wanted: wanted.to_owned() })
    }

    fn extra(line: usize, text: &str) -> Option<Difference> {
        Some(Difference::Extra { line, text: text.to_owned() })
    }

    #[test]
    fn a_misspelt_word_is_given_with_the_right_one() {
        assert_eq!(after_replacing("escaped", "escape"), changed(2, "escape", "escaped"));
        assert_eq!(after_replacing("No.", "No"), changed(5, "No", "No."));
        assert_eq!(after_replacing("#2", "#2:"), changed(4, "#2:", "#2"));
    }

    #[test]
    fn a_space_within_a_line_is_no_line_end() {
        assert_eq!(after_replacing("#1", "# 1"), changed(1, "Case # 1", "Case #1"));
    }

    #[test]
    fn a_missing_empty_line_or_a_space_for_a_line_end_is_about_line_ends() {
        assert_eq!(after_replacing("\n\n", "\n"), Some(Difference::LineEnds));
        assert_eq!(after_replacing("#1\n", "#1 "), Some(Difference::LineEnds));
    }

    #[test]
    fn extra_text_may_be_a_line_or_a_part_of_one() {
        assert_eq!(after_replacing("No.", "tail=3\nNo."), extra(5, "tail=3"));
        assert_eq!(after_replacing("Case", "请输入：Case"), extra(1, "请输入："));
    }

    #[test]
    fn a_character_that_looks_like_another_is_named() {
        assert_eq!(
            after_replacing("No.", "No。"),
            Some(Difference::Character { line: 5, character: '。' })
        );
        assert_eq!(
            after_replacing("5", "5\0"),
            Some(Difference::Character { line: 2, character: '\0' })
        );
    }

    #[test]
    fn a_missing_line_is_named() {
        let missing = Difference::Missing { wanted: "Case #2".to_owned() };
        assert_eq!(after_replacing("Case #2\n", ""), Some(missing));
    }

    #[test]
    fn the_wanted_lines_may_be_out_of_order() {
        assert_eq!(after_replacing("Case #2\nNo.", "No.\nCase #2"), Some(Difference::Order));
    }
}
