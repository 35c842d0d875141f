//! The boundaries that `docs/architecture.md` describes.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use gridtest::Outcome;
use xtask::workspace::{self, files_below, has_extension};

/// The path and the text of every source file of a crate, except its tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let files = files_below(&workspace::root().join(folder).join("src")).unwrap();
    let files =
        files.iter().filter(|file| has_extension(file, "rs") && !file.ends_with("tests.rs"));
    files.map(|file| (file.display().to_string(), fs::read_to_string(file).unwrap())).collect()
}

fn assert_lacks(folder: &str, words: &[impl AsRef<str>]) {
    assert!(!sources(folder).is_empty(), "{folder} has no source");
    for (path, text) in sources(folder).iter().filter(|(path, _)| !path.ends_with("main.rs")) {
        for word in words.iter().map(AsRef::as_ref) {
            assert!(!text.contains(word), "{path} mentions {word}");
        }
    }
}

fn tool_folders() -> Vec<String> {
    workspace::tools().unwrap().iter().map(|tool| format!("crates/{tool}")).collect()
}

const PURE: [&str; 6] = [
    "crates/gridinput",
    "crates/kit/words",
    "crates/kit/export",
    "crates/gridsearch",
    "crates/kit/problem",
    "crates/kit/render",
];
const OTHERS: [&str; 3] = ["crates/gridcli", "crates/kit/cli", "crates/kit/tester"];

#[test]
fn logic_does_not_use_the_operating_system() {
    let system = [
        " fs::",
        "{fs",
        "File::",
        "thread::",
        "env::",
        "Command",
        "::fs",
        "::process",
        "::env",
        "::thread",
        "Instant",
        "SystemTime",
        "io::std",
        "println!",
    ];
    for folder in PURE.into_iter().chain(tool_folders().iter().map(String::as_str)) {
        assert_lacks(folder, &system);
    }
}

/// The crates that `package` needs without its default features.
fn dependencies(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--no-default-features", "--edges=normal", "--prefix=none"]);
    let tree = Outcome::of(cargo.args(["--package", package])).stdout;
    tree.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect()
}

#[test]
fn a_solver_needs_neither_the_kit_nor_another_problem() {
    let tools = workspace::tools().unwrap();
    for tool in &tools {
        let crates = dependencies(tool);
        assert!(crates.contains("gridcli") && crates.len() <= 40, "{crates:?}");
        assert!(!crates.iter().any(|name| name.starts_with("kit-")), "{crates:?}");
        assert!(!tools.iter().any(|other| other != tool && crates.contains(other)), "{crates:?}");
    }
}

#[test]
fn the_tasks_need_no_crate_of_the_kit() {
    let crates = dependencies("xtask");
    assert!(crates.contains("anyhow"), "{crates:?}");
    assert!(!crates.iter().any(|name| name.starts_with("kit-")), "{crates:?}");
}

#[test]
fn only_the_runner_starts_programs() {
    OTHERS.iter().for_each(|folder| assert_lacks(folder, &[".spawn()", ".output()", ".status()"]));
}

/// This covers the messages and the scripts too, and what only one of the problems has.
#[test]
fn the_kit_knows_no_problem() {
    let words = [
        "keychest",
        "prisonbreak",
        "pushbox",
        "chest",
        "prisoner",
        "pushes",
        "pushed",
        "宝箱",
        "囚犯",
        "箱子",
    ];
    let mut files = files_below(&workspace::root().join("crates/kit")).unwrap();
    files.retain(|file| {
        !file.iter().any(|part| part == "tests")
            && !file.ends_with("tests.rs")
            && !file.ends_with("Cargo.toml")
    });
    assert!(
        ["rs", "ftl", "js"]
            .iter()
            .all(|extension| files.iter().any(|file| has_extension(file, extension)))
    );
    for file in files {
        let text = fs::read_to_string(&file).unwrap().to_lowercase();
        assert_eq!(words.iter().find(|word| text.contains(*word)), None, "{file:?}");
    }
}
