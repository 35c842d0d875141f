//! The package formats, with one module for each judge.

mod dmoj;
mod fps;
mod hydro;
mod kattis;
mod luogu;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use kit_core::Limits;
use kit_core::generate::Generate;

use crate::statement::{PICTURE, Statement};
use crate::{Editorial, Files, Language, Options, Package, ProblemFiles, Suite, TestFile};

/// The layout of a package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The legacy Kattis format, which DOMjudge also reads.
    Kattis,
    /// The Kattis format 2025-09.
    Kattis2025,
    /// Hydro.
    Hydro,
    /// FPS XML, for HUSTOJ.
    Fps,
    /// DMOJ.
    Dmoj,
    /// Luogu.
    Luogu,
}

impl Format {
    /// The language of most of that judge's users.
    pub fn usual_language(self) -> Language {
        match self {
            Self::Hydro | Self::Fps | Self::Luogu => Language::Chinese,
            Self::Kattis | Self::Kattis2025 | Self::Dmoj => Language::English,
        }
    }

    /// The extension of the file to upload.
    pub fn extension(self) -> &'static str {
        if self == Self::Fps { "xml" } else { "zip" }
    }
}

/// Everything that a format may put in a package.
pub(crate) struct Contents {
    name: &'static str,
    limits: &'static Limits,
    files: ProblemFiles,
    options: Options,
    suite: Suite,
}

pub(crate) fn build(contents: &Contents) -> Result<Package> {
    match contents.options.format {
        Format::Kattis => kattis::legacy(contents),
        Format::Kattis2025 => kattis::version_2025(contents),
        Format::Hydro => hydro::build(contents),
        Format::Fps => fps::build(contents),
        Format::Dmoj => dmoj::build(contents),
        Format::Luogu => luogu::build(contents),
    }
}

impl Contents {
    pub(crate) fn new<P: Generate>(files: ProblemFiles, options: Options, suite: Suite) -> Self {
        Self { name: P::NAME, limits: P::LIMITS, files, options, suite }
    }

    fn statement(&self, language: Language) -> Statement {
        Statement::new(self.files, self.limits, language)
    }

    /// The statement in the chosen language, with its subtasks.
    fn scored_statement(&self) -> Statement {
        self.statement(self.options.language).with_subtasks(self.limits)
    }

    fn editorial(&self, language: Language) -> Vec<u8> {
        Editorial::new(self.files, language).text().into()
    }

    /// The source of the checker for `judge`, unless there is only one right output.
    fn checker(&self, judge: &str) -> Option<Vec<u8>> {
        let source = String::from_utf8_lossy(self.files.optional("checker.cpp")?);
        Some(source.replace("JUDGE = TESTLIB;", &format!("JUDGE = {judge};")).into_bytes())
    }

    /// Whether a comparison must also look at empty lines.
    fn has_empty_lines(&self) -> bool {
        self.suite.sample.answer.windows(2).any(|pair| pair == b"\n\n")
    }

    /// The secret tests, with their numbers from 1.
    fn numbered_tests(&self) -> impl Iterator<Item = (usize, &TestFile)> {
        (1..).zip(&self.suite.secret)
    }

    /// The numbers of the tests in a subtask.
    fn subtask(&self, index: usize) -> impl Iterator<Item = usize> {
        self.numbered_tests()
            .filter(move |(_, test)| test.subtask == index)
            .map(|(number, _)| number)
    }

    /// `N.in` and `N.out` for each secret test, after `prefix`.
    fn test_files(&self, prefix: &str) -> Files {
        let pair = |(number, test): (usize, &TestFile)| {
            [("in", test.input.clone()), ("out", test.answer.clone())]
                .map(|(end, bytes)| (format!("{prefix}{number}.{end}"), bytes))
        };
        self.numbered_tests().flat_map(pair).collect()
    }

    /// Each solution, as `FOLDER/VERDICT/NAME`.
    fn solution_files(&self, folder: &str) -> Files {
        let solutions = self.files.solutions().into_iter();
        solutions
            .map(|it| (format!("{folder}/{}/{}", it.verdict, it.name), it.text.to_vec()))
            .collect()
    }

    /// The files that a coach copies to the judge by hand.
    fn loose_files(&self) -> Files {
        let statement = self.scored_statement();
        let markdown =
            format!("# {}\n\n{}", statement.title, statement.markdown(Some(&self.suite.sample)));
        let mut files = self.solution_files("solutions");
        files.insert("statement.md".into(), markdown.into());
        files.insert("editorial.md".into(), self.editorial(self.options.language));
        files.insert(PICTURE.into(), self.files.bytes(PICTURE).into());
        files
    }

    fn picture_in_base64(&self) -> String {
        BASE64_STANDARD.encode(self.files.bytes(PICTURE))
    }

    fn milliseconds(&self) -> u64 {
        self.options.time.as_millis().max(1) as u64
    }

    fn package(&self, folder: Files, upload: Vec<u8>, steps: Vec<String>) -> Package {
        Package { folder, upload, steps, tests: self.suite.secret.len() }
    }
}

fn yaml(value: &serde_json::Value) -> Result<Vec<u8>> {
    Ok(serde_norway::to_string(value)?.into_bytes())
}
