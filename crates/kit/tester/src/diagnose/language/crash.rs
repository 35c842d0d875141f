//! Describes a crash whose cause has not been proved, either by an edit that repairs it or by a
//! check that reports it.

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{
    END_MARKER, EXCEPTION, EXIT_CODE, INPUT_FORMAT, MISSING_BRANCH, Mistake, NO_RETURN,
    OUT_OF_BOUNDS, READS_CHARACTERS, RECURSION, TRACE_BACK, UNINITIALISED,
};
use kit_words::say;

use super::warned_mistakes;
use super::witness::run_checked;
use crate::Trial;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::draft::Draft;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::diagnose::survey::Survey;
use crate::runtime::{Exception, stack_lines};

/// The exceptions that have usual causes, each by a part of its text. Any other exception is itself
/// reported as the mistake.
const USUAL_CAUSES: [(&str, &[Mistake]); 11] = [
    ("NoneType", &[NO_RETURN, MISSING_BRANCH, INPUT_FORMAT]),
    ("NullPointerException", &[MISSING_BRANCH, TRACE_BACK, INPUT_FORMAT]),
    ("KeyError", &[MISSING_BRANCH, INPUT_FORMAT, TRACE_BACK]),
    ("pop from", &[MISSING_BRANCH]),
    ("ValueError", READING_MISTAKES),
    ("EOFError", READING_MISTAKES),
    ("StopIteration", READING_MISTAKES),
    ("InputMismatchException", READING_MISTAKES),
    ("NumberFormatException", READING_MISTAKES),
    ("NoSuchElementException", READING_MISTAKES),
    ("ParseIntError", READING_MISTAKES),
];
const READING_MISTAKES: &[Mistake] = &[INPUT_FORMAT, READS_CHARACTERS, END_MARKER];

/// Finds a map on which the program crashes even alone.
pub(super) fn find_on_one_map<'a>(
    lab: &'a Lab,
    survey: &Survey,
) -> Result<Option<Draft<'a>>, CutShort> {
    let inputs = survey.sample_inputs(lab, |answer| has_crashed(&answer.trial));
    Draft::find(&inputs, |maps| examine(lab, maps))
}

/// The draft for a failure that is a crash, though no map has crashed the program alone.
pub(super) fn describe_failure<'a>(lab: &'a Lab) -> Result<Draft<'a>, CutShort> {
    let finding = describe(lab, &lab.failure)?;
    Ok(Draft::new(finding, |maps| examine(lab, maps)))
}

fn has_crashed(trial: &Trial) -> bool {
    !trial.ends_well() && !trial.is_over_a_limit()
}

/// The finding, if the program crashes on `maps`.
fn examine(lab: &Lab, maps: &[Grid]) -> Result<Option<Finding>, CutShort> {
    let trial = lab.run(maps)?;
    if !has_crashed(&trial) {
        return Ok(None);
    }
    Ok(Some(describe(lab, &trial)?))
}

fn describe(lab: &Lab, trial: &Arc<Trial>) -> Result<Finding, CutShort> {
    let line = find_crash_line(lab, trial)?;
    let example = Answer::of_wrong_case(Arc::clone(trial));
    let fails_only_at_exit = trial.marked.rejection.is_none() && trial.bad_access.is_none();

    let finding = if fails_only_at_exit {
        let finding = Finding::proved(EXIT_CODE, say!(proof_right_then_fails()), example);
        match &trial.exception {
            Some(exception) => finding.with_evidence(exception.describe()),
            None => finding,
        }
    } else if let Some(exception) = &trial.exception {
        describe_exception(lab, exception, example)
    } else {
        let mut suspects = warned_mistakes(lab);
        suspects.extend([OUT_OF_BOUNDS, UNINITIALISED, RECURSION]);
        Finding::symptom(lab, say!(symptom_crash()), &suspects, example)
    };
    Ok(finding.at_line(line))
}

fn describe_exception(lab: &Lab, exception: &Exception, example: Answer) -> Finding {
    for (text, suspects) in USUAL_CAUSES {
        if exception.text.contains(text) {
            let finding = Finding::symptom(lab, say!(exception()), suspects, example);
            return finding.with_evidence(exception.describe());
        }
    }
    Finding::proved(EXCEPTION, exception.describe(), example)
}

/// The line of the source at which `trial` has crashed. If its own run does not say, this is the
/// line at which the checked build crashes on the same input.
pub(super) fn find_crash_line(lab: &Lab, trial: &Trial) -> Result<Option<u32>, CutShort> {
    if let Some(line) = reported_crash_line(lab, trial) {
        return Ok(Some(line));
    }
    match run_checked(lab, &trial.test.maps())? {
        Some(checked) if has_crashed(&checked) => Ok(reported_crash_line(lab, &checked)),
        _ => Ok(None),
    }
}

/// The line of the source at which a run has crashed, if the run itself says so.
pub(in crate::diagnose) fn reported_crash_line(lab: &Lab, trial: &Trial) -> Option<u32> {
    if trial.ends_well() {
        return None;
    }
    stack_lines(&trial.stderr(), lab.file_name()?).first().copied()
}
