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
use crate::language::words_for_stderr;
use crate::messages::warn;

/// The runs of letters in a file's name that say what the file is, as in `1.in` or `output1.txt`.
const INPUT_TOKENS: [&str; 2] = ["in", "input"];
const ANSWER_TOKENS: [&str; 4] = ["out", "output", "ans", "answer"];

/// Where the tests come from.
pub(super) enum Origin {
    Seed(u64),
    Folder(PathBuf),
}

/// Makes or reads the tests. Generated ones start with the sample, except in a contest, which gives
/// no points for it.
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

/// A checksum of the inputs, in their order.
pub(super) fn checksum(tests: &[NamedTest]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for named in tests {
        checksum.update(&named.test.input);
    }
    checksum.finalize()
}

/// Reads the coach's tests. We judge by our own answers, but any answer files must be right too.
fn read_folder(problem: &'static Problem, folder: &Path) -> Result<Vec<NamedTest>> {
    ensure!(folder.exists(), words_for_stderr().tests_folder_missing(path_name(folder)));
    let (inputs, mut others): (Vec<_>, Vec<_>) =
        files_below(folder).into_iter().partition(|path| is_input(path));
    ensure!(!inputs.is_empty(), words_for_stderr().no_tests_in_folder(path_name(folder)));
    let mut tests = Vec::new();
    for input in inputs {
        let name = name_in(folder, &input);
        let given = read_test(problem, &input)?;
        let answers = others.extract_if(.., |path| {
            is_answer(path) && pairing_key(&name_in(folder, path)) == pairing_key(&name)
        });
        for answer in answers {
            ensure_right(&given.clean, &answer)?;
        }
        tests.push(named(&name, given.as_typed.unwrap_or(given.clean)));
    }
    if !others.is_empty() {
        let names: Vec<_> = others.iter().map(|path| name_in(folder, path)).collect();
        warn(words_for_stderr().unused_test_files(names.join(", ")));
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
        bail!(
            words_for_stderr()
                .given_answer_is_wrong(path_name(answer), &*rejection.say(words_for_stderr()))
        );
    }
    Ok(())
}

fn is_input(path: &Path) -> bool {
    last_token_is_one_of(path, &INPUT_TOKENS)
}

fn is_answer(path: &Path) -> bool {
    last_token_is_one_of(path, &ANSWER_TOKENS)
}

/// Whether the last run of letters in a file's name, apart from `txt`, is one of the `wanted`.
fn last_token_is_one_of(path: &Path, wanted: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut tokens = name.rsplit(|character: char| !character.is_alphabetic());
    let last = tokens.find(|token| !token.is_empty() && *token != "txt");
    last.is_some_and(|token| wanted.contains(&token))
}

/// What the names of an input and its answer have in common: the runs of letters and of digits,
/// except those that say what the file is. `input1.txt` and `1.ans` both give `["1"]`.
fn pairing_key(name: &str) -> Vec<String> {
    let characters: Vec<_> = name.to_lowercase().chars().collect();
    let mut key = Vec::new();
    for chunk in characters.chunk_by(|&first, &second| are_in_one_token(first, second)) {
        let token = String::from_iter(chunk);
        if token.contains(char::is_alphanumeric) && !names_kind_of_file(&token) {
            key.push(token);
        }
    }
    key
}

fn are_in_one_token(first: char, second: char) -> bool {
    first.is_alphabetic() == second.is_alphabetic() && first.is_numeric() == second.is_numeric()
}

fn names_kind_of_file(token: &str) -> bool {
    token == "txt" || INPUT_TOKENS.contains(&token) || ANSWER_TOKENS.contains(&token)
}

#[cfg(test)]
mod tests {
    use super::is_input;

    #[test]
    fn the_usual_names_of_inputs_are_known() {
        let names = [
            "1.in",
            "KEY1.IN",
            "key.in1",
            "input1.txt",
            "Input_02.TXT",
            "in3.txt",
            "input.01",
            "a.in.txt",
        ];
        for name in names {
            assert!(is_input(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn answers_and_other_files_are_not_inputs() {
        let names =
            ["1.out", "output1.txt", "input1.ans", "in1.out", "main.txt", "readme.txt", "1.bin"];
        for name in names {
            assert!(!is_input(name.as_ref()), "{name}");
        }
    }
}
