//! The finding of one change. That it mends an answer is a fact; a name is a further claim.

use std::cmp::Reverse;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use gridsearch::Grid;
use kit_problem::check::{Kind, cost_of};
use kit_problem::mistakes::{self, Mistake};
use kit_problem::twins::{LARGER, Twin};
use kit_runner::{Language, Rules};
use kit_words::escape::{quoted, spelled, utf8_or_gbk};
use kit_words::{Sentence, say, sentence};

use super::changes::{self, uses_chance};
use super::crashes::{inspect, watched};
use super::files;
use super::finding::Finding;
use super::lab::{Answer, Lab, Level, Seeds};
use super::peel::{Peeled, better};
use super::setting::{Effect, Setting};
use crate::Verdict;

const PROMPT_WORDS: [&str; 6] = ["input", "enter", "please", "number of", "输入", "请"];
/// Where something else is unexplained, twins prove a mistake only if they differ this often.
const LEAST_CLEAR: usize = 5;

impl Peeled<'_> {
    /// The finding of the change at `index`, with an example from the battery.
    pub(super) fn of_change(&self, setting: &Setting, index: usize) -> Option<Finding> {
        let [before, after] = [&setting.without(index), setting].map(|it| self.answers_in(it));
        let level = |at: usize| after[at].as_ref().map_or(Level::Missing, Answer::level);
        let mut mended = better(&before, &after);
        mended.sort_by_key(|&at| (Reverse(level(at)), self.battery[at].size().area()));
        let is_one_way = mended.len() >= LEAST_CLEAR && better(&after, &before).is_empty();
        // A map alone, then after the one before it, and then after all those of its input.
        let mut seeds = Seeds::new();
        for earlier in [0, 1, self.per_run()] {
            for &at in mended.iter().take(3) {
                let answered = (at - earlier.min(at % self.per_run())..=at)
                    .filter(|&it| level(it) > Level::Missing);
                seeds.push(answered.map(|it| self.battery[it].clone()).collect());
            }
        }
        let comparison =
            Comparison { lab: self.lab, setting, index, level: level(*mended.first()?) };
        // A count that is wrong in another way is often off by one too, on maps this small.
        let is_clear = match setting.changes[index].effect {
            Effect::Undo(_) => mended.len() >= 4 * self.at(Level::Wrong).0.len(),
            _ => is_one_way,
        };
        comparison.finding(seeds, self.is_explained() || is_clear)
    }
}

/// The program with and without the change at `index`, which raises some answers to `level`.
#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub(super) lab: &'a Lab<'a>,
    pub(super) setting: &'a Setting,
    pub(super) index: usize,
    pub(super) level: Level,
}

