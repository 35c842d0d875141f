//! CSV files that Excel opens.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridcli::is_standard_stream;
use kit_export::seal::Owner;
use kit_tester::Verdict;
use kit_words::escape::path_name;

use super::{Graded, table};
use crate::language::{for_files, for_stderr};
use crate::messages::print;
use crate::output::{examine_file, free_name, is_device, write_file};

const NOT_JUDGED: &str = Verdict::NotJudged.code();
const COLUMNS: [&str; 8] = [
    "file",
    "verdict",
    "seconds",
    "megabytes",
    "failed_test",
    "mistake",
    "details",
    "smallest_input",
];

/// Fails if the results could not be saved to `path`, or if it is probably a mistyped name.
pub(super) fn ensure_writable(path: &Path) -> Result<()> {
    let words = for_stderr();
    ensure!(
        !path.is_dir() && !path.to_string_lossy().ends_with(std::path::is_separator),
        words.csv_is_folder(path_name(path))
    );
    ensure!(examine_file(path) != Owner::Other, words.not_our_file(path_name(path)));
    if !is_standard_stream(path) && !is_device(path) {
        let folder = std::path::absolute(path)?.with_file_name("");
        tempfile::tempfile_in(folder).with_context(|| words.cannot_write(path_name(path)))?;
    }
    Ok(())
}

pub(super) fn write(path: &Path, graded: &[Graded]) -> Result<()> {
    let mut rows = vec![COLUMNS.map(str::to_owned).to_vec()];
    for graded in graded {
        let account = graded.account(for_files());
        let [time, memory, mistake, input] = table::cells(&account);
        let (file, test) = (
            account.file.or(account.student).unwrap_or_default(),
            account.failed_test.unwrap_or_default(),
        );
        let cells = [
            file,
            account.verdict,
            time,
            memory,
            test,
            mistake,
            account.main.details.unwrap_or_default(),
            input,
        ];
        rows.push(cells.iter().map(|cell| as_text(cell)).collect());
    }
    let is_unjudged = |file: &str| rows.iter().any(|row| row[0] == file && row[1] == NOT_JUDGED);
    let loses_a_grade = |path: &Path| {
        let old = csv::Reader::from_path(path).into_iter().flat_map(csv::Reader::into_records);
        old.flatten().any(|row| is_unjudged(&row[0]) && row.get(1) != Some(NOT_JUDGED))
    };
    save(path, &rows, loses_a_grade)
}

/// Writes a sheet to `path`, or beside it if the one that is there has been edited, is in use, or
/// `must_stay`.
pub(super) fn save(
    path: &Path,
    rows: &[Vec<String>],
    must_stay: impl Fn(&Path) -> bool,
) -> Result<()> {
    let sheet = encode(rows)?;
    if is_standard_stream(path) {
        return print(&sheet);
    }
    // Excel locks the file that it shows.
    let is_in_use = |path: &Path| path.exists() && File::options().append(true).open(path).is_err();
    let is_free = |path: &Path| {
        is_device(path) || (examine_file(path) == Owner::Us && !is_in_use(path) && !must_stay(path))
    };
    write_file(&free_name(path, is_free), sheet.as_bytes())
}

/// Without a byte-order mark, Excel reads Chinese names in the wrong encoding.
fn encode(rows: &[Vec<String>]) -> Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}

/// The same for a student's name, which Excel must not turn into a number or a date either:
/// `007` would lose its zeros, a long number its last digits, and `3-12` would be in March.
pub(super) fn name_as_text(name: &str) -> String {
    let is_kept =
        name.len() < 12 && name.parse().is_ok_and(|number: u64| number.to_string() == name);
    let looks_numeric =
        name.chars().all(|next| next.is_ascii_digit() || "eE.,-/:% ".contains(next))
            && name.contains(char::is_numeric);
    if looks_numeric && !is_kept { format!("'{name}") } else { as_text(name) }
}
