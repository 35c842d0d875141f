//! A diff that stays short when the lines are many and long. Outputs line up row for row, so it
//! pairs lines by number, and shows each pair around its first difference.

use std::fmt::Write;

const MOST_PAIRS: usize = 3;
/// The bytes that are shown on either side of a difference.
const CONTEXT: usize = 30;

pub(crate) fn describe(expected: &[u8], actual: &[u8]) -> String {
    let [expected, actual] = [expected, actual]
        .map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let mut differing = (0..expected.len().max(actual.len()))
        .filter(|&index| expected.get(index) != actual.get(index));
    let mut report = String::new();
    for index in differing.by_ref().take(MOST_PAIRS) {
        let [old, new] = [&expected, &actual].map(|lines| lines.get(index).copied());
        let shared = old.unwrap_or_default().iter().zip(new.unwrap_or_default());
        let column = shared.take_while(|(old, new)| old == new).count();
        let _ = writeln!(report, "line {}, column {}:", index + 1, column + 1);
        let _ = writeln!(report, "- {}\n+ {}", excerpt(old, column), excerpt(new, column));
    }
    if let more @ 1.. = differing.count() {
        let _ = writeln!(report, "and {more} more");
    }
    report
}

fn excerpt(line: Option<&[u8]>, column: usize) -> String {
    let Some(line) = line else { return "(no such line)".to_owned() };
    let (start, end) = (column.saturating_sub(CONTEXT), line.len().min(column + CONTEXT));
    let [before, after] = [start > 0, end < line.len()].map(|cut| if cut { "…" } else { "" });
    format!("{before}{}{after}", line[start..end].escape_ascii())
}
