//! The reasons why a program could not be run.

use std::{fmt, io};

use kit_words::escape::escaped;
use kit_words::{Message, Words};
use serde::{Deserialize, Serialize};

/// Why there is no run to judge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RunError {
    /// A program could not be started.
    CannotStart {
        /// Its name.
        program: String,
        /// The system's message.
        cause: String,
    },
    /// The temporary folder is full, or cannot be used. This is the system's message.
    TemporaryFolder(String),
    /// The supervisor could not be started, or has died. This is the system's message.
    Supervisor(String),
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The caller no longer needs the run.
    Cancelled,
}

impl RunError {
    /// The reason, in the language of `words`.
    pub fn say(&self, words: &Words) -> Message {
        match self {
            Self::CannotStart { program, cause } => {
                words.cannot_start(escaped(program), escaped(cause))
            }
            Self::TemporaryFolder(cause) => words.temporary_folder(escaped(cause)),
            Self::Supervisor(cause) => words.supervisor_failed(escaped(cause)),
            Self::Interrupted | Self::Cancelled => words.was_interrupted(),
        }
    }

    pub(crate) fn supervisor(error: impl fmt::Display) -> Self {
        Self::Supervisor(error.to_string())
    }
}

/// The files that a run needs are in the temporary folder, so `?` puts an I/O error down to that
/// folder. An error from elsewhere must be converted by hand.
impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::TemporaryFolder(error.to_string())
    }
}

impl fmt::Display for RunError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.say(Words::english()))
    }
}

impl std::error::Error for RunError {}
