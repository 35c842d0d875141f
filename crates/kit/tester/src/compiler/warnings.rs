//! What the user should know about a source that compiles.

use kit_runner::{Build, Code, Language, Source};
use kit_words::escape::escaped;
use kit_words::{Sentence, say};

use super::first_quoted;
use crate::runtime::lines_in;

/// The most warnings of one kind. More would hide the others.
const MAX_WARNINGS_OF_A_KIND: usize = 2;

/// Something that predicts a bug, or that another judge may reject.
pub(crate) struct Warning {
    /// Where it comes from, if it is the compiler's.
    origin: Option<Origin>,
    pub(crate) text: Sentence,
}

struct Origin {
    /// The compiler's name for the warning, such as `return-type`.
    name: String,
    line: u32,
}

/// The compiler's warnings that matter, and then our own.
pub(crate) fn warnings(source: &Source, build: &Build) -> Vec<Warning> {
    let mut warnings = from_compiler(&build.messages, &source.name);
    for text in about_other_judges(source, build) {
        warnings.push(Warning { origin: None, text });
    }
    warnings
}

/// The lines about which the compiler has given those `warnings` that have this `name`.
pub(crate) fn warned_lines(warnings: &[Warning], name: &str) -> Vec<u32> {
    let mut lines = Vec::new();
    for warning in warnings {
        if let Some(origin) = &warning.origin
            && origin.name == name
        {
            lines.push(origin.line);
        }
    }
    lines
}

/// What works here, and may not on another judge.
fn about_other_judges(source: &Source, build: &Build) -> Vec<Sentence> {
    let code = &source.code;
    let mut texts = Vec::new();
    match build.needed_flags {
        Some(flags) if flags.contains("-fpermissive") => texts.push(say!(warn_old_c())),
        Some(flags) => texts.push(say!(warn_needs_flags(flags))),
        None => {}
    }
    if let Some(class) = build.class.clone()
        && class != "Main"
    {
        texts.push(say!(warn_class_name(escaped(&class))));
    }
    if let Some(line) = code.line_with(&["system(\"pause\")", "system(\"PAUSE\")"]) {
        texts.push(say!(warn_pause(line)));
    }
    if code.language == Language::Pascal && has_token(code, "string") && !has_token(code, "{$H+}") {
        texts.push(say!(warn_long_strings()));
    }
    texts
}

/// Whether `code` has this token in any capitals, which Pascal does not tell apart.
fn has_token(code: &Code, wanted: &str) -> bool {
    code.tokens().any(|token| token.eq_ignore_ascii_case(wanted))
}

fn from_compiler(messages: &str, file: &str) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for message in messages.lines() {
        let Some(origin) = origin_of(message, file) else { continue };
        let Some(text) = explain(&origin, message, messages) else { continue };
        let lines = warned_lines(&warnings, &origin.name);
        if lines.len() < MAX_WARNINGS_OF_A_KIND && !lines.contains(&origin.line) {
            warnings.push(Warning { origin: Some(origin), text });
        }
    }
    warnings
}

/// Reads a `message` of the form `FILE:LINE:COLUMN: warning: TEXT [-WNAME]`.
fn origin_of(message: &str, file: &str) -> Option<Origin> {
    let line = *lines_in(message, file).first()?;
    let (_, text) = message.split_once("warning: ")?;
    let (_, name) = text.rsplit_once("[-W")?;
    Some(Origin { name: name.trim_end_matches([']', '=']).to_owned(), line })
}

/// Our sentence for one `message` among all the compiler's `messages`, if it predicts a bug.
fn explain(origin: &Origin, message: &str, messages: &str) -> Option<Sentence> {
    let line = origin.line;
    let (_, text) = message.split_once("warning: ")?;
    let name = escaped(first_quoted(text).unwrap_or_default());
    let sentence = match origin.name.as_str() {
        // C warns of `void main` and of an old `main` without `return` under this name too.
        "return-type" if !text.contains("main") => say!(warn_no_return(line)),
        // `maybe-uninitialized` is left out: it is said of most right programs, which set a
        // variable in a loop.
        "uninitialized" => say!(warn_unset(line, &name)),
        // A parameter gets its value from the caller, so hiding a name with it is rarely a bug.
        "shadow" if !text.contains("member") && !is_about_parameter(message, messages) => {
            say!(warn_shadowed(line, &name))
        }
        "parentheses" if text.contains("assignment") => say!(warn_assignment(line)),
        // An old MinGW does not know `%lld`, though its programs do.
        "format" | "format-extra-args" if messages.contains("conversion type character 'l'") => {
            return None;
        }
        "format" | "format-extra-args" | "format-insufficient-args" => say!(warn_format(line)),
        _ => return None,
    };
    Some(sentence)
}

/// Whether the code that GCC quotes below `message` has its mark inside a function's brackets.
fn is_about_parameter(message: &str, messages: &str) -> bool {
    let mut below = messages.lines().skip_while(|&line| line != message).skip(1);
    let code = below.next().unwrap_or_default();
    let marks = below.next().unwrap_or_default();
    let Some(column) = marks.find('^') else { return false };
    let Some(before_mark) = code.get(..column) else { return false };
    let Some((before_bracket, inside)) = before_mark.rsplit_once('(') else { return false };
    !inside.contains(')') && !before_bracket.trim_end().ends_with("for")
}

#[cfg(test)]
mod tests {
    fn lines_of_kept_warnings(messages: &str) -> Vec<u32> {
        let warnings = super::from_compiler(messages, "a.cpp");
        warnings.into_iter().map(|warning| warning.origin.unwrap().line).collect()
    }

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
        assert_eq!(lines_of_kept_warnings(messages), [5, 6, 9, 10]);
    }

    #[test]
    fn an_old_mingw_is_not_believed_about_formats() {
        let message =
            "a.cpp:3:9: warning: unknown conversion type character 'l' in format [-Wformat=]";
        assert!(lines_of_kept_warnings(message).is_empty());
    }
}
