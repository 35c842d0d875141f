//! What a report shows of one run.
//!
//! If the input and the outputs are small, they are shown whole. Otherwise the report shows the
//! case that the checker has rejected. That need not be where the output first differs from ours,
//! because a case may have many right answers.

use gridsearch::Size;
use kit_tester::{Trial, Verdict};
use kit_words::Words;

use super::DescribedFinding;
use super::describe::describe_sizes;
use crate::excerpt::{Window, fits_in_report};

/// Only the end of standard error is shown, because that is where a crash is reported.
const MAX_STDERR_LINES: usize = 10;

/// A finding that has only the example of `trial`, and nothing yet about its cause. `index` is that
/// of the failing case, and is used only if the checker has rejected one.
pub(super) fn of(trial: &Trial, index: usize, words: &Words) -> DescribedFinding {
    let Trial { test, run, .. } = trial;
    let mut finding = DescribedFinding {
        example_verdict: Some(trial.verdict),
        size: Some(describe_sizes(test.problem, &test.sizes(), words)),
        input: Some(String::from_utf8_lossy(&test.input).into_owned()),
        output: Some(Window::FULL.of(&run.output, words)),
        expected: Some(Window::FULL.of(&test.expected, words)),
        stderr: end_of_stderr(&run.stderr, words),
        ..DescribedFinding::default()
    };
    let is_small = fits_in_report(&test.input)
        && fits_in_report(&run.output)
        && fits_in_report(&test.expected);
    if is_small || test.cases.is_empty() {
        return finding;
    }
    let shown_index = if has_rejected_case(trial) {
        show_answers_to(&mut finding, trial, index, words);
        index
    } else {
        // Nothing tells at which case the program was, so the largest stands for the input.
        finding.output = Some(Window::GLIMPSE.of(&run.output, words));
        finding.expected = Some(Window::GLIMPSE.of(&test.expected, words));
        first_largest(&test.sizes())
    };
    if !fits_in_report(&test.input) {
        show_map(&mut finding, trial, shown_index, words);
    }
    finding
}

/// Whether it is known on which case the program fails. A crash or a timeout does not tell.
pub(crate) fn is_failing_case_known(trial: &Trial) -> bool {
    has_rejected_case(trial) || trial.test.cases.len() == 1
}

/// Whether the verdict is about the answer to one case.
fn has_rejected_case(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::WrongAnswer | Verdict::WrongFormat)
}

/// The index of the first of the `sizes` that has the most cells.
fn first_largest(sizes: &[Size]) -> usize {
    let mut largest = 0;
    for (index, size) in sizes.iter().enumerate() {
        if size.area() > sizes[largest].area() {
            largest = index;
        }
    }
    largest
}

/// Replaces both outputs with their answers to the case at `index`.
fn show_answers_to(finding: &mut DescribedFinding, trial: &Trial, index: usize, words: &Words) {
    let Trial { test, run, marked, .. } = trial;
    let (case, best) = &test.cases[index];
    let first_line = marked.starts[index];
    let end_line = marked.starts.get(index + 1).copied().unwrap_or(usize::MAX);
    let lines = run.output.split_inclusive(|&byte| byte == b'\n');
    let their_lines: Vec<_> = lines.take(end_line).skip(first_line).collect();
    let theirs = their_lines.concat();
    let theirs = without_first_empty_lines(&theirs);
    let ours = (test.problem.checking.write_claim)(&best.claim, index as u64 + 1);
    let ours = without_first_empty_lines(ours.as_bytes());

    let window = if fits_in_report(case.grid.text()) {
        // Even on a small map, a route may be one long line, with a letter for each step. So the
        // window moves sideways to the wrong step.
        let step = marked.rejection.as_ref().and_then(|rejection| rejection.fault.step);
        Window::FULL.around(0, step.unwrap_or(0) as usize)
    } else {
        // Little of a large map's answer can be shown: the place where it first differs from ours.
        let (line, column) = first_difference(theirs, ours).unwrap_or((0, 0));
        Window::GLIMPSE.around(line, column)
    };
    finding.case = Some(index + 1);
    finding.output = Some(window.of(theirs, words));
    finding.expected = Some(window.of(ours, words));
}

/// Adds the map of the case at `index` and a sentence about it, for an input that is too large.
fn show_map(finding: &mut DescribedFinding, trial: &Trial, index: usize, words: &Words) {
    let problem = trial.test.problem;
    let (case, best) = &trial.test.cases[index];
    let size = case.grid.size();
    let window = if fits_in_report(case.grid.text()) { Window::FULL } else { Window::GLIMPSE };
    let rows = window.of(case.grid.text(), words);
    finding.map = Some(format!("{} {}\n{rows}", size.rows(), size.cols()));

    let alphabet = problem.format.alphabet;
    let obstacles = size.cells().filter(|&cell| !alphabet.is_open(case.grid[cell])).count();
    let drawing = (problem.painter.draw_best)(case, &best.claim);
    let answer = (drawing.summary)(words);
    let noun = (problem.noun)(words);
    let about = words.about_map(&*noun, index + 1, obstacles, size.area(), &*answer);
    finding.about_map = Some(about.to_string());
}

fn without_first_empty_lines(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = text.strip_prefix(b"\n").or_else(|| text.strip_prefix(b"\r\n")) {
        text = rest;
    }
    text
}

/// The line and the column, from 0, at which `theirs` first differs from `ours`.
fn first_difference(theirs: &[u8], ours: &[u8]) -> Option<(usize, usize)> {
    let mut our_lines = ours.split(|&byte| byte == b'\n');
    for (index, line) in theirs.trim_ascii_end().split(|&byte| byte == b'\n').enumerate() {
        let line = line.trim_ascii_end();
        let wanted = our_lines.next().unwrap_or_default();
        if line != wanted {
            let column =
                line.iter().zip(wanted).take_while(|(theirs, ours)| theirs == ours).count();
            return Some((index, column));
        }
    }
    None
}

fn end_of_stderr(stderr: &[u8], words: &Words) -> Option<String> {
    let stderr = stderr.trim_ascii_end();
    if stderr.is_empty() {
        return None;
    }
    let lines: Vec<_> = stderr.split(|&byte| byte == b'\n').collect();
    let first_shown = lines.len().saturating_sub(MAX_STDERR_LINES);
    Some(Window::FULL.of(&lines[first_shown..].join(&b'\n'), words))
}
