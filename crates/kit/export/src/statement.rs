//! A statement, read from `statement.LANGUAGE.md`.
//!
//! The file has a title and five sections, in this order: the story, the input, the output, the
//! explanation of the sample, and the bounds. The sample and the subtasks are added here, and
//! `{{side}}`, `{{cases}}` and `{{cells}}` are replaced by the problem's limits.

use kit_core::Limits;

use crate::suite::{SUBTASK_TESTS, TEST_POINTS};
use crate::{Language, ProblemFiles, TestFile};

/// The picture of the sample, as the statement refers to it.
pub(crate) const PICTURE: &str = "sample.png";

pub(crate) struct Section {
    pub(crate) heading: String,
    pub(crate) text: String,
}

pub(crate) struct Statement {
    pub(crate) title: String,
    pub(crate) story: Section,
    pub(crate) input: Section,
    pub(crate) output: Section,
    pub(crate) sample: Section,
    pub(crate) bounds: Section,
    language: Language,
}

pub(crate) fn fill_in_limits(text: &str, limits: &Limits) -> String {
    let values =
        [("{{side}}", limits.side), ("{{cases}}", limits.cases), ("{{cells}}", limits.cells)];
    values
        .iter()
        .fold(text.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()))
}

impl Statement {
    pub(crate) fn new(files: ProblemFiles, limits: &Limits, language: Language) -> Self {
        let source =
            fill_in_limits(files.text(&format!("statement.{}.md", language.code())), limits);
        let mut parts = source.split("\n## ");
        let title = parts.next().unwrap_or_default().trim_start_matches('#').trim().to_owned();
        let [story, input, output, sample, bounds] = [(); 5].map(|()| {
            let part = parts.next().and_then(|part| part.split_once('\n'));
            let (heading, text) = part.expect("a statement has five sections");
            Section { heading: heading.to_owned(), text: text.trim().to_owned() }
        });
        Self { title, story, input, output, sample, bounds, language }
    }

    /// Adds the list of subtasks to the bounds.
    pub(crate) fn with_subtasks(mut self, limits: &Limits) -> Self {
        self.bounds.text += "\n";
        for ((tests, side), number) in SUBTASK_TESTS.into_iter().zip(limits.subtask_sides).zip(1..)
        {
            let (points, bound) = (tests * TEST_POINTS, format!("$r, c \\le {side}$"));
            self.bounds.text += &self.language.choose(
                format!("\n- Subtask {number} ({points} points): {bound}."),
                format!("\n- 子任务 {number}（{points} 分）：{bound}。"),
            );
        }
        self
    }

    /// The Markdown without the title. It shows `sample`, unless the judge adds that itself.
    pub(crate) fn markdown(&self, sample: Option<&TestFile>) -> String {
        let blocks = sample.map(|TestFile { input, answer, .. }| {
            let labels = self.language.choose(["Input", "Output"], ["输入", "输出"]);
            let block = |(label, text)| {
                format!("**{label}**\n\n```\n{}```\n\n", String::from_utf8_lossy(text))
            };
            labels.into_iter().zip([&input[..], answer]).map(block).collect::<String>()
        });
        let section = |Section { heading, text }: &Section, before: &str| {
            format!("## {heading}\n\n{before}{text}\n")
        };
        let [story, input, output, bounds] =
            [&self.story, &self.input, &self.output, &self.bounds].map(|it| section(it, ""));
        [story, input, output, section(&self.sample, &blocks.unwrap_or_default()), bounds]
            .join("\n")
    }
}
