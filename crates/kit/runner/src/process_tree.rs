//! Ends a program together with everything that it started.
//!
//! On Unix the program gets a process group, and the group is killed. On Linux, a process that
//! left the group is handed to us when its parent dies, and is killed then. Elsewhere only the
//! program itself is.

use std::process::{Child, Command};

pub(super) fn adopt_orphans() {
    // If the kernel refuses, the process group still catches all but daemons.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn isolate(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// Errors are ignored throughout: they say that a process is gone already.
pub(super) fn kill(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
    #[cfg(target_os = "linux")]
    linux::kill_orphans();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait};

    /// One program runs at a time, so any child that we still have is an orphan of it.
    pub(super) fn kill_orphans() {
        let start = Instant::now();
        // `wait` fails once there are no children. The deadline is for one that we may not kill.
        while let Ok(reaped) = wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                if start.elapsed() > Duration::from_secs(2) {
                    return;
                }
                for child in children() {
                    let _ = kill_process(child, Signal::KILL);
                }
            }
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // "pid (name) state parent ...", where the name may hold any bytes.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let parent = String::from_utf8_lossy(&stat)
                .rsplit_once(") ")?
                .1
                .split(' ')
                .nth(1)?
                .parse()
                .ok()?;
            (Pid::from_raw(parent) == Some(getpid())).then_some(pid)
        })
    }
}
