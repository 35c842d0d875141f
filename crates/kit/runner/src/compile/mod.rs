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
use std::time::Duration;
use std::{fs, io, thread};

use kit_words::escape::{escaped, utf8_or_gbk};
use kit_words::{Sentence, say};
use object::{Object, ObjectSection, ReadCache, SectionKind};

use crate::{Code, Ending, Folder, NoRun, Program, Run, RunLimits, Runner, Sandbox, stack_bytes};
pub use languages::Language;
use languages::{
    CHECKED_CONTAINERS, LINK_C, LINK_CHOICES, NOIP_STANDARD, SANITIZER_OPTIONS, SANITIZERS,
};
pub use source::Source;

/// A source can make a compiler run for ever, or fill the memory or the disk.
pub(crate) const COMPILER_LIMITS: RunLimits = RunLimits {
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
pub enum NoBuild {
    /// The compiler rejected it, with this message. It is not safe to print.
    CompileError(String),
    /// It breaks a rule or a limit of ours.
    Refused(Sentence),
    /// It cannot be tried, through no fault of its author.
    NotJudged(Sentence),
    /// The same, because a program could not be run.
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
    /// The name of a header of the student's own that it has included.
    pub own_header: Option<String>,
    /// The size of its global variables.
    pub static_bytes: u64,
    /// Whether it was built with the sanitizers.
    pub is_sanitized: bool,
    _runner: Runner,
}

impl Source {
    /// Compiles it as a judge would. If it needs another version of its language, it gets that.
    pub fn build(&self, options: BuildOptions) -> Result<Build, NoBuild> {
        let build = |dialect| Compilation::new(self, options, dialect)?.run();
        let error = match build(self.usual_dialect(options)) {
            Err(error @ NoBuild::CompileError(_)) if !self.has_fixed_dialect(options) => error,
            built => return built,
        };
        // A try takes seconds, so all are made at once.
        thread::scope(|scope| {
            let others = self.toolchain.dialects[1..].iter();
            let tries: Vec<_> =
                others.map(|flags| (flags, scope.spawn(move || build(flags)))).collect();
            let built = tries.into_iter().find_map(|(&flags, thread)| {
                Some(Build { needed_flags: Some(flags), ..thread.join().ok()?.ok()? })
            });
            built.ok_or(error)
        })
    }

    /// Compiles it again, with every check that its language has here, if it has any. The program
    /// shows where it is if it is stopped at a limit.
    pub fn build_checked(&self, options: BuildOptions, plain: &Build) -> Option<Build> {
        const SIGQUIT: i32 = 3;
        const SIGABRT: i32 = 6;
        let dialect = plain.needed_flags.unwrap_or(self.usual_dialect(options));
        let build = |checks: &str| {
            let compilation =
                Compilation::new(self, options, &format!("{dialect} {checks}")).ok()?;
            Compilation { is_watched: true, ..compilation }.run().ok()
        };
        match self.language() {
            Language::Python => build(""),
            Language::Java => build("").map(|mut build| {
                build.program.stack_signal = Some(SIGQUIT);
                build
            }),
            Language::Cpp | Language::C => {
                // One of Clang's checks of bounds stops the program without a report.
                let is_clang = find::compiler(self.toolchain).ok()?.is_clang();
                let except = if is_clang { "-fno-sanitize=local-bounds" } else { "" };
                let sanitized = cfg!(unix).then(|| build(&format!("{SANITIZERS} {except}")));
                let Some(mut build) = sanitized.flatten() else {
                    return build(CHECKED_CONTAINERS);
                };
                build.program.environment.push(("ASAN_OPTIONS".into(), SANITIZER_OPTIONS.into()));
                build.program.stack_signal = Some(SIGABRT);
                // Clang's sanitizer starts another program to find the lines of the source.
                if let Some(sandbox) = &mut build.program.sandbox {
                    sandbox.starts_programs = is_clang;
                }
                Some(Build { is_sanitized: true, ..build })
            }
            Language::Rust | Language::Pascal => None,
        }
    }

    fn has_fixed_dialect(&self, options: BuildOptions) -> bool {
        options.noip && self.language() == Language::Cpp
    }

    fn usual_dialect(&self, options: BuildOptions) -> &'static str {
        if self.has_fixed_dialect(options) { NOIP_STANDARD } else { self.toolchain.dialects[0] }
    }
}

