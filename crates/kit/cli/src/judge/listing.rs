//! Everything in what a coach gives us, with each zip file opened as a folder.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kit_runner::Source;
use kit_words::escape::{escaped, gbk, path_name, utf8_or_gbk};
use tempfile::TempDir;
use zip::ZipArchive;

use super::files::{is_hidden, paths_below, portable_name};
use crate::language::for_stderr;

/// The limits on all that is unpacked from one argument.
const MOST_MEGABYTES: u64 = 256;
const MOST_FILES: usize = 20_000;
/// The class's zip file may hold one for each room, and that one for each student.
const MOST_NESTED_ZIPS: usize = 3;
/// A file that is cut to this length is still too large to be a source.
const MOST_SOURCE_BYTES: u64 = 5 << 20;

const ARCHIVES: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "xz"];
const HEADERS: [&str; 2] = ["h", "hpp"];

#[derive(PartialEq, Eq)]
pub(super) enum Kind {
    Folder,
    /// A source, which is on the disk at this path.
    Source(PathBuf),
    /// An archive that we cannot open.
    Archive,
    Other,
}

pub(super) struct Item {
    /// Its whole path, as if every zip file were a folder.
    pub(super) path: PathBuf,
    /// Its name in reports. It is safe to print.
    pub(super) shown: String,
    pub(super) kind: Kind,
}

impl Item {
    /// Its path, without the extensions of a source or an archive.
    pub(super) fn without_extension(&self) -> PathBuf {
        let mut path = self.path.clone();
        while self.kind != Kind::Folder && (is_source(&path) || has_extension(&path, &ARCHIVES)) {
            path.set_extension("");
        }
        path
    }
}

pub(super) struct Listing {
    /// The folder that was given, or that has the file that was given.
    pub(super) root: PathBuf,
    pub(super) items: Vec<Item>,
    /// The unpacked sources, which must stay until they are judged.
    unpacked: Vec<TempDir>,
    bytes_left: u64,
    files_left: usize,
}

impl Listing {
    /// Lists `given`. `prefix` starts the shown name of all that is in it. The folders in
    /// `ignored` are left out.
    pub(super) fn new(
        given: &Path,
        prefix: &Path,
        ignored: &[&Path],
        tasks: &[&str],
    ) -> Result<Self> {
        ensure!(given.exists(), for_stderr().no_such_path(path_name(given)));
        // A path such as `..` has no name of its own.
        let whole = match given.file_name() {
            Some(_) => std::path::absolute(given)?,
            None => given.canonicalize()?,
        };
        let (root, bytes_left) = (PathBuf::from(path_name(&whole)), MOST_MEGABYTES << 20);
        let mut listing = Self {
            root,
            items: Vec::new(),
            unpacked: Vec::new(),
            bytes_left,
            files_left: MOST_FILES,
        };
        let members = if given.is_dir() {
            members_of_folder(given, ignored)
        } else if has_extension(given, &["zip"]) {
            let (wrapper, members) =
                listing.unpack(given, tasks).with_context(|| path_name(given))?;
            listing.root.set_extension("");
            listing.root.extend(wrapper);
            members
        } else {
            let path = listing.root.clone();
            listing.root.pop();
            listing.add(path, given, Some(given.to_owned()), 0, tasks);
            return Ok(listing);
        };
        for (name, on_disk) in members {
            listing.add(listing.root.join(&name), &prefix.join(name), on_disk, 1, tasks);
        }
        Ok(listing)
    }

    fn add(
        &mut self,
        path: PathBuf,
        shown: &Path,
        on_disk: Option<PathBuf>,
        depth: usize,
        tasks: &[&str],
    ) {
        let kind = match on_disk {
            Some(folder) if folder.is_dir() => Kind::Folder,
            Some(file) if is_source(&path) => Kind::Source(file),
            Some(file) if has_extension(&path, &["zip"]) && depth < MOST_NESTED_ZIPS => {
                match self.unpack(&file, tasks) {
                    Ok((_, members)) => {
                        for (name, on_disk) in members {
                            let inner = path.with_extension("").join(&name);
                            self.add(inner, &shown.join(name), on_disk, depth + 1, tasks);
                        }
                        let path = path.with_extension("");
                        return self.items.push(Item {
                            path,
                            shown: path_name(shown),
                            kind: Kind::Folder,
                        });
                    }
                    Err(_) => Kind::Archive,
                }
            }
            _ if has_extension(&path, &ARCHIVES) => Kind::Archive,
            _ => Kind::Other,
        };
        self.items.push(Item { path, shown: path_name(shown), kind });
    }

