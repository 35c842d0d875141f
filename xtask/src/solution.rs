//! The contestants' programs in `testdata/TOOL/solutions`, each with the verdict that it declares.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::output_of;
use crate::workspace::{self, files_below};

/// What a judge says of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right on every input.
    Accepted,
    /// A wrong or malformed output.
    WrongAnswer,
    /// Too slow.
    TimeLimitExceeded,
    /// A crash.
    RunTimeError,
}

impl Verdict {
    const ALL: [Self; 4] =
        [Self::Accepted, Self::WrongAnswer, Self::TimeLimitExceeded, Self::RunTimeError];

    /// As a solution declares it, and as a package names its folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimitExceeded => "time_limit_exceeded",
            Self::RunTimeError => "run_time_error",
        }
    }
}

/// One file of Rust.
pub struct Solution {
    /// The file's name.
    pub name: String,
    /// Its text.
    pub source: String,
    /// What its first line, `// verdict: NAME`, declares.
    pub verdict: Verdict,
}

impl Solution {
    /// Every solution to `tool`'s problem.
    pub fn all(tool: &str) -> Result<Vec<Self>> {
        let read = |path: &PathBuf| {
            let source = fs::read_to_string(path)?;
            let declared = source.lines().next().and_then(|line| line.strip_prefix("// verdict: "));
            let verdict = Verdict::ALL.into_iter().find(|verdict| Some(verdict.name()) == declared);
            let verdict =
                verdict.with_context(|| format!("{} declares no verdict", path.display()))?;
            Ok(Self {
                name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                source,
                verdict,
            })
        };
        files_below(&workspace::testdata(tool).join("solutions"))?.iter().map(read).collect()
    }

    /// Compiles it into `folder` as a judge would, and returns the program.
    pub fn compile(&self, folder: &Path) -> Result<PathBuf> {
        let source = folder.join(&self.name);
        let program = source.with_extension(std::env::consts::EXE_EXTENSION);
        fs::write(&source, &self.source)?;
        output_of(workspace::rustc().arg("-O").arg(&source).arg("-o").arg(&program))?;
        Ok(program)
    }
}
