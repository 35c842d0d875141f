//! On other systems, only the program itself is measured and killed.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use crate::{Ending, RunLimits, Usage};

pub(crate) fn detach(_: &mut Command) {}

pub(crate) struct Host;

pub(crate) struct ProcessTree(Child);

impl Host {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn spawn(&mut self, command: &mut Command, _: RunLimits) -> io::Result<ProcessTree> {
        command.spawn().map(ProcessTree)
    }
}

impl ProcessTree {
    pub(crate) fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        std::thread::sleep(timeout);
        Ok(self.0.try_wait()?.is_some())
    }

    pub(crate) fn usage(&self) -> Usage {
        Usage::default()
    }

    pub(crate) fn finish(mut self) -> io::Result<(Ending, Usage)> {
        let _ = self.0.kill();
        let (status, usage) = crate::trusted::wait(&mut self.0)?;
        Ok((Ending::Exited(status.code().unwrap_or(1)), usage))
    }
}
