//! LemonLime: a contest of one task, with file input and output.

use anyhow::Result;
use kit_problem::groups::{POINTS_PER_TEST, TESTS};
use kit_words::say;
use serde_json::json;

use super::{Contents, Convention, yes_or_no, zipped};
use crate::Package;

/// Values of `comparisonMode`.
const IGNORE_SPACES: u8 = 1;
const TESTLIB_CHECKER: u8 = 5;

/// The `taskType` of a task for which a contestant hands in a whole program.
const TRADITIONAL: u8 = 0;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let name = contents.name;
    let statement = contents.statement(contents.options.words);
    let mut files = contents.test_files(&format!("data/{name}/"));
    let task = task(contents, &statement.title);
    let contest =
        json!({ "version": "1.0", "contestTitle": name, "contestants": [], "tasks": [task] });
    files.insert(format!("{name}.cdf"), serde_json::to_vec_pretty(&contest)?);
    if let Some(checker) = contents.checker(Convention::Testlib) {
        files.insert(format!("data/{name}/checker.cpp"), checker);
    }

    // Our solution is a contestant, `std`, whose full score shows that everything is set up.
    files.insert(format!("source/std/{name}/{name}.cpp"), contents.solution());
    let paper = statement.with_cover(contents.seconds(), contents.options.megabytes);
    files.insert("statement.html".into(), paper.page().into());
    files.insert("editorial.md".into(), contents.editorial(contents.options.words));

    let checker_step = yes_or_no(contents.has_checker());
    zipped(&format!("{name}/"), files, say!(lemon_steps(name, checker_step)))
}

fn task(contents: &Contents, title: &str) -> serde_json::Value {
    let name = contents.name;
    let cases: Vec<_> = (1..=TESTS).map(|number| test_case(contents, number)).collect();
    let has_checker = contents.has_checker();
    let comparison_mode = if has_checker { TESTLIB_CHECKER } else { IGNORE_SPACES };
    let special_judge = if has_checker { format!("{name}/checker.exe") } else { String::new() };
    // LemonLime leaves a missing key uninitialised, so even those that this task does not use are
    // given, such as `realPrecision`. It also fails on a compiler that is not listed.
    json!({
        "problemTitle": title,
        "sourceFileName": name,
        "inputFileName": format!("{name}.in"),
        "outputFileName": format!("{name}.out"),
        "standardInputCheck": false,
        "standardOutputCheck": false,
        // The source is then `STUDENT/NAME/NAME.cpp`, as the statement's front page says.
        "subFolderCheck": true,
        "taskType": TRADITIONAL,
        "comparisonMode": comparison_mode,
        "diffArguments": "--ignore-space-change --text --brief",
        "realPrecision": 3,
        "specialJudge": special_judge,
        "answerFileExtension": "out",
        "compilerConfiguration": {
            "gcc": "default",
            "g++": "default",
            "fpc": "default",
            "fbc": "default",
            "jdk": "default",
            "python": "default",
        },
        "testCases": cases,
    })
}

fn test_case(contents: &Contents, number: usize) -> serde_json::Value {
    let name = contents.name;
    json!({
        "fullScore": POINTS_PER_TEST,
        "timeLimit": contents.milliseconds(),
        "memoryLimit": contents.options.megabytes,
        "inputFiles": [format!("{name}/{number}.in")],
        "outputFiles": [format!("{name}/{number}.out")],
    })
}
