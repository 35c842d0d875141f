//! A problem's documents, and its package for a judge. A package is built in memory, and has the
//! same bytes on every platform.
//!
//! [`ProblemFiles`] is the problem's folder of texts, from which a [`Statement`] and an
//! [`Editorial`] are read. [`package`] arranges those, the secret tests and the solutions in one of
//! the [`FORMATS`].
//!
//! A package has a [`seal`]: a comment with a checksum of its contents. From the seal, a later
//! command can tell that we wrote the package and that nobody has edited it, so that it is safe to
//! overwrite.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod archive;
mod editorial;
mod formats;
mod markdown;
mod problem_files;
pub mod seal;
mod statement;

use std::collections::BTreeMap;
use std::time::Duration;

use kit_words::{Sentence, Words};

pub use archive::zip;
pub use editorial::Editorial;
pub use formats::{FORMATS, Format, package};
pub use problem_files::{ProblemFiles, Solution};
pub use statement::Statement;

/// Files by their paths, which use `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What a coach can choose.
#[derive(Clone, Copy)]
pub struct Options {
    /// The seed of the secret tests.
    pub seed: u64,
    /// The time limit for each test.
    pub time: Duration,
    /// The memory limit.
    pub megabytes: u64,
    /// Whether programs read and write files, as in NOIP.
    pub uses_files: bool,
    /// The language of the title, and of the statement where a judge shows only one.
    pub words: &'static Words,
}

/// A finished package, which the caller stores as a folder `NAME` and a file beside it.
pub struct Package {
    /// The package as separate files, for the coach to read or to copy from. `upload` is not among
    /// them.
    pub folder: Files,
    /// The bytes of the one file that the judge imports: `NAME.zip`, or another
    /// [`Format::extension`]. For most formats, it is an archive of `folder`.
    pub upload: Vec<u8>,
    /// What the coach must do on the judge, with a step on each line. A step that does not apply to
    /// this package is an empty line.
    pub steps: Sentence,
}
