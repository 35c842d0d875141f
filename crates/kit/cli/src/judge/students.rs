//! Finds the students of a contest from where the sources are.
//!
//! A source with a problem's name lies in its student's folder, or in that problem's folder in it.
//! The depth at which most of those folders are is the depth of the students. The folders above
//! them are classes or rooms, and every folder, source or archive in a class is a student too.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kit_words::escape::path_name;

use super::listing::{Item, Kind, Listing};
use crate::language::for_stderr;

/// A name with this many wrong letters is still taken for a mistyped name of a problem.
const MOST_TYPOS: usize = 2;

/// The names of the contest's problems. The one that is being judged is first.
pub(super) struct Tasks(pub(super) Vec<&'static str>);

impl Tasks {
    /// The problem after which a file or a folder is named, perhaps with a slip.
    fn named_by(&self, path: &Path) -> Option<&str> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let start = name.split('.').next()?;
        self.0.iter().copied().find(|task| strsim::osa_distance(start, task) <= MOST_TYPOS)
    }

    /// The problem that a file is meant for, as far as its name or else its folder tells.
    pub(super) fn meant_by(&self, path: &Path) -> Option<&str> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let mentioned = self.0.iter().copied().find(|task| name.contains(task));
        mentioned.or(self.named_by(path)).or_else(|| self.named_by(path.parent()?))
    }

    pub(super) fn is_for_another(&self, path: &Path) -> bool {
        self.meant_by(path).is_some_and(|task| task != self.0[0])
    }

    /// The folder of the student who would have put a source at `path`.
    fn owner<'p>(&self, path: &'p Path) -> &'p Path {
        let folder = path.parent().unwrap_or(path);
        folder.parent().filter(|_| self.named_by(folder).is_some()).unwrap_or(folder)
    }
}

/// Each student's folder. For a student who is only a file, it is that file's path without its
/// extension. With `is_one_student`, the listing is known to be no class.
pub(super) fn find(
    listing: &Listing,
    tasks: &Tasks,
    is_one_student: bool,
) -> Result<BTreeSet<PathBuf>> {
    let Listing { root, items, .. } = listing;
    if is_one_student {
        return Ok([root.clone()].into());
    }
    let sources = items.iter().filter(|item| matches!(item.kind, Kind::Source(_)));
    let (named, mut others): (Vec<_>, Vec<_>) =
        sources.map(|item| &*item.path).partition(|path| tasks.named_by(path).is_some());
    others.retain(|path| !tasks.is_for_another(path));
    let (students, classes) = if named.is_empty() && are_named_after_students(&others, root, tasks)
    {
        let folders = others
            .iter()
            .filter_map(|path| path.parent())
            .chain(others.is_empty().then_some(&**root));
        (BTreeSet::new(), folders.collect())
    } else {
        let sources = if named.is_empty() { &others } else { &named };
        folders_of(sources.iter().map(|path| tasks.owner(path)).collect(), root)?
    };
    if let [only] = Vec::from_iter(&students)[..] {
        let unnamed = others
            .iter()
            .filter(|path| path.parent() == Some(only) && tasks.meant_by(path).is_none());
        ensure!(unnamed.count() < 2, for_stderr().student_or_class(path_name(only)));
    }

    let is_in_class = |item: &&Item| item.path.parent().is_some_and(|it| classes.contains(it));
    let mut found = BTreeSet::new();
    for item in items.iter().filter(is_in_class).filter(|item| item.kind != Kind::Other) {
        let is_room = item.kind == Kind::Folder
            && classes.iter().chain(&students).any(|inner| inner.starts_with(&item.path));
        if !is_room && tasks.named_by(&item.path).is_none() && !tasks.is_for_another(&item.path) {
            found.insert(item.without_extension());
        }
    }
    found.extend(students.into_iter().map(Path::to_owned));
    Ok(found)
}

/// Whether each source is a student: their names all differ, and they share their folders.
fn are_named_after_students(sources: &[&Path], root: &Path, tasks: &Tasks) -> bool {
    let names: BTreeSet<_> = sources.iter().map(|path| path.file_name()).collect();
    let owners: BTreeSet<_> = sources.iter().map(|path| tasks.owner(path)).collect();
    let are_loose = sources.iter().all(|path| path.parent() == Some(root));
    are_loose || (names.len() == sources.len() && owners.len() < sources.len())
}

/// The folders of the students who have sources, and the folders of their classes.
fn folders_of<'p>(
    owners: BTreeSet<&'p Path>,
    root: &Path,
) -> Result<(BTreeSet<&'p Path>, BTreeSet<&'p Path>)> {
    let depth = |path: &Path| path.iter().count();
    let mut counts = BTreeMap::<_, usize>::new();
    owners.iter().for_each(|owner| *counts.entry(depth(owner)).or_default() += 1);
    let mut level =
        counts.iter().min_by_key(|&(_, count)| Reverse(count)).map_or(0, |(&depth, _)| depth);

    // If all have one folder of the same name, as in `ID/day1`, the students are above those.
    let usual = || owners.iter().filter(|owner| depth(owner) == level);
    let names: BTreeSet<_> = usual().map(|owner| owner.file_name()).collect();
    if names.len() == 1 && usual().count() > 1 {
        level -= 1;
    }

    let at_level = |owner: &&'p Path| owner.ancestors().nth(depth(owner).saturating_sub(level));
    let all: BTreeSet<_> = owners.iter().filter_map(at_level).collect();
    let mut students = all.clone();
    students.retain(|outer| !all.iter().any(|inner| inner != outer && inner.starts_with(outer)));
    for student in students.iter().filter(|student| !owners.contains(*student)) {
        let inside = owners.iter().filter(|owner| owner.starts_with(student));
        ensure!(inside.count() < 2, for_stderr().student_or_class(path_name(student)));
    }
    let usual = students.iter().filter(|student| depth(student) == level);
    let classes =
        usual.filter_map(|student| student.parent()).filter(|it| it.starts_with(root)).collect();
    Ok((students, classes))
}
