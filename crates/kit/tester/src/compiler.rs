//! Reads what a compiler says: the warnings that predict a bug, and the usual errors.

use kit_runner::{Build, Language, NoBuild, Source};

use crate::finding::line_in;
use crate::{Entrant, Outcome, Warning};

/// The likely cause of a compile error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the report describes each")]
pub enum Hint {
    InvisibleCharacters { lines: Vec<u32> },
    FullWidth { lines: Vec<u32> },
    LibraryName(String),
    HugeArray,
    MissingHeader { name: String, header: &'static str },
    UnknownHeader(String),
    ForeignFile,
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
pub(crate) fn warnings(source: &Source, build: &Build) -> Vec<Warning> {
    let mut warnings = in_messages(&build.messages, &source.name);
    warnings.extend(build.needed_flags.map(Warning::NeedsFlags));
    warnings.extend(build.class.clone().filter(|class| class != "Main").map(Warning::ClassName));
    let pauses = lines_with(&source.text, |code| {
        code.replace(' ', "").to_lowercase().contains("system(\"pause\")")
    });
    warnings.extend(pauses.first().map(|&line| Warning::Pause { line }));
    let text = source.text.to_lowercase();
    if source.language() == Language::Pascal
        && names(&text).any(|name| name == "string")
        && !text.contains("{$h+}")
    {
        warnings.push(Warning::LongStrings);
    }
    warnings
}

fn in_messages(messages: &str, file: &str) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for message in messages.lines() {
        let (Some(line), Some((_, text))) =
            (line_in(message, file), message.split_once("warning: "))
        else {
            continue;
        };
        let name = first_quoted(text).unwrap_or_default().to_owned();
        let warning =
            match text.rsplit_once("[-W").unwrap_or_default().1.trim_end_matches([']', '=']) {
                // C warns of `void main` and of an old `main` without `return` under this name too.
                "return-type" if !text.contains("main") => Warning::NoReturn { line },
                "uninitialized" => Warning::Unset { line, name, is_certain: true },
                "maybe-uninitialized" | "sometimes-uninitialized" => {
                    Warning::Unset { line, name, is_certain: false }
                }
                // A parameter gets its value from the caller, so hiding a name with it is rarely a bug.
                "shadow" if !text.contains("member") && !is_parameter(messages, message) => {
                    Warning::Shadowed { line, name }
                }
                "parentheses" if text.contains("assignment") => Warning::Assignment { line },
                "format" | "format-extra-args" | "format-insufficient-args" => {
                    Warning::WrongFormatString { line }
                }
                _ => continue,
            };
        let same_kind = warnings
            .iter()
            .filter(|old| std::mem::discriminant(*old) == std::mem::discriminant(&warning));
        if same_kind.count() < MOST_OF_A_KIND && !warnings.contains(&warning) {
            warnings.push(warning);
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
        (Some(source), NoBuild::CompileError(message)) => hint_for(&source.text, message),
        _ => None,
    };
    Outcome::NotRun(error, hint)
}

fn hint_for(text: &str, message: &str) -> Option<Hint> {
    let outside_strings = |characters: &'static str| {
        lines_with(text, move |code| {
            let mut outside = code.split(['"', '\'']).step_by(2);
            outside.any(|code| code.contains(|character| characters.contains(character)))
        })
    };
    let invisible = outside_strings("\u{a0}\u{200b}\u{2002}\u{2003}");
    let full_width = outside_strings("\u{3000}；：，。！（）【】｛｝“”‘’＝＜＞");
    let error = message.lines().find(|line| line.contains("error")).unwrap_or_default();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| error.contains(phrase));
    let quoted = first_quoted(error).unwrap_or_default();
    let is_in = |list: &str, name: &str| list.split(' ').any(|known| known == name);
    if !invisible.is_empty() {
        Some(Hint::InvisibleCharacters { lines: invisible })
    } else if !full_width.is_empty() {
        Some(Hint::FullWidth { lines: full_width })
    } else if ["relocation truncated", "is too large", "exceeds maximum", "out of range"]
        .iter()
        .any(|it| message.contains(it))
    {
        Some(Hint::HugeArray)
    } else if says(&["Permission denied"]) {
        Some(Hint::ForeignFile)
    } else if says(&["No such file", "file not found"]) {
        let name = error.rsplit("error: ").next()?.split([':', ' ']).next()?;
        Some(Hint::UnknownHeader(name.trim_matches('\'').to_owned()))
    } else if says(&["redeclared as", "ambiguous", "redefinition of"]) {
        names(quoted)
            .find(|name| is_in(LIBRARY_NAMES, name))
            .map(|name| Hint::LibraryName(name.to_owned()))
    } else if says(&["not declared", "does not name a", "undeclared", "not a member of"]) {
        let (header, _) = HEADERS.iter().find(|(_, names)| is_in(names, quoted))?;
        let is_included = text.contains(header) || text.contains("bits/stdc++.h");
        (!is_included).then(|| Hint::MissingHeader { name: quoted.to_owned(), header })
    } else {
        None
    }
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_alphanumeric() && next != '_')
}

