//! Where things are, which tools there are, and how they are built.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::process::{exits_with_zero, output_of};

/// The top folder of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace")
}

/// The statement, solutions and planted faults of `tool`.
pub fn problem_folder(tool: &str) -> PathBuf {
    root().join("crates").join(tool).join("problem")
}

/// The test cases of `tool`.
pub fn testdata_folder(tool: &str) -> PathBuf {
    root().join("testdata").join(tool)
}

/// The folder that cargo builds in.
pub(crate) fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The names of the tools: every crate that has a `main.rs`.
pub fn tools() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in root().join("crates").read_dir()? {
        let entry = entry?;
        if entry.path().join("src/main.rs").is_file() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// The tools that were `named` on the command line, or all if none was.
pub(crate) fn chosen_tools(named: &[String]) -> Result<Vec<String>> {
    let mut tools = tools()?;
    if !named.is_empty() {
        tools.retain(|tool| named.contains(tool));
    }
    Ok(tools)
}

/// Reads a tool's name from the command line.
pub(crate) fn parse_tool(name: &str) -> Result<String> {
    let tools = tools()?;
    ensure!(tools.iter().any(|tool| tool == name), "the tools are {}", tools.join(", "));
    Ok(name.to_owned())
}

/// Every file below `folder`, in a fixed order.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Whether the name of `path` ends in a dot and `extension`.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// A folder of built tools.
#[derive(Clone)]
pub struct Binaries {
    folder: PathBuf,
    suffix: &'static str,
}

impl Binaries {
    /// Builds every tool in release mode.
    pub fn release() -> Result<Self> {
        build(cargo_build("release").args(tool_packages()?))?;
        Ok(Self::found_in(&target_dir().join("release")))
    }

    /// Builds every tool without the kit, as `cargo solve` does.
    pub fn without_kit() -> Result<Self> {
        build(cargo_build("solvers").arg("--no-default-features").args(tool_packages()?))?;
        Ok(Self::found_in(&target_dir().join("solvers")))
    }

    /// Builds every tool as `cargo test` does, so that nothing is compiled twice. The tests are
    /// built too: without them cargo would give a dependency other features, and build it again.
    pub fn for_tests() -> Result<Self> {
        build(cargo_build("dev").args(["--quiet", "--bins", "--tests"]))?;
        Ok(Self::found_in(&target_dir().join("debug")))
    }

    /// Builds every tool in the profile `dev`, which is the quickest to build.
    pub(crate) fn debug() -> Result<Self> {
        build(cargo_build("dev").arg("--quiet").args(tool_packages()?))?;
        Ok(Self::found_in(&target_dir().join("debug")))
    }

    /// Builds every tool for the platform `target`, to run without shared libraries.
    pub(crate) fn standalone(target: &str) -> Result<Self> {
        let mut cargo = cargo_build("release");
        // `--target` is needed even for this machine. Without it, `crt-static` would also apply to
        // the procedural macros, which cannot be linked statically.
        cargo.args(tool_packages()?).args(["--target", target]);
        build(cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+crt-static"))?;
        let suffix = if target.contains("windows") { ".exe" } else { "" };
        Ok(Self { folder: target_dir().join(target).join("release"), suffix })
    }

    /// Tools for this machine that are built already.
    pub(crate) fn found_in(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), suffix: EXE_SUFFIX }
    }

    /// Builds an example of xtask in release mode, with the feature of the same name.
    pub(crate) fn release_example(name: &str) -> Result<PathBuf> {
        let selection = ["--package", "xtask", "--example", name, "--features", name];
        build(cargo_build("release").args(selection))?;
        Ok(target_dir().join(format!("release/examples/{name}{EXE_SUFFIX}")))
    }

    /// The binary of `tool`.
    pub fn path(&self, tool: &str) -> PathBuf {
        self.folder.join(format!("{tool}{}", self.suffix))
    }
}

/// The target triple of this machine.
pub(crate) fn host() -> Result<String> {
    let mut rustc = Command::new(program_from_env("RUSTC", "rustc"));
    let output = output_of(rustc.args(["--print", "host-tuple"]))?;
    Ok(String::from_utf8(output)?.trim().to_owned())
}

/// The program that the environment `variable` names, or else `default`.
fn program_from_env(variable: &str, default: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| default.into())
}

fn cargo_build(profile: &str) -> Command {
    let mut cargo = Command::new(program_from_env("CARGO", "cargo"));
    cargo.current_dir(root()).args(["build", "--profile", profile]);
    cargo.arg("--target-dir").arg(target_dir());
    cargo
}

/// The options of cargo that select the tools.
fn tool_packages() -> Result<Vec<String>> {
    Ok(tools()?.iter().map(|tool| format!("--package={tool}")).collect())
}

fn build(cargo: &mut Command) -> Result<()> {
    ensure!(exits_with_zero(cargo)?, "the build failed");
    Ok(())
}
