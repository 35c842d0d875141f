//! Prints the results of a class: a table, and then the sources grouped by their mistake.

use std::collections::BTreeMap;
use std::io::{self, Write};

use kit_core::words::counted;
use kit_tester::report::HEADING;
use unicode_width::UnicodeWidthStr;

use super::row::Row;

/// A longer input is cut in the table. The spreadsheet has all of it.
const INPUT_WIDTH: usize = 40;

/// The columns that `text` takes in a terminal. A Chinese character takes two.
pub(super) fn width(text: &str) -> usize {
    text.width()
}

pub(super) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

pub(super) fn print(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let heading = ["File", "Verdict", "Time (s)", "MB", "Likely mistake", "Smallest failing input"]
        .map(str::to_owned);
    let cells = |row: &Row| {
        let [time, memory] = row.time_and_memory();
        let mut input: String = row.input.chars().take(INPUT_WIDTH).collect();
        input += if input.len() < row.input.len() { " (cut)" } else { "" };
        [row.file.clone(), row.verdict.to_owned(), time, memory, row.mistake.clone(), input]
    };
    let lines: Vec<_> = [heading].into_iter().chain(rows.iter().map(cells)).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        lines.iter().map(|line| width(&line[column])).max().unwrap_or(0)
    });
    for line in &lines {
        let cells: Vec<_> =
            line.iter().zip(widths).map(|(cell, width)| padded(cell, width)).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    writeln!(
        out,
        "\n{} of {} accepted.",
        rows.iter().filter(|row| row.is_accepted()).count(),
        rows.len()
    )?;
    print_groups(rows, out)
}

fn print_groups(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for row in rows.iter().filter(|row| !row.is_accepted()) {
        let title = match row.verdict {
            "CE" => "Not compiled".to_owned(),
            verdict if row.mistake.is_empty() => format!("{verdict}, with no known mistake"),
            _ => row.mistake.clone(),
        };
        groups.entry((title, &row.advice)).or_default().push(row);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    for ((title, advice), members) in groups {
        writeln!(out, "\n{HEADING}{title}{HEADING:#} ({})", counted(members.len(), "submission"))?;
        advice.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        members.iter().try_for_each(|row| writeln!(out, "  {}: {}", row.file, row.details))?;
    }
    Ok(())
}
