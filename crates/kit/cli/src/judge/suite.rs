//! The tests to judge on: a package's, or the coach's own.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use kit_problem::groups::TESTS;
use kit_problem::{Problem, Test};
use kit_tester::{NamedTest, cores, in_parallel};
use kit_words::escape::{path_name, utf8_or_gbk};

use super::Mode;
use super::files::files_below;
use crate::given::read_test;
use crate::language::for_stderr;
use crate::messages::warn;

/// Where the tests come from.
pub(super) enum Origin {
    Seed(u64),
    Folder(PathBuf),
}

/// A contest gives no points for the sample.
pub(super) fn tests(
    problem: &'static Problem,
    origin: &Origin,
    mode: Mode,
) -> Result<Vec<NamedTest>> {
    let seed = match origin {
        Origin::Folder(folder) => return read_folder(problem, folder),
        Origin::Seed(seed) => *seed,
    };
    let mut tests = Vec::new();
    if !mode.has_scores() {
        tests.push(named("sample", Test::sample(problem)));
    }
    tests.extend(in_parallel(cores(), 1..=TESTS, |number| {
        named(&number.to_string(), Test::new(problem, &problem.secret_test(seed, number)))
    }));
    Ok(tests)
}

fn named(name: &str, test: Test) -> NamedTest {
    NamedTest { name: name.into(), test: Arc::new(test) }
}

/// It differs for other inputs, and for the same ones in another order.
pub(super) fn checksum(tests: &[NamedTest]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for named in tests {
        checksum.update(&named.test.input);
    }
    checksum.finalize()
}

fn read_folder(problem: &'static Problem, folder: &Path) -> Result<Vec<NamedTest>> {
    ensure!(folder.exists(), for_stderr().no_tests_folder(path_name(folder)));
    let (inputs, mut others): (Vec<_>, Vec<_>) =
        files_below(folder).into_iter().partition(|path| is_input(path));
    ensure!(!inputs.is_empty(), for_stderr().no_tests(path_name(folder)));
    let mut tests = Vec::new();
    for input in inputs {
        let name = name_in(folder, &input);
        let given = read_test(problem, &input)?;
        let answers = others.extract_if(.., |path| {
            is_answer(path) && test_of(&name_in(folder, path)) == test_of(&name)
        });
        for answer in answers {
            ensure_right(&given.clean, &answer)?;
        }
        tests.push(named(&name, given.as_typed.unwrap_or(given.clean)));
    }
    if !others.is_empty() {
        let names: Vec<_> = others.iter().map(|path| name_in(folder, path)).collect();
        warn(for_stderr().not_tests(names.join(", ")));
    }
    Ok(tests)
}

fn name_in(folder: &Path, path: &Path) -> String {
    path_name(path.strip_prefix(folder).unwrap_or(path))
}

/// The coach's `answer` to a test must be a right answer to our problem.
fn ensure_right(test: &Test, answer: &Path) -> Result<()> {
    let text = utf8_or_gbk(&fs::read(answer).with_context(|| path_name(answer))?);
    if let Some(rejection) = test.mark(text.as_bytes()).rejection {
        bail!(for_stderr().answer_differs(path_name(answer), &*rejection.say(for_stderr())));
    }
    Ok(())
}

const INPUT: [&str; 2] = ["in", "input"];
const ANSWER: [&str; 4] = ["out", "output", "ans", "answer"];

fn is_input(path: &Path) -> bool {
    has_role(path, &INPUT)
}

fn is_answer(path: &Path) -> bool {
    has_role(path, &ANSWER)
}

/// Whether the last word of a file's name, apart from `txt`, is one of these.
fn has_role(path: &Path, role: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = name.rsplit(|next: char| !next.is_alphabetic());
    words.find(|word| !["", "txt"].contains(word)).is_some_and(|word| role.contains(&word))
}

/// What an input and its answer have in common: the name without its role.
fn test_of(name: &str) -> Vec<String> {
    let characters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|first, second| {
        first.is_alphabetic() == second.is_alphabetic() && first.is_numeric() == second.is_numeric()
    });
    let runs = runs.map(String::from_iter);
    runs.filter(|run| run.contains(char::is_alphanumeric) && !is_role(run)).collect()
}

fn is_role(word: &str) -> bool {
    word == "txt" || INPUT.contains(&word) || ANSWER.contains(&word)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_usual_names_of_inputs_are_known() {
        for name in [
            "1.in",
            "KEY1.IN",
            "key.in1",
            "input1.txt",
            "Input_02.TXT",
            "in3.txt",
            "input.01",
            "a.in.txt",
        ] {
            assert!(super::is_input(name.as_ref()), "{name}");
        }
        for name in
            ["1.out", "output1.txt", "input1.ans", "in1.out", "main.txt", "readme.txt", "1.bin"]
        {
            assert!(!super::is_input(name.as_ref()), "{name}");
        }
    }
}
