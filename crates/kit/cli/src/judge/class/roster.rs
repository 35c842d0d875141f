//! What the results remember about a class's folders, so that every command reads them alike.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Place;

/// How a folder was read.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::judge) enum Layout {
    /// Its entries are students.
    Students,
    /// Its students are further down, as in `class/room1/Ann` or `class/answers/Ann`.
    Rooms,
}

/// What the coach has said that a folder is, with `--class` or `--student`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::judge) enum Role {
    /// It holds students.
    Class,
    /// It is one student.
    Student,
}

/// What is known about the folders of a class.
#[derive(Clone, Default)]
pub(in crate::judge) struct Roster {
    pub(super) layouts: BTreeMap<Place, Layout>,
    pub(super) roles: BTreeMap<Place, Role>,
    /// The folders whose students have handed in sources for more than one problem. A namesake in
    /// another folder is then another student, and not the same one with another problem.
    pub(super) mixed: BTreeSet<Place>,
}

/// A roster as it is stored, with each place as the parts of a path from the folder of `--report`.
#[derive(Default, Serialize, Deserialize)]
struct StoredRoster {
    layouts: Vec<(Vec<String>, Layout)>,
    roles: Vec<(Vec<String>, Role)>,
    mixed: Vec<Vec<String>>,
}

impl Roster {
    /// Records what the coach says that `place` is. That overrules how it was read before.
    pub(in crate::judge) fn declare(&mut self, place: Place, role: Role) {
        if self.roles.get(&place) == Some(&role) {
            return;
        }
        self.layouts.remove(&place);
        if role == Role::Student {
            self.layouts.retain(|folder, _| !folder.is_within(&place));
            self.roles.retain(|folder, _| !folder.is_within(&place));
        }
        self.roles.insert(place, role);
    }

    /// Adds what a `later` command has learnt.
    pub(in crate::judge) fn update(&mut self, later: &Self) {
        for (place, &role) in &later.roles {
            self.declare(place.clone(), role);
        }
        self.layouts.extend(later.layouts.clone());
        self.mixed.extend(later.mixed.clone());
    }

    pub(in crate::judge) fn is_mixed(&self, folder: &Place) -> bool {
        self.mixed.contains(folder)
    }

    /// Whether the folder at `place` is known to hold students.
    pub(super) fn is_class(&self, place: &Place) -> bool {
        self.layouts.contains_key(place) || self.roles.get(place) == Some(&Role::Class)
    }

    pub(super) fn is_student(&self, place: &Place) -> bool {
        self.roles.get(place) == Some(&Role::Student)
    }

    pub(in crate::judge) fn from_json(
        json: &[u8],
        report_folder: &Place,
    ) -> serde_json::Result<Self> {
        let stored: StoredRoster = serde_json::from_slice(json)?;
        let mut roster = Self::default();
        for (way, layout) in stored.layouts {
            roster.layouts.insert(report_folder.follow(&way), layout);
        }
        for (way, role) in stored.roles {
            roster.roles.insert(report_folder.follow(&way), role);
        }
        roster.mixed = stored.mixed.iter().map(|way| report_folder.follow(way)).collect();
        Ok(roster)
    }

    pub(in crate::judge) fn to_json(&self, report_folder: &Place) -> serde_json::Result<Vec<u8>> {
        let mut stored = StoredRoster::default();
        for (place, &layout) in &self.layouts {
            stored.layouts.push((place.relative_to(report_folder), layout));
        }
        for (place, &role) in &self.roles {
            stored.roles.push((place.relative_to(report_folder), role));
        }
        stored.mixed = self.mixed.iter().map(|place| place.relative_to(report_folder)).collect();
        serde_json::to_vec_pretty(&stored)
    }
}
