//! Hydro: a zip file with one folder for each problem.

use anyhow::Result;
use kit_problem::groups::{Group, POINTS_PER_TEST};
use kit_words::{Sentence, Words, say};
use serde_json::json;

use super::{Contents, Convention, yaml, yes_or_no, zipped};
use crate::Package;
use crate::statement::PICTURE;

/// By default, Hydro refuses to judge if the time limits of all tests add up to more.
const MAX_TOTAL_SECONDS: u64 = 60;
/// The highest memory limit that Hydro allows, unless its setting `memoryMax` is raised.
const MAX_MEGABYTES: u64 = 512;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let name = contents.name;
    let words = contents.options.words;
    let mut files = contents.test_files("testdata/");
    let title = contents.statement(words).title;
    let settings = json!({ "title": title, "tag": [&*words.hydro_tag()], "hidden": true });
    files.insert("problem.yaml".into(), yaml(&settings)?);
    for words in Words::all() {
        let markdown = contents.statement(words).body_with_sample();
        let markdown = markdown.replace(PICTURE, &format!("file://{PICTURE}"));
        files.insert(format!("problem_{}.md", words.code()), markdown.into());
    }
    files.insert(format!("additional_file/{PICTURE}"), contents.files.bytes(PICTURE).into());

    let groups = contents.problem.scoring.groups.iter().zip(1..);
    let subtasks: Vec<_> = groups.map(|(group, id)| subtask(group, id)).collect();
    let mut config = json!({
        "time": format!("{}ms", contents.milliseconds()),
        "memory": format!("{}m", contents.options.megabytes),
        "subtasks": subtasks,
    });
    if contents.options.uses_files {
        config["filename"] = name.into();
    }
    // Hydro takes a file's language from its extension, and its name for C++ is `cc`.
    if let Some(checker) = contents.checker(Convention::Testlib) {
        files.insert("testdata/checker.cc".into(), checker);
        config["checker_type"] = "testlib".into();
        config["checker"] = "checker.cc".into();
    }
    files.insert("testdata/config.yaml".into(), yaml(&config)?);
    files.insert("std/solution.cc".into(), contents.solution());
    files.insert("solution/editorial.md".into(), contents.editorial(words));
    files.extend(contents.solution_files("examples"));

    zipped(&format!("{name}/"), files, steps(contents))
}

/// The coach's steps, which include changing the judge's settings if the limits are over them.
fn steps(contents: &Contents) -> Sentence {
    let name = contents.name;
    let total_seconds = (contents.milliseconds() * contents.secret.len() as u64).div_ceil(1000);
    let megabytes = contents.options.megabytes;
    let time_step = yes_or_no(total_seconds > MAX_TOTAL_SECONDS);
    let memory_step = yes_or_no(megabytes > MAX_MEGABYTES);
    say!(hydro_steps(name, time_step, total_seconds, memory_step, megabytes))
}

/// A group of tests as Hydro's "subtask". Its type `sum` gives points for each test that passes.
fn subtask(group: &Group, id: u32) -> serde_json::Value {
    let mut cases = Vec::new();
    for number in group.tests.clone() {
        cases.push(json!({ "input": format!("{number}.in"), "output": format!("{number}.out") }));
    }
    json!({ "id": id, "score": cases.len() * POINTS_PER_TEST, "type": "sum", "cases": cases })
}
