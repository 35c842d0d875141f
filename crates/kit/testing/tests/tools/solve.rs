//! `TOOL [FILE]...`, `--help` and `completions`.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use gridcli::KIT_SUBCOMMANDS;
use gridtest::{Outcome, Tool};
use xtask::workspace;

use crate::{Scratch, Subject};

#[test]
fn files_and_standard_input_are_solved_in_turn() {
    for tool in Subject::all() {
        let (path, input, answer) =
            (tool.path("sample.in"), tool.read("sample.in"), tool.read("sample.out"));
        assert_eq!(tool.output(&[], &input), answer);
        assert_eq!(tool.output(&[&path, "-", &path], &input), answer.repeat(3));
    }
}

#[test]
fn a_file_that_cannot_be_used_stops_the_run_with_one_line() {
    let scratch = Scratch::new();
    let junk: Vec<_> =
        (0..100_000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let files = [
        scratch.path("missing\x1b[2J"),
        scratch.path(""),
        scratch.write("junk", junk),
        scratch.write("empty", ""),
    ];
    for tool in Subject::all() {
        for file in &files {
            let outcome = tool.run(&[&tool.path("sample.in"), file, &tool.path("sample.in")], "");
            outcome.assert_says(1, &format!("{}: {}", tool.name, scratch.path("")));
            assert_eq!(outcome.stderr.matches(char::is_control).count(), 1, "{outcome:?}");
            assert_eq!(outcome.stdout, tool.read("sample.out"));
        }
    }
}

#[test]
fn a_warning_leaves_the_answers_alone() {
    for tool in Subject::all() {
        let outcome = tool.run(&["-"], format!("Sample Input\n{}", tool.read("sample.in")));
        outcome.assert_says(0, &format!("{}: <stdin>:1:1: warning: ", tool.name));
        assert_eq!(outcome.stdout, tool.read("sample.out"));
    }
}

#[test]
fn answers_come_while_the_input_is_still_open() {
    for tool in Subject::all() {
        let input = tool.read("sample.in");
        for input in [&input, input.trim_end_matches("0 0\n")] {
            let mut child =
                tool.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
            let mut answer = vec![0; tool.read("sample.out").len()];
            child.stdout.as_mut().unwrap().read_exact(&mut answer).unwrap();
            assert_eq!(answer, tool.read("sample.out").as_bytes());
            assert!(child.wait().unwrap().success());
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for tool in Subject::all() {
        let sample = tool.path("sample.in");
        for args in [
            &[&sample[..]][..],
            &["gen"],
            &["show", &sample],
            &["show", &sample, "--svg", "-"],
            &["completions", "bash"],
        ] {
            let (_, closed) = std::io::pipe().unwrap();
            let outcome = Outcome::of(tool.command().args(args).stdout(closed));
            assert_eq!((outcome.code, &outcome.stderr[..]), (Some(0), ""), "{args:?}");
            let full = fs::File::options().write(true).open("/dev/full").unwrap();
            Outcome::of(tool.command().args(args).stdout(full)).assert_says(1, "No space left");
        }
    }
}

/// `script` gives the command a terminal, and types our standard input into it.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1)"]
fn every_command_says_when_it_waits_at_a_terminal() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let (binary, input) = (crate::BINARIES.path("pushbox"), tool.path("sample.in"));
    for args in ["", "validate", "show", "check \"$INPUT\" -", "check - \"$INPUT\""] {
        let mut script = std::process::Command::new("script");
        script.args(["-qc", &format!("\"$TOOL\" {args}"), &scratch.path("log")]);
        let outcome = Outcome::of(script.env("TOOL", &binary).env("INPUT", &input));
        assert!(outcome.stdout.contains("pushbox: waiting for input"), "{args}: {outcome:?}");
    }
}

/// The tool is stopped for most of the time, so the maze takes seconds on a machine of any speed.
#[test]
#[ignore = "needs script(1)"]
fn a_slow_case_shows_progress_only_on_a_terminal() {
    const SLOWED: &str = r#""$TOOL" "$INPUT" > "$INPUT.out" &
        for round in $(seq 100); do kill -STOP $!; sleep 0.05; kill -CONT $!; sleep 0.001; done 2> /dev/null; wait"#;
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let (side, floor) = (1000, |count| ".".repeat(count));
    let middle = (floor(side) + "\n").repeat(side - 3);
    let maze = format!("{}\nSB{}\n{middle}{}T\n", floor(side), floor(side - 2), floor(side - 1));
    let input = scratch.write("in", format!("{side} {side}\n{maze}"));
    let mut script = std::process::Command::new("script");
    script.args(["-qc", SLOWED, &scratch.path("log")]);
    script.env("TOOL", crate::BINARIES.path("pushbox")).env("INPUT", &input).env("TERM", "xterm");
    let screen = Outcome::of(&mut script).stdout;
    assert!(screen.contains("solving maze 1: ") && screen.ends_with("\x1b[2K"), "{screen:?}");
    assert_eq!(tool.output(&[&input], ""), scratch.read("in.out"));
}

#[test]
fn a_file_named_like_a_command_needs_a_path() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    scratch.write("check", tool.read("sample.in"));
    let outcome = Outcome::of(tool.command().current_dir(scratch.path("")).arg("./check"));
    assert_eq!(outcome.stdout, tool.read("sample.out"));
    tool.run(&["stres"], "")
        .assert_says(1, "stres: no such file or command; the commands are stress, ");
    tool.run(&[&scratch.write("sol.cpp", "int main() {}")], "")
        .assert_says(1, "To test it, run: keychest stress ");
    tool.run(&["--no-such-flag"], "").assert_says(2, "Usage");
}

#[test]
fn the_example_in_the_help_is_true() {
    for tool in Subject::all() {
        let help = tool.output(&["--help"], "");
        let (input, rest) = help
            .split_once("$ echo '")
            .unwrap()
            .1
            .split_once(&format!("' | {}\n", tool.name))
            .unwrap();
        let shown: Vec<_> =
            rest.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
        assert_eq!(tool.output(&[], input).trim_end(), shown.join("\n"));
        assert_eq!(
            tool.output(&["--version"], ""),
            format!("{} {}\n", tool.name, env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn the_manual_and_the_help_have_the_same_options_and_shapes() {
    let manual = fs::read_to_string(workspace::root().join("docs/commands.md")).unwrap();
    let options = |text: &str| {
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-');
        let options = words.filter(|word| {
            word.starts_with("--")
                && word.contains(char::is_alphabetic)
                && !["--help", "--lang"].contains(word)
        });
        options.map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
    };
    let tool = Subject::named("pushbox");
    for command in KIT_SUBCOMMANDS {
        let section = manual.split("\n## ").find(|section| section.starts_with(command)).unwrap();
        let synopsis = section.split("```").nth(1).unwrap();
        assert_eq!(options(synopsis), options(&tool.output(&[command, "--help"], "")), "{command}");
    }
    for shape in Subject::all().iter().flat_map(|tool| tool.limits().shapes) {
        assert!(manual.contains(&format!("`{shape}`")), "{shape}");
    }
}

/// A build without the kit knows the subcommands only from this list.
#[test]
fn gridcli_lists_the_subcommands_of_the_kit() {
    let help = Subject::named("keychest").output(&["--help"], "");
    let (_, commands) = help.split_once("Commands:\n").unwrap();
    let lines = commands.lines().take_while(|line| !line.is_empty());
    let names: Vec<_> = lines.filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, KIT_SUBCOMMANDS);
}

#[test]
#[ignore = "builds the binaries without the kit"]
fn without_the_kit_a_tool_solves_alike_and_says_how_to_get_a_subcommand() {
    let binaries = workspace::Binaries::without_kit().unwrap();
    for full in Subject::all() {
        let bare = Tool::new(binaries.path(&full.name));
        let titled = format!("Sample Input\n{}", full.read("sample.in"));
        for (file, input) in [("-", &titled[..]), ("-", "1 1\n?"), ("./missing.in", "")] {
            assert_eq!(bare.run(&[file], input), full.run(&[file], input));
        }
        for first in KIT_SUBCOMMANDS.into_iter().chain(["--lang=zh"]) {
            let outcome = bare.run(&[first, "sol.cpp"], "");
            outcome
                .assert_says(2, &format!("cargo install --locked --path crates/{}\n", full.name));
            assert_eq!(outcome.stderr.lines().count(), 1);
        }
    }
}
