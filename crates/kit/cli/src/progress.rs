//! Shows on a terminal that a slow case is still being solved.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use kit_core::{Case, Entry, Problem};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A smaller map never takes as long as the delay, so it needs no watching thread.
const LEAST_CELLS: usize = 50_000;

/// Several cases may be slow at once, but there is only one line to draw on.
static LINE: Mutex<()> = Mutex::new(());

/// Calls `work`. If that takes over a second, a line is shown until it ends.
#[inline]
pub(crate) fn watch<P: Problem, T>(
    problem: &mut P,
    entry: &Entry<P::Case>,
    work: impl FnOnce(&mut P) -> T,
) -> T {
    if entry.case.grid().size().area() < LEAST_CELLS || !io::stderr().is_terminal() {
        return work(problem);
    }
    let (number, counter, start) = (entry.number, problem.work_counter(), Instant::now());
    let (running, receiver) = mpsc::channel::<()>();
    let draw = move || {
        let (mut pause, mut shown) = (DELAY, None);
        while receiver.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            pause = TICK;
            shown = shown.or_else(|| Some((LINE.try_lock().ok()?, ProgressBar::new_spinner())));
            let mut text = format!("solving {} {number}: {} s", P::NOUN, start.elapsed().as_secs());
            if let Some(millions @ 1..) =
                counter.as_ref().map(|it| it.load(Ordering::Relaxed) / 1_000_000)
            {
                text += &format!(", {millions} million cells searched");
            }
            shown.iter().for_each(|(_, spinner)| spinner.set_message(text.clone()));
        }
        shown.iter().for_each(|(_, spinner)| spinner.finish_and_clear());
    };
    thread::scope(|scope| {
        // Without the thread there is no line, but still an answer.
        let _ = thread::Builder::new().spawn_scoped(scope, draw);
        let _running = running;
        work(problem)
    })
}
