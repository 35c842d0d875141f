//! One run of a program that may hang, fork, flood its output or ignore its input.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{Ending, NoRun, Program, RunLimits, process_tree};

/// How much of the end of standard error is returned.
const STDERR_BYTES: u64 = 2048;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C does not end this process. It makes every run [`NoRun::Interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    let catch = |signal| signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED)).map(drop);
    [SIGINT, SIGTERM].into_iter().try_for_each(catch)
}

/// One finished run.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// How long it took.
    pub time: Duration,
    /// Its standard output, up to the limit.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
}

/// Runs `program` on `input`, and leaves no process of it. As on a judge, its streams are files.
pub fn run(program: &Program, input: &[u8], limits: RunLimits) -> anyhow::Result<Run> {
    let (mut stdin, stdout, stderr) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input).and_then(|()| stdin.rewind())?;
    let mut command = Command::new(&program.words[0]);
    command.args(&program.words[1..]).stdin(stdin);
    process_tree::adopt_orphans();
    process_tree::isolate(command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?));
    let mut child = command.spawn().map_err(|error| NoRun::CannotStart(error.to_string()))?;
    let start = Instant::now();
    let mut watch = || loop {
        std::thread::sleep(Duration::from_micros(200));
        anyhow::ensure!(!INTERRUPTED.load(Ordering::Relaxed), NoRun::Interrupted);
        match child.try_wait()? {
            _ if stdout.metadata()?.len() > limits.output => return Ok(Ending::OverOutput),
            Some(status) => return Ok(Ending::Exited(status)),
            None if start.elapsed() > limits.time => return Ok(Ending::OverTime),
            None => {}
        }
    };
    let (ending, time) = (watch(), start.elapsed());
    process_tree::kill(&mut child);
    let end = stderr.metadata()?.len().saturating_sub(STDERR_BYTES);
    let (stdout, stderr) = (read(stdout, 0, limits.output)?, read(stderr, end, STDERR_BYTES)?);
    Ok(Run { ending: ending?, time, stdout, stderr })
}

fn read(mut file: File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
