//! Advice for somebody whose command cannot be started.

use std::path::Path;

use kit_runner::Source;
use kit_words::{Message, Words};

use crate::shell::Shell;

/// What the user probably meant to type in place of `program`, which is the first argument after
/// `--`.
pub(super) fn for_program(program: &Path, words: &Words) -> Option<Message> {
    // As in `-- "python3 a.py"`, where the quotes make one argument of two.
    if !program.exists() && program.to_string_lossy().contains(' ') {
        return Some(words.hint_separate_args());
    }
    let file = Shell::DEFAULT.quote(program);
    if Source::is_supported(program) {
        return Some(words.hint_without_dashes(file));
    }
    if let Some(interpreter) = interpreter_of(program) {
        return Some(words.hint_interpreter(interpreter, file));
    }
    let is_in_this_folder = program.is_file() && program.parent() == Some(Path::new(""));
    if is_in_this_folder {
        return Some(words.hint_this_folder(file));
    }
    None
}

fn interpreter_of(script: &Path) -> Option<&'static str> {
    match script.extension()?.to_str()? {
        "go" => Some("go run"),
        "js" => Some("node"),
        "rb" => Some("ruby"),
        "sh" => Some("sh"),
        _ => None,
    }
}
