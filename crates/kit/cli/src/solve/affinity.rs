//! Starts a thread on another core.
//!
//! Linux may start a new thread on its parent's core, and let the two share it for ten
//! milliseconds while another core is idle. That is half of a typical run. So the new thread
//! moves itself off that core once, and may then run anywhere.

use std::{io, thread};

pub(super) fn spawn_elsewhere(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    let parents_core = rustix::thread::sched_getcpu();
    thread::Builder::new().spawn(move || {
        #[cfg(target_os = "linux")]
        let _ = leave(parents_core);
        work();
    })?;
    // The thread has to run before it can move.
    thread::yield_now();
    Ok(())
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
