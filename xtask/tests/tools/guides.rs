//! The commands that the READMEs and the guides show, in English and in Chinese.

use std::process::Command;
use std::{env, fs};

use kit_testing::Outcome;
use xtask::workspace;

use crate::stress::program;
use crate::{BINARIES, Scratch, Subject};

const GUIDES: [&str; 4] = ["README", "docs/find-the-bug", "docs/teach", "docs/judges"];

fn read(guide: &str, extension: &str) -> String {
    fs::read_to_string(workspace::root().join(format!("{guide}.{extension}"))).unwrap()
}

/// The blocks of code that are marked with `kind`.
fn blocks<'a>(text: &'a str, kind: &str) -> Vec<&'a str> {
    let code = text.split("```").skip(1).step_by(2);
    code.filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n')).collect()
}

/// The commands, without their comments.
fn commands(text: &str) -> Vec<&str> {
    let lines = blocks(text, "sh").into_iter().flat_map(str::lines);
    let commands = lines.map(|line| line.split("  # ").next().unwrap().trim());
    commands.filter(|command| !command.is_empty()).collect()
}

#[test]
fn both_languages_show_the_same_commands_and_output() {
    for guide in GUIDES {
        let (english, chinese) = (read(guide, "md"), read(guide, "zh-CN.md"));
        assert!(!commands(&english).is_empty() && english.contains(".zh-CN.md)"));
        assert_eq!(commands(&english), commands(&chinese));
        assert_eq!(blocks(&english, "text"), blocks(&chinese, "text"));
    }
}

/// `sol.cpp` is the usual wrong solution, and `sol.py` is right.
#[test]
#[ignore = "needs compilers"]
fn the_commands_work_and_print_what_is_shown() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    for file in ["sol.cpp", "class/sol.cpp"] {
        scratch.write(file, program("pushbox", "first_visit_wins.cpp", &[]));
    }
    scratch.write("sol.py", program("pushbox", "solution.py", &[]));
    scratch.write("big.in", tool.generate("--shape many-turns --rows 20 --cols 20"));
    scratch.write("maze.txt", blocks(&read("docs/teach", "md"), "map")[0]);
    let folder = BINARIES.path("pushbox").with_file_name("");
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());

    for guide in GUIDES.map(|guide| read(guide, "md")) {
        let mut printed = String::new();
        // CI runs the cargo commands itself.
        for command in commands(&guide).into_iter().filter(|command| !command.starts_with("cargo "))
        {
            let mut shell = Command::new("sh");
            shell.args(["-c", command]).current_dir(scratch.path("")).env("PATH", &path);
            let outcome = Outcome::of(shell.env_remove("COLUMNS"));
            let is_rejected = command.contains("sol.cpp") || command.contains("judge class");
            assert_eq!(outcome.code, Some(is_rejected.into()), "{command}: {outcome:?}");
            assert!(!outcome.stderr.lines().any(|line| !line.contains("warning")), "{outcome:?}");
            printed += &outcome.stdout;
        }
        for shown in blocks(&guide, "text").into_iter().flat_map(str::lines) {
            assert!(printed.lines().any(|line| line == shown), "{shown}\n{printed}");
        }
    }
}
