//! Prints the results: each test of one source, or a table of many and their mistakes.

use std::io::{self, Write};

use kit_render::Account;
use kit_render::account::Group;
use kit_render::report::{HEADING, print_verdict};
use kit_tester::{Grading, Outcome, Verdict, grade};
use kit_words::Words;
use tabwriter::TabWriter;

use super::{Entry, Graded};
use crate::console::{Console, print_findings};
use crate::language::for_stdout;

/// A longer input is cut in the table. The spreadsheet has all of it.
const INPUT_WIDTH: usize = 40;

/// Grades one source, and prints each test as it ends.
pub(super) fn judge_alone<'a>(
    entry: &'a Entry,
    grading: Grading,
) -> (Vec<Graded<'a>>, io::Result<()>) {
    let width = grading.tests.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let report = grade(&entry.entrant, entry.breach.clone(), grading, |test| {
        let (code, seconds, megabytes) =
            (test.verdict.code(), test.usage.time.as_secs_f64(), test.usage.megabytes());
        // If this fails, so does the summary, and that is reported.
        let _ = writeln!(
            io::stdout(),
            "{:width$}  {code:3} {seconds:6.2} s {megabytes:5} MB",
            test.name
        );
    });
    let (graded, mut out) = (Graded { entry, report }, Console::new());
    let printed = print_summary(&graded, for_stdout(), &mut out).and_then(|()| out.flush());
    (vec![graded], printed)
}

fn print_summary(graded: &Graded, words: &Words, out: &mut Console) -> io::Result<()> {
    let (report, mut account) = (&graded.report, graded.account(words));
    writeln!(out)?;
    if let Outcome::NotRun(..) = report.outcome {
        account.title = format!("{}: {}", account.verdict, account.title.to_lowercase());
    } else {
        let passed = report.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
        writeln!(out, "{}", words.tests_passed(&account.verdict, passed, report.tests.len()))?;
        account
            .score
            .iter()
            .try_for_each(|score| writeln!(out, "{}", words.score_of_hundred(score)))?;
        if account.is_accepted() {
            return Ok(());
        }
        writeln!(out)?;
    }
    print_verdict(&account, words, out)?;
    print_findings(report, &account, out)
}

/// The seconds, the megabytes, the mistake and the smallest failing input, each as one cell.
pub(super) fn cells(account: &Account) -> [String; 4] {
    let input = match account.main.short_input() {
        Some(input) => input.split_whitespace().collect::<Vec<_>>().join(" "),
        None => account.main.size.as_ref().map(|size| format!("({size})")).unwrap_or_default(),
    };
    [
        account.seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default(),
        account.megabytes.map(|megabytes| megabytes.to_string()).unwrap_or_default(),
        // A source that does not compile has only a hint.
        account
            .main
            .mistake_name
            .as_ref()
            .or(account.main.advice.first())
            .cloned()
            .unwrap_or_default(),
        input,
    ]
}

pub(super) fn print(graded: &[Graded], words: &Words, out: &mut impl Write) -> io::Result<()> {
    let accounts: Vec<_> = graded.iter().map(|it| it.account(words)).collect();
    let name =
        |account: &Account| account.student.clone().or(account.file.clone()).unwrap_or_default();
    let mut table = TabWriter::new(Vec::new()).minwidth(0);
    let first = match accounts[0].student {
        Some(_) => format!("{}\t{}", words.class_student(), words.column_score()),
        None => words.column_file().to_string(),
    };
    let others = [
        Words::column_verdict,
        Words::column_time,
        Words::column_memory,
        Words::column_mistake,
        Words::column_input,
    ];
    writeln!(table, "{first}\t{}", others.map(|column| column(words).to_string()).join("\t"))?;
    for account in &accounts {
        let [time, memory, _, mut input] = cells(account);
        if let Some((end, _)) = input.char_indices().nth(INPUT_WIDTH) {
            input = words.cut_short(&input[..end]).to_string();
        }
        let mut row = vec![name(account)];
        row.extend(
            account
                .student
                .as_ref()
                .map(|_| account.score.map(|score| score.to_string()).unwrap_or_default()),
        );
        row.extend([
            account.verdict.clone(),
            time,
            memory,
            account.main.mistake_name.clone().unwrap_or_default(),
            input,
        ]);
        writeln!(table, "{}", row.join("\t"))?;
    }
    let table = table.into_inner().map_err(io::Error::other)?;
    String::from_utf8_lossy(&table)
        .lines()
        .try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;

    let accepted = accounts.iter().filter(|account| account.is_accepted()).count();
    writeln!(
        out,
        "\n{}",
        match accounts[0].student {
            Some(_) => words.full_marks_count(accepted, accounts.len()),
            None => words.accepted_count(accepted, accounts.len()),
        }
    )?;
    let named = accounts.iter().map(|account| (name(account), account));
    for Group { title, advice, members } in Account::group(named, words) {
        writeln!(out, "\n{HEADING}{}{HEADING:#}", words.submissions_group(title, members.len()))?;
        advice.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        for (name, account, finding) in members {
            writeln!(
                out,
                "  {}{}",
                words.before_text(name),
                finding.details.as_deref().unwrap_or_default()
            )?;
            let would_score = account.would_score.map(|score| words.would_score(score).to_string());
            let hint = finding.advice.iter().filter(|_| {
                advice.is_empty() && (finding.mistake.is_none() || account.tests.is_empty())
            });
            would_score.iter().chain(hint).try_for_each(|line| writeln!(out, "    {line}"))?;
        }
    }
    Ok(())
}
