//! The table of figures that a benchmark prints.

use std::cell::Cell;

use anyhow::{Result, ensure};

/// What a *figure*, which is one measured number, should be. Missing the goal is only noted, but a
/// figure beyond its floor fails the task.
#[derive(Clone, Copy)]
pub(super) struct Target {
    /// What we want on a quiet machine.
    pub(super) goal: f64,
    /// The worst that is acceptable on a noisy machine. For [`Table::at_most`], it is the highest.
    pub(super) floor: f64,
}

/// A Markdown table, which is printed one row at a time.
pub(super) struct Table {
    /// How many figures were beyond their floors.
    failures: Cell<usize>,
}

impl Table {
    /// Prints the heading.
    pub(super) fn start() -> Self {
        println!("| Figure | Measured | Goal | Floor |\n|---|--:|--:|--:|");
        Self { failures: Cell::new(0) }
    }

    /// Prints a figure that has no target.
    pub(super) fn show(&self, name: &str, value: f64) {
        println!("| {name} | {value:.2} | | |");
    }

    /// Prints a figure that is better if it is higher.
    pub(super) fn at_least(&self, name: &str, value: f64, target: Target) {
        self.record(name, value, target, |limit| value >= limit);
    }

    /// Prints a figure that is better if it is lower.
    pub(super) fn at_most(&self, name: &str, value: f64, target: Target) {
        self.record(name, value, target, |limit| value <= limit);
    }

    fn record(&self, name: &str, value: f64, target: Target, meets: impl Fn(f64) -> bool) {
        let Target { goal, floor } = target;
        let missed = if meets(goal) { "" } else { " (missed)" };
        let failed = if meets(floor) { "" } else { " (FAILED)" };
        println!("| {name} | {value:.2} | {goal}{missed} | {floor}{failed} |");
        if !meets(floor) {
            self.failures.set(self.failures.get() + 1);
        }
    }

    /// Fails if a figure was beyond its floor.
    pub(super) fn finish(&self) -> Result<()> {
        let failures = self.failures.get();
        ensure!(failures == 0, "{failures} of the figures are beyond their floors");
        Ok(())
    }
}
