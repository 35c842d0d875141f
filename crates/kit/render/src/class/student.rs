//! One student's page. It stands alone, and names no classmate and no seed.

use kit_tester::Verdict;
use kit_words::Words;
use kit_words::escape::escaped;
use maud::{Markup, html};

use super::{Entry, Results, Standing, conditions, document};
use crate::account::TestLine;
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
            @match results.students.get(standing.student).and_then(|entry| result(results, entry, words)) {
                Some(result) => (result),
                None => p { (words.not_judged_yet()) },
            }
        }
        p.note { (words.verdict_codes()) }
    };
    document(standing.student, body, words)
}

fn result(results: &Results, entry: &Entry, words: &Words) -> Option<Markup> {
    let account = entry.account(words)?;
    let group = |test: &TestLine| results.about_test(&test.name, words);
    let is_passed = |test: &TestLine| test.verdict == Verdict::Accepted.code();
    let is_marked = |line: u32| account.parts().iter().any(|finding| finding.line == Some(line));
    Some(html! {
        h3 { (prose(&account.headline(words))) }
        @if account.score == Some(0.0) && account.tests.iter().any(is_passed) { p { (words.tests_give_no_points()) } }
        @if let Some(message) = &account.compiler { pre { (message) } }
        @for tests in account.tests.chunk_by(|first, second| group(first) == group(second)) {
            div.group {
                p.note { (group(&tests[0]).unwrap_or_default()) }
                ul.tests {
                    @for test in tests {
                        li.passed[is_passed(test)] {
                            (test.name) " " (test.verdict)
                            small { (format!("{:.2} s, {} MB", test.seconds, test.megabytes)) }
                        }
                    }
                }
            }
        }
        (findings(account, &entry.pictures, words))
        @if let Some(source) = &entry.source {
            h3 { (words.student_source()) }
            ol.source {
                @for (line, number) in source.lines().zip(1..) {
                    li.marked[is_marked(number)] { (escaped(&line.replace('\t', "    "))) }
                }
            }
        }
    })
}
