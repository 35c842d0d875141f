//! Splits a source into tokens. It knows the comments and the strings of each language, and no
//! more.

use std::ops::Range;

use crate::Language;

#[derive(Clone)]
pub(super) struct Token {
    pub(super) bytes: Range<usize>,
    /// The line on which it starts, counted from 1.
    pub(super) line: u32,
}

/// What a text starts with, and the length of that in bytes.
enum Piece {
    Token(usize),
    /// A comment, or white space.
    Skipped(usize),
}

pub(super) fn tokenize(text: &str, language: Language) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut offset = 0;
    let mut line = 1;
    while offset < text.len() {
        let rest = &text[offset..];
        let length = match next_piece(rest, language) {
            Piece::Token(length) => {
                tokens.push(Token { bytes: offset..offset + length, line });
                length
            }
            Piece::Skipped(length) => length,
        };
        line += rest[..length].matches('\n').count() as u32;
        offset += length;
    }
    tokens
}

/// The token, the comment or the white space with which `text` starts. `text` must not be empty.
fn next_piece(text: &str, language: Language) -> Piece {
    for string in strings(language) {
        if text.starts_with(string.start) {
            return Piece::Token(string.length_in(text));
        }
    }
    for comment in comments(language) {
        if text.starts_with(comment.start) {
            return Piece::Skipped(comment.length_in(text));
        }
    }
    let first = text.chars().next().expect("the text is not empty");
    if first.is_ascii_whitespace() {
        return Piece::Skipped(1);
    }
    if !is_name_character(first) {
        return Piece::Token(first.len_utf8());
    }
    // C++ may group digits, as in 1'000.
    let is_number = first.is_ascii_digit();
    let is_in_token = |character| is_name_character(character) || (is_number && character == '\'');
    let end = text.find(|character| !is_in_token(character));
    Piece::Token(end.unwrap_or(text.len()))
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// How a comment or a string starts and ends.
#[derive(Clone, Copy)]
struct Delimiters {
    start: &'static str,
    end: &'static str,
    /// Whether a backslash hides the next character.
    has_escapes: bool,
}

/// A comment or a string in which a backslash is an ordinary character.
const fn raw(start: &'static str, end: &'static str) -> Delimiters {
    Delimiters { start, end, has_escapes: false }
}

/// A string between two of `quote`, with escapes.
const fn quotes(quote: &'static str) -> Delimiters {
    Delimiters { start: quote, end: quote, has_escapes: true }
}

fn comments(language: Language) -> &'static [Delimiters] {
    match language {
        Language::Python => const { &[raw("#", "\n")] },
        Language::Pascal => const { &[raw("//", "\n"), raw("{", "}"), raw("(*", "*)")] },
        _ => const { &[raw("//", "\n"), raw("/*", "*/")] },
    }
}

/// The kinds of string in `language`. They are tried in order, so `"""` must come before `"`.
fn strings(language: Language) -> &'static [Delimiters] {
    match language {
        Language::Cpp => const { &[raw("R\"(", ")\""), quotes("\""), quotes("'")] },
        Language::C => const { &[quotes("\""), quotes("'")] },
        Language::Java | Language::Rust => const { &[quotes("\"\"\""), quotes("\""), quotes("'")] },
        Language::Python => const { &[quotes("'''"), quotes("\"\"\""), quotes("\""), quotes("'")] },
        // A directive such as `{$H+}` is no comment. It is one token, like a string.
        Language::Pascal => const { &[raw("{$", "}"), raw("'", "'")] },
    }
}

impl Delimiters {
    /// The length of the comment or the string with which `text` starts.
    fn length_in(self, text: &str) -> usize {
        // A quote that is not closed on its line, as in Rust's lifetime `'a`, makes a token that
        // ends with that line. It does not swallow the rest of the source.
        let ends_with_line = matches!(self.end, "'" | "\"");
        let mut characters = text.char_indices().skip(self.start.len());
        while let Some((offset, character)) = characters.next() {
            if text[offset..].starts_with(self.end) || (ends_with_line && character == '\n') {
                return offset + self.end.len();
            }
            if self.has_escapes && character == '\\' {
                characters.next();
            }
        }
        text.len()
    }
}
