//! Hydro: a zip file with one folder for each problem.

use anyhow::Result;
use kit_problem::groups::{Group, TEST_POINTS};
use kit_words::{Words, say};
use serde_json::json;

use super::{Contents, yaml, zipped};
use crate::Package;
use crate::statement::PICTURE;

/// By default, Hydro refuses to judge if the time limits of all tests add up to more.
const TOTAL_SECONDS: u64 = 60;
/// The default of the judge's `memoryMax`.
const MAX_MEGABYTES: u64 = 512;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let name = contents.name;
    let words = contents.options.words;
    let mut files = contents.test_files("testdata/");
    let title = contents.statement(words).title;
    let settings = json!({ "title": title, "tag": [&*words.hydro_tag()], "hidden": true });
    files.insert("problem.yaml".into(), yaml(&settings)?);
    for words in Words::all() {
        let markdown = contents.statement(words).markdown(true);
        files.insert(
            format!("problem_{}.md", words.code()),
            markdown.replace(PICTURE, &format!("file://{PICTURE}")).into(),
        );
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
    if let Some(checker) = contents.checker("TESTLIB") {
        files.insert("testdata/checker.cc".into(), checker);
        config["checker_type"] = "testlib".into();
        config["checker"] = "checker.cc".into();
    }
    files.insert("testdata/config.yaml".into(), yaml(&config)?);
    files.insert("std/solution.cc".into(), contents.solution());
    files.insert("solution/editorial.md".into(), contents.editorial(words));
    files.extend(contents.solution_files("examples"));

    let total = (contents.milliseconds() * contents.secret.len() as u64).div_ceil(1000);
    let is_over = if total > TOTAL_SECONDS { "yes" } else { "no" };
    let megabytes = contents.options.megabytes;
    let is_large = if megabytes > MAX_MEGABYTES { "yes" } else { "no" };
    let steps = say!(hydro_steps(name, is_over, total, is_large, megabytes));
    zipped(&format!("{name}/"), files, steps)
}

fn subtask(group: &Group, id: u32) -> serde_json::Value {
    let mut cases = Vec::new();
    for number in group.tests.clone() {
        cases.push(json!({ "input": format!("{number}.in"), "output": format!("{number}.out") }));
    }
    json!({ "id": id, "score": cases.len() * TEST_POINTS, "type": "sum", "cases": cases })
}
