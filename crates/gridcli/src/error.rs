//! Why a run ends early.

use std::path::PathBuf;
use std::{fmt, io};

use gridinput::escape::path_name;
use gridinput::{ParseError, Place};

/// Why a run ends before its last answer. `E` is [`Solution::Error`](crate::Solution::Error).
///
/// It displays in English. Except for [`Error::Parse`], that text says only where the error is or
/// what failed, and the cause is its [source](std::error::Error::source).
#[derive(Debug)]
pub enum Error<E> {
    /// A file cannot be opened.
    Open {
        /// The file, as the user gave it.
        path: PathBuf,
        /// What the system says.
        cause: io::Error,
    },
    /// An input is refused, or cannot be read.
    Parse(Box<ParseError>),
    /// A well-formed case gets no answer.
    Case {
        /// The name of its input.
        input: String,
        /// Where its line `rows cols` is.
        place: Place,
        /// What the statement calls a case, such as "maze".
        noun: &'static str,
        /// Its number, counted from 1.
        number: u64,
        /// What the solver says.
        cause: E,
    },
    /// The answers cannot be written.
    Write(io::Error),
}

impl<E> From<Box<ParseError>> for Error<E> {
    fn from(error: Box<ParseError>) -> Self {
        Self::Parse(error)
    }
}

impl<E> fmt::Display for Error<E> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open { path, .. } => out.write_str(&path_name(path)),
            Self::Parse(error) => error.fmt(out),
            Self::Case { input, place, noun, number, .. } => {
                write!(out, "{input}:{}:{}: {noun} {number}", place.line, place.column)
            }
            Self::Write(_) => out.write_str("cannot write to standard output"),
        }
    }
}

impl<E: std::error::Error + 'static> std::error::Error for Error<E> {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Open { cause, .. } | Self::Write(cause) => Some(cause),
            Self::Parse(_) => None,
            Self::Case { cause, .. } => Some(cause),
        }
    }
}
