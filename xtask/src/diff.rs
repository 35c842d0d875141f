//! A diff that stays short when the lines are many and long. Outputs line up row for row, so it
//! pairs lines by number, and shows each pair around its first difference.

const MAX_PAIRS: usize = 3;
/// The bytes that are shown on either side of a difference.
const CONTEXT: usize = 30;

pub(crate) fn describe(expected: &[u8], actual: &[u8]) -> String {
    let expected = lines(expected);
    let actual = lines(actual);
    let differing: Vec<_> = (0..expected.len().max(actual.len()))
        .filter(|&index| expected.get(index) != actual.get(index))
        .collect();

    let mut report = String::new();
    for &index in differing.iter().take(MAX_PAIRS) {
        let old = expected.get(index).copied();
        let new = actual.get(index).copied();
        let column = common_prefix(old.unwrap_or_default(), new.unwrap_or_default());
        report += &format!("line {}, column {}:\n", index + 1, column + 1);
        report += &format!("- {}\n", excerpt(old, column));
        report += &format!("+ {}\n", excerpt(new, column));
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

fn common_prefix(old: &[u8], new: &[u8]) -> usize {
    old.iter().zip(new).take_while(|(old, new)| old == new).count()
}

fn excerpt(line: Option<&[u8]>, column: usize) -> String {
    let Some(line) = line else { return "(no such line)".to_owned() };
    let start = column.saturating_sub(CONTEXT);
    let end = line.len().min(column + CONTEXT);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    format!("{before}{}{after}", line[start..end].escape_ascii())
}
