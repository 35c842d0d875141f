//! Runs the tasks of `cargo xtask` as programs.
#![expect(clippy::disallowed_methods, reason = "tests read files")]

use std::fs;

use gridtest::{Outcome, Scratch, Tool, between};
use xtask::workspace::Binaries;

#[test]
fn verify_passes_the_test_data() {
    let outcome = xtask(&["verify", "--debug"]);

    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    assert!(outcome.stdout.ends_with(" passed, 0 failed\n"), "{outcome:?}");
}

#[test]
fn verify_fails_on_every_kind_of_mismatch() {
    // The answer to the valid input is 2.
    let valid = "1\n1 3\nSKB\n";
    let invalid = "1\n1 3\nSK?\n";
    let scratch = Scratch::new();
    // These two pass.
    write_test(&scratch, "right.out", valid, "2\n");
    write_test(&scratch, "deep/refused.err", invalid, "is not a cell\r\n");
    // These seven fail.
    write_test(&scratch, "wrong-out.out", valid, "3\n");
    write_test(&scratch, "no-line-end.out", valid, "2");
    write_test(&scratch, "not-refused.err", valid, "room 1\n");
    write_test(&scratch, "other-refusal.err", invalid, "no key\n");
    write_test(&scratch, "empty-err.err", invalid, "\n");
    write_test(&scratch, "not-answered.out", invalid, "");
    // This input has neither a `.out` nor a `.err` file.
    write_test(&scratch, "alone.txt", valid, "2\n");

    let outcome = xtask(&["verify", "--debug", &scratch.path("")]);

    assert_eq!(outcome.code, Some(1), "{outcome:?}");
    assert!(outcome.stdout.ends_with("\n2 passed, 7 failed\n"), "{outcome:?}");
    assert!(outcome.stdout.contains("line 1, column 1:\n- 3\\n\n+ 2\\n\n"), "{outcome:?}");
}

#[test]
fn verify_fails_if_no_folder_is_named_after_a_tool() {
    let scratch = Scratch::new();
    write_test(&scratch, "right.out", "1\n1 3\nSKB\n", "2\n");

    // This is the tool's own folder, and `verify` wants the one above it.
    let outcome = xtask(&["verify", "--debug", &scratch.path("keychest")]);

    assert_eq!(outcome.code, Some(1), "{outcome:?}");
    assert!(outcome.stdout.ends_with("0 passed, 1 failed\n"), "{outcome:?}");
}

#[test]
fn the_diff_of_a_large_map_is_short() {
    let prisonbreak = tool("prisonbreak");
    let args = ["gen", "--shape=longest", "--rows=1000", "--cols=1000", "--cases=1"];
    let input = prisonbreak.output(&args, "");
    // `w` draws the route, so without it a great many lines differ.
    let wrong_answer = prisonbreak.output(&[], &input).replace('w', ".");
    let scratch = Scratch::new();
    scratch.write("prisonbreak/large.in", input);
    scratch.write("prisonbreak/large.out", wrong_answer);

    let outcome = xtask(&["verify", "--debug", &scratch.path("")]);

    assert_eq!(outcome.code, Some(1), "{outcome:?}");
    assert!(outcome.stdout.len() < 1000, "{outcome:?}");
    let omitted_lines: usize = between(&outcome.stdout, "\nand ", " more\n").parse().unwrap();
    assert!(omitted_lines > 100, "{outcome:?}");
}

#[test]
#[ignore = "builds the release binaries"]
fn package_calls_the_tool_with_seed_1() {
    let by_task = Scratch::new();
    let by_tool = Scratch::new();

    xtask(&["package", "keychest", "--out", &by_task.path("")]).assert_code(0);
    let args = ["package", "--format=kattis", "--seed=1", "--out", &by_tool.path("")];
    tool("keychest").output(&args, "");

    let task_package = fs::read(by_task.path("keychest.zip")).unwrap();
    let tool_package = fs::read(by_tool.path("keychest.zip")).unwrap();
    assert!(task_package == tool_package, "the packages differ");

    // When the tool refuses to replace a file, the task fails with it.
    by_task.write("keychest.zip", "mine");
    let outcome = xtask(&["package", "keychest", "--out", &by_task.path("")]);
    outcome.assert_says(1, "no checksum shows");
}

fn xtask(args: &[&str]) -> Outcome {
    Tool::new(env!("CARGO_BIN_EXE_xtask")).run(args, "")
}

fn tool(name: &str) -> Tool {
    Tool::new(Binaries::for_tests().unwrap().path(name))
}

/// Writes a test of keychest: `expected` as the file `expected_file`, and `input` beside it.
fn write_test(scratch: &Scratch, expected_file: &str, input: &str, expected: &str) {
    let (name, _extension) = expected_file.split_once('.').unwrap();
    scratch.write(&format!("keychest/{name}.in"), input);
    scratch.write(&format!("keychest/{expected_file}"), expected);
}
