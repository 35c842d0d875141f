//! Shows on a terminal that slow work goes on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use gridsearch::Size;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kit_problem::check::Best;
use kit_problem::{NumberedCase, Problem, Solver};
use kit_words::Sentence;

use crate::language::words_for_stderr;
use crate::messages::PROBLEM;

/// How long a case is solved before a line says so.
const DELAY: Duration = Duration::from_secs(1);
/// How often that line is drawn again.
const TICK: Duration = Duration::from_millis(100);

/// A smaller map never takes as long as the delay, so it needs no watching thread.
const MIN_CELLS: usize = 50_000;

/// The right to draw the line. Several cases may be slow at once, but only one is shown.
static LINE: Mutex<()> = Mutex::new(());

/// A bar with a message beside it, which disappears when it is dropped.
pub(crate) fn bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {wide_msg}").expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Our answer to a case of the input with this name. A slow case is shown, as by [`watch`].
pub(crate) fn solve_watched(
    problem: &Problem,
    solver: &mut dyn Solver,
    numbered: &NumberedCase,
    input_name: &str,
) -> Result<Best, Sentence> {
    let best = watch(numbered.number, numbered.case.grid.size(), || {
        let mut unused_text = Vec::new();
        Best::new(problem, solver, &numbered.case, numbered.number, &mut unused_text)
    });
    best.map_err(|refusal| numbered.refused(input_name, problem, refusal))
}

/// Calls `work` for the case with this `number`. If that takes over a second, a line is shown until
/// it ends.
#[inline]
pub(crate) fn watch<T>(number: u64, size: Size, work: impl FnOnce() -> T) -> T {
    if size.area() < MIN_CELLS || !io::stderr().is_terminal() {
        return work();
    }
    // Nothing is ever sent. Dropping `running` tells the other thread that the work has ended.
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // Without the thread there is no line, but still an answer.
        let _ = thread::Builder::new().spawn_scoped(scope, move || show_until(&ended, number));
        let result = work();
        drop(running);
        result
    })
}

/// Shows how long the case has taken, until the sender of `ended` is dropped.
fn show_until(ended: &Receiver<()>, number: u64) {
    let start = Instant::now();
    let Some(_line) = wait_for_line(ended) else { return };
    let words = words_for_stderr();
    let noun = (PROBLEM.wait().noun)(words);
    let spinner = ProgressBar::new_spinner();
    loop {
        let seconds = start.elapsed().as_secs();
        spinner.set_message(words.progress_solving(&*noun, number, seconds).to_string());
        if ends_within(TICK, ended) {
            break;
        }
    }
    spinner.finish_and_clear();
}

/// Waits for the delay, and then until no other case has the line. Gives up if the case ends.
fn wait_for_line(ended: &Receiver<()>) -> Option<MutexGuard<'static, ()>> {
    let mut pause = DELAY;
    while !ends_within(pause, ended) {
        if let Ok(line) = LINE.try_lock() {
            return Some(line);
        }
        pause = TICK;
    }
    None
}

fn ends_within(time: Duration, ended: &Receiver<()>) -> bool {
    ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
}
