//! Writes commands that the user can copy into a shell.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use kit_words::escape::path_name;

use crate::output::is_same_file;

#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "PowerShell is the name of a product")]
pub(crate) enum Shell {
    Posix,
    Cmd,
    PowerShell,
}

impl Shell {
    /// The shells that users of this system have.
    pub(crate) const AVAILABLE: &[Self] =
        if cfg!(windows) { &[Self::Cmd, Self::PowerShell] } else { &[Self::Posix] };

    /// The shell to quote for in a message that shows a command only once.
    pub(crate) const DEFAULT: Self = Self::AVAILABLE[0];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Posix => "sh",
            Self::Cmd => "cmd.exe",
            Self::PowerShell => "PowerShell",
        }
    }

    /// One argument as this shell needs it. It is safe to print.
    pub(crate) fn quote(self, arg: impl AsRef<OsStr>) -> String {
        let arg = arg.as_ref().to_string_lossy();
        match self {
            Self::Posix => quote_for_posix(&arg),
            Self::Cmd | Self::PowerShell if is_plain_on_windows(&arg) => arg.into_owned(),
            Self::Cmd => quote_for_cmd(&arg),
            Self::PowerShell => quote_for_powershell(&arg),
        }
    }

    /// The start of a command that runs `program`.
    pub(crate) fn program(self, program: &Path) -> String {
        let quoted = self.quote(program);
        // Without its call operator, PowerShell takes a quoted name for a string.
        if self == Self::PowerShell && quoted.starts_with('"') {
            format!("& {quoted}")
        } else {
            quoted
        }
    }
}

fn quote_for_posix(arg: &str) -> String {
    if !arg.contains(char::is_control) {
        return shlex::try_quote(arg).expect("only a NUL cannot be quoted").into_owned();
    }
    // A control character must not reach the terminal. Only `$'...'` can spell one out, in octal:
    // a tab becomes `$'\011'`.
    let mut escaped = String::new();
    for character in arg.chars() {
        if character.is_control() {
            for byte in character.to_string().bytes() {
                escaped += &format!("\\{byte:03o}");
            }
            continue;
        }
        if matches!(character, '\\' | '\'') {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    format!("$'{escaped}'")
}

/// Whether `arg` needs no quotes in either shell of Windows.
fn is_plain_on_windows(arg: &str) -> bool {
    // PowerShell splits an argument that starts with a dash at a dot or a colon, as in `-x.y`.
    let punctuation = if arg.starts_with('-') { "-" } else { r"-_./\:" };
    !arg.is_empty()
        && arg
            .chars()
            .all(|character| character.is_alphanumeric() || punctuation.contains(character))
}

fn quote_for_cmd(arg: &str) -> String {
    let printable = path_name(Path::new(arg));
    // A quote is doubled. `%` can be escaped only outside the quotes, so they are closed around it.
    let escaped = printable.replace('"', r#""""#).replace('%', r#""^%""#);
    // Backslashes before the closing quote must be doubled, or they would escape it.
    let last_backslashes = &printable[printable.trim_end_matches('\\').len()..];
    format!("\"{escaped}{last_backslashes}\"")
}

fn quote_for_powershell(arg: &str) -> String {
    let mut escaped = String::new();
    for character in path_name(Path::new(arg)).chars() {
        // PowerShell also ends a string at a typographic quote.
        if matches!(character, '"' | '$' | '`' | '“' | '”' | '„') {
            escaped.push('`');
        }
        escaped.push(character);
    }
    format!("\"{escaped}\"")
}

/// A command in the form that a shell needs.
pub(crate) struct ShellCommand {
    /// The shell that needs this form. It is `None` if one form suits every shell of this system.
    pub(crate) shell: Option<Shell>,
    pub(crate) line: String,
}

/// Each form that a command has in the shells of this system. `line_for` writes it for one shell.
pub(crate) fn for_each_shell(line_for: impl Fn(Shell) -> String) -> Vec<ShellCommand> {
    let mut commands = Vec::new();
    for &shell in Shell::AVAILABLE {
        commands.push(ShellCommand { shell: Some(shell), line: line_for(shell) });
    }
    commands.dedup_by(|second, first| second.line == first.line);
    if let [only] = &mut commands[..] {
        only.shell = None;
    }
    commands
}

/// The shortest way to call this executable, whose name is `tool`, from the current folder.
pub(crate) fn own_path(tool: &str) -> PathBuf {
    let Ok(executable) = env::current_exe() else { return tool.into() };
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let search_path = env::var_os("PATH").unwrap_or_default();
    let is_on_search_path =
        env::split_paths(&search_path).any(|folder| is_same_file(&folder.join(&file), &executable));
    if is_on_search_path {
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

    #[track_caller]
    fn assert_quoted_in_both(arg: &str, expected: &str) {
        assert_eq!(Shell::Cmd.quote(arg), expected);
        assert_eq!(Shell::PowerShell.quote(arg), expected);
    }

    #[test]
    fn a_plain_path_is_not_quoted_on_windows() {
        assert_quoted_in_both(r"C:\张三\a.cpp", r"C:\张三\a.cpp");
    }

    #[test]
    fn what_a_windows_shell_would_split_or_drop_is_quoted() {
        assert_quoted_in_both("my (1)&.cpp", r#""my (1)&.cpp""#);
        // U+3000 is the full-width space.
        assert_quoted_in_both("张三\u{3000}1", "\"张三\u{3000}1\"");
        assert_quoted_in_both("-x.y", r#""-x.y""#);
        assert_quoted_in_both("", r#""""#);
    }

    #[test]
    fn each_windows_shell_has_its_own_variables_escaped() {
        assert_eq!(Shell::Cmd.quote("$a%b%"), r#""$a"^%"b"^%"""#);
        assert_eq!(Shell::PowerShell.quote("$a%b%"), r#""`$a%b%""#);
    }

    #[test]
    fn a_last_backslash_is_doubled_only_for_cmd() {
        assert_eq!(Shell::Cmd.quote(r"a b\"), r#""a b\\""#);
        assert_eq!(Shell::PowerShell.quote(r"a b\"), r#""a b\""#);
    }
}
