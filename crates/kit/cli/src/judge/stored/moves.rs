//! Finds stored students again when their place is unknown, or no longer exists.
//!
//! A name alone never proves who a student is: the next room may have the same seat numbers. So a
//! folder has moved only if at least half of the students who have the same name in the new one
//! also have the same sources.

use std::collections::{BTreeMap, BTreeSet};

use kit_render::class::Entry;

use super::sheet::{Identity, Sheet};
use crate::judge::class::{Node, Place, Roll, Tasks};

/// The folder from which students are missing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum OldFolder {
    Place(Place),
    /// Of students without a place, at most the name of their folder is stored.
    Name(Option<String>),
}

/// One folder that the students of an old one may be in now.
struct Proposal<'a> {
    /// All the missing students of the old folder.
    missing: &'a [Identity],
    folder: Place,
    /// Those who have a namesake in the new folder.
    matched: Vec<&'a Identity>,
    /// How many of those have the same source there.
    votes: usize,
}

/// The names of the students whose place a run has changed.
#[derive(Default)]
pub(in crate::judge) struct Followed {
    pub(super) moved: Vec<String>,
    pub(super) departed: Vec<String>,
}

impl Sheet {
    /// Gives the students whose folder has moved their new places, and then removes those who are
    /// no longer in a folder that was read whole.
    pub(in crate::judge) fn follow_students(&mut self, roll: &Roll, tasks: Tasks) -> Followed {
        let mut followed = Followed::default();
        let names = self.names();
        for (old, new) in moves(self, roll, tasks) {
            if old.place().is_some() && roll.students.contains_key(&new) {
                followed.moved.push(names[&old].clone());
            }
            self.replace(&old, Some(Identity::Place(new)));
        }
        for (identity, name) in self.names() {
            if let Some(place) = identity.place()
                && !roll.students.contains_key(place)
                && roll.whole_folders.iter().any(|folder| place.is_within(folder))
            {
                self.replace(&identity, None);
                followed.departed.push(name);
            }
        }
        self.roster.update(&roll.roster);
        followed
    }

    /// Where the `new` student already has a result, that is the later one.
    fn replace(&mut self, old: &Identity, new: Option<Identity>) {
        for column in &mut self.columns {
            let Some(entry) = column.entries.remove(old) else { continue };
            column.is_changed = true;
            match &new {
                Some(new) if !column.entries.contains_key(new) => {
                    column.entries.insert(new.clone(), entry);
                }
                _ => column.has_dropped_result = true,
            }
        }
    }

    /// The student's results on every problem.
    fn entries_of<'a>(&'a self, student: &'a Identity) -> impl Iterator<Item = &'a Entry> {
        self.columns.iter().filter_map(move |column| column.entries.get(student))
    }

    /// Whether the student has stored sources, and all of them are in this `work`.
    fn has_sources_in(&self, student: &Identity, work: &[Node]) -> bool {
        let mut missing: Vec<_> =
            self.entries_of(student).filter(|entry| entry.has_source()).collect();
        if missing.is_empty() {
            return false;
        }
        for text in Node::texts_in(work) {
            missing.retain(|entry| !entry.is_of_source(&text));
        }
        missing.is_empty()
    }
}

fn moves(sheet: &Sheet, roll: &Roll, tasks: Tasks) -> BTreeMap<Identity, Place> {
    let missing = missing_students(sheet, roll, tasks);
    let new_folders: BTreeSet<_> = roll.students.keys().map(Place::parent).collect();
    let mut proposals = Vec::new();
    for (old, students) in &missing {
        for folder in &new_folders {
            proposals.extend(propose(sheet, roll, old, students, folder));
        }
    }
    proposals.sort_by_key(|proposal| std::cmp::Reverse(proposal.votes));

    let mut moves = BTreeMap::new();
    for proposal in &proposals {
        for &student in &proposal.matched {
            let place = proposal.folder.join(student.own_name());
            if !moves.values().any(|taken| *taken == place) {
                moves.entry(student.clone()).or_insert(place);
            }
        }
    }
    // The others move with their folder, and so leave the class if that has been read whole.
    // Namesakes who handed in nothing are no evidence of that.
    for Proposal { missing, folder, matched, votes } in &proposals {
        let is_whole = roll.whole_folders.iter().any(|whole| folder.is_within(whole));
        if !is_whole || *votes == 0 || 2 * matched.len() < missing.len() {
            continue;
        }
        for student in missing.iter() {
            let place = folder.join(student.own_name());
            if !moves.contains_key(student)
                && !roll.students.contains_key(&place)
                && (student.place().is_some() || is_renamed(sheet, roll, student, folder))
            {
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
    tasks: Tasks,
) -> BTreeMap<OldFolder, Vec<Identity>> {
    let mut missing = BTreeMap::<_, Vec<_>>::new();
    for student in sheet.identities() {
        let folder = match student.place() {
            Some(place) if roll.students.contains_key(place) || Node::exists(place, tasks) => {
                continue;
            }
            Some(place) => OldFolder::Place(place.parent()),
            None => {
                OldFolder::Name(sheet.entries_of(&student).find_map(|entry| entry.room.clone()))
            }
        };
        missing.entry(folder).or_default().push(student);
    }
    missing
}

/// The proposal that the `missing` students of the `old` folder are now in `folder`, if it has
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
        if student.place().is_none() && !place.parts().ends_with(student.parts()) {
            continue;
        }
        matched.push(student);
        if sheet.entries_of(student).any(Entry::has_source) {
            voters += 1;
            votes += usize::from(sheet.has_sources_in(student, work));
        }
    }
    // A folder that has the stored name counts for half a vote, so that one student can appeal.
    let has_stored_name = *old == OldFolder::Name(Some(folder.name().to_owned()));
    let needed = if has_stored_name { voters / 2 } else { voters.div_ceil(2) };
    let is_accepted = !matched.is_empty() && votes >= needed;
    is_accepted.then(|| Proposal { missing, folder: folder.clone(), matched, votes })
}

/// Whether the source of a `student` is in `folder` under a name that is not stored.
fn is_renamed(sheet: &Sheet, roll: &Roll, student: &Identity, folder: &Place) -> bool {
    let stored = sheet.identities();
    roll.students.iter().any(|(place, work)| {
        place.parent() == *folder
            && !stored.iter().any(|other| other.own_name() == place.name())
            && sheet.has_sources_in(student, work)
    })
}
