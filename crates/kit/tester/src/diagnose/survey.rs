//! What the program answers on the *battery*, which is the problem's fixed set of small maps.
//! Every layer starts from this survey.
//!
//! The layers want each map's answer alone. But a start takes Java a hundred times as long as a
//! small map does. So maps share a run, a *batch*, for as long as that seems to change no answer.

use std::sync::Arc;

use gridsearch::Grid;

use super::answer::Answer;
use super::deadline::CutShort;
use super::lab::Lab;
use super::run_budget::evenly_spaced;
use crate::Trial;

const MAX_BATCH_SIZE: usize = 30;
/// The bounds on the number of runs that [`answer_each_alone`] starts together, while no run has
/// gone over a limit.
const MIN_ROUND_SIZE: usize = 2;
const MAX_ROUND_SIZE: usize = 12;

/// The program's answers to the battery, and the map at which its failure happens.
pub(super) struct Survey {
    /// The answers to the maps of the battery, from the smallest map to the largest.
    pub(super) answers: Vec<Answer>,
    /// Whether every map that was to be run has an answer that can be read.
    pub(super) is_complete: bool,
    /// Whether `answers` come from the batches. If not, each map has had a run of its own.
    pub(super) is_batched: bool,
    /// The runs on several maps of the battery. They are kept even if `answers` do not use them.
    pub(super) batches: Vec<Arc<Trial>>,
    /// The maps of the failure, up to and including the one at which it fails. It is empty for a
    /// failure that is over a limit, as finding that map would take many more slow runs. It is also
    /// empty for a bad access that only the checked build shows.
    pub(super) failing_prefix: Vec<Grid>,
    /// The answer to the last map of `failing_prefix`, when it is run alone.
    pub(super) failing_map_alone: Option<Answer>,
    /// Whether the failure happens again on a second run. One that is over a limit, or at a bad
    /// access, is taken to do so.
    pub(super) is_repeatable: bool,
}

impl Survey {
    pub(super) fn new(lab: &Lab) -> Result<Self, CutShort> {
        let is_repeatable = is_failure_repeatable(lab)?;

        let mut battery = lab.problem().battery();
        let batches = run_in_batches(lab, &battery)?;
        let mut answers = readable_answers(&batches);
        let is_batched = answers.len() == battery.len() && are_the_same_alone(lab, &answers)?;
        if !is_batched {
            battery.truncate(lab.budget().max_maps_alone);
            answers = answer_each_alone(lab, &battery)?;
        }
        answers.sort_by_key(Answer::area);
        // Read leniently, almost any text says "no route". Such a reading is believed only of a
        // program that gives a route for some other map.
        if !answers.iter().any(Answer::has_route) {
            forget_lenient_claims(&mut answers);
        }
        let is_complete = has_claim_for_each(&battery, &answers);

        let mut failing_prefix = Vec::new();
        if !lab.failure.is_over_a_limit() && lab.failure.bad_access.is_none() {
            failing_prefix = maps_up_to_failure(lab, &lab.failure)?;
        }
        let failing_map_alone = match failing_prefix.last() {
            Some(map) => Some(lab.answer_alone(map)?),
            None => None,
        };
        Ok(Self {
            answers,
            is_complete,
            is_batched,
            batches,
            failing_prefix,
            failing_map_alone,
            is_repeatable,
        })
    }

    /// The answers to further `maps`, in their order. There are none if they cannot all be read.
    pub(super) fn answers_to(&self, lab: &Lab, maps: &[Grid]) -> Result<Vec<Answer>, CutShort> {
        let answers = if self.is_batched {
            readable_answers(&run_in_batches(lab, maps)?)
        } else {
            lab.in_parallel(maps, |map| lab.answer_alone(map))?
        };
        if !has_claim_for_each(maps, &answers) {
            return Ok(Vec::new());
        }
        Ok(answers)
    }

    /// A sample of the maps whose answers pass `is_wanted`, each as an input of one map. The map at
    /// which the failure happens comes last, if its answer passes too.
    pub(super) fn sample_inputs(
        &self,
        lab: &Lab,
        is_wanted: impl Fn(&Answer) -> bool,
    ) -> Vec<Vec<Grid>> {
        let wanted: Vec<_> = self.answers.iter().filter(|answer| is_wanted(answer)).collect();
        let mut sample = evenly_spaced(&wanted, lab.budget().max_samples);
        if let Some(answer) = &self.failing_map_alone
            && is_wanted(answer)
        {
            sample.push(answer);
        }
        sample.into_iter().map(Answer::to_input).collect()
    }

