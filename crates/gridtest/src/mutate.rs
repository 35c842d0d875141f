//! Compares `TOOL check` with a naive judge, on small random changes to a right answer.
//!
//! A changed answer may still be right, may be wrong, or may be wrong only in its empty lines.

use crate::{Rng, Tool};

/// What a checker can say. Each value is the exit code of `check`, as in the library testlib.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckVerdict {
    /// The output is accepted.
    Right = 0,
    /// An answer is wrong, or cannot be read.
    Wrong = 1,
    /// Every answer is right, but the empty lines are not.
    WrongFormat = 2,
}

impl CheckVerdict {
    /// Asserts that the mutations were varied enough to earn every verdict.
    #[track_caller]
    pub fn assert_all_occur(verdicts: &[Self]) {
        for verdict in [Self::Right, Self::Wrong, Self::WrongFormat] {
            assert!(verdicts.contains(&verdict), "no output was {verdict:?}");
        }
    }
}

/// A judge of the outputs for one input, which shares no code with `check`.
pub struct NaiveJudge<'a> {
    /// The input that the outputs answer.
    pub input: &'a str,
    /// Whether an output has the right answers. It is given only the lines that are not empty.
    pub is_right: &'a dyn Fn(&[&str]) -> bool,
    /// Whether an empty line belongs before `line`. It is ignored for an output's first line.
    pub follows_empty_line: fn(line: &str) -> bool,
}

impl NaiveJudge<'_> {
    /// Asserts that `tool check` gives the same verdict on each of `outputs`, and returns the verdicts.
    pub fn assert_agrees_with(&self, tool: &Tool, outputs: &[String]) -> Vec<CheckVerdict> {
        let mut verdicts = Vec::new();
        for output in outputs {
            let verdict = self.verdict(output);
            let outcome = tool.check(self.input, output);
            let context = format!("{}\n{output:?}\n{}", self.input, outcome.stderr);
            assert_eq!(outcome.code, Some(verdict as i32), "{context}");
            verdicts.push(verdict);
        }
        verdicts
    }

    fn verdict(&self, output: &str) -> CheckVerdict {
        let lines: Vec<_> = output.split('\n').map(without_ignored_end).collect();
        let text_lines: Vec<_> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
        if !(self.is_right)(&text_lines) {
            return CheckVerdict::Wrong;
        }

        let mut expected_lines = Vec::new();
        for line in text_lines {
            if (self.follows_empty_line)(line) && !expected_lines.is_empty() {
                expected_lines.push("");
            }
            expected_lines.push(line);
        }
        // Any number of empty lines may follow the last answer.
        if lines.join("\n").trim_end() == expected_lines.join("\n") {
            CheckVerdict::Right
        } else {
            CheckVerdict::WrongFormat
        }
    }
}

/// `answer` itself, and the different results of `count` mutations of it.
pub fn with_mutations(answer: &str, count: usize, rng: &mut Rng) -> Vec<String> {
    let mut outputs = vec![answer.to_owned()];
    for _ in 0..count {
        let output = mutated(answer, rng);
        // A short answer has few mutations, and each output takes a run of `check`.
        if !outputs.contains(&output) {
            outputs.push(output);
        }
    }
    outputs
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

/// The line feed is listed twice, so that it is picked more often.
const WHITE_SPACE: &[u8] = b" \r\n\n\t";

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
            Mutation::AddWhiteSpaceToLine => text.insert(line_end, rng.pick(WHITE_SPACE)),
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
