//! Solving under a memory limit that is too small.

use std::process::Command;

use gridtest::Outcome;

use crate::{BINARIES, Scratch, Subject};

/// The rows, and the columns, of the large map. It has over two million cells and no walls, so that
/// a search needs all its kinds of buffer.
const SIDE: usize = 1500;
/// The least difference between two limits that are tried.
const STEP_KILOBYTES: u64 = 500;

/// How to write an input of two cases for a tool: a small one, and then a large one.
struct Recipe {
    tool: &'static str,
    /// The input up to the large case.
    start: &'static str,
    /// The output for the small case.
    small_answer: &'static str,
    floor: &'static str,
    markers: &'static [&'static str],
    /// The input after the large case.
    end: &'static str,
}

#[test]
fn keychest_answers_what_fits_in_memory() {
    assert_every_limit_is_handled(&Recipe {
        tool: "keychest",
        start: "2\n1 3\nSKB\n",
        small_answer: "2\n",
        floor: "*",
        markers: &["S", "K", "B"],
        end: "",
    });
}

#[test]
fn prisonbreak_answers_what_fits_in_memory() {
    assert_every_limit_is_handled(&Recipe {
        tool: "prisonbreak",
        start: "1 1\nX\n",
        small_answer: "You can escaped in 0 minute(s).\nX\n",
        floor: ".",
        markers: &["X"],
        end: "0 0\n",
    });
}

#[test]
fn pushbox_answers_what_fits_in_memory() {
    assert_every_limit_is_handled(&Recipe {
        tool: "pushbox",
        start: "1 3\nSBT\n",
        small_answer: "Maze #1\nE\n\n",
        floor: ".",
        markers: &["S", "B", "T"],
        end: "0 0\n",
    });
}

/// Raises the limit until both cases are solved. Every run before that must answer the small case,
/// and say in one line why it stops at the large one.
fn assert_every_limit_is_handled(recipe: &Recipe) {
    let tool = Subject::named(recipe.tool);
    let scratch = Scratch::new();
    let input = scratch.write("large.in", recipe.input());
    let answers = tool.output(&[&input], "");

    let mut kilobytes = kilobytes_for_sample(&tool) + STEP_KILOBYTES;
    // The message "not enough memory" has a translation.
    solve_within(kilobytes, &tool, &[&input, "--lang", "zh"]).assert_says(1, "内存不够");

    let mut step = STEP_KILOBYTES;
    loop {
        let outcome = solve_within(kilobytes, &tool, &[&input]);
        if outcome.code == Some(0) {
            // `assert_eq!` would print megabytes.
            assert!(outcome.stdout == answers, "the answers differ in {kilobytes} kB");
            return;
        }
        // The message names the second case, as "maze 2" or by the problem's own noun.
        outcome.assert_says(1, " 2: there is not enough memory for a map of this size\n");
        assert_eq!(outcome.stderr.lines().count(), 1);
        assert_eq!(outcome.stdout, recipe.small_answer);
        kilobytes += step;
        // Growing steps keep the number of runs small.
        step += step / 4;
    }
}

impl Recipe {
    /// The markers of the large case are on its diagonal, far from the corners.
    fn input(&self) -> String {
        let mut rows = vec![self.floor.repeat(SIDE); SIDE];
        for (index, marker) in self.markers.iter().enumerate() {
            let offset = SIDE / 2 + 100 * index;
            rows[offset].replace_range(offset..=offset, marker);
        }
        format!("{}{SIDE} {SIDE}\n{}\n{}", self.start, rows.join("\n"), self.end)
    }
}

/// About the least limit under which the tool solves its sample. Most of that is the tool's own
/// code.
fn kilobytes_for_sample(tool: &Subject) -> u64 {
    let sample = tool.path("sample.in");
    let mut kilobytes = 4000;
    while solve_within(kilobytes, tool, &[&sample]).code != Some(0) {
        kilobytes += STEP_KILOBYTES;
        assert!(kilobytes < 1_000_000, "{} does not start", tool.name);
    }
    kilobytes
}

/// Runs the tool with a limit on its address space.
fn solve_within(kilobytes: u64, tool: &Subject, args: &[&str]) -> Outcome {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v "$0" && exec "$@""#, &kilobytes.to_string()]);
    Outcome::of(shell.arg(BINARIES.path(&tool.name)).args(args))
}
