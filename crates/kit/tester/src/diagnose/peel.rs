//! Peels the mistakes off one by one: a change that mends some answers is kept for all later runs.

use gridsearch::Grid;
use kit_problem::mistakes::{MARKERS_BLOCK, UNINITIALISED, WRAPS};
use kit_problem::models::Model;
use kit_words::sentence;

use super::lab::{Answer, Answers, Lab, Level, Seeds};
use super::setting::{Change, Effect, Setting};
use super::{changes, models};

const MOST_MAPS_IN_A_RUN: usize = 30;
/// With fewer wrong answers in the battery, maps that fail while one is shrunk are added to it.
const ENOUGH_WRONG: usize = 4;
const SMALL_CELLS: usize = 100;

pub(super) struct Peeled<'a> {
    pub(super) lab: &'a Lab<'a>,
    /// Whether the failure happens again. If not, only a repair of the source can prove anything.
    pub(super) is_stable: bool,
    pub(super) battery: Vec<Grid>,
    pub(super) setting: Setting,
    pub(super) answers: Answers,
    /// The one or two models that explain those answers.
    pub(super) models: Vec<Model>,
}

/// The indices of the answers that are better `after` than `before`.
pub(super) fn better(before: &[Option<Answer>], after: &[Option<Answer>]) -> Vec<usize> {
    let levels = |at: usize| Some((before[at].as_ref()?.level(), after[at].as_ref()?.level()));
    (0..after.len()).filter(|&at| levels(at).is_some_and(|(old, new)| new > old)).collect()
}

fn faults(answers: &[Option<Answer>]) -> usize {
    answers.iter().flatten().filter(|answer| answer.level() != Level::Right).count()
}

impl<'a> Peeled<'a> {
    pub(super) fn new(lab: &'a Lab<'a>) -> Self {
        let (is_stable, battery) = (lab.repeats(), lab.problem().battery());
        let (setting, answers, models) = Default::default();
        let mut peeled = Self { lab, is_stable, battery, setting, answers, models };
        peeled.run_battery();
        peeled.explain();
        // One change may show only after a later one, so what is left is tried once more.
        let mut groups = changes::groups(lab, is_stable);
        for _ in 0..2 {
            groups.retain(|group| lab.has_used(0.5) || !peeled.attempt(group));
        }
        peeled.drop_needless_changes();
        peeled
    }

    pub(super) fn per_run(&self) -> usize {
        self.lab.problem().limits.cases.min(MOST_MAPS_IN_A_RUN)
    }

    pub(super) fn answers_in(&self, setting: &Setting) -> Answers {
        self.lab
            .answers(setting, &Vec::from_iter(self.battery.chunks(self.per_run()).map(Vec::from)))
    }

    /// Each map of the battery whose answer has this `level`, from the smallest.
    pub(super) fn at(&self, level: Level) -> (Seeds, Vec<&Answer>) {
        let pairs = self.battery.iter().zip(&self.answers);
        let mut found =
            Vec::from_iter(pairs.filter_map(|(map, it)| Some((vec![map.clone()], it.as_ref()?))));
        found.retain(|(_, answer)| answer.level() == level);
        found.sort_by_key(|(_, answer)| answer.case().grid.size().area());
        found.into_iter().unzip()
    }

    pub(super) fn is_explained(&self) -> bool {
        self.at(Level::Missing).0.is_empty()
            && (faults(&self.answers) == 0 || !self.models.is_empty())
    }

    fn run_battery(&mut self) {
        let (lab, mut failed) = (self.lab, Vec::new());
        if lab.first.ends_well() && faults(&self.answers_in(&self.setting)) < ENOUGH_WRONG {
            let seed = lab.first.test.cases[lab.first.wrong_case()].0.grid.clone();
            lab.shrink(vec![vec![seed]], |maps| {
                let wrong =
                    lab.answers_to(&self.setting, maps)?.pop_if(|it| it.level() != Level::Right);
                wrong.inspect(|_| failed.extend_from_slice(maps))
            });
        }
        self.battery
            .extend(failed.into_iter().rev().filter(|it| it.size().area() <= SMALL_CELLS).take(12));
        self.answers = self.answers_in(&self.setting);
    }

