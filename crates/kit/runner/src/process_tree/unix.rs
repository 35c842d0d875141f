//! The program gets a process group, which is killed as a whole. On Linux, a process that leaves
//! the group becomes the supervisor's child when its parent dies, and is killed then.
//!
//! Running processes are measured through `/proc`. Without it, a run is measured when it ends.

use std::fs;
use std::io::{self, Read};
use std::ops::Range;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::Wait4;

use crate::{Ending, Program, RunLimits, Usage};

/// In [`stat_fields`]: the user and the system time of a process, and of its finished children.
const CPU_TIME_FIELDS: Range<usize> = 11..15;
/// In [`stat_fields`]: the pages of memory that a process has resident.
const RESIDENT_PAGES_FIELD: usize = 21;

/// How long a program may take to print its stack.
const TIME_TO_PRINT_STACK: Duration = Duration::from_millis(700);
/// How long we go on killing what a program has left behind.
const MAX_TIME_TO_KILL: Duration = Duration::from_secs(2);

/// Gives the process a group of its own, so that Ctrl-C and signals to our group miss it.
pub(crate) fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Starts the programs of one supervisor. Making it changes settings of the whole process, so a
/// supervisor makes only one.
pub(crate) struct Host {
    /// Receives a byte whenever a child ends.
    child_ended: UnixStream,
}

/// A running program and all that it has started. They are killed when this is dropped.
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
            // A process of the program whose parent dies then becomes our child, and not `init`'s.
            process::set_child_subreaper(Some(process::getpid()))?;
            // With another name, it survives `killall -9 TOOL` and can clean up.
            rustix::thread::set_name(c"supervisor")?;
        }
        // A crash must not leave a core dump.
        set_limit(Resource::Core, 0);
        let (child_ended, sender) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, sender)?;
        Ok(Self { child_ended })
    }

    /// Starts `command` in a process group of its own. Of the `limits`, the system enforces only
    /// the stack and a bound on each file. The supervisor's monitor enforces the rest.
    pub(crate) fn spawn(
        &mut self,
        command: &mut Command,
        _: &Program,
        limits: RunLimits,
    ) -> io::Result<ProcessTree<'_>> {
        set_limit(Resource::Stack, limits.stack);
        // The monitor adds up the files that it can see, but a program can go on writing to one
        // that it has deleted. This bound stops that too. It is above our own limits, so that the
        // monitor can see a file go over them.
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
        // The bytes only wake us up, so it does not matter whether any came.
        let _ = self.host.child_ended.read(&mut [0; 64]);
        // `NOWAIT` leaves the child unreaped, so no other process can take the id of its group
        // before we kill that group.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid), options)?.is_some())
    }

    /// Sends the program a signal, and gives it a moment to print its stack.
    pub(crate) fn ask_for_stack(&mut self, signal: i32) -> io::Result<()> {
        if let Some(signal) = Signal::from_named_raw(signal) {
            let _ = process::kill_process(self.pid, signal);
        }
        self.wait(TIME_TO_PRINT_STACK)?;
        Ok(())
    }

    /// The CPU time so far, and the memory now.
    pub(crate) fn usage(&self) -> Usage {
        let mut ticks = 0;
        let mut pages = 0;
        for pid in descendants() {
            let stat = stat_fields(Path::new(&format!("/proc/{pid}/stat")));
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
        for pid in descendants() {
            for thread in thread_folders(pid) {
                // The first field is the state of the thread.
                if stat_fields(&thread.join("stat")).starts_with('R') {
                    return true;
                }
            }
        }
        false
    }

    /// Kills whatever is left, and returns how the program itself ended.
    pub(crate) fn finish(mut self) -> io::Result<(Ending, Usage)> {
        let child = self.child.take().expect("only this method and `drop` take the child");
        self.kill(child)
    }

    /// Errors of signals are ignored: their process is gone already, or is not ours to kill.
    fn kill(&self, mut child: Child) -> io::Result<(Ending, Usage)> {
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = child.kill();
        let ended = child.wait4();
        kill_orphans();

        let ended = ended?;
        let ending = match ended.status.signal() {
            Some(signal) => Ending::Signal(signal),
            None => Ending::Exited(ended.status.code().unwrap_or(1)),
        };
        let time = ended.rusage.utime + ended.rusage.stime;
        Ok((ending, Usage { time, memory: ended.rusage.maxrss }))
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        if let Some(child) = self.child.take() {
            let _ = self.kill(child);
        }
    }
}

/// Kills and reaps the processes that have become the supervisor's children.
fn kill_orphans() {
    let start = Instant::now();
    // `wait` fails when there are no children left. It gives `None` if some are left and all of
    // those are still running.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG)
        && start.elapsed() < MAX_TIME_TO_KILL
    {
        if reaped.is_none() {
            for pid in descendants() {
                let _ = process::kill_process(pid, Signal::KILL);
            }
        }
    }
}

/// The fields of a `stat` file that follow the name of the process: `R 1 ...` of
/// `42 (name) R 1 ...`. The name may contain any bytes, even `) `. See proc_pid_stat(5).
fn stat_fields(path: &Path) -> String {
    let stat = fs::read(path).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().to_owned()
}

/// Every process below the supervisor, found by a breadth-first search.
fn descendants() -> Vec<Pid> {
    let mut found = children(process::getpid());
    let mut next = 0;
    while let Some(&pid) = found.get(next) {
        found.extend(children(pid));
        next += 1;
    }
    found
}

fn children(parent: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in thread_folders(parent) {
        let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
        children.extend(list.split(' ').filter_map(|pid| Pid::from_raw(pid.parse().ok()?)));
    }
    children
}

/// The folder in `/proc` of each thread of a process.
fn thread_folders(pid: Pid) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(format!("/proc/{pid}/task")) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}
