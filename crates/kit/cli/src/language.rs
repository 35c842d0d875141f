//! Which language each kind of output is in.
//!
//! `--lang` decides for all of them. Without it, a terminal gets the system's language, and a pipe
//! or a file gets English, so that scripts work on every machine.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use kit_words::{Phrase, Words};

/// The language of `--lang`.
static CHOSEN: OnceLock<&'static Words> = OnceLock::new();

/// Applies `--lang`, and returns the other arguments. This comes before clap, because the help that
/// clap prints is in that language. A value that is no language is left for clap to reject.
pub(crate) fn take_flag(mut args: Vec<OsString>) -> Vec<OsString> {
    for language in Words::all() {
        if let Some(flag) = find_flag(&args, language.code()) {
            CHOSEN.get_or_init(|| language);
            args.drain(flag);
            break;
        }
    }
    args
}

/// The indices of `--lang CODE` or `--lang=CODE`, if one of them comes before any `--`.
fn find_flag(args: &[OsString], code: &str) -> Option<Range<usize>> {
    let joined_flag = OsString::from(format!("--lang={code}"));
    for (index, arg) in args.iter().enumerate() {
        if arg == "--" {
            break;
        }
        if arg == "--lang" && args.get(index + 1).is_some_and(|value| value == code) {
            return Some(index..index + 2);
        }
        if *arg == joined_flag {
            return Some(index..index + 1);
        }
    }
    None
}

/// The language of `--lang`, if it was given.
pub(crate) fn chosen_language() -> Option<&'static Words> {
    CHOSEN.get().copied()
}

/// The language of the output that a program may read: JSON, spreadsheets and a checker's report.
pub(crate) fn words_for_files() -> &'static Words {
    chosen_language().unwrap_or(Words::english())
}

/// The language of standard output, and of the pages that its reader will open.
pub(crate) fn words_for_stdout() -> &'static Words {
    static WORDS: LazyLock<&Words> = LazyLock::new(|| for_stream(&io::stdout()));
    *WORDS
}

/// The language of errors, warnings and notices.
pub(crate) fn words_for_stderr() -> &'static Words {
    static WORDS: LazyLock<&Words> = LazyLock::new(|| for_stream(&io::stderr()));
    *WORDS
}

fn for_stream(stream: &impl IsTerminal) -> &'static Words {
    if chosen_language().is_none() && stream.is_terminal() && is_system_chinese() {
        Words::chinese()
    } else {
        words_for_files()
    }
}

fn is_system_chinese() -> bool {
    sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"))
}

/// A text for `--help`.
pub(crate) fn help(phrase: Phrase) -> String {
    phrase(words_for_stdout()).to_string()
}
