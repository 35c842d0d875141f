//! Compares `check` with a naive judge, on small random changes to a right answer.
//!
//! A changed answer may still be right, may be wrong, or may be wrong only in its empty lines.

use crate::{Rng, Tool};

/// What a checker can say. Each value is testlib's exit code for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckResult {
    /// The output is accepted.
    Right = 0,
    /// An answer is wrong, or cannot be read.
    Wrong = 1,
    /// Every answer is right, but the empty lines are not.
    WrongFormat = 2,
}

impl CheckResult {
    /// Asserts that the mutations were varied enough to earn every verdict.
    #[track_caller]
    pub fn assert_all_occur(verdicts: &[Self]) {
        for verdict in [Self::Right, Self::Wrong, Self::WrongFormat] {
            assert!(verdicts.contains(&verdict), "no output was {verdict:?}");
        }
    }
}

/// Asserts that `check` and a naive judge give the same verdict on `answer`, and on `count`
/// mutations of it. Returns the verdict on each different output.
///
/// `is_right` judges the lines that are not empty. `opens_answer` says where the empty lines go:
/// there is one before each line for which it holds, except the first.
pub fn agree_with_naive_judge(
    tool: &Tool,
    rng: &mut Rng,
    (input, answer): (&str, &str),
    count: usize,
    is_right: impl Fn(&[&str]) -> bool,
    opens_answer: impl Fn(&str) -> bool,
) -> Vec<CheckResult> {
    let mut outputs = vec![answer.to_owned()];
    for _ in 0..count {
        let output = mutated(answer, rng);
        // A short answer has few mutations, and each output takes a run of `check`.
        if !outputs.contains(&output) {
            outputs.push(output);
        }
    }

    let mut verdicts = Vec::new();
    for output in outputs {
        let verdict = naive_verdict(&output, &is_right, &opens_answer);
        let outcome = tool.check(input, &output);
        assert_eq!(outcome.code, Some(verdict as i32), "{input}\n{output:?}\n{}", outcome.stderr);
        verdicts.push(verdict);
    }
    verdicts
}

fn naive_verdict(
    output: &str,
    is_right: impl Fn(&[&str]) -> bool,
    opens_answer: impl Fn(&str) -> bool,
) -> CheckResult {
    let lines: Vec<_> = output.split('\n').map(without_ignored_end).collect();
    let text_lines: Vec<_> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    if !is_right(&text_lines) {
        return CheckResult::Wrong;
    }

    let mut expected_lines = Vec::new();
    for line in text_lines {
        if opens_answer(line) && !expected_lines.is_empty() {
            expected_lines.push("");
        }
        expected_lines.push(line);
    }
    // Any number of empty lines may follow the last answer.
    if lines.join("\n").trim_end() == expected_lines.join("\n") {
        CheckResult::Right
    } else {
        CheckResult::WrongFormat
    }
}

/// A judge ignores spaces at the end of a line, and one carriage return after them.
fn without_ignored_end(line: &str) -> &str {
    line.strip_suffix('\r').unwrap_or(line).trim_end_matches(' ')
}

/// A small change to a text, at one of its bytes.
#[derive(Clone, Copy)]
enum Mutation {
    Remove,
    InsertByteOfAnswer,
    ReplaceByByteOfAnswer,
    ReplaceByLikelyByte,
    SwapWithPrevious,
    AddWhiteSpaceToLine,
    CutAfterLine,
}

const MUTATIONS: [Mutation; 7] = [
    Mutation::Remove,
    Mutation::InsertByteOfAnswer,
    Mutation::ReplaceByByteOfAnswer,
    Mutation::ReplaceByLikelyByte,
    Mutation::SwapWithPrevious,
    Mutation::AddWhiteSpaceToLine,
    Mutation::CutAfterLine,
];

/// Bytes that mean something in the answers to some problem, and white space.
const LIKELY_BYTES: &[u8] = b"nsewNSEW.w01 \t";

/// `answer`, which must be ASCII, with one or two small changes.
pub fn mutated(answer: &str, rng: &mut Rng) -> String {
    let mut text = answer.as_bytes().to_vec();
    let changes = 1 + rng.below(2);
    for _ in 0..changes {
        if text.is_empty() {
            break;
        }
        let index = rng.below(text.len());
        let line_end = end_of_line(&text, index);
        match rng.pick(&MUTATIONS) {
            Mutation::Remove => {
                text.remove(index);
            }
            Mutation::InsertByteOfAnswer => text.insert(index, rng.pick(answer.as_bytes())),
            Mutation::ReplaceByByteOfAnswer => text[index] = rng.pick(answer.as_bytes()),
            Mutation::ReplaceByLikelyByte => text[index] = rng.pick(LIKELY_BYTES),
            Mutation::SwapWithPrevious => text.swap(index.saturating_sub(1), index),
            Mutation::AddWhiteSpaceToLine => text.insert(line_end, rng.pick(b" \r\n\n\t")),
            Mutation::CutAfterLine => text.truncate(line_end),
        }
    }
    String::from_utf8(text).unwrap()
}

/// The index of the first line feed at or after `index`, or else the length of the text.
fn end_of_line(text: &[u8], index: usize) -> usize {
    match text[index..].iter().position(|&byte| byte == b'\n') {
        Some(offset) => index + offset,
        None => text.len(),
    }
}
