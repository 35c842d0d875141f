//! The online judge Hydro exports a contest as one folder, with the user and the problem in each
//! file's name.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::tree::Node;
use crate::language::words_for_stderr;
use crate::messages::short_list;

/// A *record* is one source that was submitted to Hydro. This is what a name such as
/// `U12_P1003_R65f0c2.cc.cc14o2` says: the user is `U12`, the problem is `1003`, and the id is all
/// that follows `_R`.
pub(super) struct Record<'a> {
    pub(super) user: &'a str,
    problem: &'a str,
    /// It starts with the time, so a later record has a greater one.
    pub(super) id: &'a str,
}

impl<'a> Record<'a> {
    pub(super) fn parse(name: &'a str) -> Option<Self> {
        let (user, rest) = name.split_once("_P")?;
        let (problem, id) = rest.split_once("_R")?;
        let is_user_id = user.strip_prefix('U').is_some_and(|number| number.parse::<i64>().is_ok());
        if is_user_id { Some(Self { user, problem, id }) } else { None }
    }
}

/// The problem of an export that is being judged, if `--problem` names one.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    /// The id without its `P`.
    id: Option<&'a str>,
}

impl<'a> Wanted<'a> {
    /// Fails unless it is clear which of the records among these `files` are for `tool`.
    pub(super) fn new<'n>(
        id: Option<&'a str>,
        files: impl Iterator<Item = &'n Node>,
        tool: &str,
    ) -> Result<Self> {
        let id = id.map(|id| id.trim_start_matches(['P', 'p']));
        let records = files.filter_map(|file| Record::parse(file.name()));
        let problems: BTreeSet<_> = records.map(|record| format!("P{}", record.problem)).collect();
        let is_clear = match id {
            Some(id) => problems.contains(&format!("P{id}")),
            None => problems.len() <= 1,
        };
        ensure!(is_clear, words_for_stderr().which_hydro_problem(short_list(&problems), tool));
        Ok(Self { id })
    }

    /// Whether `file` is a record of another problem.
    pub(super) fn excludes(self, file: &Node) -> bool {
        let Some(id) = self.id else { return false };
        Record::parse(file.name()).is_some_and(|record| record.problem != id)
    }
}
