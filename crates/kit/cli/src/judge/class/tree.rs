//! Files, folders and zip files as one tree. A folder is listed only when it is asked for.

use std::collections::VecDeque;
use std::fs::{self, DirEntry, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use kit_words::escape::utf8_or_gbk;
use kit_words::{Sentence, say};

use super::archive::{Archive, Member, MemberKind};
use super::names::{self, ProblemNames};
use super::place::{self, NameEncoding, Place};
use crate::judge::files::is_hidden;
use crate::messages::short_list;

/// This allows a zip file for the class, for each exam room in it, and for each student in that:
/// `class.zip/room1.zip/Bob.zip`.
const MAX_NESTED_ZIPS: usize = 3;
/// When a search has met this many files and folders, it opens no further folder.
const MAX_LISTED: usize = 100_000;
/// A search opens no folder that is this many levels below its start.
const MAX_DEPTH: usize = 32;
/// No more of a file is read. It is above the runner's limit on a source, which is 4 MB, so a file
/// that we cut short is refused as too large, and never compiled.
const MAX_READ_BYTES: u64 = 5 << 20;

/// What a node is. For a file, its name decides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeKind {
    Folder,
    /// A zip file, which is read as a folder.
    Zip,
    /// An archive that we cannot open, such as `a.rar`, or a zip file that is nested too deeply.
    Unopenable,
    Source,
    Other,
}

/// Where the bytes of a node are.
#[derive(Clone)]
enum Storage {
    Disk { path: PathBuf, reached: Reached },
    Archive(Rc<Archive>, Rc<Member>),
}

/// How a node on the disk was reached. Only one link to a folder is followed on any path, so that
/// the tree has no cycle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reached {
    Directly,
    ThroughLink,
    /// It is a link to a folder, and is itself below a link. It is named, but never listed.
    ThroughSecondLink,
}

/// A file or a folder.
#[derive(Clone)]
pub(in crate::judge) struct Node {
    /// The absolute path that the user is shown, such as `/class/Bob.zip/a.cpp`. It is safe to
    /// print, but may not open: see [`Self::on_disk`].
    pub(super) path: PathBuf,
    /// `path` without any `.zip`, such as `/class/Bob/a.cpp`. Students are identified by this, so
    /// that packing or unpacking changes nobody.
    pub(super) place: Place,
    pub(super) kind: NodeKind,
    storage: Storage,
    problems: ProblemNames,
}

/// The files below a node, the shallowest first.
#[derive(Default)]
pub(super) struct Listing {
    pub(super) files: Vec<Node>,
    pub(super) unreadable: Vec<Unreadable>,
    /// The folders that were not opened, because of [`MAX_DEPTH`] or [`MAX_LISTED`].
    pub(super) unsearched: Vec<Node>,
}

/// A folder or a zip file that could not be listed.
pub(super) struct Unreadable {
    pub(super) node: Node,
    pub(super) error: anyhow::Error,
}

impl Node {
    /// What is on the disk at `path`.
    pub(super) fn open(path: &Path, problems: ProblemNames) -> Result<Self> {
        let path = place::resolved(path)?;
        let decoded = place::decoded(&path);
        Ok(Self::new(decoded, Storage::Disk { path, reached: Reached::Directly }, problems))
    }

    fn new(path: PathBuf, storage: Storage, problems: ProblemNames) -> Self {
        let kind = match &storage {
            Storage::Disk { path: on_disk, .. } if on_disk.is_dir() => NodeKind::Folder,
            // Reading a pipe or a device could wait for ever.
            Storage::Disk { path: on_disk, .. } if on_disk.exists() && !on_disk.is_file() => {
                NodeKind::Other
            }
            Storage::Disk { .. } => names::kind_of(&path),
            Storage::Archive(_, member) if member.kind == MemberKind::Folder => NodeKind::Folder,
            Storage::Archive(archive, _) => match names::kind_of(&path) {
                NodeKind::Zip if archive.depth == MAX_NESTED_ZIPS => NodeKind::Unopenable,
                kind => kind,
            },
        };
        Self { place: Place::of_decoded(&path), path, kind, storage, problems }
    }

