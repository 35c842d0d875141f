//! `check` against a naive judge, on answers that are right, nearly right, or wrong only in their empty lines.

use crate::{Rng, Tool};

/// What a checker can say, as testlib's exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckResult {
    /// Exit 0.
    Right,
    /// Exit 1.
    Wrong,
    /// Exit 2.
    WrongFormat,
}

impl CheckResult {
    /// Asserts that the mutations were varied enough to earn every verdict.
    #[track_caller]
    pub fn assert_all_occur(verdicts: &[Self]) {
        assert!(
            [Self::Right, Self::Wrong, Self::WrongFormat]
                .iter()
                .all(|each| verdicts.contains(each))
        );
    }
}

/// Compares verdicts on `answer` and on `count` mutations of it, and returns them all.
///
/// `is_right` judges the lines of text. Where the empty lines go follows from `opens_answer`: one
/// before each line for which it holds, except the first.
pub fn agree_with_naive_judge(
    tool: &Tool,
    rng: &mut Rng,
    (input, answer): (&str, &str),
    count: usize,
    is_right: impl Fn(&[&str]) -> bool,
    opens_answer: impl Fn(&str) -> bool,
) -> Vec<CheckResult> {
    let naive = |output: &str| {
        let lines: Vec<_> = output
            .split('\n')
            .map(|line| line.strip_suffix('\r').unwrap_or(line).trim_end_matches(' '))
            .collect();
        let text: Vec<_> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
        let spaced = text
            .iter()
            .map(|&line| if opens_answer(line) { format!("\n{line}") } else { line.to_owned() });
        match is_right(&text) {
            false => CheckResult::Wrong,
            true if lines.join("\n").trim_end()
                == spaced.collect::<Vec<_>>().join("\n").trim_start() =>
            {
                CheckResult::Right
            }
            true => CheckResult::WrongFormat,
        }
    };
    let outputs =
        std::iter::once(answer.to_owned()).chain((0..count).map(|_| mutated(answer, rng)));
    let judge = |output: String| {
        let (expected, outcome) = (naive(&output), tool.check(input, &output));
        assert_eq!(outcome.code, Some(expected as i32), "{input}\n{output:?}\n{}", outcome.stderr);
        expected
    };
    outputs.map(judge).collect()
}

/// `answer` with one or two small changes.
pub fn mutated(answer: &str, rng: &mut Rng) -> String {
    let mut text = answer.as_bytes().to_vec();
    for _ in 0..=rng.below(2) {
        if text.is_empty() {
            break;
        }
        let at = rng.below(text.len());
        let line_end = text[at..]
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(text.len(), |offset| at + offset);
        match rng.below(7) {
            0 => drop(text.remove(at)),
            1 => text.insert(at, rng.pick(answer.as_bytes())),
            2 => text[at] = rng.pick(answer.as_bytes()),
            3 => text[at] = rng.pick(b"nsewNSEW.w01 \t"),
            4 => text[at.saturating_sub(1)..=at].reverse(),
            5 => text.insert(line_end, rng.pick(b" \r\n\n\t")),
            _ => text.truncate(line_end),
        }
    }
    String::from_utf8(text).unwrap()
}
