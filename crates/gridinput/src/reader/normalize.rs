//! Characters from a Chinese keyboard or a word processor, as the ASCII that was meant.

use unicode_normalization::UnicodeNormalization;

/// Replaces full-width characters and `…`, and removes characters that have no width.
pub(super) fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            // Zero-width spaces and joiners, direction and byte-order marks, and the soft hyphen.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {}
            // In Chinese mode, these come from the keys for a full stop and for a list's comma.
            '。' => plain.push('.'),
            '、' => plain.push(','),
            '０'..='９' => plain.extend(character.nfkc()),
            // Other numerals stay, because NFKC would turn `2²` into 22.
            numeral if numeral.is_numeric() => plain.push(numeral),
            _ => plain.extend(character.nfkc()),
        }
    }
    plain
}
