//! The part of a compiler's message that a report shows.

use kit_words::Words;

use crate::excerpt::Window;

/// The most lines that are shown below an error.
const MAX_LINES_BELOW: usize = 8;

/// A line names an error if it has one of these, in upper or lower case.
const ERROR_MARKS: [&str; 5] = ["error:", "error[", "fatal:", "undefined reference", "relocation"];

/// The compiler's first error, with the lines below it that quote the source. Later errors usually
/// follow from the first, so they are left out.
pub(super) fn first_error(message: &str, words: &Words) -> String {
    let lines: Vec<_> = message.lines().collect();
    let error_index = lines.iter().position(|line| is_error(line)).unwrap_or(0);
    // Python quotes the source above its error, so its message is shown from the top:
    //       File "a.py", line 1
    //         print(1
    //     SyntaxError: '(' was never closed
    let is_python = lines.first().is_some_and(|line| line.trim_start().starts_with("File "));
    let start = if is_python { 0 } else { error_index };
    let below = lines.iter().skip(error_index + 1).take(MAX_LINES_BELOW);
    let lines_below = below.take_while(|line| !starts_another_message(line)).count();
    let end = lines.len().min(error_index + 1 + lines_below);
    let text = lines[start..end].join("\n").replace('\t', " ");
    Window::FULL.of(text.as_bytes(), words)
}

/// The line of a [`first_error`] that names the error, or else its first line.
pub(super) fn summary(error: &str) -> &str {
    let first_line = error.lines().next().unwrap_or_default();
    error.lines().find(|line| is_error(line)).unwrap_or(first_line)
}

fn is_error(line: &str) -> bool {
    let line = line.to_lowercase();
    ERROR_MARKS.iter().any(|mark| line.contains(mark))
}

fn starts_another_message(line: &str) -> bool {
    is_error(line)
        || line.starts_with("compilation terminated")
        || line.starts_with("In file included")
}
