//! What a checked build and the limits tell about one failure.

use std::sync::Arc;

use kit_problem::mistakes::{self, Mistake};
use kit_runner::{Code, Ending, Language};
use kit_words::{Sentence, say, sentence};

use super::finding::Finding;
use super::lab::{Answer, Lab, Run};
use super::setting::Setting;
use crate::runtime::{numbers_after, runtime_error, stack};
use crate::submission::Variant;
use crate::trial::STACK_OVERFLOW;
use crate::{Conditions, Trial, Verdict};

/// On a map of this many cells, even a search that tries every path ends at once.
pub(super) const TINY_CELLS: usize = 20;

#[rustfmt::skip]
const EXCEPTIONS: [(Mistake, &[&str]); 4] = [
    (mistakes::RECURSION, &["RecursionError", "StackOverflowError", "overflowed its stack"]),
    (mistakes::OUT_OF_BOUNDS, &["IndexError", "ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException", "index out of bounds", "out_of_range"]),
    (mistakes::UNINITIALISED, &["UnboundLocalError"]),
    (mistakes::FILE_IO, &["FileNotFoundError", "FileNotFoundException"]),
];

/// The run of the checked build on the same input.
fn checked(lab: &Lab, setting: &Setting, trial: &Trial) -> Run {
    let variant = Variant { is_checked: true, ..setting.variant(lab.source) };
    let time = if trial.test.cells() < 1000 { lab.short_limit() } else { lab.conditions.time };
    lab.source?;
    lab.run(&variant, Arc::clone(&trial.test), time)
}

/// The line at which the watcher of a Python program reports this `kind`.
pub(super) fn watched(lab: &Lab, setting: &Setting, example: &Answer, kind: &str) -> Option<u32> {
    lab.language().filter(|&language| language == Language::Python)?;
    let report = checked(lab, setting, &example.trial)?.stderr();
    numbers_after(&report, &format!("WATCHER {kind} ")).first().copied()
}

/// The mistake in the use of the language that shows in `example`, if one does.
pub(super) fn inspect(lab: &Lab, setting: &Setting, example: &Answer) -> Option<Finding> {
    let (trial, file) = (&*example.trial, lab.source.map_or("", |(name, _)| name));
    let found = |mistake, evidence: Sentence, line| {
        Some(Finding { line, ..Finding::named(mistake, evidence, example) })
    };
    let (stderr, has_crashed) = (trial.stderr(), trial.verdict == Verdict::Crash);
    // Taking from an empty queue raises the same exception as a wrong index.
    for (mistake, names) in
        EXCEPTIONS.into_iter().filter(|_| has_crashed && !stderr.contains("pop from"))
    {
        if let Some(&name) = names.iter().find(|name| stderr.contains(**name)) {
            return found(
                mistake,
                say!(proof_exception(name)),
                stack(&stderr, file).first().copied(),
            );
        }
    }
    if trial.run.ending == STACK_OVERFLOW {
        return found(mistakes::RECURSION, say!(proof_stack_overflow()), None);
    }
    lab.language().filter(|&language| language != Language::Java)?;
    let checked = checked(lab, setting, trial)?;
    let (report, warned) = (checked.stderr(), lab.warned("return-type").next());
    let shows_none =
        stderr.contains("NoneType") || String::from_utf8_lossy(&trial.run.output).contains("None");
    let falls_off = watched(lab, setting, example, "no-return").filter(|_| shows_none);
    let is_different =
        checked.run.ending != trial.run.ending || checked.run.output != trial.run.output;
    if let Some(line) = falls_off.or(runtime_error(&report, file, "without returning a value")) {
        found(mistakes::NO_RETURN, say!(proof_falls_off_end()), warned.or(Some(line)))
    } else if let Some(access) = checked.access.as_ref().filter(|it| it.is_out_of_bounds) {
        let description = access.description.clone();
        found(
            mistakes::OUT_OF_BOUNDS,
            sentence(move |words| words.proof_found(&*description(words))),
            access.line,
        )
    } else if let Some(line) = runtime_error(&report, file, "out of bounds") {
        found(mistakes::OUT_OF_BOUNDS, say!(proof_index_checked()), Some(line))
    } else if has_crashed && report.contains("AddressSanitizer: stack-overflow") {
        found(
            mistakes::RECURSION,
            say!(proof_stack_overflow()),
            stack(&report, file).first().copied(),
        )
    } else if warned.is_some() && is_different && checked.access.is_none() {
        // C has no sanitizer for this, and neither has Windows.
        found(mistakes::NO_RETURN, say!(proof_optimisation()), warned)
    } else {
        None
    }
}

