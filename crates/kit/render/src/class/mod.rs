//! The results of a class on several problems, and the pages that show them.
//!
//! Each tool stores its [`Results`], with a [`StoredGrade`] for each student. [`ranking`] adds up
//! the scores of all the problems. [`overview()`] is the coach's page, and [`student_page`] is one
//! student's.

mod fingerprint;
mod overview;
mod student;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_runner::Source;
use kit_tester::Report;
use kit_words::Words;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::{Deserialize, Serialize};

use crate::Description;
use crate::html::{Downloads, Pictures, pictures};
pub use fingerprint::fingerprint;
pub use overview::overview;
pub use student::student_page;

/// The format of stored results. A later release must still read every earlier one.
pub const VERSION: u32 = 1;

/// The most of a source that is stored. This is more than NOIP allows.
const MAX_SOURCE_CHARACTERS: usize = 128 << 10;

/// The results of one problem, as they are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Results {
    /// The [`VERSION`] of the release that stored them.
    pub version: u32,
    /// The name of the tool.
    pub tool: String,
    /// The seed of the tests, unless they were the coach's own.
    pub seed: Option<u64>,
    /// The folder of the coach's own tests.
    pub tests: Option<PathBuf>,
    /// The checksum of the tests. The first release stored none.
    pub checksum: Option<u32>,
    /// The time limit for C++. Java and Python get more, unless `has_time_limit`.
    pub seconds: f64,
    /// Whether the coach gave the time limit, so that it holds for every language.
    #[serde(default)]
    pub has_time_limit: bool,
    /// The memory limit for C++. Java and Python get more, unless `has_memory_limit`.
    pub megabytes: u64,
    /// Whether the coach gave the memory limit, so that it holds for every language.
    #[serde(default)]
    pub has_memory_limit: bool,
    /// Whether NOIP's rules applied.
    pub noip: bool,
    /// The language of the pages: `en` or `zh`.
    pub language: Option<String>,
    /// The groups of the tests, unless those were the coach's own.
    #[serde(default)]
    pub groups: Vec<TestGroup>,
    /// The [`fingerprint()`] of each of our own solutions, by which a copy of one is found.
    #[serde(default)]
    pub solutions: Vec<String>,
    /// The result of each student, by the name on the score sheet.
    pub students: BTreeMap<String, StoredGrade>,
}

/// One group of tests. It is stored because one tool writes the pages of all the problems, and does
/// not know the groups of the others.
#[derive(Clone, Serialize, Deserialize)]
pub struct TestGroup {
    /// The names of its tests.
    pub tests: Vec<String>,
    /// A sentence with its number and its bounds, under `en` and under `zh`.
    pub about: BTreeMap<String, String>,
}

impl Results {
    /// Describes the group of the test with this name, if it is in one.
    fn about_test(&self, name: &str, words: &Words) -> Option<&str> {
        let group = self.groups.iter().find(|group| group.tests.iter().any(|test| test == name))?;
        group.about.get(words.code()).map(String::as_str)
    }

    /// Each student's name, with the description of that student's program.
    fn descriptions(&self, words: &Words) -> impl Iterator<Item = (&str, &Description)> {
        self.students.iter().filter_map(move |(student, grade)| {
            let description = grade.description(words)?;
            Some((student.as_str(), description))
        })
    }
}

/// One student's result on one problem. Its texts are stored in every language, so that any tool
/// can write the pages in any language.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredGrade {
    /// One under `en`, and one under `zh`.
    #[serde(rename = "accounts")]
    descriptions: BTreeMap<String, Description>,
    pictures: Pictures,
    #[serde(default)]
    downloads: Downloads,
    /// The source's [`fingerprint()`], by which copies are found.
    fingerprint: Option<String>,
    /// The text of the source, up to `MAX_SOURCE_CHARACTERS`.
    source: Option<String>,
    /// The name of the folder that contained the student's folder, such as `room1`. It is never set
    /// for a new grade, but a stored one without a `place` may have it.
    pub room: Option<String>,
    /// The path from the folder of the results to the student's folder, which identifies the
    /// student: `["..", "class", "room1", "Bob"]`.
    pub place: Option<Vec<String>>,
    /// A hash of everything that could change the grade. While the hash stays the same, the source
    /// is not judged again.
    pub digest: Option<String>,
}

