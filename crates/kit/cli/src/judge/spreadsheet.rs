//! Writes CSV files that Excel opens as they are meant: the sheet of `--csv`, and the score sheet.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridcli::is_standard_stream;
use kit_export::seal::Owner;
use kit_render::Description;
use kit_tester::Verdict;
use kit_words::escape::path_name;

use super::rows::Row;
use super::table::Cells;
use crate::language::{words_for_files, words_for_stderr};
use crate::messages::print;
use crate::output::{
    free_name_with_warning, is_device, may_replace_file, owner_of_file, write_file,
};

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
const FILE_COLUMN: usize = 0;
const VERDICT_COLUMN: usize = 1;

/// Without this mark, Excel reads Chinese names in the wrong encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel shows a longer number with an exponent.
const MAX_PLAIN_DIGITS: usize = 11;

/// Fails if the results could not be saved to `path`, or if it is probably a mistyped name.
pub(super) fn ensure_writable(path: &Path) -> Result<()> {
    let words = words_for_stderr();
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, words.csv_is_folder(path_name(path)));
    ensure!(owner_of_file(path) != Owner::Other, words.not_our_file(path_name(path)));
    if !is_standard_stream(path) && !is_device(path) {
        let folder = std::path::absolute(path)?.with_file_name("");
        tempfile::tempfile_in(folder).with_context(|| words.cannot_write(path_name(path)))?;
    }
    Ok(())
}

/// Writes the sheet of `--csv`, with a line for each of the `rows`.
pub(super) fn write(path: &Path, rows: &[Row]) -> Result<()> {
    let mut lines = vec![COLUMNS.map(str::to_owned).to_vec()];
    lines.extend(rows.iter().map(|row| line_of(row.description(words_for_files()))));
    save(path, &lines, |old| would_lose_a_grade(old, &lines))
}

fn line_of(description: Description) -> Vec<String> {
    let Cells { seconds, megabytes, input } = Cells::of(&description);
    let finding = description.main;
    // A source that was not run, such as one that does not compile, has no mistake. Its hint goes
    // in that column instead.
    let hint = if description.tests.is_empty() { finding.advice.first().cloned() } else { None };
    let mistake = finding.mistake_name.or(hint);
    let cells = [
        description.file.or(description.student).unwrap_or_default(),
        description.verdict.code().to_owned(),
        seconds,
        megabytes,
        description.failed_test.unwrap_or_default(),
        mistake.unwrap_or_default(),
        finding.details.unwrap_or_default(),
        input,
    ];
    cells.iter().map(|cell| as_text(cell)).collect()
}

/// Whether the sheet at `old` has a real verdict for a file that these `lines` list as not judged,
/// as they may after Ctrl-C.
fn would_lose_a_grade(old: &Path, lines: &[Vec<String>]) -> bool {
    let Ok(reader) = csv::Reader::from_path(old) else { return false };
    for record in reader.into_records().flatten() {
        let had_verdict = record.get(VERDICT_COLUMN) != Some(NOT_JUDGED);
        let is_unjudged = lines.iter().any(|line| {
            line[FILE_COLUMN] == record[FILE_COLUMN] && line[VERDICT_COLUMN] == NOT_JUDGED
        });
        if had_verdict && is_unjudged {
            return true;
        }
    }
    false
}

/// Writes a sheet to `path`, or beside it if the one that is there has been edited or is in use.
/// `must_stay` is given the path of an old sheet, and can keep it for a further reason.
pub(super) fn save(
    path: &Path,
    rows: &[Vec<String>],
    must_stay: impl Fn(&Path) -> bool,
) -> Result<()> {
    let sheet = encode(rows)?;
    if is_standard_stream(path) {
        return print(&sheet);
    }
    let is_free = |path: &Path| {
        is_device(path) || (may_replace_file(path) && !is_in_use(path) && !must_stay(path))
    };
    write_file(&free_name_with_warning(path, is_free), sheet.as_bytes())
}

/// Excel locks the file that it shows.
fn is_in_use(path: &Path) -> bool {
    path.exists() && File::options().append(true).open(path).is_err()
}

fn encode(rows: &[Vec<String>]) -> Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}

/// Like [`as_text`], for a student's name, which must not become a number or a date either:
/// `007` would lose its zeros, a long number its last digits, and `3-12` would be in March.
pub(super) fn name_as_text(name: &str) -> String {
    if looks_numeric(name) && !is_plain_number(name) { format!("'{name}") } else { as_text(name) }
}

/// Whether Excel could read `name` as a number, a date or a time, such as `1e5`, `3-12` or `50%`.
fn looks_numeric(name: &str) -> bool {
    name.contains(char::is_numeric)
        && name
            .chars()
            .all(|character| character.is_ascii_digit() || "eE.,-/:% ".contains(character))
}

/// Whether `name` is a number that Excel shows just as it is written.
fn is_plain_number(name: &str) -> bool {
    name.len() <= MAX_PLAIN_DIGITS
        && name.parse::<u64>().is_ok_and(|number| number.to_string() == name)
}
