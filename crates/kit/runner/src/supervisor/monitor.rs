//! Holds a running program to its limits.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::streams::StreamFiles;
use super::{Reply, send};
use crate::process_tree::ProcessTree;
use crate::{Ending, RunLimits, Usage, ensure_not_interrupted};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);
/// Each file counts as at least this much, so that many empty ones cannot fill the disk either.
const BLOCK_BYTES: u64 = 4096;

/// A program is idle once it has slept for this many time limits, and at least [`MIN_IDLE_TIME`].
const IDLE_TIME_LIMITS: u32 = 3;
const MIN_IDLE_TIME: Duration = Duration::from_secs(1);
/// Only Linux tells sleeping apart from waiting for a core. Elsewhere a program on a busy machine
/// seems to sleep, so this many times its CPU time is taken off the time that it has slept.
const MAX_SLOWDOWN: u32 = 10;

pub(super) struct Monitor<'a> {
    pub(super) limits: RunLimits,
    pub(super) streams: &'a mut StreamFiles,
    /// The folder of the program's own files, if it has one.
    pub(super) folder: Option<&'a Path>,
}

/// What is known of a run when the program has ended, or must be stopped.
pub(super) struct Watched {
    pub(super) usage: Usage,
    /// The limit that the program has gone over. It is `None` if the program has ended by itself,
    /// or the user has pressed Ctrl-C.
    pub(super) exceeded_limit: Option<Ending>,
}

impl Monitor<'_> {
    /// Waits until the program ends, goes over a limit, or is interrupted.
    pub(super) fn watch(&mut self, tree: &mut ProcessTree) -> io::Result<Watched> {
        let mut usage = Usage::default();
        let mut exceeded_limit = None;
        let mut time_asleep = Duration::ZERO;
        let mut last_tick = Instant::now();
        while exceeded_limit.is_none() && ensure_not_interrupted().is_ok() {
            let has_ended = tree.wait(TICK)?;
            if has_ended {
                break;
            }
            usage = usage.max(tree.usage());
            if !tree.wants_a_core() {
                time_asleep += last_tick.elapsed();
            }
            last_tick = Instant::now();

            exceeded_limit = self.exceeded_limit(usage)?;
            if exceeded_limit.is_none() && self.is_idle(time_asleep, usage.time) {
                exceeded_limit = Some(Ending::Idle);
            }
            self.streams.trim_stderr()?;
            send(&mut io::stdout(), &Reply::Running)?;
        }
        Ok(Watched { usage, exceeded_limit })
    }

    /// The limit that the output, the files or this `usage` is over, if any.
    pub(super) fn exceeded_limit(&self, usage: Usage) -> io::Result<Option<Ending>> {
        let output_bytes = self.streams.stdout.metadata()?.len();
        let ending = if output_bytes > self.limits.output {
            Some(Ending::OverOutput)
        } else if self.file_bytes() > self.limits.files {
            Some(Ending::OverFiles)
        } else if usage.memory > self.limits.memory {
            Some(Ending::OverMemory)
        } else if usage.time > self.limits.time {
            Some(Ending::OverTime)
        } else {
            None
        };
        Ok(ending)
    }

    /// The size of everything in the program's folder.
    fn file_bytes(&self) -> u64 {
        let Some(folder) = self.folder else { return 0 };
        let mut total = 0;
        for entry in WalkDir::new(folder).into_iter().flatten() {
            if let Ok(metadata) = entry.metadata() {
                total += metadata.len().max(BLOCK_BYTES);
            }
        }
        total
    }

    fn is_idle(&self, time_asleep: Duration, cpu_time: Duration) -> bool {
        let certain_sleep = time_asleep.saturating_sub(MAX_SLOWDOWN * cpu_time);
        let allowed_sleep = self.limits.time.saturating_mul(IDLE_TIME_LIMITS).max(MIN_IDLE_TIME);
        certain_sleep > allowed_sleep
    }
}
