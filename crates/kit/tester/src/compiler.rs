//! Reads what a compiler says: the warnings that predict a bug, and the usual errors.

use kit_problem::mistakes::NO_MAIN;
use kit_runner::{Build, Code, Language, NoBuild, Source};
use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

use crate::runtime::lines_in;
use crate::{Entrant, Hint, Outcome};

/// Something that predicts a bug, or that another judge may reject.
pub(crate) struct Warning {
    /// Where it comes from, if it is the compiler's.
    pub(crate) origin: Option<Origin>,
    pub(crate) text: Sentence,
}

pub(crate) struct Origin {
    /// The compiler's name for the warning.
    pub(crate) name: String,
    pub(crate) line: u32,
}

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

/// The most warnings of one kind. More would hide the others.
const MOST_OF_A_KIND: usize = 2;

/// What the user should know about a source that compiles.
pub(crate) fn warnings(Source { code, name, .. }: &Source, build: &Build) -> Vec<Warning> {
    let has = |word: &str| code.words().any(|found| found.eq_ignore_ascii_case(word));
    let others = [
        build.needed_flags.map(|flags| {
            if flags.contains("-fpermissive") {
                say!(warn_old_c())
            } else {
                say!(warn_needs_flags(flags))
            }
        }),
        build
            .class
            .clone()
            .filter(|class| class != "Main")
            .map(|it| say!(warn_class_name(escaped(&it)))),
        code.line_with(&["system(\"pause\")", "system(\"PAUSE\")"])
            .map(|line| say!(warn_pause(line))),
        (code.language == Language::Pascal && has("string") && !has("{$H+}"))
            .then(|| say!(warn_long_strings())),
    ];
    let others = others.into_iter().flatten().map(|text| Warning { origin: None, text });
    in_messages(&build.messages, name).into_iter().chain(others).collect()
}

fn in_messages(messages: &str, file: &str) -> Vec<Warning> {
    let mut warnings = Vec::<Warning>::new();
    for message in messages.lines() {
        let (Some(line), Some((_, text))) =
            (lines_in(message, file).first().copied(), message.split_once("warning: "))
        else {
            continue;
        };
        let name = escaped(first_quoted(text).unwrap_or_default());
        let kind = text.rsplit_once("[-W").unwrap_or_default().1.trim_end_matches([']', '=']);
        let text = match kind {
            // C warns of `void main` and of an old `main` without `return` under this name too.
            "return-type" if !text.contains("main") => say!(warn_no_return(line)),
            "uninitialized" => say!(warn_unset(line, &name)),
            "maybe-uninitialized" | "sometimes-uninitialized" => {
                say!(warn_maybe_unset(line, &name))
            }
            // A parameter gets its value from the caller, so hiding a name with it is rarely a bug.
            "shadow" if !text.contains("member") && !is_parameter(messages, message) => {
                say!(warn_shadowed(line, &name))
            }
            "parentheses" if text.contains("assignment") => say!(warn_assignment(line)),
            // An old MinGW does not know `%lld`, though its programs do.
            "format" | "format-extra-args"
                if messages.contains("conversion type character 'l'") =>
            {
                continue;
            }
            "format" | "format-extra-args" | "format-insufficient-args" => say!(warn_format(line)),
            _ => continue,
        };
        let earlier = warnings.iter().flat_map(|old| &old.origin).filter(|old| old.name == kind);
        if earlier.clone().count() < MOST_OF_A_KIND && earlier.clone().all(|old| old.line != line) {
            warnings.push(Warning { origin: Some(Origin { name: kind.to_owned(), line }), text });
        }
    }
    warnings
}

/// Whether the code that GCC quotes below `message` has its mark inside a function's brackets.
fn is_parameter(messages: &str, message: &str) -> bool {
    let mut below = messages.lines().skip_while(|&line| line != message).skip(1);
    let (code, marks) = (below.next().unwrap_or_default(), below.next().unwrap_or_default());
    let before = marks.find('^').and_then(|column| code.get(..column)).unwrap_or_default();
    before
        .rsplit_once('(')
        .is_some_and(|(start, inside)| !inside.contains(')') && !start.trim_end().ends_with("for"))
}

/// The outcome of a program that could not be run, with a hint for a compile error.
pub(crate) fn not_run(entrant: &Entrant, error: NoBuild) -> Outcome {
    let hint = match (entrant.source(), &error) {
        (Some(Source { code, .. }), NoBuild::CompileError(message)) => hint_for(code, message),
        _ => None,
    };
    Outcome::NotRun(error, hint)
}