    /// Keeps these changes if they mend some answers, and spoil almost none.
    fn attempt(&mut self, changes: &[Change]) -> bool {
        let (Change { effect, mistake, .. }, setting) = (&changes[0], self.setting.with(changes));
        let (is_twin, id) = (matches!(effect, Effect::Twin(_)), mistake.map(|it| it.id));
        // A model compares only costs, so it may hide wrong routes. A search that wraps around the
        // edge explains its wrong routes too.
        let hides_routes = || {
            self.models.iter().all(|model| model.mistake.id != WRAPS.id)
                && self.at(Level::Wrong).1.iter().any(|it| it.has_best_cost())
        };
        if self.is_explained() && !(is_twin && hides_routes()) {
            return false;
        }
        let mends = |before: &[Option<Answer>], after: &Answers| {
            let (mut mended, spoilt) = (better(before, after), better(after, before).len());
            // Garbage that is read can look like "no route". Only right routes show that it fits.
            if matches!(effect, Effect::Layout(_)) || id == Some(MARKERS_BLOCK.id) {
                mended.retain(|&at| {
                    after[at].iter().any(|it| it.level() == Level::Right && it.has_route())
                });
            }
            let is_exact = matches!(effect, Effect::Repair(_)) && id != Some(UNINITIALISED.id);
            mended.len() > spoilt * if is_exact { 1 } else { 4 }
        };
        // Most changes do nothing, and the worst input shows that. A twin may matter on few maps.
        let runs = self.battery.chunks(self.per_run()).zip(self.answers.chunks(self.per_run()));
        let (maps, before) =
            runs.rev().max_by_key(|(_, answers)| faults(answers)).unwrap_or_default();
        if !is_twin && !mends(before, &self.lab.answers(&setting, &[maps.to_vec()])) {
            return false;
        }
        let answers = self.answers_in(&setting);
        let is_kept = mends(&self.answers, &answers);
        if is_kept {
            (self.setting, self.answers) = (setting, answers);
            self.explain();
        }
        is_kept
    }

    /// Undoes a mistake in giving the result, if that makes half of the answers right in which it
    /// could show. Then looks for models of the search.
    fn explain(&mut self) {
        if !self.is_stable {
            return;
        }
        for misreport in (self.lab.problem().mistakes.misreports)() {
            let meant =
                |it: &Answer| (misreport.undo)(it.case(), it.best(), it.claim.as_ref()?.as_ref()?);
            let undo = |it: &Answer| {
                Answer::new(it.trial.clone(), it.index, meant(it).or(it.claim.clone()))
            };
            let answers: Answers = self.answers.iter().map(|it| it.as_ref().map(undo)).collect();
            let mended = better(&self.answers, &answers).len();
            let in_reach = self.answers.iter().flatten().filter_map(meant).count();
            let is_most = 2 * mended >= in_reach || mended == self.at(Level::Wrong).0.len();
            if mended >= 2 && is_most && better(&answers, &self.answers).is_empty() {
                let Model { mistake, proof, .. } = misreport.model.clone();
                let evidence = sentence(move |words| proof(words, mended));
                self.setting.changes.push(Change::new(Effect::Undo(misreport), mistake, evidence));
                self.answers = answers;
            }
        }
        let [(maps, wrong), (_, right)] = [Level::Wrong, Level::Right].map(|level| self.at(level));
        self.models = models::explaining(self.lab, &self.setting, &maps, &[wrong, right].concat());
    }

    /// A change may have helped only because it also hides what a later one, or a model, explains.
    fn drop_needless_changes(&mut self) {
        for index in (0..self.setting.changes.len()).rev() {
            let setting = self.setting.without(index);
            let answers = self.answers_in(&setting);
            let explains_all =
                |model| answers.iter().flatten().all(|it| models::explains(model, it));
            let is_twin = matches!(self.setting.changes[index].effect, Effect::Twin(_));
            let is_needless = better(&answers, &self.answers).is_empty()
                || (is_twin && self.models.iter().any(explains_all));
            if is_needless && answers.iter().any(Option::is_some) {
                (self.setting, self.answers) = (setting, answers);
            }
        }
    }
}
