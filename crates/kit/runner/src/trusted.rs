//! Programs that need no limits, such as cargo and our own tools.

use std::io;
use std::process::{Child, Command, ExitStatus};

use anyhow::{Context, Result, ensure};

use crate::Usage;

/// The standard output of a command that must succeed.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| cannot_start(command))?;
    let (status, stderr) = (output.status, String::from_utf8_lossy(&output.stderr));
    ensure!(status.success(), "{command:?} ended with {status}\n{}", stderr.trim_end());
    Ok(output.stdout)
}

/// Runs a command to its end, and measures it.
pub fn measure(command: &mut Command) -> Result<(ExitStatus, Usage)> {
    Ok(wait(&mut command.spawn().with_context(|| cannot_start(command))?)?)
}

#[cfg(unix)]
pub(crate) fn wait(child: &mut Child) -> io::Result<(ExitStatus, Usage)> {
    let wait4::ResUse { status, rusage } = wait4::Wait4::wait4(child)?;
    Ok((status, Usage { time: rusage.utime + rusage.stime, memory: rusage.maxrss }))
}

#[cfg(windows)]
fn wait(child: &mut Child) -> io::Result<(ExitStatus, Usage)> {
    use std::os::windows::io::AsHandle;
    let job = crate::win32::Job::new()?;
    // This fails only if the child has ended already, and then it used almost no time.
    let _ = job.add(child.as_handle());
    let (status, memory) = (child.wait()?, crate::win32::peak_memory(child.as_handle()));
    Ok((status, Usage { time: job.cpu_time(), memory }))
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}
