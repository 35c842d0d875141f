//! An input that `xtask/baselines/workloads.cpp` generates.

use std::fmt;

/// A number of square maps of one shape.
#[derive(Clone, Copy)]
pub(super) struct Workload {
    /// One of the shapes that `workloads.cpp` lists. They are not those of `gen --shape`.
    pub(super) shape: &'static str,
    pub(super) side: usize,
    pub(super) cases: usize,
}

impl fmt::Display for Workload {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape, side, cases } = self;
        write!(out, "{shape}, {cases} of {side}×{side}")
    }
}
