//! Compiles a source file as a judge would.
//!
//! `find` finds a language's compiler, and `installation` the files that it needs. A `Compilation`
//! calls it on a copy of the [`Source`], confined and in a temporary folder. Each language has a
//! module that knows its commands. `precompile` and `preprocess` are further uses of a C compiler,
//! and `health` tells whether a compiler works at all.

mod c;
mod compilation;
mod find;
mod health;
mod installation;
mod java;
mod language;
mod pascal;
mod precompile;
mod preprocess;
mod python;
mod rust;
mod source;

use std::thread;
use std::time::Duration;

use kit_words::Sentence;

use crate::{Program, Rules, RunError, RunLimits, Runner};
use compilation::Compilation;
pub use java::JavaHelper;
pub use language::Language;
pub use source::Source;

/// The limits of one call of a compiler, which a source can make run for ever, or fill the memory
/// or the disk. Our own small programs run under them too.
pub(crate) const COMPILER_LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(20),
    memory: 1 << 30,
    stack: 64 << 20,
    output: 1 << 20,
    files: 256 << 20,
};

/// Why a source did not become a program.
#[derive(Clone, Debug)]
pub enum BuildError {
    /// The compiler rejected it, with this message. It is not safe to print.
    CompileError(String),
    /// It breaks a rule or a limit of ours.
    Refused(Sentence),
    /// It cannot be tried, through no fault of its author.
    NotJudged(Sentence),
    /// It cannot be tried, because its compiler or its program could not be run.
    RunError(RunError),
}

impl<E: Into<RunError>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::RunError(error.into())
    }
}

/// How a source is compiled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BuildOptions {
    /// The memory limit of its runs.
    pub megabytes: u64,
    /// The rules, which choose the flags.
    pub rules: Rules,
}

impl BuildOptions {
    fn stack_bytes(self) -> u64 {
        self.rules.stack_bytes(self.megabytes)
    }

    /// The flags for each version of `language` that may be tried under these rules, the usual one
    /// first. Such flags are a *dialect*.
    fn dialects(self, language: Language) -> &'static [&'static str] {
        match (self.rules, language) {
            (Rules::Noip, Language::Cpp) => &["-std=c++14"],
            _ => language.dialects(),
        }
    }

    fn usual_dialect(self, language: Language) -> &'static str {
        self.dialects(language)[0]
    }

    fn defines_online_judge(self) -> bool {
        self.rules == Rules::OnlineJudge
    }
}

/// A compiled source. Its files are removed when it is dropped.
pub struct Build {
    /// What starts it.
    pub program: Program,
    /// The flags of the dialect that it needed, such as `-std=gnu++17`. It is `None` if the source
    /// compiled in the usual one.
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
    /// The runner whose folder has the files of the build. It is kept only so that they stay.
    _runner: Runner,
}

impl Source {
    /// Compiles it as a judge would. If the usual version of its language rejects it, the other
    /// versions are tried. If all do, the error is that of the usual one.
    pub fn build(&self, options: BuildOptions) -> Result<Build, BuildError> {
        let dialects = options.dialects(self.language());
        let message = match self.build_as(dialects[0], options) {
            Err(BuildError::CompileError(message)) => message,
            other => return other,
        };
        if let Some(build) = self.build_as_any(&dialects[1..], options) {
            return Ok(build);
        }
        self.ensure_toolchain_works(options)?;
        Err(BuildError::CompileError(message))
    }

    /// Makes the *checked build*, which reports faults such as an index out of bounds, and prints
    /// its stack when it is stopped at a limit, as far as its language and this system allow.
    ///
    /// `needed_flags` are those of the source's [`Build`]. The result is `None` if the language has
    /// no checked build, or if that does not compile.
    pub fn build_checked(
        &self,
        options: BuildOptions,
        needed_flags: Option<&str>,
    ) -> Option<Build> {
        let dialect = needed_flags.unwrap_or(options.usual_dialect(self.language()));
        let checked = match self.language() {
            Language::Cpp | Language::C => c::build_checked(self, options, dialect),
            Language::Python => python::build_checked(self, options, dialect),
            Language::Java => java::build_checked(self, options, dialect),
            Language::Rust | Language::Pascal => return None,
        };
        checked.ok()
    }

    /// A text that identifies the compiler of its language, if one is installed. The text changes
    /// when the compiler is updated, or gets other flags.
    pub fn compiler_identity(&self) -> Option<String> {
        find::compiler(self.language()).ok().map(find::Compiler::identity)
    }

    /// The build in the first of `dialects` that compiles. A try takes seconds, so all are made at
    /// once.
    fn build_as_any(&self, dialects: &[&'static str], options: BuildOptions) -> Option<Build> {
        thread::scope(|scope| {
            let mut tries = Vec::new();
            for &dialect in dialects {
                tries.push((dialect, scope.spawn(move || self.build_as(dialect, options))));
            }
            for (dialect, thread) in tries {
                if let Ok(Ok(build)) = thread.join() {
                    return Some(Build { needed_flags: Some(dialect), ..build });
                }
            }
            None
        })
    }

    fn build_as(&self, dialect: &str, options: BuildOptions) -> Result<Build, BuildError> {
        let compilation = Compilation::new(self, options, dialect)?;
        match self.language() {
            Language::Cpp | Language::C => c::build(compilation),
            Language::Python => python::build(compilation),
            Language::Java => java::build(compilation),
            Language::Rust => rust::build(compilation),
            Language::Pascal => pascal::build(compilation),
        }
    }
}
