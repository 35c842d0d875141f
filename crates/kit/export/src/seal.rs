//! Tells a package that we wrote, and that nobody has changed since, from somebody's own work.
//!
//! A folder's seal is a line with a checksum of everything else in it. It is the last line of
//! `problem.yaml`, or else the file `.seal`. An XML file or a zip file ends in a comment with
//! the checksum of the bytes before it.

use crc32fast::Hasher;

use crate::Files;

/// The words in a seal: in format version 2, which we write, and in version 1.
const WRITERS: [&str; 2] = ["Written by the package command", "Written by cargo xtask package"];

/// The files that may hold a folder's seal.
pub const SEAL_FILES: [&str; 2] = ["problem.yaml", ".seal"];

/// Who a folder or a file belongs to.
#[derive(Debug, PartialEq, Eq)]
pub enum Owner {
    /// We wrote it, so we may replace it.
    Us,
    /// We wrote it, but somebody has changed it.
    Changed,
    /// We did not write it.
    Other,
}

fn seal_file(files: &Files) -> &'static str {
    SEAL_FILES[usize::from(!files.contains_key(SEAL_FILES[0]))]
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
    let found =
        WRITERS.into_iter().find_map(|writer| Some((writer, text.rfind(&format!("# {writer}"))?)));
    let Some((writer, (start, line))) = found.map(|(writer, at)| (writer, text.split_at(at)))
    else {
        return Owner::Other;
    };
    // A seal of format version 1 has the separator of the system that wrote it.
    let fits = |separator| line == seal_line(files, start.as_bytes(), writer, separator);
    if fits("/") || fits("\\") { Owner::Us } else { Owner::Changed }
}

/// The comment that follows the `bytes` of an XML file or a zip file. Its length is fixed.
pub(crate) fn upload_seal(bytes: &[u8]) -> String {
    format!("<!-- {}; checksum {:08x} -->\n", WRITERS[0], crc32fast::hash(bytes))
}

/// The owner of a zip or XML file.
pub fn upload_owner(bytes: &[u8]) -> Owner {
    let (sealed, seal) = bytes.split_at(bytes.len().saturating_sub(upload_seal(b"").len()));
    if seal == upload_seal(sealed).as_bytes() {
        Owner::Us
    } else if String::from_utf8_lossy(seal).contains(WRITERS[0]) {
        Owner::Changed
    } else {
        Owner::Other
    }
}
