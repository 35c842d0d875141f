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
use crate::process_tree::{Host, ProcessTree};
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

/// One run to do. Requests and replies are lines of JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) program: Program,
    pub(crate) limits: RunLimits,
}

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
        [_, flag, folder] if flag == FLAG => match serve(folder.as_ref()) {
            Ok(()) => exit(0),
            Err(_) => exit(1),
        },
        [_, flag, file] if flag == TRIAL_FLAG => exit(try_files(file.as_ref())),
        _ => {}
    }
}

/// Does what the runner asks until its pipe closes, and then removes its `folder`.
fn serve(folder: &Path) -> io::Result<()> {
    let served = Supervisor::new(folder).and_then(Supervisor::serve);
    fs::remove_dir_all(folder)?;
    served
}

struct Supervisor<'a> {
    folder: &'a Path,
    host: Host,
    streams: StreamFiles,
}

/// The standard streams of the program.
struct StreamFiles {
    stdin: File,
    stdout: File,
    stderr: File,
}

/// What is known of a run when the program has ended, or must be stopped.
struct Watched {
    usage: Usage,
    /// The limit at which it must be stopped.
    over_limit: Option<Ending>,
}

impl<'a> Supervisor<'a> {
    fn new(folder: &'a Path) -> io::Result<Self> {
        let mut new_file = File::options();
        new_file.read(true).write(true).create_new(true);
        let streams = StreamFiles {
            stdin: File::open(folder.join(STDIN))?,
            stdout: new_file.open(folder.join(STDOUT))?,
            stderr: new_file.open(folder.join(STDERR))?,
        };
        crate::catch_interrupts()?;
        Ok(Self { folder, host: Host::new()?, streams })
    }

    fn serve(mut self) -> io::Result<()> {
        for line in io::stdin().lines() {
            let outcome = match self.run(&serde_json::from_str(&line?)?) {
                Ok(outcome) => outcome,
                // The runner has gone, so nobody is left to tell.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Err(error),
                Err(error) => Err(error.into()),
            };
            send(&mut io::stdout(), &Reply::Finished(outcome))?;
        }
        Ok(())
    }

    fn run(&mut self, Request { program, limits }: &Request) -> io::Result<Result<Outcome, NoRun>> {
        self.streams.reset()?;
        let mut command = self.command(program)?;
        let mut tree = match self.host.spawn(&mut command, program, *limits) {
            Ok(tree) => tree,
            Err(error) => {
                let program = program.words[0].to_string_lossy().into_owned();
                return Ok(Err(NoRun::CannotStart { program, cause: error.to_string() }));
            }
        };
        let mut meter = Meter {
            limits: *limits,
            streams: &mut self.streams,
            folder: command.get_current_dir(),
        };
        let Watched { usage, over_limit } = meter.watch(&mut tree)?;
        #[cfg(unix)]
        if over_limit.is_some()
            && let Some(signal) = program.stack_signal
        {
            tree.signal(signal)?;
        }
        let (own_ending, final_usage) = tree.finish()?;
        let usage = usage.max(final_usage);
        let ending = match over_limit {
            // On macOS, the CPU time of a program that seemed idle is known only now.
            None | Some(Ending::Idle) => {
                meter.exceeded(usage)?.or(over_limit).unwrap_or(own_ending)
            }
            Some(limit) => limit,
        };
        keep_end(&mut self.streams.stderr)?;
        let read_input = self.streams.stdin.stream_position()? > 0;
        Ok(ensure_not_interrupted().map(|()| Outcome { ending, usage, read_input }))
    }

    fn command(&self, program: &Program) -> io::Result<Command> {
        let StreamFiles { stdin, stdout, stderr } = &self.streams;
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).envs(program.environment.iter().cloned());
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        match &program.folder {
            Folder::Current => {}
            Folder::Build(build) => {
                command.current_dir(build).stderr(stdout.try_clone()?);
            }
            Folder::Empty => {
                let work = self.folder.join(WORK);
                command.current_dir(&work).env("TMPDIR", &work);
            }
        }
        #[cfg(target_os = "linux")]
        if let Some(mut sandbox) = program.sandbox.clone() {
            // A program may open its own streams again, as `/dev/stdout`.
            sandbox.readable.push(self.folder.join(STDIN).into());
            let mut writable =
                vec![self.folder.join(STDOUT), self.folder.join(STDERR), "/dev/null".into()];
            writable.extend(command.get_current_dir().map(Path::to_owned));
            crate::confine::linux::confine(&mut command, sandbox, writable);
        }
        Ok(command)
    }
}

impl StreamFiles {
    fn reset(&mut self) -> io::Result<()> {
        self.stdin.rewind()?;
        for output in [&mut self.stdout, &mut self.stderr] {
            output.rewind()?;
            output.set_len(0)?;
        }
        Ok(())
    }
}

/// Holds a running program to its limits.
struct Meter<'a> {
    limits: RunLimits,
    streams: &'a mut StreamFiles,
    /// The folder of the program's own files, if it has one.
    folder: Option<&'a Path>,
}

impl Meter<'_> {
    /// Waits until the program ends, goes over a limit, or is interrupted.
    fn watch(&mut self, tree: &mut ProcessTree) -> io::Result<Watched> {
        let mut usage = Usage::default();
        let mut over_limit = None;
        let mut asleep = Duration::ZERO;
        let mut last_tick = Instant::now();
        while over_limit.is_none() && ensure_not_interrupted().is_ok() && !tree.wait(TICK)? {
            usage = usage.max(tree.usage());
            if !tree.wants_a_core() {
                asleep += last_tick.elapsed();
            }
            last_tick = Instant::now();
            over_limit = self.exceeded(usage)?;
            if over_limit.is_none() && is_idle(asleep, usage.time, self.limits.time) {
                over_limit = Some(Ending::Idle);
            }
            keep_end(&mut self.streams.stderr)?;
            send(&mut io::stdout(), &Reply::Running)?;
        }
        Ok(Watched { usage, over_limit })
    }

    fn exceeded(&self, usage: Usage) -> io::Result<Option<Ending>> {
        Ok(if self.streams.stdout.metadata()?.len() > self.limits.output {
            Some(Ending::OverOutput)
        } else if self.folder.map_or(0, bytes_below) > self.limits.files {
            Some(Ending::OverFiles)
        } else if usage.memory > self.limits.memory {
            Some(Ending::OverMemory)
        } else if usage.time > self.limits.time {
            Some(Ending::OverTime)
        } else {
            None
        })
    }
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
