//! Prints the results: each test of one source, or a table of many and their mistakes.

use std::io::{self, Write};

use kit_render::group::{FindingGroup, Member};
use kit_render::report::{HEADING, print_verdict};
use kit_render::{Description, would_score_note};
use kit_tester::{Grading, Outcome, Verdict};
use kit_words::Words;
use tabwriter::TabWriter;

use super::rows::{Job, Row};
use crate::console::{Console, print_findings};

/// A longer input is cut in the table. The spreadsheet has all of it.
const MAX_INPUT_WIDTH: usize = 40;

/// Grades one source, and prints each test as it ends.
pub(super) fn run_test_by_test<'a>(job: &'a Job, grading: Grading) -> Row<'a> {
    let width = grading.tests.iter().map(|test| test.name.chars().count()).max().unwrap_or(0);
    job.run(grading, |test| {
        let name = &test.name;
        let code = test.verdict.code();
        let seconds = test.usage.time.as_secs_f64();
        let megabytes = test.usage.megabytes();
        // If this fails, so does the summary, and that is reported.
        let _ = writeln!(io::stdout(), "{name:width$}  {code:3} {seconds:6.2} s {megabytes:5} MB");
    })
}

/// Prints what follows the tests of one source.
pub(super) fn print_summary(row: &Row, words: &Words, out: &mut Console) -> io::Result<()> {
    let Some(report) = &row.report else { return Ok(()) };
    let mut description = row.description(words);
    writeln!(out)?;
    if let Outcome::NotRun(..) = report.outcome {
        description.title =
            format!("{}: {}", description.verdict.code(), description.title.to_lowercase());
    } else {
        let passed = report.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
        let count = report.tests.len();
        writeln!(out, "{}", words.tests_passed(description.verdict.code(), passed, count))?;
        if let Some(score) = description.score {
            writeln!(out, "{}", words.score_of_hundred(score))?;
        }
        if description.is_accepted() {
            return Ok(());
        }
        writeln!(out)?;
    }
    print_verdict(&description, words, out)?;
    print_findings(report, &description, out)
}

/// Prints the table of many sources, and then the sources under each mistake.
pub(super) fn print(rows: &[Row], words: &Words, out: &mut impl Write) -> io::Result<()> {
    let descriptions: Vec<_> = rows.iter().map(|row| row.description(words)).collect();
    let names = rows.iter().map(|row| row.job.name());
    let has_scores = rows.iter().any(|row| row.job.student.is_some());

    let mut headings = if has_scores {
        vec![words.class_student(), words.column_score()]
    } else {
        vec![words.column_file()]
    };
    headings.extend([
        words.column_verdict(),
        words.column_time(),
        words.column_memory(),
        words.column_mistake(),
        words.column_input(),
    ]);
    let mut lines = vec![headings.iter().map(ToString::to_string).collect()];
    for (name, description) in names.clone().zip(&descriptions) {
        lines.push(line_of(name, description, words));
    }
    print_aligned(&lines, out)?;

    let accepted = descriptions.iter().filter(|description| description.is_accepted()).count();
    let summary = if has_scores {
        words.full_marks_count(accepted, descriptions.len())
    } else {
        words.accepted_count(accepted, descriptions.len())
    };
    writeln!(out, "\n{summary}")?;
    for group in FindingGroup::of(names.zip(&descriptions), words) {
        print_group(group, words, out)?;
    }
    Ok(())
}

fn line_of(name: &str, description: &Description, words: &Words) -> Vec<String> {
    let Cells { seconds, megabytes, mut input } = Cells::of(description);
    if let Some((end, _)) = input.char_indices().nth(MAX_INPUT_WIDTH) {
        input = words.input_cut_short(&input[..end]).to_string();
    }
    let mut line = vec![name.to_owned()];
    if description.student.is_some() {
        line.push(description.score.map(|score| score.to_string()).unwrap_or_default());
    }
    let mistake = description.main.mistake_name.clone().unwrap_or_default();
    line.extend([description.verdict.code().to_owned(), seconds, megabytes, mistake, input]);
    line
}

fn print_aligned(lines: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let mut table = TabWriter::new(Vec::new()).minwidth(0);
    for cells in lines {
        writeln!(table, "{}", cells.join("\t"))?;
    }
    let table = table.into_inner().map_err(io::Error::other)?;
    for line in String::from_utf8_lossy(&table).lines() {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn print_group(group: FindingGroup<&str>, words: &Words, out: &mut impl Write) -> io::Result<()> {
    let FindingGroup { title, advice, members } = group;
    writeln!(out, "\n{HEADING}{}{HEADING:#}", words.submissions_group(title, members.len()))?;
    for line in advice {
        writeln!(out, "{line}")?;
    }
    for Member { owner: name, description, finding, advice } in members {
        let details = finding.details.as_deref().unwrap_or_default();
        writeln!(out, "  {}{details}", words.before_text(name))?;
        for line in advice {
            writeln!(out, "    {line}")?;
        }
        if let Some(note) = would_score_note(description, words) {
            writeln!(out, "    {note}")?;
        }
        // A source that was not run, such as one that does not compile, may have a hint. The
        // group's advice does not include that.
        if description.tests.is_empty() {
            for line in &finding.advice {
                writeln!(out, "    {line}")?;
            }
        }
    }
    Ok(())
}

/// The cells that the table and the spreadsheet have in common.
pub(super) struct Cells {
    pub(super) seconds: String,
    pub(super) megabytes: String,
    /// The smallest failing input on one line, or its size.
    pub(super) input: String,
}

impl Cells {
    pub(super) fn of(description: &Description) -> Self {
        let input = match (description.main.short_input(), &description.main.size) {
            (Some(input), _) => input.split_whitespace().collect::<Vec<_>>().join(" "),
            (None, Some(size)) => format!("({size})"),
            (None, None) => String::new(),
        };
        Self {
            seconds: description.seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default(),
            megabytes: description
                .megabytes
                .map(|megabytes| megabytes.to_string())
                .unwrap_or_default(),
            input,
        }
    }
}
