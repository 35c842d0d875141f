//! Runs the program for the diagnosis, within its deadline. No run is made twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridsearch::Grid;
use kit_problem::check::Claim;
use kit_problem::{Problem, Test};
use kit_runner::{Code, Ending, Language};

use super::answer::{Answer, possible_claims};
use super::deadline::{Deadline, OutOfTime, Step};
use crate::submission::{Execute, Submission, Variant};
use crate::{Conditions, Trial, Verdict, in_parallel};

/// An input of up to this many cells takes a usual solution almost no time.
const SMALL_CELLS: usize = 10_000;
/// How long a program runs on a larger input before we look where it is.
const TIME_TO_LOCATE: Duration = Duration::from_millis(700);
/// The runner waits at least this long for a program that is idle.
const MIN_WAIT: Duration = Duration::from_secs(1);
/// What a run costs us, beyond the CPU time of the program.
const RUN_OVERHEAD: Duration = Duration::from_millis(1);

/// How many runs a program gets. That depends on how long its language takes to start, and never
/// on the machine, so that every machine gives the same findings.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The CPU time that is far more than a start needs.
    start: Duration,
    /// The most inputs on which one question is asked.
    pub(super) samples: usize,
    /// The most maps of the battery that are run alone.
    pub(super) maps_alone: usize,
    /// After this many of those are over a limit, the rest are not run.
    pub(super) hangs: usize,
}

impl Pace {
    const COMPILED: Self =
        Self { start: Duration::from_millis(100), samples: 16, maps_alone: usize::MAX, hangs: 8 };
    const PYTHON: Self =
        Self { start: Duration::from_millis(300), samples: 8, maps_alone: 48, hangs: 3 };
    const JAVA: Self = Self { start: Duration::from_secs(1), samples: 4, maps_alone: 24, hangs: 1 };
    /// A command may be in any language.
    const COMMAND: Self = Self { start: Duration::from_secs(1), maps_alone: 96, ..Self::PYTHON };

    fn of(language: Option<Language>) -> Self {
        match language {
            Some(Language::Java) => Self::JAVA,
            Some(Language::Python) => Self::PYTHON,
            Some(_) => Self::COMPILED,
            None => Self::COMMAND,
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct RunKey {
    variant: Variant,
    limit: Duration,
    input: Vec<u8>,
}

pub(super) struct Lab<'a> {
    program: &'a dyn Execute,
    /// The program again, unless it is a test's.
    pub(super) submission: Option<&'a Submission<'a>>,
    pub(super) conditions: Conditions,
    /// The failure that is to be explained.
    pub(super) first: Arc<Trial>,
    pub(super) deadline: Deadline<'a>,
    threads: usize,
    trials: Mutex<HashMap<RunKey, Arc<Trial>>>,
    spent: Mutex<Duration>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        program: &'a dyn Execute,
        first: Arc<Trial>,
        conditions: Conditions,
        deadline: Deadline<'a>,
    ) -> Self {
        Self {
            program,
            submission: None,
            conditions,
            first,
            deadline,
            threads: 1,
            trials: Mutex::default(),
            spent: Mutex::default(),
        }
    }

    pub(super) fn with_submission(self, submission: &'a Submission<'a>, threads: usize) -> Self {
        // Copies of a command may share a file, and would then spoil each other's answers.
        let threads = if submission.source.is_some() { threads } else { 1 };
        Self { submission: Some(submission), threads, ..self }
    }

    pub(super) fn problem(&self) -> &'static Problem {
        self.first.test.problem
    }

