//! Chooses the one source of a student that is judged.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use kit_runner::Source;
use kit_words::{Message, Words};

use super::evidence::is_record;
use super::hydro::Record;
use super::tree::{Node, NodeKind};
use super::{Place, names};
use crate::stress::has_contest_name;

/// How well a file fits NOIP's rules, which demand `Ann/keychest.cpp` or
/// `Ann/keychest/keychest.cpp`. The best fit comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It has the right name, and is in the right folder.
    Exact,
    /// It is named after its student, as `Ann.cpp` is, so the rules cannot be applied to it.
    Loose,
    WrongFolder,
    WrongName,
    /// It is an archive that we cannot open.
    Unopenable,
}

/// The candidate with the smallest rank is chosen. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    fit: Fit,
    /// Of a user's submissions to the judge Hydro, the last one counts. It is empty for other
    /// files.
    record_id: Reverse<String>,
    is_in_backup: bool,
    is_not_cpp: bool,
    depth: usize,
}

/// A file that could be meant for the problem that is being judged.
pub(super) struct Candidate<'a> {
    pub(super) file: &'a Node,
    rank: Rank,
}

impl<'a> Candidate<'a> {
    /// Ranks a `file` of the student at this place, unless it cannot be meant for the problem.
    pub(super) fn new(file: &'a Node, student: &Place) -> Option<Self> {
        let inside = path_inside(file, student);
        let fit = fit_of(file, inside.as_deref())?;
        let inside = inside.unwrap_or_default();
        let folder = inside.parent().unwrap_or(Path::new(""));
        let record_id = Record::parse(file.name()).map_or("", |record| record.id);
        let rank = Rank {
            fit,
            record_id: Reverse(record_id.to_owned()),
            is_in_backup: folder.iter().filter_map(OsStr::to_str).any(names::is_backup),
            is_not_cpp: !names::has_extension(&file.path, &["cpp"]),
            depth: inside.iter().count(),
        };
        Some(Self { file, rank })
    }

    pub(super) fn fit(&self) -> Fit {
        self.rank.fit
    }

    /// Sorts the `candidates` from the best, which is the one that is judged.
    pub(super) fn sort(candidates: &mut [Self]) {
        candidates.sort_by(|first, second| {
            first.rank.cmp(&second.rank).then_with(|| first.file.path.cmp(&second.file.path))
        });
    }

    /// Why it comes before the `next` one: the first field of [`Rank`] in which they differ.
    pub(super) fn reason_against(&self, next: &Self, words: &Words) -> Message {
        let own = &self.rank;
        let other = &next.rank;
        if own.fit != other.fit {
            words.chosen_for_fit()
        } else if own.record_id != other.record_id {
            words.chosen_as_last_record()
        } else if own.is_in_backup != other.is_in_backup {
            words.chosen_outside_backup()
        } else if own.is_not_cpp != other.is_not_cpp {
            words.chosen_as_cpp()
        } else if own.depth != other.depth {
            words.chosen_as_nearest()
        } else {
            words.chosen_by_name()
        }
    }
}

/// The path of `file` in its student's folder. A file such as `class/Ann.cpp` is in none.
pub(super) fn path_inside(file: &Node, student: &Place) -> Option<PathBuf> {
    let parts = file.place.parts().strip_prefix(student.parts())?;
    if parts.is_empty() {
        return None;
    }
    Some(parts.iter().collect())
}

/// Whether `file` is for another problem of the contest.
pub(super) fn is_for_another_problem(file: &Node) -> bool {
    let problems = file.problems();
    !is_record(file)
        && problems.meant_by(&file.path).is_some_and(|problem| problem != problems.judged())
}

/// How well `file` fits, unless nothing shows that it is meant for a problem. `inside` is its
/// [`path_inside`].
fn fit_of(file: &Node, inside: Option<&Path>) -> Option<Fit> {
    let tool = file.problems().judged();
    match file.kind {
        NodeKind::Other | NodeKind::Folder => return None,
        NodeKind::Unopenable | NodeKind::Zip => return Some(Fit::Unopenable),
        NodeKind::Source => {}
    }
    if is_record(file) {
        return Some(Fit::Exact);
    }
    let Some(inside) = inside else {
        // `Ann.cpp.txt` breaks the rules whatever its stem is.
        return Some(if Source::is_supported(&file.path) { Fit::Loose } else { Fit::WrongName });
    };
    if !has_contest_name(inside, tool) {
        let is_meant_for_a_problem = file.problems().meant_by(inside).is_some();
        return if is_meant_for_a_problem { Some(Fit::WrongName) } else { None };
    }
    let folder = inside.parent()?;
    let is_in_place = folder == Path::new("") || folder == Path::new(tool);
    Some(if is_in_place { Fit::Exact } else { Fit::WrongFolder })
}
