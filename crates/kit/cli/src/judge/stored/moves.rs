//! Finds stored students again after their folder has been moved or renamed. A student's *place* is
//! the path of their entry in the class's folder. The first release stored none, so its students
//! are found in the same way.
//!
//! A name alone never proves who a student is: the next exam room may have the same seat numbers.
//! So we compare sources. Each missing student who has a namesake in a new folder *votes* for that
//! folder if the stored sources are there too, and the folder needs half of the possible votes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kit_render::class::StoredGrade;

use super::sheet::{Identity, Sheet};
use crate::judge::class::{Node, Place, ProblemNames, Roll};

/// The folder from which students are missing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum OldFolder {
    Place(Place),
    /// Of students without a place, at most the name of their folder is stored.
    Name(Option<String>),
}

/// A folder to which the students of an old one may have moved.
struct Proposal<'a> {
    /// All the missing students of the old folder.
    missing: &'a [Identity],
    folder: Place,
    /// Those who have a namesake in the new folder.
    matched: Vec<&'a Identity>,
    /// How many of those have the same sources there. Each is a vote for the proposal.
    votes: usize,
}

impl Proposal<'_> {
    /// Whether the new folder replaces the old one, so that a student who is not in it has left the
    /// class. That takes at least one vote, because namesakes who handed in nothing are no
    /// evidence.
    fn moves_whole_folder(&self, roll: &Roll) -> bool {
        let has_half_of_students = 2 * self.matched.len() >= self.missing.len();
        roll.was_read_whole(&self.folder) && self.votes > 0 && has_half_of_students
    }
}

/// The names of the stored students who are not where they were.
#[derive(Default)]
pub(in crate::judge) struct Movements {
    /// Those who were found in another folder.
    pub(super) moved: Vec<String>,
    /// Those who have left the class.
    pub(super) departed: Vec<String>,
}

impl Sheet {
    /// Gives the students whose folder has moved their new places, and then removes those who are
    /// no longer in a folder that was read whole.
    pub(in crate::judge) fn follow_students(
        &mut self,
        roll: &Roll,
        problems: ProblemNames,
    ) -> Movements {
        let mut movements = Movements::default();
        let names = self.names();
        for (old, new) in find_moves(self, roll, problems) {
            if old.place().is_some() && roll.students.contains_key(&new) {
                movements.moved.push(names[&old].clone());
            }
            self.replace(&old, Some(Identity::Place(new)));
        }
        for (identity, name) in self.names() {
            if let Some(place) = identity.place()
                && !roll.students.contains_key(place)
                && roll.was_read_whole(place)
            {
                self.replace(&identity, None);
                movements.departed.push(name);
            }
        }
        self.roster.update(&roll.roster);
        movements
    }

    /// Gives the results of `old` to the `new` student, or drops them if there is none. A result
    /// that the new student already has is the later one, so it stays.
    fn replace(&mut self, old: &Identity, new: Option<Identity>) {
        for column in &mut self.columns {
            let Some(grade) = column.grades.remove(old) else { continue };
            column.is_changed = true;
            match &new {
                Some(new) if !column.grades.contains_key(new) => {
                    column.grades.insert(new.clone(), grade);
                }
                _ => column.needs_backup = true,
            }
        }
    }

    /// The student's results on every problem.
    fn grades_of<'a>(&'a self, student: &'a Identity) -> impl Iterator<Item = &'a StoredGrade> {
        self.columns.iter().filter_map(move |column| column.grades.get(student))
    }

    /// Whether the student has stored sources, and all of them are in this `work`.
    fn has_sources_in(&self, student: &Identity, work: &[Node]) -> bool {
        let mut missing: Vec<_> =
            self.grades_of(student).filter(|grade| grade.has_source()).collect();
        if missing.is_empty() {
            return false;
        }
        for text in Node::texts_in(work) {
            missing.retain(|grade| !grade.has_source_text(&text));
        }
        missing.is_empty()
    }
}

