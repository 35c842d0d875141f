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
use crate::output::{examine_file, examine_page, free_name, names_beside, write_file, write_page};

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
    if let Some(folder) = args.save.as_ref().filter(|_| has_result) {
        remove_old(folder, args.input.as_deref(), report.failure().is_none());
    }
    let failure = report.failure()?.smallest();
    let warn_of =
        |error: anyhow::Error| warn(for_stderr().cannot_save(describe(&error, for_stderr())));
    if let Some(folder) = &args.save {
        let saved = write(failure, folder, args.input.as_deref()).and_then(|input| {
            let page = Page::of_report(report, account, for_stdout()).render();
            Ok(Saved { page: Some(write_page(&input.with_extension("html"), &page)?), input })
        });
        if let Ok(saved) = saved.map_err(warn_of) {
            return Some(saved);
        }
    } else if args.json || can_echo(&failure.test) {
        return None;
    }
    let folder = tempfile::Builder::new().prefix(&format!("{}-", report.problem.name)).tempdir();
    let input =
        folder.map_err(anyhow::Error::new).and_then(|folder| write(failure, &folder.keep(), None));
    Some(Saved { input: input.map_err(warn_of).ok()?, page: None })
}

/// Whether every file of the failure with this `input` is ours to replace. `given` is the user's
/// `--input`, which never is.
fn is_replaceable(input: &Path, given: Option<&Path>) -> bool {
    let given = given.and_then(|path| {
        if is_standard_stream(path) { Handle::stdin() } else { Handle::from_path(path) }.ok()
    });
    let is_given =
        |path: &Path| path.is_file() && given.is_some() && Handle::from_path(path).ok() == given;
    let files = EXTENSIONS.map(|extension| input.with_extension(extension));
    files.iter().all(|path| examine_file(path) == Owner::Us && !is_given(path))
        && examine_page(&input.with_extension("html")) == Owner::Us
}

/// An earlier failure would mislead. If its input must stay, its page goes once the program passes.
fn remove_old(folder: &Path, given: Option<&Path>, passes: bool) {
    for input in names_beside(&folder.join(INPUT)).take_while(|input| input.exists()) {
        let page = input.with_extension("html");
        let files = EXTENSIONS.map(|it| input.with_extension(it)).into_iter();
        let is_whole = is_replaceable(&input, given);
        for path in files
            .filter(|_| is_whole)
            .chain(((is_whole || passes) && examine_page(&page) == Owner::Us).then_some(page))
        {
            // The report must still be printed if a file is in use.
            let _ = fs::remove_file(path);
        }
    }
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
