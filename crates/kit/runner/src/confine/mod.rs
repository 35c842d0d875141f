//! Keeps a student's program and its compiler away from the user's files.
//!
//! A [`Sandbox`] says what a program may use. `linux` enforces that with Landlock and `seccomp`.
//! Windows has integrity levels, which `process_tree` sets. A system may report success and enforce
//! nothing, so we claim only the [`Confinement`] that `probe` shows.

#[cfg(target_os = "linux")]
pub(crate) mod linux;
mod probe;
#[cfg(target_os = "linux")]
mod seccomp;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use probe::Confinement;
pub(crate) use probe::{PROBE_FLAG, try_files};

/// The system's programs and libraries.
const SYSTEM_FILES: [&str; 9] = [
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/etc/ld.so.cache",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// What a confined program may use besides its own folder and its streams.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sandbox {
    /// The files and folders that it may read.
    pub(crate) readable: Vec<OsString>,
    /// Whether it may start other programs, as a compiler must.
    pub(crate) starts_programs: bool,
}

impl Sandbox {
    /// A sandbox in which these paths and the system's own files may be read.
    pub(crate) fn new(readable: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut sandbox = Self { readable: Vec::new(), starts_programs: false };
        sandbox.allow_reading(readable);
        sandbox.allow_reading(SYSTEM_FILES.map(PathBuf::from));
        sandbox
    }

    pub(crate) fn allow_reading(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.readable.extend(paths.into_iter().map(PathBuf::into_os_string));
    }

    /// Whether `file` exists outside all that may be read.
    pub(crate) fn excludes(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        let mut readable = self.readable.iter().flat_map(fs::canonicalize);
        !readable.any(|folder| file.starts_with(folder))
    }

    /// The sandbox, or `None` if no program can work in one on this system. The program then runs
    /// unconfined.
    pub(crate) fn if_usable(self) -> Option<Self> {
        if Confinement::here() == Confinement::Unusable { None } else { Some(self) }
    }
}
