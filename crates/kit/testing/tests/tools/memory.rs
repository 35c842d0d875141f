//! Solving under a memory limit that is too small.

use std::process::Command;

use gridtest::Outcome;

use crate::{BINARIES, Scratch, Subject};

/// The map has over two million cells, and is open, so that a search needs all its kinds of buffer.
const SIDE: usize = 1500;

fn solve_within(kilobytes: u64, tool: &str, args: &[&str]) -> Outcome {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v "$0" && exec "$@""#, &kilobytes.to_string()]);
    Outcome::of(shell.arg(BINARIES.path(tool)).args(args))
}

/// Two cases: a small one, and then a large one with the markers far from the corners.
fn small_then_large(tool: &str) -> String {
    let (start, floor, markers, end) = match tool {
        "keychest" => ("2\n1 3\nSKB\n", "*", "SKB", ""),
        "prisonbreak" => ("1 1\nX\n", ".", "X", "0 0\n"),
        _ => ("1 3\nSBT\n", ".", "SBT", "0 0\n"),
    };
    let mut rows = vec![floor.repeat(SIDE); SIDE];
    for (index, marker) in markers.chars().enumerate() {
        let place = SIDE / 2 + 100 * index;
        rows[place].replace_range(place..=place, &marker.to_string());
    }
    format!("{start}{SIDE} {SIDE}\n{}\n{end}", rows.join("\n"))
}

#[test]
fn every_limit_gives_the_answers_or_the_earlier_ones_and_the_cause() {
    let scratch = Scratch::new();
    for name in ["keychest", "prisonbreak", "pushbox"] {
        let tool = Subject::named(name);
        let input = scratch.write("large.in", small_then_large(name));
        let answers = tool.output(&[&input], "");

        // We start where the tool has room for its own code and for a small input.
        let mut kilobytes = 4000;
        while solve_within(kilobytes, name, &[&tool.path("sample.in")]).code != Some(0) {
            kilobytes += 500;
            assert!(kilobytes < 1_000_000, "{name} does not start");
        }
        kilobytes += 500;
        solve_within(kilobytes, name, &[&input, "--lang", "zh"]).assert_says(1, "内存不够");

        let mut step = 500;
        loop {
            let outcome = solve_within(kilobytes, name, &[&input]);
            if outcome.code == Some(0) {
                assert!(outcome.stdout == answers, "{name} in {kilobytes} kB");
                break;
            }
            outcome.assert_says(1, " 2: there is not enough memory for a map of this size\n");
            assert_eq!(outcome.stderr.lines().count(), 1);
            assert_eq!(outcome.stdout, first_answer(name));
            kilobytes += step;
            step += step / 4;
        }
    }
}

fn first_answer(tool: &str) -> &'static str {
    match tool {
        "keychest" => "2\n",
        "prisonbreak" => "You can escaped in 0 minute(s).\nX\n",
        _ => "Maze #1\nE\n\n",
    }
}
