//! The coach's page: the ranking, what to teach next, the hardest tests, and copies.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kit_tester::Verdict;
use kit_words::{Message, Words};
use maud::{Markup, html};

use super::{Results, conditions, document, ranking};
use crate::group::{FindingGroup, Member};
use crate::html::prose;
use crate::would_score_note;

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
                    @for (results, score) in problems.iter().zip(&standing.scores) {
                        td {
                            (score.map_or("NJ".to_owned(), |score| score.to_string()))
                            @if let Some(remark) = remark(results, standing.student, words) { br; span.note { (remark) } }
                        }
                    }
                    td { (standing.total) }
                }
            }
        }
        @if standings.iter().any(|standing| standing.scores.contains(&None)) { p { (words.class_incomplete()) } }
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

/// Why a student has no points, if that is not a wrong program.
fn remark(results: &Results, student: &str, words: &Words) -> Option<Message> {
    let description = results.students.get(student)?.description(words)?;

    if description.file.is_none() {
        Some(words.class_absent())
    } else if description.verdict == Verdict::NoSource {
        Some(words.class_misnamed())
    } else if description.would_score.is_some() {
        Some(words.class_breaks_rule())
    } else if description.verdict == Verdict::CompileError {
        Some(words.class_not_compiled())
    } else {
        None
    }
}

/// In an address, `#`, `?` and `%` would mean something else than in a file's name.
fn address(path: &str) -> String {
    path.replace('%', "%25").replace('#', "%23").replace('?', "%3F")
}

fn mistakes(results: &Results, words: &Words) -> Markup {
    html! {
        @for group in FindingGroup::of(results.descriptions(words), words) {
            @let names = group.members.iter().map(|member| member.owner).collect::<Vec<_>>();
            div.mistake {
                h3 { (prose(&words.class_group(&group.title, names.len()))) }
                p { (names.join(&words.list_separator())) }
                @for line in &group.advice { p.note { (prose(line)) } }
                @for member in &group.members { (member_notes(member, &group, words)) }
            }
        }
    }
}

/// What the coach needs to know about one student of a group, beyond what the group says.
fn member_notes(member: &Member<&str>, group: &FindingGroup<&str>, words: &Words) -> Markup {
    let name = words.before_text(member.owner);
    let has_advice = !group.advice.is_empty() || !member.advice.is_empty();
    let details = member.finding.details.as_deref().unwrap_or_default();
    html! {
        @if !has_advice { p.note { (name) (prose(details)) } }
        @for line in &member.advice { p.note { (name) (prose(line)) } }
        // The coach may want to forgive a wrong name.
        @if let Some(note) = would_score_note(member.description, words) { p.note { (name) (note) } }
    }
}

fn hardest_tests(results: &Results, words: &Words) -> Vec<String> {
    let judged: Vec<_> = results
        .descriptions(words)
        .filter(|(_, description)| !description.tests.is_empty())
        .collect();
    let mut failures = BTreeMap::<_, BTreeSet<_>>::new();
    for (student, description) in &judged {
        for test in description.tests.iter().filter(|test| test.verdict != Verdict::Accepted) {
            let about = results.about_test(&test.name, words).map(str::to_owned);
            failures
                .entry(about.unwrap_or(words.class_test(&test.name).to_string()))
                .or_default()
                .insert(student);
        }
    }
    let mut failures: Vec<_> = failures.into_iter().collect();
    failures.sort_by_key(|(_, students)| Reverse(students.len()));
    let mut lines = Vec::new();
    for (about, students) in failures.into_iter().take(HARDEST_TESTS) {
        lines.push(words.class_test_failed(about, students.len(), judged.len()).to_string());
    }
    lines
}

fn equal_sources(results: &Results, words: &Words) -> Vec<String> {
    let ours = words.class_our_solution();
    let mut groups: BTreeMap<_, _> =
        results.solutions.iter().map(|fingerprint| (fingerprint, vec![&*ours])).collect();
    for (student, grade) in &results.students {
        if let Some(fingerprint) = &grade.fingerprint {
            groups.entry(fingerprint).or_default().push(&student[..]);
        }
    }
    let groups = groups.into_values().filter(|students| students.len() > 1);
    groups.map(|students| students.join(&words.list_separator())).collect()
}

fn list(heading: &str, items: Vec<String>) -> Markup {
    html! { @if !items.is_empty() { h3 { (heading) } ul { @for item in items { li { (item) } } } } }
}
