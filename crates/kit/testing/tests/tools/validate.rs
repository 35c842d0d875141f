//! `validate`: it accepts only the exact form and the limits of the statement.

use std::fs;

use gridtest::Outcome;
use xtask::workspace::{self, files_below, has_extension};

use crate::check::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::{Scratch, Subject, split_args};

/// The exit code for an invalid input in testlib's protocol, which is the default.
pub(crate) const INVALID: i32 = 3;

#[test]
fn the_sample_is_valid() {
    for tool in Subject::all() {
        tool.assert_succeeds(&["validate", &tool.path("sample.in")], "");
        tool.run(&["validate", "--protocol", "kattis"], tool.read("sample.in"))
            .assert_code(KATTIS_ACCEPTED);
    }
}

#[test]
fn what_a_solver_forgives_or_refuses_is_invalid() {
    for tool in Subject::all() {
        for input in unclean_inputs(&tool) {
            tool.run(&["validate"], &input).assert_says(INVALID, "<stdin>:");
            tool.run(&["validate", "--protocol", "kattis"], &input)
                .assert_says(KATTIS_REJECTED, "<stdin>:");
        }
    }
}

/// The inputs in two folders of the tool's test data: `typed`, whose untidy inputs the solver
/// forgives, and `refused`, whose inputs it does not.
fn unclean_inputs(tool: &Subject) -> Vec<Vec<u8>> {
    let mut inputs = Vec::new();
    for path in files_below(&workspace::testdata_folder(&tool.name)).unwrap() {
        let folder = path.parent().unwrap();
        let is_unclean = folder.ends_with("typed") || folder.ends_with("refused");
        if is_unclean && has_extension(&path, "in") {
            inputs.push(fs::read(&path).unwrap());
        }
    }
    inputs
}

#[test]
fn the_other_arguments_of_testlib_are_taken() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let log = scratch.path("log");
    let mut args = split_args("validate --testset tests --group st1");
    args.extend(["--testOverviewLogFileName", &log]);

    tool.assert_succeeds(&args, tool.read("sample.in"));

    // The file is created, as by a validator of testlib, but ours has no statistics to put in it.
    assert_eq!(scratch.read("log"), "");
}

#[test]
fn the_contest_limits_are_exact() {
    for tool in Subject::all() {
        let side = tool.limits().side;
        let over = side + 1;

        let largest = validate_generated(&tool, &format!("--cases 1 --rows {side} --cols {side}"));
        let too_tall = validate_generated(&tool, &format!("--cases 1 --rows {over} --cols 3"));
        let too_wide = validate_generated(&tool, &format!("--cases 1 --rows 3 --cols {over}"));

        largest.assert_code(0);
        assert_eq!(largest.stderr, "");
        too_tall.assert_says(INVALID, &format!("rows must be from 1 to {side}\n"));
        too_wide.assert_says(INVALID, &format!("columns must be from 1 to {side}\n"));
    }
}

#[test]
fn too_many_cases_or_cells_get_a_warning() {
    let tool = Subject::named("pushbox");

    // Pushbox allows 200 cases, and 8000 cells in all.
    let at_both_limits = validate_generated(&tool, "--shape open --cases 200 --rows 5 --cols 8");
    let many_cases = validate_generated(&tool, "--shape open --cases 201 --rows 1 --cols 3");
    let many_cells = validate_generated(&tool, "--shape open --cases 21 --rows 20 --cols 20");

    assert_eq!(at_both_limits.stderr, "");
    many_cases.assert_says(0, "201 cases, but the statement allows 200");
    many_cells.assert_says(0, "8400 cells in all, but the statement allows 8000");
}

/// Runs `validate` on what `gen` writes with these options.
fn validate_generated(tool: &Subject, options: &str) -> Outcome {
    tool.run(&["validate"], tool.generate(options))
}

#[test]
fn the_first_violation_has_a_line_and_a_cause() {
    let tool = Subject::named("pushbox");
    for (input, message) in [
        ("", "1:1: the input ends without `0 0`"),
        ("0 0\n", "1:1: maze 1: there must be at least one maze"),
        (
            "\u{feff}1 3\nSBT\n0 0\n",
            "1:1: maze 1: expected the number of rows, found a byte-order mark",
        ),
        ("1 3\r\nSBT\n0 0\n", "1:4: maze 1: expected a line feed, found a carriage return"),
        ("01 3\nSBT\n0 0\n", "1:1: maze 1: the number of rows has a leading zero"),
        ("1 21\nSBT\n0 0\n", "1:3: maze 1: the number of columns must be from 1 to 20"),
        ("1 +3\nSBT\n0 0\n", "1:3: maze 1: expected the number of columns, found \"+\""),
        ("1  3\nSBT\n0 0\n", "1:3: maze 1: expected the number of columns, found a space"),
        ("1\n3\nSBT\n0 0\n", "1:2: maze 1: expected a space, found a line feed"),
        ("1 3\nSBT \n0 0\n", "2:4: maze 1: expected a line feed, found a space"),
        ("1 3\nS B T\n0 0\n", "2:2: maze 1: a space is not a cell"),
        ("1 99999999999999999999\n", "1:3: maze 1: the number of columns must be from 1 to 20"),
        ("1 3\nSbT\n0 0\n", "2:2: maze 1: \"b\" is not a cell"),
        ("1 3\nSBT.\n0 0\n", "2:1: maze 1: this row has 4 cells, but the header says 3"),
        ("1 3\nSBB\n0 0\n", "2:3: maze 1: a second box (B)"),
        ("1 3\nSB.\n0 0\n", "1:1: maze 1: there is no target (T)"),
        ("1 3\nSBT\n", "3:1: the input ends without `0 0`"),
        ("1 3\nSBT\n0 0", "3:4: maze 2: expected a line feed, found the end of the input"),
        ("1 3\nSBT\n0 0\n\n", "4:1: nothing may follow"),
    ] {
        tool.run(&["validate"], input).assert_says(INVALID, &format!("pushbox: <stdin>:{message}"));
    }
}