fn hint_for(code: &Code, message: &str) -> Option<Hint> {
    let lines_with = |characters: &str| {
        let is_stray = |word: &str| {
            !word.ends_with(['"', '\'']) && word.contains(|it| characters.contains(it))
        };
        let mut lines = Vec::from_iter(
            code.words().zip(0..).filter(|it| is_stray(it.0)).map(|it| code.line(it.1)),
        );
        lines.dedup();
        let numbers = Vec::from_iter(lines.iter().take(10).map(u32::to_string));
        Some((*lines.first()?, lines.len(), numbers.join(", ")))
    };
    let error = message.lines().find(|line| line.contains("error:")).unwrap_or_default();
    let says = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let quoted = first_quoted(error).unwrap_or_default().to_owned();
    let is_in = |list: &str, name: &str| list.split(' ').any(|known| known == name);
    let (mut line, mut mistake) = (None, None);
    let advice = if let Some((first, count, lines)) = lines_with("\u{a0}\u{200b}\u{2002}\u{2003}") {
        line = Some(first);
        say!(hint_invisible(count, &lines))
    } else if let Some((first, count, lines)) =
        lines_with("\u{3000}；：，。！（）【】｛｝“”‘’＝＜＞")
    {
        line = Some(first);
        say!(hint_full_width(count, &lines))
    } else if says(message, &["to `main'", "to `WinMain", "\"_main\", referenced"]) {
        let is_near =
            |word: &str| word.len() >= 3 && strsim::osa_distance(&word.to_lowercase(), "main") <= 1;
        let misspelt = code
            .words()
            .zip(0..)
            .find(|&(word, index)| is_near(word) && code.word(index + 1) == "(" && word != "min");
        (line, mistake) = (misspelt.map(|(_, index)| code.line(index)), Some(NO_MAIN));
        if code.word(0).is_empty() { say!(source_is_empty()) } else { sentence(NO_MAIN.advice) }
    } else if says(
        message,
        &["relocation truncated", "is too large", "exceeds maximum", "out of range"],
    ) {
        say!(hint_huge_array())
    } else if says(error, &["Permission denied"]) {
        say!(hint_foreign_file())
    } else if says(error, &["No such file", "file not found"]) {
        let name =
            escaped(error.rsplit("error: ").next()?.split([':', ' ']).next()?.trim_matches('\''));
        say!(hint_unknown_header(&name))
    } else if says(error, &["redeclared as", "ambiguous", "redefinition of"]) {
        let name =
            LIBRARY_NAMES.split(' ').find(|name| quoted.split([' ', '[']).any(|it| it == *name))?;
        say!(hint_library_name(name))
    } else if says(
        error,
        &["not declared", "does not name a", "undeclared", "not a member of", "no template named"],
    ) {
        let &(header, _) = HEADERS.iter().find(|(_, names)| is_in(names, &quoted))?;
        code.line_with(&[header, "bits/stdc++.h"])
            .is_none()
            .then(|| say!(hint_missing_header(&quoted, header)))?
    } else {
        return None;
    };
    Some(Hint { advice, line, mistake })
}

fn first_quoted(text: &str) -> Option<&str> {
    text.split(['\'', '‘', '’']).nth(1)
}

#[cfg(test)]
mod tests {
    use kit_runner::{Code, Language};

    use super::{hint_for, in_messages};

    #[test]
    fn only_warnings_that_predict_a_bug_are_kept() {
        let messages = "a.cpp:3:9: warning: unused variable 'k' [-Wunused-variable]
a.cpp:4:13: warning: declaration of 'n' shadows a global declaration [-Wshadow]
    4 | int bfs(int n) {
      |         ~~~~^
a.cpp:5:9: warning: declaration of ‘m’ shadows a global declaration [-Wshadow]
    5 |     int m;
      |         ^
a.cpp:6:1: warning: control reaches end of non-void function [-Wreturn-type]
a.cpp:9:7: warning: format '%d' expects argument of type 'int*' [-Wformat=]
a.cpp:10:9: warning: suggest parentheses around assignment used as truth value [-Wparentheses]
a.cpp:11:9: warning: suggest parentheses around '&&' within '||' [-Wparentheses]
vector.h:70:2: warning: 'x' is used uninitialized [-Wuninitialized]";
        let lines = |messages| {
            Vec::from_iter(
                in_messages(messages, "a.cpp").into_iter().map(|it| it.origin.unwrap().line),
            )
        };
        assert_eq!(lines(messages), [5, 6, 9, 10]);
        assert_eq!(
            lines(
                "a.cpp:3:9: warning: unknown conversion type character 'l' in format [-Wformat=]"
            ),
            [0; 0]
        );
    }

    #[test]
    fn the_usual_errors_get_a_hint() {
        for (text, message, hint) in [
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
            let found = hint_for(&Code::new(text.into(), Language::Cpp), message)
                .map(|it| it.advice.to_string());
            assert_eq!(found.is_some(), hint.is_some(), "{text} {message}");
            assert!(found.unwrap_or_default().contains(hint.unwrap_or_default()), "{message}");
        }
    }
}
