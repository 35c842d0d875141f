//! Decides who the students are.
//!
//! 1. A student is an entry of a class's folder: a folder, a zip file or a source. The entry gives
//!    the name, and nothing inside it ever does.
//! 2. The class's folder is the argument, unless that is plainly one student. "Plainly" means that
//!    its [`Evidence`] shows it. An entry that plainly holds students, such as `room1`, is a
//!    *room*, and is read in the same way. An entry that could be a student or a room is a *doubt*:
//!    then nothing is judged, and the coach is asked.
//! 3. The [`Roster`] remembers the class's folders. A later argument inside one, such as
//!    `class/Ann`, only selects some of its students.

use std::collections::{BTreeMap, BTreeSet};
use std::slice;

use anyhow::{Context, Result, ensure};

use super::choice::is_for_another_problem;
use super::doubt::{self, Doubt};
use super::evidence::{
    Contents, Evidence, could_be_student, is_named_after_problem, is_record, is_work_folder,
};
use super::names::has_extension;
use super::roster::{Layout, Role, Roster};
use super::tree::{Node, NodeKind};
use super::{Arguments, Place};
use crate::judge::files::paths_below;
use crate::language::words_for_stderr;
use crate::output::has_our_files;

/// The judging program LemonLime keeps the students in this folder, beside a contest's `.cdf` file.
const LEMON_STUDENTS_FOLDER: &str = "source";

/// The students that the arguments of one command stand for.
#[derive(Default)]
pub(in crate::judge) struct Roll {
    /// What each student has handed in. `Bob` and `Bob.zip` are one student.
    pub(in crate::judge) students: BTreeMap<Place, Vec<Node>>,
    /// The folders that were read whole. A stored student who is missing from one has left.
    whole_folders: Vec<Place>,
    /// The roster, with the folders that this command has read.
    pub(in crate::judge) roster: Roster,
    /// What lies beside the students, and could be taken for somebody's work.
    pub(super) left_out: Vec<Node>,
}

impl Roll {
    /// Whether `place` is in a folder that was read whole.
    pub(in crate::judge) fn was_read_whole(&self, place: &Place) -> bool {
        self.whole_folders.iter().any(|folder| place.is_within(folder))
    }
}

/// Finds the students in the `arguments`. With `--report`, `stored` has the stored students.
pub(in crate::judge) fn read(
    arguments: &Arguments,
    roster: &Roster,
    stored: Option<&BTreeSet<Place>>,
) -> Result<Roll> {
    let roll = Roll { roster: roster.clone(), ..Roll::default() };
    let mut reader = RollReader { arguments, roster, stored, roll, doubts: Vec::new() };
    for argument in &arguments.given {
        reader.read_argument(&argument.node)?;
    }
    if !reader.doubts.is_empty() {
        return Err(doubt::refusal(&reader.doubts, arguments));
    }
    ensure!(!reader.roll.students.is_empty(), words_for_stderr().no_student_to_judge());
    let mut roll = reader.roll;
    for (student, work) in &roll.students {
        let folder = student.parent();
        if !roll.roster.is_mixed(&folder) && has_another_problem(work, arguments) {
            roll.roster.mixed.insert(folder);
        }
    }
    Ok(roll)
}

fn has_another_problem(work: &[Node], arguments: &Arguments) -> bool {
    let files = Node::files_in(work, &arguments.ignored).files;
    files.iter().any(|file| file.kind == NodeKind::Source && is_for_another_problem(file))
}

struct RollReader<'a> {
    arguments: &'a Arguments,
    /// The roster from before this command, so that the order of the arguments does not matter.
    roster: &'a Roster,
    /// The stored students, if there is a `--report`. A wrong guess would then be stored too, so we
    /// ask the coach in some cases where we would otherwise guess.
    stored: Option<&'a BTreeSet<Place>>,
    roll: Roll,
    doubts: Vec<Doubt>,
}

