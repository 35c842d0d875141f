//! One run of a program: its limits, what it used, and how it ended.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// All that is known of a run that has finished.
#[derive(Clone)]
pub struct Run {
    /// Whether the program exited, crashed or was stopped at a limit.
    pub ending: Ending,
    /// The time and the memory of the program and all its children.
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

/// The limits of one run. They apply to the program and all its children together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RunLimits {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// The stack, in bytes. On Windows it is fixed when a program is linked.
    pub stack: u64,
    /// Standard output, in bytes.
    pub output: u64,
    /// All the files in its temporary folder, in bytes.
    pub files: u64,
}

/// What a run has used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The memory, rounded up.
    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(1 << 20)
    }

    /// The larger time and the larger memory.
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The program exited within the limits, with this code.
    Exited(i32),
    /// This Unix signal ended it.
    Signal(i32),
    /// It used too much CPU time.
    OverTime,
    /// It slept or waited for several times the time limit.
    Idle,
    /// It used too much memory.
    OverMemory,
    /// It printed too much.
    OverOutput,
    /// It wrote too much to files.
    OverFiles,
}
