//! What testing a program has shown so far.

use anyhow::Result;
use gridsearch::Size;
use kit_runner::{NoRun, Usage};

use crate::{Failure, Pass, Testable};

/// The result of many runs.
pub struct Summary<P: Testable> {
    /// The first failure.
    pub failure: Option<Box<Failure<P>>>,
    /// Whether the user pressed Ctrl-C.
    pub interrupted: bool,
    /// The number of cases that passed.
    pub passed: usize,
    /// How many of them were small maps.
    pub small: usize,
    /// The most time and the most memory of a run that passed.
    pub worst: Usage,
    /// The sizes of the maps in the input with the largest map, and then the most cells, that passed.
    pub largest: Vec<Size>,
    /// Things that do not fail the program here, but might on a judge.
    pub warnings: Vec<String>,
}

impl<P: Testable> Summary<P> {
    pub(crate) fn new() -> Self {
        let (worst, largest, warnings) = Default::default();
        Self { failure: None, interrupted: false, passed: 0, small: 0, worst, largest, warnings }
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        if !self.warnings.iter().any(|old| old == warning) {
            self.warnings.push(warning.to_owned());
        }
    }

    pub(crate) fn add(&mut self, sizes: Vec<Size>, pass: &Pass) {
        // Many small maps can have as many cells as a few of full size.
        let extent = |sizes: &[Size]| {
            let areas = sizes.iter().map(|size| size.area());
            (areas.clone().max(), areas.sum::<usize>())
        };
        self.worst = self.worst.max(pass.usage);
        pass.warning.inspect(|warning| self.warn(warning));
        self.passed += sizes.len();
        if extent(&sizes) > extent(&self.largest) {
            self.largest = sizes;
        }
    }

    /// Ctrl-C is a result, not an error. No error may hide a failure.
    pub(crate) fn end_with(mut self, outcome: Result<()>) -> Result<Self> {
        match outcome {
            Err(error) if matches!(error.downcast_ref(), Some(NoRun::Interrupted)) => {
                self.interrupted = true
            }
            Err(error) if self.failure.is_none() => return Err(error),
            _ => {}
        }
        Ok(self)
    }
}
