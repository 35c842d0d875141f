//! Tests a program on an input that the user gives.

use std::sync::Arc;

use anyhow::Result;

use crate::{Summary, Test, Testable, Tester};

/// Runs the user's own input: in the statement's format, and then as its own bytes if they
/// differ from that only in white space.
pub fn try_input<P: Testable>(tester: &mut Tester<P>, input: Vec<u8>) -> Result<Summary<P>> {
    let (clean, own) = Test::of_file(&mut tester.problem, input)?;
    let (clean, own) = (Arc::new(clean), own.map(Arc::new));
    let mut summary = Summary::new();
    let mut run_all = || {
        for test in [Some(&clean), own.as_ref()].into_iter().flatten() {
            match tester.run(test)? {
                Ok(pass) => summary.add(test.sizes(), &pass),
                Err(failure) => return Ok(Some(failure)),
            }
            summary.passed = test.cases.len();
        }
        Ok(tester.run_sanitized(&clean)?.failure())
    };
    let outcome = run_all().map(|failure| summary.failure = failure);
    summary.end_with(outcome)
}
