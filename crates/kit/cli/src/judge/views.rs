//! The score sheet and the pages in the folder of `--report`, made from all its stored results.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kit_export::seal::Owner;
use kit_render::class::{Results, Standing, overview, ranking, student_page};
use kit_words::Words;
use kit_words::escape::path_name;

use super::files::portable_name;
use super::spreadsheet::{name_as_text, save};
use crate::language::for_stderr;
use crate::messages::{complain, warn};
use crate::output::{examine_page, free_name, names_beside, write_page};

pub(super) const STORE: &str = "data";
const PAGES: &str = "students";

pub(super) fn write(folder: &Path, problems: &[Results], words: &Words) -> Result<()> {
    let standings = ranking(problems);
    write_scores(folder, problems, &standings)?;
    let (names, mut links) = (page_names(folder, &standings)?, BTreeMap::new());
    let pages = folder.join(PAGES);
    fs::create_dir_all(&pages).with_context(|| for_stderr().cannot_write(path_name(&pages)))?;
    for standing in &standings {
        let own = pages.join(&names[standing.student]);
        // The page that goes beside an edited one must not take a classmate's name.
        let is_free = |path: &Path| {
            (path == own || !is_taken(&names, path)) && examine_page(path) == Owner::Us
        };
        let path = write_page(&free_name(&own, is_free), &student_page(problems, standing, words))?;
        links.insert(
            standing.student,
            format!("{PAGES}/{}", path.file_name().unwrap_or_default().display()),
        );
    }
    let page = overview(problems, |student| links[student].clone(), words);
    let index = write_page(&folder.join("index.html"), &page)?;
    if standings.iter().any(|standing| standing.scores.contains(&None)) {
        warn(for_stderr().scores_are_incomplete());
    }
    complain(for_stderr().report_written(path_name(folder), path_name(&index)));
    Ok(())
}

fn write_scores(folder: &Path, problems: &[Results], standings: &[Standing]) -> Result<()> {
    let tools = problems.iter().map(|results| &results.tool[..]);
    let mut rows = vec![
        ["student"].into_iter().chain(tools).chain(["total", "rank"]).map(name_as_text).collect(),
    ];
    for standing in standings {
        let mut row = vec![name_as_text(standing.student)];
        row.extend(
            standing.scores.iter().map(|it| it.map(|score| score.to_string()).unwrap_or_default()),
        );
        row.extend([standing.total.to_string(), standing.rank.to_string()]);
        rows.push(row);
    }
    save(&folder.join("scores.csv"), &rows, |_| false)
}

/// The file name of each student's page. The names are stored, so that none ever changes.
fn page_names(folder: &Path, standings: &[Standing]) -> Result<BTreeMap<String, String>> {
    let list = folder.join(STORE).join(".pages");
    let mut names: BTreeMap<String, String> =
        serde_json::from_slice(&fs::read(&list).unwrap_or_default()).unwrap_or_default();
    for standing in standings {
        if !names.contains_key(standing.student) {
            let wanted = format!("{}.html", portable_name(standing.student));
            let name = names_beside(wanted.as_ref()).find(|name| !is_taken(&names, name));
            names.insert(
                standing.student.to_owned(),
                name.expect("the names are endless").display().to_string(),
            );
        }
    }
    fs::write(&list, serde_json::to_vec_pretty(&names)?)?;
    Ok(names)
}

/// Windows does not tell `Li.html` from `li.html`.
fn is_taken(names: &BTreeMap<String, String>, path: &Path) -> bool {
    let wanted = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    names.values().any(|name| name.to_lowercase() == wanted)
}
