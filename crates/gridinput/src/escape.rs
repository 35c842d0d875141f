//! Somebody else's text, made safe to print.

/// The text, with everything that a terminal might act on written as an escape.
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

/// The start of the text, escaped and in quotes.
pub fn quoted(text: &[u8]) -> String {
    const MAX_BYTES: usize = 40;
    let start = escaped(&String::from_utf8_lossy(&text[..text.len().min(MAX_BYTES)]));
    if text.len() > MAX_BYTES { format!("\"{start}...\"") } else { format!("\"{start}\"") }
}

/// One character in quotes. Many look like another, so one that is not ASCII gets its number too.
pub fn spelled(character: char) -> String {
    let text = quoted(character.to_string().as_bytes());
    if character.is_ascii() { text } else { format!("{text} (U+{:04X})", u32::from(character)) }
}
