//! Writes the files that the user asks for, and never over the user's own work.
//!
//! A file is replaced only if a checksum shows that we wrote it and that nobody has changed it.
//! Otherwise the new one is written beside it, as `index-2.html` beside `index.html`.
//!
//! Here a *page* is an HTML page or an SVG picture, which ends in a comment with its checksum. Any
//! other file, such as a test, cannot hold a comment, so its folder gets a list of checksums.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridcli::is_standard_stream;
use kit_export::seal::{self, Owner};
use kit_words::escape::path_name;

use crate::language::words_for_stderr;
use crate::messages::{eprint_line, print, warn};

/// The name of a folder's list. Each of its lines is a checksum, a space and the name of a file.
const CHECKSUM_LIST: &str = ".gridsearch-checksums";

/// Writes the page that `--html` or `--svg` asks for, where `-` is standard output. Unlike
/// [`write_page`], it refuses a folder or a file that we never wrote, because the user has probably
/// mistyped the path.
pub(crate) fn write_requested_page(path: &Path, text: &str) -> Result<()> {
    if is_standard_stream(path) {
        return print(text);
    }
    if path.is_dir() || owner_of_page(path) == Owner::Other {
        bail!(words_for_stderr().not_our_file(path_name(path)));
    }
    let path = write_page(path, text)?;
    if io::stderr().is_terminal() {
        eprint_line(words_for_stderr().page_written(path_name(&path)));
    }
    Ok(())
}

/// Writes a page or a picture to `path` or beside it, and returns where.
pub(crate) fn write_page(path: &Path, text: &str) -> Result<PathBuf> {
    let path = if is_device(path) {
        path.to_owned()
    } else {
        free_name_with_warning(path, may_replace_page)
    };
    let checksum = seal::file_seal(text.as_bytes());
    write(&path, format!("{text}{checksum}").as_bytes())?;
    Ok(path)
}

/// Writes a file that is not a page, and adds its checksum to its folder's list. It overwrites
/// whatever is at `path`, so the caller must first ask [`may_replace_file`].
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, bytes)?;
    let list = path.with_file_name(CHECKSUM_LIST);
    // A list that is a link would lead to some other file. A file that counts as ours without a new
    // line is empty, or is listed already.
    if is_device(path) || list.is_symlink() || owner_of_file(path) == Owner::Us {
        return Ok(());
    }
    // The list only grows, so tools that run at the same time cannot lose each other's lines.
    append_line(&list, &checksum_line(path, bytes))
        .with_context(|| words_for_stderr().cannot_write(path_name(&list)))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| words_for_stderr().cannot_write(path_name(path)))
}

fn append_line(path: &Path, line: &str) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(format!("{line}\n").as_bytes())
}

/// Whether writing a page to `path` loses nothing: no file is there, or an empty one, or an
/// unchanged page of ours.
pub(crate) fn may_replace_page(path: &Path) -> bool {
    owner_of_page(path) == Owner::Us
}

/// Like [`may_replace_page`], for any other file.
pub(crate) fn may_replace_file(path: &Path) -> bool {
    owner_of_file(path) == Owner::Us
}

/// Who wrote the page at `path`, by the checksum at its end.
fn owner_of_page(path: &Path) -> Owner {
    owner_of(path, seal::file_owner)
}

/// Who wrote the file at `path`, by its folder's list.
pub(crate) fn owner_of_file(path: &Path) -> Owner {
    owner_of(path, |bytes| owner_in_list(path, bytes))
}

/// `by_content` is asked only about a plain file with something in it. Replacing a missing or
/// empty file loses nothing, so that counts as ours. A link, a folder or an unreadable file counts
/// as changed, so it is kept.
fn owner_of(path: &Path, by_content: impl FnOnce(&[u8]) -> Owner) -> Owner {
    let Ok(metadata) = path.symlink_metadata() else { return Owner::Us };
    if !metadata.is_file() {
        return Owner::Changed;
    }
    if metadata.len() == 0 {
        return Owner::Us;
    }
    match fs::read(path) {
        Ok(bytes) => by_content(&bytes),
        Err(_) => Owner::Changed,
    }
}

/// The file is ours if the list has its name with the checksum of these `bytes`. If the list has
/// its name only with other checksums, we wrote it and somebody has changed it.
fn owner_in_list(path: &Path, bytes: &[u8]) -> Owner {
    let list = fs::read_to_string(path.with_file_name(CHECKSUM_LIST)).unwrap_or_default();
    let own_line = checksum_line(path, bytes);
    let own_name = listed_name(path);
    let mut owner = Owner::Other;
    for line in list.lines() {
        if line == own_line {
            return Owner::Us;
        }
        if line.split_once(' ').is_some_and(|(_checksum, name)| name == own_name) {
            owner = Owner::Changed;
        }
    }
    owner
}

fn checksum_line(path: &Path, bytes: &[u8]) -> String {
    format!("{:08x} {}", crc32fast::hash(bytes), listed_name(path))
}

fn listed_name(path: &Path) -> String {
    path_name(path.file_name().unwrap_or_default().as_ref())
}

/// Whether we have written a file that is not a page into `folder`.
pub(crate) fn has_our_files(folder: &Path) -> bool {
    folder.join(CHECKSUM_LIST).exists()
}

/// Like [`first_free_name`], but the user is warned if the name is not `path`.
pub(crate) fn free_name_with_warning(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let free = first_free_name(path, is_free);
    if free != path {
        warn(words_for_stderr().written_beside(path_name(path), path_name(&free)));
    }
    free
}

/// The first name that `is_free`, of `path` and then `path` with `-2`, `-3` and so on before its
/// extension.
pub(crate) fn first_free_name(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let mut name = path.to_owned();
    let mut number = 1;
    while !is_free(&name) {
        number += 1;
        name = numbered(path, number);
    }
    name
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

/// Whether `path` is a device such as `/dev/null`, which is written to and not replaced.
pub(crate) fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}
