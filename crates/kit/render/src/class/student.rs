//! One student's page. It stands alone, and names no classmate and no seed.

use kit_tester::Verdict;
use kit_words::Words;
use maud::{Markup, html};

use super::{Entry, Results, Standing, conditions, document};
use crate::html::{findings, prose};

/// The page of the student with this `standing`.
pub fn student_page(problems: &[Results], standing: &Standing, words: &Words) -> String {
    let body = html! {
        p { (words.student_total(standing.total, 100 * problems.len())) }
        @if standing.scores.contains(&None) { p { (words.class_incomplete()) } }
        @for (results, score) in problems.iter().zip(&standing.scores) {
            @let tool = &results.tool;
            h2 { (score.map_or(words.student_no_score(tool), |score| words.student_score(tool, score))) }
            (conditions(results, words))
            @match results.students.get(standing.student).and_then(|entry| result(entry, words)) {
                Some(result) => (result),
                None => p { (words.not_judged_yet()) },
            }
        }
    };
    document(standing.student, body, words)
}

fn result(entry: &Entry, words: &Words) -> Option<Markup> {
    let account = entry.account(words)?;
    Some(html! {
        h3 { (prose(&account.headline(words))) }
        @if let Some(message) = &account.compiler { pre { (message) } }
        ul.tests {
            @for test in &account.tests {
                li.passed[test.verdict == Verdict::Accepted.code()] { (test.name) " " (test.verdict) }
            }
        }
        (findings(account, &entry.pictures, words))
    })
}
