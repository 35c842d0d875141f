//! Small pieces of the messages.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use gridsearch::{Cell, Size};

/// A number with its noun: "1 push", "2 pushes", "0 moves".
pub fn counted<N: Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    let ending = match noun {
        _ if number == "1" => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// Somebody else's text, with everything that a terminal might act on written as an escape.
pub(crate) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '"' | '\'' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// The start of somebody else's text, escaped and in quotes.
pub fn quoted(text: &[u8]) -> String {
    const SHOWN: usize = 40;
    let start = escaped(&String::from_utf8_lossy(&text[..text.len().min(SHOWN)]));
    format!("\"{start}{}\"", if text.len() > SHOWN { "..." } else { "" })
}

pub(crate) fn path_name(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// A cell as a person counts it: "row 4, column 7".
pub fn row_and_column(size: Size, cell: Cell) -> String {
    let (row, col) = size.position(cell);
    format!("row {}, column {}", row + 1, col + 1)
}

/// Writes a line to standard error. If even that fails, there is nobody left to tell.
pub(crate) fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// The number that `text` is, if it has no sign, no leading zero and nothing else.
pub fn plain_number(text: &[u8]) -> Option<u64> {
    let number: u64 = str::from_utf8(text).ok()?.parse().ok()?;
    (number.to_string().as_bytes() == text).then_some(number)
}
