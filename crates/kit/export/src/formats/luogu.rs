//! Luogu: a zip file of tests, without folders. The statement is pasted by hand.

use anyhow::Result;
use kit_problem::groups::POINTS_PER_TEST;
use kit_words::say;
use serde_json::json;

use super::{Contents, yaml, yes_or_no, zipped};
use crate::Package;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let name = contents.name;
    let mut files = contents.test_files("");
    let kilobytes = contents.options.megabytes * 1024;
    let mut config = json!({});
    for (group, subtask) in contents.problem.scoring.groups.iter().zip(1..) {
        for number in group.tests.clone() {
            config[format!("{number}.in")] = json!({
                "timeLimit": contents.milliseconds(),
                "memoryLimit": kilobytes,
                "score": POINTS_PER_TEST,
                "subtaskId": subtask,
            });
        }
    }
    files.insert("config.yml".into(), yaml(&config)?);
    if let Some(checker) = contents.checker("LUOGU") {
        files.insert("checker.cpp".into(), checker);
    }
    let has_checker = yes_or_no(contents.has_checker());
    let mut package = zipped("", files, say!(luogu_steps(name, has_checker)))?;
    package.folder.extend(contents.loose_files());
    Ok(package)
}
