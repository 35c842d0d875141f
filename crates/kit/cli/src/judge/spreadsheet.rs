//! The results as a CSV file that Excel opens.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use kit_core::words::path_name;

use super::row::Row;
use crate::output;

/// Without a byte-order mark, Excel reads Chinese names in the wrong encoding.
const HEADER: &str =
    "\u{feff}file,verdict,seconds,megabytes,failed_test,mistake,details,smallest_input\r\n";

fn is_ours(text: &str) -> bool {
    text.starts_with(HEADER)
}

/// Fails before the long work of judging, if the results could not be saved afterwards.
pub(super) fn ensure_replaceable(path: &Path) -> Result<()> {
    output::ensure_replaceable(path, is_ours)?;
    let checked = match path.parent() {
        // Excel locks the file that it shows.
        _ if path.is_file() => File::options().append(true).open(path).map(drop),
        Some(folder) if folder != Path::new("") => folder.metadata().map(drop),
        _ => Ok(()),
    };
    checked.with_context(|| format!("cannot write {}", path_name(path)))
}

pub(super) fn write(path: &Path, rows: &[Row]) -> Result<()> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(HEADER));
    for row in rows {
        let [time, memory] = row.time_and_memory();
        let cells = [
            &row.file,
            row.verdict,
            &time,
            &memory,
            &row.failed_test,
            &row.mistake,
            &row.details,
            &row.input,
        ];
        writer.write_record(cells.map(as_text))?;
    }
    output::write_file(path, &String::from_utf8(writer.into_inner()?)?, is_ours)
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
