//! DMOJ: a folder with `init.yml`. The limits and the statement are set on the web site.

use anyhow::Result;
use kit_problem::groups::{TEST_POINTS, TESTS};
use kit_words::say;
use serde_json::json;

use super::{Contents, yaml, zipped};
use crate::Package;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut files = contents.test_files("");
    let case = |number| json!({ "in": format!("{number}.in"), "out": format!("{number}.out"), "points": TEST_POINTS });
    let checker = match contents.checker("DMOJ") {
        Some(source) => {
            files.insert("checker.cpp".into(), source);
            json!({ "name": "bridged", "args": { "files": "checker.cpp", "lang": "CPP17", "type": "testlib" } })
        }
        // The standard checker ignores empty lines.
        None if contents.has_empty_lines() => "rstripped".into(),
        None => "standard".into(),
    };
    files.insert(
        "init.yml".into(),
        yaml(&json!({ "checker": checker, "test_cases": Vec::from_iter((1..=TESTS).map(case)) }))?,
    );
    files.extend(contents.loose_files());

    let (name, seconds, kilobytes) =
        (contents.name, contents.options.time.as_secs_f64(), contents.options.megabytes << 10);
    let steps = say!(dmoj_steps(name, seconds, kilobytes));
    // DMOJ's Markdown puts formulas between tildes.
    files.entry("statement.md".into()).and_modify(|text| {
        text.iter_mut().filter(|byte| **byte == b'$').for_each(|byte| *byte = b'~')
    });
    zipped("", files, steps)
}
