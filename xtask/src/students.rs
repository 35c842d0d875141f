//! The programs in `crates/kit/testing/tests/students`, for the tests and the benchmark of the diagnosis.
//!
//! A model wrote and labelled them, in students' styles and without sight of our code. Each file is
//! right. `mistakes.json` makes the wrong ones, each by editing one of those.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace;

/// A right program with one mistake added.
#[derive(Debug, Deserialize)]
pub struct WrongProgram {
    /// The right program, as `TOOL/FILE`.
    pub base: String,
    /// The id of its mistake, unless that is not in our list.
    pub mistake: Option<String>,
    edits: Vec<[String; 2]>,
}

/// The folder of the right programs.
pub fn folder() -> PathBuf {
    workspace::root().join("crates/kit/testing/tests/students")
}

/// Every wrong program.
pub fn wrong_programs() -> Result<Vec<WrongProgram>> {
    Ok(serde_json::from_slice(&fs::read(folder().join("mistakes.json"))?)?)
}

impl WrongProgram {
    /// The tool whose problem it solves.
    pub fn tool(&self) -> &str {
        self.base.split('/').next().unwrap_or_default()
    }

    /// Writes its source into `directory`, and returns the path.
    pub fn write(&self, directory: &Path) -> Result<PathBuf> {
        let base = folder().join(&self.base);
        let mut text = fs::read_to_string(&base)?;
        for [old, new] in &self.edits {
            ensure!(text.matches(old).count() == 1, "{}: {old:?} must occur once", self.base);
            text = text.replace(old, new);
        }
        let path = directory.join(base.file_name().context("a base is a file")?);
        fs::write(&path, text)?;
        Ok(path)
    }
}
