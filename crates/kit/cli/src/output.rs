//! Writes the files that the user asks for, and never over the user's own work.
//!
//! A file is replaced only if a checksum shows that we wrote it and that nobody has changed it.
//! Otherwise the new one is written beside it. A page or a picture ends in its checksum. Any other
//! file has no room for one, so its folder gets a list of them.

use std::fs::{self, File};
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridcli::is_standard_stream;
use kit_export::seal::{Owner, file_owner, file_seal};
use kit_words::escape::path_name;

use crate::language::for_stderr;
use crate::messages::{print, tell, warn};

const SEAL_LIST: &str = ".gridsearch-checksums";

fn examine(path: &Path, by_content: impl FnOnce(&[u8]) -> Owner) -> Owner {
    match path.symlink_metadata() {
        Err(_) => Owner::Us,
        Ok(file) if !file.is_file() => Owner::Changed,
        Ok(file) if file.len() == 0 => Owner::Us,
        Ok(_) => fs::read(path).map_or(Owner::Changed, |bytes| by_content(&bytes)),
    }
}

/// `path`, and then the same with `-2`, `-3` and so on before its extension.
pub(crate) fn names_beside(path: &Path) -> impl Iterator<Item = PathBuf> {
    std::iter::once(path.to_owned()).chain((2..).map(|number| numbered(path, number)))
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Whether both paths lead to one file, or to one folder.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    same_file::is_same_file(first, second).unwrap_or(false)
}

/// The first of those names that `is_free`. The user is told if it is not `path`.
pub(crate) fn free_name(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let free = names_beside(path).find(|name| is_free(name)).expect("the names are endless");
    if free != path {
        warn(for_stderr().written_beside(path_name(path), path_name(&free)));
    }
    free
}

/// A device such as `/dev/null` is written to, and not replaced.
pub(crate) fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| for_stderr().cannot_write(path_name(path)))
}

pub(crate) fn examine_page(path: &Path) -> Owner {
    examine(path, file_owner)
}

/// Writes a page or a picture to `path` or beside it, and returns where.
pub(crate) fn write_page(path: &Path, text: &str) -> Result<PathBuf> {
    let path = if is_device(path) {
        path.to_owned()
    } else {
        free_name(path, |name| examine_page(name) == Owner::Us)
    };
    write(&path, [text, &file_seal(text.as_bytes())].concat().as_bytes())?;
    Ok(path)
}

/// The same for a path that the user has typed, where `-` is standard output. If that is a folder
/// or the user's own file, the command was probably mistyped.
pub(crate) fn write_named_page(path: &Path, text: &str) -> Result<()> {
    if is_standard_stream(path) {
        return print(text);
    }
    if path.is_dir() || examine_page(path) == Owner::Other {
        bail!(for_stderr().not_our_file(path_name(path)));
    }
    let path = write_page(path, text)?;
    if std::io::stderr().is_terminal() {
        tell(for_stderr().page_written(path_name(&path)));
    }
    Ok(())
}

/// The checksum and the name of a file, as its folder's list has them.
fn list_entry(path: &Path, bytes: &[u8]) -> String {
    format!("{:08x} {}", crc32fast::hash(bytes), listed_name(path))
}

fn listed_name(path: &Path) -> String {
    path_name(path.file_name().unwrap_or_default().as_ref())
}

/// Whether we have written a file that is not a page into `folder`.
pub(crate) fn has_our_files(folder: &Path) -> bool {
    folder.join(SEAL_LIST).exists()
}

pub(crate) fn examine_file(path: &Path) -> Owner {
    examine(path, |bytes| {
        let list = fs::read_to_string(path.with_file_name(SEAL_LIST)).unwrap_or_default();
        let entry = list_entry(path, bytes);
        let mut names = list.lines().filter_map(|line| Some(line.split_once(' ')?.1));
        if list.lines().any(|line| line == entry) {
            Owner::Us
        } else if names.any(|name| name == listed_name(path)) {
            Owner::Changed
        } else {
            Owner::Other
        }
    })
}

/// Writes a file that is not a page, and adds it to its folder's list.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, bytes)?;
    let list = path.with_file_name(SEAL_LIST);
    if is_device(path) || list.is_symlink() || examine_file(path) == Owner::Us {
        return Ok(());
    }
    // The list only grows, so tools that run at the same time cannot lose each other's lines.
    let line = format!("{}\n", list_entry(path, bytes));
    let file = File::options().create(true).append(true).open(&list);
    file.and_then(|mut file| file.write_all(line.as_bytes()))
        .with_context(|| for_stderr().cannot_write(path_name(&list)))
}
