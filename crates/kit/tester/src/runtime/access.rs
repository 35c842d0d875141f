//! Reads what AddressSanitizer, or a checked container of C++, reports about an invalid access.

use kit_words::escape::escaped;
use kit_words::{Sentence, say, sentence};

use super::line_numbers_in;

/// Parts of the names of the sanitizer's reports that are of the kind [`AccessKind::Wild`].
const WILD_ACCESSES: [&str; 3] = ["negative-size", "unknown-crash", "SEGV"];

/// An invalid memory access, as a checked build reports it.
#[derive(Clone)]
pub(crate) struct BadAccess {
    pub(crate) kind: AccessKind,
    pub(crate) description: Sentence,
    /// The line of the source that makes the access, if the report has it.
    pub(crate) line: Option<u32>,
}

/// Which memory a bad access touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AccessKind {
    /// The memory just outside an array.
    OutOfBounds,
    /// Memory that has been freed, or a variable whose scope has ended.
    AfterFree,
    /// Any other memory that is not the program's.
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
        } else if WILD_ACCESSES.iter().any(|part| name.contains(part)) {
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
        // A report starts as `==1==ERROR: AddressSanitizer: heap-buffer-overflow on address ...`.
        let (_, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
        let name = escaped(report.split([' ', ':']).next()?);
        let kind = AccessKind::of(&name)?;
        // The first paragraph is the stack of the access. Its first frame in the source gives the
        // line, so frames in libraries are skipped.
        let stack = report.split("\n\n").next()?;
        let line = line_numbers_in(stack, file).first().copied();
        // A crash outside the user's code is most likely the sanitizer failing to start.
        if name == "SEGV" && line.is_none() {
            return None;
        }
        let object = describe_object(report, file);
        let place = match line {
            Some(line) => format!("{file}:{line}"),
            None => file.to_owned(),
        };
        let description = sentence(move |words| {
            let access = match &object {
                Some(object) if kind == AccessKind::AfterFree => {
                    words.access_after_free(&*object(words))
                }
                Some(object) => words.access_out_of_bounds(&*object(words)),
                None => words.invalid_access(),
            };
            words.sanitizer_finding(&*access, &place, &name)
        });
        Some(Self { kind, description, line })
    }
}

/// Names the variable or the allocation that is nearest to the access.
fn describe_object(report: &str, file: &str) -> Option<Sentence> {
    if let Some(name) = nearest_variable(report) {
        let name = format!("`{}`", escaped(name));
        return Some(sentence(move |_| name.clone().into()));
    }
    let (_, allocation) = report.split_once("allocated by")?;
    let place = format!("{file}:{}", line_numbers_in(allocation, file).first()?);
    Some(say!(allocated_at(&place)))
}

/// The name of the variable that the report places nearest to the access.
fn nearest_variable(report: &str) -> Option<&str> {
    let lines_about_variables = report.lines().filter(|line| distance_to_variable(line).is_some());
    let nearest = lines_about_variables.min_by_key(|line| distance_to_variable(line))?;
    // The name is the first text in quotes.
    nearest.split('\'').nth(1)
}

/// The bytes between the access and the variable that this line of a report is about.
fn distance_to_variable(line: &str) -> Option<u64> {
    // `0x1 is located 28 bytes to the left of global variable 'far' ...`
    if let Some((_, place)) = line.split_once(" is located ")
        && place.contains("global variable")
    {
        return place.split(' ').next()?.parse().ok();
    }
    // For a local variable the report gives no distance. It lists all those of the function, and
    // marks the one that the access is next to.
    if line.contains("<== Memory access") { Some(0) } else { None }
}

#[cfg(test)]
mod tests {
    use super::{AccessKind, BadAccess};
    use crate::runtime::runtime_error_line;

    const REPORT: &str = "a.c:9:5: runtime error: index 10 out of bounds for type 'char [10]'\n\
        ==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\n\
        #0 0x2 in scanf libc.c:3\n#1 0x3 in main a.c:14\n\n\
        0x1 is located 28 bytes to the left of global variable 'far' defined in 'a.c:2:1'\n\
        0x1 is located 0 bytes to the right of global variable 'room' defined in 'a.c:1:1'\n";

    #[test]
    fn a_report_gives_its_line_in_the_source_and_the_nearest_variable() {
        let access = BadAccess::parse(REPORT, "a.c").unwrap();
        assert_eq!(access.kind, AccessKind::OutOfBounds);
        assert!(access.description.to_string().contains("`room`, at a.c:14"));
    }

    #[test]
    fn a_runtime_error_before_the_report_has_its_own_line() {
        assert_eq!(runtime_error_line(REPORT, "a.c", "out of bounds"), Some(9));
    }

    #[test]
    fn a_stack_overflow_is_no_bad_access() {
        let report = REPORT.replace("global-buffer-overflow", "stack-overflow");
        assert!(BadAccess::parse(&report, "a.c").is_none());
    }
}
