//! A fault that a sanitizer, an exception or our watcher of Python reports.

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{
    EARLY_CLOSE, FILE_IO, Mistake, NO_RETURN, OUT_OF_BOUNDS, RECURSION, SHARED_ROWS, UNINITIALISED,
    USE_AFTER_FREE, WRAPS,
};
use kit_runner::Language;
use kit_words::{Sentence, say, sentence};

use super::{ending, warned_mistakes};
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::Step;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::diagnose::lead::Lead;
use crate::diagnose::survey::Survey;
use crate::runtime::{AccessKind, Exception, recursive_line, runtime_error, stack, watcher_report};
use crate::submission::Variant;
use crate::{Trial, Verdict};

/// The exceptions that name a mistake, each by a part of its text.
const EXCEPTIONS: [(&str, Mistake); 12] = [
    ("RecursionError", RECURSION),
    ("StackOverflowError", RECURSION),
    ("index out of range", OUT_OF_BOUNDS),
    ("IndexOutOfBoundsException", OUT_OF_BOUNDS),
    ("index out of bounds", OUT_OF_BOUNDS),
    ("std::out_of_range", OUT_OF_BOUNDS),
    ("UnboundLocalError", UNINITIALISED),
    ("FileNotFoundError", FILE_IO),
    ("FileNotFoundException", FILE_IO),
    ("operation on closed file", EARLY_CLOSE),
    ("Stream closed", EARLY_CLOSE),
    ("has overflowed its stack", RECURSION),
];

pub(super) struct Witness {
    mistake: Mistake,
    /// What it shows, if that is less than the name of the mistake says.
    heading: Option<Sentence>,
    evidence: Sentence,
    line: Option<u32>,
}

impl Witness {
    fn new(mistake: Mistake, evidence: Sentence, line: Option<u32>) -> Self {
        Self { mistake, heading: None, evidence, line }
    }

    fn into_finding(self, example: Answer) -> Finding {
        let finding = Finding::proved(self.mistake, self.evidence, example).at_line(self.line);
        Finding { heading: self.heading.unwrap_or(finding.heading.clone()), ..finding }
    }
}

pub(super) fn look<'a>(lab: &'a Lab, failing: &[Vec<Grid>]) -> Step<Option<Lead<'a>>> {
    // The runs are kept, so this only lets them be made in parallel.
    lab.each(failing, |maps| checked_run(lab, maps))?;
    let mut inputs = failing.to_vec();
    if lab.first.access.is_some() {
        inputs.push(lab.first.test.maps());
    }
    Lead::first_of(inputs, move |maps| examine(lab, maps))
}

fn examine(lab: &Lab, maps: &[Grid]) -> Step<Option<Finding>> {
    let Some(witness) = of_input(lab, maps)? else { return Ok(None) };
    let Some(mut trial) = lab.example_run(maps)? else { return Ok(None) };
    if trial.passes() {
        // `stress` fails a bad access even where it does no harm, but a judge does not.
        let access = checked_run(lab, maps)?.and_then(|checked| checked.access.clone());
        let Some(access) = access.filter(|_| lab.first.access.is_some()) else { return Ok(None) };
        trial = Arc::new(trial.failed_by(access));
    }
    Ok(Some(witness.into_finding(Answer::rejected(trial))))
}

/// The run of the checked build. Java needs none to check its indices.
pub(super) fn checked_run(lab: &Lab, maps: &[Grid]) -> Step<Option<Arc<Trial>>> {
    match lab.language() {
        Some(Language::C | Language::Cpp | Language::Python) => {
            lab.run_variant(&Variant::checked(), maps)
        }
        _ => Ok(None),
    }
}

/// The first fault that is reported on this input.
pub(super) fn of_input(lab: &Lab, maps: &[Grid]) -> Step<Option<Witness>> {
    let unchanged = lab.run(maps)?;
    if let Some(checked) = checked_run(lab, maps)?
        && let Some(file) = lab.file_name()
        && let Some(witness) =
            of_watcher(&checked).or_else(|| of_sanitizer(lab, file, &checked, &unchanged))
    {
        return Ok(Some(witness));
    }
    let Some(exception) = &unchanged.exception else { return Ok(None) };
    let Some(mistake) = named_by(exception) else { return Ok(None) };
    let line = ending::locate_crash(lab, &unchanged)?;
    Ok(Some(Witness::new(mistake, exception.describe(), line)))
}

fn named_by(exception: &Exception) -> Option<Mistake> {
    EXCEPTIONS.iter().find(|(text, _)| exception.text.contains(text)).map(|&(_, mistake)| mistake)
}

fn of_watcher(checked: &Trial) -> Option<Witness> {
    let report = checked.stderr();
    if let Some(line) = watcher_report(&report, "shared-rows") {
        return Some(Witness::new(SHARED_ROWS, say!(proof_shared_rows(line)), Some(line)));
    }
    let line = watcher_report(&report, "negative-index")?;
    let witness = Witness::new(WRAPS, say!(proof_negative_index(line)), Some(line));
    Some(Witness { heading: Some(say!(negative_index())), ..witness })
}

fn of_sanitizer(lab: &Lab, file: &str, checked: &Trial, unchanged: &Trial) -> Option<Witness> {
    let report = checked.stderr();
    if let Some(line) = runtime_error(&report, file, "without returning a value") {
        // The sanitizer gives the function's first line, and the compiler its last.
        let line =
            lab.warned_lines("return-type").into_iter().find(|&end| end >= line).unwrap_or(line);
        return Some(Witness::new(NO_RETURN, say!(proof_falls_off_end()), Some(line)));
    }
    if let Some(access) = &checked.access {
        let description = access.description.clone();
        let evidence = sentence(move |words| words.proof_found(&*description(words)));
        match access.kind {
            AccessKind::OutOfBounds => {
                return Some(Witness::new(OUT_OF_BOUNDS, evidence, access.line));
            }
            AccessKind::AfterFree => {
                return Some(Witness::new(USE_AFTER_FREE, evidence, access.line));
            }
            AccessKind::Wild => {}
        }
    }
    if let Some(line) = runtime_error(&report, file, "out of bounds") {
        return Some(Witness::new(OUT_OF_BOUNDS, say!(proof_index_checked()), Some(line)));
    }
    // The checks make each call larger, so only a program that fails without them has overflowed.
    let is_like_first = unchanged.is_over_a_limit() && lab.first.verdict == Verdict::MemoryLimit;
    let lacks_room = unchanged.verdict == Verdict::Crash || is_like_first;
    if lacks_room && report.contains("AddressSanitizer: stack-overflow") {
        let line = recursive_line(&stack(&report, file))?;
        return Some(Witness::new(RECURSION, say!(proof_stack_overflow(line)), Some(line)));
    }
    None
}

/// Whether anything suggests that the program reads memory that it has not set. A repair takes a
/// second to compile, and nearly every program has a variable without a value.
pub(super) fn may_depend_on_memory(
    lab: &Lab,
    survey: &Survey,
    failing: &[Vec<Grid>],
) -> Step<bool> {
    if !survey.is_repeatable || !warned_mistakes(lab).is_empty() {
        return Ok(true);
    }
    for maps in failing {
        let unchanged = lab.run(maps)?;
        let Some(checked) = checked_run(lab, maps)? else { return Ok(false) };
        let both_fail_badly = !unchanged.ends_well() && !checked.ends_well();
        if !checked.behaves_like(&unchanged) && !both_fail_badly {
            return Ok(true);
        }
    }
    Ok(false)
}
