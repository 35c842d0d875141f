//! Small pieces of messages.

use std::fmt::Display;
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
pub fn escaped(text: &str) -> String {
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

/// A path that is safe to print. Unlike in [`escaped`], full-width spaces and accents stay as they
/// are, so that the name can still be copied.
pub fn path_name(path: &Path) -> String {
    let spell = |character: char| match character {
        '\u{a0}' | '\u{3000}' | '\u{300}'..='\u{36f}' => character.to_string(),
        _ => escaped(&character.to_string()),
    };
    path.to_string_lossy().chars().map(spell).collect()
}

/// A cell, counted from 1: "row 4, column 7".
pub fn row_and_column(size: Size, cell: Cell) -> String {
    let (row, col) = size.position(cell);
    format!("row {}, column {}", row + 1, col + 1)
}

/// One character in words, since many are invisible or look like another.
pub fn described(character: char) -> String {
    let text = quoted(character.to_string().as_bytes());
    match character {
        ' ' => "a space".to_owned(),
        '\n' => "a line feed".to_owned(),
        '\r' => "a carriage return".to_owned(),
        '\u{feff}' => "a byte-order mark".to_owned(),
        char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8 text".to_owned(),
        _ if character.is_ascii() => text,
        _ => format!("{text} (U+{:04X})", u32::from(character)),
    }
}

/// The number that `text` is, if it has no sign, no leading zero and nothing else.
pub fn plain_number(text: &[u8]) -> Option<u64> {
    let number: u64 = str::from_utf8(text).ok()?.parse().ok()?;
    (number.to_string().as_bytes() == text).then_some(number)
}
