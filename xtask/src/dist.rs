//! `cargo xtask dist`: one archive that runs wherever it is unpacked.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::process::output_of;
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
    /// A folder of the tools, built for this machine, to print the statements [default: build them]
    #[arg(long, value_name = "DIR")]
    host_tools: Option<PathBuf>,
}

/// A file in the archive.
struct Member {
    /// Its path below the archive's top folder.
    path: String,
    unix_mode: u32,
    bytes: Vec<u8>,
}

impl Member {
    fn document(path: String, bytes: Vec<u8>) -> Self {
        Self { path, unix_mode: 0o644, bytes }
    }
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    let host = workspace::host()?;
    let target = args.target.as_ref().unwrap_or(&host);
    let binaries = Binaries::standalone(target)?;
    // The statements and the completion scripts come from running the tools. Binaries for another
    // platform cannot run here, so a second set is then needed.
    let runnable = match &args.host_tools {
        Some(folder) => Binaries::found_in(folder),
        None if *target == host => binaries.clone(),
        None => Binaries::debug()?,
    };
    let mut members = manual()?;
    for tool in workspace::tools()? {
        members.push(program(&binaries.path(&tool))?);
        members.extend(tool_documents(&tool, &runnable.path(&tool))?);
    }

    let name = format!("gridsearch-tools-{}-{target}", env!("CARGO_PKG_VERSION"));
    let out = args.out.clone().unwrap_or_else(|| workspace::target_dir().join("dist"));
    fs::create_dir_all(&out)?;
    let archive = if target.contains("windows") {
        write_zip(&out, &name, &members)?
    } else {
        write_tar(&out, &name, &members)?
    };
    println!("{}", archive.display());
    Ok(())
}

/// The documents of the project, at the paths that their links expect.
fn manual() -> Result<Vec<Member>> {
    let root = workspace::root();
    let mut files = files_below(&root.join("docs"))?;
    for name in ["CHANGELOG.md", "LICENSE", "README.md", "README.zh-CN.md"] {
        files.push(root.join(name));
    }
    let mut members = Vec::new();
    for file in files {
        let path = file.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        members.push(Member::document(path, fs::read(&file)?));
    }
    Ok(members)
}

fn program(binary: &Path) -> Result<Member> {
    let path = binary.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Member { path, unix_mode: 0o755, bytes: fs::read(binary)? })
}

/// The sample of `tool`, and the statements and completion scripts that its `binary` prints.
fn tool_documents(tool: &str, binary: &Path) -> Result<Vec<Member>> {
    let sample = fs::read(workspace::testdata_folder(tool).join("sample.in"))?;
    let mut members = vec![Member::document(format!("samples/{tool}.in"), sample)];
    for (language, extension) in [("en", "html"), ("zh", "zh-CN.html")] {
        let args = ["statement", "--html", "-", "--lang", language];
        let page = output_of(Command::new(binary).args(args))?;
        members.push(Member::document(format!("statements/{tool}.{extension}"), page));
    }
    // Each script has the name that its shell looks for.
    for (shell, file) in [
        ("bash", format!("{tool}.bash")),
        ("zsh", format!("_{tool}")),
        ("fish", format!("{tool}.fish")),
        ("powershell", format!("_{tool}.ps1")),
    ] {
        let script = output_of(Command::new(binary).args(["completions", shell]))?;
        members.push(Member::document(format!("completions/{file}"), script));
    }
    Ok(members)
}

/// Writes `NAME.zip` in `out`, with the members in the folder `NAME`, and returns its path.
fn write_zip(out: &Path, name: &str, members: &[Member]) -> Result<PathBuf> {
    let path = out.join(format!("{name}.zip"));
    let mut zip = ZipWriter::new(File::create(&path)?);
    for member in members {
        let options = SimpleFileOptions::default().unix_permissions(member.unix_mode);
        zip.start_file(format!("{name}/{}", member.path), options)?;
        zip.write_all(&member.bytes)?;
    }
    zip.finish()?;
    Ok(path)
}

/// Writes `NAME.tar.gz` in `out`, with the members in the folder `NAME`, and returns its path.
fn write_tar(out: &Path, name: &str, members: &[Member]) -> Result<PathBuf> {
    let path = out.join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    for member in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(member.bytes.len() as u64);
        header.set_mode(member.unix_mode);
        header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
        archive.append_data(&mut header, format!("{name}/{}", member.path), &member.bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(path)
}
