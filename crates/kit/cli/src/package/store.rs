//! Writes a package to disk. It replaces only a package that we wrote and nobody has changed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kit_export::seal::{self, Owner, SEAL_FILES};
use kit_export::{Files, Package};
use kit_words::escape::path_name;
use walkdir::WalkDir;

use crate::language::words_for_stderr;
use crate::output::{free_name_with_warning, may_replace_file, write_file};

/// Writes `package` as a `folder` and as a file to `upload`, which are both in `out`.
pub(super) fn store(package: &Package, out: &Path, folder: &Path, upload: &Path) -> Result<()> {
    ensure_ours(folder, || Ok(seal::folder_owner(&read_folder(folder)?)))?;
    ensure_ours(upload, || Ok(seal::file_owner(&fs::read(upload)?)))?;

    // Everything is written to a temporary folder in `out`, and then renamed, so a failed write
    // leaves no half of a package. The old package is moved there, and is deleted with it.
    fs::create_dir_all(out).with_context(|| path_name(out))?;
    let scratch =
        tempfile::tempdir_in(std::path::absolute(out)?).with_context(|| path_name(out))?;
    let new_folder = scratch.path().join("new");
    let new_upload = scratch.path().join("upload");
    for (name, bytes) in &package.folder {
        let path = new_folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&new_folder))?;
        fs::write(path, bytes)?;
    }
    fs::write(&new_upload, &package.upload)?;
    if folder.exists() {
        fs::rename(folder, scratch.path().join("old")).with_context(|| path_name(folder))?;
    }
    fs::rename(new_folder, folder).with_context(|| path_name(folder))?;
    fs::rename(new_upload, upload).with_context(|| path_name(upload))
}

/// Fails unless we may replace what is at `path`. `owner` is asked only if something is there.
fn ensure_ours(path: &Path, owner: impl FnOnce() -> Result<Owner>) -> Result<()> {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let name = path_name(path);
    match owner().with_context(|| name.clone())? {
        Owner::Us => Ok(()),
        Owner::Changed => bail!(words_for_stderr().package_was_changed(name)),
        Owner::Other => bail!(words_for_stderr().package_is_not_ours(name)),
    }
}

/// The files in `folder`. Without one of the files that hold a package's checksum, it cannot be
/// ours and may be huge, so then nothing is read and the result is empty.
fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let may_be_package = SEAL_FILES.iter().any(|name| folder.join(name).is_file());
    if !may_be_package {
        return Ok(files);
    }
    for entry in WalkDir::new(folder).follow_links(true) {
        let path = entry?.into_path();
        if path.is_file() {
            let inside = path.strip_prefix(folder)?;
            let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
            files.insert(parts.join("/"), fs::read(&path)?);
        }
    }
    Ok(files)
}

/// Adds `seed` to the file at `path`, and returns the path that was written, which is another if
/// the user has edited that file. The earlier seeds stay, because a judge may still have their
/// tests.
pub(super) fn append_seed(path: &Path, format: &str, seed: u64) -> Result<PathBuf> {
    let path = free_name_with_warning(path, may_replace_file);
    let mut seeds = fs::read_to_string(&path).unwrap_or_default();
    let line = format!("--format {format} --seed {seed}\n");
    if !seeds.ends_with(&line) {
        seeds += &line;
    }
    write_file(&path, seeds.as_bytes())?;
    Ok(path)
}
