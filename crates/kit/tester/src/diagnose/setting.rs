//! The changes under which the program is run. Each hides one mistake, so that the next one shows.

use std::time::Duration;

use gridsearch::Grid;
use kit_problem::check::Claim;
use kit_problem::mistakes::Mistake;
use kit_problem::models::Misreport;
use kit_problem::twins::Twin;
use kit_problem::{Case, Problem};
use kit_runner::{Code, Edit};
use kit_words::Sentence;

use super::finding::Fix;
use crate::submission::Variant;

/// What a change does to the source, to the input, or to the reading of the output.
#[derive(Clone)]
pub(super) enum Effect {
    Repair(Vec<Edit>),
    /// The program may use any files.
    AnyFiles,
    /// The checked build runs. In Python, that gives a table separate rows.
    Checked,
    /// The input is written by this function.
    Layout(fn(&Problem, &[Grid]) -> Vec<u8>),
    /// Each map is an input of its own.
    Alone,
    /// Each map is replaced by its twin.
    Twin(Twin),
    /// A crash after the last answer does not count.
    AnyExit,
    /// The words around an answer do not count.
    Skim,
    Undo(Misreport),
}

/// An effect, and what it proves if it mends some answers.
#[derive(Clone)]
pub(super) struct Change {
    pub(super) effect: Effect,
    pub(super) mistake: Option<Mistake>,
    pub(super) evidence: Sentence,
    pub(super) line: Option<u32>,
}

impl Change {
    pub(super) fn new(effect: Effect, mistake: Mistake, evidence: Sentence) -> Self {
        Self { effect, mistake: Some(mistake), evidence, line: None }
    }
}

#[derive(Clone, Default)]
pub(super) struct Setting {
    pub(super) changes: Vec<Change>,
    /// The time limit, if it is not the short one for small maps.
    pub(super) limit: Option<Duration>,
}

impl Setting {
    pub(super) fn with(&self, changes: &[Change]) -> Self {
        Self { changes: [&self.changes, changes].concat(), ..*self }
    }

    pub(super) fn without(&self, index: usize) -> Self {
        Self { changes: [&self.changes[..index], &self.changes[index + 1..]].concat(), ..*self }
    }

    fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.changes.iter().map(|change| &change.effect)
    }

    pub(super) fn skims(&self) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Skim))
    }

    pub(super) fn allows_any_exit(&self) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::AnyExit))
    }

    /// What those of the changes that hide `mistake` do to the program.
    pub(super) fn fix_of(&self, mistake: Mistake) -> Fix {
        let mut fix = Fix::default();
        for change in &self.changes {
            match &change.effect {
                _ if change.mistake.is_none_or(|hidden| hidden.id != mistake.id) => {}
                Effect::Repair(edits) => fix.edits.extend_from_slice(edits),
                Effect::AnyFiles => fix.any_files = true,
                _ => {}
            }
        }
        fix
    }

    pub(super) fn variant(&self, source: Option<(&str, &Code)>) -> Variant {
        let (mut variant, mut edits) = (Variant::default(), Vec::new());
        for effect in self.effects() {
            match effect {
                Effect::Repair(more) => edits.extend_from_slice(more),
                Effect::AnyFiles => variant.any_files = true,
                Effect::Checked => variant.is_checked = true,
                _ => {}
            }
        }
        let text = source.filter(|_| !edits.is_empty()).map(|(_, code)| code.edited(edits).into());
        Variant { text, ..variant }
    }

    /// The maps of each run that stands for these `inputs`.
    pub(super) fn inputs(&self, problem: &'static Problem, inputs: &[Vec<Grid>]) -> Vec<Vec<Grid>> {
        self.effects().fold(inputs.to_vec(), |inputs, effect| match effect {
            Effect::Alone => inputs.into_iter().flatten().map(|map| vec![map]).collect(),
            Effect::Twin(twin) => {
                let twins =
                    |maps: Vec<Grid>| maps.into_iter().map(|map| twin.of(problem, map)).collect();
                inputs.into_iter().map(twins).collect()
            }
            _ => inputs,
        })
    }

    pub(super) fn input(&self, problem: &Problem, maps: &[Grid]) -> Vec<u8> {
        let layout = self
            .effects()
            .find_map(|it| if let Effect::Layout(it) = it { Some(*it) } else { None });
        layout.unwrap_or(Problem::input_of)(problem, maps)
    }

    pub(super) fn undo(&self, case: &Case, best: &Claim, claim: Claim) -> Claim {
        self.effects().fold(claim, |claim, effect| match (effect, &claim) {
            (Effect::Undo(misreport), Some(route)) => {
                (misreport.undo)(case, best, route).unwrap_or(claim)
            }
            _ => claim,
        })
    }
}
