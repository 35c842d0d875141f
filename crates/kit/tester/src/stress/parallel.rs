//! Runs jobs in parallel, without blaming the program for what that causes.
//!
//! Parallel runs slow each other down, and copies of a command may share a file. So a timeout, or
//! any failure of a command, is tried again alone. If it then passes, it is *doubtful*, and the
//! search goes on.
//!
//! After a second doubtful failure, both are put down to the parallel runs, and the program runs
//! alone from then on. If no second one comes, the first is reported as the program's own, unless
//! it was a timeout.

use std::sync::Arc;

use kit_runner::{Ending, never_cancel};
use kit_words::say;

use crate::Failure;
use crate::jobs::{Job, JobResult, JobRunner};

/// How many jobs run one at a time at the start. The first shows whether the program mostly waits,
/// and so how many copies to run at once. The next two reach the slowest maps, so most timeouts
/// happen alone and need no second try.
const FIRST_JOBS_ALONE: usize = 3;

/// Does the `jobs` until one fails through the program's own fault.
pub(super) fn first_certain_failure<'j>(
    runner: &JobRunner,
    mut jobs: impl Iterator<Item = Job<'j>> + Send,
) -> JobResult {
    let first_jobs = jobs.by_ref().take(FIRST_JOBS_ALONE);
    let early_wrong_format = match runner.run_one_at_a_time(first_jobs)? {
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
                if !is_over_time(&earlier) || !is_over_time(&failure) {
                    runner.report().warn(say!(warn_runs_alone()));
                }
            }
        }
    };

    if let Some(failure) = doubtful
        && !is_over_time(&failure)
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
    if !is_command && !is_over_time(failure) {
        return false;
    }
    let alone = runner.run_test(Arc::clone(&failure.trial.test), &never_cancel);
    alone.is_ok_and(|trial| trial.passes())
}

fn is_over_time(failure: &Failure) -> bool {
    failure.trial.run.ending == Ending::OverTime
}
