//! A run that crashes, or is over a limit, and of whose cause there is no proof.
//!
//! No run can show that a program would never end. So that is always a guess, as is being too slow.

use std::sync::Arc;

use gridsearch::Grid;

use kit_problem::mistakes::{
    END_MARKER, ENDLESS, EXCEPTION, EXIT_CODE, EXTRA_TEXT, INPUT_FORMAT, MEMORY, MISSING_BRANCH,
    Mistake, NO_RETURN, NOT_RESET, OUT_OF_BOUNDS, READS_CHARACTERS, RECURSION, SMALL_LIMIT,
    TOO_SLOW, TRACE_BACK, UNINITIALISED,
};
use kit_runner::Ending;
use kit_words::say;

use super::warned_mistakes;
use super::witness::checked_run;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::Step;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::diagnose::lead::Lead;
use crate::diagnose::survey::{Survey, up_to_failure};
use crate::runtime::{recursive_line, stack};
use crate::submission::Variant;
use crate::{Trial, Verdict};

/// On a map of this many cells, even a search that tries every path ends at once.
const TINY_CELLS: usize = 25;
/// A larger map cannot be shown anyway, so it is not worth a run of its own.
const MAX_SHOWN_CELLS: usize = 400;

/// The exceptions that have usual causes, each by a part of its text. Any other speaks for itself.
const EXCEPTIONS: [(&str, &[Mistake]); 11] = [
    ("NoneType", &[NO_RETURN, MISSING_BRANCH, INPUT_FORMAT]),
    ("NullPointerException", &[MISSING_BRANCH, TRACE_BACK, INPUT_FORMAT]),
    ("KeyError", &[MISSING_BRANCH, INPUT_FORMAT, TRACE_BACK]),
    ("pop from", &[MISSING_BRANCH]),
    ("ValueError", READING),
    ("EOFError", READING),
    ("StopIteration", READING),
    ("InputMismatchException", READING),
    ("NumberFormatException", READING),
    ("NoSuchElementException", READING),
    ("ParseIntError", READING),
];
const READING: &[Mistake] = &[INPUT_FORMAT, READS_CHARACTERS, END_MARKER];

pub(super) fn look<'a>(lab: &'a Lab, survey: &Survey) -> Step<Option<Lead<'a>>> {
    if lab.first.is_over_a_limit() {
        return over_a_limit(lab, survey).map(Some);
    }
    let inputs = survey.sample(lab, |answer| has_crashed(&answer.trial));
    Lead::first_of(inputs, move |maps| examine_crash(lab, maps))
}

/// The lead of a first failure that does not end well, though each of its maps does alone.
pub(super) fn of_first_failure<'a>(lab: &'a Lab, survey: &Survey) -> Step<Lead<'a>> {
    if lab.first.is_over_a_limit() {
        return over_a_limit(lab, survey);
    }
    Ok(Lead::new(of_crash(lab, Arc::clone(&lab.first))?, move |maps| examine_crash(lab, maps)))
}

fn has_crashed(trial: &Trial) -> bool {
    !trial.ends_well() && !trial.is_over_a_limit()
}

fn examine_crash(lab: &Lab, maps: &[Grid]) -> Step<Option<Finding>> {
    let trial = lab.run(maps)?;
    if !has_crashed(&trial) {
        return Ok(None);
    }
    of_crash(lab, trial).map(Some)
}

fn of_crash(lab: &Lab, trial: Arc<Trial>) -> Step<Finding> {
    let line = locate_crash(lab, &trial)?;
    let example = Answer::rejected(Arc::clone(&trial));
    if trial.marked.rejection.is_none() && trial.access.is_none() {
        let mut finding = Finding::proved(EXIT_CODE, say!(proof_right_then_fails()), example);
        finding.evidence.extend(trial.exception.as_ref().map(|exception| exception.describe()));
        return Ok(finding.at_line(line));
    }
    let Some(exception) = &trial.exception else {
        let usual = vec![OUT_OF_BOUNDS, UNINITIALISED, RECURSION];
        let suspects = [warned_mistakes(lab), usual].concat();
        return Ok(Finding::symptom(lab, say!(symptom_crash()), &suspects, example).at_line(line));
    };
    let finding = match EXCEPTIONS.iter().find(|(text, _)| exception.text.contains(text)) {
        Some((_, suspects)) => Finding::symptom(lab, say!(exception()), suspects, example)
            .with_evidence(exception.describe()),
        None => Finding::proved(EXCEPTION, exception.describe(), example),
    };
    Ok(finding.at_line(line))
}

/// The line of the source at which a run has crashed, if the run itself says so.
pub(in crate::diagnose) fn crash_line(lab: &Lab, trial: &Trial) -> Option<u32> {
    let file = lab.file_name().filter(|_| !trial.ends_well())?;
    stack(&trial.stderr(), file).first().copied()
}

/// The same, or else the line at which the checked build crashes on that input.
pub(super) fn locate_crash(lab: &Lab, trial: &Trial) -> Step<Option<u32>> {
    if let Some(line) = crash_line(lab, trial) {
        return Ok(Some(line));
    }
    let checked = checked_run(lab, &trial.test.maps())?.filter(|checked| has_crashed(checked));
    Ok(checked.and_then(|checked| crash_line(lab, &checked)))
}

