//! Runs the program for the diagnosis, within its deadline.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridsearch::Grid;
use kit_problem::check::Claim;
use kit_problem::{Problem, Test};
use kit_runner::{Code, Ending, Language, never_cancel};

use super::answer::{Answer, possible_claims};
use super::deadline::{CutShort, Deadline};
use super::run_budget::RunBudget;
use crate::submission::Submission;
use crate::{Conditions, Execute, Trial, Variant, Verdict, compiler, in_parallel};

/// An input of up to this many cells takes a usual solution almost no time.
const MAX_SMALL_CELLS: usize = 10_000;
/// How long a checked build runs on a larger input before we stop it to see where it is.
const TIME_TO_LOCATE: Duration = Duration::from_millis(700);
/// The runner waits at least this long before it stops a program that is idle. It has a constant of
/// the same name.
const MIN_IDLE_TIME: Duration = Duration::from_secs(1);
/// What a run costs us, beyond the CPU time of the program.
const RUN_OVERHEAD: Duration = Duration::from_millis(1);

/// Where the diagnosis makes its experiments: one program, its failure, and every run so far.
///
/// Runs are cached, so a layer simply asks for each one that it needs, even if another has made it.
pub(super) struct Lab<'a> {
    program: &'a dyn Execute,
    /// The source and the builds of `program`. A fake program in a test has none.
    pub(super) submission: Option<&'a Submission<'a>>,
    pub(super) conditions: Conditions,
    /// The failed run that is to be explained.
    pub(super) failure: Arc<Trial>,
    pub(super) deadline: Deadline<'a>,
    threads: usize,
    cache: Mutex<HashMap<CacheKey, Arc<Trial>>>,
    time_spent: Mutex<Duration>,
}