fn first_quoted(text: &str) -> Option<&str> {
    text.split(['\'', '‘', '’']).nth(1)
}

/// The numbers of the lines that match, without their comments.
pub(crate) fn lines_with(text: &str, matches: impl Fn(&str) -> bool) -> Vec<u32> {
    let mut in_block = false;
    let code = text.lines().map(|mut line| {
        if in_block {
            line = line.split_once("*/").map_or("", |(_, code)| {
                in_block = false;
                code
            });
        }
        // In Python, a `#` in quotes is a wall.
        let is_hash = |&(at, _): &(usize, &str)| line[..at].matches(['"', '\'']).count() % 2 == 0;
        let starts = [
            line.find("//"),
            line.find("/*"),
            line.match_indices('#').find(is_hash).map(|(at, _)| at),
        ];
        let (code, comment) =
            line.split_at(starts.into_iter().flatten().min().unwrap_or(line.len()));
        in_block |= comment.starts_with("/*") && !comment.contains("*/");
        code
    });
    code.zip(1..).filter(|(code, _)| matches(code)).map(|(_, number)| number).collect()
}

#[cfg(test)]
mod tests {
    use super::{Hint, Warning, hint_for, in_messages};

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
        let expected = [
            Warning::Shadowed { line: 5, name: "m".into() },
            Warning::NoReturn { line: 6 },
            Warning::WrongFormatString { line: 9 },
            Warning::Assignment { line: 10 },
        ];
        assert_eq!(in_messages(messages, "a.cpp"), expected);
    }

    #[test]
    fn the_usual_errors_get_a_hint() {
        for (text, message, hint) in [
            ("a\n\u{a0}b\n\u{a0}c", "", Some(Hint::InvisibleCharacters { lines: vec![2, 3] })),
            ("print('，')  # （\nif g == '#'：", "", Some(Hint::FullWidth { lines: vec![2] })),
            ("/* 注释\n，*/ int a", "error: expected ';'", None),
            (
                "",
                "error: 'int y1' redeclared as different kind of entity",
                Some(Hint::LibraryName("y1".into())),
            ),
            ("", "relocation truncated to fit", Some(Hint::HugeArray)),
            (
                "",
                "fatal error: conio.h: No such file or directory",
                Some(Hint::UnknownHeader("conio.h".into())),
            ),
            (
                "",
                "error: 'memset' was not declared",
                Some(Hint::MissingHeader { name: "memset".into(), header: "<cstring>" }),
            ),
            ("#include <queue>", "error: 'queue' was not declared", None),
        ] {
            assert_eq!(hint_for(text, message), hint, "{text} {message}");
        }
    }
}
