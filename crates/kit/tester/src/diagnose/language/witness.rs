//! Finds a fault that a sanitizer, an exception or `watcher.py` reports.

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{
    EARLY_CLOSE, FILE_IO, Mistake, NO_RETURN, OUT_OF_BOUNDS, RECURSION, SHARED_ROWS, UNINITIALISED,
    USE_AFTER_FREE, WRAPS,
};
use kit_runner::Language;
use kit_words::{Sentence, say, sentence};

use super::crash::find_crash_line;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::draft::Draft;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::runtime::{
    AccessKind, BadAccess, Exception, recursive_line, runtime_error_line, stack_lines, watcher_line,
};
use crate::{Trial, Variant, Verdict};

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

/// A report, made while the program ran, that proves a mistake.
pub(super) struct Witness {
    mistake: Mistake,
    /// The heading of the finding, if the name of the mistake would claim more than the report
    /// shows.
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
        match self.heading {
            Some(heading) => finding.with_heading(heading),
            None => finding,
        }
    }
}

/// Finds the first of the `failing` inputs on which a fault is reported.
pub(super) fn find_reported_fault<'a>(
    lab: &'a Lab,
    failing: &[Vec<Grid>],
) -> Result<Option<Draft<'a>>, CutShort> {
    // This only fills the lab's cache, so that the runs are made in parallel.
    lab.in_parallel(failing, |maps| run_checked(lab, maps))?;
    let mut inputs = failing.to_vec();
    if lab.failure.bad_access.is_some() {
        inputs.push(lab.failure.test.maps());
    }
    Draft::find(&inputs, |maps| examine(lab, maps))
}

/// The finding, if a fault is reported on `maps` and the program fails on them.
fn examine(lab: &Lab, maps: &[Grid]) -> Result<Option<Finding>, CutShort> {
    let Some(witness) = first_witness(lab, maps)? else { return Ok(None) };
    let Some(mut trial) = lab.run_for_example(maps)? else { return Ok(None) };
    if trial.passes() {
        let Some(checked) = run_checked(lab, maps)? else { return Ok(None) };
        let Some(access) = checked.bad_access.clone() else { return Ok(None) };
        // `stress` fails a bad access even where it does no harm, but a judge does not. So such an
        // access is an example only if the failure is one too.
        if lab.failure.bad_access.is_none() {
            return Ok(None);
        }
        trial = Arc::new(trial.failed_by(access));
    }
    Ok(Some(witness.into_finding(Answer::of_wrong_case(trial))))
}

/// Runs the checked build, if that can report more than the plain one. It is `None` for Java, which
/// always checks its indices, and for a program that has no checked build.
pub(super) fn run_checked(lab: &Lab, maps: &[Grid]) -> Result<Option<Arc<Trial>>, CutShort> {
    match lab.language() {
        Some(Language::C | Language::Cpp | Language::Python) => {
            lab.run_variant(&Variant::checked(), maps)
        }
        _ => Ok(None),
    }
}

/// The fault that the checked build reports on `maps`, or else the one that an exception names.
pub(super) fn first_witness(lab: &Lab, maps: &[Grid]) -> Result<Option<Witness>, CutShort> {
    let unchanged = lab.run(maps)?;
    if let Some(checked) = run_checked(lab, maps)? {
        if let Some(witness) = from_watcher(&checked) {
            return Ok(Some(witness));
        }
        if let Some(witness) = from_sanitizer(lab, &checked, &unchanged) {
            return Ok(Some(witness));
        }
    }
    let Some(exception) = &unchanged.exception else { return Ok(None) };
    let Some(mistake) = mistake_named_by(exception) else { return Ok(None) };
    let line = find_crash_line(lab, &unchanged)?;
    Ok(Some(Witness::new(mistake, exception.describe(), line)))
}

fn from_watcher(checked: &Trial) -> Option<Witness> {
    let stderr = checked.stderr();
    if let Some(line) = watcher_line(&stderr, "shared-rows") {
        return Some(Witness::new(SHARED_ROWS, say!(proof_shared_rows(line)), Some(line)));
    }
    let line = watcher_line(&stderr, "negative-index")?;
    Some(Witness {
        mistake: WRAPS,
        heading: Some(say!(negative_index())),
        evidence: say!(proof_negative_index(line)),
        line: Some(line),
    })
}

fn from_sanitizer(lab: &Lab, checked: &Trial, unchanged: &Trial) -> Option<Witness> {
    let file = lab.file_name()?;
    let stderr = checked.stderr();
    if let Some(first_line) = runtime_error_line(&stderr, file, "without returning a value") {
        // The sanitizer names the function's first line, but the `return` is missing at its last.
        // The compiler's warning names that line, so the next such warning is taken.
        let last_line = lab.warned_lines("return-type").into_iter().find(|&end| end >= first_line);
        let line = last_line.unwrap_or(first_line);
        return Some(Witness::new(NO_RETURN, say!(proof_falls_off_end()), Some(line)));
    }
    if let Some(access) = &checked.bad_access
        && let Some(witness) = from_bad_access(access)
    {
        return Some(witness);
    }
    if let Some(line) = runtime_error_line(&stderr, file, "out of bounds") {
        return Some(Witness::new(OUT_OF_BOUNDS, say!(proof_index_checked()), Some(line)));
    }
    // The checks make each call use more stack, so the checked build may overflow where the program
    // does not. Its overflow counts only if the unchanged program fails too.
    let runs_out_of_memory =
        unchanged.is_over_a_limit() && lab.failure.verdict == Verdict::MemoryLimit;
    let fails_without_checks = unchanged.verdict == Verdict::Crash || runs_out_of_memory;
    if fails_without_checks && stderr.contains("AddressSanitizer: stack-overflow") {
        let line = recursive_line(&stack_lines(&stderr, file))?;
        return Some(Witness::new(RECURSION, say!(proof_stack_overflow(line)), Some(line)));
    }
    None
}

fn from_bad_access(access: &BadAccess) -> Option<Witness> {
    let mistake = match access.kind {
        AccessKind::OutOfBounds => OUT_OF_BOUNDS,
        AccessKind::AfterFree => USE_AFTER_FREE,
        AccessKind::Wild => return None,
    };
    let description = access.description.clone();
    let evidence = sentence(move |words| words.proof_sanitizer(&*description(words)));
    Some(Witness::new(mistake, evidence, access.line))
}

fn mistake_named_by(exception: &Exception) -> Option<Mistake> {
    let &(_, mistake) = EXCEPTIONS.iter().find(|(text, _)| exception.text.contains(text))?;
    Some(mistake)
}
