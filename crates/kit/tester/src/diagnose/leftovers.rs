//! The findings that are left when every change has been tried.

use kit_problem::check::cost_of;
use kit_problem::mistakes;
use kit_words::{Phrase, Words, say, sentence};

use super::crashes::{TINY_CELLS, explain, inspect};
use super::finding::Finding;
use super::lab::{Answer, Level};
use super::models::ENOUGH_MAPS;
use super::naming::Comparison;
use super::peel::Peeled;
use super::setting::{Effect, Setting};
use super::{changes, models};
use crate::Verdict;

const MOST_SEEDS: usize = 6;

impl Peeled<'_> {
    /// The smallest input whose answer has this `level`, and `fits`.
    fn smallest(&self, level: Level, fits: impl Fn(&Answer) -> bool) -> Option<Answer> {
        let (maps, answers) = self.at(level);
        let seeds = maps.into_iter().zip(answers).filter(|(_, it)| fits(it)).map(|(map, _)| map);
        self.lab.example(&self.setting, seeds.take(MOST_SEEDS).collect(), |it| {
            it.level() == level && fits(it)
        })
    }

    /// A small map on which the program crashes, hangs, or prints no answer.
    pub(super) fn without_answer(&self) -> Option<Finding> {
        let verdict = self.at(Level::Missing).1.first()?.trial.verdict;
        let example = self.smallest(Level::Missing, |it| it.trial.verdict == verdict)?;
        if !example.trial.ends_well() {
            // Under the short limit, a map that is not tiny may only have been slow.
            let is_sure = verdict != Verdict::Timeout || example.trial.test.cells() <= TINY_CELLS;
            return is_sure.then(|| explain(self.lab, &self.setting, &example));
        }
        let is_silent = example.trial.run.output.is_empty();
        let evidence = if is_silent { say!(seen_no_output()) } else { say!(seen_unreadable()) };
        let seen = Finding::seen(evidence, say!(next_output()), &example);
        inspect(self.lab, &self.setting, &example).or(Some(seen))
    }

    pub(super) fn of_model(&self, index: usize) -> Option<Finding> {
        let (model, other) = (self.models.get(index)?, self.models.get(1 - index));
        // If a twin hides this mistake, only the few maps without a twin support the model.
        let twins = self.setting.changes.iter().filter(|it| matches!(it.effect, Effect::Twin(_)));
        if twins.filter_map(|it| it.mistake).any(|hidden| hidden.id == model.mistake.id) {
            return None;
        }
        let is_own = |it: &Answer| {
            models::explains(model, it) && other.is_none_or(|other| !models::shows_in(other, it))
        };
        // A wrong route of the right cost could have another cause.
        let is_sure = |it: &Answer| is_own(it) && !it.has_best_cost();
        let example =
            self.smallest(Level::Wrong, is_sure).or_else(|| self.smallest(Level::Wrong, is_own))?;
        let maps = self.answers.iter().flatten().filter(|it| is_own(it)).count();
        let proof = model.proof.clone();
        let finding =
            Finding::named(model.mistake, sentence(move |words| proof(words, maps)), &example);
        Some(Finding { model: Some(model.clone()), ..finding })
    }

    /// Wrong answers that no model explains. Twins that hide nothing may still show a contradiction.
    pub(super) fn unexplained(&self) -> Option<Finding> {
        let example = self.smallest(Level::Wrong, |_| self.models.is_empty())?;
        if let Some(found) = inspect(self.lab, &self.setting, &example) {
            return Some(found);
        }
        let twins = self.lab.problem().mistakes.twins.iter().filter(|it| it.hides.is_none());
        let last = self.setting.changes.len();
        // A route that is wrong though it costs no more than the best is illegal. The search may be right.
        let route = example.claim.iter().flatten().find(|route| !route.text.is_empty());
        let is_illegal =
            route.is_some_and(|it| cost_of(example.best()).is_none_or(|best| it.cost <= best));
        let contradiction = twins
            .filter(|_| !is_illegal)
            .find_map(|it| self.of_change(&self.setting.with(&[changes::twin(it)]), last));
        let is_alike =
            |it: &&Answer| trend(it)(Words::english()) == trend(&example)(Words::english());
        let alike = self.at(Level::Wrong).1.into_iter().filter(is_alike).count();
        let (how, maps) = (trend(&example), self.answers.iter().flatten().count());
        let evidence = sentence(move |words| words.seen_wrong(alike, maps, &*how(words)));
        let advice = if is_illegal { say!(next_route()) } else { say!(next_by_hand()) };
        contradiction.or(Some(Finding::seen(evidence, advice, &example)))
    }

    /// What only a large input shows: the first failure if nothing explains it, or else the slowest map.
    pub(super) fn beyond_the_battery(
        &self,
        earlier: &[Finding],
        whole: &Answer,
    ) -> Option<Finding> {
        let (lab, problem) = (self.lab, self.lab.problem());
        let setting = &Setting { limit: Some(lab.conditions.time), ..self.setting.clone() };
        let is_new = |it: &Answer| {
            !it.trial.ends_well()
                && earlier.iter().all(|old| old.unchanged.verdict != it.trial.verdict)
        };
        let mut failure = whole.clone();
        if !earlier.is_empty() && !is_new(whole) {
            // A program that hangs or crashes on a small map will do so on a large one.
            let verdicts = self.at(Level::Missing).1.into_iter().map(|it| it.trial.verdict);
            (!lab.has_used(0.5) && verdicts.into_iter().all(|it| it == Verdict::Timeout))
                .then_some(())?;
            let (shape, size) =
                (problem.generator.slowest_shapes[0], [Some(problem.limits.side); 2]);
            let maps = Vec::from_iter(problem.random_maps(0, Some(shape), size, 1));
            failure = lab.answers_to(setting, &maps)?.pop().filter(is_new)?;
        }
        let verdict = failure.trial.verdict;
        let example = lab.smaller(setting, &failure).or(earlier.is_empty().then_some(failure))?;
        let (maps, alone) = (example.trial.test.maps(), setting.with(&[changes::alone()]));
        if maps.len() > 1 && (verdict != Verdict::Timeout || maps.len() <= 4) {
            let comparison = Comparison {
                lab,
                setting: &alone,
                index: setting.changes.len(),
                level: Level::Right,
            };
            if let Some(finding) = comparison.finding(vec![maps], true) {
                return Some(finding);
            }
        }
        if matches!(verdict, Verdict::Timeout | Verdict::MemoryLimit) {
            return Some(explain(lab, setting, &example));
        }
        let right = self.at(Level::Right).0.len();
        if right < ENOUGH_MAPS {
            return inspect(lab, setting, &example);
        }
        let seen = Finding::seen(say!(seen_all_right(right)), say!(next_large()), &example);
        inspect(lab, setting, &example)
            .or_else(|| self.array_too_small(setting, &example))
            .or(Some(seen))
    }

    /// Without a sanitizer: the example has the longest side, and maps with one less all pass.
    fn array_too_small(&self, setting: &Setting, example: &Answer) -> Option<Finding> {
        let (problem, size) = (self.lab.problem(), example.case().grid.size());
        let (limits, side) = (problem.limits, size.rows().max(size.cols()));
        let given = [size.rows(), size.cols()].map(|length| Some(length.min(side - 1)));
        let count = (side == limits.side)
            .then_some((limits.cells / size.area()).min(limits.cases).min(20))?;
        let maps = Vec::from_iter(problem.random_maps(1, None, given, count));
        let passes =
            self.lab.answers_to(setting, &maps)?.iter().all(|it| it.level() == Level::Right);
        passes.then(|| {
            Finding::named(mistakes::OUT_OF_BOUNDS, say!(proof_smaller(side - 1, side)), example)
        })
    }
}

fn trend(answer: &Answer) -> Phrase {
    match (answer.claim.as_ref().and_then(cost_of), cost_of(answer.best())) {
        (None, _) => Words::seen_misses_route,
        (Some(_), None) => Words::seen_invents_route,
        (claim, best) if claim > best => Words::seen_too_long,
        (claim, best) if claim < best => Words::seen_too_short,
        _ => Words::seen_wrong_route,
    }
}
