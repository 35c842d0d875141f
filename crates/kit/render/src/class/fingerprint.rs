//! Finds the copies of a source.

use std::collections::BTreeSet;

use kit_runner::Code;

/// A line with one of these is ignored.
const DIRECTIVES: [&str; 4] = ["#include", "#ifdef", "#ifndef", "#endif"];

/// A checksum that is the same for a source and its copies. A source without code has none.
///
/// It ignores white space and comments, and takes every name or keyword for `x`: `int n = 1;` and
/// `long count=1;` are both `xx=1;`. It also ignores what a student adds to a copy of our solution
/// to keep NOIP's rules: the statements that open or close a file, and the `DIRECTIVES` for them.
pub fn fingerprint(code: &Code) -> Option<String> {
    let tokens = tokens_outside_directives(code);
    let mut skeleton = String::new();
    for statement in tokens.split_inclusive(|token| [";", "{", "}"].contains(token)) {
        if statement.contains(&"freopen") || statement.contains(&"fclose") {
            continue;
        }
        for token in statement {
            skeleton += if is_name(token) { "x" } else { token };
        }
    }
    if skeleton.is_empty() {
        return None;
    }
    Some(format!("{:08x}", crc32fast::hash(skeleton.as_bytes())))
}

/// The tokens of every line that has none of the `DIRECTIVES`.
fn tokens_outside_directives(code: &Code) -> Vec<&str> {
    let mut skipped_lines = BTreeSet::new();
    for directive in DIRECTIVES {
        for found in code.find(directive) {
            skipped_lines.insert(code.line(found.start));
        }
    }
    let mut tokens = Vec::new();
    for (index, token) in code.tokens().enumerate() {
        if !skipped_lines.contains(&code.line(index)) {
            tokens.push(token);
        }
    }
    tokens
}

fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}
