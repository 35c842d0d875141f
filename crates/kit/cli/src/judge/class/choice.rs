//! Chooses the one source of a student that is judged.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use kit_runner::Source;
use kit_words::{Message, Words};

use super::evidence::is_record;
use super::hydro::Record;
use super::tree::{Kind, Node};
use super::{Place, names};
use crate::stress::has_contest_name;

/// How well a file fits the rules, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    /// It has its student's name, so the rules for names cannot be applied to it.
    Loose,
    WrongFolder,
    WrongName,
    Packed,
}

/// The smallest is chosen. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    fit: Fit,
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
    /// `file` belongs to the student at `student`.
    pub(super) fn new(file: &'a Node, student: &Place) -> Option<Self> {
        let inside = path_inside(file, student);
        let fit = fit_of(file, inside.as_deref())?;
        let inside = inside.unwrap_or_default();
        let folders = inside.parent().into_iter().flatten();
        let rank = Rank {
            fit,
            record_id: Reverse(
                Record::parse(file.name()).map_or("", |record| record.id).to_owned(),
            ),
            is_in_backup: folders.filter_map(|name| name.to_str()).any(names::is_backup),
            is_not_cpp: !names::has_extension(&file.path, &["cpp"]),
            depth: inside.iter().count(),
        };
        Some(Self { file, rank })
    }

    pub(super) fn fit(&self) -> Fit {
        self.rank.fit
    }

    /// Puts the one that is judged first.
    pub(super) fn sort(candidates: &mut [Self]) {
        candidates.sort_by(|first, second| {
            first.rank.cmp(&second.rank).then_with(|| first.file.path.cmp(&second.file.path))
        });
    }

    /// Why it comes before the `next` one.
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

/// The path of `file` in its student's folder, unless it is the student itself.
pub(super) fn path_inside(file: &Node, student: &Place) -> Option<PathBuf> {
    let parts = file.place.parts().strip_prefix(student.parts())?;
    (!parts.is_empty()).then(|| parts.iter().collect())
}

/// Whether `file` is for another problem of the contest.
pub(super) fn is_for_another_problem(file: &Node) -> bool {
    let tasks = file.tasks();
    !is_record(file) && tasks.meant_by(&file.path).is_some_and(|task| task != tasks.judged())
}

fn fit_of(file: &Node, inside: Option<&Path>) -> Option<Fit> {
    let tool = file.tasks().judged();
    match file.kind {
        Kind::Other | Kind::Folder => return None,
        Kind::Packed | Kind::Zip => return Some(Fit::Packed),
        Kind::Source => {}
    }
    if is_record(file) {
        return Some(Fit::Exact);
    }
    let Some(inside) = inside else {
        return Some(if Source::is_supported(&file.path) { Fit::Loose } else { Fit::WrongName });
    };
    if !has_contest_name(inside, tool) {
        return file.tasks().meant_by(inside).map(|_| Fit::WrongName);
    }
    let folder = inside.parent()?;
    let is_in_place = folder == Path::new("") || folder == Path::new(tool);
    Some(if is_in_place { Fit::Exact } else { Fit::WrongFolder })
}