    /// Unpacks what a compiler needs of a zip file. If all its members are in one folder, which is
    /// not a problem's, their names are relative to that, and it is returned too.
    fn unpack(&mut self, path: &Path, tasks: &[&str]) -> Result<(Option<String>, Vec<Member>)> {
        let words = for_stderr();
        let too_large = || words.zip_too_large(MOST_MEGABYTES, MOST_FILES);
        let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))
            .with_context(|| words.zip_unreadable())?;
        let (folder, mut members) = (tempfile::tempdir()?, Vec::<Member>::new());
        for (index, name) in names_in(&mut archive)?.into_iter().enumerate() {
            let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
            let is_needed = is_source(name.as_ref()) || has_extension(name.as_ref(), &HEADERS);
            let leaves =
                name.starts_with('/') || name.get(1..2) == Some(":") || parts.contains(&"..");
            ensure!(!(is_needed && leaves), words.zip_leaves_folder(escaped(&name)));
            if parts.is_empty() || parts.iter().any(|part| is_hidden(part)) {
                continue;
            }
            // A zip file need not list its folders. Any folder on the disk can stand for them.
            let folders = (1..parts.len() + usize::from(name.ends_with('/')))
                .map(|end| parts[..end].join("/"));
            members.extend(folders.map(|name| (name.into(), Some(folder.path().to_owned()))));
            if name.ends_with('/') {
                continue;
            }
            let mut on_disk = None;
            if is_needed || has_extension(name.as_ref(), &["zip"]) {
                let inside: PathBuf = parts.iter().map(|part| portable_name(part)).collect();
                let extension = Path::new(&name).extension().unwrap_or_default();
                let target = on_disk.insert(folder.path().join(inside).with_extension(extension));
                fs::create_dir_all(target.with_file_name(""))?;
                let member = archive.by_index(index).with_context(|| words.zip_unreadable())?;
                // The sizes that an archive states may be false, so the bytes are counted.
                let most = if is_needed { MOST_SOURCE_BYTES } else { self.bytes_left + 1 };
                // A link becomes a plain file, so nothing can be written through it.
                let mut file = File::create_new(target).with_context(|| escaped(&name))?;
                let written = io::copy(&mut member.take(most), &mut file)?;
                self.bytes_left = self.bytes_left.checked_sub(written).with_context(too_large)?;
                self.files_left = self.files_left.checked_sub(1).with_context(too_large)?;
            }
            members.push((parts.join("/").into(), on_disk));
        }
        self.unpacked.push(folder);
        members.sort_by(|first, second| alphanumeric_sort::compare_path(&first.0, &second.0));
        members.dedup();
        Ok(without_wrapper(members, tasks))
    }
}

/// A relative path, and where that is on the disk, if it is.
type Member = (PathBuf, Option<PathBuf>);

fn without_wrapper(members: Vec<Member>, tasks: &[&str]) -> (Option<String>, Vec<Member>) {
    let wrapper = members.first().filter(|(first, on_disk)| {
        let is_task = tasks.iter().any(|task| first.as_os_str().eq_ignore_ascii_case(task));
        let has_all = members.iter().all(|(name, _)| name.starts_with(first));
        has_all && !is_task && on_disk.as_ref().is_some_and(|folder| folder.is_dir())
    });
    let Some(wrapper) = wrapper.map(|(first, _)| first.clone()) else { return (None, members) };
    let inside =
        members.into_iter().skip(1).map(|(name, on_disk)| (name.iter().skip(1).collect(), on_disk));
    (Some(path_name(&wrapper)), inside.collect())
}

/// The name of each member. Those that are not marked as UTF-8 all have one encoding.
fn names_in(archive: &mut ZipArchive<BufReader<File>>) -> Result<Vec<String>> {
    const UTF8_FLAG: u16 = 1 << 11;
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index).with_context(|| for_stderr().zip_unreadable())?;
        names.push((member.name_raw().to_vec(), member.flags().as_u16() & UTF8_FLAG != 0));
    }
    // macOS writes UTF-8 without the mark.
    let mut unmarked = names.iter().filter(|(_, is_marked)| !is_marked).map(|(name, _)| &name[..]);
    let is_utf8 =
        unmarked.clone().all(|name| str::from_utf8(name).is_ok()) && unmarked.any(is_plainly_utf8);
    let decode = |(name, is_marked): &(Vec<u8>, bool)| {
        if is_utf8 || *is_marked { utf8_or_gbk(name) } else { gbk(name) }
    };
    Ok(names.iter().map(|name| decode(name).replace('\\', "/")).collect())
}

/// Some names in GBK are valid UTF-8 too, but never as Chinese, nor as a word with an accent.
fn is_plainly_utf8(name: &[u8]) -> bool {
    let characters: Vec<_> = str::from_utf8(name).unwrap_or_default().chars().collect();
    let is_accent = |pair: &[char]| pair[0].is_ascii_lowercase() && ('À'..='ſ').contains(&pair[1]);
    characters.iter().any(|character| character.len_utf8() > 2)
        || characters.windows(2).any(is_accent)
}

/// On Linux, a class that was unpacked from Windows has its names in GBK.
fn members_of_folder(folder: &Path, ignored: &[&Path]) -> Vec<Member> {
    let mut paths: Vec<_> = paths_below(folder, usize::MAX).collect();
    let is_ignored = |path: &&PathBuf| {
        path.is_dir()
            && ignored.iter().any(|other| same_file::is_same_file(path, other).unwrap_or(false))
    };
    let ignored: Vec<_> = paths.iter().filter(is_ignored).cloned().collect();
    paths.retain(|path| !ignored.iter().any(|other| path.starts_with(other)));
    let has_gbk = paths.iter().any(|path| path.to_str().is_none());
    let decode = |part: &std::ffi::OsStr| {
        let bytes = part.as_encoded_bytes();
        if has_gbk && !is_plainly_utf8(bytes) { gbk(bytes) } else { utf8_or_gbk(bytes) }
    };
    let name = |path: &Path| path.strip_prefix(folder).unwrap_or(path).iter().map(decode).collect();
    paths.into_iter().map(|path| (name(&path), Some(path))).collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|known| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known)))
}

/// Notepad adds `.txt` to a name, and Windows hides that. Hydro adds the language's version.
fn is_source(path: &Path) -> bool {
    let has_second_extension = has_extension(path, &["txt"]) || hydro_parts(path).is_some();
    Source::is_supported(path)
        || (has_second_extension && Source::is_supported(&path.with_extension("")))
}

/// The user and the problem in a name that Hydro exports, such as `U12_P1003_R65f0c2.cc.cc14o2`.
pub(super) fn hydro_parts(path: &Path) -> Option<(&str, &str)> {
    let (user, rest) = path.file_name()?.to_str()?.split_once("_P")?;
    user.strip_prefix('U')?.parse::<i64>().ok()?;
    Some((user, rest.split_once("_R")?.0))
}
