//! A statement, read from `statement.LANGUAGE.md`.
//!
//! The file has a title and five sections, in this order: the story, the input, the output, the
//! explanation of the sample, and the bounds. The sample's input and output and the table of the
//! groups of tests are added here, and `{{side}}`, `{{cases}}` and `{{cells}}` are replaced by the
//! problem's limits.

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_problem::groups::{Group, POINTS_PER_TEST, TESTS};
use kit_problem::{Limits, Problem, Test};
use kit_words::Words;
use quick_xml::escape::escape;

use crate::ProblemFiles;
use crate::markdown::{plain_formula, table, to_html};

/// The picture of the sample, as the statement refers to it.
pub(crate) const PICTURE: &str = "sample.png";

/// A problem's statement in one language.
pub struct Statement {
    pub(crate) title: String,
    pub(crate) story: Section,
    pub(crate) input: Section,
    pub(crate) output: Section,
    pub(crate) sample: Section,
    pub(crate) bounds: Section,
    /// The front page of a NOIP paper, which stands before the title. Other statements have none.
    cover: String,
    problem: &'static Problem,
    files: ProblemFiles,
    words: &'static Words,
}

impl Statement {
    /// Reads the statement, for a contest in which each test has its points.
    pub fn new(problem: &'static Problem, files: ProblemFiles, words: &'static Words) -> Self {
        Self::read(problem, files, words, &words.groups_points(TESTS, POINTS_PER_TEST))
    }

    /// Reads the statement, for a judge that only accepts or rejects.
    pub(crate) fn without_points(
        problem: &'static Problem,
        files: ProblemFiles,
        words: &'static Words,
    ) -> Self {
        Self::read(problem, files, words, &words.groups_without_points(TESTS))
    }

    /// `scoring` is the paragraph that introduces the table of the groups.
    fn read(
        problem: &'static Problem,
        files: ProblemFiles,
        words: &'static Words,
        scoring: &str,
    ) -> Self {
        let template = files.text(&format!("statement.{}.md", words.code()));
        let source = fill_in_limits(template, problem.limits);
        let mut parts = source.split("\n## ");
        let title_line = parts.next().unwrap_or_default();
        let statement = Self {
            title: title_line.trim_start_matches('#').trim().to_owned(),
            story: Section::next(&mut parts),
            input: Section::next(&mut parts),
            output: Section::next(&mut parts),
            sample: Section::next(&mut parts),
            bounds: Section::next(&mut parts),
            cover: String::new(),
            problem,
            files,
            words,
        };
        statement.with_paragraph(scoring).with_paragraph(&groups(problem, words))
    }

    /// Adds a paragraph at the end of the statement, which is in the section on the bounds.
    pub fn with_paragraph(mut self, paragraph: &str) -> Self {
        self.bounds.text += &format!("\n\n{paragraph}");
        self
    }

    /// Says that the input and the output are files.
    pub fn with_file_io(mut self) -> Self {
        let words = self.words;
        let name = self.problem.name;
        self.input.text.insert_str(0, &format!("{}\n\n", words.statement_reads(name)));
        self.output.text.insert_str(0, &format!("{}\n\n", words.statement_writes(name)));
        self
    }

    /// Adds the front page of a NOIP paper: a table of the problem's file names and limits, and
    /// notes for the contestants.
    pub fn with_cover(self, seconds: f64, megabytes: u64) -> Self {
        let words = self.words;
        let name = self.problem.name;
        let facts = words.paper_table(&self.title, name, seconds, megabytes, TESTS);
        let facts = table(facts.lines().map(cells_of).collect());
        let notes = words.paper_notes(name);
        let cover = format!("# {}\n\n{facts}\n{notes}\n\n", words.paper_title());
        Self { cover, ..self }
    }

    /// The sections as Markdown, with the input and the output of the sample.
    pub(crate) fn body_with_sample(&self) -> String {
        let sample = Test::sample(self.problem);
        let input = labelled_block(&self.words.input(), &sample.input);
        let output = labelled_block(&self.words.output(), &sample.expected);
        self.body(&format!("{input}{output}"))
    }

    /// The sections as Markdown, for a judge that shows the sample itself.
    pub(crate) fn body_without_sample(&self) -> String {
        self.body("")
    }

