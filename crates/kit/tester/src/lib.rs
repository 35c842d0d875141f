//! Tests somebody's program as a judge would, shrinks the input that it fails on, and names the
//! likely mistake.
//!
//! **Internal.** The interface of every `kit-*` crate changes without notice.

mod diagnose;
mod failure;
mod given;
mod grade;
mod maps;
mod mistakes;
pub mod report;
mod sanitizer;
mod schedule;
mod search;
mod submission;
mod summary;
mod test;
mod tester;

use kit_core::check::Diagnose;
use kit_core::generate::Generate;
use kit_render::page::Teach;

pub use diagnose::{Diagnosis, diagnose};
pub use failure::{Failure, Verdict};
pub use given::try_input;
pub use grade::{Effort, Grade, grade};
pub use search::{Plan, search};
pub use submission::{JudgeLimits, Submission, compile_error_hint};
pub use summary::Summary;
pub use test::Test;
pub use tester::{Pass, Tester};

/// A problem with everything that testing a program needs.
pub trait Testable: Generate + Diagnose + Teach {}

impl<P: Generate + Diagnose + Teach> Testable for P {}
