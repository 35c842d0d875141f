//! Makes text from an input or a file's name safe to print, so that it cannot control the terminal.

use std::path::Path;

/// The text, with everything that a terminal might act on written as an escape.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            // These are harmless, but `escape_debug` would put a backslash before them.
            '\\' | '"' | '\'' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// The start of the text, escaped and in quotes.
pub fn quoted(text: &[u8]) -> String {
    const MAX_BYTES: usize = 40;
    let shown = &text[..text.len().min(MAX_BYTES)];
    let start = escaped(&String::from_utf8_lossy(shown));
    let ellipsis = if text.len() > MAX_BYTES { "..." } else { "" };
    format!("\"{start}{ellipsis}\"")
}

/// One character in quotes. Many look like another, so one that is not ASCII gets its number too.
pub fn spelled(character: char) -> String {
    let text = quoted(character.to_string().as_bytes());
    if character.is_ascii() { text } else { format!("{text} (U+{:04X})", u32::from(character)) }
}

/// A file's name or path. Unlike in [`escaped`], full-width spaces and accents stay as they are,
/// so that the name can still be copied.
pub fn path_name(path: &Path) -> String {
    let mut name = String::new();
    // Each part has its own encoding: a zip file from Windows may be unpacked in a UTF-8 folder.
    for part in path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/') {
        for character in utf8_or_gbk(part).chars() {
            match character {
                // A no-break space, a full-width space, and the combining accents.
                '\u{a0}' | '\u{3000}' | '\u{300}'..='\u{36f}' => name.push(character),
                _ => name += &escaped(&character.to_string()),
            }
        }
    }
    name
}

/// The text of a file's name, or of a student's source. Chinese Windows writes those in GBK.
pub fn utf8_or_gbk(bytes: &[u8]) -> String {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::GBK };
    let (text, ..) = encoding.decode(bytes);
    text.into_owned()
}
