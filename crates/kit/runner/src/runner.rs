//! Our side of the conversation with a [supervisor](crate::supervisor).

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::supervisor::{self, Outcome, Reply, STDERR, STDIN, STDOUT, WORK};
use crate::{
    Ending, NoRun, Program, RunLimits, Streams, Usage, ensure_not_interrupted, process_tree,
};

/// One finished run.
#[derive(Clone)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it used.
    pub usage: Usage,
    /// Whether it read any of its standard input.
    pub read_input: bool,
    /// The names of the files that it made in its folder.
    pub files: Vec<String>,
    /// Its output, up to the limit.
    pub output: Vec<u8>,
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
    pub fn new() -> Result<Self, NoRun> {
        let folder = tempfile::tempdir()?;
        let input = File::create(folder.path().join(STDIN))?;
        fs::create_dir(folder.path().join(WORK))?;
        let mut command = Command::new(std::env::current_exe().map_err(NoRun::supervisor)?);
        command.arg(supervisor::FLAG).arg(folder.path());
        process_tree::detach(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut supervisor = command.spawn().map_err(NoRun::supervisor)?;
        let replies = supervisor.stdout.take().map(BufReader::new);
        Ok(Self { supervisor, replies, input, folder })
    }

    /// A temporary folder that is removed even if this process is killed.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs `program` on `input`. It fails with [`NoRun::Cancelled`] as soon as `cancel` is true.
    /// After an error, the runner cannot be used again.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: RunLimits,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Run, NoRun> {
        let work = self.folder.path().join(WORK);
        let (stdin, input_files) = match &program.streams {
            Streams::Standard => (input, &[][..]),
            Streams::Files { input, .. } => (&[][..], std::slice::from_ref(input)),
            Streams::Any { inputs } => (input, &inputs[..]),
        };
        self.input.rewind()?;
        self.input.write_all(stdin)?;
        self.input.set_len(stdin.len() as u64)?;
        input_files.iter().try_for_each(|name| fs::write(work.join(name), input))?;
        let Outcome { ending, usage, read_input } = self.supervise(program, limits, cancel)?;

        let left: Vec<_> = fs::read_dir(&work)?.flatten().collect();
        let plain = left.iter().filter(|file| file.file_type().is_ok_and(|kind| kind.is_file()));
        let mut files: Vec<_> =
            plain.filter_map(|file| file.file_name().into_string().ok()).collect();
        files.retain(|name| !input_files.contains(name));
        files.sort();
        let output_path = match (&program.streams, files.first()) {
            (Streams::Files { output, .. }, _) => files.contains(output).then(|| work.join(output)),
            (Streams::Any { .. }, Some(written)) => Some(work.join(written)),
            _ => Some(self.folder.path().join(STDOUT)),
        };
        let mut output = Vec::new();
        if let Some(path) = output_path {
            File::open(path)?.take(limits.output).read_to_end(&mut output)?;
        }
        if !left.is_empty() {
            fs::remove_dir_all(&work)?;
            fs::create_dir(&work)?;
        }
        let stderr = fs::read(self.folder.path().join(STDERR))?;
        Ok(Run { ending, usage, read_input, files, output, stderr })
    }

    /// Fails if the temporary folder is full. A program's output is then cut short by us.
    pub fn ensure_room(&self) -> Result<(), NoRun> {
        Ok(tempfile::tempfile_in(self.folder())?.write_all(&[0; 1 << 16])?)
    }

    fn supervise(
        &mut self,
        program: &Program,
        limits: RunLimits,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Outcome, NoRun> {
        let ensure_wanted =
            || if cancel() { Err(NoRun::Cancelled) } else { ensure_not_interrupted() };
        ensure_wanted()?;
        let pipes = self.supervisor.stdin.as_mut().zip(self.replies.as_mut());
        let (requests, replies) = pipes.expect("the pipes are open until the runner is dropped");
        supervisor::send(requests, &(program, limits)).map_err(NoRun::supervisor)?;
        for line in replies.lines() {
            let line = line.map_err(NoRun::supervisor)?;
            match serde_json::from_str(&line).map_err(NoRun::supervisor)? {
                Reply::Finished(outcome) => return outcome,
                Reply::Running => ensure_wanted()?,
            }
        }
        Err(NoRun::supervisor(io::ErrorKind::BrokenPipe))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // `wait` closes the other pipe. With both closed, the supervisor kills the program and exits.
        self.replies = None;
        let _ = self.supervisor.wait();
    }
}
