//! `cargo xtask verify [DIR]`: each tool's output against the files beside its inputs.
//!
//! `NAME.out` is the exact output for `NAME.in`. `NAME.err` says that the input must be refused, and
//! holds a part of the message.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::diff;
use crate::process::output_within;
use crate::workspace::{self, Binaries, files_below, has_extension};

/// How long a tool may take on one input.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// Holds a folder for each tool, of NAME.in with NAME.out or NAME.err [default: testdata]
    dir: Option<PathBuf>,
    /// Run the binaries of `cargo test`, which have the kit
    #[arg(long)]
    debug: bool,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let dir = args.dir.clone().unwrap_or_else(|| workspace::root().join("testdata"));
    let binaries = if args.debug { Binaries::for_tests()? } else { Binaries::without_kit()? };
    let mut passed = 0;
    let mut failed = 0;
    for tool in workspace::tools()? {
        for input in inputs_below(&dir.join(&tool))? {
            match check(&binaries.path(&tool), &input) {
                Ok(()) => passed += 1,
                Err(error) => {
                    failed += 1;
                    let name = input.strip_prefix(&dir)?.to_string_lossy();
                    let reason = format!("{error:#}");
                    println!("FAIL {}: {}", name.escape_debug(), reason.trim_end());
                }
            }
        }
    }
    if passed + failed == 0 {
        failed += 1;
        println!("FAIL there are no cases: expected {}", dir.join("TOOL/NAME.in").display());
    }
    println!("{passed} passed, {failed} failed");
    if failed > 0 {
        // The count must be the last line. If an error were returned, `main` would print it below.
        std::process::exit(1);
    }
    Ok(())
}

/// Every `NAME.in` below `folder`. There are none if the folder is missing.
fn inputs_below(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut files = files_below(folder)?;
    files.retain(|path| has_extension(path, "in"));
    Ok(files)
}

/// Runs `binary` on `input`. Fails unless it does what the `.out` and `.err` files beside that say.
fn check(binary: &Path, input: &Path) -> Result<()> {
    let expected = read_if_present(&input.with_extension("out"))?;
    let refusal = read_if_present(&input.with_extension("err"))?;
    ensure!(expected.is_some() || refusal.is_some(), "it has neither a .out nor a .err file");

    let mut command = Command::new(binary);
    command.arg(std::path::absolute(input)?);
    let output = output_within(&mut command, TIME_LIMIT)?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let code = if refusal.is_some() { 1 } else { 0 };
    let status = output.status;
    ensure!(status.code() == Some(code), "expected exit status {code}, found {status}\n{stderr}");
    if let Some(refusal) = refusal {
        let refusal = String::from_utf8_lossy(&refusal);
        let text = refusal.trim_end_matches(['\r', '\n']);
        ensure!(!text.is_empty(), "its .err file is empty, which any refusal would match");
        ensure!(stderr.contains(text), "standard error lacks {text:?}\n{stderr}");
    }
    if let Some(expected) = expected
        && expected != output.stdout
    {
        let diff = diff::describe(&expected, &output.stdout);
        bail!("the output (+) is not {} (-)\n{diff}", input.with_extension("out").display());
    }
    Ok(())
}

fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    if !path.exists() {
        return Ok(None);
    }
    Ok(Some(fs::read(path)?))
}
