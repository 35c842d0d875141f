//! Finds the Java files that are parts of a program, and so are not judged by themselves.

use kit_runner::{Code, Language};
use kit_words::escape::utf8_or_gbk;

use super::tree::Node;

/// Whether `file` is only part of a program: it is Java without `main`, and a source beside it uses
/// its class.
pub(super) fn is_java_helper(file: &Node) -> bool {
    let Some(class) = file.name().strip_suffix(".java") else { return false };
    if java_code(file).is_none_or(|code| has_main(&code)) {
        return false;
    }
    let others = file.siblings().into_iter().filter(|other| other.path != file.path);
    others.filter_map(|other| java_code(&other)).any(|code| uses_class(&code, class))
}

fn java_code(file: &Node) -> Option<Code> {
    if !file.name().ends_with(".java") {
        return None;
    }
    Some(Code::new(utf8_or_gbk(&file.read().ok()?), Language::Java))
}

fn has_main(code: &Code) -> bool {
    code.line_with(&["void main"]).is_some()
}

fn uses_class(code: &Code, class: &str) -> bool {
    let names_class = code.tokens().any(|token| token == class);
    let defines_class = code.line_with(&[&format!("class {class}")]).is_some();
    names_class && !defines_class
}
