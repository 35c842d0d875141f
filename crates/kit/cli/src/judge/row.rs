//! One source's result as text, for the table and the spreadsheet.

use kit_core::check::Mistake;
use kit_core::generate::input_of;
use kit_core::words::escaped;
use kit_export::ProblemFiles;
use kit_runner::Usage;
use kit_tester::report::{describe_sizes, is_printable};
use kit_tester::{Grade, Testable};

use crate::explain;

/// Every text here is safe to print.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) file: String,
    pub(super) verdict: &'static str,
    /// The worst time and memory, unless it never ran.
    pub(super) usage: Option<Usage>,
    pub(super) failed_test: String,
    pub(super) mistake: String,
    /// What to do about the mistake, and where to read more. Each is a line.
    pub(super) advice: Vec<String>,
    pub(super) details: String,
    /// The smallest failing input on one line, or its size if it is too long.
    pub(super) input: String,
}

impl Row {
    pub(super) fn new<P: Testable>(
        file: &str,
        grade: &Grade<P>,
        test_names: &[String],
        files: ProblemFiles,
    ) -> Self {
        let row = Self { file: file.to_owned(), verdict: grade.code(), ..Self::default() };
        match grade {
            Grade::Accepted(worst) => Self { usage: Some(*worst), ..row },
            Grade::CompileError { message, hint } => {
                let is_error = |line: &&str| line.to_lowercase().contains("error");
                let line =
                    message.lines().find(is_error).or(message.lines().next()).unwrap_or_default();
                let details = escaped(&line.chars().take(200).collect::<String>());
                Self { mistake: escaped(hint.as_deref().unwrap_or_default()), details, ..row }
            }
            Grade::Rejected { worst, test, diagnosis } => {
                let small = &diagnosis.failure.test;
                let input = input_of::<P>(&small.maps());
                let advice = |mistake: &&Mistake| {
                    [Some(mistake.advice.to_owned()), explain::pointer::<P>(files, mistake.name)]
                };
                Self {
                    usage: Some(*worst),
                    failed_test: test_names[*test].clone(),
                    mistake: diagnosis.mistake.map_or("", |mistake| mistake.name).to_owned(),
                    advice: diagnosis.mistake.iter().flat_map(advice).flatten().collect(),
                    details: diagnosis.failure.reason.clone(),
                    input: match is_printable(&input) {
                        true => String::from_utf8_lossy(input.trim_ascii_end()).replace('\n', " "),
                        false => format!("({})", describe_sizes::<P>(&small.sizes())),
                    },
                    ..row
                }
            }
        }
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.verdict == "AC"
    }

    /// The seconds and the megabytes, which are empty if it never ran.
    pub(super) fn time_and_memory(&self) -> [String; 2] {
        let texts = |usage: Usage| {
            [format!("{:.2}", usage.time.as_secs_f64()), usage.megabytes().to_string()]
        };
        self.usage.map(texts).unwrap_or_default()
    }
}
