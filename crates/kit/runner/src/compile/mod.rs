//! Compiles a source file as a judge would. The compiler works on a copy, in a temporary folder.

mod find;
mod java;
mod languages;
mod precompile;

use std::borrow::Cow;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, fs, thread};

use anyhow::{Context, Result};

use crate::{Ending, Folder, NoRun, Program, RunLimits, Runner};
use languages::{LANGUAGES, Language};

/// A source can make a compiler run for ever, for example with `#include </dev/zero>`.
const COMPILER_LIMITS: RunLimits =
    RunLimits { time: Duration::from_secs(30), memory: 2 << 30, output: 1 << 20 };
const MOST_SOURCE_BYTES: u64 = 4 << 20;

const BUILD_FOLDER: &str = "build";

/// The name of the copy, without its extension. Messages about the program contain it.
const COPY: &str = "submitted_source";

/// Why a source did not become a program.
#[derive(Debug)]
pub enum NoBuild {
    /// The compiler rejected it, with this message. It is not safe to print.
    CompileError(String),
    /// No compiler could be found or started.
    NoCompiler(String),
}

impl fmt::Display for NoBuild {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::CompileError(message) | Self::NoCompiler(message)) = self;
        out.write_str(message)
    }
}

impl std::error::Error for NoBuild {}

/// A source file in a known language.
#[derive(Clone)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    /// Its text.
    pub text: String,
    bytes: Vec<u8>,
    origin: PathBuf,
    /// The runner whose folder has precompiled headers.
    headers: Option<Arc<Runner>>,
    language: &'static Language,
}

/// A compiled source. Its files are removed when it is dropped.
pub struct Build {
    /// The program.
    pub program: Program,
    /// The flags without which it did not compile, such as an older standard.
    pub needed_flags: Option<&'static str>,
    _runner: Runner,
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&extension[..]))
}

impl Source {
    /// Whether the extension of `path` names a language that can be compiled.
    pub fn is_supported(path: &Path) -> bool {
        language_of(path).is_some()
    }

    /// The languages and their usual extensions, for a message.
    pub fn languages() -> String {
        LANGUAGES
            .map(|language| format!("{} (.{})", language.name, language.extensions[0]))
            .join(", ")
    }

    /// Reads a source file. It may be UTF-8, GBK, or UTF-16 with a byte-order mark.
    pub fn read(path: &Path) -> Result<Self> {
        let language = language_of(path).context("the language is not known")?;
        anyhow::ensure!(path.metadata()?.len() <= MOST_SOURCE_BYTES, "the file is over 4 MB");
        let bytes = fs::read(path)?;
        let is_utf8 = str::from_utf8(&bytes).is_ok();
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::GBK };
        Ok(Self {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            text: encoding.decode(&bytes).0.into_owned(),
            bytes,
            origin: std::path::absolute(path)?.parent().unwrap_or(path).to_owned(),
            headers: None,
            language,
        })
    }

    /// Whether the language has a build that checks memory accesses.
    pub fn has_sanitizer(&self) -> bool {
        self.language.sanitizer.is_some()
    }

    /// Compiles it for a memory limit of `megabytes`. Errors include [`NoBuild`] and [`NoRun`].
    pub fn build(&self, megabytes: u64) -> Result<Build> {
        Compilation::new(self, megabytes, None)?.run()
    }

    /// Compiles it with AddressSanitizer, if the language and the compiler have that.
    pub fn build_sanitized(&self, megabytes: u64) -> Option<Build> {
        let compilation = Compilation::new(self, megabytes, Some(self.language.sanitizer?));
        let mut build = compilation.and_then(Compilation::run).ok()?;
        let options =
            "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:color=never";
        build.program.environment.push(("ASAN_OPTIONS".into(), options.into()));
        Some(build)
    }

    /// Makes both builds at the same time.
    pub fn build_both(&self, megabytes: u64) -> Result<(Build, Option<Build>)> {
        thread::scope(|scope| {
            let sanitized = scope.spawn(|| self.build_sanitized(megabytes));
            Ok((self.build(megabytes)?, sanitized.join().expect("compiling does not panic")))
        })
    }

    /// Replaces the path of the copy with the user's own file name, in a compiler's message or
    /// in the standard error of a run.
    pub fn restore_name(&self, message: &str) -> String {
        let copy = self.copy_name();
        let mut parts: Vec<_> = message.split(&copy).collect();
        let before_names = parts.len() - 1;
        for part in &mut parts[..before_names] {
            if part.ends_with(['/', '\\']) {
                *part = part
                    .trim_end_matches(|last: char| !last.is_whitespace() && !"\"'(".contains(last));
            }
        }
        parts.join(&self.name)
    }

    fn copy_name(&self) -> String {
        format!("{COPY}.{}", self.language.extensions[0])
    }
}

struct Compilation<'a> {
    source: &'a Source,
    /// The compiler's command, and the flags that follow ours.
    compiler: Vec<OsString>,
    flags: Vec<OsString>,
    file: String,
    folder: PathBuf,
    megabytes: u64,
    runner: Runner,
}