impl Comparison<'_> {
    /// An answer without the change, and the better one with it.
    fn pair(&self, maps: &[Grid]) -> Option<(Answer, Answer)> {
        let before = self.lab.answers_to(&self.setting.without(self.index), maps)?;
        before.iter().find(|old| old.level() < self.level)?;
        let (after, wrong_case) =
            (self.lab.answers_to(self.setting, maps)?, before[0].trial.wrong_case());
        after.iter().all(|new| new.claim.is_some()).then_some(())?;
        let pairs = before.into_iter().zip(after);
        let mended =
            pairs.filter(|(old, new)| old.level() < self.level && new.level() >= self.level);
        mended.min_by_key(|(old, _)| old.index.abs_diff(wrong_case))
    }

    /// `is_clear` says that no other mistake is likely to cause the same difference between twins.
    pub(super) fn finding(&self, seeds: Seeds, is_clear: bool) -> Option<Finding> {
        let (Self { lab, setting, index, level }, mut pairs) = (*self, Vec::new());
        let example = lab
            .shrink(seeds, |maps| Some(self.pair(maps).inspect(|it| pairs.push(it.clone()))?.0))?;
        let (_, mended) =
            pairs.into_iter().rfind(|(old, _)| Arc::ptr_eq(&old.trial, &example.trial))?;
        let (change, without) = (&setting.changes[index], &setting.without(index));
        let named = |(mistake, evidence)| Finding::named(mistake, evidence, &example);
        let mut finding = Finding::seen(change.evidence.clone(), say!(next_output()), &example);
        if let Some(mistake) = change.mistake {
            finding = named((mistake, change.evidence.clone()));
            finding.fix = setting.fix_of(mistake);
        }
        finding.line = change.line;
        let inspected_in = |language: fn(Language) -> bool| {
            lab.language().filter(|&it| language(it)).and_then(|_| inspect(lab, without, &example))
        };
        Some(match &change.effect {
            _ if finding.is(mistakes::FILE_IO) && lab.conditions.rules == Rules::Noip => {
                Finding { advice: files::advice(lab), ..finding }
            }
            // Output that is lost at `0 0` is not too much output.
            _ if finding.is(mistakes::END_MARKER) && is_cut_short(&example) => {
                Finding::seen(finding.evidence, say!(next_output()), &example)
            }
            Effect::Checked => {
                Finding { line: Some(watched(lab, without, &example, "shared-rows")?), ..finding }
            }
            Effect::Undo(_) if finding.is(mistakes::OFF_BY_ONE) && !is_clear => {
                Finding::seen(finding.evidence, say!(next_by_hand()), &example)
            }
            Effect::Undo(misreport) => Finding { model: Some(misreport.model.clone()), ..finding },
            Effect::Skim | Effect::Alone if is_out_of_order(&example) => {
                Finding::seen(say!(seen_out_of_order()), say!(next_out_of_order()), &example)
            }
            // Python prints `None` where a function has returned nothing.
            Effect::Skim if level == Level::Right => {
                inspected_in(|it| it == Language::Python).unwrap_or(named(wrong_text(&example)))
            }
            Effect::Skim => Finding::seen(say!(seen_unreadable()), finding.advice, &example),
            Effect::AnyExit => inspected_in(Language::is_c).unwrap_or(finding),
            Effect::Alone => self.among_other_cases(&example, mended)?,
            Effect::Twin(twin) => {
                Finding { twin: Some(mended), ..self.of_twin(twin, finding, is_clear)? }
            }
            _ => finding,
        })
    }

    fn of_twin(&self, twin: &Twin, finding: Finding, is_clear: bool) -> Option<Finding> {
        let (lab, without, example) =
            (self.lab, &self.setting.without(self.index), &finding.example);
        let fits = match &example.claim {
            Some(claim) => (twin.fits)(example.case(), claim),
            None => !example.trial.ends_well(),
        };
        // A step off the map may find a shorter route, and any wall may stop that.
        let is_too_short = example
            .claim
            .iter()
            .flatten()
            .any(|it| cost_of(example.best()).is_none_or(|best| it.cost <= best));
        let is_mended = |twin| {
            let answers =
                lab.answers_to(&without.with(&[changes::twin(twin)]), &example.trial.test.maps());
            answers.is_some_and(|all| all.iter().all(|it| it.level() == Level::Right))
        };
        // A map with no room for two rings of walls cannot tell its edge from its size.
        let size = example.case().grid.size();
        let is_about_size = || {
            size.rows().max(size.cols()) + 4 > lab.problem().limits.side
                || LARGER.iter().all(is_mended)
        };
        if twin.hides.is_some() && example.claim.is_some() && !is_too_short && is_about_size() {
            return Some(Finding::seen(finding.evidence.clone(), say!(next_size()), example));
        }
        if !is_clear || !fits || twin.hides.is_none() {
            let seen = Finding::seen(finding.evidence.clone(), sentence(twin.advice), example);
            return inspect(lab, without, example)
                .or((is_clear || twin.hides.is_none()).then_some(seen));
        }
        if example.claim.is_none() {
            return Some(Finding {
                line: inspect(lab, without, example).and_then(|it| it.line),
                ..finding
            });
        }
        let is_edge = finding.is(mistakes::EDGE);
        Some(match is_edge.then(|| watched(lab, without, example, "negative-index")).flatten() {
            None => finding,
            line => Finding {
                line,
                ..Finding::named(mistakes::WRAPS, finding.evidence.clone(), example)
            },
        })
    }

    /// Why cases that pass alone fail together, unless chance or the clock may be the reason.
    fn among_other_cases(&self, example: &Answer, alone: Answer) -> Option<Finding> {
        let (lab, trial, maps) = (self.lab, &example.trial, example.trial.test.maps());
        let (cases, answered) = (maps.len(), trial.wrong_case());
        let named = |mistake, evidence| Some(Finding::named(mistake, evidence, example));
        // A program that answers one more case has not stopped: it has left out an answer.
        let goes_on = || {
            let longer =
                lab.answers(&self.setting.without(self.index), &[[&maps[..], &maps[..1]].concat()]);
            longer
                .iter()
                .flatten()
                .any(|it| it.trial.run.output.trim_ascii().len() > trial.run.output.len())
        };
        if trial.verdict == Verdict::Timeout && cases > 4 {
            return named(mistakes::TOO_SLOW, say!(proof_times_add_up()));
        } else if is_cut_short(example) && answered > 0 && !goes_on() {
            return named(mistakes::STOPS_EARLY, say!(proof_stops_after(cases, answered)));
        }
        let singles = lab.answers_to(self.setting, &maps).unwrap_or_default();
        // If each case prints the same as alone, nothing is left over from the one before it.
        let alone_in_turn =
            Vec::from_iter(singles.iter().flat_map(|it| it.trial.run.output.clone()));
        if trial.ends_well() && ink(&alone_in_turn) == ink(&trial.run.output) {
            let is_right = ink(&trial.run.output) == ink(&trial.test.expected);
            return named(mistakes::EMPTY_LINES, say!(proof_apart_from_lines()))
                .filter(|_| is_right);
        }
        // With an index out of bounds, a case may pass alone only by luck.
        let mut in_c =
            singles.iter().take(2).filter(|_| lab.language().is_some_and(Language::is_c));
        if let Some(found) = in_c.find_map(|single| inspect(lab, self.setting, single)) {
            return Some(Finding { example: example.clone(), ..found });
        }
        // A command may take its random numbers from the clock's seconds.
        if lab.source.is_none() {
            thread::sleep(Duration::from_millis(1100).saturating_sub(lab.start.elapsed()));
        }
        if uses_chance(lab) || !lab.repeats() {
            return Some(Finding::unstable(example));
        }
        Some(Finding {
            twin: Some(alone),
            ..named(mistakes::NOT_RESET, say!(proof_passes_alone()))?
        })
    }
}

