//! The one bound on the time of a diagnosis.

use std::thread;
use std::time::{Duration, Instant};

/// Measures the time since the diagnosis began. Tests put a counter of runs in its place.
pub trait Clock: Sync {
    /// The time since the start.
    fn elapsed(&self) -> Duration;

    /// Lets this much time pass.
    fn wait(&self, duration: Duration);
}

pub(super) struct WallClock(Instant);

impl WallClock {
    pub(super) fn start() -> Self {
        Self(Instant::now())
    }
}

impl Clock for WallClock {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn wait(&self, duration: Duration) {
        thread::sleep(duration);
    }
}

/// When the diagnosis must end.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    /// The clock that started with the diagnosis.
    pub clock: &'a dyn Clock,
    /// The length of time, from the start of `clock`, that the diagnosis may take.
    pub allowed_time: Duration,
}

impl Deadline<'_> {
    pub(super) fn has_passed(self) -> bool {
        self.clock.elapsed() >= self.allowed_time
    }

    pub(super) fn check(self) -> Result<(), CutShort> {
        if self.has_passed() { Err(CutShort) } else { Ok(()) }
    }
}

/// A run was not made, or not finished, so the diagnosis must stop. Usually the deadline has
/// passed. Ctrl-C, and a run that cannot be started, are treated in the same way.
pub(super) struct CutShort;
