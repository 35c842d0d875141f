//! `cargo xtask` itself.

use std::fs;

use gridtest::{Outcome, Scratch, Tool};

use xtask::workspace::Binaries;

fn tool(name: &str) -> Tool {
    Tool::new(Binaries::for_tests().unwrap().path(name))
}

fn xtask(args: &[&str]) -> Outcome {
    Tool::new(env!("CARGO_BIN_EXE_xtask")).run(args, "")
}

#[test]
fn verify_passes_the_test_data() {
    let outcome = xtask(&["verify", "--debug"]);
    assert!(
        outcome.code == Some(0) && outcome.stdout.ends_with(" passed, 0 failed\n"),
        "{outcome:?}"
    );
}

#[test]
fn verify_fails_on_every_kind_of_mismatch() {
    let scratch = Scratch::new();
    let good = "1\n1 3\nSKB\n";
    let bad = "1\n1 3\nSK?\n";
    for (name, input, extension, expected) in [
        ("right", good, "out", "2\n"),
        ("deep/refused", bad, "err", "is not a cell\r\n"),
        ("wrong-out", good, "out", "3\n"),
        ("no-line-end", good, "out", "2"),
        ("not-refused", good, "err", "room 1\n"),
        ("other-refusal", bad, "err", "no key\n"),
        ("empty-err", bad, "err", "\n"),
        ("not-answered", bad, "out", ""),
        ("alone", good, "txt", "2\n"),
    ] {
        scratch.write(&format!("keychest/{name}.in"), input);
        scratch.write(&format!("keychest/{name}.{extension}"), expected);
    }
    let outcome = xtask(&["verify", "--debug", &scratch.path("")]);
    assert!(
        outcome.code == Some(1) && outcome.stdout.ends_with("\n2 passed, 7 failed\n"),
        "{outcome:?}"
    );
    assert!(outcome.stdout.contains("line 1, column 1:\n- 3\\n\n+ 2\\n\n"), "{outcome:?}");

    let nothing = xtask(&["verify", "--debug", &scratch.path("keychest")]);
    assert!(
        nothing.code == Some(1) && nothing.stdout.ends_with("0 passed, 1 failed\n"),
        "{nothing:?}"
    );
}

#[test]
fn the_diff_of_a_large_map_is_short() {
    let tool = tool("prisonbreak");
    let scratch = Scratch::new();
    let input =
        tool.output(&["gen", "--shape=longest", "--rows=1000", "--cols=1000", "--cases=1"], "");
    scratch.write("prisonbreak/large.in", &input);
    scratch.write("prisonbreak/large.out", tool.output(&[], input).replace('w', "."));
    let outcome = xtask(&["verify", "--debug", &scratch.path("")]);
    assert!(outcome.code == Some(1) && outcome.stdout.len() < 1000, "{outcome:?}");
    assert!(outcome.stdout.contains("\nand ") && outcome.stdout.contains(" more\n"), "{outcome:?}");
}

#[test]
#[ignore = "builds the release binaries"]
fn package_calls_the_tool_with_seed_1() {
    let ours = Scratch::new();
    let direct = Scratch::new();
    xtask(&["package", "keychest", "--out", &ours.path("")]).assert_says(0, "");
    tool("keychest")
        .output(&["package", "--format=kattis", "--seed=1", "--out", &direct.path("")], "");
    assert!(
        fs::read(ours.path("keychest.zip")).unwrap()
            == fs::read(direct.path("keychest.zip")).unwrap()
    );
    ours.write("keychest.zip", "mine");
    xtask(&["package", "keychest", "--out", &ours.path("")]).assert_says(1, "no checksum shows");
}