#[derive(PartialEq, Eq, Hash)]
struct CacheKey {
    variant: Variant,
    time_limit: Duration,
    input: Vec<u8>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        program: &'a dyn Execute,
        failure: Arc<Trial>,
        conditions: Conditions,
        deadline: Deadline<'a>,
    ) -> Self {
        Self {
            program,
            submission: None,
            conditions,
            failure,
            deadline,
            threads: 1,
            cache: Mutex::default(),
            time_spent: Mutex::default(),
        }
    }

    pub(super) fn with_submission(self, submission: &'a Submission<'a>, threads: usize) -> Self {
        // Copies of a command may share a file, and would then spoil each other's answers.
        let threads = if submission.source.is_some() { threads } else { 1 };
        Self { submission: Some(submission), threads, ..self }
    }

    pub(super) fn problem(&self) -> &'static Problem {
        self.failure.test.problem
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

    pub(super) fn budget(&self) -> RunBudget {
        RunBudget::of(self.language())
    }

    /// The line number of each of the compiler's warnings of this `kind`, such as `return-type`.
    pub(super) fn warned_lines(&self, kind: &str) -> Vec<u32> {
        match self.submission {
            Some(submission) => compiler::warned_lines(&submission.warnings, kind),
            None => Vec::new(),
        }
    }

    /// The time that the runs so far have cost. It counts CPU time, so a busy machine adds nothing.
    pub(super) fn time_spent(&self) -> Duration {
        *self.time_spent.lock().expect("no worker panicked")
    }

    /// Does `work` on each item, and returns the results in the order of the items.
    pub(super) fn in_parallel<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, CutShort> + Sync,
    ) -> Result<Vec<R>, CutShort> {
        let threads = self.threads.min(items.len());
        let results = in_parallel(threads, items.iter(), |item| {
            self.deadline.check()?;
            work(item)
        });
        results.into_iter().collect()
    }

    /// Runs the unchanged program under [a short time limit](Self::short_time_limit). A timeout
    /// here does not prove that it would time out on a judge.
    pub(super) fn run(&self, maps: &[Grid]) -> Result<Arc<Trial>, CutShort> {
        self.run_variant(&Variant::default(), maps)?.ok_or(CutShort)
    }

    /// Runs a `variant` of the program under a short time limit. It is `None` if the variant cannot
    /// be built.
    pub(super) fn run_variant(
        &self,
        variant: &Variant,
        maps: &[Grid],
    ) -> Result<Option<Arc<Trial>>, CutShort> {
        self.run_cached(variant, maps, self.short_time_limit(variant, maps))
    }

    /// Runs the unchanged program under the real time limit.
    pub(super) fn run_with_full_limit(&self, maps: &[Grid]) -> Result<Arc<Trial>, CutShort> {
        self.run_cached(&Variant::default(), maps, self.conditions.time)?.ok_or(CutShort)
    }

    /// A run of the unchanged program that can be shown as an example, because a judge would end it
    /// in the same way.
    ///
    /// A run that reaches the short time limit must be made again under the real one. That is worth
    /// the wait only for a small input, and only if the failure is over a limit too. Otherwise the
    /// result is `None`.
    pub(super) fn run_for_example(&self, maps: &[Grid]) -> Result<Option<Arc<Trial>>, CutShort> {
        let trial = self.run(maps)?;
        if !trial.timed_out() || Arc::ptr_eq(&trial, &self.failure) {
            return Ok(Some(trial));
        }
        let is_worth_waiting =
            self.failure.is_over_a_limit() && trial.test.cells() <= MAX_SMALL_CELLS;
        if !is_worth_waiting {
            return Ok(None);
        }
        Ok(Some(self.run_with_full_limit(maps)?))
    }

    /// Runs the unchanged program on the test of `trial` once more, under the real time limit and
    /// without the cache.
    pub(super) fn run_again(&self, trial: &Trial) -> Result<Arc<Trial>, CutShort> {
        let test = Arc::clone(&trial.test);
        self.execute(&Variant::default(), test, self.conditions.time)?.ok_or(CutShort)
    }

    /// Runs the program on the statement's sample, even after the deadline.
    pub(super) fn run_sample(&self, variant: &Variant) -> Result<Arc<Trial>, CutShort> {
        let sample = Arc::new(Test::sample(self.problem()));
        match self.program.execute(variant, sample, self.conditions, &never_cancel) {
            Ok(Some(trial)) => Ok(Arc::new(trial)),
            Ok(None) | Err(_) => Err(CutShort),
        }
    }

    /// What the unchanged program answers to an input that has only `map`.
    pub(super) fn answer_alone(&self, map: &Grid) -> Result<Answer, CutShort> {
        let trial = self.run(std::slice::from_ref(map))?;
        Ok(Answer::of_only_case(trial))
    }

    /// Every claim that the program may mean to make about the last of `maps`, which must not be
    /// empty. An output that the checker cannot read may be taken in several ways.
    pub(super) fn claims_about_last(&self, maps: &[Grid]) -> Result<Vec<Claim>, CutShort> {
        let trial = self.run(maps)?;
        let index = maps.len() - 1;
        if trial.is_readable() {
            let claim = trial.marked.claims[index].clone();
            return Ok(Vec::from_iter(claim));
        }
        Ok(possible_claims(&trial, index, &self.output_for_last(maps)?))
    }

    /// What the program prints for the last of `maps`: its output for all of them, from where that
    /// differs from its output without the last. `maps` must not be empty.
    pub(super) fn output_for_last(&self, maps: &[Grid]) -> Result<Vec<u8>, CutShort> {
        let with_last = &self.run(maps)?.run.output;
        if maps.len() == 1 {
            return Ok(with_last.clone());
        }
        let without_last = &self.run(&maps[..maps.len() - 1])?.run.output;
        let common_length =
            without_last.iter().zip(with_last).take_while(|(old, new)| old == new).count();
        Ok(with_last[common_length..].to_vec())
    }

    /// A time limit that is ample for `maps`, and under which a hang does not hold us up.
    fn short_time_limit(&self, variant: &Variant, maps: &[Grid]) -> Duration {
        let failure = &self.failure;
        let is_large = total_cells(maps) > MAX_SMALL_CELLS;
        // The failure's time is a guide for any large input. For a small input it is one only if
        // the failure's input was small too, and its run was not stopped at a limit.
        let failure_is_comparable =
            is_large || (!failure.is_over_a_limit() && failure.test.cells() <= MAX_SMALL_CELLS);
        let mut plain_limit = self.budget().startup_time;
        if failure_is_comparable {
            plain_limit += 2 * failure.run.usage.time;
        }
        if !variant.is_checked {
            return plain_limit.min(self.conditions.time);
        }

        let checked_limit = 2 * plain_limit;
        if failure.verdict == Verdict::MemoryLimit {
            // An endless recursion needs this long to fill the stack, which the checked build then
            // reports.
            checked_limit.max(TIME_TO_LOCATE)
        } else if !is_large {
            checked_limit
        } else if failure.is_over_a_limit() {
            // It will not end either, and is run only to see where it is.
            TIME_TO_LOCATE
        } else {
            self.conditions.for_checked_build().time
        }
    }

    fn run_cached(
        &self,
        variant: &Variant,
        maps: &[Grid],
        time_limit: Duration,
    ) -> Result<Option<Arc<Trial>>, CutShort> {
        let input = self.problem().input_of(maps);
        let key = CacheKey { variant: variant.clone(), time_limit, input };
        if self.is_run_of_failure(&key) {
            return Ok(Some(Arc::clone(&self.failure)));
        }
        if let Some(earlier) = self.cache.lock().expect("no worker panicked").get(&key) {
            return Ok(Some(Arc::clone(earlier)));
        }
        let test = Test::try_new(self.problem(), maps).map_err(|_| CutShort)?;
        let Some(trial) = self.execute(variant, Arc::new(test), time_limit)? else {
            return Ok(None);
        };
        self.cache.lock().expect("no worker panicked").insert(key, Arc::clone(&trial));
        Ok(Some(trial))
    }

    /// Whether the failure itself is the run that `key` asks for. A failure at a bad access is not,
    /// because its verdict comes from the checked build.
    fn is_run_of_failure(&self, key: &CacheKey) -> bool {
        key.variant == Variant::default()
            && key.input == self.failure.test.input
            && self.failure.bad_access.is_none()
    }

    fn execute(
        &self,
        variant: &Variant,
        test: Arc<Test>,
        time_limit: Duration,
    ) -> Result<Option<Arc<Trial>>, CutShort> {
        self.deadline.check()?;
        let mut conditions = self.conditions;
        if variant.is_checked {
            conditions = conditions.for_checked_build();
        }
        conditions.time = time_limit;

        let cancel = || self.deadline.has_passed();
        let trial = match self.program.execute(variant, test, conditions, &cancel) {
            Ok(Some(trial)) => trial,
            Ok(None) => return Ok(None),
            Err(_) => return Err(CutShort),
        };
        let time = match trial.run.ending {
            // A program that waits uses no CPU time, but we have waited for it.
            Ending::Idle => time_limit.max(MIN_IDLE_TIME),
            _ => trial.run.usage.time,
        };
        *self.time_spent.lock().expect("no worker panicked") += time + RUN_OVERHEAD;
        Ok(Some(Arc::new(trial)))
    }
}

pub(super) fn total_cells(maps: &[Grid]) -> usize {
    maps.iter().map(|map| map.size().area()).sum()
}
