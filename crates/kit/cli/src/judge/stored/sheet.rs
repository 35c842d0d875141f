//! The stored results of every problem, with each student under an identity that does not change.

use std::collections::{BTreeMap, BTreeSet};

use kit_render::class::{Entry, Results};

use crate::judge::class::{Place, Roster};

/// Who a stored student is. The name on the score sheet follows from it, and may change.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::judge) enum Identity {
    /// The entry of a class's folder at this place.
    Place(Place),
    /// The parts of the name of a student who was stored without a place.
    Name(Vec<String>),
}

impl Identity {
    pub(super) fn parts(&self) -> &[String] {
        match self {
            Self::Place(place) => place.parts(),
            Self::Name(parts) => parts,
        }
    }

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

/// The results of one problem.
#[derive(Clone)]
pub(super) struct Column {
    /// How it was graded. Its students are in `entries` instead.
    pub(super) results: Results,
    pub(super) entries: BTreeMap<Identity, Entry>,
    /// Whether it differs from its file.
    pub(super) is_changed: bool,
    /// Whether that file has a result that this one lacks.
    pub(super) has_dropped_result: bool,
}

impl Column {
    /// The stored places start from `folder`.
    pub(super) fn new(mut results: Results, folder: &Place) -> Self {
        let mut entries = BTreeMap::new();
        for (name, entry) in std::mem::take(&mut results.students) {
            let identity = match &entry.place {
                Some(way) => Identity::Place(folder.follow(way)),
                None => Identity::Name(name.split('/').map(str::to_owned).collect()),
            };
            entries.insert(identity, entry);
        }
        Self { results, entries, is_changed: false, has_dropped_result: false }
    }

    /// The form in which it is stored and shown.
    pub(super) fn to_results(&self, names: &Names, folder: &Place) -> Results {
        let mut results = self.results.clone();
        for (identity, entry) in &self.entries {
            let mut entry = entry.clone();
            entry.place = identity.place().map(|place| place.relative_to(folder));
            results.students.insert(names[identity].clone(), entry);
        }
        results
    }
}

#[derive(Clone, Default)]
pub(in crate::judge) struct Sheet {
    /// In the order of the tools' names.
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

    pub(in crate::judge) fn entry(&self, tool: &str, place: &Place) -> Option<&Entry> {
        self.column(tool)?.entries.get(&Identity::Place(place.clone()))
    }

    pub(super) fn identities(&self) -> BTreeSet<Identity> {
        self.columns.iter().flat_map(|column| column.entries.keys().cloned()).collect()
    }

    pub(in crate::judge) fn places(&self) -> BTreeSet<Place> {
        self.identities().iter().filter_map(Identity::place).cloned().collect()
    }

    pub(super) fn names(&self) -> Names {
        self.names_with("", [].iter())
    }

    /// The names that there will be when these `students` have been judged with `tool`.
    ///
    /// A student has the name of the entry. Several students of one name each get as much of the
    /// path as tells them apart. But where each problem was collected in a folder of its own, those
    /// of one name are one student.
    pub(in crate::judge) fn names_with<'a>(
        &self,
        tool: &str,
        students: impl Iterator<Item = &'a Place>,
    ) -> Names {
        let mut rolls = BTreeMap::<&str, BTreeSet<Identity>>::new();
        rolls.insert(tool, students.cloned().map(Identity::Place).collect());
        for Column { results, entries, .. } in &self.columns {
            rolls.entry(&results.tool).or_default().extend(entries.keys().cloned());
        }
        let mut namesakes = BTreeMap::<&str, BTreeSet<&Identity>>::new();
        for identity in rolls.values().flatten() {
            namesakes.entry(identity.own_name()).or_default().insert(identity);
        }
        let mut names = Names::new();
        for (name, group) in namesakes {
            let are_several = rolls
                .values()
                .any(|roll| group.iter().filter(|identity| roll.contains(identity)).count() > 1);
            let mut places = group.iter().filter_map(|identity| identity.place());
            let are_several =
                are_several || places.any(|place| self.roster.is_mixed(&place.parent()));
            for &identity in &group {
                let name = if are_several { unique_end(identity, &group) } else { name.to_owned() };
                names.insert(identity.clone(), name);
            }
        }
        names
    }
}

/// The shortest end of a student's path that no other of the `namesakes` has.
fn unique_end(student: &Identity, namesakes: &BTreeSet<&Identity>) -> String {
    let parts = student.parts();
    let mut length = 1;
    for other in namesakes.iter().filter(|other| **other != student) {
        let pairs = parts.iter().rev().zip(other.parts().iter().rev());
        length = length.max(1 + pairs.take_while(|(own, other)| own == other).count());
    }
    parts[parts.len().saturating_sub(length)..].join("/")
}
