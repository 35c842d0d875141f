//! Describes a failure that is over a limit, and whose cause has not been proved, either by an edit
//! that repairs it or by a check that reports it.
//!
//! No run can tell a program that never ends from one that is too slow, so both are only ever
//! suspects.

use std::sync::Arc;

use gridsearch::Grid;
use kit_problem::mistakes::{
    END_MARKER, ENDLESS, EXTRA_TEXT, INPUT_FORMAT, MEMORY, Mistake, NOT_RESET, RECURSION,
    SMALL_LIMIT, TOO_SLOW, TRACE_BACK,
};
use kit_runner::Ending;
use kit_words::{Sentence, say};

use super::warned_mistakes;
use super::witness::run_checked;
use crate::diagnose::answer::Answer;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::draft::Draft;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::diagnose::survey::{Survey, maps_up_to_failure};
use crate::runtime::{recursive_line, stack_lines};
use crate::{Trial, Variant, Verdict};

/// On a map of up to this many cells, even a search that tries every path ends at once.
const MAX_TINY_CELLS: usize = 25;
/// A larger map cannot be shown anyway, so it is not worth a run of its own.
const MAX_SHOWN_CELLS: usize = 400;

/// The draft for a failure that is over a limit. The survey shows how small an input is enough.
pub(super) fn describe_failure<'a>(lab: &'a Lab, survey: &Survey) -> Result<Draft<'a>, CutShort> {
    let mut suspects = warned_mistakes(lab);
    let mut likely_examples = Vec::new();
    if let Some(answer) = survey.smallest_over_a_limit() {
        likely_examples.push(answer.to_input());
    } else if let Some(maps) = maps_stuck_only_together(lab, survey)? {
        suspects.push(NOT_RESET);
        likely_examples.push(maps);
    }
    likely_examples.extend(small_parts_of_failure(lab, survey));

    if is_stuck_on_every_input(lab, survey)? {
        suspects.push(END_MARKER);
    }
    if lab.failure.verdict == Verdict::MemoryLimit {
        suspects.extend(memory_suspects(lab)?);
    }
    suspects.extend(usual_causes(lab, survey));

    let mut evidence = Vec::new();
    if survey.answers.iter().all(|answer| answer.trial.ends_well()) {
        let map_count = survey.answers.len();
        evidence.push(say!(seen_ends_on_small_maps(map_count)));
    }

    let finding = describe(lab, Arc::clone(&lab.failure), &suspects, &evidence)?;
    let draft = Draft::new(finding, move |maps| {
        let trial = lab.run_with_full_limit(maps)?;
        if trial.run.ending != lab.failure.run.ending {
            return Ok(None);
        }
        Ok(Some(describe(lab, trial, &suspects, &evidence)?))
    });
    Ok(draft.with_likely_examples(likely_examples))
}

/// A few maps that are over a limit together, and that take over twice as long together as they do
/// apart. One of them then probably leaves something behind for the next.
fn maps_stuck_only_together(lab: &Lab, survey: &Survey) -> Result<Option<Vec<Grid>>, CutShort> {
    let Some(batch) = survey.batches.iter().find(|trial| trial.is_over_a_limit()) else {
        return Ok(None);
    };
    let maps = maps_up_to_failure(lab, batch)?;
    let Some((last, before)) = maps.split_last() else { return Ok(None) };
    let time_before = lab.run(before)?.run.usage.time;
    let time_of_last = lab.answer_alone(last)?.trial.run.usage.time;
    let time_together = lab.run(&maps)?.run.usage.time;
    if time_together <= 2 * (time_before + time_of_last) {
        return Ok(None);
    }
    Ok(Some(maps))
}

