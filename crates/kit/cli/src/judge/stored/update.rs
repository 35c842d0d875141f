//! Adds the grades of one run to the stored results, and says what that has changed.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use kit_problem::Problem;
use kit_render::class::{Entry, Results};
use kit_words::Words;

use super::results::{is_same_grading, options_of};
use super::sheet::{Column, Identity, Names, Sheet};
use super::store::Store;
use crate::judge::class::{Place, Roll, Tasks};
use crate::language::{chosen, for_stderr, for_stdout};
use crate::messages::{complain, short_list, warn};

/// What a run has for one student.
pub(in crate::judge) enum Grade {
    New(Box<Entry>),
    /// Nothing that the stored grade depends on has changed.
    Unchanged,
}

/// Fails, before the long work of judging, if the `roll` could not be added to what is stored.
pub(in crate::judge) fn ensure_addable(
    problem: &Problem,
    sheet: &Sheet,
    grading: &Results,
    roll: &Roll,
) -> Result<()> {
    let Some(stored) = sheet.column(problem.name) else { return Ok(()) };
    let names = sheet.names();
    let mut lacking = Vec::new();
    for student in stored.entries.keys() {
        if student.place().is_none_or(|place| !roll.students.contains_key(place)) {
            lacking.push(&names[student]);
        }
    }
    if lacking.is_empty() || is_same_grading(problem, &stored.results, grading) {
        return Ok(());
    }
    let words = for_stderr();
    ensure!(stored.results.checksum.is_some(), words.tests_of_old_release(short_list(lacking)));
    bail!(words.other_grading(options_of(problem, &stored.results), short_list(lacking)))
}

/// Stores the `grades` that the students of the `roll` have got under this `grading`.
pub(in crate::judge) fn update(
    store: &Store,
    problem: &'static Problem,
    mut grading: Results,
    roll: &Roll,
    grades: BTreeMap<Place, Grade>,
) -> Result<()> {
    // Another tool may have stored its results since this run began.
    let mut sheet = store.load()?;
    let followed = sheet.follow_students(roll, Tasks(problem));
    if !followed.moved.is_empty() {
        complain(for_stderr().students_moved(short_list(&followed.moved)));
    }
    let language = language_of(&sheet, problem.name);
    grading.language = Some(language.code().to_owned());
    let names = sheet.names_with(problem.name, grades.keys());

    let joined = joined_by_name(&sheet, &names, roll);
    if !joined.is_empty() {
        warn(for_stderr().students_joined(short_list(joined)));
    }

    let found = sheet.columns.binary_search_by(|column| column.results.tool.cmp(&grading.tool));
    let index = found.unwrap_or_else(|index| {
        let empty = Column::new(grading.clone(), store.place());
        sheet.columns.insert(index, empty);
        index
    });
    let column = &mut sheet.columns[index];
    let is_new_grading = !is_same_grading(problem, &column.results, &grading);
    let changes = add_grades(column, grades, &names);
    if is_new_grading {
        let lacking = [changes.unjudged, changes.not_in_run].concat();
        ensure!(lacking.is_empty(), for_stderr().new_grading_is_incomplete(short_list(&lacking)));
        complain(for_stderr().new_grading());
        column.has_dropped_result = true;
    } else {
        changes.tell();
    }
    if !followed.departed.is_empty() {
        warn(for_stderr().students_departed(followed.departed.join(", ")));
    }
    column.results = grading;
    column.is_changed = true;
    store.save(&sheet, language)
}

/// The new students who share a row with a stored one from another folder.
fn joined_by_name<'a>(sheet: &Sheet, names: &'a Names, roll: &Roll) -> Vec<&'a String> {
    let stored = sheet.identities();
    let mut joined = Vec::new();
    for student in roll.students.keys().cloned().map(Identity::Place) {
        let name = &names[&student];
        if !stored.contains(&student) && stored.iter().any(|other| names[other] == *name) {
            joined.push(name);
        }
    }
    joined
}

/// The language of the pages: the one that is asked for, or else the stored one.
fn language_of(sheet: &Sheet, tool: &str) -> &'static Words {
    let own_first = sheet.gradings().filter(|results| results.tool == tool).chain(sheet.gradings());
    let code = own_first.filter_map(|results| results.language.as_deref()).next();
    let stored = Words::all().iter().find(|words| Some(words.code()) == code);
    chosen().or(stored).unwrap_or(for_stdout())
}

/// What a run has done to the results of its problem.
#[derive(Default)]
struct Changes {
    added: usize,
    replaced: usize,
    /// The number of stored results that stay, for any reason.
    kept: usize,
    /// The students whose stored grade stays because this run could not judge them.
    unjudged: Vec<String>,
    not_in_run: Vec<String>,
    /// A phrase for each score that has changed.
    scores: Vec<String>,
    /// The new students who have the name of another.
    namesakes: Vec<String>,
    /// The number of stored sources that have been replaced by others.
    other_sources: usize,
    /// The number of the run's students whose stored source has not changed.
    same_sources: usize,
}

fn add_grades(column: &mut Column, grades: BTreeMap<Place, Grade>, names: &Names) -> Changes {
    let mut changes = Changes::default();
    let mut others: Vec<_> = column.entries.keys().cloned().collect();
    others.retain(|student| student.place().is_none_or(|place| !grades.contains_key(place)));
    changes.not_in_run = others.iter().map(|student| names[student].clone()).collect();
    changes.kept = others.len();

    for (place, grade) in grades {
        let student = Identity::Place(place);
        let name = &names[&student];
        let Grade::New(new) = grade else {
            changes.kept += 1;
            changes.same_sources +=
                usize::from(column.entries.get(&student).is_some_and(Entry::has_source));
            continue;
        };
        match column.entries.get(&student) {
            None => {
                changes.added += 1;
                if name != student.own_name() {
                    changes.namesakes.push(name.clone());
                }
            }
            Some(old) if old.has_grade() && new.score().is_none() => {
                changes.kept += 1;
                changes.unjudged.push(name.clone());
                continue;
            }
            Some(old) => {
                changes.replaced += 1;
                if old.has_source() && new.has_source() {
                    changes.same_sources += usize::from(old.has_source_of(&new));
                    changes.other_sources += usize::from(!old.has_source_of(&new));
                }
                if let (Some(old), Some(new)) = (old.score(), new.score())
                    && old != new
                {
                    changes.scores.push(for_stderr().score_change(name, old, new).to_string());
                    column.has_dropped_result = true;
                }
            }
        }
        column.entries.insert(student, *new);
    }
    column.has_dropped_result |= changes.may_be_another_room();
    changes
}

impl Changes {
    /// A memory stick has the same path for each room.
    fn may_be_another_room(&self) -> bool {
        self.other_sources > 1 && self.same_sources == 0
    }

    fn tell(&self) {
        let words = for_stderr();
        if self.may_be_another_room() {
            warn(words.every_source_changed());
        }
        if !self.unjudged.is_empty() {
            warn(words.grades_are_kept(short_list(&self.unjudged)));
        }
        if !self.namesakes.is_empty() {
            warn(words.namesakes_added(short_list(&self.namesakes)));
        }
        if !self.scores.is_empty() {
            complain(words.scores_changed(self.scores.join(&words.list_separator())));
        }
        complain(words.results_stored(self.added, self.replaced, self.kept));
    }
}
