//! The part of a compiler's message that a report shows.

use kit_words::Words;

use crate::excerpt::Window;

/// The most lines that are shown below an error.
const MAX_LINES_BELOW: usize = 8;

/// The compiler's first error. Later ones usually follow from it.
pub(super) fn first_error(message: &str, words: &Words) -> String {
    let lines: Vec<_> = message.lines().collect();
    let error = lines.iter().position(|line| is_error(line)).unwrap_or(0);
    // Python names its error last, below the place.
    let is_python = lines.first().is_some_and(|line| line.trim_start().starts_with("File "));
    let start = if is_python { 0 } else { error };
    let below = lines.iter().skip(error + 1).take_while(|line| !starts_another_message(line));
    let end = lines.len().min(error + 1 + below.take(MAX_LINES_BELOW).count());
    Window::FULL.of(lines[start..end].join("\n").replace('\t', " ").as_bytes(), words)
}

/// The one line of that text which names the error.
pub(super) fn summary(error: &str) -> &str {
    error.lines().find(|line| is_error(line)).or(error.lines().next()).unwrap_or_default()
}

fn is_error(line: &str) -> bool {
    let line = line.to_lowercase();
    ["error:", "error[", "fatal:", "undefined reference", "relocation"]
        .iter()
        .any(|word| line.contains(word))
}

fn starts_another_message(line: &str) -> bool {
    is_error(line)
        || line.starts_with("compilation terminated")
        || line.starts_with("In file included")
}
