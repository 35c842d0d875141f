//! Tells a package that this task wrote, and nobody has touched since, from somebody's work.
//!
//! The last line of `problem.yaml` holds a checksum of everything else in the folder, and the
//! zip's comment says who wrote it. Only then may either be replaced.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Crc;
use zip::ZipArchive;

use crate::workspace::files_below;

pub(super) const WRITER: &str = "Written by cargo xtask package";

pub(super) fn seal(folder: &Path) -> Result<()> {
    let path = folder.join("problem.yaml");
    let description = fs::read_to_string(&path)?;
    Ok(fs::write(path, description.clone() + &seal_line(folder, &description)?)?)
}

/// Fails unless each of the two is missing, or is ours.
pub(super) fn ensure_replaceable(folder: &Path, zip: &Path) -> Result<()> {
    let advice = "move it away, or give another --out";
    if folder.symlink_metadata().is_ok() {
        let text = fs::read_to_string(folder.join("problem.yaml")).unwrap_or_default();
        let (description, line) =
            text.split_at(text.rfind(&format!("# {WRITER}")).unwrap_or(text.len()));
        ensure!(!line.is_empty(), "{} was not written by this task; {advice}", folder.display());
        ensure!(
            line == seal_line(folder, description)?,
            "{} has been changed since it was written; {advice}",
            folder.display()
        );
    }
    if zip.symlink_metadata().is_ok() {
        let ours = ZipArchive::new(File::open(zip)?)
            .is_ok_and(|archive| archive.comment() == WRITER.as_bytes());
        ensure!(ours, "{} was not written by this task; {advice}", zip.display());
    }
    Ok(())
}

fn seal_line(folder: &Path, description: &str) -> Result<String> {
    let mut checksum = Crc::new();
    checksum.update(description.as_bytes());
    for path in files_below(folder)?.iter().filter(|&path| *path != folder.join("problem.yaml")) {
        checksum.update(path.strip_prefix(folder)?.as_os_str().as_encoded_bytes());
        checksum.update(&fs::read(path)?);
    }
    Ok(format!("# {WRITER}; checksum {:08x}\n", checksum.sum()))
}
