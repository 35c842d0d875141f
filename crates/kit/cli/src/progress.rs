//! Shows on a terminal that slow work goes on.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kit_problem::check::Best;
use kit_problem::{Entry, Problem, Solver};
use kit_words::Sentence;

use crate::language::for_stderr;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A smaller map never takes as long as the delay, so it needs no watching thread.
const LEAST_CELLS: usize = 50_000;

/// Several cases may be slow at once, but there is only one line to draw on.
static LINE: Mutex<()> = Mutex::new(());

/// A bar with a message beside it, which disappears when it is dropped.
pub(crate) fn bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {wide_msg}").expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Our answer to a case of the input with this `name`.
pub(crate) fn best(
    problem: &Problem,
    solver: &mut dyn Solver,
    entry: &Entry,
    name: &str,
) -> Result<Best, Sentence> {
    let work = || Best::new(problem, solver, &entry.case, entry.number, &mut Vec::new());
    watch(problem, entry, work).map_err(|refusal| entry.refused(name, problem, refusal))
}

/// Calls `work`. If that takes over a second, a line is shown until it ends.
#[inline]
pub(crate) fn watch<T>(problem: &Problem, entry: &Entry, work: impl FnOnce() -> T) -> T {
    if entry.case.grid.size().area() < LEAST_CELLS || !io::stderr().is_terminal() {
        return work();
    }
    let (words, start) = (for_stderr(), Instant::now());
    let message = move || {
        words.solving(&*(problem.noun)(words), entry.number, start.elapsed().as_secs()).to_string()
    };
    let (running, receiver) = mpsc::channel::<()>();
    let draw = move || {
        let (mut pause, mut shown) = (DELAY, None);
        while receiver.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            pause = TICK;
            shown = shown.or_else(|| Some((LINE.try_lock().ok()?, ProgressBar::new_spinner())));
            shown.iter().for_each(|(_, spinner)| spinner.set_message(message()));
        }
        shown.iter().for_each(|(_, spinner)| spinner.finish_and_clear());
    };
    thread::scope(|scope| {
        // Without the thread there is no line, but still an answer.
        let _ = thread::Builder::new().spawn_scoped(scope, draw);
        let _running = running;
        work()
    })
}
