//! A source as tokens. Everything that looks at a source reads these, so a comment or a string is
//! never taken for code.

use std::ops::Range;

use crate::Language;

/// How a comment or a string starts and ends.
#[derive(Clone, Copy)]
struct Delimiters {
    start: &'static str,
    end: &'static str,
    /// Whether a backslash hides the next character.
    has_escapes: bool,
}

const fn raw(start: &'static str, end: &'static str) -> Delimiters {
    Delimiters { start, end, has_escapes: false }
}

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

/// Where two starts match, the earlier one counts.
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
        // A quote that is not closed on its line, such as Rust's lifetime, ends there.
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

#[derive(Clone)]
struct Token {
    bytes: Range<usize>,
    line: u32,
}

/// The start of a text, with its length.
enum Piece {
    Token(usize),
    /// A comment, or white space.
    Skipped(usize),
}

/// A text and its tokens: names, numbers, strings with their quotes, and single other characters.
#[derive(Clone)]
pub struct Code {
    /// The text.
    pub text: String,
    /// Its language.
    pub language: Language,
    tokens: Vec<Token>,
}

/// A replacement for some bytes of a text.
pub type Edit = (Range<usize>, String);

impl Code {
    /// Splits `text` into tokens. O(length).
    pub fn new(text: String, language: Language) -> Self {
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
        Self { text, language, tokens }
    }

    /// The text of each token.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.tokens.iter().map(|token| &self.text[token.bytes.clone()])
    }

    /// The text of the token at `index`. It is empty if there is none.
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The line of the token at `index`.
    pub fn line(&self, index: usize) -> u32 {
        self.tokens[index].line
    }

    /// The bytes from the first of these `tokens` to the last.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    /// Each run of tokens that are those of `pattern`, whatever lies between them.
    pub fn find(&self, pattern: &str) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let pattern = Self::new(pattern.to_owned(), self.language);
        let length = pattern.tokens.len();
        (0..self.tokens.len())
            .filter(move |&start| self.matches_at(start, &pattern))
            .map(move |start| start..start + length)
    }

    fn matches_at(&self, start: usize, pattern: &Self) -> bool {
        pattern.words().zip(start..).all(|(word, index)| self.word(index) == word)
    }

    /// The first line that has one of these `patterns`.
    pub fn line_with(&self, patterns: &[&str]) -> Option<u32> {
        patterns
            .iter()
            .filter_map(|pattern| Some(self.line(self.find(pattern).next()?.start)))
            .min()
    }

    /// The tokens of each item of a list that starts at `start`. It ends at a semicolon, or at a
    /// bracket that it has not opened.
    pub fn items(&self, start: usize) -> Vec<Range<usize>> {
        let mut items = Vec::new();
        let mut depth = 0;
        let mut item_start = start;
        for index in start..self.tokens.len() {
            let word = self.word(index);
            match word {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            let ends_list = depth < 0 || word == ";";
            if ends_list || (depth == 0 && word == ",") {
                if item_start < index {
                    items.push(item_start..index);
                }
                item_start = index + 1;
            }
            if ends_list {
                break;
            }
        }
        items
    }

    /// The text after these `edits`. One that overlaps an earlier one is left out.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(bytes, _)| bytes.start);
        let mut text = String::new();
        let mut at = 0;
        for (bytes, new) in edits {
            if bytes.start >= at {
                text.extend([&self.text[at..bytes.start], &new]);
                at = bytes.end;
            }
        }
        text + &self.text[at..]
    }
}

/// The token, the comment or the white space with which `text` starts. It must not be empty.
fn next_piece(text: &str, language: Language) -> Piece {
    if let Some(string) = strings(language).iter().find(|string| text.starts_with(string.start)) {
        return Piece::Token(string.length_in(text));
    }
    if let Some(comment) = comments(language).iter().find(|comment| text.starts_with(comment.start))
    {
        return Piece::Skipped(comment.length_in(text));
    }
    let first = text.chars().next().expect("the text is not empty");
    if first.is_ascii_whitespace() {
        return Piece::Skipped(1);
    }
    if !is_in_word(first) {
        return Piece::Token(first.len_utf8());
    }
    // C++ may group digits, as in 1'000.
    let is_number = first.is_ascii_digit();
    let end = text.find(|next| !(is_in_word(next) || (is_number && next == '\'')));
    Piece::Token(end.unwrap_or(text.len()))
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

#[cfg(test)]
mod tests {
    use super::{Code, Language};

    #[test]
    fn comments_go_and_a_string_is_one_token() {
        for (language, text, words) in [
            (
                Language::Cpp,
                "#define A 1'0 // it's\n/* \" */f(\"// \\\"\",'\"',R\"(\\)\")",
                "#|define|A|1'0|f|(|\"// \\\"\"|,|'\"'|,|R\"(\\)\"|)",
            ),
            (Language::Java, "//***\nc='{';/*/ */", "c|=|'{'|;"),
            (
                Language::Python,
                "c == '#' # a wall\nn //= \"\"\"a\"\nb\"\"\"",
                "c|=|=|'#'|n|/|/|=|\"\"\"a\"\nb\"\"\"",
            ),
            (Language::Pascal, "{$H+}{ a }s:='\\';(* b *)", "{$H+}|s|:|=|'\\'|;"),
        ] {
            assert_eq!(Vec::from_iter(Code::new(text.into(), language).words()).join("|"), words);
        }
    }

    #[test]
    fn a_pattern_matches_whole_tokens_in_any_layout() {
        let code = Code::new("cheapest; /* heap\n */ f (a[1,2],\n g(b, c));".into(), Language::Cpp);
        assert_eq!([code.line_with(&["heap"]), code.line_with(&["g(b,"])], [None, Some(3)]);
        let arguments = code.items(code.find("f(").next().unwrap().end);
        let edits = arguments.into_iter().map(|tokens| (code.bytes(tokens), "x".into())).collect();
        assert_eq!(code.edited(edits), "cheapest; /* heap\n */ f (x,\n x);");
    }
}