/// The cause of a run that does not end well.
pub(super) fn explain(lab: &Lab, setting: &Setting, example: &Answer) -> Finding {
    let (trial, cells) = (&example.trial, example.trial.test.cells());
    let named = |mistake, evidence| Finding::named(mistake, evidence, example);
    let variant = setting.variant(lab.source);
    if trial.verdict == Verdict::MemoryLimit {
        // The stack is larger than the memory limit, so deep recursion first shows as too much memory.
        let small = Variant { small_stack: true, ..variant.clone() };
        if lab
            .run(&small, Arc::clone(&trial.test), lab.conditions.time)
            .is_some_and(|it| matches!(it.run.ending, Ending::Signal(_)))
        {
            return named(mistakes::RECURSION, say!(proof_large_stack()));
        }
        // Huge arrays need a fixed amount of memory, however small the map is. A leak never has enough.
        let roomy = Conditions { megabytes: 1024, ..lab.conditions };
        let again = || {
            lab.program
                .execute(&variant, Arc::clone(&trial.test), roomy, &|| lab.has_used(1.0))
                .ok()?
        };
        if let Some(again) = (cells <= TINY_CELLS).then(again).flatten().filter(Trial::ends_well) {
            let megabytes = again.run.usage.megabytes();
            return named(mistakes::MEMORY, say!(proof_with_memory(megabytes)));
        }
    }
    match trial.verdict {
        _ if trial.run.ending == Ending::Idle => named(mistakes::ENDLESS, say!(proof_waits())),
        Verdict::Timeout if cells > TINY_CELLS => {
            named(mistakes::TOO_SLOW, say!(proof_ends_on_small_maps()))
        }
        Verdict::MemoryLimit if cells > TINY_CELLS => {
            named(mistakes::MEMORY, say!(proof_ends_on_small_maps()))
        }
        _ => inspect(lab, setting, example).unwrap_or_else(|| locate(lab, setting, example)),
    }
}

/// Where the program was when it crashed or was stopped.
fn locate(lab: &Lab, setting: &Setting, example: &Answer) -> Finding {
    let (trial, cells) = (&example.trial, example.trial.test.cells());
    // Java prints its stack on standard output.
    let text = checked(lab, setting, trial).map_or(trial.stderr(), |it| {
        String::from_utf8_lossy(&it.run.output).into_owned() + &it.stderr()
    });
    let lines = lab.source.map_or(Vec::new(), |(file, _)| stack(&text, file));
    if trial.verdict == Verdict::Crash
        || trial.run.ending == Ending::OverFiles
        || cells > TINY_CELLS
    {
        return Finding {
            line: lines.first().copied(),
            ..Finding::seen(say!(seen_crash()), say!(next_crash()), example)
        };
    }
    let loops = |line| lab.source.map_or(Vec::new(), |(_, code)| loops_around(code, line));
    let line =
        lines.iter().copied().find(|&line| !loops(line).is_empty()).or(lines.first().copied());
    let is_queue = |word: &str| ["empty", "isEmpty", "head", "front", "q", "queue"].contains(&word);
    let is_in_search =
        line.iter().flat_map(|&line| loops(line)).any(|header| header.words().any(is_queue));
    let finding = Finding {
        line,
        ..Finding::named(mistakes::ENDLESS, say!(proof_never_ends(cells)), example)
    };
    if is_in_search {
        Finding { advice: say!(endless_search_advice()), ..finding }
    } else {
        finding
    }
}

/// The first line of each loop that has `line` in it, as far as the indentation tells.
fn loops_around(code: &Code, line: u32) -> Vec<Code> {
    let lines: Vec<_> =
        code.text.lines().take(line as usize).filter(|it| !it.trim().is_empty()).collect();
    let (mut loops, mut depth) = (Vec::new(), usize::MAX);
    for text in lines.into_iter().rev() {
        let indent = text.len() - text.trim_start().len();
        if indent < depth && text.trim() != "{" {
            let header = Code::new(text.into(), code.language);
            loops.extend(header.line_with(&["while", "for", "do"]).map(|_| header));
            depth = indent;
        }
    }
    loops
}
