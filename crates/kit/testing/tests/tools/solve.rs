//! `TOOL [FILE]...`, `--help` and `completions`.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use gridcli::KIT_SUBCOMMANDS;
use gridtest::{Outcome, Tool, assert_contains};
use xtask::workspace::{self, Binaries};

use crate::{Scratch, Subject, WRONG_USAGE};

#[test]
fn files_and_standard_input_are_solved_in_turn() {
    for tool in Subject::all() {
        let path = tool.path("sample.in");
        let input = tool.read("sample.in");
        let answer = tool.read("sample.out");

        assert_eq!(tool.output(&[], &input), answer);
        assert_eq!(tool.output(&[&path, "-", &path], &input), answer.repeat(3));
    }
}

#[test]
fn a_file_that_cannot_be_used_stops_the_run_with_one_line() {
    let scratch = Scratch::new();
    let folder = scratch.path("");
    // This name ends with the sequence that clears a terminal.
    let missing = scratch.path("missing\x1b[2J");
    let junk = scratch.write("junk", junk_bytes());
    let empty = scratch.write("empty", "");
    for tool in Subject::all() {
        let sample = tool.path("sample.in");
        for unusable in [&missing, &folder, &junk, &empty] {
            let outcome = tool.run(&[&sample, unusable, &sample], "");

            // The message starts with the file's path, and each of the four is in `folder`.
            outcome.assert_says(1, &format!("{}: {folder}", tool.name));
            // The only control character is the line feed, so the message cannot clear a screen.
            assert_eq!(outcome.stderr.matches(char::is_control).count(), 1, "{outcome:?}");
            assert_eq!(outcome.stdout, tool.read("sample.out"));
        }
    }
}

/// Bytes of every value, scattered by Knuth's multiplicative hash.
fn junk_bytes() -> Vec<u8> {
    const MULTIPLIER: u32 = 2_654_435_761;
    (0..100_000u32).map(|index| (index.wrapping_mul(MULTIPLIER) >> 24) as u8).collect()
}

#[test]
fn a_warning_leaves_the_answers_alone() {
    for tool in Subject::all() {
        // A title that was copied with the sample is skipped, with a warning.
        let outcome = tool.run(&["-"], format!("Sample Input\n{}", tool.read("sample.in")));

        outcome.assert_says(0, &format!("{}: <stdin>:1:1: warning: ", tool.name));
        assert_eq!(outcome.stdout, tool.read("sample.out"));
    }
}