/// The lead of a first failure that is over a limit. The survey shows how small an input is enough.
fn over_a_limit<'a>(lab: &'a Lab, survey: &Survey) -> Step<Lead<'a>> {
    let alone = survey.smallest_over_a_limit();
    let mut shortcuts: Vec<_> = alone.iter().map(|answer| answer.input()).collect();
    let mut suspects = warned_mistakes(lab);
    if alone.is_none()
        && let Some(maps) = stuck_only_together(lab, survey)?
    {
        suspects.push(NOT_RESET);
        shortcuts.push(maps);
    }
    let is_stuck = alone.is_some_and(|answer| answer.area() <= TINY_CELLS);
    // A program that is stuck on every input has not even got as far as its search.
    if survey.answers.iter().all(|answer| answer.trial.is_over_a_limit())
        && lab.run(&[])?.is_over_a_limit()
    {
        suspects.push(END_MARKER);
    }
    if lab.first.verdict == Verdict::MemoryLimit {
        // The checked build has more memory. If that is enough, nothing grows for ever.
        if checked_run(lab, &lab.first.test.maps())?.is_some_and(|checked| checked.ends_well()) {
            suspects.push(MEMORY);
        }
        if recursive_line(&stack_at_stop(lab, &lab.first)?).is_some() {
            suspects.push(RECURSION);
        }
    }
    suspects.extend(usual_causes(lab, is_stuck));

    let maps = lab.first.test.maps();
    let largest = maps.iter().rev().max_by_key(|map| map.size().area());
    let largest = largest.filter(|map| maps.len() > 1 && map.size().area() <= MAX_SHOWN_CELLS);
    shortcuts.extend(largest.map(|map| vec![map.clone()]));
    // A program may get stuck as soon as there is a second case.
    if alone.is_none() && maps.len() > 2 {
        shortcuts.push(maps[..2].to_vec());
    }

    let small_maps = survey.answers.len();
    let ends_on_small_maps = survey.answers.iter().all(|answer| answer.trial.ends_well());
    let finding_of = move |trial: Arc<Trial>| {
        let line = stack_at_stop(lab, &trial)?.first().copied();
        let heading = match trial.run.ending {
            Ending::Idle => say!(symptom_waits()),
            Ending::OverTime => say!(symptom_over_time()),
            Ending::OverOutput | Ending::OverFiles => say!(symptom_over_output()),
            _ => say!(symptom_over_memory()),
        };
        let mut finding =
            Finding::symptom(lab, heading, &suspects, Answer::rejected(trial)).at_line(line);
        if ends_on_small_maps {
            finding.evidence.push(say!(seen_ends_on_small_maps(small_maps)));
        }

        Ok(finding)
    };
    let finding = finding_of(Arc::clone(&lab.first))?;
    let lead = Lead::new(finding, move |maps| {
        let trial = lab.run_in_full(maps)?;
        if trial.run.ending != lab.first.run.ending {
            return Ok(None);
        }
        finding_of(trial).map(Some)
    });
    Ok(lead.with_shortcuts(shortcuts))
}

fn usual_causes(lab: &Lab, is_stuck: bool) -> &'static [Mistake] {
    match lab.first.verdict {
        Verdict::OutputLimit => &[ENDLESS, END_MARKER, EXTRA_TEXT],
        _ if lab.first.run.ending == Ending::Idle => &[ENDLESS, INPUT_FORMAT],
        Verdict::MemoryLimit if is_stuck => &[ENDLESS, MEMORY, TRACE_BACK, RECURSION],
        Verdict::MemoryLimit => &[MEMORY, ENDLESS, RECURSION],
        _ if is_stuck => lab.problem().mistakes.if_stuck,
        _ => &[TOO_SLOW, ENDLESS, SMALL_LIMIT],
    }
}

/// A few maps that are over a limit together, although their times alone do not add up to it.
fn stuck_only_together(lab: &Lab, survey: &Survey) -> Step<Option<Vec<Grid>>> {
    let Some(batch) = survey.batches.iter().find(|trial| trial.is_over_a_limit()) else {
        return Ok(None);
    };
    let maps = up_to_failure(lab, batch)?;
    let Some((last, before)) = maps.split_last() else { return Ok(None) };
    let apart = lab.run(before)?.run.usage.time + lab.answer(last)?.trial.run.usage.time;
    Ok((2 * apart < lab.run(&maps)?.run.usage.time).then_some(maps))
}

/// The lines at which the checked build is when it is stopped on the input of `trial`.
fn stack_at_stop(lab: &Lab, trial: &Trial) -> Step<Vec<u32>> {
    let Some(file) = lab.file_name() else { return Ok(Vec::new()) };
    let checked = lab.run_variant(&Variant::checked(), &trial.test.maps())?;
    let Some(checked) = checked.filter(|checked| checked.is_over_a_limit()) else {
        return Ok(Vec::new());
    };
    // Java prints its stack on standard output.
    let text = String::from_utf8_lossy(&checked.run.output).into_owned() + &checked.stderr();
    Ok(stack(&text, file))
}
