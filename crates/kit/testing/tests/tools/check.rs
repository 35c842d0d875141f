//! `check`: what it forgives in an output, and the protocols of the judges. A protocol is the order
//! of a checker's arguments, and its exit codes.

use std::io::{self, Write};
use std::process::{ChildStdin, Stdio};

use gridtest::{assert_contains, assert_starts_with};

use crate::{Scratch, Subject};

/// The exit codes of testlib's protocol, which is the default.
const ACCEPTED: i32 = 0;
const WRONG_ANSWER: i32 = 1;
const WRONG_FORMAT: i32 = 2;
const JUDGE_FAILED: i32 = 3;

/// The exit codes of Kattis's protocol.
pub(crate) const KATTIS_ACCEPTED: i32 = 42;
pub(crate) const KATTIS_REJECTED: i32 = 43;

/// The exit codes of HUSTOJ's protocol.
const HUSTOJ_ACCEPTED: i32 = 0;
const HUSTOJ_REJECTED: i32 = 1;

#[test]
fn line_ends_byte_order_marks_and_trailing_space_are_forgiven() {
    for tool in Subject::all() {
        let input = tool.read("edges.in");
        let answer = tool.read("edges.out");

        tool.check(&input, utf16(&answer)).assert_says(ACCEPTED, "ok ");
        tool.check(&input, answer.replace('\n', "  \r\n")).assert_says(ACCEPTED, "ok ");
        tool.check(&input, format!("\u{feff}{answer}\n \n\n")).assert_says(ACCEPTED, "ok ");
        tool.check(&input, answer.trim_end()).assert_says(ACCEPTED, "ok ");
    }
}

/// `text` as PowerShell saves it: in little-endian UTF-16, after a byte-order mark.
pub(crate) fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn tabs_leading_space_junk_and_no_output_are_wrong_answers() {
    for tool in Subject::all() {
        let input = tool.read("edges.in");
        let answer = tool.read("edges.out");

        tool.check(&input, answer.replace('\n', "\t\n")).assert_says(WRONG_ANSWER, "wrong answer ");
        tool.check(&input, format!(" {answer}")).assert_says(WRONG_ANSWER, "wrong answer ");
        tool.check(&input, format!("{answer}\0")).assert_says(WRONG_ANSWER, "wrong answer ");
        tool.check(&input, b"\x80\xff\0\n").assert_says(WRONG_ANSWER, "wrong answer ");
        tool.check(&input, "").assert_says(WRONG_ANSWER, "wrong answer ");
    }
}

#[test]
fn a_wrong_answer_is_reported_rather_than_an_earlier_empty_line() {
    for tool in Subject::all() {
        let input = tool.read("edges.in");
        let after_empty_line = format!("\n{}", tool.read("edges.out"));

        tool.check(&input, &after_empty_line)
            .assert_says(WRONG_FORMAT, "1: line 1 should not be empty");
        tool.check(&input, format!("{after_empty_line}x")).assert_says(WRONG_ANSWER, "extra text");
    }
}

#[test]
fn endless_output_is_rejected() {
    for tool in Subject::all() {
        let answer = tool.read("sample.out");
        let half_answer = &answer[..answer.len() / 2];
        for start in ["", half_answer, &answer] {
            for filler in ["\n", " ", "n", "1\n"] {
                let mut command = tool.command();
                command.args(["check", &tool.path("sample.in"), "-"]);
                let mut child =
                    command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();

                let written = flood(child.stdin.take().unwrap(), start, filler);

                // The write fails only if `check` has stopped reading, as it must on endless
                // output.
                assert!(written.is_err(), "{} read every {filler:?} after {start:?}", tool.name);
                assert_eq!(child.wait().unwrap().code(), Some(WRONG_ANSWER));
            }
        }
    }
}

/// Writes `start`, and then `filler` 65 million times. That fails if the reader closes the pipe.
fn flood(mut pipe: ChildStdin, start: &str, filler: &str) -> io::Result<()> {
    pipe.write_all(start.as_bytes())?;
    let block = filler.repeat(1 << 16);
    for _ in 0..1000 {
        pipe.write_all(block.as_bytes())?;
    }
    Ok(())
}

#[test]
fn every_protocol_accepts_a_right_output() {
    assert_protocols_report(&Judgement {
        output: "Maze #1\nE\n\nMaze #2\nW\n",
        verdict: "ok",
        message: "2 mazes",
        testlib_code: ACCEPTED,
        kattis_code: KATTIS_ACCEPTED,
        hustoj_code: HUSTOJ_ACCEPTED,
    });
}

#[test]
fn every_protocol_rejects_a_wrong_answer() {
    assert_protocols_report(&Judgement {
        output: "Maze #1\ne\n",
        verdict: "wrong answer",
        message: "maze 1, move 1: walks into the box",
        testlib_code: WRONG_ANSWER,
        kattis_code: KATTIS_REJECTED,
        hustoj_code: HUSTOJ_REJECTED,
    });
}

#[test]
fn only_testlib_has_a_code_for_a_wrong_format() {
    assert_protocols_report(&Judgement {
        output: "Maze #1\nE\nMaze #2\nW\n",
        verdict: "wrong output format",
        message: "maze 2: an empty line is missing before line 3",
        testlib_code: WRONG_FORMAT,
        kattis_code: KATTIS_REJECTED,
        hustoj_code: HUSTOJ_REJECTED,
    });
}