#[test]
fn answers_come_while_the_input_is_still_open() {
    for tool in Subject::all() {
        let sample = tool.read("sample.in");
        let answer = tool.read("sample.out");
        // Even without the closing `0 0`, each case must be answered as soon as it has been read.
        for input in [&sample, sample.trim_end_matches("0 0\n")] {
            let mut child =
                tool.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();

            child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
            let mut printed = vec![0; answer.len()];
            // Standard input is still open, so this would never end if the tool waited for more.
            child.stdout.as_mut().unwrap().read_exact(&mut printed).unwrap();

            assert_eq!(printed, answer.as_bytes());
            assert!(child.wait().unwrap().success());
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for tool in Subject::all() {
        let sample = tool.path("sample.in");
        let commands: [&[&str]; 5] = [
            &[&sample],
            &["gen"],
            &["show", &sample],
            &["show", &sample, "--svg", "-"],
            &["completions", "bash"],
        ];
        for args in commands {
            let (reader, closed_pipe) = std::io::pipe().unwrap();
            drop(reader);
            let outcome = Outcome::of(tool.command().args(args).stdout(closed_pipe));
            assert_eq!(outcome.stderr, "", "{args:?}");
            assert_eq!(outcome.code, Some(0), "{args:?}");

            let full_disk = fs::File::options().write(true).open("/dev/full").unwrap();
            let outcome = Outcome::of(tool.command().args(args).stdout(full_disk));
            outcome.assert_says(1, "No space left");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1)"]
fn every_command_says_when_it_waits_at_a_terminal() {
    let tool = Subject::named("pushbox");
    let input = tool.path("sample.in");
    for args in ["", "validate", "show", "check \"$INPUT\" -", "check - \"$INPUT\""] {
        let screen = tool.run_at_terminal(&format!("\"$TOOL\" {args}"), &[("INPUT", &input)]);

        assert!(screen.contains("pushbox: waiting for input"), "{args}: {screen}");
    }
}

#[test]
#[ignore = "needs script(1)"]
fn a_slow_case_shows_progress_only_on_a_terminal() {
    // Progress is shown only for a slow case. The script keeps the tool stopped for most of the
    // time, so the maze takes seconds on a machine of any speed.
    const SOLVE_SLOWLY: &str = r#"
        "$TOOL" "$INPUT" > "$INPUT.out" &
        for round in $(seq 100); do
            kill -STOP $!; sleep 0.05
            kill -CONT $!; sleep 0.001
        done 2> /dev/null
        wait"#;
    const ERASE_LINE: &str = "\x1b[2K";
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let input = scratch.write("in", open_maze(1000));

    let screen = tool.run_at_terminal(SOLVE_SLOWLY, &[("INPUT", &input), ("TERM", "xterm")]);

    assert_contains(&screen, "solving maze 1: ");
    assert!(screen.ends_with(ERASE_LINE), "{screen:?}");
    // Without a terminal there is no progress, since `output` demands an empty standard error.
    assert_eq!(tool.output(&[&input], ""), scratch.read("in.out"));
}

/// A case of pushbox without walls, in which the box goes from one corner to the opposite one.
fn open_maze(side: usize) -> String {
    let mut rows = vec![".".repeat(side); side];
    rows[1].replace_range(..2, "SB");
    rows[side - 1].replace_range(side - 1.., "T");
    format!("{side} {side}\n{}\n", rows.join("\n"))
}

#[test]
fn a_file_named_like_a_command_is_solved_by_its_path() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    scratch.write("check", tool.read("sample.in"));

    let outcome = Outcome::of(tool.command().current_dir(scratch.root()).arg("./check"));

    assert_eq!(outcome.stdout, tool.read("sample.out"));
}

#[test]
fn an_argument_that_is_no_input_gets_advice() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let source = scratch.write("sol.cpp", "int main() {}");

    tool.run(&["stres"], "")
        .assert_says(1, "stres: no such file or command; the commands are stress, ");
    tool.run(&[&source], "").assert_says(1, "To test it, run: keychest stress ");
    tool.run(&["--no-such-flag"], "").assert_says(WRONG_USAGE, "Usage");
}

#[test]
fn the_example_in_the_help_is_true() {
    for tool in Subject::all() {
        let help = tool.output(&["--help"], "");
        let missing = format!("the message `about` needs the line $ echo 'INPUT' | {}", tool.name);
        let (_, example) = help.split_once("$ echo '").expect(&missing);
        let (input, rest) = example.split_once(&format!("' | {}\n", tool.name)).expect(&missing);
        let shown_answer = first_paragraph(rest).join("\n");

        assert_eq!(tool.output(&[], input).trim_end(), shown_answer);
    }
}

/// The lines of `text` up to the first empty one, without their indentation.
fn first_paragraph(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect()
}

#[test]
fn the_version_follows_the_name_of_the_tool() {
    for tool in Subject::all() {
        let expected = format!("{} {}\n", tool.name, env!("CARGO_PKG_VERSION"));

        assert_eq!(tool.output(&["--version"], ""), expected);
    }
}

/// The tools share one command line, into which each puts its own name and shapes.
#[test]
fn completions_have_the_name_and_the_shapes_of_their_tool() {
    for tool in Subject::all() {
        let script = tool.output(&["completions", "bash"], "");

        assert_contains(&script, &format!("complete -F _{} ", tool.name));
        assert_contains(&script, &format!("\"{}\"", tool.limits().shapes.join(" ")));
    }
}

/// A build without the kit knows the subcommands only from `KIT_SUBCOMMANDS`, so that list must
/// agree with the real ones.
#[test]
fn gridcli_lists_the_subcommands_of_the_kit() {
    let help = Subject::named("keychest").output(&["--help"], "");
    let (_, commands) = help.split_once("Commands:\n").unwrap();

    let mut names = Vec::new();
    for line in first_paragraph(commands) {
        names.push(line.split_whitespace().next().unwrap());
    }

    assert_eq!(names, KIT_SUBCOMMANDS);
}

#[test]
#[ignore = "builds the binaries without the kit"]
fn without_the_kit_a_tool_solves_alike() {
    let binaries = Binaries::without_kit().unwrap();
    for with_kit in Subject::all() {
        let without_kit = Tool::new(binaries.path(&with_kit.name));
        let titled_sample = format!("Sample Input\n{}", with_kit.read("sample.in"));

        assert_eq!(without_kit.run(&["-"], &titled_sample), with_kit.run(&["-"], &titled_sample));
        assert_eq!(without_kit.run(&["-"], "1 1\n?"), with_kit.run(&["-"], "1 1\n?"));
        assert_eq!(without_kit.run(&["./missing.in"], ""), with_kit.run(&["./missing.in"], ""));
    }
}

#[test]
#[ignore = "builds the binaries without the kit"]
fn without_the_kit_a_tool_says_how_to_get_a_subcommand() {
    let binaries = Binaries::without_kit().unwrap();
    let mut kit_args = KIT_SUBCOMMANDS.to_vec();
    kit_args.push("--lang=zh");
    for name in workspace::tools().unwrap() {
        let without_kit = Tool::new(binaries.path(&name));
        for kit_arg in &kit_args {
            let outcome = without_kit.run(&[kit_arg, "sol.cpp"], "");

            outcome.assert_says(
                WRONG_USAGE,
                &format!("cargo install --locked --path crates/{name}\n"),
            );
            assert_eq!(outcome.stderr.lines().count(), 1);
        }
    }
}
