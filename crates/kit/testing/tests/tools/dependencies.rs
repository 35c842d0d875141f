//! Which crates each tool is built from, as `cargo tree` reports it.

use std::collections::BTreeSet;
use std::process::Command;

use gridtest::Outcome;
use xtask::workspace;

/// `cargo solve` builds a tool without the kit. Its first use is quick only while that takes few
/// crates.
const MAX_CRATES_WITHOUT_KIT: usize = 40;

#[test]
fn without_its_default_features_a_tool_needs_neither_the_kit_nor_another_tool() {
    let tools = workspace::tools().unwrap();
    for tool in &tools {
        let crates = crates_of(tool);
        assert_list_was_read(&crates, "gridcli");
        assert!(crates.len() <= MAX_CRATES_WITHOUT_KIT, "{crates:?}");
        assert!(!has_crate_of_the_kit(&crates), "{crates:?}");

        let tools_among_crates: Vec<_> =
            tools.iter().filter(|name| crates.contains(*name)).collect();
        assert_eq!(tools_among_crates, [tool]);
    }
}

#[test]
fn xtask_needs_no_crate_of_the_kit() {
    let crates = crates_of("xtask");

    assert_list_was_read(&crates, "anyhow");
    assert!(!has_crate_of_the_kit(&crates), "{crates:?}");
}

/// The names of `package` and of every crate that it needs without its default features.
fn crates_of(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--no-default-features", "--edges=normal", "--prefix=none"]);
    cargo.args(["--package", package]);
    let tree = Outcome::of(&mut cargo);
    tree.assert_code(0);

    // Each line starts with a crate's name, and then its version.
    tree.stdout.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

/// A test that a crate is absent would also pass if cargo's output were misread. So each test first
/// looks for a crate that is known to be there. Any such crate would do.
#[track_caller]
fn assert_list_was_read(crates: &BTreeSet<String>, known_dependency: &str) {
    assert!(crates.contains(known_dependency), "{crates:?}");
}

fn has_crate_of_the_kit(crates: &BTreeSet<String>) -> bool {
    crates.iter().any(|name| name.starts_with("kit-"))
}
