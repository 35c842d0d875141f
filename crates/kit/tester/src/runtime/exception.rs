//! Reads the exception, or the panic, that has ended a program or one of its threads.

use kit_words::escape::escaped;
use kit_words::{Sentence, say};

/// The most characters of an exception's text that are shown.
const MAX_EXCEPTION_CHARACTERS: usize = 200;

/// An exception, or a panic, that nothing has caught.
#[derive(Clone)]
pub(crate) struct Exception {
    /// Its name and its message. It is safe to print.
    pub(crate) text: String,
}

impl Exception {
    /// The exception of a program that has crashed.
    pub(crate) fn after_crash(stderr: &str) -> Option<Self> {
        let text = python_exception(stderr)
            .or_else(|| java_exception(stderr))
            .or_else(|| cpp_exception(stderr))
            .or_else(|| rust_panic(stderr))?;
        let start: String = text.trim().chars().take(MAX_EXCEPTION_CHARACTERS).collect();
        Some(Self { text: escaped(&start) })
    }

    /// The exception that has ended a thread of a program whose exit code is 0. Only "Exception in
    /// thread" marks one. Any other exception on `stderr` is one that the program has caught and
    /// printed.
    pub(crate) fn in_thread(stderr: &str) -> Option<Self> {
        if !stderr.lines().any(|line| line.starts_with("Exception in thread ")) {
            return None;
        }
        Self::after_crash(stderr)
    }

    pub(crate) fn describe(&self) -> Sentence {
        let text = self.text.clone();
        say!(proof_exception(&text))
    }
}

/// Python's exception is the first line after the frames, which are indented.
fn python_exception(stderr: &str) -> Option<String> {
    let (_, trace) = stderr.rsplit_once("Traceback (most recent call last):")?;
    trace.lines().find(|line| !line.is_empty() && !line.starts_with(' ')).map(str::to_owned)
}

/// Reads `Exception in thread "main" TEXT`.
fn java_exception(stderr: &str) -> Option<String> {
    let (_, rest) = stderr.split_once("Exception in thread \"")?;
    let (_, text) = rest.lines().next()?.split_once("\" ")?;
    Some(text.to_owned())
}

fn cpp_exception(stderr: &str) -> Option<String> {
    let (_, rest) = stderr.split_once("terminate called after throwing an instance of '")?;
    let (name, rest) = rest.split_once('\'')?;
    let message = rest.split_once("what():").and_then(|(_, message)| message.lines().next());
    Some(format!("{name}: {}", message.unwrap_or_default().trim()))
}

/// The message of a panic is on the line after `thread 'main' panicked at a.rs:2:5:`.
fn rust_panic(stderr: &str) -> Option<String> {
    if let Some((_, rest)) = stderr.split_once(" panicked at ") {
        return rest.lines().nth(1).map(str::to_owned);
    }
    stderr.lines().find(|line| line.ends_with("has overflowed its stack")).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::Exception;

    const PYTHON_TRACE: &str =
        "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: (0, 1)\n";

    fn text_after_crash(stderr: &str) -> String {
        Exception::after_crash(stderr).unwrap().text
    }

    #[test]
    fn an_exception_keeps_its_own_message() {
        assert_eq!(text_after_crash(PYTHON_TRACE), "KeyError: (0, 1)");

        let java = "Exception in thread \"main\" java.lang.Error: no\n\tat Main.main(Main.java:3)";
        assert_eq!(text_after_crash(java), "java.lang.Error: no");

        let cpp =
            "terminate called after throwing an instance of 'std::range_error'\n  what():  no\n";
        assert_eq!(text_after_crash(cpp), "std::range_error: no");

        let rust = "thread 'main' panicked at a.rs:2:5:\nattempt to divide by zero\nnote";
        assert_eq!(text_after_crash(rust), "attempt to divide by zero");
    }

    #[test]
    fn an_exception_counts_without_a_crash_only_in_a_thread() {
        let in_thread = format!("Exception in thread Thread-1:\n{PYTHON_TRACE}");
        assert!(Exception::in_thread(PYTHON_TRACE).is_none());
        assert!(Exception::in_thread(&in_thread).is_some());
    }
}
