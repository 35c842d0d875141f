//! `cargo xtask package`: a problem, ready to upload to a judge.

pub(crate) mod data;
mod layout;
mod seal;
pub(crate) mod settings;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::solution::Solution;
use crate::workspace::{self, Binaries, files_below};
use data::Data;
use layout::Format;
use settings::Settings;

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(value_parser = workspace::parse_tool)]
    tool: String,
    /// The layout
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The seed of the secret data. Pick a large one and keep it to yourself: anyone can try small ones
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Gets TOOL/ and TOOL.zip
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

/// Runs the task.
pub fn run(Args { tool, format, seed, out }: &Args) -> Result<()> {
    let (folder, zip) = (out.join(tool), out.join(format!("{tool}.zip")));
    seal::ensure_replaceable(&folder, &zip)?;
    let binary = Binaries::standalone(std::slice::from_ref(tool))?.path(tool);
    let (settings, solutions) = (Settings::read(tool, &binary)?, Solution::all(tool)?);
    let host = workspace::host()?;
    if !(host.starts_with("x86_64-") && host.contains("-linux-")) {
        eprintln!(
            "warning: the checker and validator are for {host}, but nearly every judge is x86-64 Linux"
        );
    }

    // It is built beside its place and moved in whole, so a failure leaves no half of a package.
    fs::create_dir_all(out).with_context(|| out.display().to_string())?;
    let scratch = tempfile::tempdir_in(std::path::absolute(out)?)?;
    let (new_folder, new_zip) =
        (scratch.path().join("package"), scratch.path().join("package.zip"));
    let data = Data::write(tool, &binary, *seed, &new_folder.join("data"))?;
    for solution in &solutions {
        let failure =
            data.first_failure(&solution.compile(scratch.path())?, settings.time_limit())?;
        let (verdict, test) = failure.unwrap_or(("accepted", "every test"));
        let outcome = format!("{}: {verdict} on {test}", solution.name);
        ensure!(verdict == solution.verdict, "{outcome}, but it declares {}", solution.verdict);
        println!("{outcome}");
    }
    layout::write(&new_folder, *format, tool, &binary, &settings, &solutions)?;
    seal::seal(&new_folder)?;
    write_zip(&new_folder, &new_zip)?;

    seal::ensure_replaceable(&folder, &zip)?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::rename(new_folder, &folder)?;
    fs::rename(new_zip, &zip)?;
    println!("wrote {} and {}, with {} tests", folder.display(), zip.display(), data.len());
    Ok(())
}

/// `problem.yaml` is at the root, as DOMjudge wants it.
fn write_zip(folder: &Path, path: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(BufWriter::new(File::create(path)?));
    zip.set_comment(seal::WRITER)?;
    for file in files_below(folder)? {
        let mode = if layout::is_program(&file) { 0o755 } else { 0o644 };
        zip.start_file_from_path(
            file.strip_prefix(folder)?,
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        io::copy(&mut File::open(&file)?, &mut zip)?;
    }
    Ok(zip.finish()?.flush()?)
}
