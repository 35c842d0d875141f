//! One student's page. It stands alone, and names no classmate and no seed.

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_tester::Verdict;
use kit_words::Words;
use maud::{Markup, html};

use super::{Entry, Results, Standing, conditions, document, prose};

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
    let texts = [
        (words.input(), &account.input),
        (words.your_answer(), &account.output),
        (words.best_answer(), &account.expected),
        (words.standard_error(), &account.stderr),
    ];
    Some(html! {
        h3 {
            @match &account.details {
                Some(details) => { (words.before_text(&account.title)) (prose(details)) }
                None => (account.title),
            }
        }
        @if let Some(message) = &account.compiler { pre { (message) } }
        @for note in &account.notes { p { (prose(note)) } }
        ul.tests {
            @for test in &account.tests {
                li.passed[test.verdict == Verdict::Accepted.code()] { (test.name) " " (test.verdict) }
            }
        }
        div.mistake {
            @if let Some(heading) = account.cause_heading(words) { h3 { (prose(&heading)) } }
            @for line in account.explanation(words) { p { (prose(&line)) } }
        }
        @for warning in &account.warnings { p.note { (prose(&words.warning(warning))) } }
        div.texts {
            @for (heading, text) in texts {
                @if let Some(text) = text { div { h3 { (heading) } pre { (text) } } }
            }
        }
        @if let Some(picture) = entry.pictures.get(words.code()) {
            img alt=(words.student_picture()) src={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(picture)) };
        }
    })
}
