//! `validate`.

use std::fs;

use xtask::workspace::{self, files_below, has_extension};

use crate::Subject;

#[test]
fn only_the_clean_form_is_valid() {
    for tool in Subject::all() {
        let sample = tool.read("sample.in");
        tool.output(&["validate", &tool.path("sample.in")], "");
        tool.run(&["validate", "--protocol", "kattis"], &sample).assert_says(42, "");
        for path in files_below(&workspace::testdata(&tool.name)).unwrap() {
            let folder = path.parent().unwrap();
            if has_extension(&path, "in")
                && (folder.ends_with("typed") || folder.ends_with("refused"))
            {
                let input = fs::read(&path).unwrap();
                tool.run(&["validate"], &input).assert_says(3, "<stdin>:");
                tool.run(&["validate", "--protocol", "kattis"], &input).assert_says(43, "<stdin>:");
            }
        }
    }
}

#[test]
fn the_contest_limits_are_exact() {
    for tool in Subject::all() {
        let side = tool.limits().side;
        let validate = |rows, cols| {
            tool.run(
                &["validate"],
                tool.generate(&format!("--cases 1 --rows {rows} --cols {cols}")),
            )
        };
        let largest = validate(side, side);
        assert_eq!((largest.code, &largest.stderr[..]), (Some(0), ""));
        validate(side + 1, 3).assert_says(3, &format!("rows must be from 1 to {side}\n"));
        validate(3, side + 1).assert_says(3, &format!("columns must be from 1 to {side}\n"));
    }
}

#[test]
fn too_many_cases_or_cells_get_a_warning() {
    let tool = Subject::named("pushbox");
    let validate =
        |options: &str| tool.run(&["validate"], tool.generate(&format!("--shape open {options}")));
    assert_eq!(validate("--cases 200 --rows 5 --cols 8").stderr, "");
    validate("--cases 201 --rows 1 --cols 3")
        .assert_says(0, "201 cases, but the statement allows 200");
    validate("--cases 21 --rows 20 --cols 20")
        .assert_says(0, "8400 cells in all, but the statement allows 8000");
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
        tool.run(&["validate"], input).assert_says(3, &format!("pushbox: <stdin>:{message}"));
    }
}