    pub(super) fn code(&self) -> Option<&'a Code> {
        Some(&self.submission?.source?.code)
    }

    /// The name of the source, as runtimes print it.
    pub(super) fn file_name(&self) -> Option<&'a str> {
        Some(&self.submission?.source?.name)
    }

    pub(super) fn language(&self) -> Option<Language> {
        Some(self.code()?.language)
    }

    pub(super) fn pace(&self) -> Pace {
        Pace::of(self.language())
    }

    /// The lines about which the compiler gives the warning of this `name`.
    pub(super) fn warned_lines(&self, name: &str) -> Vec<u32> {
        let warnings = self.submission.into_iter().flat_map(|program| &program.warnings);
        let origins = warnings.filter_map(|warning| warning.origin.as_ref());
        origins.filter(|origin| origin.name == name).map(|origin| origin.line).collect()
    }

    /// The CPU time of all runs so far.
    pub(super) fn spent(&self) -> Duration {
        *self.spent.lock().expect("no worker panicked")
    }

    /// Does `work` on each item, in parallel.
    pub(super) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Step<R> + Sync,
    ) -> Step<Vec<R>> {
        let results = in_parallel(self.threads.min(items.len()), items.iter(), |item| {
            self.deadline.check()?;
            work(item)
        });
        results.into_iter().collect()
    }

    /// Runs the unchanged program. It is stopped early if it hangs, which proves nothing.
    pub(super) fn run(&self, maps: &[Grid]) -> Step<Arc<Trial>> {
        self.run_variant(&Variant::default(), maps)?.ok_or(OutOfTime)
    }

    /// The same for another form of the program, if it has that form.
    pub(super) fn run_variant(&self, variant: &Variant, maps: &[Grid]) -> Step<Option<Arc<Trial>>> {
        self.run_within(variant, maps, self.short_limit(variant, maps))
    }

    /// A run of the unchanged program that can be an example, because a judge would end it in the
    /// same way. Waiting for the real limit is worth it only on a small input that explains a run over a limit.
    pub(super) fn example_run(&self, maps: &[Grid]) -> Step<Option<Arc<Trial>>> {
        let trial = self.run(maps)?;
        if !trial.is_stopped() || Arc::ptr_eq(&trial, &self.first) {
            return Ok(Some(trial));
        }
        if !self.first.is_over_a_limit() || trial.test.cells() > SMALL_CELLS {
            return Ok(None);
        }
        self.run_in_full(maps).map(Some)
    }

    /// Runs the unchanged program under the real time limit.
    pub(super) fn run_in_full(&self, maps: &[Grid]) -> Step<Arc<Trial>> {
        self.run_within(&Variant::default(), maps, self.conditions.time)?.ok_or(OutOfTime)
    }

    fn run_within(
        &self,
        variant: &Variant,
        maps: &[Grid],
        limit: Duration,
    ) -> Step<Option<Arc<Trial>>> {
        let key = RunKey { variant: variant.clone(), limit, input: self.problem().input_of(maps) };
        if self.is_first_run(&key) {
            return Ok(Some(Arc::clone(&self.first)));
        }
        if let Some(earlier) = self.trials.lock().expect("no worker panicked").get(&key) {
            return Ok(Some(Arc::clone(earlier)));
        }
        let test = Test::try_new(self.problem(), maps).map_err(|_| OutOfTime)?;
        let Some(trial) = self.execute(variant, Arc::new(test), limit)? else { return Ok(None) };
        self.trials.lock().expect("no worker panicked").insert(key, Arc::clone(&trial));
        Ok(Some(trial))
    }

    fn is_first_run(&self, key: &RunKey) -> bool {
        key.variant == Variant::default()
            && key.input == self.first.test.input
            && self.first.access.is_none()
    }

    /// Makes the run of `trial` once more, with the unchanged program.
    pub(super) fn repeat(&self, trial: &Trial) -> Step<Arc<Trial>> {
        let test = Arc::clone(&trial.test);
        self.execute(&Variant::default(), test, self.conditions.time)?.ok_or(OutOfTime)
    }

    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        limit: Duration,
    ) -> Step<Option<Arc<Trial>>> {
        self.deadline.check()?;
        let conditions =
            if variant.is_checked { self.conditions.for_checks() } else { self.conditions };
        let conditions = Conditions { time: limit, ..conditions };
        let trial = self.program.execute(variant, test, conditions, &|| self.deadline.has_passed());
        let Some(trial) = trial.map_err(|_| OutOfTime)? else { return Ok(None) };
        // A program that waits uses no CPU time, but we have waited for it.
        let time = if trial.run.ending == Ending::Idle {
            limit.max(MIN_WAIT)
        } else {
            trial.run.usage.time
        };
        *self.spent.lock().expect("no worker panicked") += time + RUN_OVERHEAD;
        Ok(Some(Arc::new(trial)))
    }

    /// Runs the program on the sample, even after the deadline.
    pub(super) fn run_sample(&self, variant: &Variant) -> Step<Arc<Trial>> {
        let sample = Arc::new(Test::sample(self.problem()));
        let trial = self.program.execute(variant, sample, self.conditions, &|| false);
        trial.ok().flatten().map(Arc::new).ok_or(OutOfTime)
    }

    /// A time limit that is ample for `maps`, and under which a hang does not hold us up.
    fn short_limit(&self, variant: &Variant, maps: &[Grid]) -> Duration {
        let is_large = maps.iter().map(|map| map.size().area()).sum::<usize>() > SMALL_CELLS;
        let is_first_usual =
            !self.first.is_over_a_limit() && self.first.test.cells() <= SMALL_CELLS;
        let usual =
            if is_large || is_first_usual { self.first.run.usage.time } else { Duration::ZERO };
        let limit = self.pace().start + 2 * usual;
        if !variant.is_checked {
            limit.min(self.conditions.time)
        } else if self.first.verdict == Verdict::MemoryLimit {
            // A recursion needs this long to fill the stack.
            TIME_TO_LOCATE.max(2 * limit)
        } else if !is_large {
            2 * limit
        } else if self.first.is_over_a_limit() {
            TIME_TO_LOCATE
        } else {
            self.conditions.for_checks().time
        }
    }

    /// What the unchanged program says to `map` alone.
    pub(super) fn answer(&self, map: &Grid) -> Step<Answer> {
        Ok(Answer::alone(self.run(std::slice::from_ref(map))?))
    }

    /// What the program prints for the last of `maps`: that which it does not print without it.
    pub(super) fn text_of_last(&self, maps: &[Grid]) -> Step<Vec<u8>> {
        let whole = &self.run(maps)?.run.output;
        if maps.len() == 1 {
            return Ok(whole.clone());
        }
        let before = &self.run(&maps[..maps.len() - 1])?.run.output;
        let common = before.iter().zip(whole).take_while(|(old, new)| old == new).count();
        Ok(whole[common..].to_vec())
    }

    /// Every claim that the program may mean to make about the last of `maps`.
    pub(super) fn claims_about_last(&self, maps: &[Grid]) -> Step<Vec<Claim>> {
        let trial = self.run(maps)?;
        let index = maps.len() - 1;
        if trial.is_readable() {
            return Ok(trial.marked.claims[index].iter().cloned().collect());
        }
        Ok(possible_claims(&trial, index, &self.text_of_last(maps)?))
    }
}

/// At most `count` of `items`, evenly spaced from the first.
pub(super) fn spread<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    items.iter().step_by(items.len().div_ceil(count).max(1)).cloned().collect()
}
