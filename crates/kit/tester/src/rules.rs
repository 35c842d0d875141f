//! Checks a source for what runs here, and yet breaks a rule of NOIP or may fail on another judge.

use std::path::Path;

use kit_runner::{Build, Code, Edit, Language, Rules, Source};
use kit_words::{Sentence, say};

use crate::submission::Submission;
use crate::{Breach, Report, Variant, Verdict};

/// The ways in which a source can change its compiler's flags.
const FLAG_CHANGES: [&str; 6] = [
    "#pragma GCC optimize",
    "#pragma GCC target",
    "((optimize(",
    "((target(",
    "gnu::optimize(",
    "gnu::target(",
];
const ASSEMBLY: [&str; 3] = ["asm", "__asm", "__asm__"];
/// The byte-order marks of UTF-16. We decode such a source, but a contest's judge does not.
const UTF16_MARKS: [[u8; 2]; 2] = [[0xff, 0xfe], [0xfe, 0xff]];

/// Adds to `report` the warnings and the breaches that are known before the program runs.
pub(crate) fn check_source(submission: &Submission, report: &mut Report) {
    for warning in &submission.warnings {
        report.warnings.push(warning.text.clone());
    }
    match report.conditions.rules {
        Rules::OnlineJudge => {
            if let Some(megabytes) = submission.excess_static_megabytes() {
                report.warn(say!(warn_static_memory(megabytes)));
            }
        }
        Rules::Noip => check_noip_rules(submission, report),
    }
}

fn check_noip_rules(submission: &Submission, report: &mut Report) {
    let Some(source) = submission.source else { return };
    let Some(code) = &submission.preprocessed else { return };
    let Some(build) = submission.build(&Variant::default()) else { return };
    for breach in breaches(source, code, &build) {
        // The first breach gives the verdict and its reason, so only the others need a warning.
        if !report.breaches.is_empty() {
            report.warn(breach.reason.clone());
        }
        report.breaches.push(breach);
    }
    let has_cpp_name =
        Path::new(&source.name).extension().is_some_and(|extension| extension == "cpp");
    if code.language != Language::Cpp || !has_cpp_name {
        report.warn(say!(warn_only_cpp()));
    }
    if let Some(line) = line_that_appends(code) {
        report.warn(say!(warn_appends(line)));
    }
}

/// The rules that `source` breaks. `code` is its text after preprocessing.
fn breaches(source: &Source, code: &Code, build: &Build) -> Vec<Breach> {
    let mut breaches = Vec::new();
    if UTF16_MARKS.iter().any(|mark| source.bytes().starts_with(mark)) {
        breaches.push(compile_error(say!(rule_encoding()), say!(if_encoding_right())));
    }
    if let Some(name) = build.own_header.clone() {
        breaches.push(compile_error(say!(rule_own_header(&name)), say!(if_headers_copied())));
    }
    if !code.language.is_c() {
        return breaches;
    }
    if let Some(line) = code.line_with(&FLAG_CHANGES) {
        let reason = say!(rule_other_flags(line));
        breaches.push(match pragma_removals(&source.code, code) {
            Some(edits) => Breach { edits, ..compile_error(reason, say!(if_pragmas_removed())) },
            None => compile_error(reason, say!(if_flags_allowed())),
        });
    }
    if let Some(line) = code.line_with(&ASSEMBLY) {
        breaches.push(compile_error(say!(rule_assembly(line)), say!(if_assembly_allowed())));
    }
    breaches
}

fn compile_error(reason: Sentence, remedy: Sentence) -> Breach {
    Breach::new(Verdict::CompileError, reason, remedy)
}

/// The edits that empty each line of the `written` source that changes the flags. It is `None`
/// unless each such line is one whole directive or `_Pragma`, and so can go without other harm. The
/// lines of `preprocessed` have the same numbers as the written ones.
fn pragma_removals(written: &Code, preprocessed: &Code) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    let mut start = 0;
    for (line, expanded) in written.text.split_inclusive('\n').zip(preprocessed.text.lines()) {
        let expanded = Code::new(expanded.to_owned(), preprocessed.language);
        if expanded.contains_any(&FLAG_CHANGES) {
            let text = line.trim();
            let is_directive = text.starts_with('#') && !text.ends_with('\\');
            let is_operator = text.starts_with("_Pragma") && text.ends_with("\")");
            if !is_directive && !is_operator {
                return None;
            }
            edits.push(Edit { bytes: start..start + line.len(), new_text: "\n".to_owned() });
        }
        start += line.len();
    }
    Some(edits)
}

/// The line of a call that opens a file in the mode `"a"`.
fn line_that_appends(code: &Code) -> Option<u32> {
    for call in code.find("freopen(").chain(code.find("fopen(")) {
        if let [_name, mode, ..] = &code.list_items(call.end)[..]
            && code.token(mode.start).starts_with("\"a")
        {
            return Some(code.line(mode.start));
        }
    }
    None
}

/// Whether `code` names the file `name` only with other capitals. Windows and macOS would open it
/// all the same, but a contest is judged on Linux.
pub(crate) fn has_wrong_capitals(code: &Code, name: &str) -> bool {
    let tokens: Vec<_> = code.tokens().collect();
    let mut has_other_capitals = false;
    // C joins strings that follow each other, so `"task" ".in"` is one name.
    for joined in tokens.chunk_by(|first, second| is_string(first) && is_string(second)) {
        let text: String = joined.iter().map(|token| token.trim_matches(['"', '\''])).collect();
        if text == name {
            return false;
        }
        if text.eq_ignore_ascii_case(name) {
            has_other_capitals = true;
        }
    }
    has_other_capitals
}

fn is_string(token: &str) -> bool {
    token.starts_with(['"', '\''])
}

#[cfg(test)]
mod tests {
    use kit_runner::{Code, Language};

    fn has_wrong_capitals(text: &str) -> bool {
        super::has_wrong_capitals(&Code::new(text.into(), Language::Cpp), "task.in")
    }

    #[test]
    fn a_file_name_with_other_capitals_is_found() {
        assert!(has_wrong_capitals(r#"freopen("Task.in", "r", stdin);"#));
        assert!(has_wrong_capitals(r#"freopen("task" ".IN", "r", stdin);"#));
    }

    #[test]
    fn a_source_that_has_the_right_name_anywhere_is_accepted() {
        assert!(!has_wrong_capitals(r#"freopen("task.in", "r", stdin);"#));
        assert!(!has_wrong_capitals(r#"if (!fopen("Task.in", "r")) fopen("task.in", "r");"#));
    }

    #[test]
    fn a_computed_file_name_is_accepted() {
        assert!(!has_wrong_capitals(r#"fopen((name + ".in").c_str(), "r");"#));
    }
}
