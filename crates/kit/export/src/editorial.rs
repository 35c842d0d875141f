//! An editorial, read from `editorial.LANGUAGE.md`.
//!
//! Its first section is a numbered list of hints. Its last has a part for each usual mistake,
//! whose heading is a number and, in English, the mistake's name.

use kit_core::Language;

use crate::ProblemFiles;

/// The explanation of a problem's solution, as Markdown.
#[derive(Clone, Copy)]
pub struct Editorial(&'static str);

impl Editorial {
    /// The editorial in one language.
    pub fn new(files: ProblemFiles, language: Language) -> Self {
        Self(files.text(&format!("editorial.{}.md", language.code())))
    }

    /// All of it.
    pub fn text(self) -> &'static str {
        self.0
    }

    /// The hints, each one numbered line.
    pub fn hints(self) -> impl Iterator<Item = &'static str> {
        let section = self.0.split("\n## ").nth(1).unwrap_or_default();
        section.lines().skip(1).filter(|line| !line.is_empty())
    }

    /// The part for each mistake, from its number on.
    pub fn mistakes(self) -> impl Iterator<Item = &'static str> {
        // A row of a map may start like a heading, but not after an empty line.
        self.0.split("\n\n### ").skip(1).map(str::trim_end)
    }

    /// The number of the part that explains the mistake with this `name`, if there is one.
    pub fn mistake_number(files: ProblemFiles, name: &str) -> Option<usize> {
        let mut parts = (1..).zip(Self::new(files, Language::English).mistakes());
        let found = parts.find(|(number, part)| part.starts_with(&format!("{number}. {name}\n")));
        found.map(|(number, _)| number)
    }
}
