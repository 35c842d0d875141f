//! One student's page. It can be handed to the student alone: it needs no other file, and names
//! neither a classmate nor the seed of the secret tests.

use kit_tester::Verdict;
use kit_words::Words;
use kit_words::escape::escaped;
use maud::{Markup, html};

use super::{Results, Standing, StoredGrade, conditions, document};
use crate::description::TestLine;
use crate::html::{findings, prose};
use crate::layout::headline;

const POINTS_PER_PROBLEM: usize = 100;

/// The page of the student with this `standing`.
pub fn student_page(problems: &[Results], standing: &Standing, words: &Words) -> String {
    let body = html! {
        p { (words.student_total(standing.total, POINTS_PER_PROBLEM * problems.len())) }
        @if standing.scores.contains(&None) { p { (words.class_incomplete()) } }
        @for (results, &score) in problems.iter().zip(&standing.scores) {
            (problem_section(results, standing.student, score, words))
        }
        p.note { (words.verdict_codes()) }
    };
    document(standing.student, body, words)
}

fn problem_section(results: &Results, student: &str, score: Option<f64>, words: &Words) -> Markup {
    let heading = match score {
        Some(score) => words.student_score(&results.tool, score),
        None => words.student_no_score(&results.tool),
    };
    let grade = results.students.get(student);
    html! {
        h2 { (heading) }
        (conditions(results, words))
        @match grade.and_then(|grade| result(results, grade, words)) {
            Some(result) => (result),
            None => p { (words.not_judged_yet()) },
        }
    }
}

/// The verdict, the tests, the findings and the source. It is `None` if the stored grade has no
/// description in any language.
fn result(results: &Results, grade: &StoredGrade, words: &Words) -> Option<Markup> {
    let description = grade.description(words)?;
    let has_passed_a_test = description.tests.iter().any(|test| test.verdict == Verdict::Accepted);
    let marked_lines: Vec<_> =
        description.findings_or_main().iter().filter_map(|finding| finding.line).collect();
    Some(html! {
        h3 { (prose(&headline(description, words))) }
        // A source that breaks a rule of the contest scores nothing, whichever tests it passes.
        @if description.score == Some(0.0) && has_passed_a_test {
            p { (words.tests_give_no_points()) }
        }
        @if let Some(message) = &description.compiler { pre { (message) } }
        (tests(results, &description.tests, words))
        (findings(description, &grade.pictures, &grade.downloads, words))
        @if let Some(source) = &grade.source {
            h3 { (words.student_source()) }
            ol.source {
                @for (line, number) in source.lines().zip(1..) {
                    @let text = escaped(&line.replace('\t', "    "));
                    li.marked[marked_lines.contains(&number)] { (text) }
                }
            }
        }
    })
}

/// The result on each test, below the sentence about its group.
fn tests(results: &Results, tests: &[TestLine], words: &Words) -> Markup {
    let groups = tests.chunk_by(|first, second| {
        results.about_test(&first.name, words) == results.about_test(&second.name, words)
    });
    html! {
        @for group in groups {
            div.group {
                p.note { (results.about_test(&group[0].name, words).unwrap_or_default()) }
                ul.tests {
                    @for test in group {
                        li.passed[test.verdict == Verdict::Accepted] {
                            (test.name) " " (test.verdict.code())
                            small { (format!("{:.2} s, {} MB", test.seconds, test.megabytes)) }
                        }
                    }
                }
            }
        }
    }
}
