//! Reads the top of an AddressSanitizer report: the kind of error, its line and its variable.

use std::fmt;

use kit_core::words::escaped;

/// An invalid memory access.
#[derive(Clone)]
pub(crate) struct Finding {
    kind: String,
    /// The file and the line, such as `sol.cpp:12`.
    place: Option<String>,
    object: Option<String>,
}

/// Parts of the kinds of report that are certainly the program's fault. A `stack-overflow` is
/// not, because the sanitizer makes every function call larger.
const KINDS: [&str; 6] =
    ["buffer-overflow", "buffer-underflow", "use-after", "negative-size", "unknown-crash", "SEGV"];

impl Finding {
    /// The finding in `stderr` of the program whose source is named `file`.
    pub(crate) fn parse(stderr: &str, file: &str) -> Option<Self> {
        let report = stderr.split_once("ERROR: AddressSanitizer: ")?.1;
        let kind = report.split([' ', ':']).next()?;
        KINDS.iter().find(|known| kind.contains(*known))?;
        // The first frame in the user's file. Earlier ones are in libraries.
        let place_in = |frames: &str| {
            let line = frames
                .split_once(&format!(" {file}:"))?
                .1
                .split(|next: char| !next.is_ascii_digit())
                .next()?;
            Some(format!("{file}:{line}"))
        };
        let place = place_in(report.split("\n\n").next()?);
        let allocated = report.split_once("allocated by").and_then(|(_, frames)| place_in(frames));
        let object = variable(report).map(|name| format!("`{name}`"));
        let object =
            object.or(allocated.map(|place| format!("the memory that was allocated at {place}")));
        // A crash outside the user's code is most likely the sanitizer failing to start.
        (kind != "SEGV" || place.is_some()).then(|| Self { kind: kind.to_owned(), place, object })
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

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = match &self.object {
            Some(object) if self.kind.contains("use-after") => {
                format!("an access to {object} after it was freed or went out of scope")
            }
            Some(object) => format!("an access out of the bounds of {object}"),
            None => "an access to invalid memory".to_owned(),
        };
        text.extend(self.place.as_ref().map(|place| format!(", at {place}")));
        write!(out, "{} (AddressSanitizer: {})", escaped(&text), escaped(&self.kind))
    }
}
