//! `testdata/TOOL/problem.toml`: what a judge must be told that the tool does not know.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::workspace;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    pub(super) title: String,
    pub(super) uuid: String,
    pub(super) seconds: u64,
    pub(super) megabytes: u64,
}

impl Settings {
    pub(crate) fn read(tool: &str) -> Result<Self> {
        let path = workspace::testdata(tool).join("problem.toml");
        let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(&path)?)?);
        read().with_context(|| path.display().to_string())
    }

    pub(crate) fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }
}
