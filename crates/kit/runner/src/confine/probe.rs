//! Finds out how well this system confines a program.
//!
//! The *probe* is this executable, started again in a sandbox. It tries to use files that we have
//! made for it outside that sandbox, and its exit code tells what it could do.

use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

use super::Sandbox;
use crate::compile::COMPILER_LIMITS;
use crate::{Ending, Folder, Program, RunError, Runner, never_cancel};

pub(crate) const PROBE_FLAG: &str = "--internal-probe";

/// The name of a file that the probe's sandbox lets it read, but not change. It lies beside the
/// forbidden file, which the probe may not even read.
const READABLE: &str = "readable";

/// The exit codes of the probe start here. No other way in which it can end gives one of them.
const FIRST_EXIT_CODE: i32 = 70;

/// What this system keeps a program from doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// Reading the user's files, and changing them or their permissions.
    Full,
    /// Writing the user's files.
    Writes,
    /// Nothing: a program can change the user's files.
    None,
    /// A confined program cannot even write in its own folder, so none is confined.
    Unusable,
}

impl Confinement {
    /// The confinement of this system. The first call runs the probe.
    pub fn here() -> Self {
        static HERE: LazyLock<Confinement> =
            LazyLock::new(|| run_probe().unwrap_or(Confinement::Unusable));
        *HERE
    }
}

/// Starts this executable in a sandbox, with a file to try that stands for one of the user's.
fn run_probe() -> Result<Confinement, RunError> {
    let mut runner = Runner::new()?;
    let own_path = std::env::current_exe()?;
    let forbidden = runner.folder().join("forbidden");
    let readable = forbidden.with_file_name(READABLE);
    fs::write(&forbidden, "")?;
    fs::write(&readable, "")?;
    let program = Program {
        args: vec![own_path.clone().into(), PROBE_FLAG.into(), forbidden.into()],
        folder: Folder::Empty,
        sandbox: Some(Sandbox::new([own_path, readable])),
        ..Program::default()
    };
    let no_input = b"";
    let ending = runner.run(&program, no_input, COMPILER_LIMITS, &never_cancel)?.ending;
    for level in [Confinement::Full, Confinement::Writes, Confinement::None] {
        if ending == Ending::Exited(exit_code(level)) {
            return Ok(level);
        }
    }
    Ok(Confinement::Unusable)
}

/// The confined side of the probe. It returns its exit code.
pub(crate) fn try_files(forbidden: &Path) -> i32 {
    exit_code(observe_confinement(forbidden))
}

/// Tries a file in the probe's own folder, and then the files outside it.
fn observe_confinement(forbidden: &Path) -> Confinement {
    let readable = forbidden.with_file_name(READABLE);
    if fs::write("allowed", "").is_err() {
        Confinement::Unusable
    } else if fs::write(forbidden, "").is_ok() || can_truncate(&readable) {
        Confinement::None
    } else if fs::read(forbidden).is_ok() || change_permissions(forbidden).is_ok() {
        Confinement::Writes
    } else {
        Confinement::Full
    }
}

/// Whether `file` can be emptied. Linux empties a file that is opened with `O_TRUNC`, even if it is
/// opened only for reading.
#[cfg(target_os = "linux")]
fn can_truncate(file: &Path) -> bool {
    use rustix::fs::{Mode, OFlags, open};
    open(file, OFlags::RDONLY | OFlags::TRUNC, Mode::empty()).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn can_truncate(file: &Path) -> bool {
    fs::write(file, "").is_ok()
}

/// Sets the permissions that `file` has already, which takes the same right as changing them.
fn change_permissions(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, file.metadata()?.permissions())
}

fn exit_code(confinement: Confinement) -> i32 {
    FIRST_EXIT_CODE + confinement as i32
}