impl RollReader<'_> {
    fn read_argument(&mut self, argument: &Node) -> Result<()> {
        if self.arguments.ignored.contains(&argument.place) {
            return Ok(());
        }
        if argument.is_folder() {
            self.roll.whole_folders.push(argument.place.clone());
        }
        let ancestors: Vec<_> = argument.ancestors().collect();
        if let Some(class) = ancestors.iter().find(|node| self.roster.is_class(&node.place)) {
            return self.read_folder(class, &argument.place);
        }
        let holds_students = self.evidence(argument).holds_students();
        let known_student = ancestors.iter().find(|node| {
            self.roster.is_student(&node.place) || (self.is_stored(node) && !holds_students)
        });
        if let Some(student) = known_student {
            self.add_student(student.student_place(), student);
        } else if holds_students {
            self.read_folder(argument, &argument.place)?;
        } else if argument.is_folder() {
            self.read_new_folder(argument)?;
        } else {
            self.read_new_file(argument);
        }
        Ok(())
    }

    /// Reads an argument that is in no known folder, and does not plainly hold students.
    fn read_new_folder(&mut self, folder: &Node) -> Result<()> {
        let entries = self.entries_of(folder)?;
        let candidates: Vec<_> = entries.iter().filter(|entry| could_be_student(entry)).collect();
        let contents = Contents::of(folder, self.roster);
        let could_be_class = if contents.has_own_source {
            contents.students > 0 || contents.loose_sources > 1
        } else {
            !candidates.is_empty()
        };
        if !could_be_class || self.is_given_with_a_student(folder) {
            self.add_student(self.owner_of(folder), folder);
            return Ok(());
        }
        let is_one_loose_source =
            matches!(candidates[..], [only] if !only.is_folder() && !is_record(only));
        let is_in_doubt = contents.has_own_source
            || (self.stored.is_some() && (is_one_loose_source || self.is_beside_a_student(folder)));
        if is_in_doubt {
            self.doubts.push(Doubt { folder: folder.clone(), class: None });
            return Ok(());
        }
        self.read_folder(folder, &folder.place)
    }

    /// Reads an argument that is a file, and is in no known folder.
    fn read_new_file(&mut self, file: &Node) {
        let folder = match file.parent() {
            Some(folder) if file.kind != NodeKind::Other => folder,
            _ => {
                self.roll.left_out.push(file.clone());
                return;
            }
        };
        if is_named_after_problem(file) {
            self.add_student(self.owner_of(&folder), file);
        } else if self.stored.is_some() && !is_record(file) && self.could_be_in_class(&folder) {
            self.doubts.push(Doubt { folder, class: None });
        } else {
            self.add_student(file.student_place(), file);
        }
    }

    /// The student to whom `folder` belongs: `class/Ann`, for that folder and for `class/Ann/day1`.
    fn owner_of(&self, folder: &Node) -> Place {
        for node in folder.ancestors() {
            if !is_work_folder(&node) {
                return node.place;
            }
            // Among students, even a folder with a name such as `code` is one.
            if !is_named_after_problem(&node) && self.is_beside_a_student(&node) {
                return node.place;
            }
        }
        folder.place.clone()
    }

    /// Whether `folder` would be taken for one student if its parent were judged. A file in it
    /// could then be that student's, or a student by itself.
    fn could_be_in_class(&self, folder: &Node) -> bool {
        !self.evidence(folder).holds_students() && self.is_beside_a_student(folder)
    }

    fn is_beside_a_student(&self, folder: &Node) -> bool {
        self.has_plain_student_beside(folder, folder.siblings().iter())
    }

    /// Whether another argument is plainly a student beside `folder`, as in `judge class/*`.
    fn is_given_with_a_student(&self, folder: &Node) -> bool {
        self.has_plain_student_beside(folder, self.arguments.given.iter().map(|given| &given.node))
    }

    fn has_plain_student_beside<'n>(
        &self,
        folder: &Node,
        mut nodes: impl Iterator<Item = &'n Node>,
    ) -> bool {
        let parent = folder.place.parent();
        nodes.any(|other| {
            other.place != folder.place
                && other.place.parent() == parent
                && self.evidence(other) == Evidence::Student
        })
    }

    /// Reads a folder that holds students. `selected` is the argument's place, and only the
    /// students within it are taken, or the one whose folder has it.
    fn read_folder(&mut self, folder: &Node, selected: &Place) -> Result<()> {
        let mut entries = self.entries_of(folder)?;
        // In a contest of LemonLime, the other folders have the tests, and must not become
        // students.
        let has_contest_file = entries.iter().any(|entry| has_extension(&entry.path, &["cdf"]));
        if has_contest_file && entries.iter().any(|entry| entry.name() == LEMON_STUDENTS_FOLDER) {
            entries.retain(|entry| entry.name() == LEMON_STUDENTS_FOLDER);
        }
        let layout = self.layout_of(folder, &entries);
        if let Some(layout) = layout {
            self.roll.roster.layouts.insert(folder.place.clone(), layout);
        }
        for entry in selection(&entries, selected) {
            match Reading::of(entry, self.evidence(entry), layout) {
                Reading::Student => self.add_student(entry.student_place(), entry),
                Reading::Room => self.read_folder(entry, selected)?,
                Reading::Doubt => {
                    let class = if layout.is_none() { Some(folder.clone()) } else { None };
                    self.doubts.push(Doubt { folder: entry.clone(), class });
                }
                Reading::LeftOut => self.leave_out(entry, layout),
            }
        }
        Ok(())
    }

    /// Whether the `entries` of `folder` are students or rooms. It is `None` if that is in doubt.
    fn layout_of(&self, folder: &Node, entries: &[Node]) -> Option<Layout> {
        if let Some(&remembered) = self.roster.layouts.get(&folder.place) {
            return Some(remembered);
        }
        let evidence: Vec<_> = entries.iter().map(|entry| self.evidence(entry)).collect();
        let is_declared = self.roster.roles.get(&folder.place) == Some(&Role::Class);
        if evidence.contains(&Evidence::Student) {
            Some(Layout::Students)
        } else if evidence.iter().any(|evidence| evidence.holds_students()) {
            Some(Layout::Rooms)
        } else if is_declared || evidence.iter().all(|&evidence| evidence == Evidence::None) {
            Some(Layout::Students)
        } else {
            None
        }
    }

    fn entries_of(&self, folder: &Node) -> Result<Vec<Node>> {
        let mut entries = folder.children().with_context(|| self.arguments.display_name(folder))?;
        entries.retain(|entry| !self.arguments.ignored.contains(&entry.place));
        Ok(entries)
    }

    fn evidence(&self, node: &Node) -> Evidence {
        Evidence::of(node, self.roster)
    }

    fn is_stored(&self, node: &Node) -> bool {
        self.stored.is_some_and(|stored| stored.contains(&node.student_place()))
    }

    /// Adds `work` to what the student at `place` has handed in. Of a folder and something inside
    /// it, only the folder is kept.
    fn add_student(&mut self, place: Place, work: &Node) {
        let handed_in = self.roll.students.entry(place).or_default();
        if !handed_in.iter().any(|earlier| work.path.starts_with(&earlier.path)) {
            handed_in.retain(|earlier| !earlier.path.starts_with(&work.path));
            handed_in.push(work.clone());
        }
    }

    /// Notes what in `entry` could be somebody's work. Beside students, any file could be.
    /// Elsewhere only a source or an archive could.
    fn leave_out(&mut self, entry: &Node, layout: Option<Layout>) {
        if entry.kind == NodeKind::Other && layout == Some(Layout::Students) {
            self.roll.left_out.push(entry.clone());
        }
        let found = Node::files_in(slice::from_ref(entry), &self.arguments.ignored);
        self.roll
            .left_out
            .extend(found.files.into_iter().filter(|file| file.kind != NodeKind::Other));
        self.roll.left_out.extend(found.unreadable.into_iter().map(|folder| folder.node));
        self.roll.left_out.extend(found.unsearched);
    }
}

