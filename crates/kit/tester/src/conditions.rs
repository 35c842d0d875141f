//! The limits and the rules under which a program is judged.

use std::time::Duration;

use kit_problem::Limits;
use kit_runner::{BuildOptions, Language, Rules};

/// What HUSTOJ adds to the limits for Java and Python.
const EXTRA_TIME: Duration = Duration::from_secs(2);
const EXTRA_MEGABYTES: u64 = 64;

/// What the user asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Request {
    /// A time limit for every language.
    pub time: Option<Duration>,
    /// A memory limit for every language.
    pub megabytes: Option<u64>,
    /// The rules.
    pub rules: Rules,
}

/// What one program gets.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The CPU time for one input.
    pub time: Duration,
    /// The peak memory.
    pub megabytes: u64,
    /// The rules.
    pub rules: Rules,
}

impl Request {
    /// Takes from `other` whatever this one leaves open.
    pub fn or(self, other: Self) -> Self {
        Self {
            time: self.time.or(other.time),
            megabytes: self.megabytes.or(other.megabytes),
            rules: if other.rules == Rules::Noip { Rules::Noip } else { self.rules },
        }
    }

    /// The conditions for a source in `language`, or for a command.
    pub fn resolve(self, limits: &Limits, language: Option<Language>) -> Conditions {
        let mut time = limits.time;
        let mut megabytes = limits.megabytes;
        if matches!(language, Some(Language::Java | Language::Python)) {
            time += EXTRA_TIME;
            megabytes += EXTRA_MEGABYTES;
        }
        Conditions {
            time: self.time.unwrap_or(time),
            megabytes: self.megabytes.unwrap_or(megabytes),
            rules: self.rules,
        }
    }
}

impl Conditions {
    /// The checked build is slower and larger, so its limits are too.
    pub(crate) fn for_checks(self) -> Self {
        Self { time: self.time.saturating_mul(4), megabytes: self.megabytes * 16, ..self }
    }

    /// How a source is compiled for them.
    pub fn build_options(self) -> BuildOptions {
        BuildOptions { megabytes: self.megabytes, rules: self.rules }
    }
}