/// A text without its white space.
fn ink(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

/// Whether an output has just the right lines, in another order.
fn is_out_of_order(Answer { trial, .. }: &Answer) -> bool {
    let [mut found, mut wanted] = [&trial.run.output, &trial.test.expected].map(|text| {
        Vec::from_iter(text.split(|&byte| byte == b'\n').map(ink).filter(|it| !it.is_empty()))
    });
    let differs = found != wanted;
    found.sort();
    wanted.sort();
    differs && found == wanted
}

fn is_cut_short(Answer { trial, .. }: &Answer) -> bool {
    trial.ends_well() && trial.marked.rejection.iter().any(|it| it.fault.kind == Kind::Missing)
}

/// What is wrong with the text of an output that has the right answer in it.
fn wrong_text(Answer { trial, .. }: &Answer) -> (Mistake, Sentence) {
    let (output, expected) =
        (utf8_or_gbk(&trial.run.output), String::from_utf8_lossy(&trial.test.expected));
    let lines = |text: &str| {
        Vec::from_iter(text.lines().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()))
    };
    let (found, wanted) = (lines(&output), lines(&expected));
    let is_prompt =
        |line: &&String| PROMPT_WORDS.iter().any(|word| line.to_lowercase().contains(word));
    let new_line = found.iter().find(|line| !wanted.contains(line)).or(found.last());
    // Decoding drops a byte-order mark, which a judge would see.
    let odd = output.chars().find(|&it| !it.is_ascii() || it == '\0').or((!trial
        .run
        .output
        .is_ascii())
    .then_some('\u{feff}'));
    if let Some(extra) = found
        .iter()
        .find(is_prompt)
        .or(new_line.filter(|_| found.len() > wanted.len() && odd != Some('\0')))
    {
        let extra = quoted(extra.as_bytes());
        (mistakes::EXTRA_TEXT, say!(proof_extra_text(&extra)))
    } else if let Some(character) = odd {
        (mistakes::WRONG_TEXT, say!(proof_odd_character(spelled(character))))
    } else if trial.marked.rejection.iter().any(|it| it.is_format())
        || (found.len() < wanted.len()
            && ink(&trial.run.output).len() == ink(&trial.test.expected).len())
    {
        (mistakes::EMPTY_LINES, say!(proof_apart_from_lines()))
    } else {
        (mistakes::WRONG_TEXT, say!(proof_apart_from_words()))
    }
}
