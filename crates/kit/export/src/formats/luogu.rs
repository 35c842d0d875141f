//! Luogu: a zip file of tests, without folders. The statement is pasted by hand.

use anyhow::Result;
use serde_json::json;

use super::{Contents, yaml};
use crate::statement::PICTURE;
use crate::suite::TEST_POINTS;
use crate::{Package, TestFile, archive};

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let mut files = contents.test_files("");
    let settings = |(number, test): (usize, &TestFile)| {
        let settings = json!({
            "timeLimit": contents.milliseconds(),
            "memoryLimit": contents.options.megabytes << 10,
            "score": TEST_POINTS,
            "subtaskId": test.subtask + 1,
        });
        (format!("{number}.in"), settings)
    };
    files.insert("config.yml".into(), yaml(&contents.numbered_tests().map(settings).collect())?);
    let mut steps = vec![
        "Create a problem, and paste each section of statement.md into its field.".to_owned(),
        format!("Upload {PICTURE} to the image host (图床), and use its address for the picture."),
        format!("Upload {}.zip as the test data (数据点配置).", contents.name),
    ];
    if let Some(checker) = contents.checker("LUOGU") {
        files.insert("checker.cpp".into(), checker);
        steps.push("Add the tag \"Special Judge\", or Luogu will not use the checker.".to_owned());
    }
    let upload = archive::zip("", &files)?;
    files.extend(contents.loose_files());
    Ok(contents.package(files, upload, steps))
}
