//! Compiles a source file as a judge would. The compiler works on a copy, in a temporary folder.

mod find;
mod java;
mod languages;
mod precompile;
mod source;

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use kit_words::escape::utf8_or_gbk;

use crate::{Ending, Folder, NoRun, Program, Run, RunLimits, Runner, Sandbox, stack_bytes};
pub use languages::Language;
use languages::{CHECKED_CONTAINERS, LINK_C, LINK_CHOICES, NOIP_STANDARD, SANITIZERS};
pub use source::Source;

/// A source can make a compiler run for ever, or fill the memory or the disk.
pub const COMPILER_LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(20),
    memory: 1 << 30,
    stack: 64 << 20,
    output: 1 << 20,
    files: 256 << 20,
};

/// The exit code of the `python` that only opens the Microsoft Store.
const STORE_STUB: i32 = 9009;

const BUILD_FOLDER: &str = "build";
const WATCHER: &str = "watcher.py";

/// Why a source did not become a program.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the report describes each")]
pub enum NoBuild {
    /// The compiler rejected it, with this message. It is not safe to print.
    CompileError(String),
    /// The compiler went over one of [`COMPILER_LIMITS`].
    OverLimit(Ending),
    NoMainMethod,
    /// It includes this file, which is not its own.
    ForeignFile(String),
    SourceTooLarge {
        kilobytes: u64,
    },
    // The rest is not the author's fault.
    Unreadable(Arc<io::Error>),
    /// It is in an archive that we cannot open.
    Packed,
    NoCompiler {
        language: Language,
        compiler: &'static str,
    },
    NoRun(NoRun),
}

impl<E: Into<NoRun>> From<E> for NoBuild {
    fn from(error: E) -> Self {
        Self::NoRun(error.into())
    }
}

/// How a source is compiled.
#[derive(Clone, Copy)]
pub struct BuildOptions {
    /// The memory limit of its runs.
    pub megabytes: u64,
    /// Whether NOIP's flags are used: C++14 alone, and no `ONLINE_JUDGE`.
    pub noip: bool,
}

/// A compiled source. Its files are removed when it is dropped.
pub struct Build {
    /// The program.
    pub program: Program,
    /// The flags without which it did not compile, such as another standard.
    pub needed_flags: Option<&'static str>,
    /// What the compiler said. It is not safe to print.
    pub messages: String,
    /// The class that Java starts.
    pub class: Option<String>,
    /// Whether it was built with the sanitizers.
    pub is_sanitized: bool,
    _runner: Runner,
}

impl Source {
    /// Compiles it as a judge would.
    pub fn build(&self, options: BuildOptions) -> Result<Build, NoBuild> {
        Compilation::new(self, options, "")?.run()
    }

    /// Compiles it with every check that its language has here, if it has any. Where the compiler
    /// can, local variables start with an absurd value.
    pub fn build_checked(&self, options: BuildOptions) -> Option<Build> {
        let build = |flags: &str| Compilation::new(self, options, flags).ok();
        match self.language() {
            Language::Python => Compilation { is_watched: true, ..build("")? }.run().ok(),
            Language::Cpp | Language::C => {
                let checks =
                    [SANITIZERS, CHECKED_CONTAINERS].into_iter().skip(cfg!(windows).into());
                let mut tries = checks
                    .flat_map(|checks| [(checks, "-ftrivial-auto-var-init=pattern"), (checks, "")]);
                tries.find_map(|(checks, start)| {
                    let mut build = build(&format!("{checks} {start}"))?.run().ok()?;
                    let options = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:color=never";
                    build.program.environment.push(("ASAN_OPTIONS".into(), options.into()));
                    // Clang's sanitizer starts another program to find the lines of the source.
                    if let Some(sandbox) = &mut build.program.sandbox {
                        sandbox.starts_programs = find::compiler(self.toolchain).ok()?.is_clang();
                    }
                    Some(Build { is_sanitized: checks == SANITIZERS, ..build })
                })
            }
            _ => None,
        }
    }

    /// Compiles C or C++ with more `flags`.
    pub fn build_with(&self, options: BuildOptions, flags: &str) -> Option<Build> {
        Compilation::new(self, options, flags).and_then(Compilation::run).ok()
    }
}

struct Compilation<'a> {
    source: &'a Source,
    options: BuildOptions,
    compiler: &'static find::Compiler,
    /// The flags that follow ours.
    flags: Vec<OsString>,
    /// Whether Python runs the source through `watcher.py`.
    is_watched: bool,
    folder: PathBuf,
    runner: Runner,
}

