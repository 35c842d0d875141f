//! Which crates are built with which, as cargo reports it.

use std::collections::BTreeSet;
use std::process::Command;

use gridtest::Outcome;
use xtask::workspace;

/// A first `cargo solve` is quick only while it builds few crates.
const MAX_CRATES_OF_A_SOLVER: usize = 40;

#[test]
fn a_solver_needs_neither_the_kit_nor_another_problem() {
    let tools = workspace::tools().unwrap();
    for tool in &tools {
        let crates = crates_of(tool);
        assert!(crates.contains("gridcli"), "{crates:?}");
        assert!(crates.len() <= MAX_CRATES_OF_A_SOLVER, "{crates:?}");
        assert!(!has_crate_of_the_kit(&crates), "{crates:?}");

        let problems: Vec<_> = tools.iter().filter(|name| crates.contains(*name)).collect();
        assert_eq!(problems, [tool]);
    }
}

#[test]
fn the_tasks_need_no_crate_of_the_kit() {
    let crates = crates_of("xtask");
    assert!(crates.contains("anyhow"), "{crates:?}");
    assert!(!has_crate_of_the_kit(&crates), "{crates:?}");
}

/// The names of `package` and of every crate that it needs without its default features.
fn crates_of(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--no-default-features", "--edges=normal", "--prefix=none"]);
    cargo.args(["--package", package]);
    let tree = Outcome::of(&mut cargo).stdout;
    tree.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

fn has_crate_of_the_kit(crates: &BTreeSet<String>) -> bool {
    crates.iter().any(|name| name.starts_with("kit-"))
}