/// The new place of each stored student who has moved.
fn find_moves(sheet: &Sheet, roll: &Roll, problems: ProblemNames) -> BTreeMap<Identity, Place> {
    let missing = missing_students(sheet, roll, problems);
    let new_folders: BTreeSet<_> = roll.students.keys().map(Place::parent).collect();
    let mut proposals = Vec::new();
    for (old, students) in &missing {
        for folder in &new_folders {
            if let Some(proposal) = propose(sheet, roll, old, students, folder) {
                proposals.push(proposal);
            }
        }
    }
    proposals.sort_by_key(|proposal| Reverse(proposal.votes));

    // Where proposals compete for a student or for a place, the one with the most votes wins.
    let mut moves = BTreeMap::new();
    for proposal in &proposals {
        for &student in &proposal.matched {
            let place = proposal.folder.join(student.own_name());
            let is_taken = moves.values().any(|taken| *taken == place);
            if !is_taken {
                moves.entry(student.clone()).or_insert(place);
            }
        }
    }
    // If a whole folder has moved, its students without a namesake get places in the new one too.
    // Nothing is at those places, so `follow_students` then removes them from the sheet.
    for proposal in proposals.iter().filter(|proposal| proposal.moves_whole_folder(roll)) {
        for student in proposal.missing {
            let place = proposal.folder.join(student.own_name());
            if moves.contains_key(student) || roll.students.contains_key(&place) {
                continue;
            }
            if student.place().is_some() || is_renamed(sheet, roll, student, &proposal.folder) {
                moves.insert(student.clone(), place);
            }
        }
    }
    moves
}

/// The stored students whose place is unknown or gone, by their folder.
fn missing_students(
    sheet: &Sheet,
    roll: &Roll,
    problems: ProblemNames,
) -> BTreeMap<OldFolder, Vec<Identity>> {
    let mut missing = BTreeMap::<_, Vec<_>>::new();
    for student in sheet.identities() {
        let folder = if let Some(place) = student.place() {
            if roll.students.contains_key(place) || Node::exists(place, problems) {
                continue;
            }
            OldFolder::Place(place.parent())
        } else {
            let room = sheet.grades_of(&student).find_map(|grade| grade.room.clone());
            OldFolder::Name(room)
        };
        missing.entry(folder).or_default().push(student);
    }
    missing
}

/// The proposal that the `missing` students of the `old` folder are in `folder`, if it has
/// enough votes.
fn propose<'a>(
    sheet: &Sheet,
    roll: &Roll,
    old: &OldFolder,
    missing: &'a [Identity],
    folder: &Place,
) -> Option<Proposal<'a>> {
    let mut matched = Vec::new();
    let mut voters = 0_usize;
    let mut votes = 0;
    for student in missing {
        let place = folder.join(student.own_name());
        let Some(work) = roll.students.get(&place) else { continue };
        // A stored name such as `room1/Ann` also says which folder the student must be in.
        if student.place().is_none() && !place.parts().ends_with(student.parts()) {
            continue;
        }
        matched.push(student);
        if sheet.grades_of(student).any(StoredGrade::has_source) {
            voters += 1;
            if sheet.has_sources_in(student, work) {
                votes += 1;
            }
        }
    }
    // If the folder has the name that was stored, the half is rounded down. So a single student
    // needs no vote, and can be judged again with a corrected source.
    let has_stored_name = *old == OldFolder::Name(Some(folder.name().to_owned()));
    let needed = if has_stored_name { voters / 2 } else { voters.div_ceil(2) };
    if matched.is_empty() || votes < needed {
        return None;
    }
    Some(Proposal { missing, folder: folder.clone(), matched, votes })
}

/// Whether the stored sources of `student` are in `folder`, under a name that no stored student
/// has.
fn is_renamed(sheet: &Sheet, roll: &Roll, student: &Identity, folder: &Place) -> bool {
    let stored = sheet.identities();
    roll.students.iter().any(|(place, work)| {
        place.parent() == *folder
            && !stored.iter().any(|other| other.own_name() == place.name())
            && sheet.has_sources_in(student, work)
    })
}
