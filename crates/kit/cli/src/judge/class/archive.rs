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
use crate::language::for_stderr;

/// The limit on a zip file inside another one.
const MAX_INNER_MEGABYTES: u64 = 256;
/// A zip file hardly shrinks when it is packed again. One that does only wastes our time.
const MAX_INNER_RATIO: u64 = 1000;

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
    /// A folder has none.
    pub(super) index: Option<usize>,
}

impl Archive {
    pub(super) fn open(file: File, depth: usize) -> Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(file)).with_context(unreadable)?;
        let mut members = BTreeMap::new();
        let mut escaping = Vec::new();
        for (index, name) in names_in(&mut zip)?.into_iter().enumerate() {
            let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
            if name.starts_with('/') || name.get(1..2) == Some(":") || parts.contains(&"..") {
                escaping.push(escaped(&name));
            } else if !parts.is_empty() && !parts.iter().any(|part| is_hidden(part)) {
                let parts = parts.iter().map(|part| path_name(part.as_ref())).collect();
                members.insert(parts, (!name.ends_with('/')).then_some(index));
            }
        }
        Ok(Self { zip: RefCell::new(zip), members, escaping, depth })
    }

    /// The member at `index`, which is a zip file itself.
    pub(super) fn open_inner(&self, index: usize) -> Result<Self> {
        let packed = self.zip.borrow_mut().by_index_raw(index)?.compressed_size();
        let limit = (MAX_INNER_MEGABYTES << 20).min(packed.saturating_mul(MAX_INNER_RATIO));
        let mut file = tempfile::tempfile()?;
        let bytes = self.copy(index, limit + 1, &mut file)?;
        ensure!(bytes <= limit, for_stderr().inner_zip_too_large(MAX_INNER_MEGABYTES));
        Self::open(file, self.depth + 1)
    }

    /// Unpacks at most `limit` bytes of a member, and returns their number. The sizes that an
    /// archive states may be false.
    pub(super) fn copy(&self, index: usize, limit: u64, out: &mut impl Write) -> Result<u64> {
        let mut zip = self.zip.borrow_mut();
        let member = zip.by_index(index).with_context(unreadable)?;
        Ok(io::copy(&mut member.take(limit), out)?)
    }

    /// What is directly in `folder`.
    pub(super) fn members_in(&self, folder: &[String]) -> Vec<Member> {
        let mut found: Vec<Member> = Vec::new();
        let below = self.members.range(folder.to_vec()..);
        for (parts, &index) in below.take_while(|(parts, _)| parts.starts_with(folder)) {
            let Some(own_parts) = parts.get(..=folder.len()) else { continue };
            let index = index.filter(|_| own_parts.len() == parts.len());
            match found.last_mut() {
                Some(last) if last.parts == own_parts => last.index = None,
                _ => found.push(Member { parts: own_parts.to_vec(), index }),
            }
        }
        found
    }
}

fn unreadable() -> String {
    for_stderr().zip_unreadable().to_string()
}

struct RawName {
    bytes: Vec<u8>,
    is_marked_utf8: bool,
}

/// The name of each member. Those that are not marked as UTF-8 all have one encoding.
fn names_in(zip: &mut Zip) -> Result<Vec<String>> {
    const UTF8_FLAG: u16 = 1 << 11;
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
