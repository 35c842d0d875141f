//! Advice for the compile errors that beginners usually get.

use kit_problem::mistakes::NO_MAIN;
use kit_runner::{BuildError, Code};
use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

use super::first_quoted;
use crate::{Entrant, Hint, Outcome};

/// Spaces that come with text copied from a web page.
const INVISIBLE: &str = "\u{a0}\u{200b}\u{2002}\u{2003}";
/// What a Chinese input method types in place of ASCII.
const FULL_WIDTH: &str = "\u{3000}；：，。！（）【】｛｝“”‘’＝＜＞";
const MAX_LINES_LISTED: usize = 10;

/// Names that students give to global variables, and that the standard library has too.
const LIBRARY_NAMES: &str = "y0 y1 yn j0 j1 jn next prev time map count left right index end begin data size rank \
                             distance move max min hash array link pipe read write step queue stack list set exit";

/// The usual headers, each with some of the names that it declares.
const HEADERS: [(&str, &str); 12] = [
    ("<cstring>", "memset memcpy strlen strcpy strcmp"),
    ("<cstdio>", "scanf printf puts getchar freopen stdin EOF"),
    ("<cstdlib>", "malloc exit abs"),
    ("<iostream>", "cin cout endl"),
    ("<queue>", "queue priority_queue"),
    ("<vector>", "vector"),
    ("<string>", "string"),
    ("<stack>", "stack"),
    ("<map>", "map"),
    ("<set>", "set"),
    ("<algorithm>", "sort reverse min max fill"),
    ("<climits>", "INT_MAX"),
];

// What GCC, Clang and their linkers say.
const LACKS_MAIN: &[&str] = &["to `main'", "to `WinMain", "\"_main\", referenced"];
const TOO_LARGE: &[&str] =
    &["relocation truncated", "is too large", "exceeds maximum", "out of range"];
const NOT_FOUND: &[&str] = &["No such file", "file not found"];
const DECLARED_TWICE: &[&str] = &["redeclared as", "ambiguous", "redefinition of"];
const NOT_DECLARED: &[&str] =
    &["not declared", "does not name a", "undeclared", "not a member of", "no template named"];

/// The outcome of a program that could not be run, with a hint for a compile error.
pub(crate) fn outcome_of_error(entrant: &Entrant, error: BuildError) -> Outcome {
    let hint = match (entrant.source(), &error) {
        (Some(source), BuildError::CompileError(message)) => hint_for(&source.code, message),
        _ => None,
    };
    Outcome::NotRun(error, hint)
}

fn hint_for(code: &Code, message: &str) -> Option<Hint> {
    if let Some(LineList { first, count, list }) = lines_with_any(code, INVISIBLE) {
        let advice = say!(hint_invisible(count, &list));
        return Some(Hint { advice, line: Some(first), mistake: None });
    }
    if let Some(LineList { first, count, list }) = lines_with_any(code, FULL_WIDTH) {
        let advice = say!(hint_full_width(count, &list));
        return Some(Hint { advice, line: Some(first), mistake: None });
    }
    if contains_any(message, LACKS_MAIN) {
        let advice =
            if code.is_empty() { say!(source_is_empty()) } else { sentence(NO_MAIN.advice) };
        return Some(Hint { advice, line: line_of_misspelt_main(code), mistake: Some(NO_MAIN) });
    }
    Some(Hint { advice: advice_for(code, message)?, line: None, mistake: None })
}

fn advice_for(code: &Code, message: &str) -> Option<Sentence> {
    if contains_any(message, TOO_LARGE) {
        return Some(say!(hint_huge_array()));
    }
    let error = message.lines().find(|line| line.contains("error:"))?;
    if error.contains("Permission denied") {
        return Some(say!(hint_foreign_file()));
    }
    if contains_any(error, NOT_FOUND) {
        // GCC says `error: conio.h: No such file`, and Clang `error: 'conio.h' file not found`.
        let text = error.rsplit("error: ").next()?;
        let name = text.split([':', ' ']).next()?;
        let name = escaped(name.trim_matches('\''));
        return Some(say!(hint_unknown_header(&name)));
    }
    let quoted = first_quoted(error)?.to_owned();
    if contains_any(error, DECLARED_TWICE) {
        // The compiler quotes the whole declaration, such as `int next [10]`.
        let tokens: Vec<_> = quoted.split([' ', '[']).collect();
        let name = LIBRARY_NAMES.split(' ').find(|name| tokens.contains(name))?;
        return Some(say!(hint_library_name(name)));
    }
    let header = header_that_declares(&quoted)?;
    let is_included = code.contains_any(&[header, "bits/stdc++.h"]);
    if contains_any(error, NOT_DECLARED) && !is_included {
        return Some(say!(hint_missing_header(&quoted, header)));
    }
    None
}

