//! Tells a broken toolchain from a broken source, by building and running a trivial program.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use kit_words::escape::{escaped, utf8_or_gbk};
use kit_words::say;

use super::{BuildError, BuildOptions, COMPILER_LIMITS, Language, Source};
use crate::{Ending, RunLimits, Runner, never_cancel};

/// The most lines of what a broken toolchain prints that are shown.
const MAX_LINES_SHOWN: usize = 3;

type Results = HashMap<(Language, BuildOptions), Result<(), BuildError>>;

impl Source {
    /// Fails if even a trivial program in its language cannot be built and run here. A failure of
    /// this source then says nothing about it, and must not become its verdict.
    ///
    /// The trivial program is tried once for each pair of language and `options`.
    pub fn ensure_toolchain_works(&self, options: BuildOptions) -> Result<(), BuildError> {
        static RESULTS: LazyLock<Mutex<Results>> = LazyLock::new(Mutex::default);
        // The lock is held through the try, so that other threads wait for its result and do not
        // repeat it.
        let mut results = RESULTS.lock().expect("no worker panicked");
        let result = results.entry((self.language(), options));
        result.or_insert_with(|| try_trivial_program(self, options)).clone()
    }
}

fn try_trivial_program(source: &Source, options: BuildOptions) -> Result<(), BuildError> {
    let language = source.language();
    let trivial = Source { helpers: Vec::new(), ..source.with_text(trivial_text(language).into()) };
    let build = match trivial.build_as(options.usual_dialect(language), options) {
        Ok(build) => build,
        Err(BuildError::CompileError(message)) => return Err(broken_toolchain(language, &message)),
        Err(BuildError::Refused(reason)) => {
            return Err(broken_toolchain(language, &reason.to_string()));
        }
        Err(error) => return Err(error),
    };
    let limits = RunLimits { stack: options.stack_bytes(), ..COMPILER_LIMITS };
    let no_input = b"";
    let run = Runner::new()?.run(&build.program, no_input, limits, &never_cancel)?;
    // Text before the 1 does no harm. Java may print a warning of its own on standard output.
    if run.ending == Ending::Exited(0) && run.output.trim_ascii().ends_with(b"1") {
        return Ok(());
    }
    let printed = utf8_or_gbk(&[run.stderr, run.output].concat());
    Err(broken_toolchain(language, &format!("{printed}\n{:?}", run.ending)))
}

/// A program that prints 1.
fn trivial_text(language: Language) -> &'static str {
    match language {
        Language::Cpp => "#include <cstdio>\nint main() { std::puts(\"1\"); }",
        Language::C => "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }",
        Language::Python => "print(1)",
        Language::Java => {
            "public class Main { public static void main(String[] args) { System.out.println(1); } }"
        }
        Language::Rust => "fn main() { println!(\"1\"); }",
        Language::Pascal => "begin writeln(1) end.",
    }
}

fn broken_toolchain(language: Language, printed: &str) -> BuildError {
    let lines = printed.lines().map(str::trim).filter(|line| !line.is_empty());
    let first_lines: Vec<_> = lines.take(MAX_LINES_SHOWN).collect();
    let cause = escaped(&first_lines.join(" "));
    BuildError::NotJudged(say!(toolchain_is_broken(language.name(), &cause)))
}
