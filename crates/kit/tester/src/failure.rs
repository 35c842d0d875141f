//! A run that a judge would reject.

use std::sync::Arc;

use kit_problem::check::Rejection;
use kit_runner::{Ending, Run};

use crate::{Conditions, Finding, Test, Verdict, Warning};

/// A failed run.
pub struct Failure {
    /// The verdict.
    pub verdict: Verdict,
    /// The details.
    pub reason: Reason,
    /// The input.
    pub test: Arc<Test>,
    /// The run.
    pub run: Run,
    /// What the checker says about its output, however the run ended.
    pub rejection: Option<Rejection>,
}

/// Why a run fails.
#[expect(missing_docs, reason = "the report describes each")]
pub enum Reason {
    Rejected(Rejection),
    NoOutputFile,
    OverTime,
    Idle,
    OverOutput,
    OverFiles,
    OverMemory,
    AllocationFailed,
    Crashed(Crash),
    /// The checked build stopped at this. The ordinary build may have passed.
    Found(Finding),
}

/// How a program crashed. Unix has signals, and Windows has exit codes: the text is that name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the report describes each")]
pub enum Crash {
    BadAccess(String),
    Division(String),
    Aborted(String),
    IllegalInstruction(String),
    StackOverflow(String),
    MissingLibrary(String),
    ExitCode(String),
    Signal(i32),
}

impl Crash {
    fn of(ending: Ending) -> Self {
        const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
        let code = match ending {
            Ending::Signal(11) => return Self::BadAccess("SIGSEGV".into()),
            Ending::Signal(SIGBUS) => return Self::BadAccess("SIGBUS".into()),
            Ending::Signal(8) => return Self::Division("SIGFPE".into()),
            Ending::Signal(6) => return Self::Aborted("SIGABRT".into()),
            Ending::Signal(4) => return Self::IllegalInstruction("SIGILL".into()),
            Ending::Signal(signal) => return Self::Signal(signal),
            Ending::Exited(code) => code as u32,
            _ => 0,
        };
        let name = format!("{code:#x}");
        match code {
            0xc000_0005 => Self::BadAccess(name),
            0xc000_0094 => Self::Division(name),
            0xc000_0409 | 0xc000_0374 => Self::Aborted(name),
            0xc000_001d => Self::IllegalInstruction(name),
            0xc000_00fd => Self::StackOverflow(name),
            0xc000_0135 => Self::MissingLibrary(name),
            ..=0xffff => Self::ExitCode(code.to_string()),
            _ => Self::ExitCode(name),
        }
    }
}

/// What runtimes print when an allocation fails: C++, Java, Python and Rust.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", "MemoryError", "memory allocation of"];

impl Failure {
    /// Judges a run, and gives it back if it passed.
    pub(crate) fn of(test: &Arc<Test>, run: Run, conditions: Conditions) -> Result<Run, Box<Self>> {
        let rejection = test.mark(&run.output).rejection;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let lacks_file =
            conditions.noip && !run.files.contains(&format!("{}.out", test.problem.name));
        let (verdict, reason) = match (run.ending, rejection.clone()) {
            (Ending::Exited(0), None) => return Ok(run),
            (Ending::Exited(0), _) if lacks_file && run.output.is_empty() => {
                (Verdict::WrongAnswer, Reason::NoOutputFile)
            }
            (Ending::Exited(0), Some(rejection)) if rejection.is_format() && !conditions.noip => {
                (Verdict::WrongFormat, Reason::Rejected(rejection))
            }
            (Ending::Exited(0), Some(rejection)) => {
                (Verdict::WrongAnswer, Reason::Rejected(rejection))
            }
            (Ending::OverTime, _) => (Verdict::Timeout, Reason::OverTime),
            (Ending::Idle, _) => (Verdict::Timeout, Reason::Idle),
            (Ending::OverOutput, _) => (Verdict::OutputLimit, Reason::OverOutput),
            (Ending::OverFiles, _) => (Verdict::OutputLimit, Reason::OverFiles),
            (Ending::OverMemory, _) => (Verdict::MemoryLimit, Reason::OverMemory),
            _ if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
                (Verdict::MemoryLimit, Reason::AllocationFailed)
            }
            (ending, _) => (Verdict::Crash, Reason::Crashed(Crash::of(ending))),
        };
        Err(Box::new(Self { verdict, reason, test: Arc::clone(test), run, rejection }))
    }

    /// The failure of a run that the checked build has stopped.
    pub(crate) fn found(test: &Arc<Test>, run: Run, finding: Finding) -> Box<Self> {
        let (reason, rejection) = (Reason::Found(finding), test.mark(&run.output).rejection);
        Box::new(Self { verdict: Verdict::Crash, reason, test: Arc::clone(test), run, rejection })
    }

    /// The index of the first case with a wrong answer, or else of the last case.
    pub fn wrong_case(&self) -> Option<usize> {
        let number = self.rejection.as_ref().and_then(|rejection| rejection.case);
        number.map_or(self.test.cases.len(), |number| number as usize).checked_sub(1)
    }
}

/// A warning about white space that our checker accepts and some judges do not.
pub(crate) fn extra_space(output: &[u8], expected: &[u8]) -> Option<Warning> {
    let final_lines =
        |text: &[u8]| text[text.trim_ascii_end().len()..].split(|&byte| byte == b'\n').count();
    // A right answer has no space at the end of a line, so any more spaces are there.
    let spaces = |text: &[u8]| text.iter().filter(|&&byte| byte == b' ').count();
    if spaces(output) > spaces(expected) {
        Some(Warning::TrailingSpaces)
    } else if final_lines(output) > final_lines(expected) {
        Some(Warning::ExtraLastLine)
    } else if !output.ends_with(b"\n") && !expected.is_empty() {
        Some(Warning::NoLastLineEnd)
    } else {
        None
    }
}