impl<'a> Compilation<'a> {
    fn new(source: &'a Source, megabytes: u64, sanitizer: Option<&str>) -> Result<Self> {
        let words = |variable| {
            let value = env::var(variable).unwrap_or_default();
            // A path to a compiler may have spaces and backslashes.
            let whole = which::which(&value).ok().map(|path| vec![path.into()]);
            let split = || shlex::split(&value).into_iter().flatten().map(OsString::from).collect();
            whole.unwrap_or_else(split)
        };
        let [mut compiler, mut flags]: [Vec<OsString>; 2] =
            source.language.variables.map(|names| names.map(words)).unwrap_or_default();
        if compiler.is_empty() {
            compiler.push(find::find_compiler(source.language)?.into());
        }
        flags.extend(sanitizer.into_iter().flat_map(str::split_whitespace).map(OsString::from));
        if let Some(headers) = &source.headers {
            flags.extend(["-I".into(), headers.folder().join(BUILD_FOLDER).into()]);
        }
        let runner = Runner::new()?;
        let folder = runner.folder().join(BUILD_FOLDER);
        fs::create_dir(&folder)?;
        Ok(Self { source, compiler, flags, file: source.copy_name(), folder, megabytes, runner })
    }

    fn run(mut self) -> Result<Build> {
        // A judge gets pasted text as UTF-8. The original bytes are for a Python source that
        // declares its own encoding.
        let Source { text, bytes, language, .. } = self.source;
        let mut outcome = self.compile(text.as_bytes())?;
        if let Some(name) =
            outcome.as_ref().err().and_then(|error| java::demanded_name(error, &self.file))
        {
            self.file = name;
            outcome = self.compile(text.as_bytes())?;
        }
        if outcome.is_err() && text.as_bytes() != bytes {
            outcome = self.compile(bytes)?.or(outcome);
        }
        let needed_flags =
            outcome.map_err(|message| NoBuild::CompileError(self.source.restore_name(&message)))?;
        let words = self.expand(language.run)?;
        let program = Program { words, folder: Folder::Empty, environment: Vec::new() };
        Ok(Build { program, needed_flags, _runner: self.runner })
    }

    /// Runs every step. Returns the flags that were needed, or the compiler's first message.
    fn compile(&mut self, bytes: &[u8]) -> Result<Result<Option<&'static str>, String>> {
        fs::write(self.folder.join(&self.file), bytes)?;
        let mut needed = None;
        'steps: for step in self.source.language.steps {
            let mut first_message = None;
            for choice in step.choices {
                match self.call(&format!("{} {choice}", step.arguments))? {
                    None => {
                        needed =
                            needed.or(first_message.and(step.report_choice.then_some(*choice)));
                        continue 'steps;
                    }
                    message => first_message = first_message.or(message),
                }
            }
            return Ok(Err(first_message.unwrap_or_default()));
        }
        Ok(Ok(needed))
    }

    /// Calls the compiler, and returns its message if it fails.
    fn call(&mut self, arguments: &str) -> Result<Option<String>> {
        let words = [self.compiler.clone(), self.expand(arguments)?, self.flags.clone()].concat();
        // The compiler's temporary files are then removed with ours, even if it is killed. The path
        // is relative because an old MinGW cannot open one with Chinese characters.
        let mut environment =
            Vec::from(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), ".".into())));
        environment
            .extend(find::path_for(self.compiler[0].as_ref()).map(|path| ("PATH".into(), path)));
        let program =
            Program { words, folder: Folder::At(self.folder.clone().into()), environment };
        let run = self.runner.run(&program, b"", COMPILER_LIMITS).map_err(|error| {
            match error.downcast_ref() {
                Some(NoRun::CannotStart(cause)) => NoBuild::NoCompiler(format!(
                    "cannot start {}: {cause}",
                    self.compiler[0].display()
                ))
                .into(),
                _ => error,
            }
        })?;
        match run.ending {
            Ending::Exited(0) => Ok(None),
            Ending::Exited(_) | Ending::Signal(_) => {
                Ok(Some(String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned()))
            }
            _ => {
                Err(NoBuild::CompileError("the compiler needed too much time or memory".to_owned())
                    .into())
            }
        }
    }

    fn expand(&self, command: &str) -> Result<Vec<OsString>> {
        let value = |name: &str| -> Result<Cow<'_, Path>> {
            let text = |text: String| Cow::Owned(text.into());
            Ok(match name {
                "origin" => self.source.origin.as_path().into(),
                "folder" => self.folder.join("").into(),
                "source" => text(self.file.clone()),
                "program" => text(format!("program{EXE_SUFFIX}")),
                "megabytes" => text(self.megabytes.to_string()),
                "stack" => text(crate::stack_bytes(self.megabytes << 20).to_string()),
                "compiler" => Path::new(&self.compiler[0]).into(),
                "java" => {
                    Path::new(&self.compiler[0]).with_file_name(format!("java{EXE_SUFFIX}")).into()
                }
                "class" => text(java::main_class(&self.folder).ok_or_else(|| {
                    NoBuild::CompileError("no class has a main method".to_owned())
                })?),
                _ => unreachable!("the table of languages has an unknown name"),
            })
        };
        let expand_word = |word: &str| {
            let mut expanded = OsString::new();
            // Every second piece stood between braces.
            for (index, piece) in word.split(['{', '}']).enumerate() {
                expanded.push(
                    if index % 2 == 0 { Path::new(piece).into() } else { value(piece)? }
                        .as_os_str(),
                );
            }
            Ok(expanded)
        };
        command.split_whitespace().map(expand_word).collect()
    }
}
