//! The cases in `testdata`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Map, read_maps};

/// Asserts that the `.out` files of `tool` hold what a `naive` solver gives. That covers the cases
/// for the solver: those at the top of its folder, and those in `rules`.
#[track_caller]
pub fn assert_testdata_has_answers_of(tool: &str, naive: impl Fn(&[Map]) -> Vec<String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(tool);
    for input in [inputs_in(&folder), inputs_in(&folder.join("rules"))].concat() {
        let maps = read_maps(&fs::read_to_string(&input).unwrap());
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(naive(&maps).concat(), expected, "{}", input.display());
    }
}

fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
    assert!(!files.is_empty(), "{} has no input", folder.display());
    files
}
