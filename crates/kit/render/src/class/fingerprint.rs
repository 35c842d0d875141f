//! Finds the copies of a source.

use std::collections::BTreeSet;

use kit_runner::Code;

const DIRECTIVES: [&str; 4] = ["#include", "#ifdef", "#ifndef", "#endif"];

/// It ignores white space, comments and names, and what a student must add to a copy of our
/// solution for NOIP's rules: `DIRECTIVES`, and the statements that open or close a file.
pub fn fingerprint(code: &Code) -> Option<String> {
    let directives = DIRECTIVES.iter().flat_map(|directive| code.find(directive));
    let skipped_lines: BTreeSet<_> = directives.map(|tokens| code.line(tokens.start)).collect();
    let mut words = Vec::new();
    for (index, word) in code.words().enumerate() {
        if !skipped_lines.contains(&code.line(index)) {
            words.push(word);
        }
    }
    let mut shape = String::new();
    for statement in words.split_inclusive(|word| [";", "{", "}"].contains(word)) {
        if !statement.contains(&"freopen") && !statement.contains(&"fclose") {
            shape.extend(statement.iter().map(|&word| if is_name(word) { "x" } else { word }));
        }
    }
    if shape.is_empty() {
        return None;
    }
    Some(format!("{:08x}", crc32fast::hash(shape.as_bytes())))
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
}
