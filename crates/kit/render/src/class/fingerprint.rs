//! Finds the copies of a source.

use std::collections::BTreeSet;

use kit_runner::Code;

const DIRECTIVES: [&str; 4] = ["#include", "#ifdef", "#ifndef", "#endif"];

/// It ignores white space, comments and names, and what a student must add to a copy of our
/// solution for NOIP's rules: `DIRECTIVES`, and the statements that open or close a file.
pub fn fingerprint(code: &Code) -> Option<String> {
    let directives = DIRECTIVES.iter().flat_map(|directive| code.find(directive));
    let lines = BTreeSet::from_iter(directives.map(|tokens| code.line(tokens.start)));
    let kept = code.words().zip(0..).filter(|&(_, index)| !lines.contains(&code.line(index)));
    let words = Vec::from_iter(kept.map(|(word, _)| word));
    let statements = words.split_inclusive(|word| [";", "{", "}"].contains(word));
    let own = statements.filter(|words| !words.contains(&"freopen") && !words.contains(&"fclose"));
    let is_name =
        |word: &str| word.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let shape: String = own.flatten().map(|&word| if is_name(word) { "x" } else { word }).collect();
    (!shape.is_empty()).then(|| format!("{:08x}", crc32fast::hash(shape.as_bytes())))
}
