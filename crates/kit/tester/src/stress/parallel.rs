//! Runs jobs in parallel, without blaming the program for what that causes.
//!
//! Parallel runs slow each other down, and copies of a command may share a file. So a failure that
//! may come from either is tried again alone. If it then passes, it is *doubtful*. After two
//! doubtful failures, the program runs alone. One that stays the only one is the program's own,
//! unless the program was only slow.

use std::sync::Arc;

use kit_runner::Ending;
use kit_words::say;

use crate::Failure;
use crate::jobs::{Job, JobResult, JobRunner};

/// The first run shows whether the program waits, and so how many copies to run. The next two
/// reach the slowest maps, so that most timeouts need no second try.
const FIRST_JOBS_ALONE: usize = 3;

/// Does the `jobs` until one fails through the program's own fault.
pub(super) fn first_certain_failure<'j>(
    runner: &JobRunner,
    mut jobs: impl Iterator<Item = Job<'j>> + Send,
) -> JobResult {
    let early_wrong_format = match runner.run(1, jobs.by_ref().take(FIRST_JOBS_ALONE))? {
        Some(failure) if !failure.is_about_format() => return Ok(Some(failure)),
        other => other,
    };

    let mut doubtful: Option<Failure> = None;
    let last_result = loop {
        let threads = runner.submission.threads();
        let failure = match runner.run(threads, jobs.by_ref()) {
            Ok(Some(failure)) => failure,
            other => break other,
        };
        if threads == 1 || !is_doubtful(runner, &failure) {
            return Ok(Some(failure));
        }
        match doubtful.take() {
            None => doubtful = Some(failure),
            Some(earlier) => {
                runner.submission.forbid_parallel_runs();
                if !was_slow(&earlier) || !was_slow(&failure) {
                    runner.report().warn(say!(warn_runs_alone()));
                }
            }
        }
    };

    if let Some(failure) = doubtful
        && !was_slow(&failure)
    {
        return Ok(Some(failure));
    }
    if early_wrong_format.is_some() {
        return Ok(early_wrong_format);
    }
    last_result
}

/// Whether other runs may have caused `failure`, and its test passes alone.
fn is_doubtful(runner: &JobRunner, failure: &Failure) -> bool {
    let is_command = runner.submission.source.is_none();
    if !is_command && !was_slow(failure) {
        return false;
    }
    let alone = runner.run_test(Arc::clone(&failure.trial.test), &|| false);
    alone.is_ok_and(|trial| trial.passes())
}

fn was_slow(failure: &Failure) -> bool {
    failure.trial.run.ending == Ending::OverTime
}
