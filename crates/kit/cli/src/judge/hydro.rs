//! Hydro exports a contest as one folder, with the user and the problem in each file's name.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::Args;
use super::listing::{Item, Kind, Listing, hydro_parts};
use crate::language::for_stderr;
use crate::messages::short_list;

/// Gives each user a folder, with the records of the problem that is being judged.
pub(super) fn arrange(listing: &mut Listing, tool: &str, args: &Args) -> Result<()> {
    let problems = listing.items.iter().filter_map(|item| hydro_parts(&item.path));
    let problems: BTreeSet<_> = problems.map(|(_, problem)| format!("P{problem}")).collect();
    let wanted = args.problem.as_ref().map(|id| format!("P{}", id.trim_start_matches(['P', 'p'])));
    let is_clear = wanted.as_ref().map_or(problems.len() <= 1, |id| problems.contains(id));
    ensure!(is_clear, for_stderr().which_problem(short_list(&problems), tool));
    if problems.is_empty() {
        return Ok(());
    }
    let mut arranged = Vec::new();
    // The id of a record starts with its time, so this puts a user's last record first.
    listing.items.sort_by(|first, second| second.shown.cmp(&first.shown));
    for item in listing.items.drain(..) {
        let Some((user, problem)) = hydro_parts(&item.path) else {
            arranged.push(item);
            continue;
        };
        let folder = item.path.with_file_name(user);
        let language = item
            .path
            .with_extension("")
            .extension()
            .or(item.path.extension())
            .unwrap_or_default()
            .to_owned();
        if wanted.as_ref().is_none_or(|id| id[1..] == *problem) {
            arranged.push(Item { path: folder.join(tool).with_extension(language), ..item });
        }
        arranged.push(Item { path: folder, shown: String::new(), kind: Kind::Folder });
    }
    listing.items = arranged;
    Ok(())
}
