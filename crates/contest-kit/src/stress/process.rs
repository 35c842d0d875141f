//! Runs a program that may hang, fork, flood its output or ignore its input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::family;

/// How much of the end of standard error is kept.
const STDERR_BYTES: usize = 2048;

/// How often a running program is looked at.
const POLL: Duration = Duration::from_millis(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why there was no run to judge.
#[derive(Debug)]
pub(super) enum NoRun {
    CannotStart(io::Error),
    Interrupted,
}

impl fmt::Display for NoRun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotStart(error) => error.fmt(out),
            Self::Interrupted => out.write_str("interrupted"),
        }
    }
}

impl std::error::Error for NoRun {}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) elapsed: Duration,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr_end: Vec<u8>,
}

enum Drained {
    Stdout(Vec<u8>),
    StderrEnd(Vec<u8>),
}

pub(super) struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    /// Standard input is a file, as on a judge, so nobody waits for the program to read it.
    input: File,
}

impl<'a> Program<'a> {
    pub(super) fn new(command: &'a [OsString], time_limit: Duration) -> anyhow::Result<Self> {
        // The program is in a process group of its own, which Ctrl-C does not reach.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        family::adopt_orphans();
        Ok(Self { command, time_limit, input: tempfile::tempfile()? })
    }

    /// Runs the program, and stops it if it prints over `most_output` bytes. Whatever the outcome,
    /// no process of it is left.
    pub(super) fn run(&mut self, input: &[u8], most_output: usize) -> anyhow::Result<Run> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(self.input.try_clone()?);
        family::isolate(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let mut child = command.spawn().map_err(NoRun::CannotStart)?;
        let watched = drain(&mut child, most_output)
            .map_err(anyhow::Error::from)
            .and_then(|pipes| Ok((self.watch(&mut child, &pipes, most_output)?, pipes)));
        family::kill(&mut child);

        let (mut run, pipes) = watched?;
        // The pipes close as their last holder dies. One that got away is not waited for.
        while let Ok(drained) = pipes.recv_timeout(Duration::from_secs(1)) {
            run.keep(drained, most_output);
        }
        Ok(run)
    }

    fn watch(
        &self,
        child: &mut Child,
        pipes: &Receiver<Drained>,
        most_output: usize,
    ) -> anyhow::Result<Run> {
        let start = Instant::now();
        let mut run = Run {
            ending: Ending::TimedOut,
            elapsed: Duration::ZERO,
            stdout: Vec::new(),
            stderr_end: Vec::new(),
        };
        let mut pause = Duration::from_micros(10);
        while run.elapsed < self.time_limit && matches!(run.ending, Ending::TimedOut) {
            match pipes.recv_timeout(POLL) {
                Ok(drained) => run.keep(drained, most_output),
                Err(RecvTimeoutError::Timeout) => {}
                // Closed pipes nearly always mean that the exit is microseconds away.
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(pause);
                    pause = POLL.min(pause * 2);
                }
            }
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(NoRun::Interrupted.into());
            }
            if let (Some(status), Ending::TimedOut) = (child.try_wait()?, run.ending) {
                run.ending = Ending::Exited(status);
            }
            run.elapsed = start.elapsed();
        }
        Ok(run)
    }
}

impl Run {
    fn keep(&mut self, drained: Drained, most_output: usize) {
        match drained {
            Drained::Stdout(bytes) => self.stdout = bytes,
            Drained::StderrEnd(bytes) => self.stderr_end = bytes,
        }
        if self.stdout.len() > most_output {
            self.ending = Ending::Flooded;
        }
    }
}

/// Empties both pipes in the background. A read that fails ends its pipe's text there.
fn drain(child: &mut Child, most_output: usize) -> io::Result<Receiver<Drained>> {
    let (stdout, mut stderr) =
        child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let (sender, receiver) = mpsc::channel();
    let stdout_sender = sender.clone();
    thread::Builder::new().spawn(move || {
        let (mut bytes, mut bounded) = (Vec::new(), stdout.take(most_output as u64 + 1));
        let _ = bounded.read_to_end(&mut bytes);
        // The pipe stays open until this is sent, so a flood is never taken for a crash.
        let _ = stdout_sender.send(Drained::Stdout(bytes));
    })?;
    thread::Builder::new().spawn(move || {
        let mut end = Vec::new();
        while (&mut stderr).take(1 << 16).read_to_end(&mut end).is_ok_and(|count| count > 0) {
            end.drain(..end.len().saturating_sub(STDERR_BYTES));
        }
        let _ = sender.send(Drained::StderrEnd(end));
    })?;
    Ok(receiver)
}
