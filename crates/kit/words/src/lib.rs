//! Every message of the kit. The texts are in `en/` and `zh/`, in Fluent's syntax.
//!
//! Each message becomes a method of [`Words`], whose arguments are its variables in the order in
//! which they first appear in English. The build fails if a language lacks a message or a variable.
//!
//! Code that does not yet know the language passes on a [`Phrase`] or a [`Sentence`] instead of a
//! text. The messages about one contest problem, such as keychest, are in that problem's crate,
//! which gets them with [`problem_words!`]. Text that comes from a user must be made safe to print
//! before it is put into a message: [`escape`] has a table of the functions for that.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

pub mod escape;

use std::fmt;
use std::io::{self, ErrorKind};
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

pub use bundle::Words;
use fluent_static::LanguageAware;
pub use fluent_static::{Message, MessageBundle};
pub use refusals::InputErrorsInChinese;

#[expect(missing_docs, reason = "a message is its own description")]
mod bundle {
    #[fluent_static::message_bundle(
        resources = [
            ("en/input.ftl", "en"), ("zh/input.ftl", "zh"),
            ("en/report.ftl", "en"), ("zh/report.ftl", "zh"),
            ("en/mistakes.ftl", "en"), ("zh/mistakes.ftl", "zh"),
            ("en/pages.ftl", "en"), ("zh/pages.ftl", "zh"),
            ("en/packages.ftl", "en"), ("zh/packages.ftl", "zh"),
            ("en/commands.ftl", "en"), ("zh/commands.ftl", "zh"),
        ],
        default_language = "en"
    )]
    pub struct Words;
}

#[expect(missing_docs, reason = "a message is its own description")]
mod refusals {
    #[fluent_static::message_bundle(resources = [("zh/refusals.ftl", "zh")], default_language = "zh")]
    /// The Chinese for the errors and warnings about an input file. There is no English here,
    /// because `gridinput`, which reads the file, has its own.
    pub struct InputErrorsInChinese;
}

impl Words {
    /// English, and then Simplified Chinese.
    pub fn all() -> &'static [Self; 2] {
        static ALL: LazyLock<[Words; 2]> = LazyLock::new(|| [Words::load("en"), Words::load("zh")]);
        &ALL
    }

    fn load(code: &str) -> Self {
        let mut words = Self::get(code).expect("both languages have resources");
        // By default Fluent puts Unicode's direction marks around each value, which a terminal
        // shows.
        words.set_use_isolating(false);
        words
    }

    /// The English messages, which are the default.
    pub fn english() -> &'static Self {
        &Self::all()[0]
    }

    /// The messages in Simplified Chinese.
    pub fn chinese() -> &'static Self {
        &Self::all()[1]
    }

    /// The code of the language, as `--lang` takes it: `en` or `zh`.
    pub fn code(&self) -> &str {
        self.language_id()
    }

    /// The message for an error of the operating system. Linux describes those only in English, so
    /// in Chinese the commonest get a translation before the system's text.
    pub fn system_error(&self, error: &io::Error) -> Message {
        let original = error.to_string();
        match error.kind() {
            ErrorKind::NotFound => self.system_not_found(original),
            ErrorKind::PermissionDenied => self.system_denied(original),
            ErrorKind::IsADirectory => self.system_is_folder(original),
            ErrorKind::StorageFull => self.system_disk_full(original),
            _ => original.into(),
        }
    }
}

/// A message that has no variables, and whose language is not yet chosen. It is a plain method such
/// as `Words::out_of_memory`, so a constant can hold it. `phrase(words)` gives the text.
pub type Phrase = fn(&Words) -> Message;

/// Like a [`Phrase`], but it also holds the values of the message's variables.
///
/// The code that detects something, such as a run over its time limit, makes one with [`say!`]. The
/// code that writes a report later calls `sentence(words)`, once for each language that it needs.
#[derive(Clone)]
pub struct Sentence(Arc<dyn Fn(&Words) -> Message + Send + Sync>);

/// This lets a sentence be called: `sentence(words)`.
impl Deref for Sentence {
    type Target = dyn Fn(&Words) -> Message + Send + Sync;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// Where no language is given, a sentence is in English.
impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self(Words::english()))
    }
}

impl fmt::Debug for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Sentence {}

impl From<gridsearch::OutOfMemory> for Sentence {
    fn from(_: gridsearch::OutOfMemory) -> Self {
        sentence(Words::out_of_memory)
    }
}

/// Makes a [`Sentence`] of a function that gives its text in any language. For a single message,
/// [`say!`] is shorter.
pub fn sentence(text_in: impl Fn(&Words) -> Message + Send + Sync + 'static) -> Sentence {
    Sentence(Arc::new(text_in))
}

/// Makes a [`Sentence`] of one message, and prints nothing. `say!(over_time(seconds))` is short for
/// `sentence(move |words| words.over_time(seconds))`.
#[macro_export]
macro_rules! say {
    ($message:ident($($value:expr),* $(,)?)) => {
        $crate::sentence(move |words| words.$message($($value),*))
    };
}

/// Defines the function `problem_words(words)` in the crate of a contest problem. It returns the
/// messages of that crate's `problem/words.*.ftl`, in the language of `words`.
#[macro_export]
macro_rules! problem_words {
    () => {
        mod bundle {
            #[fluent_static::message_bundle(
                resources = [("problem/words.en.ftl", "en"), ("problem/words.zh.ftl", "zh")],
                default_language = "en"
            )]
            pub struct ProblemWords;
        }

        fn problem_words(words: &$crate::Words) -> bundle::ProblemWords {
            let mut messages = <bundle::ProblemWords as $crate::MessageBundle>::get(words.code())
                .expect("both languages have resources");
            // A terminal would show the direction marks that Fluent puts around each value.
            messages.set_use_isolating(false);
            messages
        }
    };
}
