//! The files that stand for the standard streams of a program. Every run uses the same three.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::{STDERR, STDIN, STDOUT};

/// How much of the end of a long standard error is kept.
const KEPT_STDERR_BYTES: u64 = 64 << 10;

/// The program gets copies of these handles, which share their positions with ours. So our position
/// in `stdin` tells whether the program has read from it.
pub(super) struct StreamFiles {
    pub(super) stdin: File,
    pub(super) stdout: File,
    pub(super) stderr: File,
}

impl StreamFiles {
    /// Opens the input that the runner has made in `folder`, and makes the two outputs.
    pub(super) fn open(folder: &Path) -> io::Result<Self> {
        let mut new_file = File::options();
        new_file.read(true).write(true).create_new(true);
        Ok(Self {
            stdin: File::open(folder.join(STDIN))?,
            stdout: new_file.open(folder.join(STDOUT))?,
            stderr: new_file.open(folder.join(STDERR))?,
        })
    }

    /// Prepares the files for the next run.
    pub(super) fn reset(&mut self) -> io::Result<()> {
        self.stdin.rewind()?;
        clear(&mut self.stdout)?;
        clear(&mut self.stderr)
    }

    pub(super) fn was_stdin_read(&mut self) -> io::Result<bool> {
        Ok(self.stdin.stream_position()? > 0)
    }

    /// Cuts standard error down to its last [`KEPT_STDERR_BYTES`] once it is over twice that long,
    /// so that a flood cannot fill the disk.
    pub(super) fn trim_stderr(&mut self) -> io::Result<()> {
        let file = &mut self.stderr;
        if file.metadata()?.len() <= 2 * KEPT_STDERR_BYTES {
            return Ok(());
        }
        let mut end = Vec::new();
        file.seek(SeekFrom::End(-(KEPT_STDERR_BYTES as i64)))?;
        file.take(KEPT_STDERR_BYTES).read_to_end(&mut end)?;
        clear(file)?;
        file.write_all(&end)
    }
}

fn clear(file: &mut File) -> io::Result<()> {
    file.rewind()?;
    file.set_len(0)
}
