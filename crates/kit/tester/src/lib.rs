//! Tests somebody's program as a judge would, and finds its mistakes. The result is one [`Report`].
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod compiler;
mod conditions;
mod diagnose;
mod grade;
mod jobs;
mod pool;
mod report;
mod rules;
mod runtime;
mod stress;
mod submission;
mod trial;

pub use conditions::{Conditions, Request};
pub use diagnose::{Answer, Cause, Clock, Deadline, Diagnosis, Finding, diagnose_program};
pub use grade::{Grading, NamedTest, grade};
pub use pool::{cores, in_parallel};
pub use report::{Breach, Failure, Hint, Outcome, Report, Tally, TestResult, WouldScore};
pub use stress::{Plan, Progress, Search, stress};
pub use submission::{Cancel, Entrant, Execute, Variant};
pub use trial::{Trial, Verdict};
