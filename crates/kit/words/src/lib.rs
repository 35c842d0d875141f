//! Every message of the kit. The texts are in `en/` and `zh/`, in Fluent's syntax.
//!
//! Each message becomes a method of [`Words`], whose arguments are its variables in the order in
//! which they first appear in English. The build fails if a language lacks a message or a variable.
//!
//! Code that does not yet know the language passes on a [`Phrase`] or a [`Sentence`] instead of a
//! text. A problem keeps its own messages beside it, and gets them with [`problem_words!`]. Text that
//! comes from a user goes through [`escape`] before it is put into a message.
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
pub use refusals::Refusals;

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
    pub struct Refusals;
}

impl Words {
    /// English, and then Simplified Chinese.
    pub fn all() -> &'static [Self; 2] {
        static ALL: LazyLock<[Words; 2]> = LazyLock::new(|| [Words::load("en"), Words::load("zh")]);
        &ALL
    }

    fn load(code: &str) -> Self {
        let mut words = Self::get(code).expect("both languages have resources");
        // A terminal would show the marks that isolate right-to-left text.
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

    /// An error of the operating system. Linux describes those only in English.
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

/// A message without values, in whichever language it is asked for.
pub type Phrase = fn(&Words) -> Message;

/// A message with its values, in whichever language it is asked for.
/// It is made where the thing is found, and put into words by a view.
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

/// Makes a [`Sentence`] of a function that says it in a given language.
pub fn sentence(say: impl Fn(&Words) -> Message + Send + Sync + 'static) -> Sentence {
    Sentence(Arc::new(say))
}

/// Makes a [`Sentence`] of one message: `say!(over_time(seconds))`.
#[macro_export]
macro_rules! say {
    ($message:ident($($value:expr),* $(,)?)) => {
        $crate::sentence(move |words| words.$message($($value),*))
    };
}

/// Defines `problem_words(words)`, which gives a problem's own messages, from its `problem/words.*.ftl`.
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
            let own = <bundle::ProblemWords as $crate::MessageBundle>::get(words.code());
            let mut own = own.expect("both languages have resources");
            own.set_use_isolating(false);
            own
        }
    };
}
