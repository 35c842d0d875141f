//! An editorial, read from `editorial.LANGUAGE.md`.
//!
//! Its first section is a numbered list of hints. Its last has a numbered part for each of the
//! problem's `MistakeGuide::editorial`. A part's example is a table in a block of code:
//!
//! ```text
//! Input | Right output | Wrong output
//! 3 4   | Maze #1      | Maze #1
//! S..#  | eSwsEE       | sEneSwsE
//! ```

use kit_problem::mistakes::MistakeExample;
use kit_words::Words;

use crate::ProblemFiles;

/// The columns of an example's table. The right output stands between these two.
const INPUT_COLUMN: usize = 0;
const WRONG_OUTPUT_COLUMN: usize = 2;

/// The explanation of a problem's solution, as Markdown.
#[derive(Clone, Copy)]
pub struct Editorial(&'static str);

impl Editorial {
    /// The editorial in one language.
    pub fn new(files: ProblemFiles, words: &Words) -> Self {
        Self(files.text(&format!("editorial.{}.md", words.code())))
    }

    /// The whole editorial.
    pub fn text(self) -> &'static str {
        self.0
    }

    /// The hints, each one numbered line.
    pub fn hints(self) -> impl Iterator<Item = &'static str> {
        // The title comes before the first section, and the section's first line is its heading.
        let section = self.0.split("\n## ").nth(1).unwrap_or_default();
        section.lines().skip(1).filter(|line| !line.is_empty())
    }

    /// The part for the mistake at `index` of `MistakeGuide::editorial`. It starts with its heading,
    /// without the `###`: "2. Moves are minimised before pushes".
    pub fn mistake(self, index: usize) -> Option<&'static str> {
        // A row of a map in an example may start with `### ` too, but never after an empty line.
        self.0.split("\n\n### ").nth(index + 1).map(str::trim_end)
    }

    /// The example in the part for the mistake at `index`, if that has one.
    pub fn example(self, index: usize) -> Option<MistakeExample> {
        let (_, from_table) = self.mistake(index)?.split_once("```text\n")?;
        let table = from_table.split("```").next()?;
        Some(MistakeExample {
            input: column(table, INPUT_COLUMN),
            wrong_output: column(table, WRONG_OUTPUT_COLUMN),
        })
    }
}

/// The text of one column of a table, without its heading.
fn column(table: &str, index: usize) -> String {
    let cells = table.lines().skip(1).filter_map(|line| line.split('|').nth(index));
    cells.map(str::trim).collect::<Vec<_>>().join("\n")
}