fn static_bytes(executable: &Path) -> Option<u64> {
    let cache = ReadCache::new(fs::File::open(executable).ok()?);
    let file = object::File::parse(&cache).ok()?;
    let kinds = [SectionKind::Data, SectionKind::UninitializedData];
    Some(file.sections().filter(|it| kinds.contains(&it.kind())).map(|it| it.size()).sum())
}

struct Compilation<'a> {
    source: &'a Source,
    options: BuildOptions,
    compiler: &'static find::Compiler,
    /// The flags that follow ours.
    flags: Vec<OsString>,
    /// Whether Python runs the source through `watcher.py`.
    is_watched: bool,
    own_header: Option<String>,
    folder: PathBuf,
    runner: Runner,
}

impl<'a> Compilation<'a> {
    fn new(source: &'a Source, options: BuildOptions, more_flags: &str) -> Result<Self, NoBuild> {
        let compiler = find::compiler(source.toolchain)?;
        let mut flags: Vec<_> = more_flags.split_whitespace().map(OsString::from).collect();
        flags.extend(compiler.flags.clone());
        if let Some(headers) = &source.headers {
            flags.extend(["-I".into(), headers.folder().join(BUILD_FOLDER).into()]);
        }
        let runner = Runner::new()?;
        let folder = runner.folder().join(BUILD_FOLDER);
        fs::create_dir_all(folder.join("include/bits"))?;
        fs::write(folder.join("include/bits/stdc++.h"), include_str!("stdc++.h"))?;
        fs::write(folder.join(WATCHER), include_str!("watcher.py"))?;
        Ok(Self {
            source,
            options,
            compiler,
            flags,
            is_watched: false,
            own_header: None,
            folder,
            runner,
        })
    }

    fn run(mut self) -> Result<Build, NoBuild> {
        let Source { code: code @ Code { text, .. }, bytes, helpers, toolchain, .. } = self.source;
        for (path, text) in helpers {
            fs::write(self.folder.join(path.file_name().unwrap_or_default()), text)?;
        }
        // A judge gets pasted text as UTF-8. A Python source may declare another encoding.
        let mut compiled = self.compile(text.as_bytes());
        if compiled.is_err() && toolchain.language == Language::Python && text.as_bytes() != bytes {
            compiled = self.compile(bytes).or(compiled);
        }
        let messages = compiled?;
        if toolchain.variables.is_some() {
            self.link()?;
        }
        let class = java::main_class(&self.folder, code);
        if toolchain.language == Language::Java && class.is_none() {
            return Err(NoBuild::Refused(say!(no_main_method())));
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
            needed_flags: None,
            messages,
            class,
            own_header: self.own_header,
            static_bytes: static_bytes(&self.folder.join(format!("program{EXE_SUFFIX}")))
                .unwrap_or(0),
            is_sanitized: false,
            _runner: self.runner,
        })
    }

    /// Returns the compiler's warnings.
    fn compile(&mut self, bytes: &[u8]) -> Result<String, NoBuild> {
        fs::write(self.folder.join(self.source.copy_name()), bytes)?;
        self.call(self.source.toolchain.compile)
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
            Ending::OverMemory => {
                Err(NoBuild::Refused(say!(compiler_memory(COMPILER_LIMITS.memory >> 20))))
            }
            Ending::OverFiles => {
                Err(NoBuild::Refused(say!(compiler_files(COMPILER_LIMITS.files >> 20))))
            }
            _ => Err(NoBuild::Refused(say!(compiler_time(COMPILER_LIMITS.time.as_secs())))),
        }
    }

    /// Fails if the source has included a file that is not its own. Only Linux has prevented that.
    fn without_included_files(&mut self, message: &str) -> Result<String, NoBuild> {
        let (included, sandbox) = (self.source.toolchain.included, self.sandbox());
        let files: BTreeSet<_> = message.lines().filter_map(included).collect();
        let name = |file: &String| escaped(file.rsplit(['/', '\\']).next().unwrap_or(file));
        if let Some(name) =
            files.iter().find(|it| sandbox.excludes(&self.folder.join(it))).map(name)
        {
            return Err(NoBuild::Refused(say!(foreign_file(&name))));
        }
        let is_own = |file: &&String| Path::new(file).starts_with(&self.source.origin);
        self.own_header = self.own_header.take().or(files.iter().find(is_own).map(name));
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
            && !self.source.code.text.contains("No space left")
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
            ("class", _) => {
                java::main_class(&self.folder, &self.source.code).unwrap_or_default().into()
            }
            _ => unreachable!("the table of languages has an unknown name"),
        }
    }
}
