//! Quotes words for a command that the user may copy into a shell.

use std::ffi::OsStr;

/// One word as a POSIX shell needs it. It is safe to print.
pub(crate) fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    if word.contains(char::is_control) {
        // Only this kind of quotes can express a control character without containing one.
        let spell = |character: char| match character {
            '\\' | '\'' => format!("\\{character}"),
            _ if character.is_control() => {
                character.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
            }
            _ => character.to_string(),
        };
        return format!("$'{}'", word.chars().map(spell).collect::<String>());
    }
    shlex::try_quote(&word).expect("only a NUL cannot be quoted").into_owned()
}
