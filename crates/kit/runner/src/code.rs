//! A source as tokens. Everything that looks at a source reads these, so a comment or a string is
//! never taken for code.

use std::ops::Range;

use crate::Language;

/// How a comment or a string starts and ends. Where two starts match, the earlier one counts.
type Enclosure = (&'static str, &'static str);

fn comments_and_strings(language: Language) -> [&'static [Enclosure]; 2] {
    const C_COMMENTS: &[Enclosure] = &[("//", "\n"), ("/*", "*/")];
    const STRINGS: &[Enclosure] = &[("'''", "'''"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    match language {
        Language::Cpp => [C_COMMENTS, &[("R\"(", ")\""), ("\"", "\""), ("'", "'")]],
        Language::C => [C_COMMENTS, &STRINGS[2..]],
        Language::Java | Language::Rust => [C_COMMENTS, &STRINGS[1..]],
        Language::Python => [&[("#", "\n")], STRINGS],
        // A directive such as `{$H+}` is no comment. It is one token, like a string.
        Language::Pascal => [&[("//", "\n"), ("{", "}"), ("(*", "*)")], &[("{$", "}"), ("'", "'")]],
    }
}

/// A text and its tokens: names, numbers, strings with their quotes, and single other characters.
#[derive(Clone)]
pub struct Code {
    /// The text.
    pub text: String,
    /// Its language.
    pub language: Language,
    /// The bytes of each token, and its line.
    tokens: Vec<(Range<usize>, u32)>,
}

/// A replacement for some bytes of a text.
pub type Edit = (Range<usize>, String);

impl Code {
    /// Splits `text` into tokens. O(length).
    pub fn new(text: String, language: Language) -> Self {
        let [comments, strings] = comments_and_strings(language);
        let (mut tokens, mut at, mut line) = (Vec::new(), 0, 1);
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let opens = |enclosure: &&Enclosure| rest.starts_with(enclosure.0);
            let is_in_word = |next: char| next.is_alphanumeric() || "_$".contains(next);
            let (length, is_token) = if let Some(&string) = strings.iter().find(opens) {
                (enclosed(rest, string, language != Language::Pascal && string.1 != ")\""), true)
            } else if let Some(&comment) = comments.iter().find(opens) {
                (enclosed(rest, comment, false), false)
            } else if is_in_word(first) {
                // C++ may group digits, as in 1'000.
                let goes_on = |next| is_in_word(next) || (next == '\'' && first.is_ascii_digit());
                (rest.find(|next| !goes_on(next)).unwrap_or(rest.len()), true)
            } else {
                (first.len_utf8(), !first.is_ascii_whitespace())
            };
            tokens.extend(is_token.then_some((at..at + length, line)));
            line += rest[..length].matches('\n').count() as u32;
            at += length;
        }
        Self { text, language, tokens }
    }

    /// The text of each token.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.tokens.iter().map(|(bytes, _)| &self.text[bytes.clone()])
    }

    /// The text of the token at `index`. It is empty if there is none.
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |(bytes, _)| &self.text[bytes.clone()])
    }

    /// The line of the token at `index`.
    pub fn line(&self, index: usize) -> u32 {
        self.tokens[index].1
    }

    /// The bytes from the first of these `tokens` to the last.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].0.start..self.tokens[tokens.end - 1].0.end
    }

    /// Each run of tokens that are those of `pattern`, whatever lies between them.
    pub fn find(&self, pattern: &str) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let pattern = Self::new(pattern.to_owned(), self.language);
        let length = pattern.tokens.len();
        let matches = move |&start: &usize| {
            pattern.words().zip(start..).all(|(word, index)| self.word(index) == word)
        };
        (0..self.tokens.len()).filter(matches).map(move |start| start..start + length)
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
        let (mut items, mut depth, mut from) = (Vec::new(), 0, start);
        for index in start..self.tokens.len() {
            let word = self.word(index);
            depth += i32::from("([{".contains(word)) - i32::from(")]}".contains(word));
            if depth < 0 || word == ";" || (depth == 0 && word == ",") {
                items.extend((from < index).then_some(from..index));
                from = index + 1;
                if word != "," {
                    break;
                }
            }
        }
        items
    }

    /// The text after these `edits`. One that overlaps an earlier one is left out.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(bytes, _)| bytes.start);
        let (mut text, mut at) = (String::new(), 0);
        for (bytes, new) in edits {
            if bytes.start >= at {
                text.extend([&self.text[at..bytes.start], &new]);
                at = bytes.end;
            }
        }
        text + &self.text[at..]
    }
}

/// The length of the comment or the string with which `text` starts.
fn enclosed(text: &str, (start, end): Enclosure, has_escapes: bool) -> usize {
    let mut characters = text.char_indices().skip(start.len());
    while let Some((at, character)) = characters.next() {
        // A quote that is not closed on its line, such as Rust's lifetime, ends there.
        if text[at..].starts_with(end) || (character == '\n' && ["'", "\""].contains(&end)) {
            return at + end.len();
        }
        if has_escapes && character == '\\' {
            characters.next();
        }
    }
    text.len()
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
