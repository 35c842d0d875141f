//! The program gets a process group, which is killed as a whole. On Linux, a process that leaves
//! the group becomes the supervisor's child when its parent dies, and is killed then.
//!
//! Running processes are measured through `/proc`. Without it, a run is measured when it ends.

use std::fs;
use std::io::{self, Read};
use std::ops::Range;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::{ResUse, Wait4};

use crate::{Ending, Program, RunLimits, Usage};

/// In [`stat_fields`]: the user and the system time of a process, and of its finished children.
const CPU_TIME_FIELDS: Range<usize> = 11..15;
const RESIDENT_PAGES_FIELD: usize = 21;

/// Gives the process a group of its own, so that Ctrl-C and signals to our group miss it.
pub(crate) fn detach(command: &mut Command) {
    command.process_group(0);
}

/// The supervisor's process, prepared to be a parent.
pub(crate) struct Host {
    /// Receives a byte whenever a child ends.
    child_ended: UnixStream,
}

pub(crate) struct ProcessTree<'a> {
    host: &'a mut Host,
    /// `None` after everything has been killed.
    child: Option<Child>,
    pid: Pid,
}

impl Host {
    pub(crate) fn new() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        {
            process::set_child_subreaper(Some(process::getpid()))?;
            // With another name, it survives `killall -9 TOOL` and can clean up.
            rustix::thread::set_name(c"supervisor")?;
        }
        set_limit(Resource::Core, 0);
        let (child_ended, sender) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, sender)?;
        Ok(Self { child_ended })
    }

    pub(crate) fn spawn(
        &mut self,
        command: &mut Command,
        _: &Program,
        limits: RunLimits,
    ) -> io::Result<ProcessTree<'_>> {
        set_limit(Resource::Stack, limits.stack);
        // The supervisor adds up the files it can see. This also stops one that is already deleted.
        set_limit(Resource::Fsize, limits.files.max(limits.output).saturating_mul(2));
        detach(command);
        let child = command.spawn()?;
        Ok(ProcessTree { host: self, pid: Pid::from_child(&child), child: Some(child) })
    }
}

/// Sets a limit for our children to inherit, as far as the system allows.
fn set_limit(resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

impl ProcessTree<'_> {
    /// Waits up to `timeout`, and tells whether the program itself has ended.
    pub(crate) fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        self.host.child_ended.set_read_timeout(Some(timeout))?;
        let _ = self.host.child_ended.read(&mut [0; 64]);
        // The child is not reaped yet, so its group's id cannot be reused.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid), options)?.is_some())
    }

    /// Sends the program a signal, and gives it a moment to print its stack.
    pub(crate) fn signal(&mut self, signal: i32) -> io::Result<()> {
        if let Some(signal) = Signal::from_named_raw(signal) {
            let _ = process::kill_process(self.pid, signal);
        }
        self.wait(Duration::from_millis(700))?;
        Ok(())
    }

    /// The CPU time so far, and the memory now.
    pub(crate) fn usage(&self) -> Usage {
        let mut ticks = 0;
        let mut pages = 0;
        for pid in descendants() {
            let stat = stat_fields(format!("/proc/{pid}/stat").into());
            let fields: Vec<u64> =
                stat.split(' ').map(|field| field.parse().unwrap_or(0)).collect();
            ticks += fields.get(CPU_TIME_FIELDS).unwrap_or_default().iter().sum::<u64>();
            pages += fields.get(RESIDENT_PAGES_FIELD).unwrap_or(&0);
        }
        let time = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        Usage { time, memory: pages * page_size() as u64 }
    }

    /// Whether one of its threads is running, or would be if a core were free.
    pub(crate) fn wants_a_core(&self) -> bool {
        descendants()
            .into_iter()
            .flat_map(threads)
            .any(|thread| stat_fields(thread.join("stat")).starts_with('R'))
    }

    /// Kills whatever is left, and returns how the program itself ended.
    pub(crate) fn finish(mut self) -> io::Result<(Ending, Usage)> {
        self.kill().expect("only this method and `drop` kill")
    }

    /// A signal can only fail if its process is gone already, or is not ours to kill.
    fn kill(&mut self) -> Option<io::Result<(Ending, Usage)>> {
        let mut child = self.child.take()?;
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = child.kill();
        let ended = child.wait4();
        let start = Instant::now();
        // `wait` fails when there are no children left.
        while let Ok(reaped) = process::wait(WaitOptions::NOHANG)
            && start.elapsed() < Duration::from_secs(2)
        {
            if reaped.is_none() {
                for pid in descendants() {
                    let _ = process::kill_process(pid, Signal::KILL);
                }
            }
        }
        Some(ended.map(|ResUse { status, rusage }| {
            let usage = Usage { time: rusage.utime + rusage.stime, memory: rusage.maxrss };
            match status.signal() {
                Some(signal) => (Ending::Signal(signal), usage),
                None => (Ending::Exited(status.code().unwrap_or(1)), usage),
            }
        }))
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The fields after the name, which may contain any bytes. See proc_pid_stat(5).
fn stat_fields(path: PathBuf) -> String {
    let stat = fs::read(path).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().to_owned()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|thread| thread.path())
}

fn descendants() -> Vec<Pid> {
    let mut found = vec![process::getpid()];
    let mut done = 0;
    while let Some(&pid) = found.get(done) {
        for thread in threads(pid) {
            let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
            found.extend(list.split(' ').filter_map(|pid| Pid::from_raw(pid.parse().ok()?)));
        }
        done += 1;
    }
    found.split_off(1)
}
