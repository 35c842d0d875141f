//! What a folder's own name and contents say about whether it is a student.
//!
//! The evidence of a folder never depends on the command line. That is why a class is read
//! alike at once and in parts.

use super::hydro::Record;
use super::java::is_java_helper;
use super::names;
use super::roster::Roster;
use super::tree::{Node, NodeKind};

/// How far below a folder its students, or a student's sources, are looked for.
const MAX_DEPTH: usize = 6;

/// This many students show that a folder holds students, so counting can stop there.
const SEVERAL: usize = 2;

/// What a folder or a file looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// It is plainly one student: it has a source with a problem's name, outside any folder that
    /// could be a student's.
    Student,
    /// It plainly holds students, as the folder of an exam room does. Its name says so, or the
    /// coach has with `--class`, or an earlier command read it so.
    Room,
    /// It has several folders that are plainly students.
    SeveralInside,
    /// It has one folder that is plainly a student. `X/Y/keychest.cpp` may be the student X with an
    /// inner folder, or the only student Y of the room X.
    OneInside,
    /// It has several sources that are named after no problem. They may be named after students.
    LooseSources,
    /// Nothing shows what it is.
    None,
}

impl Evidence {
    pub(super) fn holds_students(self) -> bool {
        matches!(self, Self::Room | Self::SeveralInside)
    }

    pub(super) fn of(node: &Node, roster: &Roster) -> Self {
        if roster.is_student(&node.student_place()) || is_record(node) {
            return Self::Student;
        }
        if !node.is_folder() {
            return Self::None;
        }
        if roster.is_class(&node.place) {
            return Self::Room;
        }
        let contents = Contents::of(node, roster);
        let is_work = is_work_folder(node);
        let could_be_room = contents.students > 0 || (!contents.has_own_source && !is_work);
        if could_be_room && names::is_room(node.place.name()) {
            Self::Room
        } else if contents.students >= SEVERAL {
            Self::SeveralInside
        } else if contents.has_own_source && !is_work {
            Self::Student
        } else if contents.students == 1 {
            Self::OneInside
        } else if contents.loose_sources > 1 && !is_work {
            Self::LooseSources
        } else {
            Self::None
        }
    }
}

/// What is in a folder.
#[derive(Default)]
pub(super) struct Contents {
    /// Whether a source with a problem's name is in it, or in one of its work folders.
    pub(super) has_own_source: bool,
    /// The number of entries below it that are plainly students. Counting stops when there are
    /// [`SEVERAL`].
    pub(super) students: usize,
    /// The number of sources directly in it whose names could be students'.
    pub(super) loose_sources: usize,
}

impl Contents {
    pub(super) fn of(folder: &Node, roster: &Roster) -> Self {
        Self::down_to(MAX_DEPTH, folder, roster)
    }

    /// Looks into `depth` more levels of folders.
    fn down_to(depth: usize, folder: &Node, roster: &Roster) -> Self {
        let mut contents = Self::default();
        let mut students_in_work_folders = 0;
        for child in folder.children().unwrap_or_default() {
            if contents.students >= SEVERAL {
                break;
            }
            if is_record(&child) {
                contents.students += 1;
            } else if child.kind == NodeKind::Source && is_named_after_problem(&child) {
                contents.has_own_source = true;
            } else if child.kind == NodeKind::Source {
                contents.loose_sources += 1;
            } else if roster.is_class(&child.place) {
                contents.students += SEVERAL;
            } else if child.is_folder() && depth > 0 {
                let inner = Self::down_to(depth - 1, &child, roster);
                if is_work_folder(&child) {
                    contents.has_own_source |= inner.has_own_source && inner.students < SEVERAL;
                    students_in_work_folders += inner.students;
                } else if inner.students > 0 {
                    contents.students += inner.students;
                } else if inner.has_own_source {
                    contents.students += 1;
                }
            }
        }
        // Beside a student's own source, `backup/monday` and `backup/friday` are no students.
        if !contents.has_own_source {
            contents.students += students_in_work_folders;
        }
        contents
    }
}

/// Whether an entry of a class's folder could be a student, by its name.
pub(super) fn could_be_student(entry: &Node) -> bool {
    match entry.kind {
        NodeKind::Folder | NodeKind::Zip => !is_work_folder(entry),
        NodeKind::Source | NodeKind::Unopenable => {
            !is_named_after_problem(entry) && !is_java_helper(entry)
        }
        NodeKind::Other => false,
    }
}

/// Whether `folder` is part of one student's work, as `day1` or `code` is, and so names nobody. A
/// folder with its parent's name counts too, because unpacking `Ann.zip` often gives `Ann/Ann`.
pub(super) fn is_work_folder(folder: &Node) -> bool {
    let name = folder.place.name();
    folder.problems().is_work_folder(name) || name == folder.place.parent().name()
}

pub(super) fn is_named_after_problem(node: &Node) -> bool {
    node.problems().named_by(node.name()).is_some()
}

/// Whether `node` is a source in an export from Hydro.
pub(super) fn is_record(node: &Node) -> bool {
    node.kind == NodeKind::Source && Record::parse(node.name()).is_some()
}
