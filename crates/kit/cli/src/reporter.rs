//! What `gridcli` has to say while it solves, in the user's language.

use std::path::Path;

use gridcli::{Error, KIT_SUBCOMMANDS, Reporter};
use gridinput::ParseError;
use gridsearch::Size;
use kit_runner::Source;
use kit_words::escape::path_name;
use kit_words::{Message, Sentence, Words};

use crate::language::for_stderr;
use crate::messages::complain;
use crate::shell::Shell;
use crate::{Kit, input, progress};

impl<E: Into<Sentence>> Reporter<E> for Kit {
    fn waiting_for_input(&self) {
        input::say_waiting_for(Words::the_input);
    }

    fn warning(&self, warning: &ParseError) {
        complain(self.problem.translate(warning, for_stderr()));
    }

    fn error(&self, error: Error<E>) {
        let words = for_stderr();
        let is_about_input = matches!(error, Error::Open { .. } | Error::Parse(_));
        if is_about_input && let Some(advice) = self.advice_for_beginner() {
            return complain(advice);
        }
        complain(match error {
            Error::Open { path, cause } => {
                format!("{}: {}", path_name(&path), words.system_error(&cause))
            }
            Error::Parse(error) => self.problem.translate(&error, words),
            Error::Case { input, place, number, cause, .. } => {
                self.problem.refusal(&input, place, number, cause.into())(words).to_string()
            }
            Error::Write(cause) => {
                format!("{}: {}", words.cannot_print(), words.system_error(&cause))
            }
        });
    }

    #[inline]
    fn watch<T>(number: u64, size: Size, answer: impl FnOnce() -> T) -> T {
        progress::watch(number, size, answer)
    }
}

impl Kit {
    /// A beginner may give a mistyped subcommand, or a program, in place of an input.
    fn advice_for_beginner(&self) -> Option<Message> {
        let first = Path::new(self.arguments.iter().skip(1).find(|argument| *argument != "--")?);
        let words = for_stderr();
        let is_one_word = first.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_lowercase);
        if is_one_word && !first.exists() {
            return Some(words.no_such_command(path_name(first), KIT_SUBCOMMANDS.join(", ")));
        }
        if Source::is_supported(first) {
            let quoted = Shell::HERE[0].word(first);
            return Some(words.source_is_no_input(path_name(first), self.problem.name, quoted));
        }
        None
    }
}
