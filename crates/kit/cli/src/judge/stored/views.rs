//! The score sheet and the pages in the folder of `--report`, made from all its stored results.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kit_render::class::{Results, Standing, overview, ranking, student_page};
use kit_words::Words;
use kit_words::escape::path_name;

use super::store::DATA_FOLDER;
use crate::judge::files::portable_name;
use crate::judge::spreadsheet::{self, name_as_text};
use crate::language::words_for_stderr;
use crate::messages::{notify, short_list, warn};
use crate::output::{first_free_name, free_name_with_warning, may_replace_page, write_page};

/// The folder of the students' pages, in that of `--report`.
const PAGES_FOLDER: &str = "students";

/// The file name of each student's page.
type PageNames = BTreeMap<String, String>;

pub(super) fn write(folder: &Path, problems: &[Results], words: &Words) -> Result<()> {
    let standings = ranking(problems);
    write_scores(folder, problems, &standings)?;
    let links = write_student_pages(folder, problems, &standings, words)?;
    let page = overview(problems, |student| links[student].clone(), words);
    let index = write_page(&folder.join("index.html"), &page)?;
    warn_of_missing_scores(problems, &standings);
    notify(words_for_stderr().report_written(path_name(folder), path_name(&index)));
    Ok(())
}

fn write_scores(folder: &Path, problems: &[Results], standings: &[Standing]) -> Result<()> {
    let mut heading = vec!["student".to_owned()];
    heading.extend(problems.iter().map(|results| name_as_text(&results.tool)));
    heading.extend(["total".to_owned(), "rank".to_owned()]);
    let mut rows = vec![heading];
    for standing in standings {
        let mut row = vec![name_as_text(standing.student)];
        for score in &standing.scores {
            row.push(score.map(|score| score.to_string()).unwrap_or_default());
        }
        row.extend([standing.total.to_string(), standing.rank.to_string()]);
        rows.push(row);
    }
    // This sheet is made from all the stored grades, so an unedited old one has nothing to keep.
    let must_stay = |_old: &Path| false;
    spreadsheet::save(&folder.join("scores.csv"), &rows, must_stay)
}

/// Writes a page for each student, and returns the link to it by the student's name.
fn write_student_pages(
    folder: &Path,
    problems: &[Results],
    standings: &[Standing],
    words: &Words,
) -> Result<BTreeMap<String, String>> {
    let pages = folder.join(PAGES_FOLDER);
    fs::create_dir_all(&pages)
        .with_context(|| words_for_stderr().cannot_write(path_name(&pages)))?;
    let names = page_names(folder, standings)?;
    remove_stale_pages(&pages, &names, standings);

    let mut links = BTreeMap::new();
    for standing in standings {
        let own = pages.join(&names[standing.student]);
        // If the coach has edited `Li.html`, the new page goes beside it. It must not take the name
        // `Li-2.html` if that is a classmate's.
        let is_free =
            |path: &Path| (path == own || !is_taken(&names, path)) && may_replace_page(path);
        let page = student_page(problems, standing, words);
        let path = write_page(&free_name_with_warning(&own, is_free), &page)?;
        let file_name = path.file_name().unwrap_or_default().display();
        links.insert(standing.student.to_owned(), format!("{PAGES_FOLDER}/{file_name}"));
    }
    Ok(links)
}

/// Gives each new student a name for a page. The names are stored, so that none ever changes.
fn page_names(folder: &Path, standings: &[Standing]) -> Result<PageNames> {
    let list = folder.join(DATA_FOLDER).join(".pages");
    let stored = fs::read(&list).unwrap_or_default();
    let mut names: PageNames = serde_json::from_slice(&stored).unwrap_or_default();
    for standing in standings {
        if !names.contains_key(standing.student) {
            let wanted = format!("{}.html", portable_name(standing.student));
            let name = first_free_name(Path::new(&wanted), |name| !is_taken(&names, name));
            names.insert(standing.student.to_owned(), name.display().to_string());
        }
    }
    fs::write(&list, serde_json::to_vec_pretty(&names)?)?;
    Ok(names)
}

/// Removes the page of each name that is no longer on the sheet, because it could be sent to the
/// wrong student. A page that the coach has edited stays.
fn remove_stale_pages(pages: &Path, names: &PageNames, standings: &[Standing]) {
    for (student, name) in names {
        let path = pages.join(Path::new(name).file_name().unwrap_or_default());
        let is_stale = !standings.iter().any(|standing| standing.student == student);
        if is_stale && may_replace_page(&path) {
            // The page may be gone already. One that cannot be removed must not stop the rest.
            let _ = fs::remove_file(path);
        }
    }
}

/// Whether a student's page has the name of `path`. Windows does not tell `Li.html` from `li.html`.
fn is_taken(names: &PageNames, path: &Path) -> bool {
    let wanted = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    names.values().any(|name| name.to_lowercase() == wanted)
}

fn warn_of_missing_scores(problems: &[Results], standings: &[Standing]) {
    for (index, results) in problems.iter().enumerate() {
        let waiting = standings.iter().filter(|standing| standing.scores[index].is_none());
        let names = short_list(waiting.map(|standing| standing.student));
        if !names.is_empty() {
            warn(words_for_stderr().scores_are_incomplete(&results.tool, names));
        }
    }
}
