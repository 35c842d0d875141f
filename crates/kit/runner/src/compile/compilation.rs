//! Calls a compiler on a copy of a source, and reads what it says.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use kit_words::escape::{escaped, utf8_or_gbk};
use kit_words::say;
use object::{Object, ObjectSection, ReadCache, SectionKind};

use super::find::{self, Compiler};
use super::installation::readable_parts;
use super::{Build, BuildError, BuildOptions, COMPILER_LIMITS, Language, Source, c, pascal, rust};
use crate::{Ending, Folder, Program, Run, RunError, Runner, Sandbox, never_cancel};

/// Where Python is not installed, Windows has a `python` that only points to the Microsoft Store.
/// This is its exit code.
const STORE_STUB_EXIT_CODE: i32 = 9009;

/// The compiler's working folder, in its runner's.
pub(super) const BUILD_FOLDER: &str = "build";

/// The name of the executable that a compiler writes.
pub(super) fn executable_name() -> String {
    format!("program{EXE_SUFFIX}")
}

/// One try to compile a source.
pub(super) struct Compilation<'a> {
    pub(super) source: &'a Source,
    pub(super) options: BuildOptions,
    pub(super) compiler: &'static Compiler,
    /// Where the compiler runs.
    pub(super) folder: PathBuf,
    pub(super) runner: Runner,
    /// The flags that follow those of each call: the dialect's, and then the user's.
    last_flags: Vec<OsString>,
    /// The name of the first header of the student's own that the compiler has listed.
    own_header: Option<String>,
}

impl<'a> Compilation<'a> {
    /// Finds the compiler, and makes its folder. Each call of the compiler gets the `flags`, which
    /// are separated by spaces, such as `-std=gnu11 -fpermissive`.
    pub(super) fn new(
        source: &'a Source,
        options: BuildOptions,
        flags: &str,
    ) -> Result<Self, BuildError> {
        let compiler = find::compiler(source.language())?;
        let mut last_flags: Vec<_> = flags.split_whitespace().map(OsString::from).collect();
        last_flags.extend_from_slice(&compiler.flags);
        if let Some(headers) = &source.precompiled_headers {
            last_flags.extend(["-I".into(), headers.folder().join(BUILD_FOLDER).into()]);
        }
        let runner = Runner::new()?;
        let folder = runner.folder().join(BUILD_FOLDER);
        fs::create_dir(&folder)?;
        Ok(Self { source, options, compiler, folder, runner, last_flags, own_header: None })
    }

