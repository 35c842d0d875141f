//! A diff that stays short when the lines are many and long. A wrong output usually has its lines
//! where the right one has them, so lines are simply paired by number. Only the part of a pair
//! around its first difference is shown.

/// The most pairs of differing lines that are shown.
const MAX_PAIRS: usize = 3;
/// The bytes that are shown on either side of a difference.
const CONTEXT_BYTES: usize = 30;

/// The first lines that differ, with `-` before the expected one and `+` before the actual one.
pub(crate) fn describe(expected: &[u8], actual: &[u8]) -> String {
    let expected = lines(expected);
    let actual = lines(actual);
    let line_count = expected.len().max(actual.len());
    let differing: Vec<_> =
        (0..line_count).filter(|&index| expected.get(index) != actual.get(index)).collect();

    let mut report = String::new();
    for &index in differing.iter().take(MAX_PAIRS) {
        let expected_line = expected.get(index).copied();
        let actual_line = actual.get(index).copied();
        let column =
            common_prefix_len(expected_line.unwrap_or_default(), actual_line.unwrap_or_default());
        report += &format!("line {}, column {}:\n", index + 1, column + 1);
        report += &format!("- {}\n", excerpt(expected_line, column));
        report += &format!("+ {}\n", excerpt(actual_line, column));
    }
    if differing.len() > MAX_PAIRS {
        report += &format!("and {} more\n", differing.len() - MAX_PAIRS);
    }
    report
}

/// The lines keep their line feeds, because a missing one is a difference too.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

fn common_prefix_len(left: &[u8], right: &[u8]) -> usize {
    left.iter().zip(right).take_while(|(left, right)| left == right).count()
}

/// The part of `line` around `column`, escaped.
fn excerpt(line: Option<&[u8]>, column: usize) -> String {
    let Some(line) = line else { return "(no such line)".to_owned() };
    let start = column.saturating_sub(CONTEXT_BYTES);
    let end = line.len().min(column + CONTEXT_BYTES);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    format!("{before}{}{after}", line[start..end].escape_ascii())
}
