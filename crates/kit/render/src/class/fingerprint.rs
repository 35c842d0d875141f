//! Finds the copies of a source.

use kit_runner::Code;

/// It ignores white space, comments and names, and what a student must add to a copy of our
/// solution for NOIP's rules: `#include`, and the statements that open or close a file.
pub fn fingerprint(code: &Code) -> Option<String> {
    let includes = Vec::from_iter(code.find("#include").map(|tokens| code.line(tokens.start)));
    let (mut shape, mut is_about_files) = (String::new(), false);
    for (index, word) in code.words().enumerate() {
        is_about_files |= ["freopen", "fclose"].contains(&word);
        if !is_about_files && includes.binary_search(&code.line(index)).is_err() {
            let is_name = word.starts_with(|first: char| first.is_alphabetic() || first == '_');
            shape += if is_name { "x" } else { word };
        }
        is_about_files &= word != ";";
    }
    (!shape.is_empty()).then(|| format!("{:08x}", crc32fast::hash(shape.as_bytes())))
}
