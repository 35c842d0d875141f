//! The languages of statements, editorials and pages. Messages are always in English.

/// A human language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Both of them.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// `en` or `zh`.
    pub fn code(self) -> &'static str {
        self.choose("en", "zh")
    }

    /// The first in English, and the second in Chinese.
    pub fn choose<T>(self, english: T, chinese: T) -> T {
        if self == Self::English { english } else { chinese }
    }
}
