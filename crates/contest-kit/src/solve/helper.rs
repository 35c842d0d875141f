//! Starts a thread on another core.
//!
//! Linux may start a new thread on its parent's core, and leave the two to share it for ten
//! milliseconds while another core idles. That is half of a typical run. So the new thread moves
//! itself off that core once, and is then free to run anywhere.

use std::thread::{self, Scope};

/// If no thread can be started, as in a judge's sandbox, `work` is not done.
pub(super) fn start<'scope>(scope: &'scope Scope<'scope, '_>, work: impl FnOnce() + Send + 'scope) {
    #[cfg(target_os = "linux")]
    let parents_core = rustix::thread::sched_getcpu();
    let _ = thread::Builder::new().spawn_scoped(scope, move || {
        #[cfg(target_os = "linux")]
        let _ = leave(parents_core);
        work();
    });
    // It has to run before it can move.
    thread::yield_now();
}

#[cfg(target_os = "linux")]
fn leave(core: usize) -> rustix::io::Result<()> {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    let allowed = sched_getaffinity(None)?;
    let mut others = allowed;
    others.unset(core.min(CpuSet::MAX_CPU - 1));
    sched_setaffinity(None, &others)?;
    sched_setaffinity(None, &allowed)
}
