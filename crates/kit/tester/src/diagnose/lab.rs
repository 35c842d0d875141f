//! Runs the program with some changes, reads its answers, and makes an example small.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use gridsearch::Grid;
use kit_problem::check::{Claim, Rejection, cost_of};
use kit_problem::{Case, Problem, Test};
use kit_runner::{Code, Ending, Language};
use kit_words::escape::utf8_or_gbk;
use kit_words::{Sentence, say, sentence};

use super::setting::Setting;
use crate::compiler::Warning;
use crate::submission::{Execute, Variant};
use crate::{Conditions, Trial, Verdict, in_parallel};

/// One step of the diagnosis, such as one shrinking, may take this share of its time.
const STEP_SHARE: f32 = 0.12;

/// How good an answer is, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Missing,
    Wrong,
    Right,
}

/// What the program says to one case.
#[derive(Clone)]
pub struct Answer {
    /// The run.
    pub trial: Arc<Trial>,
    /// The index of the case in its input.
    pub index: usize,
    /// The claim, if the run ended well and its output can be read.
    pub claim: Option<Claim>,
    /// What is wrong with that claim.
    rejection: Option<Rejection>,
}

impl Answer {
    pub(super) fn new(trial: Arc<Trial>, index: usize, claim: Option<Claim>) -> Self {
        let rejection = claim.as_ref().and_then(|claim| trial.test.reject(index, claim));
        Self { trial, index, claim, rejection }
    }

    /// The case.
    pub fn case(&self) -> &Case {
        &self.trial.test.cases[self.index].0
    }

    /// Our own claim.
    pub fn best(&self) -> &Claim {
        &self.trial.test.cases[self.index].1.claim
    }

    /// Why it fails.
    pub fn reason(&self) -> Sentence {
        let rejection = self.rejection.clone();
        rejection.map_or(self.trial.reason.clone(), |it| sentence(move |words| it.say(words)))
    }

    pub(super) fn has_route(&self) -> bool {
        matches!(self.claim, Some(Some(_)))
    }

    pub(super) fn has_best_cost(&self) -> bool {
        self.claim.iter().any(|claim| cost_of(claim) == cost_of(self.best()))
    }

    pub(super) fn level(&self) -> Level {
        match (&self.claim, &self.rejection) {
            (None, _) => Level::Missing,
            (_, Some(_)) => Level::Wrong,
            _ => Level::Right,
        }
    }
}

/// The answer to each map of some inputs, unless there was no time to run it.
pub(super) type Answers = Vec<Option<Answer>>;

/// A run, unless there is no time or no such variant.
pub(super) type Run = Option<Arc<Trial>>;
/// The variant, the time limit, the input, and the number of cases that are checked. A change may
/// add a case to the input that is not checked.
type Key = (Variant, Duration, Vec<u8>, usize);

/// The inputs from which an example may be made, from the best.
pub(super) type Seeds = Vec<Vec<Grid>>;

pub(super) struct Lab<'a> {
    pub(super) program: &'a dyn Execute,
    /// The name and the code of its source.
    pub(super) source: Option<(&'a str, &'a Code)>,
    pub(super) warnings: &'a [Warning],
    pub(super) conditions: Conditions,
    /// The failure that is to be explained.
    pub(super) first: Arc<Trial>,
    pub(super) threads: usize,
    pub(super) start: Instant,
    pub(super) time: Duration,
    /// No run is made twice.
    pub(super) trials: Mutex<HashMap<Key, Arc<Trial>>>,
}

