//! The verdicts, and how a run gets one.

use kit_problem::{Marked, Test};
use kit_runner::{Ending, Rules, Run};
use kit_words::{Sentence, say, sentence};
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Conditions;

/// What C++, Python and Rust print when an allocation fails. `MemoryError` also matches Java's
/// `OutOfMemoryError`.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", "MemoryError", "memory allocation of"];

/// What a judge says about a run, or about a whole program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are the usual names")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// Only the empty lines are wrong.
    WrongFormat,
    OutputLimit,
    Crash,
    Timeout,
    MemoryLimit,
    CompileError,
    /// A contest's judge finds no source.
    NoSource,
    /// The program could not be tried, through no fault of its author.
    #[default]
    NotJudged,
}

impl Verdict {
    const ALL: [Self; 10] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::WrongFormat,
        Self::OutputLimit,
        Self::Crash,
        Self::Timeout,
        Self::MemoryLimit,
        Self::CompileError,
        Self::NoSource,
        Self::NotJudged,
    ];

    /// The short name that judges use. It never changes.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::WrongFormat => "PE",
            Self::OutputLimit => "OLE",
            Self::Crash => "RE",
            Self::Timeout => "TLE",
            Self::MemoryLimit => "MLE",
            Self::CompileError => "CE",
            Self::NoSource => "NS",
            Self::NotJudged => "NJ",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Verdict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        let verdict = Self::ALL.into_iter().find(|verdict| verdict.code() == code);
        verdict.ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&code), &"a verdict"))
    }
}

/// The verdict of a run that has exited with code 0, and its reason.
pub(crate) fn judge_output(
    test: &Test,
    run: &Run,
    marked: &Marked,
    rules: Rules,
) -> (Verdict, Sentence) {
    let Some(rejection) = marked.rejection.clone() else {
        return (Verdict::Accepted, say!(answer_is_right()));
    };
    let tool = test.problem.name;
    let lacks_file = rules == Rules::Noip && !run.files.contains(&format!("{tool}.out"));
    if lacks_file && run.output.is_empty() {
        return (Verdict::WrongAnswer, say!(no_output_written(tool)));
    }
    // NOIP has no verdict for the format alone.
    let is_format = rejection.is_format() && rules == Rules::OnlineJudge;
    let verdict = if is_format { Verdict::WrongFormat } else { Verdict::WrongAnswer };
    (verdict, sentence(move |words| rejection.say(words)))
}

/// The verdict of a run that has crashed or is over a limit, and its reason.
pub(crate) fn judge_ending(run: &Run, stderr: &str, conditions: Conditions) -> (Verdict, Sentence) {
    let seconds = conditions.time.as_secs_f64();
    let megabytes = conditions.megabytes;
    let printed_megabytes = run.output.len() >> 20;
    let failed_to_allocate = OUT_OF_MEMORY.iter().any(|text| stderr.contains(text));
    match run.ending {
        Ending::OverTime => (Verdict::Timeout, say!(over_time(seconds))),
        Ending::Idle => (Verdict::Timeout, say!(still_waiting(seconds))),
        Ending::OverOutput => (Verdict::OutputLimit, say!(over_output(printed_megabytes))),
        Ending::OverFiles => (Verdict::OutputLimit, say!(over_files())),
        Ending::OverMemory => (Verdict::MemoryLimit, say!(over_memory(megabytes))),
        _ if failed_to_allocate => (Verdict::MemoryLimit, say!(allocation_failed(megabytes))),
        Ending::Signal(signal) => (Verdict::Crash, signal_reason(signal)),
        Ending::Exited(code) => (Verdict::Crash, exit_reason(code as u32)),
    }
}

fn signal_reason(signal: i32) -> Sentence {
    const SIGILL: i32 = 4;
    const SIGABRT: i32 = 6;
    const SIGFPE: i32 = 8;
    const SIGSEGV: i32 = 11;
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    match signal {
        SIGILL => say!(illegal_instruction("SIGILL")),
        SIGABRT => say!(aborted("SIGABRT")),
        SIGFPE => say!(divided_by_zero("SIGFPE")),
        SIGSEGV => say!(bad_access("SIGSEGV")),
        SIGBUS => say!(bad_access("SIGBUS")),
        _ => say!(killed_by_signal(signal)),
    }
}

/// The reason for an exit code other than 0. Windows reports a crash as a large exit code, where
/// Unix has a signal. Such a code is shown in hexadecimal, as Windows documents it.
fn exit_reason(code: u32) -> Sentence {
    const ACCESS_VIOLATION: u32 = 0xc000_0005;
    const ILLEGAL_INSTRUCTION: u32 = 0xc000_001d;
    const INTEGER_DIVIDE_BY_ZERO: u32 = 0xc000_0094;
    const STACK_OVERFLOW: u32 = 0xc000_00fd;
    const DLL_NOT_FOUND: u32 = 0xc000_0135;
    const HEAP_CORRUPTION: u32 = 0xc000_0374;
    const STACK_BUFFER_OVERRUN: u32 = 0xc000_0409;

    let name = if code > 0xffff { format!("{code:#x}") } else { code.to_string() };
    match code {
        STACK_OVERFLOW => say!(stack_overflowed(&name)),
        ACCESS_VIOLATION => say!(bad_access(&name)),
        INTEGER_DIVIDE_BY_ZERO => say!(divided_by_zero(&name)),
        STACK_BUFFER_OVERRUN | HEAP_CORRUPTION => say!(aborted(&name)),
        ILLEGAL_INSTRUCTION => say!(illegal_instruction(&name)),
        DLL_NOT_FOUND => say!(missing_library(&name)),
        _ => say!(ended_with_code(&name)),
    }
}
