//! The program under test.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use kit_runner::{Build, Program, Source};

/// The limits that a judge sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgeLimits {
    /// The CPU time for one input.
    pub time: Duration,
    /// The peak memory.
    pub megabytes: u64,
}

/// A command, or a compiled source.
pub struct Submission {
    pub(crate) program: Program,
    pub(crate) source: Option<Source>,
    pub(crate) sanitized: Option<Build>,
    /// What the user should know, whatever the verdict is.
    pub warnings: Vec<String>,
    _build: Option<Build>,
}

impl Submission {
    /// A command that runs in the current folder.
    pub fn command(words: Vec<OsString>) -> Self {
        let program = Program { words, ..Program::default() };
        Self { program, source: None, sanitized: None, warnings: Vec::new(), _build: None }
    }

    /// Compiles `source`: once, or if `sanitize` is set, also with AddressSanitizer.
    pub fn compile(source: &Source, limits: JudgeLimits, sanitize: bool) -> Result<Self> {
        let (build, sanitized) = match sanitize {
            true => source.build_both(limits.megabytes)?,
            false => (source.build(limits.megabytes)?, None),
        };
        let mut warnings = Vec::new();
        if let Some(flags) = build.needed_flags {
            warnings
                .push(format!("it compiles only with {flags}; choose that version on the judge"));
        }
        if sanitize && source.has_sanitizer() && sanitized.is_none() {
            warnings.push(NO_SANITIZER.to_owned());
        }
        let has_pause =
            |line: &str| line.replace(' ', "").to_lowercase().contains("system(\"pause\")");
        if let Some(line) = find_line(source, has_pause) {
            warnings.push(format!("line {line} has system(\"pause\"), which many judges reject"));
        }
        let (program, source) = (build.program.clone(), Some(source.clone()));
        Ok(Self { program, source, sanitized, warnings, _build: Some(build) })
    }

    /// Adds the build with AddressSanitizer, if there is one.
    pub fn sanitize(&mut self, limits: JudgeLimits) {
        self.sanitized =
            self.source.as_ref().and_then(|source| source.build_sanitized(limits.megabytes));
    }

    /// Whether the source opens a file, as contests with file input need.
    pub(crate) fn opens_files(&self) -> bool {
        let calls =
            ["freopen", "fopen(", "fstream ", "open(\"", "open('", "assign(input", "FileInput"];
        let opens = |line: &str| calls.iter().any(|call| line.contains(call));
        // We define `ONLINE_JUDGE`, which usually turns those calls off.
        self.source.as_ref().is_some_and(|source| {
            !source.text.contains("ONLINE_JUDGE") && find_line(source, opens).is_some()
        })
    }
}

const NO_SANITIZER: &str =
    "AddressSanitizer does not work with this compiler, so array bounds are not checked";

/// The likely cause of a compile error, if the source has a character that cannot be seen.
pub fn compile_error_hint(source: &Source) -> Option<String> {
    let kinds = [
        ("\u{a0}\u{200b}\u{2002}\u{2003}", "a no-break space or a similar invisible character"),
        ("\u{3000}；，（）｛｝“”‘’", "a full-width space or punctuation mark"),
    ];
    kinds.into_iter().find_map(|(characters, what)| {
        let has_one = |line: &str| {
            let mut outside_strings = line.split('"').step_by(2);
            outside_strings.any(|code| code.contains(|character| characters.contains(character)))
        };
        let line = find_line(source, has_one)?;
        Some(format!("line {line} has {what}; delete it, and type it again in English mode"))
    })
}

/// The number of the first line that `matches`, without its comment.
fn find_line(source: &Source, matches: impl Fn(&str) -> bool) -> Option<usize> {
    let markers = ["//", "/*", "# "];
    let mut code = source.text.lines().map(|line| {
        &line[..markers.iter().filter_map(|marker| line.find(marker)).min().unwrap_or(line.len())]
    });
    code.position(matches).map(|index| index + 1)
}
