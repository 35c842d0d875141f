//! `check`: the protocols, and what is forgiven.

use std::io::Write;
use std::process::Stdio;

use crate::{Scratch, Subject};

#[test]
fn line_ends_marks_and_trailing_space_are_forgiven() {
    for tool in Subject::all() {
        let (input, answer) = (tool.read("edges.in"), tool.read("edges.out"));
        let utf16: Vec<_> =
            format!("\u{feff}{answer}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        tool.check(&input, utf16).assert_says(0, "ok ");
        for output in [
            answer.replace('\n', "  \r\n"),
            format!("\u{feff}{answer}\n \n\n"),
            answer.trim_end().to_owned(),
        ] {
            tool.check(&input, output).assert_says(0, "ok ");
        }
        for output in [
            answer.replace('\n', "\t\n"),
            format!(" {answer}"),
            format!("{answer}\0"),
            String::new(),
        ] {
            tool.check(&input, output).assert_says(1, "wrong answer ");
        }
        tool.check(&input, b"\x80\xff\0\n").assert_says(1, "wrong answer ");
        tool.check(&input, format!("\n{answer}")).assert_says(2, "1: line 1 should not be empty");
        // A wrong answer outranks wrong spacing, wherever it comes.
        tool.check(&input, format!("\n{answer}x")).assert_says(1, "extra text");
    }
}

#[test]
fn endless_output_is_rejected() {
    for tool in Subject::all() {
        let answer = tool.read("sample.out");
        for start in ["", &answer[..answer.len() / 2], &answer] {
            for filler in ["\n", " ", "n", "1\n"] {
                let mut command = tool.command();
                command
                    .args(["check", &tool.path("sample.in"), "-"])
                    .stdin(Stdio::piped())
                    .stderr(Stdio::null());
                let mut child = command.spawn().unwrap();
                let (mut stdin, flood) = (child.stdin.take().unwrap(), filler.repeat(1 << 16));
                let mut text = std::iter::once(start).chain(std::iter::repeat_n(&flood[..], 1000));
                assert!(
                    text.any(|text| stdin.write_all(text.as_bytes()).is_err()),
                    "it read 65 MB"
                );
                assert_eq!(child.wait().unwrap().code(), Some(1));
            }
        }
    }
}

#[test]
fn each_protocol_has_its_own_arguments_and_codes() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let input = &scratch.write("in", "1 3\nSBT\n1 3\nTBS\n0 0\n")[..];
    let answer = &scratch.write("ans", "Maze #1\nE\n\nMaze #2\nW\n\n")[..];
    let (report, folder) = (&scratch.path("report")[..], scratch.path(""));
    for (text, codes, words, message) in [
        ("Maze #1\nE\n\nMaze #2\nW\n", [0, 42, 0], "ok", "2 mazes"),
        ("Maze #1\ne\n", [1, 43, 1], "wrong answer", "maze 1, move 1: walks into the box"),
        (
            "Maze #1\nE\nMaze #2\nW\n",
            [2, 43, 1],
            "wrong output format",
            "maze 2: an empty line is missing before line 3",
        ),
    ] {
        let output = &scratch.write("out", text)[..];
        let flags = ["case_sensitive", "space_change_sensitive", "case_sensitive"];
        let kattis = [
            &["check", "--protocol", "kattis", input, answer, folder.trim_end_matches('/')][..],
            &flags,
        ]
        .concat();
        let outcomes = [
            tool.run(&["check", input, output, answer, report], ""),
            tool.run(&kattis, text),
            tool.run(&["check", "--protocol", "hustoj", input, answer, output], ""),
        ];
        assert_eq!(outcomes.each_ref().map(|outcome| outcome.code), codes.map(Some));
        assert_eq!(outcomes[0].stderr, format!("{words} {message}\n"));
        assert_eq!(
            [scratch.read("report"), scratch.read("judgemessage.txt")],
            [0; 2].map(|_| format!("{message}\n"))
        );
    }
    tool.run(&["check", input, &scratch.path("never-written")], "")
        .assert_says(2, "there is no output file");
}

#[test]
fn the_other_arguments_of_testlib_are_taken() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let (input, answer, report) =
        (tool.path("sample.in"), tool.path("sample.out"), scratch.path("report"));
    let args =
        ["check", "--testset", "tests", &input, "-", &answer, &report, "-appes", "--group", "1"];
    tool.run(&args, "<b>").assert_says(1, "wrong answer");
    let xml = scratch.read("report");
    assert!(
        xml.contains("<result outcome = \"wrong-answer\">room 1: ") && xml.contains("&lt;b&gt;"),
        "{xml}"
    );
    let args = [
        "validate",
        "--testset",
        "tests",
        "--group",
        "st1",
        "--testOverviewLogFileName",
        &scratch.path("log"),
    ];
    tool.output(&args, tool.read("sample.in"));
    assert_eq!(scratch.read("log"), "");
}

#[test]
fn a_judge_rejects_utf_16() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let (input, answer) = (&tool.path("sample.in")[..], &tool.path("sample.out")[..]);
    let text = format!("\u{feff}{}", tool.read("sample.out"));
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    tool.run(&["check", "--protocol", "kattis", input, answer, &scratch.path("")], &utf16)
        .assert_says(43, "wrong answer");
    tool.run(&["check", "--protocol", "hustoj", input, answer, "-"], &utf16)
        .assert_says(1, "wrong answer");
}

#[test]
fn the_judges_own_faults_are_never_the_contestants() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let (input, wrong) =
        (&scratch.write("in", "1 3\nSBT\n")[..], &scratch.write("wrong", "Maze #1\nW\n")[..]);
    let faulty = &scratch.write("faulty", "1 3\nSBT\n1 3\nSB?\n")[..];
    for (args, cause) in [
        (&[faulty, wrong][..], "is not a cell"),
        (&[input, wrong, wrong], "the answer file is wrong: maze 1"),
        (&[input, wrong, &scratch.path("missing")], "missing"),
        (&[input, &scratch.path("")], &scratch.path("")),
        (&["--protocol", "kattis", input, wrong, &scratch.path("")], "the answer file is wrong"),
        (&["--protocol", "hustoj", input, wrong], "INPUT ANSWER OUTPUT"),
        (&["--protocol", "other", input, wrong], "invalid value"),
        (&[input, wrong, wrong, input], "would overwrite"),
        (&["-", "-"], "only one"),
        (&[input], "INPUT OUTPUT"),
        (&[], "required"),
    ] {
        let outcome = tool.run(&[&["check"], args].concat(), "");
        outcome.assert_says(3, cause);
        assert!(outcome.stderr.starts_with("FAIL "), "{outcome:?}");
    }
}
