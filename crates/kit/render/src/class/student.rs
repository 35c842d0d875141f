//! One student's page. It stands alone, and names no classmate and no seed.

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_tester::Verdict;
use kit_words::Words;

use super::{Results, Standing, conditions, document, markup, prose, text};
use crate::Account;

/// The page of the student with this `standing`.
pub fn student_page(problems: &[Results], standing: &Standing, words: &Words) -> String {
    let mut body = text("p", &words.student_total(standing.total, 100 * problems.len()));
    if standing.scores.contains(&None) {
        body += &text("p", &words.class_incomplete());
    }
    for (results, &score) in problems.iter().zip(&standing.scores) {
        body += &text(
            "h2",
            &match score {
                Some(score) => words.student_score(&results.tool, score),
                None => words.student_no_score(&results.tool),
            },
        );
        body += &conditions(results, words);
        let entry = results.students.get(standing.student);
        match entry.and_then(|entry| entry.account(words)) {
            Some(account) => body += &account_html(account, words),
            None => body += &text("p", &words.not_judged_yet()),
        }
        if let Some(picture) = entry.and_then(|entry| entry.pictures.get(words.code())) {
            let data = BASE64_STANDARD.encode(picture);
            body += &format!(
                "<img alt=\"{}\" src=\"data:image/svg+xml;base64,{data}\">\n",
                words.student_picture()
            );
        }
    }
    document(standing.student, &body, words)
}

fn account_html(account: &Account, words: &Words) -> String {
    let test = |test: &crate::account::TestLine| {
        let tag =
            if test.verdict == Verdict::Accepted.code() { "li class=\"passed\"" } else { "li" };
        text(tag, &format!("{} {}", test.name, test.verdict))
    };
    let headline = match &account.details {
        Some(details) => format!("{}{details}", words.before_text(&account.title)),
        None => account.title.clone(),
    };
    let mut html = text("h3", &headline);
    html.extend(account.compiler.iter().map(|message| text("pre", message)));
    html.extend(account.notes.iter().map(|note| text("p", note)));
    html += &markup("ul class=\"tests\"", &account.tests.iter().map(test).collect::<String>());
    let mut cause =
        account.cause_heading(words).map(|heading| text("h3", &heading)).unwrap_or_default();
    cause.extend(account.explanation(words).iter().map(|line| prose("p", line)));
    if !cause.is_empty() {
        html += &markup("div class=\"mistake\"", &cause);
    }
    html.extend(
        account.warnings.iter().map(|warning| prose("p class=\"note\"", &words.warning(warning))),
    );
    let texts = [
        (words.input(), &account.input),
        (words.your_answer(), &account.output),
        (words.best_answer(), &account.expected),
        (words.standard_error(), &account.stderr),
    ];
    let texts = texts.iter().filter_map(|(heading, content)| {
        Some(markup("div", &(text("h3", heading) + &text("pre", content.as_ref()?))))
    });
    html + &markup("div class=\"texts\"", &texts.collect::<String>())
}
