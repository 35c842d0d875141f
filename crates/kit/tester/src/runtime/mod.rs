//! Reads what a sanitizer, a language's runtime or our watcher of Python says on standard error.

use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

/// The most characters of an exception's text that are shown.
const MAX_EXCEPTION_CHARACTERS: usize = 200;

/// An invalid memory access, as a checked build reports it.
#[derive(Clone)]
pub(crate) struct BadAccess {
    pub(crate) kind: AccessKind,
    pub(crate) description: Sentence,
    /// The line of the source.
    pub(crate) line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AccessKind {
    /// Just outside an array.
    OutOfBounds,
    /// To memory that has been freed, or to a variable whose scope has ended.
    AfterFree,
    /// To any other memory that is not the program's.
    Wild,
}

impl AccessKind {
    /// The kind of the sanitizer's report with this `name`, if that is certainly the program's
    /// fault. A `stack-overflow` is not, because the sanitizer makes every function call larger.
    fn of(name: &str) -> Option<Self> {
        if name.contains("buffer-overflow") || name.contains("buffer-underflow") {
            Some(Self::OutOfBounds)
        } else if name.contains("use-after") {
            Some(Self::AfterFree)
        } else if ["negative-size", "unknown-crash", "SEGV"].iter().any(|part| name.contains(part))
        {
            Some(Self::Wild)
        } else {
            None
        }
    }
}

impl BadAccess {
    /// The access that stopped the program whose source is named `file`.
    pub(crate) fn parse(stderr: &str, file: &str) -> Option<Self> {
        if stderr.contains("attempt to subscript container with out-of-bounds") {
            let description = say!(container_out_of_bounds());
            return Some(Self { kind: AccessKind::OutOfBounds, description, line: None });
        }
        let (_, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
        let name = escaped(report.split([' ', ':']).next()?);
        let kind = AccessKind::of(&name)?;
        // The first frame in the user's file. Earlier ones are in libraries.
        let line = lines_in(report.split("\n\n").next()?, file).first().copied();
        // A crash outside the user's code is most likely the sanitizer failing to start.
        if name == "SEGV" && line.is_none() {
            return None;
        }
        let object = object_of(report, file);
        let place = line.map_or(file.to_owned(), |line| format!("{file}:{line}"));
        let description = sentence(move |words| {
            let access = match &object {
                Some(object) if kind == AccessKind::AfterFree => {
                    words.access_after_free(&*object(words))
                }
                Some(object) => words.access_out_of_bounds(&*object(words)),
                None => words.invalid_access(),
            };
            words.found_at(&*access, &place, &name)
        });
        Some(Self { kind, description, line })
    }
}

/// Names the variable or the allocation that is nearest to the access.
fn object_of(report: &str, file: &str) -> Option<Sentence> {
    if let Some(name) = nearest_variable(report) {
        let name = format!("`{}`", escaped(name));
        return Some(sentence(move |_| name.clone().into()));
    }
    let (_, allocation) = report.split_once("allocated by")?;
    let place = format!("{file}:{}", lines_in(allocation, file).first()?);
    Some(say!(allocated_at(&place)))
}

fn nearest_variable(report: &str) -> Option<&str> {
    let lines = report.lines().filter_map(|line| Some((distance_to_variable(line)?, line)));
    let (_, line) = lines.min_by_key(|&(distance, _)| distance)?;
    line.split('\'').nth(1)
}

/// The bytes between the access and the variable that this line of a report is about.
fn distance_to_variable(line: &str) -> Option<u64> {
    match line.split_once(" is located ") {
        Some((_, rest)) if rest.contains("global variable") => rest.split(' ').next()?.parse().ok(),
        _ => line.contains("<== Memory access").then_some(0),
    }
}

/// An exception, or a panic, that nothing has caught.
#[derive(Clone)]
pub(crate) struct Exception {
    /// Its name and its message. It is safe to print.
    pub(crate) text: String,
}

impl Exception {
    /// One that is thrown in a thread leaves the exit code at 0. Otherwise, a program that has not
    /// crashed has caught the exception that it prints.
    pub(crate) fn parse(stderr: &str, has_crashed: bool) -> Option<Self> {
        if !has_crashed && !stderr.lines().any(|line| line.starts_with("Exception in thread ")) {
            return None;
        }
        let text = python_exception(stderr)
            .or_else(|| java_exception(stderr))
            .or_else(|| cpp_exception(stderr))
            .or_else(|| rust_panic(stderr))?;
        let start: String = text.trim().chars().take(MAX_EXCEPTION_CHARACTERS).collect();
        Some(Self { text: escaped(&start) })
    }

