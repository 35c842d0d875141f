//! The coach's page: the ranking, what to teach next, the hardest tests, and equal sources.

use std::collections::BTreeMap;

use kit_tester::Verdict;
use kit_words::Words;

use super::{Results, conditions, document, markup, prose, ranking, score_text, text};
use crate::Account;

const HARDEST_TESTS: usize = 5;

/// The page of the whole class. `link` gives the address of a student's page.
pub fn overview(problems: &[Results], link: impl Fn(&str) -> String, words: &Words) -> String {
    let mut body = ranking_table(problems, link, words);
    if ranking(problems).iter().any(|standing| standing.scores.contains(&None)) {
        body += &text("p", &words.class_incomplete());
    }
    for results in problems {
        body += &text("h2", &results.tool);
        body += &conditions(results, words);
        body.extend(
            results.seed.map(|seed| text("p class=\"note\"", &words.class_seed(seed.to_string()))),
        );
        let accounts = results
            .students
            .iter()
            .filter_map(|(student, entry)| Some((&student[..], entry.account(words)?)));
        let accounts: Vec<_> = accounts.collect();
        body += &[
            mistakes(&accounts, words),
            hardest_tests(&accounts, words),
            equal_sources(results, words),
        ]
        .concat();
    }
    document(&words.class_title(), &body, words)
}

fn ranking_table(problems: &[Results], link: impl Fn(&str) -> String, words: &Words) -> String {
    let tools: String = problems.iter().map(|results| text("th", &results.tool)).collect();
    let (rank, student) =
        (text("th", &words.class_rank()), text("th class=\"name\"", &words.class_student()));
    let mut rows = markup("tr", &[rank, student, tools, text("th", &words.class_total())].concat());
    for standing in ranking(problems) {
        // Percent-encoding leaves nothing that could end the attribute.
        let encode = |byte: u8| {
            if byte.is_ascii_alphanumeric() || b"/.".contains(&byte) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        let address: String = link(standing.student).bytes().map(encode).collect();
        let name =
            markup("td class=\"name\"", &text(&format!("a href=\"{address}\""), standing.student));
        let scores = standing
            .scores
            .iter()
            .chain([&Some(standing.total)])
            .map(|&score| text("td", &score_text(score)))
            .collect();
        rows += &markup("tr", &[text("td", &standing.rank.to_string()), name, scores].concat());
    }
    markup("table", &rows)
}

fn mistakes(accounts: &[(&str, &Account)], words: &Words) -> String {
    let mut html = String::new();
    for (title, members) in Account::group(accounts.iter().copied(), words) {
        let names: Vec<_> = members.iter().map(|&(student, _)| student).collect();
        let heading = text("h3", &words.class_group(title, names.len()));
        let mut parts = vec![heading, text("p", &names.join(&words.list_separator()))];
        parts
            .extend(members[0].1.group_advice().iter().map(|line| prose("p class=\"note\"", line)));
        // A wrong name is not the same as an absence, and the coach may want to forgive it.
        for (student, account) in members {
            if let Some(score) = account.would_score {
                let cause = account
                    .details
                    .as_deref()
                    .filter(|_| account.verdict == Verdict::NoSource.code());
                let cause = cause.map(|cause| text("div", cause)).unwrap_or_default();
                let line = format!("{}{}", words.before_text(student), words.would_score(score));
                parts.push(markup("div class=\"note\"", &(text("p", &line) + &cause)));
            }
        }
        html += &markup("div class=\"mistake\"", &parts.concat());
    }
    html
}

fn hardest_tests(accounts: &[(&str, &Account)], words: &Words) -> String {
    let judged: Vec<_> = accounts
        .iter()
        .map(|(_, account)| &account.tests)
        .filter(|tests| !tests.is_empty())
        .collect();
    let Some(first) = judged.first() else { return String::new() };
    let has_failed = |tests: &[crate::account::TestLine], index: usize| {
        tests.get(index).is_some_and(|test| test.verdict != Verdict::Accepted.code())
    };
    let count = |index| judged.iter().filter(|tests| has_failed(tests, index)).count();
    let mut failures: Vec<_> = first
        .iter()
        .enumerate()
        .map(|(index, test)| (count(index), &test.name))
        .filter(|it| it.0 > 0)
        .collect();
    failures.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    if let [(most, _), .., (least, _)] = failures[..]
        && most == least
        && failures.len() == first.len()
    {
        return list(
            &words.class_hardest_tests(),
            vec![words.class_tests_tie(most, judged.len()).to_string()],
        );
    }
    let items = failures
        .iter()
        .take(HARDEST_TESTS)
        .map(|&(count, name)| words.class_test_failed(name, count, judged.len()).to_string());
    list(&words.class_hardest_tests(), items.collect())
}

fn equal_sources(results: &Results, words: &Words) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (student, entry) in &results.students {
        if let Some(fingerprint) = &entry.fingerprint {
            groups.entry(fingerprint).or_default().push(&student[..]);
        }
    }
    let groups = groups.into_values().filter(|students| students.len() > 1);
    list(
        &words.class_equal_sources(),
        groups.map(|students| students.join(&words.list_separator())).collect(),
    )
}

fn list(heading: &str, items: Vec<String>) -> String {
    match items.is_empty() {
        true => String::new(),
        false => {
            text("h3", heading)
                + &markup("ul", &items.iter().map(|item| text("li", item)).collect::<String>())
        }
    }
}
