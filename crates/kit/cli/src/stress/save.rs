//! Writes a failure to files, and removes those that an earlier `stress --save` left in the folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcli::is_standard_stream;
use kit_render::Description;
use kit_render::page::Page;
use kit_tester::{Outcome, Report, Trial};
use kit_words::escape::path_name;
use same_file::Handle;

use super::StressArgs;
use super::reproduce::can_echo;
use crate::language::{words_for_stderr, words_for_stdout};
use crate::messages::{describe, warn};
use crate::output::{
    free_name_with_warning, may_replace_file, may_replace_page, write_file, write_page,
};

const INPUT_NAME: &str = "failure.in";
/// The files of a failure: the input, our answer, the program's output, and its standard error.
const EXTENSIONS: [&str; 4] = ["in", "out", "got", "err"];

/// The paths of a saved failure that the user is told.
pub(super) struct Saved {
    pub(super) input: PathBuf,
    pub(super) page: Option<PathBuf>,
}

/// Saves a failure where `--save` says. It goes to a temporary folder if that fails, or if there is
/// no `--save` and the command that reproduces it needs a file. An error here is only a warning,
/// because the report must still be printed.
pub(super) fn save_if_needed(
    report: &Report,
    description: &Description,
    args: &StressArgs,
) -> Option<Saved> {
    let has_result = !matches!(report.outcome, Outcome::NotRun(..)) && !report.tally.interrupted;
    if let Some(folder) = &args.save {
        remove_old_pages(folder);
        // The old failure may still be the only one known, unless this run has come to a result.
        if has_result {
            remove_old_inputs(folder, args.input.as_deref());
        }
    }
    let failure = report.failure()?.smallest_trial();
    if let Some(folder) = &args.save {
        match save_with_page(report, failure, description, folder, args) {
            Ok(saved) => return Some(saved),
            Err(error) => warn_not_saved(&error),
        }
    } else if args.json || can_echo(&failure.test) {
        return None;
    }
    save_in_temporary_folder(failure).inspect_err(warn_not_saved).ok()
}

fn save_with_page(
    report: &Report,
    failure: &Trial,
    description: &Description,
    folder: &Path,
    args: &StressArgs,
) -> Result<Saved> {
    let input = write_failure(failure, folder, args.input.as_deref())?;
    let page = Page::of_report(report, description, words_for_stdout()).render();
    let page = write_page(&input.with_extension("html"), &page)?;
    Ok(Saved { input, page: Some(page) })
}

fn save_in_temporary_folder(failure: &Trial) -> Result<Saved> {
    let prefix = format!("{}-", failure.test.problem.name);
    let folder = tempfile::Builder::new().prefix(&prefix).tempdir()?.keep();
    let input = write_failure(failure, &folder, None)?;
    Ok(Saved { input, page: None })
}

/// Writes the files of `failure`, and returns the path of its input. `given` is the user's
/// `--input`.
fn write_failure(failure: &Trial, folder: &Path, given: Option<&Path>) -> Result<PathBuf> {
    fs::create_dir_all(folder).with_context(|| path_name(folder))?;
    let input =
        free_name_with_warning(&folder.join(INPUT_NAME), |input| is_replaceable(input, given));
    let Trial { test, run, .. } = failure;
    let contents = [&test.input, &test.expected, &run.output, &run.stderr];
    for (extension, bytes) in EXTENSIONS.into_iter().zip(contents) {
        write_file(&input.with_extension(extension), bytes)?;
    }
    Ok(input)
}

fn warn_not_saved(error: &anyhow::Error) {
    warn(words_for_stderr().cannot_save(describe(error, words_for_stderr())));
}

/// Whether every file of the failure with this `input` is ours to replace. `given` is the user's
/// `--input`, which never is.
fn is_replaceable(input: &Path, given: Option<&Path>) -> bool {
    for extension in EXTENSIONS {
        let path = input.with_extension(extension);
        if !may_replace_file(&path) || given.is_some_and(|given| is_given(&path, given)) {
            return false;
        }
    }
    may_replace_page(&input.with_extension("html"))
}

/// Whether `path` is the file that is `given`, by its name or through standard input.
fn is_given(path: &Path, given: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let given = if is_standard_stream(given) { Handle::stdin() } else { Handle::from_path(given) };
    let Ok(given) = given else { return false };
    Handle::from_path(path).is_ok_and(|file| file == given)
}

/// Removes the unedited pages of earlier failures. Such a page shows an older source, so it goes
/// even if its input must stay. One that cannot be removed is no error, because the report must
/// still be printed.
fn remove_old_pages(folder: &Path) {
    for page in saved_files(folder, "html") {
        if may_replace_page(&page) {
            let _ = fs::remove_file(page);
        }
    }
}

fn remove_old_inputs(folder: &Path, given: Option<&Path>) {
    for input in saved_files(folder, "in") {
        if is_replaceable(&input, given) {
            for extension in EXTENSIONS {
                let _ = fs::remove_file(input.with_extension(extension));
            }
        }
    }
}

/// The files in `folder` with this `extension` that have the name of a saved failure.
fn saved_files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if has_failure_stem(&path) && path.extension().is_some_and(|own| own == extension) {
            paths.push(path);
        }
    }
    paths
}

/// Whether the name without its extension is `failure`, `failure-2` or the like.
fn has_failure_stem(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match stem.strip_prefix("failure-") {
        Some(number) => number.parse::<u32>().is_ok(),
        None => stem == "failure",
    }
}
