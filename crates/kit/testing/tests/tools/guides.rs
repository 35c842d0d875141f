//! The commands that the READMEs and the guides show, in English and in Chinese.

use std::process::Command;
use std::{env, fs};

use gridtest::Outcome;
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
fn both_languages_show_the_same_commands() {
    for guide in GUIDES {
        let (english, chinese) = (read(guide, "md"), read(guide, "zh-CN.md"));
        assert!(!commands(&english).is_empty() && english.contains(".zh-CN.md)"));
        assert_eq!(commands(&english), commands(&chinese));
        assert_eq!(blocks(&english, "text").len(), blocks(&chinese, "text").len());
    }
}

/// `sol.cpp` and `box.cpp` are the usual wrong solutions, and the other sources are right.
#[test]
#[ignore = "needs compilers"]
fn the_commands_work_and_print_what_is_shown() {
    let scratch = Scratch::new();
    for (file, tool, solution) in [
        ("sol.cpp", "keychest", "chest_blocks.cpp"),
        ("class/Ann/keychest.cpp", "keychest", "chest_blocks.cpp"),
        ("sol.py", "keychest", "solution.py"),
        ("prison.cpp", "prisonbreak", "solution.cpp"),
        ("box.cpp", "pushbox", "first_visit_wins.cpp"),
    ] {
        scratch.write(file, program(tool, solution, &[]));
    }
    scratch.write(
        "big.in",
        Subject::named("pushbox").generate("--shape many-turns --rows 20 --cols 20"),
    );
    scratch.write("maze.txt", blocks(&read("docs/teach", "md"), "map")[0]);
    let folder = BINARIES.path("pushbox").with_file_name("");
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let run = |command: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(scratch.path("")).env("PATH", &path);
        let outcome = Outcome::of(shell.env_remove("COLUMNS"));
        let is_rejected =
            ["sol.cpp", "box.cpp", "judge class"].iter().any(|name| command.contains(name));
        assert_eq!(outcome.code, Some(is_rejected.into()), "{command}: {outcome:?}");
        outcome.stdout
    };

    for name in GUIDES {
        let (english, chinese) = (read(name, "md"), read(name, "zh-CN.md"));
        // CI runs the cargo commands itself.
        let commands: Vec<_> = commands(&english)
            .into_iter()
            .filter(|command| !command.starts_with("cargo "))
            .collect();
        let mut printed: String = commands.iter().map(|command| run(command)).collect();
        // Only the plain form of `stress` has its output shown.
        let shown = commands
            .iter()
            .filter(|command| command.split(' ').count() == 3 && command.ends_with(".cpp"));
        printed.extend(
            shown
                .filter(|command| !command.contains("prison"))
                .map(|command| run(&format!("{command} --lang zh"))),
        );
        for shown in [&english, &chinese]
            .into_iter()
            .flat_map(|guide| blocks(guide, "text"))
            .flat_map(str::lines)
        {
            assert!(printed.lines().any(|line| line == shown), "{shown}\n{printed}");
        }
    }
}
