//! Matches the lines of an output with the cases of its input, where that is certain.
//!
//! A judge stops at the first wrong line. But a student wants to see every case, and one extra line
//! must not make later ones look wrong. So a case gets lines only on evidence that an inserted
//! line cannot shift. [`Matching::new`] tries four kinds, in this order:
//!
//! 1. The output has exactly one *opening line*, such as `Maze #3`, for each case.
//! 2. It has exactly one *block*, which is a run of lines between empty ones, for each case.
//! 3. It has all the lines of our own output, in order, among others.
//! 4. Some opening lines have the number of their case.

use std::ops::Range;

use kit_words::escape::{quoted, utf8_or_gbk};

use super::{Best, Claim, Fault, FaultKind, Lines, Rejection, numbers_in};
use crate::{Case, Problem};

/// An output, case by case.
pub struct Matching {
    /// The answer to each case, unless it is not certain which lines are meant for it.
    pub answers: Vec<Option<Matched>>,
    /// The lines that are part of no answer.
    pub extra_lines: Vec<ExtraLine>,
}

/// The answer to one case.
pub struct Matched {
    /// What it claims, if it can be read.
    pub claim: Option<Claim>,
    /// What is wrong with it.
    pub rejection: Option<Rejection>,
}

/// A line that is part of no answer.
pub struct ExtraLine {
    /// Its number in the output.
    pub number: usize,
    /// Its text, in quotes. It is safe to print.
    pub text: String,
}

/// A line that is not empty, without the white space at its end.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a [u8],
}

/// The indices of the lines that belong to one case. In a list with an `Option<Span>` for each
/// case, `None` says that the lines of that case are not certain.
type Span = Range<usize>;

struct Matcher<'a> {
    problem: &'a Problem,
    cases: &'a [(Case, Best)],
    lines: Vec<Line<'a>>,
}

impl Matching {
    /// Matches `output` with `cases`. O(length).
    pub fn new(problem: &Problem, cases: &[(Case, Best)], output: &[u8]) -> Self {
        let matcher = Matcher { problem, cases, lines: lines_of(output) };
        if let Some(spans) = matcher.by_openers() {
            return matcher.judge_all(&spans);
        }
        if let Some(spans) = matcher.by_blocks() {
            // The count also fits if one block is extra and one answer is missing. The answers
            // between those two would then be matched with the wrong cases, and look wrong. So the
            // blocks are trusted only if answers have numbers, or if none looks wrong.
            let matching = matcher.judge_all(&spans);
            if problem.checking.numbers_answers || matching.is_right_where_readable() {
                return matching;
            }
        }
        if let Some(matching) = matcher.by_our_own_answers() {
            return matching;
        }
        matcher.judge_all(&matcher.by_numbers())
    }

    fn is_right_where_readable(&self) -> bool {
        let mut answers = self.answers.iter().flatten();
        answers.all(|answer| answer.claim.is_none() || answer.rejection.is_none())
    }
}

fn lines_of(output: &[u8]) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (mut text, number) in output.split(|&byte| byte == b'\n').zip(1..) {
        text = text.strip_suffix(b"\r").unwrap_or(text);
        while let Some(shorter) = text.strip_suffix(b" ") {
            text = shorter;
        }
        if !text.is_empty() {
            lines.push(Line { number, text });
        }
    }
    lines
}

