//! Cuts somebody's text down to what a report can show.

use kit_words::Words;
use kit_words::escape::{escaped, utf8_or_gbk};

/// The most of one text that is shown.
pub(super) const MOST_LINES: usize = 50;
pub(super) const MOST_COLUMNS: usize = 200;
const COMPILER_LINES: usize = 8;

/// Whether a text is small enough to be shown whole.
pub fn is_printable(text: &str) -> bool {
    text.lines().enumerate().all(|(index, line)| index < MOST_LINES && line.len() <= MOST_COLUMNS)
}

/// A part of somebody's text. It starts after these numbers of lines and of columns.
pub(super) fn excerpt(text: &[u8], [top, left]: [usize; 2], words: &Words) -> String {
    let text = utf8_or_gbk(text);
    let mut lines = text.trim_end_matches(['\r', '\n']).lines().skip(top);
    let mut shown =
        Vec::from_iter((top + left > 0).then(|| words.shown_from(top + 1, left + 1).to_string()));
    for line in lines.by_ref().take(MOST_LINES) {
        let part: String = line.chars().skip(left).take(MOST_COLUMNS).collect();
        shown.push(escaped(&part) + if left + part.len() < line.len() { "..." } else { "" });
    }
    match (shown.is_empty(), lines.count()) {
        (true, _) => shown.push(words.nothing().to_string()),
        (_, 0) => {}
        (_, more) => shown.push(words.more_lines(more).to_string()),
    }
    shown.join("\n")
}

pub(super) fn is_error(line: &str) -> bool {
    let line = line.to_lowercase();
    ["error:", "error[", "fatal:", "undefined reference", "relocation"]
        .iter()
        .any(|word| line.contains(word))
}

/// The compiler's first error. Later ones usually follow from it.
pub(super) fn first_error(message: &str, words: &Words) -> String {
    let lines: Vec<_> = message.lines().collect();
    let error = lines.iter().position(|line| is_error(line)).unwrap_or(0);
    // Python names its error last, below the place.
    let start = if lines.first().is_some_and(|line| line.trim_start().starts_with("File ")) {
        0
    } else {
        error
    };
    let is_other = |line: &str| {
        is_error(line)
            || line.starts_with("compilation terminated")
            || line.starts_with("In file included")
    };
    let below = lines.iter().skip(error + 1).take_while(|line| !is_other(line));
    let end = (error + 1 + below.take(COMPILER_LINES).count()).min(lines.len());
    excerpt(lines[start..end].join("\n").replace('\t', " ").as_bytes(), [0, 0], words)
}
