//! The rules of NOIP that a source can break, and yet run here.

use std::path::Path;

use kit_runner::{Build, Code, Edit, Language, Rules, Source};
use kit_words::{Sentence, say};

use crate::submission::{Submission, Variant};
use crate::{Breach, Report, Verdict};

const OTHER_FLAGS: [&str; 6] = [
    "#pragma GCC optimize",
    "#pragma GCC target",
    "((optimize(",
    "((target(",
    "gnu::optimize(",
    "gnu::target(",
];
const ASSEMBLY: [&str; 3] = ["asm", "__asm", "__asm__"];

/// Adds what is known before the program runs. The first rule that it breaks gives the verdict.
pub(crate) fn apply(submission: &Submission, report: &mut Report) {
    report.warnings.extend(submission.warnings.iter().map(|warning| warning.text.clone()));
    if report.conditions.rules == Rules::OnlineJudge {
        if let Some(megabytes) = submission.excess_static_megabytes() {
            report.warn(say!(warn_static_memory(megabytes)));
        }
        return;
    }
    let build = submission.build(&Variant::default());
    let (Some(source), Some(code), Some(build)) =
        (submission.source, &submission.preprocessed, build)
    else {
        return;
    };
    for breach in breaches(source, code, &build) {
        if !report.breaches.is_empty() {
            report.warn(breach.reason.clone());
        }
        report.breaches.push(breach);
    }
    let has_cpp_name = Path::new(&source.name).extension().is_some_and(|end| end == "cpp");
    if code.language != Language::Cpp || !has_cpp_name {
        report.warn(say!(warn_only_cpp()));
    }
    if let Some(line) = line_that_appends(code) {
        report.warn(say!(warn_appends(line)));
    }
}

/// `code` is the source after preprocessing.
fn breaches(source: &Source, code: &Code, build: &Build) -> Vec<Breach> {
    let mut breaches = Vec::new();
    if source.bytes().starts_with(&[0xff, 0xfe]) || source.bytes().starts_with(&[0xfe, 0xff]) {
        breaches.push(compile_error(say!(rule_encoding()), say!(if_encoding_right())));
    }
    if let Some(name) = build.own_header.clone() {
        breaches.push(compile_error(say!(rule_own_header(&name)), say!(if_headers_copied())));
    }
    if !code.language.is_c() {
        return breaches;
    }
    if let Some(line) = code.line_with(&OTHER_FLAGS) {
        let reason = say!(rule_other_flags(line));
        breaches.push(match without_pragmas(&source.code, code) {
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

/// The edits that empty each line that changes the flags, if those lines do nothing else.
fn without_pragmas(written: &Code, preprocessed: &Code) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    let mut start = 0;
    for (line, expanded) in written.text.split_inclusive('\n').zip(preprocessed.text.lines()) {
        let expanded = Code::new(expanded.to_owned(), preprocessed.language);
        if expanded.line_with(&OTHER_FLAGS).is_some() {
            let text = line.trim();
            let is_directive = text.starts_with('#') && !text.ends_with('\\');
            let is_operator = text.starts_with("_Pragma") && text.ends_with("\")");
            if !is_directive && !is_operator {
                return None;
            }
            edits.push((start..start + line.len(), "\n".to_owned()));
        }
        start += line.len();
    }
    Some(edits)
}

fn line_that_appends(code: &Code) -> Option<u32> {
    for call in code.find("freopen(").chain(code.find("fopen(")) {
        if let Some(mode) = code.items(call.end).get(1)
            && code.word(mode.start).starts_with("\"a")
        {
            return Some(code.line(mode.start));
        }
    }
    None
}

/// Whether `code` names the file `name` only with other capitals. Windows and macOS would open it
/// all the same, but a contest is judged on Linux.
pub(crate) fn misspells(code: &Code, name: &str) -> bool {
    let words: Vec<_> = code.words().collect();
    let is_string = |word: &str| word.starts_with(['"', '\'']);
    let mut is_misspelt = false;
    // C joins strings that follow each other.
    for run in words.chunk_by(|first, second| is_string(first) && is_string(second)) {
        let text: String = run.iter().map(|word| word.trim_matches(['"', '\''])).collect();
        if text == name {
            return false;
        }
        is_misspelt |= text.eq_ignore_ascii_case(name);
    }
    is_misspelt
}

#[cfg(test)]
mod tests {
    use kit_runner::{Code, Language};

    #[test]
    fn a_file_name_with_other_capitals_is_misspelt() {
        for (text, is_misspelt) in [
            (r#"freopen("Task.in", "r", stdin);"#, true),
            (r#"freopen("task" ".IN", "r", stdin);"#, true),
            (r#"freopen("task.in", "r", stdin);"#, false),
            (r#"if (!fopen("Task.in", "r")) fopen("task.in", "r");"#, false),
            (r#"fopen((name + ".in").c_str(), "r");"#, false),
        ] {
            let code = Code::new(text.into(), Language::Cpp);
            assert_eq!(super::misspells(&code, "task.in"), is_misspelt, "{text}");
        }
    }
}
