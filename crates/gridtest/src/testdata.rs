//! Checks the expected answers in `testdata` against a naive solver. Otherwise they would show only
//! that our solver agrees with its own earlier output.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Map, read_maps};

/// Asserts that the `.out` files of `tool` hold what a `naive` solver gives. That covers the tests
/// of the solver: those at the top of its folder, and those in `rules`.
///
/// `naive` gets all the maps of one input, and returns the text of the answer to each.
#[track_caller]
pub fn assert_testdata_has_answers_of(tool: &str, naive: impl Fn(&[Map]) -> Vec<String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(tool);
    let mut inputs = inputs_in(&folder);
    inputs.extend(inputs_in(&folder.join("rules")));

    for input in inputs {
        let maps = read_maps(&fs::read_to_string(&input).unwrap());
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(naive(&maps).concat(), expected, "{}", input.display());
    }
}

/// The `.in` files of a folder, which must have some.
fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let mut inputs = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            inputs.push(path);
        }
    }
    assert!(!inputs.is_empty(), "{} has no input", folder.display());
    inputs
}