impl Lab<'_> {
    pub(super) fn problem(&self) -> &'static Problem {
        self.first.test.problem
    }

    pub(super) fn language(&self) -> Option<Language> {
        self.source.map(|(_, code)| code.language)
    }

    pub(super) fn line_with(&self, patterns: &[&str]) -> Option<u32> {
        self.source?.1.line_with(patterns)
    }

    /// The lines about which the compiler gives a warning whose name has `kind` in it.
    pub(super) fn warned(&self, kind: &str) -> impl Iterator<Item = u32> {
        let origins = self.warnings.iter().flat_map(|warning| &warning.origin);
        origins.filter(move |(name, _)| name.contains(kind)).map(|&(_, line)| line)
    }

    /// Whether this `share` of the time is used up.
    pub(super) fn has_used(&self, share: f32) -> bool {
        self.start.elapsed() > self.time.mul_f32(share)
    }

    /// Runs the program, unless it has had the same run before. There is no run after Ctrl-C, and
    /// none goes on long after the time is used up.
    pub(super) fn run(&self, variant: &Variant, test: Arc<Test>, time: Duration) -> Run {
        let key = (variant.clone(), time, test.input.clone(), test.cases.len());
        self.earlier(&key).or_else(|| {
            let mut limits = Conditions { time, ..self.conditions };
            if variant.is_checked {
                limits = limits.for_checks();
            }
            let trial = self.program.execute(variant, test, limits, &|| self.has_used(1.1));
            let mut trial = trial.ok()??;
            if trial.verdict == Verdict::Timeout && time < self.conditions.time {
                trial.reason = say!(stopped_early());
            }
            let trial = Arc::new(trial);
            self.trials.lock().expect("no worker panicked").insert(key, Arc::clone(&trial));
            Some(trial)
        })
    }

    fn earlier(&self, key: &Key) -> Run {
        self.trials.lock().expect("no worker panicked").get(key).cloned()
    }

    /// A time limit for small maps, under which a program that hangs does not hold us up.
    pub(super) fn short_limit(&self) -> Duration {
        let Trial { verdict, run, test, .. } = &*self.first;
        let is_usual = *verdict != Verdict::Timeout && test.cells() <= 10_000;
        self.limit_for(if is_usual { run.usage.time } else { Duration::ZERO })
    }

    /// A time limit that is enough for a run that should take about this long.
    fn limit_for(&self, usual: Duration) -> Duration {
        let start = match self.language() {
            Some(Language::Java) | None => 1000,
            Some(Language::Python) => 400,
            Some(_) => 100,
        };
        self.conditions.time.min(Duration::from_millis(start) + 2 * usual)
    }

    /// The run on `maps`. After `end`, there is one only if it has been made before.
    pub(super) fn trial(&self, setting: &Setting, maps: &[Grid], end: Instant) -> Run {
        let time = setting.limit.unwrap_or_else(|| self.short_limit());
        let key =
            (setting.variant(self.source), time, setting.input(self.problem(), maps), maps.len());
        self.earlier(&key).or_else(|| {
            (Instant::now() < end && !self.has_used(1.0)).then_some(())?;
            let test = Test { input: key.2, ..Test::try_new(self.problem(), maps).ok()? };
            self.run(&key.0, Arc::new(test), time)
        })
    }

    fn end_of_step(&self) -> Instant {
        Instant::now() + self.time.mul_f32(STEP_SHARE)
    }

    /// The answers to the maps of these `inputs`.
    pub(super) fn answers(&self, setting: &Setting, inputs: &[Vec<Grid>]) -> Answers {
        let inputs = setting.inputs(self.problem(), inputs);
        // The first run may have to wait for the compiler.
        inputs.first().and_then(|maps| self.trial(setting, maps, self.end_of_step()));
        let end = self.end_of_step();
        let trials = in_parallel(self.threads.min(inputs.len()), inputs.iter(), |maps| {
            self.trial(setting, maps, end)
        });
        let cases = inputs.iter().zip(trials).flat_map(|(maps, trial)| {
            (0..maps.len()).map(move |index| (maps, index, trial.clone()))
        });
        in_parallel(
            if setting.skims() { self.threads } else { 1 },
            cases,
            |(maps, index, trial)| {
                let trial = trial?;
                let Trial { marked, verdict, .. } = &*trial;
                let is_whole = marked.claims.iter().all(Option::is_some) && !marked.has_extra_text;
                let ends_well = trial.ends_well()
                    || (setting.allows_any_exit() && *verdict == Verdict::Crash && is_whole);
                let claim = match (ends_well, setting.skims()) {
                    (true, skims) if is_whole && (skims || !marked.has_wrong_lines) => {
                        marked.claims[index].clone()
                    }
                    (true, true) => self.skim(setting, maps, &trial, index, end)?,
                    _ => None,
                };
                let (case, best) = &trial.test.cases[index];
                let claim = claim.map(|claim| setting.undo(case, &best.claim, claim));
                Some(Answer::new(trial, index, claim))
            },
        )
    }

    /// The same for one input, if the program was run on all of it.
    pub(super) fn answers_to(&self, setting: &Setting, maps: &[Grid]) -> Option<Vec<Answer>> {
        self.answers(setting, &[maps.to_vec()]).into_iter().collect()
    }

    /// What the program means to say to one case, whatever its words. That is in what it prints for
    /// the input up to that case, and does not print for the cases before it.
    fn skim(
        &self,
        setting: &Setting,
        maps: &[Grid],
        trial: &Trial,
        index: usize,
        end: Instant,
    ) -> Option<Option<Claim>> {
        let text_for = |index: usize| {
            let up_to = |count| match count {
                0 => Some(Vec::new()),
                _ => Some(self.trial(setting, &maps[..count], end)?.run.output.clone()),
            };
            let (before, after) = (up_to(index)?, up_to(index + 1)?);
            let common = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
            Some(utf8_or_gbk(&after[common..]).replace('\0', ""))
        };
        // A program that stops early has more wrong with it than its words.
        let (text, last) = (text_for(index)?, text_for(maps.len() - 1)?);
        if text.trim().is_empty() || last.trim().is_empty() {
            return Some(None);
        }
        let claims = (self.problem().checking.skim)(&trial.test.cases[index].0, &text);
        Some(claims.into_iter().max_by_key(|claim| trial.test.reject(index, claim).is_none()))
    }

    /// Takes the first of `seeds` that `shows` an answer, and shrinks it for as long as it does.
    pub(super) fn shrink(
        &self,
        seeds: Seeds,
        mut shows: impl FnMut(&[Grid]) -> Option<Answer>,
    ) -> Option<Answer> {
        let end = self.end_of_step();
        let (mut smallest, seed) =
            seeds.into_iter().find_map(|maps| Some((shows(&maps)?, maps)))?;
        kit_problem::shrink::shrink(self.problem(), seed, |maps| {
            (Instant::now() < end && !self.has_used(0.8)).then_some(())?;
            // A smaller map may have a larger twin.
            let shown =
                shows(maps).filter(|it| it.trial.test.cells() <= smallest.trial.test.cells());
            Some(shown.map(|answer| smallest = answer).is_some())
        });
        Some(smallest)
    }

    /// The smallest input with an answer that is not right, and that `fits`.
    pub(super) fn example(
        &self,
        setting: &Setting,
        seeds: Seeds,
        fits: impl Fn(&Answer) -> bool,
    ) -> Option<Answer> {
        let is_example = |answer: &Answer| answer.level() != Level::Right && fits(answer);
        self.shrink(seeds, |maps| self.answers_to(setting, maps)?.into_iter().rfind(is_example))
    }

    /// The smallest input with the verdict of `failure`. A program that crashes on one input may
    /// hang on the next, so only a timeout is worth waiting for.
    pub(super) fn smaller(&self, setting: &Setting, failure: &Answer) -> Option<Answer> {
        let (Trial { verdict, run, test, .. }, mut setting) = (&*failure.trial, setting.clone());
        if *verdict != Verdict::Timeout {
            setting.limit = Some(self.limit_for(run.usage.time));
        }
        let maps = test.maps();
        let largest = maps.iter().rev().max_by_key(|map| map.size().area());
        let singles = largest.into_iter().chain([&maps[failure.index]]).map(|it| vec![it.clone()]);
        let seeds = singles.chain([maps.clone()]).collect();
        self.example(&setting, seeds, |it| it.trial.verdict == *verdict)
    }

    /// Whether the first failure happens again, in just the same way.
    pub(super) fn repeats(&self) -> bool {
        let Trial { run, test, .. } = &*self.first;
        let is_stopped = !matches!(run.ending, Ending::Exited(_) | Ending::Signal(_));
        let again =
            || self.program.execute(&Variant::default(), test.clone(), self.conditions, &|| false);
        is_stopped
            || again().ok().flatten().is_none_or(|again| {
                again.run.ending == run.ending
                    && (again.run.output == run.output || !again.ends_well())
            })
    }
}