fn header_that_declares(name: &str) -> Option<&'static str> {
    for (header, names) in HEADERS {
        if names.split(' ').any(|declared| declared == name) {
            return Some(header);
        }
    }
    None
}

fn contains_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Some lines of a source, as a message lists them.
struct LineList {
    first: u32,
    count: usize,
    /// The numbers of the first [`MAX_LINES_LISTED`], as in `2, 3`.
    list: String,
}

/// The lines that have one of these `characters` outside a comment or a string.
fn lines_with_any(code: &Code, characters: &str) -> Option<LineList> {
    let mut lines = Vec::new();
    for (index, token) in code.tokens().enumerate() {
        let is_string = token.ends_with(['"', '\'']);
        if !is_string && token.contains(|character| characters.contains(character)) {
            lines.push(code.line(index));
        }
    }
    lines.dedup();
    let numbers: Vec<_> = lines.iter().take(MAX_LINES_LISTED).map(u32::to_string).collect();
    Some(LineList { first: *lines.first()?, count: lines.len(), list: numbers.join(", ") })
}

/// The line of a function whose name is one slip of the keyboard away from `main`.
fn line_of_misspelt_main(code: &Code) -> Option<u32> {
    for (index, token) in code.tokens().enumerate() {
        let is_near = token.len() >= 3 && strsim::osa_distance(&token.to_lowercase(), "main") <= 1;
        // `min(` is one letter from `main(` too, but is a usual function.
        if is_near && token != "min" && code.token(index + 1) == "(" {
            return Some(code.line(index));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use kit_runner::{Code, Language};

    fn advice(source: &str, message: &str) -> Option<String> {
        let hint = super::hint_for(&Code::new(source.into(), Language::Cpp), message)?;
        Some(hint.advice.to_string())
    }

    #[track_caller]
    fn assert_advice_contains(source: &str, message: &str, wanted: &str) {
        let advice = advice(source, message).expect("the error gets a hint");
        assert!(advice.contains(wanted), "{advice}");
    }

    #[test]
    fn the_lines_with_an_invisible_space_are_listed() {
        assert_advice_contains("a\n\u{a0}b\n\u{a0}c", "", "Lines 2, 3: there is a no-break space");
    }

    #[test]
    fn a_full_width_character_counts_only_outside_comments_and_strings() {
        let source = "puts(\"，\"); // （\nif (g == '#')；";
        assert_advice_contains(source, "", "Line 2: there is a full-width");
        assert_eq!(advice("/* 注释\n，*/ int a", "error: expected ';'"), None);
    }

    #[test]
    fn a_name_that_the_library_has_too_is_named() {
        let message = "warning: -fmax-errors\nerror: 'int y1' redeclared as different kind";
        assert_advice_contains("", message, "the name `y1`");
    }

    #[test]
    fn a_truncated_relocation_is_put_down_to_a_huge_array() {
        assert_advice_contains("", "relocation truncated to fit", "gigabytes");
    }

    #[test]
    fn an_unknown_header_is_named() {
        let message = "fatal error: conio.h: No such file or directory";
        assert_advice_contains("", message, "no header conio.h.");
    }

    #[test]
    fn a_header_is_suggested_unless_it_is_included() {
        let message = "error: 'memset' was not declared";
        assert_advice_contains("", message, "`memset` needs `#include <cstring>`");
        assert_eq!(advice("#include <queue>", "error: 'queue' was not declared"), None);
    }

    #[test]
    fn a_source_of_only_comments_is_called_empty() {
        assert_advice_contains("// Later.", "undefined reference to `main'", "has no code");
    }
}
