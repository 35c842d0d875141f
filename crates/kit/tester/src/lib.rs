//! Tests somebody's program as a judge would, shrinks the input that it fails on, and proves its
//! mistake. The result is one [`Report`], which has values and no words.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod compiler;
mod conditions;
mod diagnose;
mod failure;
mod finding;
mod grade;
mod maps;
mod report;
mod schedule;
mod stress;
mod submission;

pub use compiler::Hint;
pub use conditions::{Conditions, Request};
pub use diagnose::{Diagnosis, Proof, Sighting, Trend, battery_maps};
pub use failure::{Crash, Failure, Reason};
pub use finding::{Finding, Object};
pub use grade::{Grading, grade};
use kit_problem::Test;
pub use report::{Misfiled, Origin, Outcome, Report, Tally, TestResult, Verdict, Warning};
pub use stress::{Plan, Progress, stress};
pub use submission::Entrant;