    pub(crate) fn describe(&self) -> Sentence {
        let text = self.text.clone();
        say!(proof_exception(&text))
    }
}

/// It follows the frames, which are indented.
fn python_exception(stderr: &str) -> Option<String> {
    let (_, trace) = stderr.rsplit_once("Traceback (most recent call last):")?;
    trace.lines().find(|line| !line.is_empty() && !line.starts_with(' ')).map(str::to_owned)
}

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

fn rust_panic(stderr: &str) -> Option<String> {
    if let Some((_, rest)) = stderr.split_once(" panicked at ") {
        return rest.lines().nth(1).map(str::to_owned);
    }
    stderr.lines().find(|line| line.ends_with("has overflowed its stack")).map(str::to_owned)
}

/// The line in each `FILE:LINE` of `text`.
pub(crate) fn lines_in(text: &str, file: &str) -> Vec<u32> {
    numbers_after(text, &format!("{file}:"))
}

fn numbers_after(text: &str, start: &str) -> Vec<u32> {
    text.split(start).skip(1).filter_map(leading_number).collect()
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}

/// The line of the source at which `watcher.py` reports this `kind` of fault.
pub(crate) fn watcher_report(stderr: &str, kind: &str) -> Option<u32> {
    numbers_after(stderr, &format!("WATCHER {kind} ")).first().copied()
}

/// The line of the source at which UndefinedBehaviorSanitizer says `words`.
pub(crate) fn runtime_error(stderr: &str, file: &str, words: &str) -> Option<u32> {
    let mut errors =
        stderr.lines().filter(|line| line.contains("runtime error: ") && line.contains(words));
    errors.find_map(|error| lines_in(error, file).first().copied())
}

/// The lines of the source in the last stack of `text` that has any, from the innermost call.
pub(crate) fn stack(text: &str, file: &str) -> Vec<u32> {
    let python_frame = format!("{file}\", line ");
    if let Some((_, trace)) = text.rsplit_once("(most recent call last)") {
        return numbers_after(trace, &python_frame).into_iter().rev().collect();
    }
    if text.contains("(most recent call first)") {
        // There is one stack for each thread.
        let mut stacks = text
            .rsplit("(most recent call first)")
            .map(|trace| numbers_after(trace, &python_frame));
        return stacks.find(|lines| !lines.is_empty()).unwrap_or_default();
    }
    lines_in(text.rsplit("ERROR: ").next().unwrap_or(text), file)
}

/// The innermost line of a `stack` that is in it as often as only a recursion makes it.
pub(crate) fn recursive_line(stack: &[u32]) -> Option<u32> {
    const MIN_CALLS: usize = 10;
    stack
        .iter()
        .copied()
        .find(|&line| stack.iter().filter(|&&other| other == line).count() >= MIN_CALLS)
}

#[cfg(test)]
mod tests {
    use super::{AccessKind, BadAccess, Exception, runtime_error, stack};

    #[test]
    fn a_report_gives_its_line_and_its_variable() {
        let stderr = "a.c:9:5: runtime error: index 10 out of bounds for type 'char [10]'\n\
            ==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\n\
            #0 0x2 in scanf libc.c:3\n#1 0x3 in main a.c:14\n\n\
            0x1 is located 28 bytes to the left of global variable 'far' defined in 'a.c:2:1'\n\
            0x1 is located 0 bytes to the right of global variable 'room' defined in 'a.c:1:1'\n";
        let access = BadAccess::parse(stderr, "a.c").unwrap();
        assert_eq!(access.kind, AccessKind::OutOfBounds);
        assert!(access.description.to_string().contains("`room`, at a.c:14"));
        assert_eq!(runtime_error(stderr, "a.c", "out of bounds"), Some(9));
        assert!(BadAccess::parse(&stderr.replace("global-buffer", "stack"), "a.c").is_none());
    }

    #[test]
    fn a_stack_starts_at_its_innermost_line() {
        let outer = "File \"a.py\", line 30, in main\n";
        let inner = "File \"a.py\", line 7, in f\n";
        let waiting = "(most recent call first):\nFile \"threading.py\", line 9\n";
        assert_eq!(stack(&format!("(most recent call last):\n{outer}{inner}"), "a.py"), [7, 30]);
        assert_eq!(
            stack(&format!("(most recent call first):\n{inner}{outer}{waiting}"), "a.py"),
            [7, 30]
        );
        assert_eq!(stack("at Main.f(a.java:7)\nat Main.main(a.java:30)", "a.java"), [7, 30]);
    }

    #[test]
    fn an_exception_keeps_its_own_message() {
        for (stderr, text) in [
            (
                "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: (0, 1)\n",
                "KeyError: (0, 1)",
            ),
            (
                "Exception in thread \"main\" java.lang.Error: no\n\tat Main.main(Main.java:3)",
                "java.lang.Error: no",
            ),
            (
                "terminate called after throwing an instance of 'std::range_error'\n  what():  no\n",
                "std::range_error: no",
            ),
            (
                "thread 'main' panicked at a.rs:2:5:\nattempt to divide by zero\nnote",
                "attempt to divide by zero",
            ),
        ] {
            assert_eq!(Exception::parse(stderr, true).unwrap().text, text);
        }
    }

    #[test]
    fn an_exception_counts_without_a_crash_only_in_a_thread() {
        let trace = "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 1\n";
        assert!(Exception::parse(trace, false).is_none());
        assert!(
            Exception::parse(&format!("Exception in thread Thread-1:\n{trace}"), false).is_some()
        );
    }
}
