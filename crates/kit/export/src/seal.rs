//! Tells a file that we wrote, and that nobody has changed since, from somebody's own work.
//!
//! A page, a picture, an XML file or a zip file ends in a comment with the checksum of the bytes
//! before it. A package's folder has a line with the checksum of everything else in it: the last
//! line of `problem.yaml`, or else the file `.seal`.

use crc32fast::Hasher;

use crate::Files;

/// The words in a seal: in format version 2, which we write, and in version 1.
const WRITERS: [&str; 2] = ["Written by the package command", "Written by cargo xtask package"];

/// The files that may hold a folder's seal.
pub const SEAL_FILES: [&str; 2] = ["problem.yaml", ".seal"];

/// Who a folder or a file belongs to.
#[derive(Debug, PartialEq, Eq)]
pub enum Owner {
    /// We wrote it, or there is nothing, so we may replace it.
    Us,
    /// We wrote it, but somebody has changed it; or it is a link.
    Changed,
    /// We did not write it.
    Other,
}

fn seal_file(files: &Files) -> &'static str {
    let [settings, own_file] = SEAL_FILES;
    if files.contains_key(settings) { settings } else { own_file }
}

/// The line that seals `files`, where `start` is the text before it in its own file.
fn seal_line(files: &Files, start: &[u8], writer: &str, separator: &str) -> String {
    let mut others: Vec<_> = files.iter().filter(|(path, _)| *path != seal_file(files)).collect();
    others.sort_by_key(|(path, _)| path.split('/').collect::<Vec<_>>());
    let mut checksum = Hasher::new();
    checksum.update(start);
    for (path, bytes) in others {
        checksum.update(path.replace('/', separator).as_bytes());
        checksum.update(bytes);
    }
    format!("# {writer}; checksum {:08x}\n", checksum.finalize())
}

pub(crate) fn seal_folder(files: &mut Files) {
    let start = files.get(seal_file(files)).cloned().unwrap_or_default();
    let line = seal_line(files, &start, WRITERS[0], "/");
    files.insert(seal_file(files).to_owned(), [start, line.into_bytes()].concat());
}

/// The owner of the folder that has these files.
pub fn folder_owner(files: &Files) -> Owner {
    let text = String::from_utf8_lossy(files.get(seal_file(files)).map_or(&[], Vec::as_slice));
    for writer in WRITERS {
        let Some(at) = text.rfind(&format!("# {writer}")) else { continue };
        let (start, line) = text.split_at(at);
        // A seal of format version 1 has the separator of the system that wrote it.
        let mut seals = ["/", "\\"]
            .iter()
            .map(|separator| seal_line(files, start.as_bytes(), writer, separator));
        return if seals.any(|seal| seal == line) { Owner::Us } else { Owner::Changed };
    }
    Owner::Other
}

/// How the comment starts: as we write it, and in the packages of format versions 2 and 3.
const COMMENTS: [&str; 2] = ["<!-- checksum ", "<!-- Written by the package command; checksum "];

fn comment(start: &str, bytes: &[u8]) -> String {
    format!("{start}{:08x} -->\n", crc32fast::hash(bytes))
}

/// The comment that must follow `bytes`. Its length is fixed.
pub fn file_seal(bytes: &[u8]) -> String {
    comment(COMMENTS[0], bytes)
}

/// The owner of a file that may end in such a comment.
pub fn file_owner(bytes: &[u8]) -> Owner {
    let comments = COMMENTS
        .into_iter()
        .filter_map(|start| Some((memchr::memmem::rfind(bytes, start.as_bytes())?, start)));
    match comments.max() {
        Some((at, start)) if bytes[at..] == *comment(start, &bytes[..at]).as_bytes() => Owner::Us,
        Some(_) => Owner::Changed,
        None => Owner::Other,
    }
}
