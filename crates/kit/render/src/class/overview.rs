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

const MAX_HARDEST_TESTS: usize = 5;

/// The page of the whole class. `link` takes a student's name, and gives the path from this page to
/// that student's.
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
                            (score.map_or(Verdict::NotJudged.code().to_owned(), |score| score.to_string()))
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
            (finding_groups(results, words))
            (list(&words.class_hardest_tests(), hardest_tests(results, words)))
            (list(&words.class_equal_sources(), equal_sources(results, words)))
        }
    };
    document(&words.class_title(), body, words)
}

/// A word below a score, for points that were lost not to a test but to a missing source, a rule of
/// the contest, or a compile error.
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

/// A path as a link. A file's name may have `%`, `#` or `?`, which in a link must be escaped.
fn address(path: &str) -> String {
    path.replace('%', "%25").replace('#', "%23").replace('?', "%3F")
}

/// Each mistake, symptom or verdict, with the students who have it.
fn finding_groups(results: &Results, words: &Words) -> Markup {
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
        // The coach may want to forgive a broken rule, such as a wrong file name.
        @if let Some(note) = would_score_note(member.description, words) { p.note { (name) (note) } }
    }
}

/// A line for each of the groups of tests that most students fail. A student fails a group by
/// failing any test in it. The coach's own tests have no groups, so each of those counts alone.
fn hardest_tests(results: &Results, words: &Words) -> Vec<String> {
    let judged: Vec<_> = results
        .descriptions(words)
        .filter(|(_, description)| !description.tests.is_empty())
        .collect();
    let mut students_by_group = BTreeMap::<_, BTreeSet<_>>::new();
    for (student, description) in &judged {
        for test in description.tests.iter().filter(|test| test.verdict != Verdict::Accepted) {
            let about = match results.about_test(&test.name, words) {
                Some(about_group) => about_group.to_owned(),
                None => words.class_test(&test.name).to_string(),
            };
            students_by_group.entry(about).or_default().insert(student);
        }
    }
    let mut failures: Vec<_> = students_by_group.into_iter().collect();
    failures.sort_by_key(|(_, students)| Reverse(students.len()));
    let mut lines = Vec::new();
    for (about, students) in failures.into_iter().take(MAX_HARDEST_TESTS) {
        lines.push(words.class_test_failed(about, students.len(), judged.len()).to_string());
    }
    lines
}

/// A line of names for each set of sources with the same fingerprint. Our own solution counts as
/// one of the names.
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

/// The `items` below their heading, or nothing if there are none.
fn list(heading: &str, items: Vec<String>) -> Markup {
    html! { @if !items.is_empty() { h3 { (heading) } ul { @for item in items { li { (item) } } } } }
}
