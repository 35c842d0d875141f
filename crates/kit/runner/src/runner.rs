//! Prepares the files of a run, has a [supervisor](crate::supervisor) make it, and collects its
//! output.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::supervisor::{self, Outcome, Reply, Request, STDERR, STDIN, STDOUT, WORK};
use crate::{Program, Run, RunError, RunLimits, Streams, ensure_not_interrupted, process_tree};

/// The temporary folder counts as full if it has no room for this much.
const MIN_FREE_BYTES: usize = 64 << 10;

/// Runs one program at a time. No process of a program outlives its run.
pub struct Runner {
    supervisor: Child,
    /// The supervisor's standard output. It is `None` only while the runner is dropped.
    replies: Option<BufReader<ChildStdout>>,
    /// The file that is the program's standard input.
    input: File,
    folder: TempDir,
}

impl Runner {
    /// Starts this executable again, so its `main` must call [`crate::supervise_if_asked`] first.
    pub fn new() -> Result<Self, RunError> {
        let folder = tempfile::tempdir()?;
        let input = File::create(folder.path().join(STDIN))?;
        fs::create_dir(folder.path().join(WORK))?;
        let mut command = Command::new(std::env::current_exe().map_err(RunError::supervisor)?);
        command.arg(supervisor::FLAG).arg(folder.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        process_tree::detach(&mut command);
        let mut supervisor = command.spawn().map_err(RunError::supervisor)?;
        let replies = supervisor.stdout.take().map(BufReader::new);
        Ok(Self { supervisor, replies, input, folder })
    }

    /// The runner's temporary folder. The supervisor removes it, even if this process is killed.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs `program` on `input`. `cancel` is called again and again during the run, which fails
    /// with [`RunError::Cancelled`] as soon as it returns true. After an error, the runner cannot
    /// be used again.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: RunLimits,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Run, RunError> {
        self.write_input(&program.streams, input)?;
        let Outcome { ending, usage, read_input } = self.ask_supervisor(program, limits, cancel)?;
        let files = self.files_made(&program.streams)?;
        let mut output = Vec::new();
        if let Some(path) = self.output_path(&program.streams, &files) {
            File::open(path)?.take(limits.output).read_to_end(&mut output)?;
        }
        self.empty_work_folder()?;
        let stderr = fs::read(self.folder().join(STDERR))?;
        Ok(Run { ending, usage, read_input, files, output, stderr })
    }

    fn work_folder(&self) -> PathBuf {
        self.folder().join(WORK)
    }

    fn write_input(&mut self, streams: &Streams, input: &[u8]) -> io::Result<()> {
        let stdin = match streams {
            Streams::Files { .. } => &[],
            Streams::Standard | Streams::Any { .. } => input,
        };
        self.input.rewind()?;
        self.input.write_all(stdin)?;
        self.input.set_len(stdin.len() as u64)?;
        for name in streams.input_files() {
            fs::write(self.work_folder().join(name), input)?;
        }
        Ok(())
    }

    /// The sorted names of the regular files that the program has made in its folder.
    fn files_made(&self, streams: &Streams) -> io::Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.work_folder())?.flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_file())
                && let Ok(name) = entry.file_name().into_string()
                && !streams.input_files().contains(&name)
            {
                files.push(name);
            }
        }
        files.sort();
        Ok(files)
    }

    /// The file that has the program's output. It is `None` if the program had to make an output
    /// file, and has not.
    fn output_path(&self, streams: &Streams, files_made: &[String]) -> Option<PathBuf> {
        let stdout = self.folder().join(STDOUT);
        match streams {
            Streams::Standard => Some(stdout),
            Streams::Files { output, .. } if files_made.contains(output) => {
                Some(self.work_folder().join(output))
            }
            Streams::Files { .. } => None,
            Streams::Any { .. } => match files_made.first() {
                Some(name) => Some(self.work_folder().join(name)),
                None => Some(stdout),
            },
        }
    }

    fn empty_work_folder(&self) -> io::Result<()> {
        let work = self.work_folder();
        if fs::read_dir(&work)?.next().is_some() {
            fs::remove_dir_all(&work)?;
            fs::create_dir(&work)?;
        }
        Ok(())
    }

    /// Fails if the temporary folder is full. A full folder cuts a program's output short, so a
    /// failed run must not be held against the program until this has passed.
    pub fn ensure_room(&self) -> Result<(), RunError> {
        let mut file = tempfile::tempfile_in(self.folder())?;
        file.write_all(&[0; MIN_FREE_BYTES])?;
        Ok(())
    }

    fn ask_supervisor(
        &mut self,
        program: &Program,
        limits: RunLimits,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Outcome, RunError> {
        ensure_wanted(cancel)?;
        let requests = self.supervisor.stdin.as_mut().expect("the pipe is open until `drop`");
        let replies = self.replies.as_mut().expect("the pipe is open until `drop`");
        let request = Request { program: program.clone(), limits };
        supervisor::send(requests, &request).map_err(RunError::supervisor)?;
        for line in replies.lines() {
            let line = line.map_err(RunError::supervisor)?;
            match serde_json::from_str(&line).map_err(RunError::supervisor)? {
                Reply::Finished(outcome) => return outcome,
                Reply::Running => ensure_wanted(cancel)?,
            }
        }
        Err(RunError::supervisor(io::ErrorKind::BrokenPipe))
    }
}

/// The `cancel` of a run that is always needed to its end.
pub fn never_cancel() -> bool {
    false
}

fn ensure_wanted(cancel: &dyn Fn() -> bool) -> Result<(), RunError> {
    if cancel() {
        return Err(RunError::Cancelled);
    }
    ensure_not_interrupted()
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes the pipe of replies, and `wait` closes the pipe of requests. With both
        // closed, the supervisor kills the program and exits.
        self.replies = None;
        let _ = self.supervisor.wait();
    }
}
