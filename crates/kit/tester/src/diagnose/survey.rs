//! What the program answers on a fixed battery of small maps. Every layer starts from this.
//!
//! The layers want each map's answer alone. But a start takes Java a hundred times as long as a
//! small map does. So maps share a run, for as long as that seems to change no answer.

use std::sync::Arc;

use gridsearch::Grid;

use super::answer::Answer;
use super::deadline::Step;
use super::lab::{Lab, spread};
use crate::Trial;

const MAX_MAPS_IN_A_RUN: usize = 30;

pub(super) struct Survey {
    /// From the smallest map to the largest.
    pub(super) answers: Vec<Answer>,
    /// Whether every map that was to be run has an answer that can be read.
    pub(super) is_complete: bool,
    is_batched: bool,
    /// The runs on several maps.
    pub(super) batches: Vec<Arc<Trial>>,
    /// The maps of the first failure, up to the one at which it fails. It is empty for a run that
    /// is over a limit, because finding that map would take many more, and for a harmless access.
    pub(super) first_failure: Vec<Grid>,
    /// The answer to that map alone.
    pub(super) culprit: Option<Answer>,
    /// Whether the first failure happens again.
    pub(super) is_repeatable: bool,
}

impl Survey {
    pub(super) fn new(lab: &Lab) -> Step<Self> {
        let is_repeatable = is_repeatable(lab)?;
        let mut battery = lab.problem().battery();
        let batches = run_in_batches(lab, &battery)?;
        let mut answers = answers_in(&batches);
        let is_batched = answers.len() == battery.len() && are_the_same_alone(lab, &answers)?;
        if !is_batched {
            battery.truncate(lab.pace().maps_alone);
            answers = run_alone(lab, &battery)?;
        }
        answers.sort_by_key(Answer::area);
        // Any text can be read as "no route". That counts only in a program that also gives routes.
        if !answers.iter().any(Answer::has_route) {
            for answer in answers.iter_mut().filter(|answer| !answer.trial.is_readable()) {
                *answer = Answer::new(Arc::clone(&answer.trial), answer.index, None);
            }
        }
        let is_complete =
            answers.len() == battery.len() && answers.iter().all(|answer| answer.claim.is_some());

        let mut first_failure = Vec::new();
        if !lab.first.is_over_a_limit() && lab.first.access.is_none() {
            first_failure = up_to_failure(lab, &lab.first)?;
        }
        let culprit = first_failure.last().map(|map| lab.answer(map)).transpose()?;
        Ok(Self {
            answers,
            is_complete,
            is_batched,
            batches,
            first_failure,
            culprit,
            is_repeatable,
        })
    }

    /// Whether the maps have shared their runs, and no sample was answered differently alone.
    pub(super) fn is_batched(&self) -> bool {
        self.is_batched
    }

    /// The answers to further `maps`, in their order. There are none if they cannot all be read.
    pub(super) fn ask(&self, lab: &Lab, maps: &[Grid]) -> Step<Vec<Answer>> {
        let answers = if self.is_batched {
            answers_in(&run_in_batches(lab, maps)?)
        } else {
            lab.each(maps, |map| lab.answer(map))?
        };
        let is_whole =
            answers.len() == maps.len() && answers.iter().all(|answer| answer.claim.is_some());
        Ok(if is_whole { answers } else { Vec::new() })
    }

    /// A sample of the maps whose answers are `wanted`, each as an input. The culprit is last.
    pub(super) fn sample(&self, lab: &Lab, wanted: impl Fn(&Answer) -> bool) -> Vec<Vec<Grid>> {
        let all: Vec<_> = self.answers.iter().filter(|answer| wanted(answer)).collect();
        let mut chosen = spread(&all, lab.pace().samples);
        chosen.extend(self.culprit.iter().filter(|answer| wanted(answer)));
        chosen.into_iter().map(Answer::input).collect()
    }

