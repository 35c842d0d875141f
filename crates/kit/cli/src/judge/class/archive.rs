//! A zip file, as a tree of names. A member is unpacked only when it is read.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};

use anyhow::{Context, Result, ensure};
use kit_words::escape::{decode_gbk, escaped, path_name, utf8_or_gbk};
use zip::ZipArchive;

use super::place::is_plainly_utf8;
use crate::judge::files::is_hidden;
use crate::language::words_for_stderr;

/// The limit on a zip file inside another one.
const MAX_INNER_MEGABYTES: u64 = 256;
/// How many times its packed size an inner zip file may have. A real one hardly shrinks when it is
/// packed again, so one that shrinks this much is not worth unpacking.
const MAX_INNER_RATIO: u64 = 1000;

/// The flag of a member whose name is in UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

type Zip = ZipArchive<BufReader<File>>;

pub(super) struct Archive {
    zip: RefCell<Zip>,
    /// Each member by the parts of its path. A zip file need not list its folders, so `a/b.cpp` may
    /// be here without `a`.
    members: BTreeMap<Vec<String>, MemberKind>,
    /// The names, such as `../a.cpp` or `/etc/a`, that would be unpacked outside the archive's
    /// folder. Those members are never read.
    pub(super) escaping: Vec<String>,
    /// How many zip files are around its members, itself included.
    pub(super) depth: usize,
}

/// A file or a folder in an archive.
pub(super) struct Member {
    /// The parts of its path in the archive. There is at least one.
    pub(super) parts: Vec<String>,
    pub(super) kind: MemberKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MemberKind {
    Folder,
    /// `index` is its position in the zip file's own list.
    File {
        index: usize,
    },
}

impl Member {
    pub(super) fn name(&self) -> &str {
        &self.parts[self.parts.len() - 1]
    }

    /// The parts of the path of the folder that has it.
    pub(super) fn folder(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }

    fn file_index(&self) -> io::Result<usize> {
        match self.kind {
            MemberKind::File { index } => Ok(index),
            MemberKind::Folder => Err(io::ErrorKind::IsADirectory.into()),
        }
    }
}

impl Archive {
    /// Lists a zip `file` that is not inside another one.
    pub(super) fn open(file: File) -> Result<Self> {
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
            let kind =
                if name.ends_with('/') { MemberKind::Folder } else { MemberKind::File { index } };
            members.insert(printable_parts, kind);
        }
        Ok(Self { zip: RefCell::new(zip), members, escaping, depth: 1 })
    }

    /// Lists a `member` that is a zip file itself. It is unpacked to a temporary file for that.
    pub(super) fn open_inner(&self, member: &Member) -> Result<Self> {
        let index = member.file_index()?;
        let packed_bytes = self.zip.borrow_mut().by_index_raw(index)?.compressed_size();
        let max_bytes =
            (MAX_INNER_MEGABYTES << 20).min(packed_bytes.saturating_mul(MAX_INNER_RATIO));
        let mut file = tempfile::tempfile()?;
        let bytes = self.copy(member, max_bytes + 1, &mut file)?;
        ensure!(
            bytes <= max_bytes,
            words_for_stderr().inner_zip_too_large(MAX_INNER_MEGABYTES, MAX_INNER_RATIO)
        );
        Ok(Self { depth: self.depth + 1, ..Self::open(file)? })
    }

    /// Unpacks at most `max_bytes` bytes of a file, and returns their number. They are counted as
    /// they come, because the size that an archive states may be false.
    pub(super) fn copy(
        &self,
        member: &Member,
        max_bytes: u64,
        out: &mut impl Write,
    ) -> Result<u64> {
        let mut zip = self.zip.borrow_mut();
        let contents = zip.by_index(member.file_index()?).with_context(unreadable)?;
        Ok(io::copy(&mut contents.take(max_bytes), out)?)
    }

    /// What is directly in `folder`, whose path is empty for the top of the archive.
    pub(super) fn members_in(&self, folder: &[String]) -> Vec<Member> {
        let mut found: Vec<Member> = Vec::new();
        // The map is sorted, so all the paths that start with `folder` come right after it.
        let below = self.members.range(folder.to_vec()..);
        for (parts, &kind) in below.take_while(|(parts, _)| parts.starts_with(folder)) {
            // The folder itself has no further part.
            let Some(child_parts) = parts.get(..=folder.len()) else { continue };
            if let Some(last) = found.last_mut()
                && last.parts == child_parts
            {
                // A name that has members below it is a folder, even if a file has it too.
                last.kind = MemberKind::Folder;
                continue;
            }
            let is_further_down = parts.len() > child_parts.len();
            let kind = if is_further_down { MemberKind::Folder } else { kind };
            found.push(Member { parts: child_parts.to_vec(), kind });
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
    // Chinese Windows writes GBK without the mark, but macOS writes UTF-8 without it too.
    let unmarked: Vec<_> = names.iter().filter(|name| !name.is_marked_utf8).collect();
    let are_utf8 = unmarked.iter().all(|name| str::from_utf8(&name.bytes).is_ok())
        && unmarked.iter().any(|name| is_plainly_utf8(&name.bytes));
    let mut decoded = Vec::new();
    for RawName { bytes, is_marked_utf8 } in &names {
        let name = if are_utf8 || *is_marked_utf8 { utf8_or_gbk(bytes) } else { decode_gbk(bytes) };
        decoded.push(name.replace('\\', "/"));
    }
    Ok(decoded)
}
