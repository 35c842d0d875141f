//! A source as tokens. Everything that looks at a source reads these, so a comment or a string is
//! never taken for code.
//!
//! `lexer` finds the tokens. [`Code`] searches them, and makes [`Edit`]s of them.

mod lexer;

use std::ops::Range;

use crate::Language;
use lexer::Token;

/// A text and its tokens: names, numbers, strings with their quotes, and single other characters.
#[derive(Clone)]
pub struct Code {
    /// The whole text, with its comments.
    pub text: String,
    /// The language, which decides what a comment or a string is.
    pub language: Language,
    tokens: Vec<Token>,
}

/// A replacement for some bytes of a text.
#[derive(Clone)]
pub struct Edit {
    /// The bytes of the text that go.
    pub bytes: Range<usize>,
    /// What takes their place.
    pub new_text: String,
}

impl Code {
    /// Splits `text` into tokens. O(length).
    pub fn new(text: String, language: Language) -> Self {
        let tokens = lexer::tokenize(&text, language);
        Self { text, language, tokens }
    }

    /// Whether it has nothing but comments and white space.
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// The text of each token.
    pub fn tokens(&self) -> impl Iterator<Item = &str> + Clone {
        self.tokens.iter().map(|token| &self.text[token.bytes.clone()])
    }

    /// The text of the token at `index`. It is empty if there is none.
    pub fn token(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The number of the line, from 1, on which the token at `index` starts. That token must exist.
    pub fn line(&self, index: usize) -> u32 {
        self.tokens[index].line
    }

    /// The text from the first of these `tokens` to the last. The range must not be empty.
    pub fn text_of(&self, tokens: Range<usize>) -> &str {
        &self.text[self.bytes_of(tokens)]
    }

    fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        let first = &self.tokens[tokens.start];
        let last = &self.tokens[tokens.end - 1];
        first.bytes.start..last.bytes.end
    }

    /// The range of token indices of each place where the tokens of `pattern` occur, whatever white
    /// space or comments lie between them. So `f(x` matches `f ( x`, but not `f(xy`.
    pub fn find(&self, pattern: &str) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let pattern = Self::new(pattern.to_owned(), self.language);
        let length = pattern.tokens.len();
        (0..self.tokens.len())
            .filter(move |&start| self.matches_at(start, &pattern))
            .map(move |start| start..start + length)
    }

    fn matches_at(&self, start: usize, pattern: &Self) -> bool {
        pattern.tokens().enumerate().all(|(offset, token)| self.token(start + offset) == token)
    }

    /// Whether it has the tokens of one of these `patterns`.
    pub fn contains_any(&self, patterns: &[&str]) -> bool {
        self.line_with(patterns).is_some()
    }

    /// The first line that has the tokens of one of these `patterns`.
    pub fn line_with(&self, patterns: &[&str]) -> Option<u32> {
        let first_matches = patterns.iter().filter_map(|pattern| self.find(pattern).next());
        first_matches.map(|tokens| self.line(tokens.start)).min()
    }

    /// The tokens of each item of a list with commas that starts at the token `start`. The list
    /// ends at a semicolon, or at a closing bracket whose partner is before `start`. From the `a`
    /// of `f(a, g(b, c))`, the items are `a` and `g(b, c)`.
    pub fn list_items(&self, start: usize) -> Vec<Range<usize>> {
        let mut items = Vec::new();
        let mut depth = 0;
        let mut item_start = start;
        for index in start..self.tokens.len() {
            let token = self.token(index);
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            let ends_list = depth < 0 || token == ";";
            let ends_item = ends_list || (depth == 0 && token == ",");
            if ends_item {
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

    /// The edit that puts `new_text` in place of these `tokens`.
    pub fn replace(&self, tokens: Range<usize>, new_text: impl Into<String>) -> Edit {
        Edit { bytes: self.bytes_of(tokens), new_text: new_text.into() }
    }

    /// The edit that puts `new_text` in place of the token at `index`.
    pub fn replace_token(&self, index: usize, new_text: impl Into<String>) -> Edit {
        self.replace(index..index + 1, new_text)
    }

    /// The line on which `edit` starts.
    pub fn line_of_edit(&self, edit: &Edit) -> u32 {
        1 + self.text[..edit.bytes.start].matches('\n').count() as u32
    }

    /// The text after these `edits`. One that overlaps an earlier one is left out.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|edit| edit.bytes.start);
        let mut text = String::new();
        let mut copied_up_to = 0;
        for edit in edits {
            if edit.bytes.start >= copied_up_to {
                text.push_str(&self.text[copied_up_to..edit.bytes.start]);
                text.push_str(&edit.new_text);
                copied_up_to = edit.bytes.end;
            }
        }
        text.push_str(&self.text[copied_up_to..]);
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{Code, Language};

    const CALL: &str = "cheapest; /* heap\n */ f (a[1,2],\n g(b, c));";

    /// The tokens of `text`, with a bar between them.
    fn tokens(language: Language, text: &str) -> String {
        let code = Code::new(text.into(), language);
        let tokens: Vec<_> = code.tokens().collect();
        tokens.join("|")
    }

    #[test]
    fn comments_go_and_a_string_is_one_token() {
        assert_eq!(
            tokens(Language::Cpp, "#define A 1'0 // it's\n/* \" */f(\"// \\\"\",'\"',R\"(\\)\")"),
            "#|define|A|1'0|f|(|\"// \\\"\"|,|'\"'|,|R\"(\\)\"|)"
        );
        assert_eq!(tokens(Language::Java, "//***\nc='{';/*/ */"), "c|=|'{'|;");
        assert_eq!(
            tokens(Language::Python, "c == '#' # a wall\nn //= \"\"\"a\"\nb\"\"\""),
            "c|=|=|'#'|n|/|/|=|\"\"\"a\"\nb\"\"\""
        );
        assert_eq!(tokens(Language::Pascal, "{$H+}{ a }s:='\\';(* b *)"), "{$H+}|s|:|=|'\\'|;");
    }

    #[test]
    fn a_pattern_matches_whole_tokens_in_any_layout() {
        let code = Code::new(CALL.into(), Language::Cpp);
        assert_eq!(code.line_with(&["heap"]), None);
        assert_eq!(code.line_with(&["g(b,"]), Some(3));
    }

    #[test]
    fn a_comma_inside_brackets_does_not_end_an_item() {
        let code = Code::new(CALL.into(), Language::Cpp);
        let opening = code.find("f(").next().unwrap();
        let arguments = code.list_items(opening.end);
        let edits = arguments.into_iter().map(|tokens| code.replace(tokens, "x")).collect();
        assert_eq!(code.edited(edits), "cheapest; /* heap\n */ f (x,\n x);");
    }
}