    /// The smallest map on which the program, alone, was stopped at a limit.
    pub(super) fn smallest_over_a_limit(&self) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.trial.is_over_a_limit())
    }

    /// The maps with right answers, in inputs of as many as one run takes.
    pub(super) fn right_inputs(&self, lab: &Lab) -> Vec<Vec<Grid>> {
        let right = self.answers.iter().filter(|answer| answer.is_right());
        // Large maps come first, because they leave the most behind.
        let maps: Vec<_> = right.rev().map(|answer| answer.map().clone()).collect();
        maps.chunks(maps_in_a_run(lab)).map(Vec::from).collect()
    }

    /// The smallest maps with right answers: one with a route, and one without.
    pub(super) fn kinds_of_answer(&self) -> Vec<Grid> {
        let mut maps = Vec::new();
        for has_route in [true, false] {
            let mut right = self.answers.iter().filter(|answer| answer.is_right());
            let smallest = right.find(|answer| answer.has_route() == has_route);
            maps.extend(smallest.map(|answer| answer.map().clone()));
        }
        maps
    }

    /// Each of those maps after each.
    pub(super) fn pairs(&self) -> Vec<Vec<Grid>> {
        let kinds = self.kinds_of_answer();
        let mut pairs = Vec::new();
        for first in &kinds {
            for second in &kinds {
                pairs.push(vec![first.clone(), second.clone()]);
            }
        }
        pairs
    }
}

pub(super) fn maps_in_a_run(lab: &Lab) -> usize {
    lab.problem().limits.cases.min(MAX_MAPS_IN_A_RUN)
}

/// Whether a second run fails at the same case. It need not print the same: many answers are right.
fn is_repeatable(lab: &Lab) -> Step<bool> {
    if lab.first.is_over_a_limit() || lab.first.access.is_some() {
        return Ok(true);
    }
    let again = lab.repeat(&lab.first)?;
    Ok(again.verdict == lab.first.verdict && again.wrong_case() == lab.first.wrong_case())
}

/// If the first run cannot be read, the others are not made.
fn run_in_batches(lab: &Lab, maps: &[Grid]) -> Step<Vec<Arc<Trial>>> {
    let inputs: Vec<_> = maps.chunks(maps_in_a_run(lab)).collect();
    let Some(first_input) = inputs.first() else { return Ok(Vec::new()) };
    let first = lab.run(first_input)?;
    if !first.is_readable() {
        return Ok(vec![first]);
    }
    lab.each(&inputs, |maps| lab.run(maps))
}

/// The answers in those runs that can be read.
fn answers_in(batches: &[Arc<Trial>]) -> Vec<Answer> {
    let mut answers = Vec::new();
    for trial in batches.iter().filter(|trial| trial.is_readable()) {
        answers.extend(
            (0..trial.test.cases.len()).map(|index| Answer::strict(Arc::clone(trial), index)),
        );
    }
    answers
}

/// Whether a sample of the wrong answers are the same when their maps are run alone.
fn are_the_same_alone(lab: &Lab, answers: &[Answer]) -> Step<bool> {
    let wrong: Vec<_> = answers.iter().filter(|answer| answer.is_wrong()).collect();
    let same = lab.each(&spread(&wrong, lab.pace().samples), |together| {
        Ok(lab.answer(together.map())?.claim == together.claim)
    })?;
    Ok(same.into_iter().all(|is_same| is_same))
}

/// The runs are made in rounds, so that the same ones are made on any number of cores. A round is
/// no larger than the number of hangs that are allowed, until it is plain that the program ends.
fn run_alone(lab: &Lab, mut maps: &[Grid]) -> Step<Vec<Answer>> {
    let max_hangs = lab.pace().hangs;
    let mut answers: Vec<Answer> = Vec::new();
    let mut hangs = 0;
    while !maps.is_empty() && hangs < max_hangs {
        let count = if hangs == 0 { (answers.len() / 2).clamp(2, 12) } else { max_hangs - hangs };
        let (round, rest) = maps.split_at(count.min(maps.len()));
        answers.extend(lab.each(round, |map| lab.answer(map))?);
        hangs = answers.iter().filter(|answer| answer.trial.is_over_a_limit()).count();
        maps = rest;
    }
    Ok(answers)
}

/// The maps of `trial`, up to the one at which it fails.
pub(super) fn up_to_failure(lab: &Lab, trial: &Trial) -> Step<Vec<Grid>> {
    let mut maps = trial.test.maps();
    if trial.ends_well() {
        maps.truncate(trial.wrong_case() + 1);
        return Ok(maps);
    }
    // A crash loses the output that was still in a buffer, so binary search finds its case.
    let mut good = 0;
    while maps.len() - good > 1 {
        let middle = good.midpoint(maps.len());
        if lab.run(&maps[..middle])?.ends_well() {
            good = middle;
        } else {
            maps.truncate(middle);
        }
    }
    Ok(maps)
}
