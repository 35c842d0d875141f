//! What a package needs to know about a problem: its `problem.toml`, and what the tool declares.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use kit_runner::trusted::output_of;

use crate::workspace;

#[derive(serde::Deserialize)]
pub(crate) struct Settings {
    pub(super) title: String,
    pub(super) uuid: String,
    pub(super) seconds: u64,
    pub(super) megabytes: u64,
    pub(super) side: usize,
    pub(super) cases: usize,
    pub(super) shapes: Vec<String>,
}

impl Settings {
    pub(crate) fn read(tool: &str, binary: &Path) -> Result<Self> {
        let file = fs::read(workspace::problem(tool).join("problem.toml"))?;
        let limits = output_of(Command::new(binary).args(["gen", "--describe"]))?;
        Ok(toml::from_slice(&[file, limits].concat())?)
    }

    pub(crate) fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }
}