/// The `entries` that are within `selected` or contain it, and all others of the same students:
/// selecting `class/Bob/a.cpp` gives both `Bob` and `Bob.cpp`.
fn selection<'a>(entries: &'a [Node], selected: &Place) -> Vec<&'a Node> {
    let mut students = BTreeSet::new();
    for entry in entries {
        if entry.place.is_within(selected) || selected.is_within(&entry.place) {
            students.insert(entry.student_place());
        }
    }
    entries.iter().filter(|entry| students.contains(&entry.student_place())).collect()
}

/// Whether `folder` has our list of checksums and no source, as earlier results or the samples do.
fn is_written_by_us(folder: &Node) -> bool {
    let Some(path) = folder.on_disk() else { return false };
    let has_checksums =
        has_our_files(path) || paths_below(path, 1).any(|inner| has_our_files(&inner));
    has_checksums && Node::texts_in(slice::from_ref(folder)).next().is_none()
}

/// What an entry of a class's folder is taken for.
enum Reading {
    Student,
    Room,
    Doubt,
    LeftOut,
}

impl Reading {
    /// `layout` is that of the folder which has the `entry`. It is `None` if it is in doubt.
    fn of(entry: &Node, evidence: Evidence, layout: Option<Layout>) -> Self {
        if !entry.is_folder() {
            let is_student = evidence == Evidence::Student || could_be_student(entry);
            return if is_student { Self::Student } else { Self::LeftOut };
        }
        match (evidence, layout) {
            (Evidence::Student, _) => Self::Student,
            (Evidence::Room, _) | (Evidence::SeveralInside, Some(Layout::Rooms)) => Self::Room,
            (Evidence::SeveralInside, _)
            | (Evidence::OneInside, Some(Layout::Rooms) | None)
            | (Evidence::LooseSources, None) => Self::Doubt,
            (_, Some(Layout::Rooms)) => Self::LeftOut,
            // In `New folder/Ann`, the student is probably Ann, and not `New folder`.
            (Evidence::OneInside, _) if is_work_folder(entry) => Self::Doubt,
            (Evidence::None, _) if is_written_by_us(entry) => Self::LeftOut,
            // `class/keychest` is the coach's folder for that problem. Any other name can be a
            // student's, even `code` or `copy`.
            _ if is_named_after_problem(entry) => Self::LeftOut,
            _ => Self::Student,
        }
    }
}
