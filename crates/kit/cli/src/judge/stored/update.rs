//! Adds new grades to the stored results, and says what that has changed.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use kit_problem::Problem;
use kit_render::class::{Results, StoredGrade};
use kit_words::Words;

use super::results::{is_same_grading, options_of};
use super::sheet::{Column, Identity, Names, Sheet};
use super::store::Store;
use crate::judge::class::{Place, ProblemNames, Roll};
use crate::language::{chosen_language, words_for_stderr, words_for_stdout};
use crate::messages::{notify, short_list, warn};

/// What there is to store for one student.
pub(in crate::judge) enum Grade {
    New(Box<StoredGrade>),
    /// Nothing that the stored grade depends on has changed.
    Unchanged,
}

/// Fails if the students of the `roll` could not be added to what is stored. Scores of different
/// tests, limits or rules cannot be compared, so a new `grading` must cover every stored student.
pub(in crate::judge) fn ensure_addable(
    problem: &Problem,
    sheet: &Sheet,
    grading: &Results,
    roll: &Roll,
) -> Result<()> {
    let Some(stored) = sheet.column(problem.name) else { return Ok(()) };
    let names = sheet.names();
    let mut lacking = Vec::new();
    for student in stored.grades.keys() {
        if student.place().is_none_or(|place| !roll.students.contains_key(place)) {
            lacking.push(&names[student]);
        }
    }
    if lacking.is_empty() || is_same_grading(problem, &stored.results, grading) {
        return Ok(());
    }
    let words = words_for_stderr();
    let lacking = short_list(lacking);
    ensure!(stored.results.checksum.is_some(), words.tests_of_old_release(lacking));
    bail!(words.grading_differs(options_of(problem, &stored.results), lacking))
}

/// Stores the `grades` that the students of the `roll` have got. `grading` has the tests, the
/// limits and the rules, and no students.
pub(in crate::judge) fn update(
    store: &Store,
    problem: &'static Problem,
    mut grading: Results,
    roll: &Roll,
    grades: BTreeMap<Place, Grade>,
) -> Result<()> {
    // Another tool may have stored its results since this one started.
    let mut sheet = store.load()?;
    let movements = sheet.follow_students(roll, ProblemNames(problem));
    if !movements.moved.is_empty() {
        notify(words_for_stderr().students_moved(short_list(&movements.moved)));
    }
    let words = language_of(&sheet, problem.name);
    grading.language = Some(words.code().to_owned());
    let names = sheet.names_with(problem.name, grades.keys());

    let joined = joined_by_name(&sheet, &names, roll);
    if !joined.is_empty() {
        warn(words_for_stderr().students_share_row(short_list(joined)));
    }

    let column = column_for(&mut sheet, &grading, store.place());
    let is_new_grading = !is_same_grading(problem, &column.results, &grading);
    let changes = add_grades(column, grades, &names);
    if is_new_grading {
        let lacking = [changes.unjudged, changes.not_given].concat();
        ensure!(
            lacking.is_empty(),
            words_for_stderr().new_grading_is_incomplete(short_list(&lacking))
        );
        notify(words_for_stderr().new_grading());
        column.needs_backup = true;
    } else {
        changes.print();
    }
    if !movements.departed.is_empty() {
        warn(words_for_stderr().students_departed(movements.departed.join(", ")));
    }
    column.results = grading;
    column.is_changed = true;
    store.save(&sheet, words)
}

/// The column of the problem of `grading`. An empty one is added if there is none.
fn column_for<'a>(sheet: &'a mut Sheet, grading: &Results, folder: &Place) -> &'a mut Column {
    match sheet.columns.binary_search_by(|column| column.results.tool.cmp(&grading.tool)) {
        Ok(index) => &mut sheet.columns[index],
        Err(index) => {
            sheet.columns.insert(index, Column::new(grading.clone(), folder));
            &mut sheet.columns[index]
        }
    }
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

