//! The contestants' programs in `crates/TOOL/problem/solutions`, each with the verdict that it declares.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kit_runner::trusted::output_of;

use crate::workspace::{self, files_below};

/// The verdicts, as a solution declares them and as a package names its folders.
pub const VERDICTS: [&str; 4] =
    ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

/// One file of Rust.
pub struct Solution {
    /// The file's name.
    pub name: String,
    /// Its text.
    pub source: String,
    /// What its first line, `// verdict: NAME`, declares.
    pub verdict: &'static str,
}

impl Solution {
    /// Every solution to `tool`'s problem.
    pub fn all(tool: &str) -> Result<Vec<Self>> {
        let read = |path: &PathBuf| {
            let source = fs::read_to_string(path)?;
            let declared = source.lines().next().and_then(|line| line.strip_prefix("// verdict: "));
            let verdict = VERDICTS.into_iter().find(|&verdict| Some(verdict) == declared);
            let verdict =
                verdict.with_context(|| format!("{} declares no verdict", path.display()))?;
            Ok(Self {
                name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                source,
                verdict,
            })
        };
        files_below(&workspace::problem(tool).join("solutions"))?.iter().map(read).collect()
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
