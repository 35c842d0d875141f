//! The mistakes that a program can make in any problem.

use kit_core::check::Mistake;
use kit_runner::Ending;

macro_rules! mistakes {
    ($($constant:ident: $name:literal, $advice:literal;)*) => {
        $(pub(crate) const $constant: Mistake = Mistake { name: $name, advice: $advice };)*
    };
}

mistakes! {
    OUT_OF_BOUNDS: "An index is out of bounds",
        "Check the size of the array and the range of the index. A row that is read as a string \
         needs one more character, for its terminating zero.";
    ARRAY_TOO_SMALL: "An array is one too small",
        "Leave room for the largest map, for a border, and for the zero at the end of a string.";
    NOT_RESET: "Something is not reset between cases",
        "Reset every array, queue and counter at the start of each case.";
    TIME_ADDS_UP: "The program is too slow",
        "A judge measures the time of the whole file, so the times of its cases add up. \
         Use a smaller state, or do less work for each case.";
    TOO_SLOW: "The program is too slow",
        "Visit each state only once, and mark it as visited when you put it in the queue.";
    ENDLESS: "An endless loop, or a search that tries every path",
        "Mark each state as visited, and never remove the mark. Stop at the end of the input.";
    WAITS: "The program waits instead of working",
        "Remove any pause or sleep, and do not wait for more input after the last case.";
    MEMORY: "Too much memory is used",
        "The usual causes are very large arrays, a state that enters the queue many times, \
         a whole path stored in each state, and endless recursion.";
    RECURSION: "The recursion is too deep",
        "Use a loop with a queue. If the map is small, the recursion is probably endless.";
    EXIT_CODE: "The exit code is not 0",
        "Every answer is right. End main with `return 0`, and stop reading at the end of the input.";
    FILE_IO: "A leftover freopen",
        "Read standard input and write standard output. Remove any code that opens a file.";
    ENCODING: "The output is not plain text",
        "A judge compares bytes. Print ASCII, without UTF-16 or a byte-order mark.";
    NOT_ASCII: "The output has a character that is not ASCII",
        "Remove any prompt, and type every punctuation mark in English mode.";
    LINE_END: "A line end is missing",
        "The text is right, but its lines run together. Print a line end after each line.";
    EXTRA_TEXT: "The output has a prompt or debugging text",
        "Print only the answers. Send anything else to standard error.";
    EMPTY_LINES: "The empty lines are wrong",
        "The answers are right. Read in the statement where an empty line must be printed.";
    WHITE_SPACE: "The input is read one character or one line at a time",
        "Skip all white space between rows, for example with scanf(\"%s\") or cin >>.";
    UNSTABLE: "The program does not always behave the same",
        "The usual causes are a variable that is not initialised and an index out of bounds.";
    BAD_ACCESS: "An invalid memory access",
        "The usual causes are an index out of bounds, an empty queue, and endless recursion.";
    DIVISION: "A division by zero", "Check the right side of every / and %.";
    ABORTED: "The program stopped itself",
        "The usual causes are a failed assert, an uncaught exception, and a write out of bounds.";
    NO_RETURN: "A function does not return a value",
        "With -O2, a function that is not void must return a value on every path.";
}

/// A crash in words, and its usual cause. Unix has signals, and Windows has exit codes.
pub(crate) fn crash(ending: Ending) -> (String, Option<&'static Mistake>) {
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    let (signal, code) = match ending {
        Ending::Signal(signal) => (signal, 0),
        Ending::Exited(code) => (0, code as u32),
        _ => (0, 0),
    };
    let (words, name, mistake) = match (signal, code) {
        (11, _) | (_, 0xc000_0005) => {
            ("it accessed memory that is not its own", "SIGSEGV", &BAD_ACCESS)
        }
        (SIGBUS, _) => ("it accessed memory that is not its own", "SIGBUS", &BAD_ACCESS),
        (8, _) | (_, 0xc000_0094) => ("it divided by zero", "SIGFPE", &DIVISION),
        (6, _) | (_, 0xc000_0409 | 0xc000_0374) => ("it aborted", "SIGABRT", &ABORTED),
        (4, _) | (_, 0xc000_001d) => ("it reached an illegal instruction", "SIGILL", &NO_RETURN),
        // The C runtime of Windows ends `abort` with this code.
        (_, 3) if cfg!(windows) => ("it aborted, or returned 3", "", &ABORTED),
        (_, 0xc000_0135) => {
            return ("a DLL that it needs was not found (0xc0000135)".to_owned(), None);
        }
        (_, 0xc000_00fd) => ("its stack overflowed", "", &RECURSION),
        (0, ..=0xffff) => return (format!("it ended with exit code {code}"), None),
        (0, _) => return (format!("it ended with exit code {code:#x}"), None),
        _ => return (format!("it was killed by signal {signal}"), None),
    };
    let name = if signal == 0 { format!("{code:#x}") } else { name.to_owned() };
    (format!("{words} ({name})"), Some(mistake))
}
