//! The supervisor: this executable, started again to be the parent of the user's program.
//!
//! It is a separate process for three reasons:
//!
//! - Its children are all the program's, so it never kills another process.
//! - On Linux a child's peak memory starts at its parent's. The supervisor is small, so it adds
//!   little to what is measured.
//! - It survives if the tool is killed: it sees its pipes close, and cleans up.
//!
//! It reads each `Request` of its runner on standard input, and writes its replies on standard
//! output. `monitor` holds the program to its limits, and `streams` has the files that it reads and
//! writes.

mod monitor;
mod streams;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, exit};

use serde::{Deserialize, Serialize};

use crate::confine::{PROBE_FLAG, try_files};
use crate::process_tree::Host;
use crate::{Ending, Folder, Program, RunError, RunLimits, Usage, ensure_not_interrupted};
use monitor::Monitor;
use streams::StreamFiles;

/// The first argument of a supervisor. The second is its runner's folder.
pub(crate) const FLAG: &str = "--internal-supervisor";
// As on a judge, the program's streams are files. They are in the runner's folder.
pub(crate) const STDIN: &str = "stdin";
pub(crate) const STDOUT: &str = "stdout";
pub(crate) const STDERR: &str = "stderr";
/// The working folder of a program that runs in [`Folder::Empty`].
pub(crate) const WORK: &str = "work";

/// One run to do. Requests and replies are lines of JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) program: Program,
    pub(crate) limits: RunLimits,
}

/// What the supervisor knows of a finished run. The runner reads the output itself.
#[derive(Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) usage: Usage,
    pub(crate) read_input: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    /// Sent each time that the program is measured. The runner then checks whether it still wants
    /// the run, and the supervisor learns from a failed write that the runner has gone.
    Running,
    Finished(Result<Outcome, RunError>),
}

pub(crate) fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    pipe.write_all(line.as_bytes())
}

/// If this process was started as a supervisor, or as the probe of a sandbox, does that and exits.
pub fn supervise_if_asked() {
    let args: Vec<_> = std::env::args_os().collect();
    match &args[..] {
        [_, flag, folder] if flag == FLAG => match serve_and_clean_up(folder.as_ref()) {
            Ok(()) => exit(0),
            Err(_) => exit(1),
        },
        [_, flag, file] if flag == PROBE_FLAG => exit(try_files(file.as_ref())),
        _ => {}
    }
}

/// Does what the runner asks until its pipe closes, and then removes its `folder`.
fn serve_and_clean_up(folder: &Path) -> io::Result<()> {
    let served = Supervisor::new(folder).and_then(Supervisor::serve);
    fs::remove_dir_all(folder)?;
    served
}

struct Supervisor<'a> {
    folder: &'a Path,
    host: Host,
    streams: StreamFiles,
}

impl<'a> Supervisor<'a> {
    fn new(folder: &'a Path) -> io::Result<Self> {
        let streams = StreamFiles::open(folder)?;
        crate::catch_interrupts()?;
        Ok(Self { folder, host: Host::new()?, streams })
    }

    fn serve(mut self) -> io::Result<()> {
        for line in io::stdin().lines() {
            let request: Request = serde_json::from_str(&line?)?;
            let outcome = match self.run(&request.program, request.limits) {
                Ok(outcome) => outcome,
                // The runner has gone, so nobody is left to tell.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Err(error),
                Err(error) => Err(error.into()),
            };
            send(&mut io::stdout(), &Reply::Finished(outcome))?;
        }
        Ok(())
    }

    /// Runs `program` to its end. The outer error is the supervisor's own, such as a closed pipe.
    /// The inner one is a reason, for the runner, why there is no run.
    fn run(
        &mut self,
        program: &Program,
        limits: RunLimits,
    ) -> io::Result<Result<Outcome, RunError>> {
        self.streams.reset()?;
        let mut command = self.command(program)?;
        let mut tree = match self.host.spawn(&mut command, program, limits) {
            Ok(tree) => tree,
            Err(error) => {
                let program = program.args[0].to_string_lossy().into_owned();
                return Ok(Err(RunError::CannotStart { program, cause: error.to_string() }));
            }
        };
        let mut monitor =
            Monitor { limits, streams: &mut self.streams, folder: command.get_current_dir() };
        let watched = monitor.watch(&mut tree)?;
        #[cfg(unix)]
        if watched.exceeded_limit.is_some()
            && let Some(signal) = program.stack_signal
        {
            tree.ask_for_stack(signal)?;
        }

        let (own_ending, final_usage) = tree.finish()?;
        let usage = watched.usage.max(final_usage);
        let ending = match watched.exceeded_limit {
            // The program may have gone over a limit since the last tick.
            None => monitor.exceeded_limit(usage)?.unwrap_or(own_ending),
            // macOS has no `/proc`, so a busy program seems idle there. Its CPU time is known only
            // at its end, and may show that it was over the time limit instead.
            Some(Ending::Idle) => monitor.exceeded_limit(usage)?.unwrap_or(Ending::Idle),
            Some(limit) => limit,
        };
        self.streams.trim_stderr()?;
        let read_input = self.streams.was_stdin_read()?;
        Ok(ensure_not_interrupted().map(|()| Outcome { ending, usage, read_input }))
    }

    fn command(&self, program: &Program) -> io::Result<Command> {
        let mut command = Command::new(&program.args[0]);
        command.args(&program.args[1..]);
        command.envs(program.environment.iter().cloned());
        command.stdin(self.streams.stdin.try_clone()?);
        command.stdout(self.streams.stdout.try_clone()?);
        command.stderr(self.streams.stderr.try_clone()?);
        match &program.folder {
            Folder::Current => {}
            Folder::Build(build) => {
                command.current_dir(build).stderr(self.streams.stdout.try_clone()?);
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
            if let Some(own_folder) = command.get_current_dir() {
                writable.push(own_folder.to_owned());
            }
            crate::confine::linux::confine(&mut command, sandbox, writable);
        }
        Ok(command)
    }
}
