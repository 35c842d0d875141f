//! Keeps a student's program and its compiler away from the user's files.
//!
//! Linux has Landlock and seccomp, and Windows has integrity levels. A system may report success
//! and enforce nothing, so we claim only what a trial shows.

#[cfg(target_os = "linux")]
pub(crate) mod linux;
#[cfg(target_os = "linux")]
mod seccomp;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::{COMPILER_LIMITS, Ending, Folder, NoRun, Program, Runner};

pub(crate) const TRIAL_FLAG: &str = "--internal-trial";

/// A file of the trial that may be read, but not changed.
const READABLE: &str = "readable";

/// The system's programs and libraries.
const SYSTEM: [&str; 9] = [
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
    pub(crate) fn new(readable: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let own = readable.into_iter().map(Into::into);
        Self { readable: own.chain(SYSTEM.map(Into::into)).collect(), starts_programs: false }
    }

    pub(crate) fn allow(&mut self, readable: impl IntoIterator<Item = PathBuf>) {
        self.readable.extend(readable.into_iter().map(PathBuf::into_os_string));
    }

    /// Whether `file` exists outside all that may be read.
    pub(crate) fn excludes(&self, file: &Path) -> bool {
        let mut readable = self.readable.iter().flat_map(fs::canonicalize);
        file.canonicalize().is_ok_and(|file| !readable.any(|folder| file.starts_with(folder)))
    }

    /// The sandbox, unless no program can work in one here.
    pub(crate) fn if_usable(self) -> Option<Self> {
        (Confinement::here() != Confinement::Unusable).then_some(self)
    }
}

/// What this system keeps a program from doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// Reading the user's files, and changing them or their permissions.
    Full,
    /// Writing the user's files.
    Writes,
    /// Nothing.
    None,
    /// A confined program cannot even write in its own folder, so none is confined.
    Unusable,
}

impl Confinement {
    /// Runs the trial, the first time that it is asked.
    pub fn here() -> Self {
        static HERE: LazyLock<Confinement> =
            LazyLock::new(|| run_trial().unwrap_or(Confinement::Unusable));
        *HERE
    }
}

/// Starts this executable in a sandbox, with a file of the user's to try.
fn run_trial() -> Result<Confinement, NoRun> {
    let mut runner = Runner::new()?;
    let own_path = std::env::current_exe()?;
    let forbidden = runner.folder().join("forbidden");
    let readable = forbidden.with_file_name(READABLE);
    fs::write(&forbidden, "")?;
    fs::write(&readable, "")?;
    let program = Program {
        words: vec![own_path.clone().into(), TRIAL_FLAG.into(), forbidden.into()],
        folder: Folder::Empty,
        sandbox: Some(Sandbox::new([own_path, readable])),
        ..Program::default()
    };
    let ending = runner.run(&program, b"", COMPILER_LIMITS, &|| false)?.ending;
    for level in [Confinement::Full, Confinement::Writes, Confinement::None] {
        if ending == Ending::Exited(exit_code(level)) {
            return Ok(level);
        }
    }
    Ok(Confinement::Unusable)
}

/// The confined side of the trial. It returns its exit code.
pub(crate) fn try_files(forbidden: &Path) -> i32 {
    exit_code(if fs::write("allowed", "").is_err() {
        Confinement::Unusable
    } else if fs::write(forbidden, "").is_ok() || can_truncate(&forbidden.with_file_name(READABLE))
    {
        Confinement::None
    } else if fs::read(forbidden).is_ok() || change_permissions(forbidden).is_ok() {
        Confinement::Writes
    } else {
        Confinement::Full
    })
}

/// Linux empties a file that is opened in this way, though it is opened only for reading.
#[cfg(target_os = "linux")]
fn can_truncate(file: &Path) -> bool {
    use rustix::fs::{Mode, OFlags, open};
    open(file, OFlags::RDONLY | OFlags::TRUNC, Mode::empty()).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn can_truncate(file: &Path) -> bool {
    fs::write(file, "").is_ok()
}

fn change_permissions(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, file.metadata()?.permissions())
}

/// No other end of the trial gives one of these codes.
fn exit_code(confinement: Confinement) -> i32 {
    70 + confinement as i32
}
