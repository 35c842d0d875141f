//! A statement, read from `statement.LANGUAGE.md`.
//!
//! The file has a title and five sections, in this order: the story, the input, the output, the
//! explanation of the sample, and the bounds. The sample and the subtasks are added here, and
//! `{{side}}`, `{{cases}}` and `{{cells}}` are replaced by the problem's limits.

use base64::prelude::{BASE64_STANDARD, Engine};
use kit_problem::generate::SUBTASK_TESTS;
use kit_problem::{Limits, Problem, Test};
use kit_words::Words;
use quick_xml::escape::escape;

use crate::markdown::{plain_formula, to_html};
use crate::{ProblemFiles, TEST_POINTS};

/// The picture of the sample, as the statement refers to it.
pub(crate) const PICTURE: &str = "sample.png";

pub(crate) struct Section {
    pub(crate) heading: String,
    pub(crate) text: String,
}

/// A problem's statement in one language.
pub struct Statement {
    pub(crate) title: String,
    pub(crate) story: Section,
    pub(crate) input: Section,
    pub(crate) output: Section,
    pub(crate) sample: Section,
    pub(crate) bounds: Section,
    preface: String,
    problem: &'static Problem,
    files: ProblemFiles,
    words: &'static Words,
}

pub(crate) fn fill_in_limits(text: &str, limits: &Limits) -> String {
    let values =
        [("{{side}}", limits.side), ("{{cases}}", limits.cases), ("{{cells}}", limits.cells)];
    values
        .iter()
        .fold(text.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()))
}

impl Statement {
    /// Reads the statement.
    pub fn new(problem: &'static Problem, files: ProblemFiles, words: &'static Words) -> Self {
        let source =
            fill_in_limits(files.text(&format!("statement.{}.md", words.code())), problem.limits);
        let mut parts = source.split("\n## ");
        let title = parts.next().unwrap_or_default().trim_start_matches('#').trim().to_owned();
        let [story, input, output, sample, bounds] = [(); 5].map(|()| {
            let part = parts.next().and_then(|part| part.split_once('\n'));
            let (heading, text) = part.expect("a statement has five sections");
            Section { heading: heading.to_owned(), text: text.trim().to_owned() }
        });
        Self {
            title,
            story,
            input,
            output,
            sample,
            bounds,
            preface: String::new(),
            problem,
            files,
            words,
        }
    }

    /// Adds a paragraph to the bounds.
    pub fn with_paragraph(mut self, paragraph: &str) -> Self {
        self.bounds.text += &format!("\n\n{paragraph}");
        self
    }

    /// Adds a paragraph below the title.
    pub fn with_preface(self, paragraph: &str) -> Self {
        Self { preface: format!("{paragraph}\n\n"), ..self }
    }

    /// Adds the list of subtasks to the bounds.
    pub(crate) fn with_subtasks(self) -> Self {
        let subtasks = SUBTASK_TESTS.into_iter().zip(self.problem.limits.subtask_sides).zip(1..);
        let line = |((tests, side), number): ((usize, usize), u32)| {
            format!(
                "- {}",
                self.words.subtask(number, tests * TEST_POINTS, format!("$r, c \\le {side}$"))
            )
        };
        let list = subtasks.map(line).collect::<Vec<_>>().join("\n");
        self.with_paragraph(&list)
    }

    /// The Markdown without the title. It shows the sample, unless the judge adds that itself.
    pub(crate) fn markdown(&self, with_sample: bool) -> String {
        let mut blocks = String::new();
        if with_sample {
            let Test { input, expected: answer, .. } = Test::sample(self.problem);
            for (label, text) in [(self.words.input(), input), (self.words.output(), answer)] {
                blocks += &format!("**{label}**\n\n```\n{}```\n\n", String::from_utf8_lossy(&text));
            }
        }
        let section = |Section { heading, text }: &Section, before: &str| {
            format!("## {heading}\n\n{before}{text}\n")
        };
        let [story, input, output, bounds] =
            [&self.story, &self.input, &self.output, &self.bounds].map(|it| section(it, ""));
        [story, input, output, section(&self.sample, &blocks), bounds].join("\n")
    }

    /// The Markdown with the title and the sample.
    pub(crate) fn whole(&self) -> String {
        format!("# {}\n\n{}{}", self.title, self.preface, self.markdown(true))
    }

    /// The statement for a terminal: Markdown without formulas, and with a pointer to the picture.
    pub fn text(&self) -> String {
        let pointer = self.words.picture_is_on_page(self.problem.name);
        let (mut text, mut is_code) = (String::new(), false);
        for line in self.whole().lines() {
            is_code ^= line.starts_with("```");
            if is_code {
                text += line;
            } else if line.contains(PICTURE) {
                text += &pointer;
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
