//! Writes a failure to files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcli::is_standard_stream;
use kit_export::seal::Owner;
use kit_render::Account;
use kit_render::page::Page;
use kit_tester::{Outcome, Report, Trial};
use kit_words::escape::path_name;
use same_file::Handle;

use super::Args;
use super::reproduce::can_echo;
use crate::language::{for_stderr, for_stdout};
use crate::messages::{describe, warn};
use crate::output::{examine_file, examine_page, free_name, write_file, write_page};

const INPUT: &str = "failure.in";
/// The input, our answer, the program's output, and its standard error.
const EXTENSIONS: [&str; 4] = ["in", "out", "got", "err"];

pub(super) struct Saved {
    pub(super) input: PathBuf,
    pub(super) page: Option<PathBuf>,
}

/// Saves a failure where `--save` says, or in a temporary folder if nothing else can repeat it.
/// A problem here is only a warning, because the report must still be printed.
pub(super) fn save_if_needed(report: &Report, account: &Account, args: &Args) -> Option<Saved> {
    let has_result = !matches!(report.outcome, Outcome::NotRun(..)) && !report.tally.interrupted;
    if let Some(folder) = &args.save {
        remove_old_pages(folder);
        if has_result {
            remove_old_inputs(folder, args.input.as_deref());
        }
    }
    let failure = report.failure()?.smallest();
    if let Some(folder) = &args.save {
        match save_with_page(report, failure, account, folder, args) {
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
    account: &Account,
    folder: &Path,
    args: &Args,
) -> Result<Saved> {
    let input = write(failure, folder, args.input.as_deref())?;
    let page = Page::of_report(report, account, for_stdout()).render();
    let page = write_page(&input.with_extension("html"), &page)?;
    Ok(Saved { input, page: Some(page) })
}

fn save_in_temporary_folder(failure: &Trial) -> Result<Saved> {
    let prefix = format!("{}-", failure.test.problem.name);
    let folder = tempfile::Builder::new().prefix(&prefix).tempdir()?.keep();
    Ok(Saved { input: write(failure, &folder, None)?, page: None })
}

fn warn_not_saved(error: &anyhow::Error) {
    warn(for_stderr().cannot_save(describe(error, for_stderr())));
}

/// Whether every file of the failure with this `input` is ours to replace. `given` is the user's
/// `--input`, which never is.
fn is_replaceable(input: &Path, given: Option<&Path>) -> bool {
    let files = EXTENSIONS.map(|extension| input.with_extension(extension));
    files.iter().all(|path| examine_file(path) == Owner::Us && !is_given(path, given))
        && examine_page(&input.with_extension("html")) == Owner::Us
}

fn is_given(path: &Path, given: Option<&Path>) -> bool {
    let Some(given) = given.filter(|_| path.is_file()) else { return false };
    let given = if is_standard_stream(given) { Handle::stdin() } else { Handle::from_path(given) };
    given.is_ok_and(|given| Handle::from_path(path).is_ok_and(|file| file == given))
}

/// A page speaks of a source as it was, so it goes even if its input must stay. A file that is in
/// use stays too, because the report must still be printed.
fn remove_old_pages(folder: &Path) {
    for page in saved_files(folder, "html") {
        if examine_page(&page) == Owner::Us {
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
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    paths.retain(|path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let number = stem.strip_prefix("failure-").and_then(|number| number.parse::<u32>().ok());
        (stem == "failure" || number.is_some())
            && path.extension().is_some_and(|own| own == extension)
    });
    paths
}

/// Returns the path of the saved input.
fn write(Trial { test, run, .. }: &Trial, folder: &Path, given: Option<&Path>) -> Result<PathBuf> {
    fs::create_dir_all(folder).with_context(|| path_name(folder))?;
    let input = free_name(&folder.join(INPUT), |input| is_replaceable(input, given));
    for (extension, bytes) in
        EXTENSIONS.into_iter().zip([&test.input, &test.expected, &run.output, &run.stderr])
    {
        write_file(&input.with_extension(extension), bytes)?;
    }
    Ok(input)
}