/// The language of the pages: the one that is asked for, or else the stored one. The results of
/// `tool` come before those of the other problems.
fn language_of(sheet: &Sheet, tool: &str) -> &'static Words {
    let own_code = sheet.grading_of(tool).and_then(|results| results.language.as_deref());
    let any_code = sheet.gradings().find_map(|results| results.language.as_deref());
    let code = own_code.or(any_code);
    let stored = Words::all().iter().find(|words| Some(words.code()) == code);
    chosen_language().or(stored).unwrap_or(words_for_stdout())
}

/// What the new grades have done to the stored results of their problem.
#[derive(Default)]
struct Changes {
    added: usize,
    replaced: usize,
    /// The number of stored results that stay, for any reason.
    kept: usize,
    /// The students whose stored grade stays because they could not be judged this time.
    unjudged: Vec<String>,
    /// The stored students who were not given this time.
    not_given: Vec<String>,
    /// A text for each score that has changed, with the old score and the new one.
    scores: Vec<String>,
    /// The new students who have the name of another.
    namesakes: Vec<String>,
    /// The number of stored sources that have been replaced by others.
    other_sources: usize,
    /// The number of the given students whose stored source has not changed.
    same_sources: usize,
}

fn add_grades(column: &mut Column, grades: BTreeMap<Place, Grade>, names: &Names) -> Changes {
    let mut changes = Changes::default();
    for student in column.grades.keys() {
        let is_given = student.place().is_some_and(|place| grades.contains_key(place));
        if !is_given {
            changes.kept += 1;
            changes.not_given.push(names[student].clone());
        }
    }

    for (place, grade) in grades {
        let student = Identity::Place(place);
        let name = &names[&student];
        match (column.grades.get(&student), grade) {
            (old, Grade::Unchanged) => {
                changes.kept += 1;
                if old.is_some_and(StoredGrade::has_source) {
                    changes.same_sources += 1;
                }
            }
            (Some(old), Grade::New(new)) if old.has_grade() && new.score().is_none() => {
                changes.kept += 1;
                changes.unjudged.push(name.clone());
            }
            (Some(old), Grade::New(new)) => {
                changes.note_replacement(name, old, &new);
                column.grades.insert(student, *new);
            }
            (None, Grade::New(new)) => {
                changes.added += 1;
                if name != student.own_name() {
                    changes.namesakes.push(name.clone());
                }
                column.grades.insert(student, *new);
            }
        }
    }
    if !changes.scores.is_empty() || changes.may_be_other_students() {
        column.needs_backup = true;
    }
    changes
}

impl Changes {
    fn note_replacement(&mut self, name: &str, old: &StoredGrade, new: &StoredGrade) {
        self.replaced += 1;
        if old.has_source() && new.has_source() {
            if old.has_same_source_as(new) {
                self.same_sources += 1;
            } else {
                self.other_sources += 1;
            }
        }
        if let Some(old_score) = old.score()
            && let Some(new_score) = new.score()
            && old_score != new_score
        {
            self.scores
                .push(words_for_stderr().score_change(name, old_score, new_score).to_string());
        }
    }

    /// Whether the given students may be other people than the stored ones, as several sources have
    /// changed and none is the same. A coach who carries each exam room's work on one memory stick
    /// gives the same paths, such as `E:\01`, for different students.
    fn may_be_other_students(&self) -> bool {
        self.other_sources > 1 && self.same_sources == 0
    }

    fn print(&self) {
        let words = words_for_stderr();
        if self.may_be_other_students() {
            warn(words.every_source_changed());
        }
        if !self.unjudged.is_empty() {
            warn(words.unjudged_grades_kept(short_list(&self.unjudged)));
        }
        if !self.namesakes.is_empty() {
            warn(words.namesakes_added(short_list(&self.namesakes)));
        }
        if !self.scores.is_empty() {
            notify(words.scores_changed(self.scores.join(&words.list_separator())));
        }
        notify(words.results_stored(self.added, self.replaced, self.kept));
    }
}