    /// The smallest map on which the program, alone, was stopped at a limit.
    pub(super) fn smallest_over_a_limit(&self) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.trial.is_over_a_limit())
    }

    /// All the maps with right answers, in batches.
    pub(super) fn batches_of_right_maps(&self, lab: &Lab) -> Vec<Vec<Grid>> {
        // Large maps come first, because they leave the most stale data behind for later cases.
        let maps: Vec<_> = self.right_answers().rev().map(|answer| answer.map().clone()).collect();
        maps.chunks(batch_size(lab)).map(Vec::from).collect()
    }

    /// The smallest maps with right answers: one with a route, and one without.
    pub(super) fn smallest_right_maps(&self) -> Vec<Grid> {
        let mut maps = Vec::new();
        if let Some(answer) = self.right_answers().find(|answer| answer.has_route()) {
            maps.push(answer.map().clone());
        }
        if let Some(answer) = self.right_answers().find(|answer| !answer.has_route()) {
            maps.push(answer.map().clone());
        }
        maps
    }

    /// Every input of two of the [`Self::smallest_right_maps`], which may be the same map twice.
    pub(super) fn pairs_of_right_maps(&self) -> Vec<Vec<Grid>> {
        let maps = self.smallest_right_maps();
        let mut pairs = Vec::new();
        for first in &maps {
            for second in &maps {
                pairs.push(vec![first.clone(), second.clone()]);
            }
        }
        pairs
    }

    fn right_answers(&self) -> impl DoubleEndedIterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.is_right())
    }
}

/// Whether a second run fails at the same case. It need not print the same, because a map can have
/// several right answers.
fn is_failure_repeatable(lab: &Lab) -> Result<bool, CutShort> {
    if lab.failure.is_over_a_limit() || lab.failure.bad_access.is_some() {
        return Ok(true);
    }
    let again = lab.run_again(&lab.failure)?;
    Ok(again.is_judged_like(&lab.failure))
}

/// Runs the program on `maps`. If the output for the first batch cannot be read, no other is run.
fn run_in_batches(lab: &Lab, maps: &[Grid]) -> Result<Vec<Arc<Trial>>, CutShort> {
    let batches: Vec<_> = maps.chunks(batch_size(lab)).collect();
    let Some(first_batch) = batches.first() else { return Ok(Vec::new()) };
    let first_trial = lab.run(first_batch)?;
    if !first_trial.is_readable() {
        return Ok(vec![first_trial]);
    }
    lab.in_parallel(&batches, |batch| lab.run(batch))
}

fn batch_size(lab: &Lab) -> usize {
    lab.problem().limits.cases.min(MAX_BATCH_SIZE)
}

/// The answers in those batches whose whole output can be read.
fn readable_answers(batches: &[Arc<Trial>]) -> Vec<Answer> {
    let mut answers = Vec::new();
    for trial in batches.iter().filter(|trial| trial.is_readable()) {
        for index in 0..trial.test.cases.len() {
            answers.push(Answer::of_case(Arc::clone(trial), index));
        }
    }
    answers
}

/// Whether a sample of the wrong answers are the same when their maps are run alone.
fn are_the_same_alone(lab: &Lab, answers: &[Answer]) -> Result<bool, CutShort> {
    let wrong: Vec<_> = answers.iter().filter(|answer| answer.is_wrong()).collect();
    let sample = evenly_spaced(&wrong, lab.budget().max_samples);
    let are_the_same = lab.in_parallel(&sample, |in_batch| {
        let alone = lab.answer_alone(in_batch.map())?;
        Ok(alone.claim == in_batch.claim)
    })?;
    Ok(!are_the_same.contains(&false))
}

/// Gives each of `maps` a run of its own, until too many of those runs have *hung*, or gone over a
/// limit.
///
/// The runs are made in rounds, and hangs are counted only between rounds, so the same runs are
/// made on any number of cores. Rounds grow while no run hangs. After that, a round has only as
/// many runs as the budget still allows to hang.
fn answer_each_alone(lab: &Lab, mut maps: &[Grid]) -> Result<Vec<Answer>, CutShort> {
    let max_hangs = lab.budget().max_hangs;
    let mut answers: Vec<Answer> = Vec::new();
    let mut hangs = 0;
    while !maps.is_empty() && hangs < max_hangs {
        let round_size = if hangs == 0 {
            (answers.len() / 2).clamp(MIN_ROUND_SIZE, MAX_ROUND_SIZE)
        } else {
            max_hangs - hangs
        };
        let (round, rest) = maps.split_at(round_size.min(maps.len()));
        answers.extend(lab.in_parallel(round, |map| lab.answer_alone(map))?);
        hangs = answers.iter().filter(|answer| answer.trial.is_over_a_limit()).count();
        maps = rest;
    }
    Ok(answers)
}

/// Drops each claim that the checker itself could not read.
fn forget_lenient_claims(answers: &mut [Answer]) {
    for answer in answers {
        if !answer.trial.is_readable() {
            *answer = Answer::without_claim(Arc::clone(&answer.trial), answer.index);
        }
    }
}

fn has_claim_for_each(maps: &[Grid], answers: &[Answer]) -> bool {
    answers.len() == maps.len() && answers.iter().all(|answer| answer.claim.is_some())
}

/// The maps of a failed `trial`, up to and including the one at which it fails.
pub(super) fn maps_up_to_failure(lab: &Lab, trial: &Trial) -> Result<Vec<Grid>, CutShort> {
    let mut maps = trial.test.maps();
    if trial.ends_well() {
        maps.truncate(trial.wrong_case() + 1);
        return Ok(maps);
    }
    // A crash loses the output that was still in a buffer, so binary search finds its case. The
    // program ends well on the first `good_length` maps, and not on all of `maps`.
    let mut good_length = 0;
    while maps.len() - good_length > 1 {
        let middle = good_length.midpoint(maps.len());
        if lab.run(&maps[..middle])?.ends_well() {
            good_length = middle;
        } else {
            maps.truncate(middle);
        }
    }
    Ok(maps)
}
