//! DMOJ: a folder with `init.yml`. The limits and the statement are set on the web site.

use anyhow::Result;
use serde_json::json;

use super::{Contents, yaml};
use crate::statement::PICTURE;
use crate::suite::{SUBTASK_TESTS, TEST_POINTS};
use crate::{Package, archive};

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut files = contents.test_files("");
    let batch = |(index, tests): (usize, usize)| {
        let case = |number| json!({ "in": format!("{number}.in"), "out": format!("{number}.out") });
        json!({ "batched": contents.subtask(index).map(case).collect::<Vec<_>>(), "points": tests * TEST_POINTS })
    };
    let checker = match contents.checker("DMOJ") {
        Some(source) => {
            files.insert("checker.cpp".into(), source);
            json!({ "name": "bridged", "args": { "files": "checker.cpp", "lang": "CPP17", "type": "testlib" } })
        }
        // The standard checker ignores empty lines.
        None if contents.has_empty_lines() => "rstripped".into(),
        None => "standard".into(),
    };
    let batches: Vec<_> = SUBTASK_TESTS.into_iter().enumerate().map(batch).collect();
    files.insert("init.yml".into(), yaml(&json!({ "checker": checker, "test_cases": batches }))?);
    files.extend(contents.loose_files());

    let (name, seconds, kilobytes) =
        (contents.name, contents.options.time.as_secs_f64(), contents.options.megabytes << 10);
    let steps = vec![
        format!(
            "On each judge, unpack {name}.zip into a new folder {name} in its problem storage."
        ),
        format!(
            "On the site, add a problem with the code {name}, a time limit of {seconds} s and a memory limit of {kilobytes} KB."
        ),
        format!("Paste statement.md as its text, and upload {PICTURE} in place of the picture."),
        "After the contest, paste editorial.md as its editorial.".to_owned(),
    ];
    // DMOJ's Markdown puts formulas between tildes.
    files.entry("statement.md".into()).and_modify(|text| {
        text.iter_mut().filter(|byte| **byte == b'$').for_each(|byte| *byte = b'~')
    });
    let upload = archive::zip("", &files)?;
    Ok(contents.package(files, upload, steps))
}
