//! Reads and writes the stored results: a JSON file for each problem, and the roster, which
//! remembers which folders hold students.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kit_render::class::{Results, VERSION};
use kit_words::escape::path_name;
use kit_words::{Message, Words};

use super::sheet::{Column, Sheet};
use super::views;
use crate::judge::class::{Place, Roster};
use crate::judge::files::paths_below;
use crate::language::words_for_stderr;
use crate::messages::notify;
use crate::output::first_free_name;

/// The folder of the stored results, in that of `--report`.
pub(super) const DATA_FOLDER: &str = "data";
const ROSTER_FILE: &str = ".roster";

/// The folder of `--report`, which no other process uses while this value lives.
pub(in crate::judge) struct Store<'a> {
    folder: &'a Path,
    place: Place,
    _lock: File,
}

impl<'a> Store<'a> {
    /// Makes `folder` if necessary, and waits until the other tools have finished with it.
    pub(in crate::judge) fn open(folder: &'a Path) -> Result<Self> {
        let lock =
            lock(folder).with_context(|| words_for_stderr().cannot_write(path_name(folder)))?;
        Ok(Self { folder, place: Place::of(folder)?, _lock: lock })
    }

    /// What is stored in `folder`. It makes no folder, since the command may still be refused.
    pub(in crate::judge) fn peek(folder: &'a Path) -> Result<Sheet> {
        if !folder.join(DATA_FOLDER).exists() {
            return Ok(Sheet::default());
        }
        Self::open(folder)?.load()
    }

    pub(super) fn place(&self) -> &Place {
        &self.place
    }

    fn results_path(&self, tool: &str) -> PathBuf {
        self.folder.join(DATA_FOLDER).join(format!("{tool}.json"))
    }

    pub(in crate::judge) fn load(&self) -> Result<Sheet> {
        let mut sheet = Sheet::default();
        let data = self.folder.join(DATA_FOLDER);
        for path in paths_below(&data, 1) {
            if path.extension().is_some_and(|extension| extension == "json") {
                let results = read_results(&path)?;
                // A copy that the coach has made, such as `keychest (1).json`, is no second column.
                if path == self.results_path(&results.tool) {
                    sheet.columns.push(Column::new(results, &self.place));
                }
            }
        }
        let roster = data.join(ROSTER_FILE);
        if roster.exists() {
            sheet.roster = read_roster(&roster, &self.place)?;
        }
        Ok(sheet)
    }

    /// Stores what has changed in `sheet`, and writes the score sheet and the pages again. The
    /// pages are in the language of `words`.
    pub(super) fn save(&self, sheet: &Sheet, words: &Words) -> Result<()> {
        let names = sheet.names();
        let mut problems = Vec::new();
        let mut backups = Vec::new();
        for column in &sheet.columns {
            let results = column.to_results(&names, &self.place);
            let path = self.results_path(&results.tool);
            if column.needs_backup {
                backups.push(self.back_up(&path)?);
            }
            if column.is_changed {
                self.write_atomically(&path, &serde_json::to_vec_pretty(&results)?)?;
            }
            problems.push(results);
        }
        let roster_path = self.folder.join(DATA_FOLDER).join(ROSTER_FILE);
        self.write_atomically(&roster_path, &sheet.roster.to_json(&self.place)?)?;
        if !backups.is_empty() {
            notify(words_for_stderr().old_results_kept(backups.join(", ")));
        }
        views::write(self.folder, &problems, words)
    }

    /// Replaces the file at `path` in one step, so that it is whole even if the tool is killed.
    fn write_atomically(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(self.folder.join(DATA_FOLDER))?;
        file.write_all(bytes)?;
        file.persist(path).with_context(|| words_for_stderr().cannot_write(path_name(path)))?;
        Ok(())
    }

    /// Copies the results at `path` into `data/old`, and returns the copy's path for a message.
    fn back_up(&self, path: &Path) -> Result<String> {
        let folder = self.folder.join(DATA_FOLDER).join("old");
        let wanted = folder.join(path.file_name().unwrap_or_default());
        let copy = first_free_name(&wanted, |name| !name.exists());
        fs::create_dir_all(folder)?;
        fs::copy(path, &copy).with_context(|| words_for_stderr().cannot_write(path_name(&copy)))?;
        Ok(path_name(&copy))
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    let data = folder.join(DATA_FOLDER);
    fs::create_dir_all(&data)?;
    let file = File::options().create(true).read(true).append(true).open(data.join(".lock"))?;
    file.lock()?;
    Ok(file)
}

fn read_results(path: &Path) -> Result<Results> {
    let bytes = fs::read(path).with_context(|| unreadable(path))?;
    let json: serde_json::Value =
        serde_json::from_slice(&bytes).with_context(|| unreadable(path))?;
    // The version comes first, because the rest of a later format may not parse.
    let is_known = json["version"].as_u64().is_none_or(|version| version <= u64::from(VERSION));
    ensure!(is_known, words_for_stderr().results_are_newer(path_name(path)));
    serde_json::from_value(json).with_context(|| unreadable(path))
}

fn read_roster(path: &Path, report_folder: &Place) -> Result<Roster> {
    let json = fs::read(path).with_context(|| unreadable(path))?;
    Roster::from_json(&json, report_folder).with_context(|| unreadable(path))
}

fn unreadable(path: &Path) -> Message {
    words_for_stderr().results_unreadable(path_name(path))
}
