//! Finds the lines of a student's source that a message or a stack points to.

/// A line that is in a stack this often is taken for the call of a recursion.
const MIN_RECURSIVE_CALLS: usize = 10;

/// The number after each mention of `file` in `text`: 14 for `a.c:14`.
pub(crate) fn line_numbers_in(text: &str, file: &str) -> Vec<u32> {
    numbers_after(text, &format!("{file}:"))
}

/// The line of the source at which `watcher.py` reports this `kind` of fault.
pub(crate) fn watcher_line(stderr: &str, kind: &str) -> Option<u32> {
    numbers_after(stderr, &format!("WATCHER {kind} ")).first().copied()
}

/// The line of the source at which UndefinedBehaviorSanitizer reports an error with this `phrase`.
pub(crate) fn runtime_error_line(stderr: &str, file: &str, phrase: &str) -> Option<u32> {
    for message in stderr.lines() {
        if message.contains("runtime error: ")
            && message.contains(phrase)
            && let Some(&line) = line_numbers_in(message, file).first()
        {
            return Some(line);
        }
    }
    None
}

/// The line numbers of the calls in a stack that `text` prints, from the innermost call. Only calls
/// in the source named `file` count. Of several stacks from Python or a sanitizer, the last is
/// read.
pub(crate) fn stack_lines(text: &str, file: &str) -> Vec<u32> {
    let python_frame = format!("{file}\", line ");
    // Python prints the stack of an exception from the outermost call.
    if let Some((_, trace)) = text.rsplit_once("(most recent call last)") {
        let mut lines = numbers_after(trace, &python_frame);
        lines.reverse();
        return lines;
    }
    // Python's `faulthandler` prints one stack for each thread, and some have no call in the
    // source.
    if text.contains("(most recent call first)") {
        for trace in text.rsplit("(most recent call first)") {
            let lines = numbers_after(trace, &python_frame);
            if !lines.is_empty() {
                return lines;
            }
        }
        return Vec::new();
    }
    // The other runtimes write `FILE:LINE`. A sanitizer may print other messages before its report.
    match text.rsplit_once("ERROR: ") {
        Some((_, report)) => line_numbers_in(report, file),
        None => line_numbers_in(text, file),
    }
}

/// The innermost line that is in `stack` at least [`MIN_RECURSIVE_CALLS`] times.
pub(crate) fn recursive_line(stack: &[u32]) -> Option<u32> {
    for &line in stack {
        let calls = stack.iter().filter(|&&other| other == line).count();
        if calls >= MIN_RECURSIVE_CALLS {
            return Some(line);
        }
    }
    None
}

/// The number that follows each `prefix` in `text`, where one does.
fn numbers_after(text: &str, prefix: &str) -> Vec<u32> {
    text.split(prefix).skip(1).filter_map(leading_number).collect()
}

fn leading_number(text: &str) -> Option<u32> {
    let digits = text.split(|character: char| !character.is_ascii_digit()).next()?;
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::stack_lines;

    #[test]
    fn a_stack_starts_at_its_innermost_line() {
        let outer = "File \"a.py\", line 30, in main\n";
        let inner = "File \"a.py\", line 7, in f\n";
        let traceback = format!("(most recent call last):\n{outer}{inner}");
        assert_eq!(stack_lines(&traceback, "a.py"), [7, 30]);

        let other_thread = "(most recent call first):\nFile \"threading.py\", line 9\n";
        let two_threads = format!("(most recent call first):\n{inner}{outer}{other_thread}");
        assert_eq!(stack_lines(&two_threads, "a.py"), [7, 30]);

        let java = "at Main.f(a.java:7)\nat Main.main(a.java:30)";
        assert_eq!(stack_lines(java, "a.java"), [7, 30]);
    }
}
