//! Writes a failure to files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kit_core::words::path_name;
use kit_render::page::is_page;
use kit_tester::{Failure, Testable, report};
use same_file::Handle;

use crate::input::is_stdin;
use crate::output::write_file;
use crate::warn;

/// Saves the failure in `folder`, or else in a temporary one. Returns the path of its input.
/// A problem here is only a warning, because the report must still be printed.
pub(super) fn save<P: Testable>(
    failure: &Failure<P>,
    folder: Option<&Path>,
    input: Option<&Path>,
) -> Option<PathBuf> {
    let temporary = || {
        let folder = tempfile::Builder::new().prefix(&format!("{}-", P::NAME)).tempdir()?.keep();
        write(failure, &folder, None)
    };
    let report = |saved: Result<PathBuf>| {
        saved
            .inspect_err(|error| warn::<P>(format_args!("cannot save the failure: {error:#}")))
            .ok()
    };
    folder.and_then(|folder| report(write(failure, folder, input))).or_else(|| report(temporary()))
}

/// Writes the failure's page beside its saved `input`, and returns its path. If the map is too
/// large for a page, the page of an older failure is removed.
pub(super) fn save_page<P: Testable>(failure: &Failure<P>, input: &Path) -> Option<PathBuf> {
    let path = input.with_extension("html");
    let Some(html) = report::page(failure) else {
        let is_stale = fs::read_to_string(&path).is_ok_and(|old| is_page(&old));
        let _ = is_stale.then(|| fs::remove_file(&path));
        return None;
    };
    let written = write_file(&path, &html, is_page);
    written.inspect_err(|error| warn::<P>(format_args!("cannot save the page: {error:#}"))).ok()?;
    Some(path)
}

fn write<P: Testable>(
    Failure { test, run, .. }: &Failure<P>,
    folder: &Path,
    input: Option<&Path>,
) -> Result<PathBuf> {
    let files =
        [("in", &test.input), ("out", &test.expected), ("got", &run.stdout), ("err", &run.stderr)];
    let input = input.and_then(|path| {
        if is_stdin(path) { Handle::stdin() } else { Handle::from_path(path) }.ok()
    });
    let is_input =
        |path: PathBuf| path.is_file() && input.is_some() && Handle::from_path(path).ok() == input;
    let mut stem = folder.join("failure");
    for number in 2.. {
        if !files.iter().any(|(extension, _)| is_input(stem.with_extension(extension))) {
            break;
        }
        stem = folder.join(format!("failure-{number}"));
    }
    fs::create_dir_all(folder).with_context(|| path_name(folder))?;
    for (extension, bytes) in files {
        let path = stem.with_extension(extension);
        fs::write(&path, bytes).with_context(|| path_name(&path))?;
    }
    Ok(stem.with_extension("in"))
}
