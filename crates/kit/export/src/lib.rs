//! Turns a problem into a package for an online judge. The package is built in memory, and has
//! the same bytes on every platform.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod archive;
mod editorial;
mod formats;
mod markdown;
mod problem_files;
pub mod seal;
mod statement;
mod suite;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use kit_core::Language;
use kit_core::generate::Generate;

pub use editorial::Editorial;
pub use formats::Format;
pub use problem_files::ProblemFiles;
pub use suite::{Suite, TestFile};

/// Files by their paths, which use `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What a coach can choose.
#[derive(Clone, Copy)]
pub struct Options {
    /// The judge.
    pub format: Format,
    /// The seed of the secret tests.
    pub seed: u64,
    /// The time limit.
    pub time: Duration,
    /// The memory limit.
    pub megabytes: u64,
    /// The language of the title, and of the statement where a judge shows only one.
    pub language: Language,
}

/// A finished package.
pub struct Package {
    /// The files of its folder.
    pub folder: Files,
    /// The one file to upload.
    pub upload: Vec<u8>,
    /// What the coach must do on the judge.
    pub steps: Vec<String>,
    /// The number of secret tests.
    pub tests: usize,
}

/// Builds the package of `P`.
pub fn package<P: Generate>(files: ProblemFiles, options: Options) -> Result<Package> {
    let suite = Suite::new::<P>(files, options.seed)?;
    let problem = formats::Contents::new::<P>(files, options, suite);
    let mut package = formats::build(&problem)?;
    seal::seal_folder(&mut package.folder);
    Ok(package)
}
