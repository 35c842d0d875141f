//! Luogu: a zip file of tests, without folders. The statement is pasted by hand.

use anyhow::Result;
use kit_problem::groups::POINTS_PER_TEST;
use kit_words::say;
use serde_json::json;

use super::{Contents, Convention, NO_FOLDER, yaml, yes_or_no, zipped};
use crate::Package;

pub(super) fn build(contents: &Contents) -> Result<Package> {
    let name = contents.name;
    let mut files = contents.test_files(NO_FOLDER);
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
    if let Some(checker) = contents.checker(Convention::Luogu) {
        files.insert("checker.cpp".into(), checker);
    }
    let checker_step = yes_or_no(contents.has_checker());
    let mut package = zipped(NO_FOLDER, files, say!(luogu_steps(name, checker_step)))?;
    // The zip file is only Luogu's test data, so these are added after it is made.
    package.folder.extend(contents.files_for_coach());
    Ok(package)
}