impl<'a> Compilation<'a> {
    fn new(source: &'a Source, options: BuildOptions, more_flags: &str) -> Result<Self, NoBuild> {
        let compiler = find::compiler(source.toolchain)?;
        let mut flags = compiler.flags.clone();
        flags.extend(more_flags.split_whitespace().map(OsString::from));
        if let Some(headers) = &source.headers {
            flags.extend(["-I".into(), headers.folder().join(BUILD_FOLDER).into()]);
        }
        let runner = Runner::new()?;
        let folder = runner.folder().join(BUILD_FOLDER);
        fs::create_dir_all(folder.join("include/bits"))?;
        fs::write(folder.join("include/bits/stdc++.h"), include_str!("stdc++.h"))?;
        fs::write(folder.join(WATCHER), include_str!("watcher.py"))?;
        Ok(Self { source, options, compiler, flags, is_watched: false, folder, runner })
    }

    fn run(mut self) -> Result<Build, NoBuild> {
        let Source { text, bytes, helpers, toolchain, .. } = self.source;
        for (path, text) in helpers {
            fs::write(self.folder.join(path.file_name().unwrap_or_default()), text)?;
        }
        // A judge gets pasted text as UTF-8. A Python source may declare another encoding.
        let mut compiled = self.compile(text.as_bytes());
        if compiled.is_err() && toolchain.language == Language::Python && text.as_bytes() != bytes {
            compiled = self.compile(bytes).or(compiled);
        }
        let (needed_flags, messages) = compiled?;
        if toolchain.variables.is_some() {
            self.link()?;
        }
        let class = java::main_class(&self.folder);
        if toolchain.language == Language::Java && class.is_none() {
            return Err(NoBuild::NoMainMethod);
        }
        // A confined linker cannot make its output executable.
        #[cfg(target_os = "linux")]
        let _ = rustix::fs::chmod(self.folder.join("program"), rustix::fs::Mode::RWXU);
        let program = Program {
            words: self.expand(toolchain.run),
            folder: Folder::Empty,
            sandbox: Sandbox::new(self.compiler.files.iter().chain([&self.folder])).if_usable(),
            ..Program::default()
        };
        Ok(Build {
            program,
            needed_flags,
            messages,
            class,
            is_sanitized: false,
            _runner: self.runner,
        })
    }

    /// Returns the flags that were needed, and the compiler's warnings.
    fn compile(&mut self, bytes: &[u8]) -> Result<(Option<&'static str>, String), NoBuild> {
        fs::write(self.folder.join(self.source.copy_name()), bytes)?;
        let toolchain = self.source.toolchain;
        let is_fixed = self.options.noip && toolchain.language == Language::Cpp;
        let dialects = if is_fixed { &[(NOIP_STANDARD, &[][..])] } else { toolchain.dialects };
        let message = match self.call(&format!("{} {}", toolchain.compile, dialects[0].0)) {
            Err(NoBuild::CompileError(message)) => message,
            other => return Ok((None, other?)),
        };
        let error = message.lines().find(|line| line.contains("error")).unwrap_or_default();
        for (flags, causes) in &dialects[1..] {
            if (causes.is_empty() || causes.iter().any(|cause| error.contains(cause)))
                && let Ok(warnings) = self.call(&format!("{} {flags}", toolchain.compile))
            {
                return Ok((Some(flags), warnings));
            }
        }
        Err(NoBuild::CompileError(message))
    }

    fn link(&mut self) -> Result<(), NoBuild> {
        let mut linked = Ok(String::new());
        for flags in LINK_CHOICES {
            linked = self.call(&format!("{LINK_C} {flags}"));
            if !matches!(linked, Err(NoBuild::CompileError(_))) {
                break;
            }
        }
        linked.map(drop)
    }

    /// Calls the compiler, and returns what it says.
    fn call(&mut self, arguments: &str) -> Result<String, NoBuild> {
        let run = self.start([self.expand(arguments), self.flags.clone()].concat())?;
        let message = self.without_included_files(&utf8_or_gbk(&run.output))?;
        match run.ending {
            Ending::Exited(0) => Ok(message),
            Ending::Exited(_) | Ending::Signal(_) | Ending::OverOutput => {
                self.ensure_compiler_works(&message)?;
                Err(NoBuild::CompileError(message))
            }
            ending => Err(NoBuild::OverLimit(ending)),
        }
    }

    /// Fails if the source has included a file that is not its own. Only Linux has prevented that.
    fn without_included_files(&self, message: &str) -> Result<String, NoBuild> {
        let (included, sandbox) = (self.source.toolchain.included, self.sandbox());
        let files: BTreeSet<_> = message.lines().filter_map(included).collect();
        if let Some(file) = files.iter().find(|file| sandbox.excludes(&self.folder.join(file))) {
            return Err(NoBuild::ForeignFile(
                file.rsplit(['/', '\\']).next().unwrap_or(file).into(),
            ));
        }
        let is_listed = |line: &str| included(line).is_some_and(|it| self.folder.join(it).exists());
        let lines: Vec<_> = message.lines().filter(|line| !is_listed(line)).collect();
        let message = lines.join("\n");
        // GCC ends its list with advice.
        Ok(self
            .source
            .restore_name(message.split("Multiple include guards").next().unwrap_or_default()))
    }

