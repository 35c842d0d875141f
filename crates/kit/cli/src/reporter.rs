//! Prints what `gridcli` has to say while it solves, in the user's language.

use std::path::Path;

use gridcli::{Error, KIT_SUBCOMMANDS, Reporter};
use gridinput::ParseError;
use gridsearch::Size;
use kit_runner::Source;
use kit_words::escape::path_name;
use kit_words::{Message, Sentence, Words};

use crate::language::words_for_stderr;
use crate::messages::notify;
use crate::shell::Shell;
use crate::{Kit, input, progress};

impl<E: Into<Sentence>> Reporter<E> for Kit {
    fn waiting_for_input(&self) {
        input::say_waiting_for(Words::the_input);
    }

    fn warning(&self, warning: &ParseError) {
        notify(self.problem.translate(warning, words_for_stderr()));
    }

    fn error(&self, error: Error<E>) {
        let words = words_for_stderr();
        let is_about_input = matches!(error, Error::Open { .. } | Error::Parse(_));
        if is_about_input && let Some(advice) = self.advice_for_beginner() {
            notify(advice);
            return;
        }
        let message = match error {
            Error::Open { path, cause } => {
                format!("{}: {}", path_name(&path), words.system_error(&cause))
            }
            Error::Parse(error) => self.problem.translate(&error, words),
            Error::Case { input, place, number, cause, .. } => {
                let refusal = self.problem.refusal(&input, place, number, cause.into());
                refusal(words).to_string()
            }
            Error::Write(cause) => {
                format!("{}: {}", words.cannot_print(), words.system_error(&cause))
            }
        };
        notify(message);
    }

    #[inline]
    fn watch<T>(number: u64, size: Size, answer: impl FnOnce() -> T) -> T {
        progress::watch(number, size, answer)
    }
}

impl Kit {
    /// Advice to print in place of an error, if the first argument is not an input at all. It may
    /// be a mistyped subcommand, as in `TOOL stres`, or a program, as in `TOOL a.cpp`.
    fn advice_for_beginner(&self) -> Option<Message> {
        let first_arg = self.args.iter().skip(1).find(|arg| *arg != "--")?;
        let first = Path::new(first_arg);
        let words = words_for_stderr();
        let looks_like_command = first_arg.as_encoded_bytes().iter().all(u8::is_ascii_lowercase);
        if looks_like_command && !first.exists() {
            return Some(words.no_such_command(path_name(first), KIT_SUBCOMMANDS.join(", ")));
        }
        if Source::is_supported(first) {
            let quoted = Shell::DEFAULT.quote(first);
            return Some(words.source_is_not_input(path_name(first), self.problem.name, quoted));
        }
        None
    }
}
