//! Advice for the compile errors that beginners usually get.

use kit_problem::mistakes::NO_MAIN;
use kit_runner::{Code, NoBuild};
use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

use super::first_quoted;
use crate::{Entrant, Hint, Outcome};

const INVISIBLE: &str = "\u{a0}\u{200b}\u{2002}\u{2003}";
const FULL_WIDTH: &str = "\u{3000}；：，。！（）【】｛｝“”‘’＝＜＞";
const MAX_LINES_LISTED: usize = 10;

/// Names that students give to global variables, and that the standard library has too.
const LIBRARY_NAMES: &str = "y0 y1 yn j0 j1 jn next prev time map count left right index end begin data size rank \
                             distance move max min hash array link pipe read write step queue stack list set exit";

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
pub(crate) fn not_run(entrant: &Entrant, error: NoBuild) -> Outcome {
    let hint = match (entrant.source(), &error) {
        (Some(source), NoBuild::CompileError(message)) => hint_for(&source.code, message),
        _ => None,
    };
    Outcome::NotRun(error, hint)
}

fn hint_for(code: &Code, message: &str) -> Option<Hint> {
    if let Some(Lines { first, count, list }) = lines_with(code, INVISIBLE) {
        let advice = say!(hint_invisible(count, &list));
        return Some(Hint { advice, line: Some(first), mistake: None });
    }
    if let Some(Lines { first, count, list }) = lines_with(code, FULL_WIDTH) {
        let advice = say!(hint_full_width(count, &list));
        return Some(Hint { advice, line: Some(first), mistake: None });
    }
    if says(message, LACKS_MAIN) {
        let is_empty = code.words().next().is_none();
        let advice = if is_empty { say!(source_is_empty()) } else { sentence(NO_MAIN.advice) };
        return Some(Hint { advice, line: line_of_misspelt_main(code), mistake: Some(NO_MAIN) });
    }
    Some(Hint { advice: advice_for(code, message)?, line: None, mistake: None })
}

fn advice_for(code: &Code, message: &str) -> Option<Sentence> {
    if says(message, TOO_LARGE) {
        return Some(say!(hint_huge_array()));
    }
    let error = message.lines().find(|line| line.contains("error:"))?;
    if error.contains("Permission denied") {
        return Some(say!(hint_foreign_file()));
    }
    if says(error, NOT_FOUND) {
        let name = error.rsplit("error: ").next()?.split([':', ' ']).next()?;
        let name = escaped(name.trim_matches('\''));
        return Some(say!(hint_unknown_header(&name)));
    }
    let quoted = first_quoted(error)?.to_owned();
    if says(error, DECLARED_TWICE) {
        let words: Vec<_> = quoted.split([' ', '[']).collect();
        let name = LIBRARY_NAMES.split(' ').find(|name| words.contains(name))?;
        return Some(say!(hint_library_name(name)));
    }
    let &(header, _) =
        HEADERS.iter().find(|(_, names)| names.split(' ').any(|name| name == quoted))?;
    let is_included = code.line_with(&[header, "bits/stdc++.h"]).is_some();
    if says(error, NOT_DECLARED) && !is_included {
        return Some(say!(hint_missing_header(&quoted, header)));
    }
    None
}

fn says(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Some lines of a source.
struct Lines {
    first: u32,
    count: usize,
    /// The numbers of the first few.
    list: String,
}

/// The lines that have one of these `characters` outside a comment or a string.
fn lines_with(code: &Code, characters: &str) -> Option<Lines> {
    let mut lines = Vec::new();
    for (index, word) in code.words().enumerate() {
        let is_string = word.ends_with(['"', '\'']);
        if !is_string && word.contains(|character| characters.contains(character)) {
            lines.push(code.line(index));
        }
    }
    lines.dedup();
    let numbers: Vec<_> = lines.iter().take(MAX_LINES_LISTED).map(u32::to_string).collect();
    Some(Lines { first: *lines.first()?, count: lines.len(), list: numbers.join(", ") })
}

fn line_of_misspelt_main(code: &Code) -> Option<u32> {
    for (index, word) in code.words().enumerate() {
        let is_near = word.len() >= 3 && strsim::osa_distance(&word.to_lowercase(), "main") <= 1;
        if is_near && word != "min" && code.word(index + 1) == "(" {
            return Some(code.line(index));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use kit_runner::{Code, Language};

    #[test]
    fn the_usual_errors_get_a_hint() {
        for (text, message, wanted) in [
            ("a\n\u{a0}b\n\u{a0}c", "", Some("Lines 2, 3: there is a no-break space")),
            ("puts(\"，\"); // （\nif (g == '#')；", "", Some("Line 2: there is a full-width")),
            ("/* 注释\n，*/ int a", "error: expected ';'", None),
            (
                "",
                "warning: -fmax-errors\nerror: 'int y1' redeclared as different kind",
                Some("the name `y1`"),
            ),
            ("", "relocation truncated to fit", Some("gigabytes")),
            ("", "fatal error: conio.h: No such file or directory", Some("no header conio.h.")),
            ("", "error: 'memset' was not declared", Some("`memset` needs `#include <cstring>`")),
            ("#include <queue>", "error: 'queue' was not declared", None),
            ("// Later.", "undefined reference to `main'", Some("has no code")),
        ] {
            let hint = super::hint_for(&Code::new(text.into(), Language::Cpp), message);
            let advice = hint.map(|hint| hint.advice.to_string());
            assert_eq!(advice.is_some(), wanted.is_some(), "{text} {message}");
            assert!(advice.unwrap_or_default().contains(wanted.unwrap_or_default()), "{message}");
        }
    }
}
