//! What the user should know about a source that compiles.

use kit_runner::{Build, Language, Source};
use kit_words::escape::escaped;
use kit_words::{Sentence, say};

use super::first_quoted;
use crate::runtime::lines_in;

/// The most warnings of one kind. More would hide the others.
const MAX_OF_A_KIND: usize = 2;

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

pub(crate) fn warnings(source: &Source, build: &Build) -> Vec<Warning> {
    let mut warnings = in_messages(&build.messages, &source.name);
    for text in about_other_judges(source, build) {
        warnings.push(Warning { origin: None, text });
    }
    warnings
}

fn about_other_judges(Source { code, .. }: &Source, build: &Build) -> Vec<Sentence> {
    let mut texts = Vec::new();
    match build.needed_flags {
        Some(flags) if flags.contains("-fpermissive") => texts.push(say!(warn_old_c())),
        Some(flags) => texts.push(say!(warn_needs_flags(flags))),
        None => {}
    }
    if let Some(class) = build.class.clone().filter(|class| class != "Main") {
        texts.push(say!(warn_class_name(escaped(&class))));
    }
    if let Some(line) = code.line_with(&["system(\"pause\")", "system(\"PAUSE\")"]) {
        texts.push(say!(warn_pause(line)));
    }
    let has = |word: &str| code.words().any(|found| found.eq_ignore_ascii_case(word));
    if code.language == Language::Pascal && has("string") && !has("{$H+}") {
        texts.push(say!(warn_long_strings()));
    }
    texts
}

fn in_messages(messages: &str, file: &str) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = Vec::new();
    for message in messages.lines() {
        let Some(origin) = origin_of(message, file) else { continue };
        let Some(text) = in_our_words(&origin, message, messages) else { continue };
        let earlier = warnings.iter().filter_map(|warning| warning.origin.as_ref());
        let lines: Vec<_> =
            earlier.filter(|old| old.name == origin.name).map(|old| old.line).collect();
        if lines.len() < MAX_OF_A_KIND && !lines.contains(&origin.line) {
            warnings.push(Warning { origin: Some(origin), text });
        }
    }
    warnings
}

fn origin_of(message: &str, file: &str) -> Option<Origin> {
    let line = *lines_in(message, file).first()?;
    let (_, text) = message.split_once("warning: ")?;
    let (_, name) = text.rsplit_once("[-W")?;
    Some(Origin { name: name.trim_end_matches([']', '=']).to_owned(), line })
}

/// Our sentence for one `message` among all the compiler's `messages`, if it predicts a bug.
fn in_our_words(origin: &Origin, message: &str, messages: &str) -> Option<Sentence> {
    let line = origin.line;
    let (_, text) = message.split_once("warning: ")?;
    let name = escaped(first_quoted(text).unwrap_or_default());
    Some(match origin.name.as_str() {
        // C warns of `void main` and of an old `main` without `return` under this name too.
        "return-type" if !text.contains("main") => say!(warn_no_return(line)),
        // That a variable *may* be unset is said of most right programs, which set it in a loop.
        "uninitialized" => say!(warn_unset(line, &name)),

        // A parameter gets its value from the caller, so hiding a name with it is rarely a bug.
        "shadow" if !text.contains("member") && !is_parameter(messages, message) => {
            say!(warn_shadowed(line, &name))
        }
        "parentheses" if text.contains("assignment") => say!(warn_assignment(line)),
        // An old MinGW does not know `%lld`, though its programs do.
        "format" | "format-extra-args" if messages.contains("conversion type character 'l'") => {
            return None;
        }
        "format" | "format-extra-args" | "format-insufficient-args" => say!(warn_format(line)),
        _ => return None,
    })
}

/// Whether the code that GCC quotes below `message` has its mark inside a function's brackets.
fn is_parameter(messages: &str, message: &str) -> bool {
    let mut below = messages.lines().skip_while(|&line| line != message).skip(1);
    let code = below.next().unwrap_or_default();
    let marks = below.next().unwrap_or_default();
    let before_mark = marks.find('^').and_then(|column| code.get(..column)).unwrap_or_default();
    let Some((start, inside)) = before_mark.rsplit_once('(') else { return false };
    !inside.contains(')') && !start.trim_end().ends_with("for")
}

#[cfg(test)]
mod tests {
    fn warned_lines(messages: &str) -> Vec<u32> {
        let warnings = super::in_messages(messages, "a.cpp");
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
        assert_eq!(warned_lines(messages), [5, 6, 9, 10]);
    }

    #[test]
    fn an_old_mingw_is_not_believed_about_formats() {
        let message =
            "a.cpp:3:9: warning: unknown conversion type character 'l' in format [-Wformat=]";
        assert!(warned_lines(message).is_empty());
    }
}
