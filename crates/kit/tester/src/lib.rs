//! Tests somebody's program as a judge would, and finds its mistakes. The result is one [`Report`].
//!
//! There are two ways in. [`grade()`] runs a fixed list of tests, and [`stress()`] generates inputs
//! until one fails. Both then take the same steps:
//!
//! 1. `submission` compiles the program, and `compiler` reads the warnings and the errors.
//! 2. `rules` checks the source against the rules of a contest.
//! 3. `jobs` runs the tests on the threads of `pool`. Each run becomes a [`Trial`], with a
//!    [`Verdict`]. `runtime` reads what a crash has left on standard error.
//! 4. `diagnose` explains the first failure.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.
#![expect(clippy::disallowed_methods, reason = "it runs tests on threads, and keeps a deadline")]

mod compiler;
mod conditions;
mod diagnose;
mod execute;
mod grade;
mod jobs;
mod pool;
mod report;
mod rules;
mod runtime;
mod stress;
mod submission;
mod trial;
mod verdict;

pub use conditions::{Conditions, Request};
pub use diagnose::{Answer, Cause, Clock, Deadline, Diagnosis, Finding, diagnose_program};
pub use execute::{Cancel, Execute, Variant};
pub use grade::{Grading, NamedTest, grade};
pub use pool::{cores, in_parallel};
pub use report::{Breach, Failure, Hint, Outcome, Report, Tally, TestResult, WouldScore};
pub use stress::{Plan, Progress, SearchBounds, stress};
pub use submission::Entrant;
pub use trial::Trial;
pub use verdict::Verdict;
