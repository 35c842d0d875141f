//! Tells a broken toolchain from a broken source, by building and running a trivial program.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use kit_words::escape::{escaped, utf8_or_gbk};
use kit_words::{Message, Sentence, Words, sentence};

use super::{BuildError, BuildOptions, COMPILER_LIMITS, Language, Source};
use crate::{Ending, Run, RunLimits, Runner, never_cancel};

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
        Err(BuildError::CompileError(message)) => {
            let cause = sentence(move |_| first_lines(&message).into());
            return Err(broken_toolchain(language, cause));
        }
        Err(BuildError::Refused(reason)) => return Err(broken_toolchain(language, reason)),
        Err(error) => return Err(error),
    };
    let limits = RunLimits { stack: options.stack_bytes(), ..COMPILER_LIMITS };
    let no_input = b"";
    let run = Runner::new()?.run(&build.program, no_input, limits, &never_cancel)?;
    // Text before the 1 does no harm. Java may print a warning of its own on standard output.
    if run.ending == Ending::Exited(0) && run.output.trim_ascii().ends_with(b"1") {
        return Ok(());
    }
    Err(broken_toolchain(language, describe_failed_run(run)))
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

fn broken_toolchain(language: Language, cause: Sentence) -> BuildError {
    BuildError::NotJudged(sentence(move |words| {
        words.toolchain_is_broken(language.name(), &*cause(words))
    }))
}

/// The start of what the trivial program has printed, and then how it ended.
fn describe_failed_run(run: Run) -> Sentence {
    let Run { ending, stderr, output, .. } = run;
    let printed = first_lines(&utf8_or_gbk(&[stderr, output].concat()));
    sentence(move |words| {
        let ending = describe_ending(ending, words);
        if printed.is_empty() { ending } else { format!("{printed} ({ending})").into() }
    })
}

/// The messages of a verdict are not used for the limits, because they point to options such as
/// `--time-limit`, which do not apply to the trivial program.
fn describe_ending(ending: Ending, words: &Words) -> Message {
    match ending {
        Ending::Exited(code) => words.ended_with_code(code),
        Ending::Signal(signal) => words.killed_by_signal(signal),
        Ending::OverTime => words.symptom_over_time(),
        Ending::Idle => words.symptom_waits(),
        Ending::OverMemory => words.symptom_over_memory(),
        Ending::OverOutput | Ending::OverFiles => words.symptom_over_output(),
    }
}

/// The first few lines of `text` that are not empty, joined into one that is safe to print.
fn first_lines(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let shown: Vec<_> = lines.take(MAX_LINES_SHOWN).collect();
    escaped(&shown.join(" "))
}

#[cfg(test)]
mod tests {
    use kit_words::Words;

    use super::describe_failed_run;
    use crate::{Ending, Run, Usage};

    fn failed_run(ending: Ending, stderr: &str) -> Run {
        Run {
            ending,
            usage: Usage::default(),
            read_input: false,
            files: Vec::new(),
            output: Vec::new(),
            stderr: stderr.into(),
        }
    }

    #[test]
    fn the_ending_is_given_however_much_was_printed() {
        let cause = describe_failed_run(failed_run(Ending::Exited(127), "a\nb\nc\nd\n"));
        assert_eq!(cause.to_string(), "a b c (it ended with exit code 127)");
    }

    #[test]
    fn the_ending_is_in_the_readers_language() {
        let cause = describe_failed_run(failed_run(Ending::Signal(9), ""));
        assert_eq!(&*cause(Words::chinese()), "程序被信号 9 终止");
    }
}
