//! Tells a file that we wrote, and that nobody has changed since, from somebody's own work.
//!
//! A *seal* is a comment with a checksum, which no longer matches once somebody edits the contents.
//!
//! - A page, a picture, an XML file or a zip file ends in `<!-- checksum 0123abcd -->`, for the
//!   bytes before it.
//! - A package's folder has `# Written by the package command; checksum 0123abcd`, for everything
//!   else in it. That is the last line of `problem.yaml`, or else the whole of the file `.seal`.

use crc32fast::Hasher;

use crate::Files;

/// How a folder's seal names its writer.
const WRITER: &str = "Written by the package command";
/// How the seal of a package of format version 1 names it. Such a package is still ours to replace.
const VERSION_1_WRITER: &str = "Written by cargo xtask package";

/// How a file's seal starts.
const COMMENT_START: &str = "<!-- checksum ";
/// How it starts in the packages of format versions 2 and 3.
const VERSION_2_COMMENT_START: &str = "<!-- Written by the package command; checksum ";

/// The files that may hold a folder's seal.
pub const SEAL_FILES: [&str; 2] = ["problem.yaml", ".seal"];

/// Who a folder or a file belongs to.
#[derive(Debug, PartialEq, Eq)]
pub enum Owner {
    /// We wrote it, or there is nothing, so we may replace it.
    Us,
    /// We wrote it, but somebody has changed it. A link, or a file that cannot be read, counts as
    /// changed too.
    Changed,
    /// We did not write it.
    Other,
}

/// Adds the line with the checksum to a package's folder.
pub(crate) fn seal_folder(files: &mut Files) {
    let path = seal_path(files);
    let mut text = files.get(path).cloned().unwrap_or_default();
    let line = seal_line(files, &text, WRITER, "/");
    text.extend_from_slice(line.as_bytes());
    files.insert(path.to_owned(), text);
}

/// The owner of the folder that has these files.
pub fn folder_owner(files: &Files) -> Owner {
    let Some(bytes) = files.get(seal_path(files)) else { return Owner::Other };
    let text = String::from_utf8_lossy(bytes);
    for writer in [WRITER, VERSION_1_WRITER] {
        let Some(seal_start) = text.rfind(&format!("# {writer}")) else { continue };
        let (before, line) = text.split_at(seal_start);
        // The checksum includes the paths. In format version 1, those had the separator of the
        // system that wrote the package.
        for separator in ["/", "\\"] {
            if line == seal_line(files, before.as_bytes(), writer, separator) {
                return Owner::Us;
            }
        }
        return Owner::Changed;
    }
    Owner::Other
}

/// The path of the file that holds the seal of this folder, or that will.
fn seal_path(files: &Files) -> &'static str {
    let [settings, own_file] = SEAL_FILES;
    if files.contains_key(settings) { settings } else { own_file }
}

/// The line that seals `files`. `before` is the text above that line in its own file, and
/// `separator` is what the checksum takes for the `/` in a path.
fn seal_line(files: &Files, before: &[u8], writer: &str, separator: &str) -> String {
    let mut others: Vec<_> = files.iter().filter(|(path, _)| *path != seal_path(files)).collect();
    // Paths are compared part by part, so `a/b` comes before `a.txt`. As whole strings they would
    // be in the other order, and the seals of existing packages would not match.
    others.sort_by_key(|(path, _)| path.split('/').collect::<Vec<_>>());
    let mut checksum = Hasher::new();
    checksum.update(before);
    for (path, bytes) in others {
        checksum.update(path.replace('/', separator).as_bytes());
        checksum.update(bytes);
    }
    format!("# {writer}; checksum {:08x}\n", checksum.finalize())
}

/// The comment that must follow `bytes`. Its length is fixed.
pub fn file_seal(bytes: &[u8]) -> String {
    comment(COMMENT_START, bytes)
}

/// The owner of a file that may end in a [`file_seal`].
pub fn file_owner(bytes: &[u8]) -> Owner {
    let mut seals = Vec::new();
    for start in [COMMENT_START, VERSION_2_COMMENT_START] {
        if let Some(offset) = memchr::memmem::rfind(bytes, start.as_bytes()) {
            seals.push((offset, start));
        }
    }
    // The seal is the last such comment. An earlier one is part of the contents.
    let Some((offset, start)) = seals.into_iter().max() else { return Owner::Other };
    let (before, seal) = bytes.split_at(offset);
    if seal == comment(start, before).as_bytes() { Owner::Us } else { Owner::Changed }
}

fn comment(start: &str, bytes: &[u8]) -> String {
    format!("{start}{:08x} -->\n", crc32fast::hash(bytes))
}
