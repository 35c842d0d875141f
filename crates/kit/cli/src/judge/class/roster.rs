//! What the results remember about a class's folders, so that every run reads them alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Place;

/// How a folder was read.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::judge) enum Layout {
    /// Its entries are students.
    Students,
    /// Its students are further down, in rooms or in one folder.
    Rooms,
}

/// What the coach has said that a folder is.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::judge) enum Role {
    /// It holds students.
    Class,
    /// It is one student.
    Student,
}

#[derive(Clone, Default)]
pub(in crate::judge) struct Roster {
    pub(super) layouts: BTreeMap<Place, Layout>,
    pub(super) roles: BTreeMap<Place, Role>,
}

/// A roster as it is stored, with each place relative to the results.
#[derive(Serialize, Deserialize)]
struct Stored {
    layouts: Vec<(Vec<String>, Layout)>,
    roles: Vec<(Vec<String>, Role)>,
}

impl Roster {
    /// The coach's word overrules how `place` was read before.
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

    /// Adds what a `later` run has learnt.
    pub(in crate::judge) fn update(&mut self, later: &Self) {
        for (place, &role) in &later.roles {
            self.declare(place.clone(), role);
        }
        self.layouts.extend(later.layouts.clone());
    }

    /// Whether the folder at `place` is known to hold students.
    pub(super) fn is_class(&self, place: &Place) -> bool {
        self.layouts.contains_key(place) || self.roles.get(place) == Some(&Role::Class)
    }

    pub(super) fn is_student(&self, place: &Place) -> bool {
        self.roles.get(place) == Some(&Role::Student)
    }

    pub(in crate::judge) fn from_json(json: &[u8], results: &Place) -> serde_json::Result<Self> {
        let Stored { layouts, roles } = serde_json::from_slice(json)?;
        Ok(Self {
            layouts: layouts
                .into_iter()
                .map(|(way, layout)| (results.follow(&way), layout))
                .collect(),
            roles: roles.into_iter().map(|(way, role)| (results.follow(&way), role)).collect(),
        })
    }

    pub(in crate::judge) fn to_json(&self, results: &Place) -> serde_json::Result<Vec<u8>> {
        let layouts =
            self.layouts.iter().map(|(place, &layout)| (place.relative_to(results), layout));
        let roles = self.roles.iter().map(|(place, &role)| (place.relative_to(results), role));
        serde_json::to_vec_pretty(&Stored { layouts: layouts.collect(), roles: roles.collect() })
    }
}