/// An output for the mazes `SBT` and `TBS`, and what `check` must say of it. The right routes are
/// `E` and `W`: a capital is a push, and a small letter is a step without one.
struct Judgement {
    output: &'static str,
    verdict: &'static str,
    message: &'static str,
    testlib_code: i32,
    kattis_code: i32,
    hustoj_code: i32,
}

#[track_caller]
fn assert_protocols_report(expected: &Judgement) {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let input = scratch.write("in", "1 3\nSBT\n1 3\nTBS\n0 0\n");
    let answer = scratch.write("ans", "Maze #1\nE\n\nMaze #2\nW\n\n");
    let output = scratch.write("out", expected.output);
    let message = format!("{}\n", expected.message);

    let testlib = tool.run(&["check", &input, &output, &answer, &scratch.path("report")], "");
    testlib.assert_code(expected.testlib_code);
    assert_eq!(testlib.stderr, format!("{} {message}", expected.verdict));
    assert_eq!(scratch.read("report"), message);

    // Kattis gives a folder for the message, and then flags of its own. A judge may leave the slash
    // off that folder, and may repeat a flag.
    let folder = scratch.path("");
    let mut args = vec!["check", "--protocol", "kattis", &input, &answer];
    args.push(folder.trim_end_matches('/'));
    args.extend(["case_sensitive", "space_change_sensitive", "case_sensitive"]);
    tool.run(&args, expected.output).assert_code(expected.kattis_code);
    assert_eq!(scratch.read("judgemessage.txt"), message);

    let hustoj = tool.run(&["check", "--protocol", "hustoj", &input, &answer, &output], "");
    hustoj.assert_code(expected.hustoj_code);
}

#[test]
fn a_missing_output_file_is_a_wrong_format() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let input = scratch.write("in", "1 3\nSBT\n1 3\nTBS\n0 0\n");

    let outcome = tool.run(&["check", &input, &scratch.path("never-written")], "");

    outcome.assert_says(WRONG_FORMAT, "there is no output file");
}

#[test]
fn the_other_arguments_of_testlib_are_taken_and_appes_gives_xml() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let input = tool.path("sample.in");
    let answer = tool.path("sample.out");
    let report = scratch.path("report");
    let args =
        ["check", "--testset", "tests", &input, "-", &answer, &report, "-appes", "--group", "1"];

    tool.run(&args, "<b>").assert_says(WRONG_ANSWER, "wrong answer");

    let xml = scratch.read("report");
    assert_contains(&xml, "<result outcome = \"wrong-answer\">room 1: ");
    // The message quotes the output, which must be escaped.
    assert_contains(&xml, "&lt;b&gt;");
}

#[test]
fn the_protocols_of_kattis_and_hustoj_reject_utf_16() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let input = tool.path("sample.in");
    let answer = tool.path("sample.out");
    let output = utf16(&tool.read("sample.out"));

    tool.run(&["check", "--protocol", "kattis", &input, &answer, &scratch.path("")], &output)
        .assert_says(KATTIS_REJECTED, "wrong answer");
    tool.run(&["check", "--protocol", "hustoj", &input, &answer, "-"], &output)
        .assert_says(HUSTOJ_REJECTED, "wrong answer");
}

#[test]
fn a_bad_file_of_the_judge_is_never_the_contestants_fault() {
    let scratch = Scratch::new();
    let input = scratch.write("in", "1 3\nSBT\n");
    let bad_input = scratch.write("faulty", "1 3\nSBT\n1 3\nSB?\n");
    let wrong = scratch.write("wrong", "Maze #1\nW\n");
    let folder = scratch.path("");

    // The default order is INPUT OUTPUT ANSWER. Where the output is wrong too, the judge's own bad
    // file must be what is reported.
    assert_judge_fails(&[&bad_input, &wrong], "is not a cell");
    assert_judge_fails(&[&input, &wrong, &wrong], "the answer file is wrong: maze 1");
    assert_judge_fails(&[&input, &wrong, &scratch.path("missing")], "missing");
    assert_judge_fails(&[&input, &folder], &folder);
    assert_judge_fails(
        &["--protocol", "kattis", &input, &wrong, &folder],
        "the answer file is wrong",
    );
}

#[test]
fn wrong_usage_is_never_the_contestants_fault() {
    let scratch = Scratch::new();
    let input = scratch.write("in", "1 3\nSBT\n");
    let wrong = scratch.write("wrong", "Maze #1\nW\n");

    assert_judge_fails(&["--protocol", "hustoj", &input, &wrong], "INPUT ANSWER OUTPUT");
    assert_judge_fails(&["--protocol", "other", &input, &wrong], "invalid value");
    // The fourth file is the report, which `check` writes.
    assert_judge_fails(&[&input, &wrong, &wrong, &input], "would overwrite");
    assert_judge_fails(&["-", "-"], "only one of the files can be standard input");
    assert_judge_fails(&[&input], "INPUT OUTPUT");
    assert_judge_fails(&[], "required");
}

/// Asserts that `pushbox check` with these arguments gives no verdict, and names `cause`.
#[track_caller]
fn assert_judge_fails(args: &[&str], cause: &str) {
    let outcome = Subject::named("pushbox").run(&[&["check"], args].concat(), "");
    outcome.assert_says(JUDGE_FAILED, cause);
    assert_starts_with(&outcome.stderr, "FAIL ");
}
