//! `cargo xtask dist`: one archive that runs wherever it is unpacked.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use kit_runner::trusted::output_of;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::workspace::{self, Binaries, files_below};

/// The task's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// Where the archive goes [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The platform; Windows gets a zip file [default: this machine]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

/// A path in the archive, its Unix mode and its contents.
type Member = (String, u32, Vec<u8>);

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let host = workspace::host()?;
    let target = args.target.as_ref().unwrap_or(&host);
    let name = format!("gridsearch-tools-{}-{target}", env!("CARGO_PKG_VERSION"));
    let mut members = members(target)?;
    members.iter_mut().for_each(|(path, ..)| *path = format!("{name}/{path}"));

    let out = args.out.clone().unwrap_or_else(|| workspace::target_dir().join("dist"));
    fs::create_dir_all(&out)?;
    let is_windows = target.contains("windows");
    let path = out.join(format!("{name}.{}", if is_windows { "zip" } else { "tar.gz" }));
    if is_windows { write_zip(&path, &members) } else { write_tar(&path, &members) }?;
    println!("{}", path.display());
    Ok(())
}

fn members(target: &str) -> Result<Vec<Member>> {
    // The tools print the statements and the scripts, and those for another platform cannot run here.
    // Windows would refuse to link xtask again while it runs.
    let runnable = Binaries::debug(&["--bins", "--workspace", "--exclude", "xtask"])?;
    let (root, binaries) = (workspace::root(), Binaries::standalone(target)?);
    let mut documents = files_below(&root.join("docs"))?;
    documents.extend(["LICENSE", "README.md", "README.zh-CN.md"].map(|name| root.join(name)));
    let mut members = Vec::new();
    for path in documents {
        members.push((
            path.strip_prefix(root)?.to_string_lossy().replace('\\', "/"),
            0o644,
            fs::read(&path)?,
        ));
    }
    for tool in workspace::tools()? {
        let binary = binaries.path(&tool);
        members.push((
            binary.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            0o755,
            fs::read(&binary)?,
        ));
        members.push((
            format!("samples/{tool}.in"),
            0o644,
            fs::read(workspace::testdata(&tool).join("sample.in"))?,
        ));
        let printed = |args: &[&str]| output_of(Command::new(runnable.path(&tool)).args(args));
        for (language, ending) in [("en", "html"), ("zh", "zh-CN.html")] {
            let page = printed(&["statement", "--html", "-", "--lang", language])?;
            members.push((format!("statements/{tool}.{ending}"), 0o644, page));
        }
        // Each script has the name that its shell looks for.
        let scripts = [
            ("bash", "TOOL.bash"),
            ("zsh", "_TOOL"),
            ("fish", "TOOL.fish"),
            ("powershell", "_TOOL.ps1"),
        ];
        for (shell, file) in scripts {
            let script = printed(&["completions", shell])?;
            members.push((format!("completions/{}", file.replace("TOOL", &tool)), 0o644, script));
        }
    }
    Ok(members)
}

fn write_zip(path: &Path, members: &[Member]) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, mode, bytes) in members {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(*mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish().map(drop)?)
}

fn write_tar(path: &Path, members: &[Member]) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    for (name, mode, bytes) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        archive.append_data(&mut header, name, &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish().map(drop)?)
}
