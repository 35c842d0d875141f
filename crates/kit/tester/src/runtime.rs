//! Reads what a sanitizer or a language's runtime says on standard error.

use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

/// An invalid memory access, as a checked build reports it.
pub(crate) struct BadAccess {
    pub(crate) description: Sentence,
    /// The line of the source.
    pub(crate) line: Option<u32>,
    /// Whether it is just outside an array.
    pub(crate) is_out_of_bounds: bool,
}

/// Parts of the kinds of report that are certainly the program's fault. A `stack-overflow` is
/// not, because the sanitizer makes every function call larger.
const KINDS: [&str; 6] =
    ["buffer-overflow", "buffer-underflow", "use-after", "negative-size", "unknown-crash", "SEGV"];

impl BadAccess {
    /// The access that stopped the program whose source is named `file`.
    pub(crate) fn parse(stderr: &str, file: &str) -> Option<Self> {
        if stderr.contains("attempt to subscript container with out-of-bounds") {
            return Some(Self {
                description: say!(container_out_of_bounds()),
                line: None,
                is_out_of_bounds: true,
            });
        }
        let report = stderr.split_once("ERROR: AddressSanitizer: ")?.1;
        let kind = escaped(report.split([' ', ':']).next()?);
        // The first frame in the user's file. Earlier ones are in libraries. A crash outside the
        // user's code is most likely the sanitizer failing to start.
        let line = lines_in(report.split("\n\n").next()?, file).next();
        KINDS.iter().find(|known| kind.contains(*known) && (kind != "SEGV" || line.is_some()))?;
        let allocated =
            report.split_once("allocated by").and_then(|(_, it)| lines_in(it, file).next());
        let (variable, is_freed) = (variable(report).map(escaped), kind.contains("use-after"));
        let (file, is_out_of_bounds) =
            (file.to_owned(), !is_freed && (variable.is_some() || allocated.is_some()));
        let description = sentence(move |words| {
            let allocation =
                allocated.map(|line| words.allocated_at(format!("{file}:{line}")).to_string());
            let access = match variable.as_ref().map(|name| format!("`{name}`")).or(allocation) {
                Some(object) if is_freed => words.access_after_free(object),
                Some(object) => words.access_out_of_bounds(object),
                None => words.invalid_access(),
            };
            words.found_at(
                &*access,
                line.map_or(file.clone(), |line| format!("{file}:{line}")),
                &kind,
            )
        });
        Some(Self { description, line, is_out_of_bounds })
    }
}

/// The name of the variable that is nearest to the access.
fn variable(report: &str) -> Option<&str> {
    let distance = |line: &str| match line.split_once(" is located ") {
        Some((_, rest)) if rest.contains("global variable") => rest.split(' ').next()?.parse().ok(),
        _ => line.contains("<== Memory access").then_some(0u64),
    };
    let lines = report.lines().filter_map(|line| Some((distance(line)?, line)));
    lines.min_by_key(|&(distance, _)| distance)?.1.split('\'').nth(1)
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}

/// The line in each `FILE:LINE` of `text`.
pub(crate) fn lines_in<'a>(text: &'a str, file: &str) -> impl Iterator<Item = u32> + use<'a> {
    numbers_after(text, &format!("{file}:")).into_iter()
}

pub(crate) fn numbers_after(text: &str, start: &str) -> Vec<u32> {
    text.split(start).skip(1).filter_map(leading_number).collect()
}

/// The line of the source at which UndefinedBehaviorSanitizer says `words`.
pub(crate) fn runtime_error(stderr: &str, file: &str, words: &str) -> Option<u32> {
    let mut errors =
        stderr.lines().filter(|line| line.contains("runtime error: ") && line.contains(words));
    errors.find_map(|error| lines_in(error, file).next())
}

/// The lines of the source in the last stack that `text` shows, from the innermost call.
pub(crate) fn stack(text: &str, file: &str) -> Vec<u32> {
    let python = |part| numbers_after(part, &format!("{file}\", line "));
    if let Some((_, trace)) = text.rsplit_once("(most recent call last)") {
        python(trace).into_iter().rev().collect()
    } else if let Some((_, trace)) = text.rsplit_once("(most recent call first)") {
        python(trace)
    } else {
        lines_in(text.rsplit("ERROR: ").next().unwrap_or(text), file).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{BadAccess, runtime_error, stack};

    #[test]
    fn a_report_gives_its_line_and_its_variable() {
        let stderr = "a.c:9:5: runtime error: index 10 out of bounds for type 'char [10]'\n\
            ==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\n\
            #0 0x2 in scanf libc.c:3\n#1 0x3 in main a.c:14\n\n\
            0x1 is located 28 bytes to the left of global variable 'far' defined in 'a.c:2:1'\n\
            0x1 is located 0 bytes to the right of global variable 'room' defined in 'a.c:1:1'\n";
        let access = BadAccess::parse(stderr, "a.c").unwrap();
        assert!(
            access.is_out_of_bounds && access.description.to_string().contains("`room`, at a.c:14")
        );
        assert_eq!(runtime_error(stderr, "a.c", "out of bounds"), Some(9));
        assert!(BadAccess::parse(&stderr.replace("global-buffer", "stack"), "a.c").is_none());
    }

    #[test]
    fn a_stack_starts_at_its_innermost_line() {
        let frames = ["File \"a.py\", line 30, in main\n", "File \"a.py\", line 7, in f\n"];
        assert_eq!(
            stack(&format!("(most recent call last):\n{}{}", frames[0], frames[1]), "a.py"),
            [7, 30]
        );
        assert_eq!(
            stack(&format!("(most recent call first):\n{}{}", frames[1], frames[0]), "a.py"),
            [7, 30]
        );
        assert_eq!(stack("at Main.f(a.java:7)\nat Main.main(a.java:30)", "a.java"), [7, 30]);
    }
}
