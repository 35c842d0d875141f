//! Hydro: a zip file with one folder for each problem.

use anyhow::Result;
use serde_json::json;

use super::{Contents, yaml};
use crate::statement::PICTURE;
use crate::suite::{SUBTASK_TESTS, TEST_POINTS};
use crate::{Language, Package, archive};

/// By default, Hydro refuses to judge if the time limits of all tests add up to more.
const TOTAL_SECONDS: u64 = 60;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let (name, language) = (contents.name, contents.options.language);
    let mut files = contents.test_files("testdata/");
    let tag = language.choose("breadth-first search", "广度优先搜索");
    files.insert(
        "problem.yaml".into(),
        yaml(&json!({ "title": contents.statement(language).title, "tag": [tag] }))?,
    );
    for language in Language::ALL {
        let markdown = contents
            .statement(language)
            .with_subtasks(contents.limits)
            .markdown(Some(&contents.suite.sample));
        files.insert(
            format!("problem_{}.md", language.code()),
            markdown.replace(PICTURE, &format!("file://{PICTURE}")).into(),
        );
    }
    files.insert(format!("additional_file/{PICTURE}"), contents.files.bytes(PICTURE).into());

    let subtask = |(index, tests): (usize, usize)| {
        let case =
            |number| json!({ "input": format!("{number}.in"), "output": format!("{number}.out") });
        let cases: Vec<_> = contents.subtask(index).map(case).collect();
        json!({ "id": index + 1, "score": tests * TEST_POINTS, "type": "min", "cases": cases })
    };
    let mut config = json!({
        "time": format!("{}ms", contents.milliseconds()),
        "memory": format!("{}m", contents.options.megabytes),
        "subtasks": SUBTASK_TESTS.into_iter().enumerate().map(subtask).collect::<Vec<_>>(),
    });
    // Hydro takes a file's language from its extension, and its name for C++ is `cc`.
    if let Some(checker) = contents.checker("TESTLIB") {
        files.insert("testdata/checker.cc".into(), checker);
        (config["checker_type"], config["checker"]) = ("testlib".into(), "checker.cc".into());
    }
    files.insert("testdata/config.yaml".into(), yaml(&config)?);
    files.insert(
        "std/solution.cc".into(),
        contents.files.bytes("solutions/accepted/solution.cpp").into(),
    );
    files.insert("solution/editorial.md".into(), contents.editorial(language));
    files.extend(contents.solution_files("examples"));

    let mut steps = vec![
        format!(
            "Open the problem list, choose \"Import From Hydro\" (从 Hydro 导入), and upload {name}.zip."
        ),
        "Hydro submits the C++ solution by itself. Check that it is accepted.".to_owned(),
        "The editorial is posted under Solutions (题解). Students can read it there, so delete it if it must stay secret.".to_owned(),
    ];
    let total = (contents.milliseconds() * contents.suite.secret.len() as u64).div_ceil(1000);
    if total > TOTAL_SECONDS {
        steps.push(format!(
            "Raise the judge's total_time_limit to {total}, or it will refuse to judge."
        ));
    }
    let upload = archive::zip(&format!("{name}/"), &files)?;
    Ok(contents.package(files, upload, steps))
}
