//! One run of a program, as a judge sees it.

use std::sync::Arc;

use kit_problem::check::Kind;
use kit_problem::{Marked, Test};
use kit_runner::{Ending, Rules, Run};
use kit_words::{Sentence, say, sentence};
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Conditions;
use crate::runtime::{BadAccess, Exception};

/// What a judge says.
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

/// A run that has been judged.
#[derive(Clone)]
pub struct Trial {
    /// The input.
    pub test: Arc<Test>,
    /// The run.
    pub run: Run,
    /// What the checker says about its output, however the run ended.
    pub marked: Marked,
    /// The verdict.
    pub verdict: Verdict,
    /// Why it gets that.
    pub reason: Sentence,
    /// The access at which a checked build has stopped it.
    pub(crate) access: Option<BadAccess>,
    /// The exception that has ended it, or one of its threads.
    pub(crate) exception: Option<Exception>,
}

/// What runtimes print when an allocation fails: C++, Java, Python and Rust.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", "MemoryError", "memory allocation of"];

impl Trial {
    /// Judges a `run` on `test`.
    pub fn new(test: Arc<Test>, run: Run, conditions: Conditions) -> Self {
        let marked = test.mark(&run.output);
        let stderr = String::from_utf8_lossy(&run.stderr);
        let (verdict, reason) = match run.ending {
            Ending::Exited(0) => judge_output(&test, &run, &marked, conditions.rules),
            _ => judge_ending(&run, &stderr, conditions),
        };
        let mut exception = None;
        if matches!(verdict, Verdict::Crash | Verdict::WrongAnswer) {
            exception = Exception::parse(&stderr, verdict == Verdict::Crash);
        }
        Self { test, run, marked, verdict, reason, access: None, exception }
    }

    /// The same run, as a crash at an `access` that the checked build has found on its input.
    pub(crate) fn failed_by(&self, access: BadAccess) -> Self {
        if !self.passes() {
            return self.clone();
        }
        let reason = access.description.clone();
        Self { verdict: Verdict::Crash, reason, access: Some(access), ..self.clone() }
    }

    pub(crate) fn passes(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(crate) fn ends_well(&self) -> bool {
        self.run.ending == Ending::Exited(0) && self.exception.is_none()
    }

    /// Whether it was stopped at its time limit.
    pub(crate) fn is_stopped(&self) -> bool {
        self.verdict == Verdict::Timeout
    }

    pub(crate) fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::Timeout | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// Whether it ended well, and its output is an answer to each case and nothing else.
    pub(crate) fn is_readable(&self) -> bool {
        self.ends_well()
            && self.marked.claims.iter().all(Option::is_some)
            && !self.marked.has_extra_text
    }

    /// Whether its output ends before the last answer.
    pub(crate) fn lacks_answers(&self) -> bool {
        let rejection = self.marked.rejection.as_ref();
        rejection.is_some_and(|rejection| rejection.fault.kind == Kind::Missing)
    }

    /// Whether both runs print the same, and end in the same way.
    pub(crate) fn behaves_like(&self, other: &Self) -> bool {
        self.run.output == other.run.output && self.run.ending == other.run.ending
    }

    pub(crate) fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.run.stderr).into_owned()
    }

    /// The index of the first case with a wrong answer, or else of the last case.
    pub fn wrong_case(&self) -> usize {
        let number = self.marked.rejection.as_ref().and_then(|rejection| rejection.case);
        number.map_or(self.test.cases.len(), |number| number as usize).saturating_sub(1)
    }

    /// A warning about white space that our checker accepts and some judges do not.
    pub(crate) fn extra_space(&self) -> Option<Sentence> {
        let output = &self.run.output;
        let expected = &self.test.expected;
        // A right answer has no space at the end of a line, so any more spaces are there.
        if count(output, b' ') > count(expected, b' ') {
            Some(say!(warn_trailing_spaces()))
        } else if final_line_ends(output) > final_line_ends(expected) {
            Some(say!(warn_extra_last_line()))
        } else if !output.ends_with(b"\n") && !expected.is_empty() {
            Some(say!(warn_no_last_line_end()))
        } else {
            None
        }
    }
}

fn count(text: &[u8], byte: u8) -> usize {
    text.iter().filter(|&&other| other == byte).count()
}

fn final_line_ends(text: &[u8]) -> usize {
    count(&text[text.trim_ascii_end().len()..], b'\n')
}

/// The verdict of a run that has ended well, and its reason.
fn judge_output(test: &Test, run: &Run, marked: &Marked, rules: Rules) -> (Verdict, Sentence) {
    let Some(rejection) = marked.rejection.clone() else {
        return (Verdict::Accepted, say!(answer_is_right()));
    };
    let tool = test.problem.name;
    let lacks_file = rules == Rules::Noip && !run.files.contains(&format!("{tool}.out"));
    if lacks_file && run.output.is_empty() {
        return (Verdict::WrongAnswer, say!(no_output_written(tool)));
    }
    let is_format = rejection.is_format() && rules == Rules::OnlineJudge;
    let verdict = if is_format { Verdict::WrongFormat } else { Verdict::WrongAnswer };
    (verdict, sentence(move |words| rejection.say(words)))
}

/// The verdict of any other run, and its reason.
fn judge_ending(run: &Run, stderr: &str, conditions: Conditions) -> (Verdict, Sentence) {
    let seconds = conditions.time.as_secs_f64();
    let megabytes = conditions.megabytes;
    let printed_megabytes = run.output.len() >> 20;
    match run.ending {
        Ending::OverTime => (Verdict::Timeout, say!(over_time(seconds))),
        Ending::Idle => (Verdict::Timeout, say!(idle(seconds))),
        Ending::OverOutput => (Verdict::OutputLimit, say!(over_output(printed_megabytes))),
        Ending::OverFiles => (Verdict::OutputLimit, say!(over_files())),
        Ending::OverMemory => (Verdict::MemoryLimit, say!(over_memory(megabytes))),
        _ if OUT_OF_MEMORY.iter().any(|text| stderr.contains(text)) => {
            (Verdict::MemoryLimit, say!(allocation_failed(megabytes)))
        }
        Ending::Signal(signal) => (Verdict::Crash, signal_reason(signal)),
        Ending::Exited(code) => (Verdict::Crash, exit_reason(code as u32)),
    }
}

fn signal_reason(signal: i32) -> Sentence {
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    match signal {
        4 => say!(illegal_instruction("SIGILL")),
        6 => say!(aborted("SIGABRT")),
        8 => say!(division("SIGFPE")),
        11 => say!(bad_access("SIGSEGV")),
        SIGBUS => say!(bad_access("SIGBUS")),
        _ => say!(killed_by_signal(signal)),
    }
}

/// Windows has exit codes where Unix has signals.
fn exit_reason(code: u32) -> Sentence {
    let name = if code > 0xffff { format!("{code:#x}") } else { code.to_string() };
    match code {
        0xc000_00fd => say!(stack_overflowed(&name)),
        0xc000_0005 => say!(bad_access(&name)),
        0xc000_0094 => say!(division(&name)),
        0xc000_0409 | 0xc000_0374 => say!(aborted(&name)),
        0xc000_001d => say!(illegal_instruction(&name)),
        0xc000_0135 => say!(missing_library(&name)),
        _ => say!(ended_with_code(&name)),
    }
}
