//! The supervisor: this executable, started again to be the parent of the user's program.
//!
//! It is a separate process for three reasons. Its children are all the program's, so it never
//! kills another process. It is small, and on Linux a child's peak memory starts at its parent's.
//! And it survives if the tool is killed: it sees its pipes close, and cleans up.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, exit};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::confine::{TRIAL_FLAG, try_files};
use crate::interrupt::ensure_not_interrupted;
use crate::process_tree::Host;
use crate::{Ending, Folder, NoRun, Program, RunLimits, Usage};

pub(crate) const FLAG: &str = "--internal-supervisor";
// As on a judge, the program's streams are files. They are in the runner's folder.
pub(crate) const STDIN: &str = "stdin";
pub(crate) const STDOUT: &str = "stdout";
pub(crate) const STDERR: &str = "stderr";
/// The working folder of a confined program.
pub(crate) const WORK: &str = "work";

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);
/// How much of the end of standard error is kept.
const STDERR_BYTES: u64 = 1 << 16;

#[derive(Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) usage: Usage,
    pub(crate) read_input: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    /// Sent on every tick, so that each side notices when the other wants to stop.
    Running,
    Finished(Result<Outcome, NoRun>),
}

pub(crate) fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// If this process was started as a supervisor, or for the trial of a sandbox, does that and exits.
pub fn supervise_if_asked() {
    match &std::env::args_os().collect::<Vec<_>>()[..] {
        [_, flag, folder] if flag == FLAG => exit(serve(folder.as_ref()).is_err().into()),
        [_, flag, file] if flag == TRIAL_FLAG => exit(try_files(file.as_ref())),
        _ => {}
    }
}

fn serve(folder: &Path) -> io::Result<()> {
    let create =
        |name| File::options().read(true).write(true).create_new(true).open(folder.join(name));
    let mut streams = [File::open(folder.join(STDIN))?, create(STDOUT)?, create(STDERR)?];
    crate::catch_interrupts()?;
    let mut host = Host::new()?;
    let served = io::stdin().lines().try_for_each(|line| {
        let (program, limits) = serde_json::from_str(&line?)?;
        let outcome = run(&mut host, &program, folder, limits, &mut streams);
        let outcome = outcome.or_else(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(Err(error.into())),
        })?;
        send(&mut io::stdout(), &Reply::Finished(outcome))
    });
    drop(streams);
    fs::remove_dir_all(folder).and(served)
}

fn run(
    host: &mut Host,
    program: &Program,
    folder: &Path,
    limits: RunLimits,
    streams: &mut [File; 3],
) -> io::Result<Result<Outcome, NoRun>> {
    streams.iter_mut().try_for_each(File::rewind)?;
    let [stdin, stdout, stderr] = streams;
    stdout.set_len(0)?;
    stderr.set_len(0)?;
    let mut command = Command::new(&program.words[0]);
    command.args(&program.words[1..]).envs(program.environment.iter().cloned());
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    match &program.folder {
        Folder::Current => {}
        Folder::Build(build) => _ = command.current_dir(build).stderr(stdout.try_clone()?),
        Folder::Empty => {
            _ = command.current_dir(folder.join(WORK)).env("TMPDIR", folder.join(WORK))
        }
    }
    let own_files = command.get_current_dir().map(Path::to_owned);
    #[cfg(target_os = "linux")]
    if let Some(mut sandbox) = program.sandbox.clone() {
        // A program may open its own streams again, as `/dev/stdout`.
        sandbox.readable.push(folder.join(STDIN).into());
        let streams = [folder.join(STDOUT), folder.join(STDERR), "/dev/null".into()];
        let writable = own_files.iter().cloned().chain(streams).collect();
        crate::confine::linux::confine(&mut command, sandbox, writable);
    }
    let mut tree = match host.spawn(&mut command, program, limits) {
        Ok(tree) => tree,
        Err(error) => {
            let program = program.words[0].to_string_lossy().into_owned();
            return Ok(Err(NoRun::CannotStart { program, cause: error.to_string() }));
        }
    };

    let exceeded = |usage: Usage| -> io::Result<Option<Ending>> {
        let checks = [
            (stdout.metadata()?.len() > limits.output, Ending::OverOutput),
            (own_files.as_deref().map_or(0, bytes_below) > limits.files, Ending::OverFiles),
            (usage.memory > limits.memory, Ending::OverMemory),
            (usage.time > limits.time, Ending::OverTime),
        ];
        Ok(checks.into_iter().find_map(|(over, ending)| over.then_some(ending)))
    };
    let (mut usage, mut stopped) = (Usage::default(), None);
    let (mut asleep, mut last_tick) = (Duration::ZERO, Instant::now());
    while stopped.is_none() && ensure_not_interrupted().is_ok() && !tree.wait(TICK)? {
        usage = usage.max(tree.usage());
        if !tree.wants_a_core() {
            asleep += last_tick.elapsed();
        }
        last_tick = Instant::now();
        stopped =
            exceeded(usage)?.or(is_idle(asleep, usage.time, limits.time).then_some(Ending::Idle));
        keep_end(stderr)?;
        send(&mut io::stdout(), &Reply::Running)?;
    }
    #[cfg(unix)]
    if let Some(signal) = program.stack_signal.filter(|_| stopped.is_some()) {
        tree.signal(signal)?;
    }
    let (exit, last) = tree.finish()?;
    keep_end(stderr)?;
    let usage = usage.max(last);
    let ending = match stopped {
        // On macOS, the CPU time of a program that seemed idle is known only now.
        None | Some(Ending::Idle) => exceeded(usage)?.or(stopped).unwrap_or(exit),
        Some(limit) => limit,
    };
    let read_input = stdin.stream_position()? > 0;
    Ok(ensure_not_interrupted().map(|()| Outcome { ending, usage, read_input }))
}

/// Each file counts as at least one block, so that many empty ones cannot fill the disk either.
fn bytes_below(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().flatten();
    files.map(|file| file.metadata().map_or(0, |file| file.len().max(4096))).sum()
}

/// Whether a program is sleeping or blocked. Only Linux tells that apart from waiting for a core.
/// Elsewhere, a busy machine may slow a program down ten times before it counts as idle.
fn is_idle(asleep: Duration, cpu: Duration, limit: Duration) -> bool {
    asleep.saturating_sub(10 * cpu) > limit.saturating_mul(3).max(Duration::from_secs(1))
}

/// Cuts a long file down to its end, so that a flood cannot fill the disk.
fn keep_end(file: &mut File) -> io::Result<()> {
    if file.metadata()?.len() > 2 * STDERR_BYTES {
        let mut end = Vec::new();
        file.seek(SeekFrom::End(-(STDERR_BYTES as i64)))?;
        file.take(STDERR_BYTES).read_to_end(&mut end)?;
        file.rewind()?;
        file.set_len(0)?;
        file.write_all(&end)?;
    }
    Ok(())
}