impl Matcher<'_> {
    /// Gives each case the lines from its opening line to the next one, if there are as many
    /// opening lines as cases.
    fn by_openers(&self) -> Option<Vec<Option<Span>>> {
        // If `Maze #2` is missing or occurs twice, the start of that answer is not certain.
        if self.problem.checking.numbers_answers && self.numbered_starts().contains(&None) {
            return None;
        }
        let last_case = self.cases.len().checked_sub(1)?;
        let mut starts = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let next_case = starts.len().min(last_case);
            if self.opens(line, next_case) {
                starts.push(index);
            }
        }
        self.between(&starts)
    }

    /// Gives each case one block, if there are as many blocks as cases. This finds an answer whose
    /// opening line is garbled. A block ends at an empty line, or is one line if the problem's
    /// answers have no empty lines between them.
    fn by_blocks(&self) -> Option<Vec<Option<Span>>> {
        // A problem's empty line may come before an answer, where the first answer has none. So
        // the second answer shows whether there is one.
        let no_route: Claim = None;
        let second_answer = (self.problem.checking.write_claim)(&no_route, 2);
        let has_gaps = second_answer.lines().any(str::is_empty);
        let mut starts = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if index == 0 || !has_gaps || line.number > self.lines[index - 1].number + 1 {
                starts.push(index);
            }
        }
        let spans = self.between(&starts)?;

        // A line with the number of a case must be in that case's block.
        for (start, span) in self.numbered_starts().into_iter().zip(spans.iter().flatten()) {
            if start.is_some_and(|start| !span.contains(&start)) {
                return None;
            }
        }
        Some(spans)
    }

    /// The spans from each of `starts` to the next, if there is one for each case.
    fn between(&self, starts: &[usize]) -> Option<Vec<Option<Span>>> {
        if starts.len() != self.cases.len() {
            return None;
        }
        let mut spans = Vec::new();
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or(self.lines.len());
            spans.push(Some(start..end));
        }
        Some(spans)
    }

    /// Gives case 2 the lines from `Maze #2` up to `Maze #3`, if each of those occurs exactly once,
    /// and likewise for every case.
    fn by_numbers(&self) -> Vec<Option<Span>> {
        let mut starts = self.numbered_starts();
        // The last answer ends with the output.
        starts.push(Some(self.lines.len()));
        let mut spans = Vec::new();
        for pair in starts.windows(2) {
            match *pair {
                [Some(start), Some(end)] if start < end => spans.push(Some(start..end)),
                _ => spans.push(None),
            }
        }
        spans
    }

    /// For each case, the index of the line that opens an answer with its number, if there is
    /// exactly one such line.
    fn numbered_starts(&self) -> Vec<Option<usize>> {
        let mut openers = vec![Vec::new(); self.cases.len()];
        if self.problem.checking.numbers_answers {
            for (index, line) in self.lines.iter().enumerate() {
                if let Some(case) = self.case_named_in(line)
                    && self.opens(line, case)
                {
                    openers[case].push(index);
                }
            }
        }
        let mut starts = Vec::new();
        for indices in openers {
            match indices[..] {
                [only] => starts.push(Some(only)),
                _ => starts.push(None),
            }
        }
        starts
    }

    /// The index of the case whose number is the first number in `line`, if there is such a case.
    fn case_named_in(&self, line: &Line) -> Option<usize> {
        let number = numbers_in(&String::from_utf8_lossy(line.text)).next()?;
        let number = usize::try_from(number).ok()?;
        if (1..=self.cases.len()).contains(&number) { Some(number - 1) } else { None }
    }

    /// Whether `line` can be the first of the answer to the case at `index`.
    fn opens(&self, line: &Line, index: usize) -> bool {
        let read = self.read(index, std::slice::from_ref(line));
        !read.is_err_and(|fault| fault.kind == FaultKind::Garbled)
    }

    /// Reads `lines` strictly, as the answer to the case at `index`.
    fn read(&self, index: usize, lines: &[Line]) -> Result<Claim, Fault> {
        let (case, best) = &self.cases[index];
        let text = joined(lines);
        let mut text = &text[..];
        let mut reader = Lines::new(&mut text);
        reader.expect_bytes(best.length);
        (self.problem.checking.read_claim)(case, index as u64 + 1, &mut reader)
    }

    /// The matching, if the output has all of our own lines in order.
    fn by_our_own_answers(&self) -> Option<Matching> {
        let mut answers = Vec::new();
        let mut extra_lines = Vec::new();
        let mut rest = &self.lines[..];
        for (index, (_, best)) in self.cases.iter().enumerate() {
            rest = self.take_answer(index, &best.claim, rest, &mut extra_lines)?;
            answers.push(Some(Matched { claim: Some(best.claim.clone()), rejection: None }));
        }
        extra_lines.extend(rest.iter().map(extra));
        Some(Matching { answers, extra_lines })
    }

    /// Writes `claim` as the answer to the case at `index`, and finds that text in `lines`, line by
    /// line. Returns the lines after it, or `None` if a line is missing. The lines before and
    /// within it go to `skipped`.
    fn take_answer<'a>(
        &self,
        index: usize,
        claim: &Claim,
        mut lines: &'a [Line<'a>],
        skipped: &mut Vec<ExtraLine>,
    ) -> Option<&'a [Line<'a>]> {
        let text = (self.problem.checking.write_claim)(claim, index as u64 + 1);
        for wanted in text.lines().filter(|line| !line.is_empty()) {
            let position = lines.iter().position(|line| line.text == wanted.as_bytes())?;
            skipped.extend(lines[..position].iter().map(extra));
            lines = &lines[position + 1..];
        }
        Some(lines)
    }

    fn judge_all(&self, spans: &[Option<Span>]) -> Matching {
        let mut extra_lines = Vec::new();
        if let Some(Some(first)) = spans.first() {
            extra_lines.extend(self.lines[..first.start].iter().map(extra));
        }
        let mut answers = Vec::new();
        for (index, span) in spans.iter().enumerate() {
            let Some(span) = span else {
                answers.push(None);
                continue;
            };
            let lines = &self.lines[span.clone()];
            answers.push(Some(self.judge(index, lines, &mut extra_lines)));
        }
        Matching { answers, extra_lines }
    }

    /// A case is right if a right answer is among its `lines`. The others are then extra.
    fn judge(&self, index: usize, lines: &[Line], extra_lines: &mut Vec<ExtraLine>) -> Matched {
        let (case, best) = &self.cases[index];
        let checking = &self.problem.checking;
        let read = self.read(index, lines);
        let lenient = (checking.read_leniently)(case, &utf8_or_gbk(&joined(lines)));
        // Any of these may be a right answer whose lines stand between extra ones.
        let candidates = read.iter().chain(&lenient).chain([&best.claim]);
        for claim in candidates {
            let mut skipped = Vec::new();
            if (checking.judge)(case, &best.claim, claim).is_ok()
                && let Some(rest) = self.take_answer(index, claim, lines, &mut skipped)
            {
                extra_lines.extend(skipped);
                extra_lines.extend(rest.iter().map(extra));
                return Matched { claim: Some(claim.clone()), rejection: None };
            }
        }
        let fault = match &read {
            Ok(claim) => (checking.judge)(case, &best.claim, claim).err(),
            Err(fault) => Some(fault.clone()),
        };
        let case = Some(index as u64 + 1);
        let rejection = fault.map(|fault| Rejection { noun: self.problem.noun, case, fault });
        Matched { claim: read.ok(), rejection }
    }
}

fn joined(lines: &[Line]) -> Vec<u8> {
    let mut text = Vec::new();
    for line in lines {
        text.extend_from_slice(line.text);
        text.push(b'\n');
    }
    text
}

fn extra(line: &Line) -> ExtraLine {
    ExtraLine { number: line.number, text: quoted(line.text) }
}