/// Inputs from the maps of the failure that may be enough to go over the limit.
fn small_parts_of_failure(lab: &Lab, survey: &Survey) -> Vec<Vec<Grid>> {
    let maps = lab.failure.test.maps();
    let mut inputs = Vec::new();
    // `max_by_key` takes the last of equal items, and we want the first.
    if maps.len() > 1
        && let Some(largest) = maps.iter().rev().max_by_key(|map| map.size().area())
        && largest.size().area() <= MAX_SHOWN_CELLS
    {
        inputs.push(vec![largest.clone()]);
    }
    // A program may get stuck as soon as there is a second case.
    if maps.len() > 2 && survey.smallest_over_a_limit().is_none() {
        inputs.push(maps[..2].to_vec());
    }
    inputs
}

/// Whether even an input without maps is over a limit. The program then never reaches its search.
fn is_stuck_on_every_input(lab: &Lab, survey: &Survey) -> Result<bool, CutShort> {
    if !survey.answers.iter().all(|answer| answer.trial.is_over_a_limit()) {
        return Ok(false);
    }
    Ok(lab.run(&[])?.is_over_a_limit())
}

/// What the checked build suggests about a failure that is over the memory limit.
fn memory_suspects(lab: &Lab) -> Result<Vec<Mistake>, CutShort> {
    let mut suspects = Vec::new();
    // The checked build has more memory. If that is enough, nothing grows for ever.
    let checked = run_checked(lab, &lab.failure.test.maps())?;
    if checked.is_some_and(|checked| checked.ends_well()) {
        suspects.push(MEMORY);
    }
    let stack = stack_when_stopped(lab, &lab.failure)?;
    if recursive_line(&stack).is_some() {
        suspects.push(RECURSION);
    }
    Ok(suspects)
}

fn usual_causes(lab: &Lab, survey: &Survey) -> &'static [Mistake] {
    let is_idle = lab.failure.run.ending == Ending::Idle;
    let is_stuck_on_tiny_map =
        survey.smallest_over_a_limit().is_some_and(|answer| answer.area() <= MAX_TINY_CELLS);
    match lab.failure.verdict {
        Verdict::OutputLimit => &[ENDLESS, END_MARKER, EXTRA_TEXT],
        _ if is_idle => &[ENDLESS, INPUT_FORMAT],
        Verdict::MemoryLimit if is_stuck_on_tiny_map => &[ENDLESS, MEMORY, TRACE_BACK, RECURSION],
        Verdict::MemoryLimit => &[MEMORY, ENDLESS, RECURSION],
        _ if is_stuck_on_tiny_map => lab.problem().mistakes.if_stuck,
        _ => &[TOO_SLOW, ENDLESS, SMALL_LIMIT],
    }
}

/// The symptom of a `trial` that is over a limit, with the line at which the program is by then.
fn describe(
    lab: &Lab,
    trial: Arc<Trial>,
    suspects: &[Mistake],
    evidence: &[Sentence],
) -> Result<Finding, CutShort> {
    let line = stack_when_stopped(lab, &trial)?.first().copied();
    let heading = match trial.run.ending {
        Ending::Idle => say!(symptom_waits()),
        Ending::OverTime => say!(symptom_over_time()),
        Ending::OverOutput | Ending::OverFiles => say!(symptom_over_output()),
        _ => say!(symptom_over_memory()),
    };
    let mut finding = Finding::symptom(lab, heading, suspects, Answer::of_wrong_case(trial));
    finding.evidence.extend_from_slice(evidence);
    Ok(finding.at_line(line))
}

/// The line numbers in the stack of the checked build, from the innermost call, when it is stopped
/// at a limit on the input of `trial`. There are none if it is not stopped.
fn stack_when_stopped(lab: &Lab, trial: &Trial) -> Result<Vec<u32>, CutShort> {
    let Some(file) = lab.file_name() else { return Ok(Vec::new()) };
    let Some(checked) = lab.run_variant(&Variant::checked(), &trial.test.maps())? else {
        return Ok(Vec::new());
    };
    if !checked.is_over_a_limit() {
        return Ok(Vec::new());
    }
    // Java prints its stack on standard output.
    let printed = String::from_utf8_lossy(&checked.run.output).into_owned() + &checked.stderr();
    Ok(stack_lines(&printed, file))
}