    fn body(&self, sample_blocks: &str) -> String {
        let sections = [
            self.story.markdown(),
            self.input.markdown(),
            self.output.markdown(),
            self.sample.markdown_starting_with(sample_blocks),
            self.bounds.markdown(),
        ];
        sections.join("\n")
    }

    /// The Markdown with the cover, the title and the sample.
    pub(crate) fn whole(&self) -> String {
        format!("{}# {}\n\n{}", self.cover, self.title, self.body_with_sample())
    }

    /// The statement for a terminal: Markdown with its formulas as plain text, and with a sentence
    /// in place of the picture.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut is_code = false;
        for line in self.whole().lines() {
            if line.starts_with("```") {
                is_code = !is_code;
            }
            if is_code {
                text += line;
            } else if line.contains(PICTURE) {
                text += &self.words.picture_is_on_page();
            } else {
                text += &plain_formula(line).replace('$', "").replace("**", "");
            }
            text.push('\n');
        }
        text
    }

    /// The statement as one page, with its picture inside.
    pub fn page(&self) -> String {
        let picture =
            format!("data:image/png;base64,{}", BASE64_STANDARD.encode(self.files.bytes(PICTURE)));
        format!(
            include_str!("statement.html"),
            language = self.words.html_language(),
            title = escape(&self.title),
            style = include_str!("statement.css"),
            body = to_html(&self.whole().replace(PICTURE, &picture)),
        )
    }
}

/// One section of a statement, as Markdown.
pub(crate) struct Section {
    pub(crate) heading: String,
    pub(crate) text: String,
}

impl Section {
    /// Reads the next of the `parts` of a statement.
    fn next<'a>(parts: &mut impl Iterator<Item = &'a str>) -> Self {
        let part = parts.next().and_then(|part| part.split_once('\n'));
        let (heading, text) = part.expect("a statement has five sections");
        Self { heading: heading.to_owned(), text: text.trim().to_owned() }
    }

    fn markdown(&self) -> String {
        format!("## {}\n\n{}\n", self.heading, self.text)
    }

    /// The section with `blocks` between its heading and its text.
    fn markdown_starting_with(&self, blocks: &str) -> String {
        format!("## {}\n\n{blocks}{}\n", self.heading, self.text)
    }
}

/// Replaces `{{side}}`, `{{cases}}` and `{{cells}}` in a statement or a validator.
pub(crate) fn fill_in_limits(text: &str, limits: &Limits) -> String {
    text.replace("{{side}}", &limits.side.to_string())
        .replace("{{cases}}", &limits.cases.to_string())
        .replace("{{cells}}", &limits.cells.to_string())
}

/// The table of the groups of tests. It names the special properties of a group's maps by letters,
/// which a list below it explains.
fn groups(problem: &Problem, words: &Words) -> String {
    let mut rows = vec![cells_of(&words.groups_headings())];
    for (group, number) in problem.scoring.groups.iter().zip(1..) {
        rows.push(group_row(group, number, words));
    }
    let mut properties = Vec::new();
    for (letter, property) in problem.scoring.lettered() {
        let about = words.groups_property(letter.to_string(), &*(property.about)(words));
        properties.push(format!("- {about}"));
    }
    format!("{}\n{}", table(rows), properties.join("\n"))
}

fn group_row(group: &Group, number: u32, words: &Words) -> Vec<String> {
    let first = *group.tests.start();
    let last = *group.tests.end();
    let tests =
        if first == last { first.to_string() } else { words.groups_tests(first, last).to_string() };
    let letters: Vec<_> = group.properties.chars().map(String::from).collect();
    let properties = if letters.is_empty() {
        words.groups_no_property().to_string()
    } else {
        letters.join(&words.list_separator())
    };
    vec![number.to_string(), tests, group.cases.to_string(), group.side.to_string(), properties]
}

/// The cells of a row that a message has as `a | b | c`.
fn cells_of(row: &str) -> Vec<String> {
    row.split('|').map(str::to_owned).collect()
}

/// A bold label, and a code block below it. `text` must end with a line feed.
fn labelled_block(label: &str, text: &[u8]) -> String {
    format!("**{label}**\n\n```\n{}```\n\n", String::from_utf8_lossy(text))
}
