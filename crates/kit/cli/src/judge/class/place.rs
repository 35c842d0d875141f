//! Where something is, in a form that does not depend on how its path was typed.

use std::ffi::{OsStr, OsString};
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf, absolute};

use kit_words::escape::{decode_gbk, path_name};

const PARENT: &str = "..";
const ACCENTED_LETTERS: RangeInclusive<char> = 'À'..='ſ';

/// The parts of an absolute path, each safe to print.
///
/// A zip file has the place of the folder that it unpacks to, so a student or a class stays the
/// same when it is packed or unpacked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::judge) struct Place(Vec<String>);

impl Place {
    /// The place of `path`, which need not exist.
    pub(in crate::judge) fn of(path: &Path) -> io::Result<Self> {
        Ok(Self::of_decoded(&decoded(&resolved(path)?)))
    }

    /// The place of a `path` that is already [`resolved`] and [`decoded`].
    pub(super) fn of_decoded(path: &Path) -> Self {
        Self(path.iter().map(|part| without_zip(&part.to_string_lossy()).to_owned()).collect())
    }

    pub(in crate::judge) fn parts(&self) -> &[String] {
        &self.0
    }

    /// Its last part.
    pub(in crate::judge) fn name(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    /// The folder that has it. The root is its own parent.
    pub(in crate::judge) fn parent(&self) -> Self {
        let mut parts = self.0.clone();
        if parts.len() > 1 {
            parts.pop();
        }
        Self(parts)
    }

    pub(in crate::judge) fn join(&self, name: &str) -> Self {
        let mut parts = self.0.clone();
        parts.push(name.to_owned());
        Self(parts)
    }

    /// Whether it is `folder`, or below it.
    pub(in crate::judge) fn is_within(&self, folder: &Self) -> bool {
        self.0.starts_with(&folder.0)
    }

    /// The relative path to it from `start`, such as `["..", "class", "Ann"]`. Results store that,
    /// so they can move together with the class.
    pub(in crate::judge) fn relative_to(&self, start: &Self) -> Vec<String> {
        let shared = self.0.iter().zip(&start.0).take_while(|(own, other)| own == other).count();
        let mut way = vec![PARENT.to_owned(); start.0.len() - shared];
        way.extend_from_slice(&self.0[shared..]);
        way
    }

    /// The place to which `way`, a result of [`Self::relative_to`], leads from here.
    pub(in crate::judge) fn follow(&self, way: &[String]) -> Self {
        let mut parts = self.0.clone();
        for step in way {
            if step == PARENT {
                parts.pop();
            } else {
                parts.push(step.clone());
            }
        }
        if parts.is_empty() { self.clone() } else { Self(parts) }
    }
}

fn without_zip(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("zip") => stem,
        _ => name,
    }
}

/// `path` as an absolute one, through no link to a folder, and with the capitals that are on the
/// disk.
pub(super) fn resolved(path: &Path) -> io::Result<PathBuf> {
    let path = absolute(path)?;
    // A link to a file keeps its own name, which may be a student's. So does a path that does not
    // exist, as it cannot be resolved.
    let keeps_name = !path.is_dir() && (path.is_symlink() || !path.exists());
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) if keeps_name => Ok(resolved(parent)?.join(name)),
        _ => dunce::canonicalize(&path),
    }
}

/// An absolute `path` with each part decoded and safe to print. The encoding of a name depends on
/// the other names in its folder, so this gives what listing each folder would give.
pub(super) fn decoded(path: &Path) -> PathBuf {
    let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else {
        return path.to_owned();
    };
    let encoding = if !name.is_ascii()
        && let Ok(siblings) = parent.read_dir()
    {
        NameEncoding::of(siblings.flatten().map(|entry| entry.file_name()))
    } else {
        NameEncoding::Utf8
    };
    decoded(parent).join(encoding.decode(name))
}

/// The encoding of the names in one folder on the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameEncoding {
    Utf8,
    /// On Linux, a class that was unpacked from Windows has its names in GBK.
    Gbk,
}

impl NameEncoding {
    /// One name that is not UTF-8 shows that the others may be in GBK too.
    pub(super) fn of(mut names: impl Iterator<Item = OsString>) -> Self {
        if names.any(|name| name.to_str().is_none()) { Self::Gbk } else { Self::Utf8 }
    }

    /// The name of a file in that folder, safe to print.
    pub(super) fn decode(self, name: &OsStr) -> String {
        let bytes = name.as_encoded_bytes();
        if self == Self::Gbk && !is_plainly_utf8(bytes) {
            path_name(decode_gbk(bytes).as_ref())
        } else {
            path_name(name.as_ref())
        }
    }
}

/// Whether `name` is surely UTF-8, and not GBK. Being valid is not enough: 郑伟 in GBK is also the
/// UTF-8 of a Hebrew mark and a Greek letter. So it must read as Chinese, or as a word with an
/// accent, such as `José`.
pub(super) fn is_plainly_utf8(name: &[u8]) -> bool {
    let Ok(name) = str::from_utf8(name) else { return false };
    let characters: Vec<_> = name.chars().collect();
    // In UTF-8, a Chinese character has at least three bytes.
    let has_long_character = characters.iter().any(|character| character.len_utf8() >= 3);
    let has_accent = characters
        .windows(2)
        .any(|pair| pair[0].is_ascii_lowercase() && ACCENTED_LETTERS.contains(&pair[1]));
    has_long_character || has_accent
}
