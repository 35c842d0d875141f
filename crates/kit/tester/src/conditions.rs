//! The limits and the rules under which a program is judged.

use std::time::Duration;

use kit_problem::Limits;
use kit_runner::{BuildOptions, Language, Rules};

/// What the online judge HUSTOJ adds to the limits for Java and Python.
const EXTRA_TIME: Duration = Duration::from_secs(2);
const EXTRA_MEGABYTES: u64 = 64;

/// The checked build, which has the sanitizers, is slower and larger. Its limits are this many
/// times the usual ones.
const CHECKED_TIME_FACTOR: u32 = 4;
const CHECKED_MEMORY_FACTOR: u64 = 16;

/// The limits and the rules that the user asks for. A limit that is left open is the problem's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Request {
    /// A time limit for every language.
    pub time: Option<Duration>,
    /// A memory limit for every language.
    pub megabytes: Option<u64>,
    /// Whether it is judged as on an online judge, or as in NOIP.
    pub rules: Rules,
}

/// The limits and the rules that apply to one program, with the allowance for its language.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The CPU time for one input.
    pub time: Duration,
    /// The limit on its peak memory.
    pub megabytes: u64,
    /// Whether it is judged as on an online judge, or as in NOIP.
    pub rules: Rules,
}

impl Request {
    /// Takes from `other` each limit that this one leaves open. The rules are NOIP's if either asks
    /// for those.
    pub fn or(self, other: Self) -> Self {
        Self {
            time: self.time.or(other.time),
            megabytes: self.megabytes.or(other.megabytes),
            rules: if other.rules == Rules::Noip { Rules::Noip } else { self.rules },
        }
    }

    /// The conditions for a source in `language`, or for a command if that is `None`. Java and
    /// Python get more than the problem's `limits`, but never more than a limit that the user has
    /// set.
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
    pub(crate) fn for_checked_build(self) -> Self {
        Self {
            time: self.time.saturating_mul(CHECKED_TIME_FACTOR),
            megabytes: self.megabytes * CHECKED_MEMORY_FACTOR,
            rules: self.rules,
        }
    }

    /// How a source is compiled for these conditions.
    pub fn build_options(self) -> BuildOptions {
        BuildOptions { megabytes: self.megabytes, rules: self.rules }
    }
}
