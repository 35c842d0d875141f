//! Cuts somebody's text down to what a report can show.

use kit_words::Words;
use kit_words::escape::{escaped, utf8_or_gbk};

/// The rectangle of a text that is shown, in lines and characters.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    /// The number of lines above it.
    top: usize,
    /// The number of columns to its left.
    left: usize,
    lines: usize,
    columns: usize,
}

impl Window {
    /// The most of one text that is shown.
    pub(crate) const FULL: Self = Self { top: 0, left: 0, lines: 50, columns: 200 };
    /// A small sample, for a text so large that even a screen of it would tell little.
    pub(crate) const GLIMPSE: Self = Self { top: 0, left: 0, lines: 5, columns: 60 };

    /// A window of this size that shows a line and a column, counted from 0. It stays at the top
    /// if that shows the line, and is otherwise centred on the line. The same goes for the column.
    pub(crate) fn around(self, line: usize, column: usize) -> Self {
        let top = if line < self.lines { 0 } else { line - self.lines / 2 };
        let left = if column < self.columns { 0 } else { column - self.columns / 2 };
        Self { top, left, ..self }
    }

    /// The part of `text` in this window, made safe to print. Notes in the result, such as
    /// "[...]" at the end of a line, say what was left out.
    pub(crate) fn of(self, text: &[u8], words: &Words) -> String {
        let text = utf8_or_gbk(text);
        let mut lines = text.trim_end_matches(['\r', '\n']).lines().skip(self.top);
        let mut shown = Vec::new();
        for line in lines.by_ref().take(self.lines) {
            let mut characters = line.chars().skip(self.left);
            let part: String = characters.by_ref().take(self.columns).collect();
            // Bare dots would look like more cells of a map.
            let ending = if characters.next().is_some() { " [...]" } else { "" };
            shown.push(escaped(&part) + ending);
        }
        if shown.is_empty() {
            return words.nothing().to_string();
        }
        if self.top > 0 || self.left > 0 {
            shown.insert(0, words.shown_from(self.top + 1, self.left + 1).to_string());
        }
        let lines_below = lines.count();
        if lines_below > 0 {
            shown.push(words.more_lines(lines_below).to_string());
        }
        shown.join("\n")
    }
}

/// Whether a text is small enough to be shown whole.
pub fn fits_in_report(text: impl AsRef<[u8]>) -> bool {
    let mut lines = text.as_ref().trim_ascii_end().split(|&byte| byte == b'\n').enumerate();
    lines.all(|(index, line)| index < Window::FULL.lines && line.len() <= Window::FULL.columns)
}
