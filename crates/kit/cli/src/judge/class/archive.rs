//! A zip file, as a tree of names. A member is unpacked only when it is read.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};

use anyhow::{Context, Result, ensure};
use kit_words::escape::{escaped, gbk, path_name, utf8_or_gbk};
use zip::ZipArchive;

use super::place::is_plainly_utf8;
use crate::judge::files::is_hidden;
use crate::language::words_for_stderr;

/// The limit on a zip file inside another one.
const MAX_INNER_MEGABYTES: u64 = 256;
/// A zip file hardly shrinks when it is packed again. One that does only wastes our time.
const MAX_INNER_RATIO: u64 = 1000;

/// The flag of a member whose name is in UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

type Zip = ZipArchive<BufReader<File>>;

pub(super) struct Archive {
    zip: RefCell<Zip>,
    /// The index of each file by the parts of its name. A folder has none, and need not be listed.
    members: BTreeMap<Vec<String>, Option<usize>>,
    /// The names that lead out of its folder. Those members are never read.
    pub(super) escaping: Vec<String>,
    /// How many zip files are around its members, itself included.
    pub(super) depth: usize,
}

/// A file or a folder in an archive.
pub(super) struct Member {
    pub(super) parts: Vec<String>,
    /// The index of a file in the archive. A folder has none.
    pub(super) index: Option<usize>,
}

impl Archive {
    /// Lists the zip `file`. `depth` is 1 unless it is inside another one.
    pub(super) fn open(file: File, depth: usize) -> Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(file)).with_context(unreadable)?;
        let mut members = BTreeMap::new();
        let mut escaping = Vec::new();
        for (index, name) in names_in(&mut zip)?.into_iter().enumerate() {
            if is_escaping(&name) {
                escaping.push(escaped(&name));
                continue;
            }
            let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            if parts.is_empty() || parts.iter().any(|part| is_hidden(part)) {
                continue;
            }
            let printable_parts = parts.iter().map(|part| path_name(part.as_ref())).collect();
            let file_index = if name.ends_with('/') { None } else { Some(index) };
            members.insert(printable_parts, file_index);
        }
        Ok(Self { zip: RefCell::new(zip), members, escaping, depth })
    }

    /// The member at `index`, which is a zip file itself.
    pub(super) fn open_inner(&self, index: usize) -> Result<Self> {
        let packed_bytes = self.zip.borrow_mut().by_index_raw(index)?.compressed_size();
        let max_bytes =
            (MAX_INNER_MEGABYTES << 20).min(packed_bytes.saturating_mul(MAX_INNER_RATIO));
        let mut file = tempfile::tempfile()?;
        let bytes = self.copy(index, max_bytes + 1, &mut file)?;
        ensure!(
            bytes <= max_bytes,
            words_for_stderr().inner_zip_too_large(MAX_INNER_MEGABYTES, MAX_INNER_RATIO)
        );
        Self::open(file, self.depth + 1)
    }

    /// Unpacks at most `max_bytes` bytes of a member, and returns their number. The sizes that an
    /// archive states may be false.
    pub(super) fn copy(&self, index: usize, max_bytes: u64, out: &mut impl Write) -> Result<u64> {
        let mut zip = self.zip.borrow_mut();
        let member = zip.by_index(index).with_context(unreadable)?;
        Ok(io::copy(&mut member.take(max_bytes), out)?)
    }

    /// What is directly in `folder`.
    pub(super) fn members_in(&self, folder: &[String]) -> Vec<Member> {
        let mut found: Vec<Member> = Vec::new();
        let below = self.members.range(folder.to_vec()..);
        for (parts, &index) in below.take_while(|(parts, _)| parts.starts_with(folder)) {
            // The folder itself has no further part.
            let Some(child_parts) = parts.get(..=folder.len()) else { continue };
            if let Some(last) = found.last_mut()
                && last.parts == child_parts
            {
                // A name that has members below it is a folder, even if a file has it too.
                last.index = None;
                continue;
            }
            let is_further_down = parts.len() > child_parts.len();
            let index = if is_further_down { None } else { index };
            found.push(Member { parts: child_parts.to_vec(), index });
        }
        found
    }
}

/// Whether a member of this name would be unpacked outside the archive's folder.
fn is_escaping(name: &str) -> bool {
    let has_drive = name.get(1..2) == Some(":");
    name.starts_with('/') || has_drive || name.split('/').any(|part| part == "..")
}

fn unreadable() -> String {
    words_for_stderr().zip_unreadable().to_string()
}

struct RawName {
    bytes: Vec<u8>,
    is_marked_utf8: bool,
}

/// The name of each member. Those that are not marked as UTF-8 all have one encoding.
fn names_in(zip: &mut Zip) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for index in 0..zip.len() {
        let member = zip.by_index_raw(index).with_context(unreadable)?;
        let is_marked_utf8 = member.flags().as_u16() & UTF8_FLAG != 0;
        names.push(RawName { bytes: member.name_raw().to_vec(), is_marked_utf8 });
    }
    // macOS writes UTF-8 without the mark.
    let unmarked: Vec<_> = names.iter().filter(|name| !name.is_marked_utf8).collect();
    let are_utf8 = unmarked.iter().all(|name| str::from_utf8(&name.bytes).is_ok())
        && unmarked.iter().any(|name| is_plainly_utf8(&name.bytes));
    let mut decoded = Vec::new();
    for RawName { bytes, is_marked_utf8 } in &names {
        let name = if are_utf8 || *is_marked_utf8 { utf8_or_gbk(bytes) } else { gbk(bytes) };
        decoded.push(name.replace('\\', "/"));
    }
    Ok(decoded)
}
