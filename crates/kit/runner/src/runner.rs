//! Our side of the conversation with a [supervisor](crate::supervisor).

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::TempDir;

use crate::supervisor::{self, Outcome, Reply, STDERR, STDIN, STDOUT};
use crate::{Ending, NoRun, Program, RunLimits, Usage, process_tree};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C does not end this process. It makes every run [`NoRun::Interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    let catch = |signal| signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED)).map(drop);
    [SIGINT, SIGTERM].into_iter().try_for_each(catch)
}

pub(crate) fn ensure_not_interrupted() -> Result<(), NoRun> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(NoRun::Interrupted) } else { Ok(()) }
}

/// One finished run.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it used.
    pub usage: Usage,
    /// Whether it read any of its standard input.
    pub read_input: bool,
    /// Its standard output, up to the limit.
    pub stdout: Vec<u8>,
    /// Its standard error. Of a very long one, only the end is kept.
    pub stderr: Vec<u8>,
}

/// Runs one program at a time. No process of a program outlives its run.
pub struct Runner {
    supervisor: Child,
    replies: Option<BufReader<ChildStdout>>,
    input: File,
    folder: TempDir,
}

impl Runner {
    /// Starts this executable again, so its `main` must call [`crate::supervise_if_asked`] first.
    pub fn new() -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
        let input = File::create(folder.path().join(STDIN))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(supervisor::FLAG).arg(folder.path());
        process_tree::detach(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        Ok(Self {
            replies: supervisor.stdout.take().map(BufReader::new),
            supervisor,
            input,
            folder,
        })
    }

    /// A temporary folder that is removed even if this process is killed.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs `program` on `input`. After an error, the runner cannot be used again.
    pub fn run(&mut self, program: &Program, input: &[u8], limits: RunLimits) -> Result<Run> {
        self.run_until(program, input, limits, &|| false)
    }

    /// Like [`Runner::run`], but fails with [`NoRun::Cancelled`] as soon as `cancel` is true.
    pub fn run_until(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: RunLimits,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let ensure_wanted =
            || if cancel() { Err(NoRun::Cancelled) } else { ensure_not_interrupted() };
        ensure_wanted()?;
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        let pipes = self.supervisor.stdin.as_mut().zip(self.replies.as_mut());
        let (requests, replies) = pipes.expect("the pipes are open until the runner is dropped");
        supervisor::send(requests, &(program, limits))?;
        let Outcome { ending, usage, read_input } = loop {
            let line = replies.lines().next().context("the supervisor was killed")??;
            if let Reply::Finished(outcome) = serde_json::from_str(&line)? {
                break outcome?;
            }
            ensure_wanted()?;
        };
        let mut stdout = Vec::new();
        File::open(self.folder.path().join(STDOUT))?
            .take(limits.output)
            .read_to_end(&mut stdout)?;
        Ok(Run {
            ending,
            usage,
            read_input,
            stdout,
            stderr: fs::read(self.folder.path().join(STDERR))?,
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // `wait` closes the other pipe. With both closed, the supervisor kills the program and exits.
        self.replies = None;
        let _ = self.supervisor.wait();
    }
}