impl StoredGrade {
    /// The grade for `report`. `describe` is called for each language, and puts the report into its
    /// words. The caller fills in `place` and `digest`.
    pub fn new(
        report: &Report,
        source: Option<&Source>,
        describe: impl Fn(&'static Words) -> Description,
    ) -> Self {
        let pictures = Words::all().iter().flat_map(|words| pictures(report, words)).collect();
        let mut descriptions = BTreeMap::new();
        for words in Words::all() {
            let mut description = describe(words);
            // An input that is too large to show is not stored, and neither is its equivalent map.
            for finding in description.findings.iter_mut().chain([&mut description.main]) {
                finding.input = finding.short_input().map(str::to_owned);
                if finding.input.is_none() {
                    finding.twin = None;
                }
            }
            descriptions.insert(words.code().to_owned(), description);
        }
        let text = source.map(|source| stored_part(&source.code.text).collect());
        Self {
            descriptions,
            pictures,
            downloads: Downloads::new(),
            fingerprint: source.and_then(|source| fingerprint(&source.code)),
            source: text,
            room: None,
            place: None,
            digest: None,
        }
    }

    /// Lets the student download the input of the finding at `index`, as this zip file.
    pub fn add_download(&mut self, index: usize, zip: &[u8]) {
        self.downloads.insert(index, BASE64_STANDARD.encode(zip));
    }

    /// Whether the source that was judged is stored.
    pub fn has_source(&self) -> bool {
        self.source.is_some()
    }

    /// Whether both grades have stored the same source, or both none.
    pub fn has_same_source_as(&self, other: &Self) -> bool {
        self.source == other.source
    }

    /// Whether the source that was judged has this `text`, as far as it is stored.
    pub fn has_source_text(&self, text: &str) -> bool {
        self.source.as_ref().is_some_and(|source| source.chars().eq(stored_part(text)))
    }

    /// Whether a source was handed in and judged.
    pub fn has_grade(&self) -> bool {
        self.description(Words::english())
            .is_some_and(|description| description.file.is_some() && description.score.is_some())
    }

    /// The points, if it was judged.
    pub fn score(&self) -> Option<f64> {
        self.description(Words::english())?.score
    }

    /// What was said about the source: in the language of `words`, or else in any that is stored.
    pub fn description(&self, words: &Words) -> Option<&Description> {
        self.descriptions.get(words.code()).or(self.descriptions.values().next())
    }
}

fn stored_part(source: &str) -> impl Iterator<Item = char> {
    source.chars().take(MAX_SOURCE_CHARACTERS)
}

/// One row of the score sheet.
pub struct Standing<'a> {
    /// The student's name on the sheet.
    pub student: &'a str,
    /// The score on each problem, in the order of the problems, or `None` if it was not judged.
    pub scores: Vec<Option<f64>>,
    /// The sum of the scores, rounded to two decimals.
    pub total: f64,
    /// One more than the number of students with a higher total, so equal totals share a rank.
    pub rank: usize,
}

/// Every student who has a result on any problem, the best first.
pub fn ranking(problems: &[Results]) -> Vec<Standing<'_>> {
    let students: BTreeSet<_> =
        problems.iter().flat_map(|results| results.students.keys()).collect();
    let mut standings = Vec::new();
    for student in students {
        let scores: Vec<_> =
            problems.iter().map(|results| results.students.get(student)?.score()).collect();
        // `sum` would give -0 for no scores.
        let sum = scores.iter().flatten().fold(0.0, |sum, score| sum + score);
        let total = (100.0 * sum).round() / 100.0;
        // The rank is set below, once they are sorted.
        standings.push(Standing { student, scores, total, rank: 0 });
    }
    standings.sort_by(|first, second| second.total.total_cmp(&first.total));
    for index in 0..standings.len() {
        let total = standings[index].total;
        let better_students = standings.partition_point(|other| other.total > total);
        standings[index].rank = better_students + 1;
    }
    standings
}

/// The note that gives the limits and the rules under which a problem was judged.
fn conditions(results: &Results, words: &Words) -> Markup {
    html! {
        p.note {
            (words.class_limits(results.seconds, results.megabytes))
            @if results.noip { (words.sentence_separator()) (words.class_noip(&results.tool)) }
        }
    }
}

/// A whole page. It has no script, and loads nothing.
fn document(title: &str, body: Markup, words: &Words) -> String {
    let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
    let page = html! {
        (DOCTYPE)
        html lang=(words.html_language()) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content=(policy);
            // An empty icon keeps the browser from asking for `favicon.ico`.
            link rel="icon" href="data:,";
            title { (title) }
            style { (PreEscaped(include_str!("class.css"))) }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string() + "\n"
}
