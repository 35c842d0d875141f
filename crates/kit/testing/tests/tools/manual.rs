//! The READMEs and the pages in `docs`: their links lead somewhere, both languages agree, and their
//! commands work.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use gridcli::KIT_SUBCOMMANDS;
use xtask::workspace::{self, files_below, has_extension};

use crate::Subject;

/// The pages for students and coaches. Each is `NAME.md` in English and `NAME.zh-CN.md` in Chinese.
const USERS_PAGES: [&str; 11] = [
    "README",
    "docs/commands",
    "docs/confinement",
    "docs/contest-rules",
    "docs/find-the-bug",
    "docs/input",
    "docs/judges",
    "docs/problems",
    "docs/reports",
    "docs/running",
    "docs/teach",
];

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in all_pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in local_links(&text) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.is_file(), "{page:?} links to {link}");
            if !anchor.is_empty() {
                let anchors = anchors_of(&fs::read_to_string(target).unwrap());
                assert!(anchors.contains(anchor), "{page:?} links to {link}");
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_sections_tables_and_commands() {
    for page in USERS_PAGES {
        let english = in_english(page);
        let chinese = in_chinese(page);
        assert!(english.contains(".zh-CN.md)"), "{page} does not link to its translation");
        assert_eq!(commands(&english), commands(&chinese), "{page}");
        for start in ["## ", "### ", "| ", "```text"] {
            let english_count = count_lines_starting_with(&english, start);
            let chinese_count = count_lines_starting_with(&chinese, start);
            assert_eq!(english_count, chinese_count, "lines of {page} that start with {start:?}");
        }
    }
}

#[test]
fn each_command_has_an_example_and_the_options_of_its_help() {
    let tool = Subject::named("pushbox");
    let reference = in_english("docs/commands");
    for subcommand in KIT_SUBCOMMANDS {
        let section = reference.split("\n## ").find(|text| text.starts_with(subcommand)).unwrap();
        let examples = commands(section);
        assert!(examples.iter().any(|example| example.contains(subcommand)), "{subcommand}");

        // The section has a table with a row for each option, whose first cell names the option.
        let rows = section.lines().filter(|line| line.starts_with("| `--"));
        let first_cells: Vec<_> = rows.map(|row| row.split(" | ").next().unwrap()).collect();
        let help = tool.output(&[subcommand, "--help"], "");
        assert_eq!(own_options(&first_cells.join(" ")), own_options(&help), "{subcommand}");
    }
}

#[test]
fn every_shape_is_described() {
    let reference = in_english("docs/commands");
    for tool in Subject::all() {
        for shape in tool.limits().shapes {
            assert!(
                reference.contains(&format!("| `{shape}` |")),
                "docs/commands.md lacks {shape}"
            );
        }
    }
}

#[cfg(unix)]
mod in_a_shell {
    use std::env;
    use std::process::Command;

    use gridtest::Outcome;

    use super::{USERS_PAGES, blocks, commands, in_chinese, in_english};
    use crate::stress::program;
    use crate::{BINARIES, Scratch, Subject, TIME_FOR_DIAGNOSIS};

    /// A command that has one of these texts runs a wrong program of `readers_folder`, so its exit
    /// code is 1.
    const WRONG_PROGRAMS: [&str; 3] = ["sol.cpp", "box.cpp", "judge class"];

    #[test]
    #[ignore = "needs compilers"]
    fn every_command_works() {
        for page in USERS_PAGES {
            let folder = readers_folder();
            let text = in_english(page);
            // CI runs the commands of cargo itself.
            for command in commands(&text).into_iter().filter(|line| !line.starts_with("cargo ")) {
                let is_wrong = WRONG_PROGRAMS.iter().any(|name| command.contains(name));
                let expected_code = if is_wrong { 1 } else { 0 };
                let outcome = run_in_shell(command, &folder);
                assert_eq!(outcome.code, Some(expected_code), "{command}: {outcome:?}");
            }
        }
    }

    #[test]
    #[ignore = "needs compilers"]
    fn stress_prints_the_report_that_is_shown() {
        let folder = readers_folder();
        let command = format!("keychest stress sol.cpp {TIME_FOR_DIAGNOSIS}");
        let english_report = run_in_shell(&command, &folder).stdout;
        let chinese_report = run_in_shell(&format!("{command} --lang zh"), &folder).stdout;
        for page in ["README", "docs/find-the-bug"] {
            assert_shows_only_lines_of(&in_english(page), &english_report);
            assert_shows_only_lines_of(&in_chinese(page), &chinese_report);
        }
    }

    /// Asserts that each line in the `text` blocks of `page` is a line of `report`.
    #[track_caller]
    fn assert_shows_only_lines_of(page: &str, report: &str) {
        let shown = blocks(page, "text").concat();
        assert!(!shown.is_empty());
        for shown_line in shown.lines() {
            assert!(report.lines().any(|line| line == shown_line), "{shown_line}\n{report}");
        }
    }

    /// A folder with the files that the manual expects its reader to have.
    fn readers_folder() -> Scratch {
        let folder = Scratch::new();
        let wrong_keychest = program("keychest", "chest_blocks.cpp", &[]);
        folder.write("sol.cpp", &wrong_keychest);
        folder.write("class/Ann/keychest/keychest.cpp", &wrong_keychest);
        folder.write("box.cpp", program("pushbox", "first_visit_wins.cpp", &[]));
        folder.write("sol.py", program("keychest", "solution.py", &[]));
        folder.write("prison.cpp", program("prisonbreak", "solution.cpp", &[]));

        folder.write("rooms.got", "2\n-1\n");
        let mazes = Subject::named("pushbox").generate("--shape many-turns --rows 20 --cols 20");
        folder.write("big.in", mazes);
        folder.write("maze.txt", blocks(&in_english("docs/teach"), "map")[0]);
        folder
    }

    /// Runs `command` in `folder`, with the tools on the `PATH`.
    fn run_in_shell(command: &str, folder: &Scratch) -> Outcome {
        let binary = BINARIES.path("pushbox");
        let tools_folder = binary.parent().unwrap();
        let path = format!("{}:{}", tools_folder.display(), env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(folder.root());
        shell.env("PATH", path).env_remove("COLUMNS");
        Outcome::of(&mut shell)
    }
}

fn all_pages() -> Vec<PathBuf> {
    let root = workspace::root();
    let mut pages = files_below(&root.join("docs")).unwrap();
    pages.retain(|path| has_extension(path, "md"));
    for name in ["CHANGELOG.md", "README.md", "README.zh-CN.md"] {
        pages.push(root.join(name));
    }
    pages
}

fn in_english(page: &str) -> String {
    fs::read_to_string(workspace::root().join(format!("{page}.md"))).unwrap()
}

fn in_chinese(page: &str) -> String {
    fs::read_to_string(workspace::root().join(format!("{page}.zh-CN.md"))).unwrap()
}

fn count_lines_starting_with(text: &str, start: &str) -> usize {
    text.lines().filter(|line| line.starts_with(start)).count()
}

/// The targets of the links and pictures in `text`, except those on the web.
fn local_links(text: &str) -> Vec<&str> {
    let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
    targets.filter(|target| !target.starts_with("https:")).collect()
}

/// The anchors that GitHub gives to the headings of `text`, such as `a-class` for `## A class`.
fn anchors_of(text: &str) -> BTreeSet<String> {
    let mut anchors = BTreeSet::new();
    for heading in text.lines().filter(|line| line.starts_with('#')) {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || letter == '-');
        anchors.insert(anchor);
    }
    anchors
}

/// The contents of the fenced blocks whose opening fence is followed by `kind`, such as `sh`.
fn blocks<'a>(text: &'a str, kind: &str) -> Vec<&'a str> {
    let opening = format!("{kind}\n");
    // The pieces are outside a block and inside one, in turn.
    let between_fences = text.split("```").skip(1).step_by(2);
    between_fences.filter_map(|block| block.strip_prefix(&opening)).collect()
}

/// The shell commands in `text`, without their comments.
fn commands(text: &str) -> Vec<&str> {
    let lines = blocks(text, "sh").into_iter().flat_map(str::lines);
    lines.map(|line| line.split("  # ").next().unwrap().trim()).collect()
}

/// The long options in `text`, except the two that every command has.
fn own_options(text: &str) -> BTreeSet<&str> {
    let mut options = BTreeSet::new();
    for token in text.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-') {
        let is_option = token.starts_with("--") && token.contains(char::is_alphabetic);
        if is_option && token != "--help" && token != "--lang" {
            options.insert(token);
        }
    }
    options
}
