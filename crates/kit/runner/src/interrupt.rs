//! Turns Ctrl-C into an error of each run, so that the tool can clean up and report what it has.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::RunError;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// After this call, Ctrl-C and `SIGTERM` do not end this process. They make every run fail with
/// [`RunError::Interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// Fails if the user has pressed Ctrl-C.
pub fn ensure_not_interrupted() -> Result<(), RunError> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(RunError::Interrupted) } else { Ok(()) }
}
