//! DMOJ: a folder with `init.yml`. The limits and the statement are set on the web site.

use anyhow::Result;
use kit_problem::groups::{POINTS_PER_TEST, TESTS};
use kit_words::say;
use serde_json::json;

use super::{Contents, yaml, zipped};
use crate::Package;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut files = contents.test_files("");
    let mut cases = Vec::new();
    for number in 1..=TESTS {
        cases.push(json!({
            "in": format!("{number}.in"),
            "out": format!("{number}.out"),
            "points": POINTS_PER_TEST,
        }));
    }
    let checker = match contents.checker("DMOJ") {
        Some(source) => {
            files.insert("checker.cpp".into(), source);
            let args = json!({ "files": "checker.cpp", "lang": "CPP17", "type": "testlib" });
            json!({ "name": "bridged", "args": args })
        }
        // The standard checker ignores empty lines.
        None if contents.has_empty_lines() => "rstripped".into(),
        None => "standard".into(),
    };
    files.insert("init.yml".into(), yaml(&json!({ "checker": checker, "test_cases": cases }))?);
    files.extend(contents.loose_files());

    // DMOJ's Markdown puts formulas between tildes.
    let statement = contents.statement(contents.options.words).whole();
    files.insert("statement.md".into(), statement.replace('$', "~").into());

    let name = contents.name;
    let seconds = contents.seconds();
    let kilobytes = contents.options.megabytes * 1024;
    zipped("", files, say!(dmoj_steps(name, seconds, kilobytes)))
}
