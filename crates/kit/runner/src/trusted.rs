//! Programs that need no limits, such as a compiler that is asked for its version.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The standard output of a command that must succeed.
pub(crate) fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| cannot_start(command))?;
    let status = output.status;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(status.success(), "{command:?} ended with {status}\n{}", stderr.trim_end());
    Ok(output.stdout)
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}
