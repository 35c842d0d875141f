//! Writes commands that the user can copy into a shell.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use kit_words::escape::path_name;

use crate::output::is_same_file;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shell {
    Posix,
    Cmd,
    /// PowerShell.
    Pwsh,
}

impl Shell {
    /// The shells that users of this system have.
    pub(crate) const HERE: &[Self] =
        if cfg!(windows) { &[Self::Cmd, Self::Pwsh] } else { &[Self::Posix] };

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Posix => "sh",
            Self::Cmd => "cmd.exe",
            Self::Pwsh => "PowerShell",
        }
    }

    /// One word as this shell needs it. It is safe to print.
    pub(crate) fn word(self, word: impl AsRef<OsStr>) -> String {
        let word = word.as_ref().to_string_lossy();
        if self == Self::Posix {
            return posix_word(&word);
        }
        // PowerShell splits an option at a dot or a colon.
        let punctuation = if word.starts_with('-') { "-" } else { r"-_./\:" };
        if !word.is_empty()
            && word.chars().all(|next| next.is_alphanumeric() || punctuation.contains(next))
        {
            return word.into_owned();
        }
        let mut word = path_name(Path::new(&*word));
        if self == Self::Cmd {
            // Backslashes before the closing quote must be doubled, or they would escape it.
            word += &"\\".repeat(word.len() - word.trim_end_matches('\\').len());
        }
        let mut quoted = String::from('"');
        for character in word.chars() {
            match (self, character) {
                (Self::Cmd, '"') => quoted += "\"\"",
                (Self::Cmd, '%') => quoted += "\"^%\"",
                (Self::Pwsh, '"' | '$' | '`' | '“' | '”' | '„') => {
                    quoted.extend(['`', character])
                }
                _ => quoted.push(character),
            }
        }
        quoted + "\""
    }

    /// The start of a command that runs `program`.
    pub(crate) fn program(self, program: &Path) -> String {
        let word = self.word(program);
        if self == Self::Pwsh && word.starts_with('"') { format!("& {word}") } else { word }
    }
}

/// A command as each shell of this system needs it. The shell is named only if their forms differ.
pub(crate) fn for_each_shell(command: impl Fn(Shell) -> String) -> Vec<(Option<Shell>, String)> {
    let mut commands: Vec<_> =
        Shell::HERE.iter().map(|&shell| (Some(shell), command(shell))).collect();
    commands.dedup_by(|(_, second), (_, first)| second == first);
    if let [(shell, _)] = &mut commands[..] {
        *shell = None;
    }
    commands
}

fn posix_word(word: &str) -> String {
    if !word.contains(char::is_control) {
        return shlex::try_quote(word).expect("only a NUL cannot be quoted").into_owned();
    }
    // Only this kind of quotes can express a control character without containing one.
    let mut quoted = String::from("$'");
    for character in word.chars() {
        if character.is_control() {
            quoted.extend(character.to_string().bytes().map(|byte| format!("\\{byte:03o}")));
        } else if matches!(character, '\\' | '\'') {
            quoted.extend(['\\', character]);
        } else {
            quoted.push(character);
        }
    }
    quoted + "'"
}

/// The shortest way to call this executable, whose name is `tool`, from the current folder.
pub(crate) fn own_path(tool: &str) -> PathBuf {
    let Ok(executable) = env::current_exe() else { return tool.into() };
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let search_path = env::var_os("PATH").unwrap_or_default();
    if env::split_paths(&search_path).any(|folder| is_same_file(&folder.join(&file), &executable)) {
        tool.into()
    } else if is_same_file(Path::new(&file), &executable) {
        Path::new(".").join(tool)
    } else {
        executable
    }
}

#[cfg(test)]
mod tests {
    use super::Shell;

    #[test]
    fn words_are_quoted_for_each_windows_shell() {
        for (word, cmd, powershell) in [
            (r"C:\张三\a.cpp", r"C:\张三\a.cpp", r"C:\张三\a.cpp"),
            ("my (1)&.cpp", "\"my (1)&.cpp\"", "\"my (1)&.cpp\""),
            ("张三\u{3000}1", "\"张三\u{3000}1\"", "\"张三\u{3000}1\""),
            ("-x.y", "\"-x.y\"", "\"-x.y\""),
            ("$a%b%", "\"$a\"^%\"b\"^%\"\"", "\"`$a%b%\""),
            (r"a b\", r#""a b\\""#, r#""a b\""#),
            ("", "\"\"", "\"\""),
        ] {
            assert_eq!([Shell::Cmd.word(word), Shell::Pwsh.word(word)], [cmd, powershell]);
        }
    }
}
