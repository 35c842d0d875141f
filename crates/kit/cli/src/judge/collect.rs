//! Finds the sources to judge, and the tests to judge them on.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use kit_core::words::{counted, escaped, path_name};
use kit_core::{Encoding, Mode, Reader, Text};
use kit_export::{ProblemFiles, Suite};
use kit_runner::Source;
use kit_tester::{Test, Testable};
use walkdir::{DirEntry, WalkDir};

use crate::warn;

/// One student's file.
pub(super) struct Entry {
    /// It is safe to print.
    pub(super) name: String,
    pub(super) source: Result<Source>,
}

pub(super) struct Tests<P: Testable> {
    pub(super) names: Vec<String>,
    pub(super) tests: Vec<Arc<Test<P>>>,
}

/// The files below `folder`, without hidden ones. `2.in` comes before `10.in`.
fn files_below(folder: &Path) -> impl Iterator<Item = Result<PathBuf>> {
    let order = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let number =
            name.split(|next: char| !next.is_ascii_digit()).find(|digits| !digits.is_empty());
        (
            name.split(|next: char| next.is_ascii_digit()).next().map(str::to_owned),
            number.map(str::len),
            name,
        )
    };
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_key(order);
    walk.into_iter().filter_entry(is_visible).filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(anyhow!(escaped(&error.to_string())))),
    })
}

pub(super) fn sources<P: Testable>(paths: &[PathBuf]) -> Result<Vec<Entry>> {
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    for given in paths {
        ensure!(given.exists(), "{}: no such file or folder", path_name(given));
        for found in files_below(given) {
            let Ok(path) = found.inspect_err(|error| warn::<P>(error)) else { continue };
            // With one folder, its own name would only be repeated in every row.
            let short =
                path.strip_prefix(given).ok().filter(|_| paths.len() == 1 && given.is_dir());
            let name = path_name(short.unwrap_or(&path));
            match Source::is_supported(&path) {
                true => entries.push(Entry { name, source: Source::read(&path) }),
                false => skipped.push(name),
            }
        }
    }
    ensure!(
        !entries.is_empty(),
        "there is no source to judge; the languages are {}",
        Source::languages()
    );
    if !skipped.is_empty() {
        let (count, more) =
            (counted(skipped.len(), "file"), if skipped.len() > 10 { ", ..." } else { "" });
        skipped.truncate(10);
        warn::<P>(format_args!(
            "skipped {count} in no known language: {}{more}",
            skipped.join(", ")
        ));
    }
    Ok(entries)
}

pub(super) fn tests<P: Testable>(
    folder: Option<&Path>,
    files: ProblemFiles,
    seed: u64,
) -> Result<Tests<P>> {
    let mut inputs = Vec::new();
    if let Some(folder) = folder {
        let paths = files_below(folder).collect::<Result<Vec<_>>>()?;
        for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "in")) {
            let (name, bytes) = (path_name(path), fs::read(path).with_context(|| path_name(path))?);
            // This is read again below, but only here does a refusal name the file.
            Reader::<P::Parser>::new(
                Text::new(&name, &bytes[..], Encoding::Utf8OrUtf16),
                Mode::Lenient,
            )?
            .read_all(drop)?;
            inputs.push((path_name(path.strip_prefix(folder)?), bytes));
        }
        ensure!(!inputs.is_empty(), "{} has no .in files", path_name(folder));
    } else {
        let Suite { sample, secret } = Suite::new::<P>(files, seed)?;
        inputs.push(("sample".to_owned(), sample.input));
        inputs.extend(
            secret.into_iter().zip(1..).map(|(test, number)| (format!("{number}"), test.input)),
        );
    }
    let (mut problem, mut tests) = (P::default(), Tests { names: Vec::new(), tests: Vec::new() });
    for (name, input) in inputs {
        let (clean, own) = Test::of_file(&mut problem, input).with_context(|| name.clone())?;
        tests.names.push(name);
        tests.tests.push(Arc::new(own.unwrap_or(clean)));
    }
    Ok(tests)
}
