//! `cargo xtask dist`: one archive that runs wherever it is unpacked.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use kit_runner::trusted::output_of;

use crate::workspace::{self, Binaries};

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// Where the archive goes [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let tools = workspace::tools()?;
    let binaries = Binaries::standalone(&tools)?;
    let name = format!("gridsearch-tools-{}-{}", env!("CARGO_PKG_VERSION"), workspace::host()?);
    let out = args.out.clone().unwrap_or_else(|| workspace::target_dir().join("dist"));
    fs::create_dir_all(&out)?;
    let path = out.join(format!("{name}.tar.gz"));

    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    let mut add = |file: &str, mode, bytes: Vec<u8>| {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(mode);
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        archive.append_data(&mut header, Path::new(&name).join(file), &bytes[..])
    };
    add("LICENSE", 0o644, fs::read(workspace::root().join("LICENSE"))?)?;
    for tool in &tools {
        let binary = binaries.path(tool);
        add(&format!("{tool}{}", std::env::consts::EXE_SUFFIX), 0o755, fs::read(&binary)?)?;
        add(
            &format!("samples/{tool}.in"),
            0o644,
            fs::read(workspace::testdata(tool).join("sample.in"))?,
        )?;
        // Each under the name that its shell looks for.
        let scripts = [
            ("bash", format!("{tool}.bash")),
            ("zsh", format!("_{tool}")),
            ("fish", format!("{tool}.fish")),
            ("powershell", format!("_{tool}.ps1")),
        ];
        for (shell, file) in scripts {
            add(
                &format!("completions/{file}"),
                0o644,
                output_of(Command::new(&binary).args(["completions", shell]))?,
            )?;
        }
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