    /// Whether there is a folder, a zip file or a student's source at `place`.
    pub(in crate::judge) fn exists(place: &Place, problems: ProblemNames) -> bool {
        let path: PathBuf = place.parts().iter().collect();
        let Some(last_real_folder) = path.ancestors().find(|folder| folder.is_dir()) else {
            return false;
        };
        let Ok(start) = Self::open(last_real_folder, problems) else { return false };
        let remaining_names = &place.parts()[last_real_folder.iter().count()..];
        // The rest of the way may lead through zip files. The name `Bob` matches `Bob`, `Bob.zip`
        // and `Bob.cpp`, so there can be several nodes at each step.
        let mut matches = vec![start];
        for name in remaining_names {
            let mut children = Vec::new();
            for node in &matches {
                children.extend(node.children().unwrap_or_default());
            }
            children
                .retain(|child| child.place.name() == name || child.student_place().name() == name);
            matches = children;
        }
        !matches.is_empty()
    }

    pub(super) fn name(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    pub(super) fn problems(&self) -> ProblemNames {
        self.problems
    }

    /// Whether it can be listed, as a zip file can too.
    pub(super) fn is_folder(&self) -> bool {
        matches!(self.kind, NodeKind::Folder | NodeKind::Zip)
    }

    /// The place of the student that this node would be as an entry of a class's folder. It is
    /// `class/Ann` for each of `class/Ann`, `class/Ann.zip` and `class/keychest.Ann.cpp`.
    pub(super) fn student_place(&self) -> Place {
        if self.is_folder() {
            return self.place.clone();
        }
        self.place.parent().join(&self.problems.author_of(self.name()))
    }

    /// Its path on the disk, unless it is in a zip file.
    pub(super) fn on_disk(&self) -> Option<&Path> {
        match &self.storage {
            Storage::Disk { path, .. } => Some(path),
            Storage::Archive(..) => None,
        }
    }

    /// The folder that has it, unless it is the root or in a zip file.
    pub(super) fn parent(&self) -> Option<Self> {
        let path = self.on_disk()?.parent()?.to_owned();
        let storage = Storage::Disk { path, reached: Reached::Directly };
        Some(Self::new(self.path.parent()?.to_owned(), storage, self.problems))
    }

    /// The node itself, and then each folder around it.
    pub(super) fn ancestors(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), Self::parent)
    }

    /// All that is in the folder that has it, itself included. Callers only search these, so they
    /// are in no particular order.
    pub(super) fn siblings(&self) -> Vec<Self> {
        match &self.storage {
            Storage::Disk { .. } => {
                self.parent().and_then(|parent| parent.children().ok()).unwrap_or_default()
            }
            Storage::Archive(archive, member) => {
                let folder = self.path.parent().expect("a member is below its zip file");
                self.nodes_of(folder, archive, archive.members_in(member.folder()))
            }
        }
    }

    /// What is directly in it, without hidden files. `2` comes before `10`.
    pub(super) fn children(&self) -> Result<Vec<Self>> {
        let mut children = match (&self.storage, self.kind) {
            (Storage::Disk { path, reached }, NodeKind::Folder) => {
                self.list_disk(path, *reached)?
            }
            (Storage::Archive(archive, member), NodeKind::Folder) => {
                self.nodes_of(&self.path, archive, archive.members_in(&member.parts))
            }
            (_, NodeKind::Zip) => self.list_zip(&Rc::new(self.open_zip()?)),
            _ => Vec::new(),
        };
        children
            .sort_by(|first, second| alphanumeric_sort::compare_str(first.name(), second.name()));
        Ok(children)
    }

    fn list_disk(&self, folder: &Path, reached: Reached) -> Result<Vec<Self>> {
        ensure!(reached != Reached::ThroughSecondLink, say!(link_below_link()));
        let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
        let encoding = NameEncoding::of(entries.iter().map(DirEntry::file_name));
        let mut children = Vec::new();
        for entry in entries {
            let name = encoding.decode(&entry.file_name());
            let path = entry.path();
            let is_link = entry.file_type()?.is_symlink() && path.is_dir();
            if is_hidden(&name) || (is_link && leads_upwards(&path, folder)) {
                continue;
            }
            let reached = match (is_link, reached) {
                (false, _) => reached,
                (true, Reached::Directly) => Reached::ThroughLink,
                (true, _) => Reached::ThroughSecondLink,
            };
            let storage = Storage::Disk { path, reached };
            children.push(Self::new(self.path.join(name), storage, self.problems));
        }
        Ok(children)
    }

    fn open_zip(&self) -> Result<Archive> {
        match &self.storage {
            Storage::Disk { path, .. } => Archive::open(File::open(path)?),
            Storage::Archive(archive, member) => archive.open_inner(member),
        }
    }

    /// The children of this zip file. People pack a folder as often as its contents, so if there is
    /// only one folder in it, that level is skipped: `Bob.zip` with `Bob/a.cpp` has the child
    /// `a.cpp`.
    ///
    /// The level stays where its name matters. In `Bob.zip/keychest`, it says which problem the
    /// sources are for. In `room1.zip/Bob`, it names the only student of an exam room.
    fn list_zip(&self, archive: &Rc<Archive>) -> Vec<Self> {
        let mut members = archive.members_in(&[]);
        if let [only] = &members[..]
            && only.kind == MemberKind::Folder
        {
            let names_problem = self.problems.named_by(only.name()).is_some();
            let names_student = names::is_room(self.place.name()) && !names::is_room(only.name());
            if !names_problem && !names_student {
                members = archive.members_in(&only.parts);
            }
        }
        self.nodes_of(&self.path, archive, members)
    }

    fn nodes_of(&self, folder: &Path, archive: &Rc<Archive>, members: Vec<Member>) -> Vec<Self> {
        let mut nodes = Vec::new();
        for member in members {
            // The name is appended as text. On Windows, `join` would take a name such as `C:` for a
            // drive, and drop `folder`.
            let mut path = folder.as_os_str().to_owned();
            path.push(MAIN_SEPARATOR_STR);
            path.push(member.name());
            let storage = Storage::Archive(Rc::clone(archive), Rc::new(member));
            nodes.push(Self::new(path.into(), storage, self.problems));
        }
        nodes
    }

    /// The names in this zip file, such as `../a.cpp`, that would be unpacked outside its folder.
    pub(super) fn escaping_names(&self) -> Vec<String> {
        if self.kind != NodeKind::Zip {
            return Vec::new();
        }
        self.open_zip().map(|archive| archive.escaping).unwrap_or_default()
    }

    /// The files in these `nodes` and below them, except in the folders that are `ignored`.
    pub(super) fn files_in(nodes: &[Self], ignored: &[Place]) -> Listing {
        let mut found = Listing::default();
        let mut waiting: VecDeque<_> = nodes.iter().map(|node| (node.clone(), 0)).collect();
        let mut listed = 0;
        while let Some((node, depth)) = waiting.pop_front() {
            if !node.is_folder() {
                found.files.push(node);
                continue;
            }
            if ignored.contains(&node.place) {
                continue;
            }
            if depth >= MAX_DEPTH || listed >= MAX_LISTED {
                found.unsearched.push(node);
                continue;
            }
            match node.children() {
                Ok(children) => {
                    listed += children.len();
                    waiting.extend(children.into_iter().map(|child| (child, depth + 1)));
                }
                Err(error) => found.unreadable.push(Unreadable { node, error }),
            }
        }
        found
    }

    /// The bytes of a file, up to [`MAX_READ_BYTES`].
    pub(super) fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.storage {
            Storage::Disk { path, .. } if path.metadata()?.is_file() => {
                File::open(path)?.take(MAX_READ_BYTES).read_to_end(&mut bytes)?;
            }
            Storage::Archive(archive, member) if !self.is_folder() => {
                archive.copy(member, MAX_READ_BYTES, &mut bytes)?;
            }
            _ => bail!(io::Error::from(io::ErrorKind::InvalidInput)),
        }
        Ok(bytes)
    }

    /// The text of each source in these `nodes`.
    pub(in crate::judge) fn texts_in(nodes: &[Self]) -> impl Iterator<Item = String> {
        let files = Self::files_in(nodes, &[]).files;
        let sources = files.into_iter().filter(|file| file.kind == NodeKind::Source);
        sources.filter_map(|file| file.read().ok()).map(|bytes| utf8_or_gbk(&bytes))
    }
}

/// The message that says why the folders with these `names` are in [`Listing::unsearched`].
pub(super) fn not_searched(names: impl IntoIterator<Item = String>) -> Sentence {
    let names = short_list(names);
    say!(folders_not_searched(MAX_DEPTH, MAX_LISTED, &names))
}

/// Whether a `link` in `folder` leads to that folder, or to one around it. A link that cannot be
/// resolved counts too, so that it is not followed.
fn leads_upwards(link: &Path, folder: &Path) -> bool {
    match (link.canonicalize(), folder.canonicalize()) {
        (Ok(target), Ok(folder)) => folder.starts_with(target),
        _ => true,
    }
}
