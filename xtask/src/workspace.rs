//! Where things are, which tools there are, and how they are built.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use kit_runner::trusted::{measure, output_of};
use walkdir::WalkDir;

/// The top folder of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace")
}

/// The statement, solutions and planted faults of `tool`.
pub fn problem(tool: &str) -> PathBuf {
    root().join("crates").join(tool).join("problem")
}

/// The test cases of `tool`.
pub fn testdata(tool: &str) -> PathBuf {
    root().join("testdata").join(tool)
}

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

/// A folder of freshly built tools.
pub struct Binaries {
    folder: PathBuf,
    suffix: &'static str,
}

impl Binaries {
    /// Builds every tool in release mode.
    pub fn release() -> Result<Self> {
        build(&mut cargo_build(&tools()?))?;
        Ok(Self { folder: target_dir().join("release"), suffix: EXE_SUFFIX })
    }

    /// Builds an example of xtask in release mode, with the feature of the same name.
    pub(crate) fn release_example(name: &str) -> Result<PathBuf> {
        build(cargo_build(&["xtask".into()]).args(["--example", name, "--features", name]))?;
        Ok(target_dir().join(format!("release/examples/{name}{EXE_SUFFIX}")))
    }

    /// Builds every tool as `cargo test` does, so that nothing is compiled twice. Without the tests,
    /// a dependency would have other features.
    pub fn for_tests() -> Result<Self> {
        Self::debug(&["--bins", "--tests"])
    }

    /// Builds these `targets` of every package, without optimisation.
    pub(crate) fn debug(targets: &[&str]) -> Result<Self> {
        let mut cargo = Command::new(program("CARGO", "cargo"));
        cargo.current_dir(root()).args(["build", "--quiet"]).args(targets);
        build(cargo.arg("--target-dir").arg(target_dir()))?;
        Ok(Self { folder: target_dir().join("debug"), suffix: EXE_SUFFIX })
    }

    /// Builds every tool for the platform `target`, to run without shared libraries.
    pub(crate) fn standalone(target: &str) -> Result<Self> {
        let mut cargo = cargo_build(&tools()?);
        // Without `--target` the flag would reach the procedural macros, which cannot be static.
        build(
            cargo
                .args(["--target", target])
                .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+crt-static"),
        )?;
        let suffix = if target.contains("windows") { ".exe" } else { "" };
        Ok(Self { folder: target_dir().join(target).join("release"), suffix })
    }

    /// The binary of `tool`.
    pub fn path(&self, tool: &str) -> PathBuf {
        self.folder.join(format!("{tool}{}", self.suffix))
    }
}

/// The target triple of this machine.
pub(crate) fn host() -> Result<String> {
    Ok(String::from_utf8(output_of(rustc().args(["--print", "host-tuple"]))?)?.trim().to_owned())
}

fn rustc() -> Command {
    Command::new(program("RUSTC", "rustc"))
}

fn program(variable: &str, default: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| default.into())
}

fn cargo_build(tools: &[String]) -> Command {
    let mut cargo = Command::new(program("CARGO", "cargo"));
    cargo.current_dir(root()).args(["build", "--release", "--target-dir"]).arg(target_dir());
    cargo.args(tools.iter().flat_map(|tool| ["--package", tool]));
    cargo
}

fn build(cargo: &mut Command) -> Result<()> {
    let (status, _) = measure(cargo)?;
    ensure!(status.success(), "the build failed");
    Ok(())
}
