//! Wrong programs, for the tests, the benchmark and the planted faults. Each is a *base* with
//! any number of edits. A base is one of a problem's own solutions, a right program in
//! `crates/kit/testing/tests/students`, or a *draft* in `crates/kit/testing/tests/drafts`, which is
//! wrong as it stands. A language model wrote and labelled the last two kinds, in students' styles.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace::{self, files_below};

/// A program with a mistake, and its *labels*, which say what a report on it must find.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct WrongProgram {
    /// The program that is edited, as `TOOL/FILE`.
    pub base: String,
    /// The id of its mistake, such as `too-slow`, or `None` if the kit has no id for it. In a
    /// problem's `faults.json`, it is a description in words instead.
    pub mistake: Option<String>,
    /// Whether that mistake need only be a suspect, because no run proves it.
    #[serde(rename = "guessed")]
    pub may_be_only_suspected: bool,
    /// The ids of its other mistakes. A report may name them too.
    pub others: Vec<String>,
    /// If the report must give the line of the mistake, a piece of that line's text.
    #[serde(rename = "line")]
    pub text_of_line: Option<String>,
    /// The most cells that the report's smallest failing input may have.
    pub cells: Option<usize>,
    /// Whether it is written for the rules of the contest NOIP, and so needs `--noip`.
    pub noip: bool,
    /// Each is a text that occurs once in the base, and its replacement.
    edits: Vec<[String; 2]>,
}

/// The folder of the right programs.
pub fn right_programs_folder() -> PathBuf {
    workspace::root().join("crates/kit/testing/tests/students")
}

/// The folder of whole programs that are wrong. Those in its folder `right` only look wrong.
pub fn drafts_folder() -> PathBuf {
    right_programs_folder().with_file_name("drafts")
}

/// The programs in a list, such as `mistakes.json` in [`right_programs_folder`].
pub fn wrong_programs(list: &Path) -> Result<Vec<WrongProgram>> {
    Ok(serde_json::from_slice(&fs::read(list)?)?)
}

impl WrongProgram {
    /// The tool whose problem it solves.
    pub fn tool(&self) -> &str {
        self.base.split('/').next().unwrap_or_default()
    }

    /// Whether the mistake with this `id` is its main one, or one of the others.
    pub(crate) fn has_mistake(&self, id: &str) -> bool {
        self.mistake.as_deref() == Some(id) || self.others.iter().any(|other| other == id)
    }

    /// Writes its source as `stem`, with the extension of its language, and returns the path.
    pub fn write(&self, stem: &Path) -> Result<PathBuf> {
        let base = self.base_path()?;
        let mut text = fs::read_to_string(&base)?;
        for [old, new] in &self.edits {
            ensure!(text.matches(old).count() == 1, "{}: {old:?} must occur once", self.base);
            text = text.replace(old, new);
        }
        let path = stem.with_extension(base.extension().unwrap_or_default());
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Looks for the base among the right programs, the drafts, and then the problem's solutions.
    fn base_path(&self) -> Result<PathBuf> {
        for folder in [right_programs_folder(), drafts_folder()] {
            let path = folder.join(&self.base);
            if path.exists() {
                return Ok(path);
            }
        }
        let name = Path::new(&self.base).file_name().context("a base is a file")?;
        let solutions = files_below(&workspace::problem_folder(self.tool()).join("solutions"))?;
        let solution = solutions.into_iter().find(|path| path.ends_with(name));
        solution.with_context(|| format!("there is no program {}", self.base))
    }
}
