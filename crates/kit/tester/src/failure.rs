//! A failed run, and its verdict in words.

use std::sync::Arc;

use kit_core::check::Judgement;
use kit_runner::{Ending, Run};

use crate::sanitizer::Finding;
use crate::{JudgeLimits, Test, Testable};

/// What a judge says about a failed run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// An answer is wrong.
    WrongAnswer,
    /// Only the empty lines are wrong.
    WrongFormat,
    /// The output is far too long.
    OutputLimit,
    /// The program crashed, exited with an error, or accessed memory out of bounds.
    Crash,
    /// It used too much time.
    Timeout,
    /// It used too much memory.
    MemoryLimit,
}

impl Verdict {
    /// The short name that judges use. `None` is a run that passed.
    pub fn code(verdict: Option<Self>) -> &'static str {
        match verdict {
            None => "AC",
            Some(Self::WrongAnswer) => "WA",
            Some(Self::WrongFormat) => "PE",
            Some(Self::OutputLimit) => "OLE",
            Some(Self::Crash) => "RE",
            Some(Self::Timeout) => "TLE",
            Some(Self::MemoryLimit) => "MLE",
        }
    }

    /// The words that start a report. They never change.
    pub fn title(self) -> &'static str {
        match self {
            Self::WrongAnswer | Self::OutputLimit => "Wrong answer",
            Self::WrongFormat => "Wrong output format",
            Self::Crash => "Crash",
            Self::Timeout => "Timeout",
            Self::MemoryLimit => "Memory limit",
        }
    }
}

/// A run that a judge would reject.
pub struct Failure<P: Testable> {
    /// The verdict.
    pub verdict: Verdict,
    /// The details, in one line.
    pub reason: String,
    /// The input.
    pub test: Arc<Test<P>>,
    /// The run.
    pub run: Run,
    /// The index of the first case whose answer is wrong or missing.
    pub(crate) suspect: Option<usize>,
    pub(crate) answers_are_right: bool,
    /// What AddressSanitizer found, if this was a run under it.
    pub(crate) finding: Option<Finding>,
}

/// What runtimes print when an allocation fails: C++, Java, Python and Rust.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", "MemoryError", "memory allocation of"];

impl<P: Testable> Failure<P> {
    /// Judges a run, and gives it back if it passed.
    pub(crate) fn of(test: &Arc<Test<P>>, run: Run, limits: JudgeLimits) -> Result<Run, Box<Self>> {
        let judgement = test.judge(&run.stdout);
        let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.megabytes);
        let stderr = String::from_utf8_lossy(&run.stderr);
        let (verdict, reason) = match (run.ending, &judgement) {
            (Ending::Exited(0), Judgement::Accepted) => return Ok(run),
            (Ending::Exited(0), Judgement::WrongAnswer { message, .. }) => {
                (Verdict::WrongAnswer, message.clone())
            }
            (Ending::Exited(0), Judgement::WrongFormat(message)) => {
                (Verdict::WrongFormat, message.clone())
            }
            (Ending::OverTime, _) => {
                (Verdict::Timeout, format!("used over {seconds} s of CPU time (--time-limit)"))
            }
            (Ending::Idle, _) => (
                Verdict::Timeout,
                format!("still waiting, long after the limit of {seconds} s (--time-limit)"),
            ),
            (Ending::OverOutput, _) => (
                Verdict::OutputLimit,
                format!("stopped after {} MB of output", run.stdout.len() >> 20),
            ),
            (Ending::OverMemory, _) => {
                (Verdict::MemoryLimit, format!("used over {megabytes} MB (--memory-limit)"))
            }
            _ if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
                (Verdict::MemoryLimit, format!("asked for over {megabytes} MB (--memory-limit)"))
            }
            (ending, _) => (Verdict::Crash, crate::mistakes::crash(ending).0),
        };
        let suspect = match judgement {
            Judgement::WrongAnswer { case, .. } => case.map(|number| number as usize - 1),
            _ => None,
        };
        let (test, answers_are_right) = (Arc::clone(test), judgement == Judgement::Accepted);
        Err(Box::new(Self {
            verdict,
            reason,
            test,
            run,
            suspect,
            answers_are_right,
            finding: None,
        }))
    }
}
