//! DMOJ: a folder with `init.yml`. The limits and the statement are set on the web site.

use anyhow::Result;
use kit_problem::groups::{POINTS_PER_TEST, TESTS};
use kit_words::say;
use serde_json::json;

use super::{Contents, Convention, NO_FOLDER, yaml, zipped};
use crate::Package;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut files = contents.test_files(NO_FOLDER);
    let mut cases = Vec::new();
    for number in 1..=TESTS {
        cases.push(json!({
            "in": format!("{number}.in"),
            "out": format!("{number}.out"),
            "points": POINTS_PER_TEST,
        }));
    }
    let checker = match contents.checker(Convention::Dmoj) {
        Some(source) => {
            files.insert("checker.cpp".into(), source);
            // `bridged` is DMOJ's name for a checker that is a program of its own.
            let args = json!({ "files": "checker.cpp", "lang": "CPP17", "type": "testlib" });
            json!({ "name": "bridged", "args": args })
        }
        // DMOJ's `standard` checker ignores empty lines. `rstripped` ignores only the white space
        // at the end of each line.
        None if contents.has_empty_lines() => "rstripped".into(),
        None => "standard".into(),
    };
    files.insert("init.yml".into(), yaml(&json!({ "checker": checker, "test_cases": cases }))?);
    files.extend(contents.files_for_coach());

    // DMOJ's Markdown puts formulas between tildes, so the usual `statement.md` is replaced.
    let statement = contents.statement(contents.options.words).whole();
    files.insert("statement.md".into(), statement.replace('$', "~").into());

    let name = contents.name;
    let seconds = contents.seconds();
    let kilobytes = contents.options.megabytes * 1024;
    zipped(NO_FOLDER, files, say!(dmoj_steps(name, seconds, kilobytes)))
}
