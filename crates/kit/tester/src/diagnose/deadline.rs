//! The one bound on the time of a diagnosis.

use std::thread;
use std::time::{Duration, Instant};

/// The time since the diagnosis began. Tests put a counter in its place.
pub trait Clock: Sync {
    /// The time so far.
    fn elapsed(&self) -> Duration;

    /// Lets this much time pass.
    fn wait(&self, time: Duration);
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

    fn wait(&self, time: Duration) {
        thread::sleep(time);
    }
}

/// When the diagnosis must end.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    /// The clock.
    pub clock: &'a dyn Clock,
    /// Its reading at the deadline.
    pub time: Duration,
}

impl Deadline<'_> {
    pub(super) fn has_passed(self) -> bool {
        self.clock.elapsed() >= self.time
    }

    pub(super) fn check(self) -> Step<()> {
        if self.has_passed() { Err(OutOfTime) } else { Ok(()) }
    }
}

/// A run was not made, or not finished: the deadline has passed, or the user has pressed Ctrl-C.
pub(super) struct OutOfTime;

/// The result of work that needs runs of the program.
pub(super) type Step<T> = Result<T, OutOfTime>;