    /// Writes a file for the compiler, and returns its path.
    pub(super) fn write(
        &self,
        name: impl AsRef<Path>,
        bytes: impl AsRef<[u8]>,
    ) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        fs::write(&path, bytes)?;
        Ok(path)
    }

    /// Writes the source as UTF-8, as a judge gets pasted text. Returns the name of that copy.
    pub(super) fn write_source(&self) -> io::Result<String> {
        let name = self.source.copy_name();
        self.write(&name, &self.source.code.text)?;
        Ok(name)
    }

    /// The compiler, ready for more arguments.
    pub(super) fn command(&self) -> Command {
        self.compiler.command()
    }

    /// Runs a [`Compilation::command`], and returns the compiler's warnings. It fails if the
    /// compiler rejects the source or goes over a limit, or if the source includes a forbidden
    /// file.
    pub(super) fn call(&mut self, command: &mut Command) -> Result<String, BuildError> {
        command.args(&self.last_flags);
        let run = self.run_confined(command)?;
        let (included_files, message) = self.split_output(&utf8_or_gbk(&run.output));
        self.check_included_files(&included_files)?;
        let reason = match run.ending {
            Ending::Exited(0) => return Ok(message),
            Ending::Exited(STORE_STUB_EXIT_CODE) => {
                return Err(find::missing(self.source.language()));
            }
            Ending::Exited(_) | Ending::Signal(_) | Ending::OverOutput => {
                self.ensure_room(&message)?;
                return Err(BuildError::CompileError(message));
            }
            Ending::OverMemory => say!(compiler_memory(COMPILER_LIMITS.memory >> 20)),
            Ending::OverFiles => say!(compiler_files(COMPILER_LIMITS.files >> 20)),
            Ending::OverTime | Ending::Idle => say!(compiler_time(COMPILER_LIMITS.time.as_secs())),
        };
        Err(BuildError::Refused(reason))
    }

    /// Splits what the compiler has printed into the files that it has included, and its message.
    fn split_output(&self, output: &str) -> (BTreeSet<PathBuf>, String) {
        let mut included_files = BTreeSet::new();
        let mut other_lines = Vec::new();
        for line in output.lines() {
            if let Some(file) = self.included_file(line)
                && file.exists()
            {
                included_files.insert(file);
            } else {
                other_lines.push(line);
            }
        }
        let mut message = other_lines.join("\n");
        // Under `-H`, GCC ends with "Multiple include guards may be useful for:" and a list of
        // headers. That is not about the student's source.
        if let Some(advice) = message.find("Multiple include guards") {
            message.truncate(advice);
        }
        (included_files, self.source.restore_name(&message))
    }

    /// Fails if the source has included a file outside the compiler's sandbox. Only Linux keeps the
    /// compiler from reading one, so elsewhere we must check afterwards. This also notes the first
    /// header of the student's own.
    fn check_included_files(&mut self, files: &BTreeSet<PathBuf>) -> Result<(), BuildError> {
        let sandbox = self.compiler_sandbox();
        for file in files {
            let name = escaped(&file.file_name().unwrap_or_default().to_string_lossy());
            if sandbox.excludes(file) {
                return Err(BuildError::Refused(say!(foreign_file(&name))));
            }
            if self.own_header.is_none() && self.is_students_own(file) {
                self.own_header = Some(name);
            }
        }
        Ok(())
    }

    /// The file that a `line` of the compiler's messages lists as included, if it is such a line.
    fn included_file(&self, line: &str) -> Option<PathBuf> {
        let file = match self.source.language() {
            Language::Cpp | Language::C => c::included_file(line)?.to_owned(),
            Language::Rust => rust::included_file(line)?,
            Language::Pascal => pascal::included_file(line)?.to_owned(),
            Language::Python | Language::Java => return None,
        };
        Some(self.folder.join(file))
    }

    /// Whether `file` is the student's, and not the compiler's. The compiler may be installed in
    /// the student's folder, and the student's folder may be in the compiler's. So a file that is
    /// in both belongs to the deeper of the two.
    fn is_students_own(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        let own_folder = self.source.home.as_ref().unwrap_or(&self.source.folder);
        let Some(own_depth) = depth_if_inside(&file, own_folder) else { return false };
        let toolchain = self.toolchain_sandbox().readable;
        let mut toolchain_depths =
            toolchain.iter().filter_map(|folder| depth_if_inside(&file, Path::new(folder)));
        toolchain_depths.all(|depth| depth < own_depth)
    }

    /// Fails if a full disk may be why the compiler has failed with `message`, which then says
    /// nothing about the source.
    fn ensure_room(&self, message: &str) -> Result<(), BuildError> {
        self.runner.ensure_room()?;
        // A compiler removes its files when it fails, so there may be room again, and only the
        // message tells. But a message also quotes the source, which may have the same text.
        let may_be_from_source = self.source.code.text.contains("No space left");
        if message.contains("No space left on device") && !may_be_from_source {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        Ok(())
    }

    /// A sandbox with the files of the system, of the compiler and of this compilation.
    fn toolchain_sandbox(&self) -> Sandbox {
        let mut readable = self.compiler.files.clone();
        readable.push(self.folder.clone());
        if let Some(headers) = &self.source.precompiled_headers {
            readable.push(headers.folder().to_owned());
        }
        Sandbox::new(readable)
    }

    /// What the compiler may use.
    fn compiler_sandbox(&self) -> Sandbox {
        let mut sandbox = self.toolchain_sandbox();
        sandbox.starts_programs = true;
        if let Some(home) = &self.source.home {
            sandbox.allow_reading([home.clone()]);
        }
        sandbox.allow_reading(readable_parts(&self.compiler.build_folders, &self.source.folder));
        sandbox.allow_reading(readable_parts(&self.compiler.run_folders, &self.source.folder));
        sandbox
    }

    fn run_confined(&mut self, command: &mut Command) -> Result<Run, RunError> {
        // The compiler's temporary files go in its own folder, so they are removed with that, even
        // if it is killed. The path is relative because an old MinGW cannot open one with Chinese
        // characters.
        command.env("TMPDIR", ".").env("TMP", ".").env("TEMP", ".");
        // We read its messages, so they must be in English and in UTF-8.
        command.env("LANGUAGE", "en").env("PYTHONIOENCODING", "utf-8");
        let program = Program {
            folder: Folder::Build(self.folder.clone().into()),
            sandbox: self.compiler_sandbox().if_usable(),
            ..Program::from_command(command)
        };
        let no_input = b"";
        self.runner.run(&program, no_input, COMPILER_LIMITS, &never_cancel)
    }

    /// The build whose program is the executable that the compiler has written.
    pub(super) fn finish_executable(self, messages: String) -> Build {
        let path = self.folder.join(executable_name());
        // A confined linker may not change permissions, so we make its output executable.
        #[cfg(target_os = "linux")]
        let _ = rustix::fs::chmod(&path, rustix::fs::Mode::RWXU);
        let static_bytes = static_bytes(&path).unwrap_or(0);
        Build { static_bytes, ..self.finish(&Command::new(path), messages) }
    }

    /// The build whose program is started by `command`.
    pub(super) fn finish(self, command: &Command, messages: String) -> Build {
        let mut sandbox = self.toolchain_sandbox();
        sandbox.allow_reading(readable_parts(&self.compiler.run_folders, &self.source.folder));
        let sandbox = sandbox.if_usable();
        Build {
            program: Program { folder: Folder::Empty, sandbox, ..Program::from_command(command) },
            needed_flags: None,
            messages,
            class: None,
            own_header: self.own_header,
            static_bytes: 0,
            is_sanitized: false,
            _runner: self.runner,
        }
    }
}

/// The number of parts in the path of `folder`, if `file` is inside it. `file` must be canonical.
fn depth_if_inside(file: &Path, folder: &Path) -> Option<usize> {
    let folder = folder.canonicalize().ok()?;
    if file.starts_with(&folder) { Some(folder.iter().count()) } else { None }
}

/// The size of the global variables of an `executable`.
fn static_bytes(executable: &Path) -> Option<u64> {
    let cache = ReadCache::new(fs::File::open(executable).ok()?);
    let file = object::File::parse(&cache).ok()?;
    let kinds = [SectionKind::Data, SectionKind::UninitializedData];
    let sections = file.sections().filter(|section| kinds.contains(&section.kind()));
    Some(sections.map(|section| section.size()).sum())
}
