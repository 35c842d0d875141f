//! What the user should know about a source that compiles.

use kit_runner::{Build, Code, Language, Source};
use kit_words::escape::escaped;
use kit_words::{Sentence, say};

use super::first_quoted;
use crate::runtime::line_numbers_in;

/// The most warnings of one kind. More would hide the others.
const MAX_WARNINGS_OF_A_KIND: usize = 2;

/// Something that predicts a bug, or that another judge may reject.
pub(crate) struct Warning {
    /// Where it comes from, if it is the compiler's.
    origin: Option<Origin>,
    pub(crate) text: Sentence,
}

struct Origin {
    /// The compiler's name for the kind of warning, such as `return-type`.
    kind: String,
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

/// The line number of each of the compiler's `warnings` of this `kind`, such as `return-type`.
pub(crate) fn warned_lines(warnings: &[Warning], kind: &str) -> Vec<u32> {
    let mut lines = Vec::new();
    for warning in warnings {
        if let Some(origin) = &warning.origin
            && origin.kind == kind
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
        // A new GCC needs this flag for old C, such as a call of a function that was not declared.
        // It is no version that a judge offers, so the advice is to change the source.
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
    // A `string` holds only 255 characters, unless the source has the directive `{$H+}`. We compile
    // with a flag that does the same, but not every judge does.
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
        let lines = warned_lines(&warnings, &origin.kind);
        if lines.len() < MAX_WARNINGS_OF_A_KIND && !lines.contains(&origin.line) {
            warnings.push(Warning { origin: Some(origin), text });
        }
    }
    warnings
}

/// Reads a `message` of the form `FILE:LINE:COLUMN: warning: TEXT [-WKIND]`.
fn origin_of(message: &str, file: &str) -> Option<Origin> {
    let line = *line_numbers_in(message, file).first()?;
    let (_, text) = message.split_once("warning: ")?;
    let (_, kind) = text.rsplit_once("[-W")?;
    Some(Origin { kind: kind.trim_end_matches([']', '=']).to_owned(), line })
}

/// Our sentence for one `message` among all the compiler's `messages`, if it predicts a bug.
fn explain(origin: &Origin, message: &str, messages: &str) -> Option<Sentence> {
    let line = origin.line;
    let (_, text) = message.split_once("warning: ")?;
    let variable = escaped(first_quoted(text).unwrap_or_default());
    let sentence = match origin.kind.as_str() {
        // Every warning of a missing value says "non-void". That includes one about `main` in C89,
        // whose exit code is then arbitrary. The others of this kind are about `return 0` in a
        // `void` function, or about a function that is declared without a type.
        "return-type" if text.contains("non-void") => say!(warn_no_return(line)),
        // `maybe-uninitialized` is left out, because most right programs get it for a variable that
        // they set in a loop.
        "uninitialized" => say!(warn_unset(line, &variable)),
        // A parameter gets its value from the caller, so hiding a name with it is rarely a bug.
        "shadow" if !hides_a_member(text) && !is_about_parameter(message, messages) => {
            // Clang does not name the variable. If it quotes anything, that is a namespace.
            if text.starts_with("declaration of ") {
                say!(warn_shadowed(line, &variable))
            } else {
                say!(warn_shadowed_unnamed(line))
            }
        }
        "parentheses" if text.contains("assignment") => say!(warn_assignment(line)),
        // An old MinGW warns that it does not know `%lld`, though the programs that it builds do.
        // It then miscounts the arguments too, in further warnings that do not name `%lld`. So if
        // any of the messages has that warning, none about a format is believed.
        "format" | "format-extra-args" if messages.contains("conversion type character 'l'") => {
            return None;
        }
        "format" | "format-extra-args" | "format-insufficient-args" => say!(warn_format(line)),
        _ => return None,
    };
    Some(sentence)
}

/// Whether the `text` of a warning says that the hidden name is a member of a class. GCC says
/// "shadows a member of", and Clang "a field of" or "a static data member of".
fn hides_a_member(text: &str) -> bool {
    text.contains(" member of ") || text.contains(" field of ")
}

/// Whether `message` is about a parameter of a function. Only the code that the compiler quotes
/// below it tells:
///
/// ```text
/// a.cpp:4:13: warning: declaration of 'n' shadows a global declaration [-Wshadow]
///     4 | int bfs(int n) {
///       |         ~~~~^
/// ```
///
/// The `^` of a parameter is inside round brackets. So is that of `for (int n = 0; ...)`, which
/// declares a local variable.
fn is_about_parameter(message: &str, messages: &str) -> bool {
    let mut below = messages.lines().skip_while(|&line| line != message).skip(1);
    let code = below.next().unwrap_or_default();
    let underline = below.next().unwrap_or_default();
    let Some(column) = underline.find('^') else { return false };
    let Some(before_variable) = code.get(..column) else { return false };
    let Some((before_bracket, after_bracket)) = before_variable.rsplit_once('(') else {
        return false;
    };
    let is_inside_brackets = !after_bracket.contains(')');
    let is_loop = last_name_in(before_bracket) == "for";
    is_inside_brackets && !is_loop
}

/// The name or the keyword with which `code` ends, apart from white space. It may be empty.
fn last_name_in(code: &str) -> &str {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    code.trim_end().rsplit(is_separator).next().unwrap_or_default()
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
    fn a_warning_about_a_return_type_is_kept_only_if_a_value_is_missing() {
        let messages = "a.cpp:1:1: warning: return type defaults to 'int' [-Wreturn-type]
a.cpp:2:21: warning: 'return' with a value, in function returning void [-Wreturn-type]
a.cpp:3:1: warning: ISO C++ forbids declaration of 'main' with no type [-Wreturn-type]
a.cpp: In function 'main':
a.cpp:4:1: warning: control reaches end of non-void function [-Wreturn-type]
a.cpp:5:9: warning: non-void function 'remaining' should return a value [-Wreturn-type]";
        assert_eq!(lines_of_kept_warnings(messages), [4, 5]);
    }

    #[test]
    fn hiding_a_member_is_dropped_but_a_variable_named_members_is_not() {
        let messages = "a.cpp:1:9: warning: declaration of 'x' shadows a member of 'A' [-Wshadow]
a.cpp:2:9: warning: declaration shadows a field of 'A' [-Wshadow]
a.cpp:3:9: warning: declaration shadows a static data member of 'A' [-Wshadow]
a.cpp:4:9: warning: declaration of 'members' shadows a global declaration [-Wshadow]";
        assert_eq!(lines_of_kept_warnings(messages), [4]);
    }

    #[test]
    fn a_hidden_variable_is_named_only_if_the_compiler_names_it() {
        let messages = "a.cpp:1:9: warning: declaration of 'n' shadows a previous local [-Wshadow]
a.cpp:2:9: warning: declaration shadows a variable in namespace 'maze' [-Wshadow]";

        let warnings = super::from_compiler(messages, "a.cpp");

        let texts: Vec<_> = warnings.iter().map(|warning| warning.text.to_string()).collect();
        let from_gcc = "line 1: this `n` hides another variable of the same name";
        let from_clang = "line 2: a variable here hides another of the same name";
        assert_eq!(texts, [from_gcc, from_clang]);
    }

    #[test]
    fn a_function_whose_name_ends_in_for_is_no_loop() {
        let messages =
            "a.cpp:1:19: warning: declaration of 'n' shadows a global declaration [-Wshadow]
    1 | void look_for(int n) {
      |               ~~~~^
a.cpp:2:14: warning: declaration of 'i' shadows a global declaration [-Wshadow]
    2 |     for (int i = 0; i < n; i++) {
      |              ^";
        assert_eq!(lines_of_kept_warnings(messages), [2]);
    }

    #[test]
    fn an_old_mingw_is_not_believed_about_formats() {
        let message =
            "a.cpp:3:9: warning: unknown conversion type character 'l' in format [-Wformat=]";
        assert!(lines_of_kept_warnings(message).is_empty());
    }
}
