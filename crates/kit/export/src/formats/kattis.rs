//! The Kattis problem package format: the legacy version, and version 2025-09.
//!
//! The format calls a checker an "output validator". problemtools and BAPCtools are the programs
//! that verify such a package and typeset its statement.

use anyhow::Result;
use kit_problem::Test;
use kit_words::{Words, say};
use serde_json::json;

use super::{Contents, Convention, NO_FOLDER, yaml, zipped};
use crate::markdown::{escape_tex, to_tex};
use crate::statement::{PICTURE, fill_in_limits};
use crate::{Files, Package};

const AUTHORS: &str = "The gridsearch contributors";

pub(super) fn legacy(contents: &Contents) -> Result<Package> {
    let name = contents.name;
    let seconds = contents.seconds();
    let mut files = shared_files(contents, "output_validators/checker");
    let mut settings = shared_settings(contents);
    settings["name"] = contents.statement(contents.options.words).title.into();
    settings["author"] = AUTHORS.into();
    settings["validator_flags"] = validator_flags(contents).join(" ").into();
    if contents.has_checker() {
        settings["validation"] = "custom".into();
    }
    files.insert("problem.yaml".into(), yaml(&settings)?);

    // problemtools needs TeX, and its template cannot typeset Chinese.
    files.insert("problem_statement/problem.en.tex".into(), tex(contents, Words::english()));
    files.insert(format!("problem_statement/{PICTURE}"), contents.files.bytes(PICTURE).into());
    // This version's `problem.yaml` has no key for the time limit, so it goes in files of its own.
    files.insert("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n").into());
    files.insert(".timelimit".into(), format!("{seconds}\n").into());
    files.insert("problem.html".into(), contents.statement(contents.options.words).page().into());
    zipped(NO_FOLDER, files, say!(kattis_steps(name)))
}

pub(super) fn version_2025(contents: &Contents) -> Result<Package> {
    let mut files = shared_files(contents, "output_validator");
    let mut settings = shared_settings(contents);
    settings["problem_format_version"] = "2025-09".into();
    settings["type"] = "pass-fail".into();
    settings["credits"] = AUTHORS.into();
    let name = contents.name;
    let seconds = contents.seconds();
    settings["limits"]["time_limit"] = seconds.into();
    // The time limit must be a multiple of the resolution.
    let resolution = if seconds.fract() == 0.0 { 1.0 } else { seconds };
    settings["limits"]["time_resolution"] = resolution.into();
    for words in Words::all() {
        let code = words.code();
        settings["name"][code] = contents.statement(words).title.into();
        // The format allows Markdown too, but BAPCtools reads only TeX.
        files.insert(format!("statement/problem.{code}.tex"), tex(contents, words));
        files.insert(format!("solution/solution.{code}.md"), contents.editorial(words));
    }
    files.insert(format!("statement/{PICTURE}"), contents.files.bytes(PICTURE).into());
    files.insert("problem.yaml".into(), yaml(&settings)?);
    // BAPCtools takes the flags for its own trials of the checker from `valid_output`.
    for group in ["sample", "secret", "valid_output"] {
        let flags = json!({ "output_validator_args": validator_flags(contents) });
        files.insert(format!("data/{group}/test_group.yaml"), yaml(&flags)?);
    }
    zipped(NO_FOLDER, files, say!(bapc_steps(name)))
}

/// The statement as TeX. The judge adds the sample itself.
fn tex(contents: &Contents, words: &'static Words) -> Vec<u8> {
    let statement = contents.statement(words);
    let title = escape_tex(&statement.title);
    let body = to_tex(&statement.body_without_sample());
    format!("\\problemname{{{title}}}\n\n{body}").into()
}

/// The files that are the same in both versions.
fn shared_files(contents: &Contents, checker_folder: &str) -> Files {
    let mut files = contents.solution_files("submissions");
    add_test(&mut files, "sample/1", &contents.sample);
    for (test, number) in contents.secret.iter().zip(1..) {
        add_test(&mut files, &format!("secret/{number:02}"), test);
    }
    // The validator of inputs must be one file, so the header that all problems share is pasted
    // into it.
    let reader = fill_in_limits(include_str!("../validator.h"), contents.problem.limits);
    let validator =
        contents.files.text("validator.cpp").replace("#include \"validator.h\"\n", &reader);
    files.insert("input_validators/validator/validator.cpp".into(), validator.into());
    if let Some(source) = contents.checker(Convention::Kattis) {
        files.insert(format!("{checker_folder}/checker.cpp"), source);
    }
    files
}

fn add_test(files: &mut Files, name: &str, test: &Test) {
    files.insert(format!("data/{name}.in"), test.input.clone());
    files.insert(format!("data/{name}.ans"), test.expected.clone());
}

fn shared_settings(contents: &Contents) -> serde_json::Value {
    json!({
        "uuid": contents.files.text("uuid.txt").trim(),
        // The format has no name for the MIT licence.
        "license": "permission",
        "rights_owner": AUTHORS,
        "limits": { "memory": contents.options.megabytes },
    })
}

/// The flags for the judge's default checker. A problem with its own checker has them too, because
/// they tell a program that verifies the package which changes of case and space must be rejected.
fn validator_flags(contents: &Contents) -> Vec<&'static str> {
    let mut flags = vec!["case_sensitive"];
    if contents.has_empty_lines() {
        flags.push("space_change_sensitive");
    }
    flags
}
