//! A problem's `problem/` folder, which is compiled into its tool.

use std::path::Path;

use include_dir::Dir;
use kit_words::Words;

/// The statements, solutions and other files of one problem.
#[derive(Clone, Copy)]
pub struct ProblemFiles(pub &'static Dir<'static>);

/// One of the programs in `solutions/`, which may be a wrong one on purpose.
pub struct Solution {
    /// The verdict that it gets, as the Kattis formats name it: `accepted`, `wrong_answer` and so
    /// on. This is the name of its folder.
    pub verdict: &'static str,
    /// The name of its file.
    pub name: &'static str,
    /// Its source.
    pub text: &'static [u8],
}

impl ProblemFiles {
    /// The bytes of a file that only some problems have.
    pub(crate) fn optional(self, path: &str) -> Option<&'static [u8]> {
        self.0.get_file(path).map(|file| file.contents())
    }

    /// The bytes of a file that every problem has. Panics if it is missing.
    pub(crate) fn bytes(self, path: &str) -> &'static [u8] {
        self.optional(path).unwrap_or_else(|| panic!("every problem has a file {path}"))
    }

    /// The text of a file that every problem has.
    pub fn text(self, path: &str) -> &'static str {
        str::from_utf8(self.bytes(path)).expect("a problem's texts are UTF-8")
    }

    /// The right solution with this file name. Its comments are in the language of `words`.
    pub fn solution(self, name: &str, words: &Words) -> String {
        let mut source = self.text(&format!("solutions/accepted/{name}")).to_owned();
        // English has no table of translations, because the sources are in English.
        let table = self.optional(&format!("comments.{}.json", words.code())).unwrap_or(b"[]");
        let pairs: Vec<[String; 2]> =
            serde_json::from_slice(table).expect("the table is a list of pairs");
        for [english, translation] in &pairs {
            source = source.replace(english, translation);
        }
        source
    }

    /// Every file in `solutions/VERDICT/`, sorted by path.
    pub fn solutions(self) -> Vec<Solution> {
        let mut solutions = Vec::new();
        let Some(folders) = self.0.get_dir("solutions") else { return solutions };
        for folder in folders.dirs() {
            let verdict = name_of(folder.path());
            for file in folder.files() {
                let name = name_of(file.path());
                solutions.push(Solution { verdict, name, text: file.contents() });
            }
        }
        solutions.sort_by_key(|solution| (solution.verdict, solution.name));
        solutions
    }
}

fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
