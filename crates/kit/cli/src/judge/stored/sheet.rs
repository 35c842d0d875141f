//! The stored results of every problem, with each student under an identity that does not change.

use std::collections::{BTreeMap, BTreeSet};

use kit_render::class::{Results, StoredGrade};

use crate::judge::class::{Place, Roster};

/// Who a stored student is. The name on the score sheet follows from it, and may change.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::judge) enum Identity {
    /// The entry of a class's folder at this place.
    Place(Place),
    /// A student who was stored without a place, as the first release did. These are the parts of
    /// the name: `room1/Li` has two.
    Name(Vec<String>),
}

impl Identity {
    pub(super) fn parts(&self) -> &[String] {
        match self {
            Self::Place(place) => place.parts(),
            Self::Name(parts) => parts,
        }
    }

    /// The name without any folder before it.
    pub(super) fn own_name(&self) -> &str {
        self.parts().last().map_or("", String::as_str)
    }

    pub(super) fn place(&self) -> Option<&Place> {
        match self {
            Self::Place(place) => Some(place),
            Self::Name(_) => None,
        }
    }
}

/// The name of each student on the score sheet.
pub(super) type Names = BTreeMap<Identity, String>;

/// The students who have a result on each problem.
type StudentsByTool<'a> = BTreeMap<&'a str, BTreeSet<Identity>>;

/// The results of one problem.
#[derive(Clone)]
pub(super) struct Column {
    /// How it was graded. Its students are in `grades` instead.
    pub(super) results: Results,
    pub(super) grades: BTreeMap<Identity, StoredGrade>,
    /// Whether it differs from its file.
    pub(super) is_changed: bool,
    /// Whether saving would overwrite a result that is only in its file, so that the file must be
    /// copied first.
    pub(super) needs_backup: bool,
}

impl Column {
    /// The column of `results` that are stored in `folder`, to which their places are relative.
    pub(super) fn new(mut results: Results, folder: &Place) -> Self {
        let mut grades = BTreeMap::new();
        for (name, grade) in std::mem::take(&mut results.students) {
            let identity = match &grade.place {
                Some(way) => Identity::Place(folder.follow(way)),
                None => Identity::Name(name.split('/').map(str::to_owned).collect()),
            };
            grades.insert(identity, grade);
        }
        Self { results, grades, is_changed: false, needs_backup: false }
    }

    /// The column as it is stored in `folder`, and as it is shown.
    pub(super) fn to_results(&self, names: &Names, folder: &Place) -> Results {
        let mut results = self.results.clone();
        for (identity, grade) in &self.grades {
            let mut grade = grade.clone();
            grade.place = identity.place().map(|place| place.relative_to(folder));
            results.students.insert(names[identity].clone(), grade);
        }
        results
    }
}

/// The results of a contest, with a column for each problem.
#[derive(Clone, Default)]
pub(in crate::judge) struct Sheet {
    /// They are in the order of the tools' names.
    pub(super) columns: Vec<Column>,
    pub(in crate::judge) roster: Roster,
}

impl Sheet {
    pub(super) fn column(&self, tool: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.results.tool == tool)
    }

    /// How each problem was graded.
    pub(in crate::judge) fn gradings(&self) -> impl Iterator<Item = &Results> {
        self.columns.iter().map(|column| &column.results)
    }

    /// How the problem of `tool` was graded, if it has been.
    pub(in crate::judge) fn grading_of(&self, tool: &str) -> Option<&Results> {
        self.column(tool).map(|column| &column.results)
    }

    pub(in crate::judge) fn grade(&self, tool: &str, place: &Place) -> Option<&StoredGrade> {
        self.column(tool)?.grades.get(&Identity::Place(place.clone()))
    }

    pub(super) fn identities(&self) -> BTreeSet<Identity> {
        self.columns.iter().flat_map(|column| column.grades.keys().cloned()).collect()
    }

    pub(in crate::judge) fn places(&self) -> BTreeSet<Place> {
        self.identities().iter().filter_map(Identity::place).cloned().collect()
    }

    pub(super) fn names(&self) -> Names {
        self.names_of(&self.students_by_tool())
    }

    /// The names that there will be when these `students` have been judged with `tool`.
    pub(in crate::judge) fn names_with<'a>(
        &self,
        tool: &str,
        students: impl Iterator<Item = &'a Place>,
    ) -> Names {
        let mut students_by_tool = self.students_by_tool();
        let new_students = students.cloned().map(Identity::Place);
        students_by_tool.entry(tool).or_default().extend(new_students);
        self.names_of(&students_by_tool)
    }

    fn students_by_tool(&self) -> StudentsByTool<'_> {
        let mut students_by_tool = StudentsByTool::new();
        for Column { results, grades, .. } in &self.columns {
            students_by_tool.insert(&results.tool, grades.keys().cloned().collect());
        }
        students_by_tool
    }

    /// A student has the name of the entry in the class's folder. Several students of one name each
    /// get as much of the path as tells them apart.
    fn names_of(&self, students_by_tool: &StudentsByTool) -> Names {
        let mut by_own_name = BTreeMap::<&str, BTreeSet<&Identity>>::new();
        for identity in students_by_tool.values().flatten() {
            by_own_name.entry(identity.own_name()).or_default().insert(identity);
        }
        let mut names = Names::new();
        for (own_name, namesakes) in by_own_name {
            let are_one = self.are_one_student(&namesakes, students_by_tool);
            for &identity in &namesakes {
                let name =
                    if are_one { own_name.to_owned() } else { unique_end(identity, &namesakes) };
                names.insert(identity.clone(), name);
            }
        }
        names
    }

    /// Whether these `namesakes` share one row of the sheet. A coach may collect each problem in a
    /// folder of its own, and then `day1/Li` and `day2/Li` are one student. They are not if two of
    /// them have results on the same problem, or if the folder of one has sources for several.
    fn are_one_student(
        &self,
        namesakes: &BTreeSet<&Identity>,
        students_by_tool: &StudentsByTool,
    ) -> bool {
        for students in students_by_tool.values() {
            let count = namesakes.iter().filter(|identity| students.contains(identity)).count();
            if count > 1 {
                return false;
            }
        }
        let mut places = namesakes.iter().filter_map(|identity| identity.place());
        !places.any(|place| self.roster.is_mixed(&place.parent()))
    }
}

/// The shortest end of a student's path that no other of the `namesakes` has, such as `room1/Li`.
fn unique_end(student: &Identity, namesakes: &BTreeSet<&Identity>) -> String {
    let parts = student.parts();
    let mut length = 1;
    for other in namesakes.iter().filter(|other| **other != student) {
        let pairs = parts.iter().rev().zip(other.parts().iter().rev());
        let shared = pairs.take_while(|(own, other)| own == other).count();
        length = length.max(shared + 1);
    }
    parts[parts.len().saturating_sub(length)..].join("/")
}
