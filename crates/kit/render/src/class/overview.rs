//! The coach's page: the ranking, what to teach next, the hardest tests, and equal sources.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kit_tester::Verdict;
use kit_words::Words;
use maud::{Markup, html};

use super::{Results, conditions, document, ranking};
use crate::Account;
use crate::html::prose;

const HARDEST_TESTS: usize = 5;

/// The page of the whole class. `link` gives the address of a student's page.
pub fn overview(problems: &[Results], link: impl Fn(&str) -> String, words: &Words) -> String {
    let standings = ranking(problems);
    let body = html! {
        table {
            tr {
                th { (words.class_rank()) }
                th.name { (words.class_student()) }
                @for results in problems { th { (results.tool) } }
                th { (words.class_total()) }
            }
            @for standing in &standings {
                tr {
                    td { (standing.rank) }
                    td.name { a href=(address(&link(standing.student))) { (standing.student) } }
                    @for score in &standing.scores { td { (score.map_or("NJ".to_owned(), |it| it.to_string())) } }
                    td { (standing.total) }
                }
            }
        }
        @if standings.iter().any(|it| it.scores.contains(&None)) { p { (words.class_incomplete()) } }
        @for results in problems {
            h2 { (results.tool) }
            (conditions(results, words))
            @if let Some(seed) = results.seed { p.note { (words.class_seed(seed.to_string())) } }
            (mistakes(results, words))
            (list(&words.class_hardest_tests(), hardest_tests(results, words)))
            (list(&words.class_equal_sources(), equal_sources(results, words)))
        }
    };
    document(&words.class_title(), body, words)
}

/// In an address, `#`, `?` and `%` would mean something else than in a file's name.
fn address(path: &str) -> String {
    path.replace('%', "%25").replace('#', "%23").replace('?', "%3F")
}

fn mistakes(results: &Results, words: &Words) -> Markup {
    html! {
        @for (title, members) in Account::group(results.accounts(words), words) {
            @let names = Vec::from_iter(members.iter().map(|&(student, _)| student));
            div.mistake {
                h3 { (words.class_group(title, names.len())) }
                p { (names.join(&words.list_separator())) }
                @for line in members[0].1.group_advice() { p.note { (prose(line)) } }
                // A wrong name is not the same as an absence, and the coach may want to forgive it.
                @for (student, account) in members {
                    @if let Some(score) = account.would_score {
                        p.note { (words.before_text(student)) (words.would_score(score)) }
                        @if account.verdict == Verdict::NoSource.code() { p.note { (account.main.details.as_deref().unwrap_or_default()) } }
                    }
                }
            }
        }
    }
}

fn hardest_tests(results: &Results, words: &Words) -> Vec<String> {
    let judged: Vec<_> = results.accounts(words).filter(|(_, it)| !it.tests.is_empty()).collect();
    let mut failures = BTreeMap::<_, usize>::new();
    for test in judged.iter().flat_map(|(_, account)| &account.tests) {
        *failures.entry(&test.name).or_default() +=
            usize::from(test.verdict != Verdict::Accepted.code());
    }
    let mut failures: Vec<_> = failures.into_iter().filter(|&(_, count)| count > 0).collect();
    failures.sort_by_key(|&(_, count)| Reverse(count));
    let hardest = failures.into_iter().take(HARDEST_TESTS);
    hardest
        .map(|(name, count)| words.class_test_failed(name, count, judged.len()).to_string())
        .collect()
}

fn equal_sources(results: &Results, words: &Words) -> Vec<String> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (student, entry) in &results.students {
        if let Some(fingerprint) = &entry.fingerprint {
            groups.entry(fingerprint).or_default().push(&student[..]);
        }
    }
    let groups = groups.into_values().filter(|students| students.len() > 1);
    groups.map(|students| students.join(&words.list_separator())).collect()
}

fn list(heading: &str, items: Vec<String>) -> Markup {
    html! { @if !items.is_empty() { h3 { (heading) } ul { @for item in items { li { (item) } } } } }
}
