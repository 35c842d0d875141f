//! Runs the programs that the tasks trust: cargo, g++ and our own tools.

use std::fs::File;
use std::io::{Read, Seek};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use wait4::Wait4;

/// What one run of a program took.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub(crate) wall_ms: f64,
    /// The most memory that it had resident.
    pub(crate) peak_bytes: u64,
}

/// Runs a command to its end. Returns whether it succeeded.
pub(crate) fn exits_with_zero(command: &mut Command) -> Result<bool> {
    Ok(spawn(command)?.wait()?.success())
}

/// Runs a command to its end, whatever its exit code is.
pub(crate) fn run_ignoring_exit_code(command: &mut Command) -> Result<()> {
    spawn(command)?.wait()?;
    Ok(())
}

/// The standard output of a command that must succeed.
pub(crate) fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| cannot_start(command))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{command:?} ended with {}\n{}",
        output.status,
        stderr.trim_end()
    );
    Ok(output.stdout)
}

/// Measures a command that must succeed.
pub(crate) fn measure(command: &mut Command) -> Result<Timing> {
    let start = Instant::now();
    let ended = spawn(command)?.wait4()?;
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    ensure!(ended.status.success(), "{command:?} ended with {}", ended.status);
    Ok(Timing { wall_ms, peak_bytes: ended.rusage.maxrss })
}

/// The output of a command, which is stopped if it takes longer than `limit`.
pub(crate) fn output_within(command: &mut Command, limit: Duration) -> Result<Output> {
    // Unlike a pipe, a file never fills up while we wait.
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = spawn(command)?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill()?;
        child.wait()?;
        bail!("it did not end in {} s", limit.as_secs());
    };
    Ok(Output { status, stdout: read_from_start(stdout)?, stderr: read_from_start(stderr)? })
}

fn read_from_start(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn spawn(command: &mut Command) -> Result<Child> {
    command.spawn().with_context(|| cannot_start(command))
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}