    /// A compiler that has failed with `message` for our reasons gives no verdict.
    fn ensure_compiler_works(&mut self, message: &str) -> Result<(), NoBuild> {
        self.runner.ensure_room()?;
        // A compiler removes its files when it fails, so there may be room again.
        if message.contains("No space left on device")
            && !self.source.text.contains("No space left")
        {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        let run = self.start(vec![self.source.toolchain.version.into()])?;
        match run.ending {
            Ending::Exited(0) => Ok(()),
            Ending::Exited(STORE_STUB) => Err(find::missing(self.source.toolchain)),
            _ => Err(NoBuild::NoRun(NoRun::CannotStart {
                program: self.compiler.command[0].to_string_lossy().into_owned(),
                cause: utf8_or_gbk(&run.output).lines().next().unwrap_or_default().to_owned(),
            })),
        }
    }

    /// What the compiler may use.
    fn sandbox(&self) -> Sandbox {
        let headers = self.source.headers.iter().map(|headers| headers.folder());
        let own = self.compiler.files.iter().chain([&self.folder]).chain(&self.source.home);
        Sandbox { starts_programs: true, ..Sandbox::new(own.map(PathBuf::as_path).chain(headers)) }
    }

    fn start(&mut self, arguments: Vec<OsString>) -> Result<Run, NoRun> {
        let words = [self.compiler.command.clone(), arguments].concat();
        // The compiler's temporary files are then removed with ours, even if it is killed. The path
        // is relative because an old MinGW cannot open one with Chinese characters.
        let mut environment =
            Vec::from(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), ".".into())));
        // We read its messages, so they must be in English and in UTF-8.
        environment.extend([
            ("LANGUAGE".into(), "en".into()),
            ("PYTHONIOENCODING".into(), "utf-8".into()),
        ]);
        // Some systems put ccache in front of the compiler, and its cache is out of reach.
        environment.push(("CCACHE_DISABLE".into(), "1".into()));
        environment.extend(
            find::path_for(self.compiler.command[0].as_ref()).map(|path| ("PATH".into(), path)),
        );
        let folder = Folder::Build(self.folder.clone().into());
        let sandbox = self.sandbox().if_usable();
        let program = Program { words, folder, environment, sandbox, ..Program::default() };
        self.runner.run(&program, b"", COMPILER_LIMITS, &|| false)
    }

    fn expand(&self, command: &str) -> Vec<OsString> {
        let expand_word = |word: &str| {
            let mut expanded = OsString::new();
            // Every second piece stood between braces.
            for (index, piece) in word.split(['{', '}']).enumerate() {
                expanded.push(if index % 2 == 0 { piece.into() } else { self.value(piece) });
            }
            expanded
        };
        let mut words = Vec::new();
        for word in command.split_whitespace() {
            if word == "{sources}" {
                words.push(self.value("source"));
                words.extend(
                    self.source
                        .helpers
                        .iter()
                        .filter_map(|(path, _)| Some(path.file_name()?.into())),
                );
            } else {
                words.extend(Some(expand_word(word)).filter(|word| !word.is_empty()));
            }
        }
        words
    }

    fn value(&self, name: &str) -> OsString {
        let BuildOptions { megabytes, noip } = self.options;
        match (name, self.source.language()) {
            ("define", _) if noip => OsString::new(),
            ("define", Language::Java) => "-DONLINE_JUDGE=true".into(),
            ("define", Language::Pascal) => "-dONLINE_JUDGE".into(),
            ("define", _) => "-DONLINE_JUDGE".into(),
            ("origin", _) => self.source.origin.clone().into(),
            ("folder", _) => self.folder.join("").into(),
            ("source", _) => self.source.copy_name().into(),
            ("program", _) => format!("program{EXE_SUFFIX}").into(),
            ("megabytes", _) => megabytes.to_string().into(),
            ("stack", _) => stack_bytes(megabytes, noip).to_string().into(),
            ("compiler", _) => self.compiler.command[0].clone(),
            ("watcher", _) if self.is_watched => self.folder.join(WATCHER).into(),
            ("watcher", _) => OsString::new(),
            ("java", _) => Path::new(&self.compiler.command[0])
                .with_file_name(format!("java{EXE_SUFFIX}"))
                .into(),
            ("class", _) => java::main_class(&self.folder).unwrap_or_default().into(),
            _ => unreachable!("the table of languages has an unknown name"),
        }
    }
}
