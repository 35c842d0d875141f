//! The groups of tests: their table, their samples, and the scores that they give.
//!
//! A problem has 20 secret tests of 5 points each. A group is those that have the same bounds and
//! the same special properties, such as having no walls. Its `src/kit/groups.rs` lists them.

use std::fs;
use std::ops::RangeInclusive;

use gridtest::{Outcome, assert_contains, assert_lacks, read_maps};
use xtask::workspace::{self, files_below, has_extension};

use crate::contest::json_reports;
use crate::package::build_package;
use crate::validate::INVALID;
use crate::{Scratch, Subject, WRONG_USAGE, path_string, split_args};

/// A row of the table in a statement.
pub(crate) struct Group {
    pub(crate) number: usize,
    /// The numbers of its secret tests.
    pub(crate) tests: RangeInclusive<usize>,
    /// The most rows, and the most columns.
    pub(crate) side: usize,
}

/// The groups, as the statement shows them.
pub(crate) fn groups_of(tool: &Subject) -> Vec<Group> {
    tool.output(&["statement"], "").lines().filter_map(parse_group).collect()
}

/// Reads a line such as `| 2 | 2 to 4 | 19 | 5 | A |`: the number, the tests, the most cases, the
/// longest side and the properties. Any other line is no group.
fn parse_group(line: &str) -> Option<Group> {
    let fields: Vec<_> = line.split('|').map(str::trim).collect();
    let ["", number, tests, _cases, side, ..] = fields[..] else { return None };
    let (first, last) = tests.split_once(" to ").unwrap_or((tests, tests));
    Some(Group {
        number: number.parse().ok()?,
        tests: first.parse().ok()?..=last.parse().ok()?,
        side: side.parse().ok()?,
    })
}

/// The most rows or columns that a map of `input` has.
pub(crate) fn longest_side(input: &str) -> usize {
    read_maps(input).iter().map(|map| map.len().max(map[0].len())).max().unwrap()
}

#[test]
fn the_groups_have_each_test_once() {
    for tool in Subject::all() {
        let tests: Vec<_> = groups_of(&tool).into_iter().flat_map(|group| group.tests).collect();

        assert_eq!(tests, Vec::from_iter(1..=20), "{}", tool.name);
    }
}

#[test]
fn validate_checks_the_bounds_and_the_properties_of_a_group() {
    // The second input has too many cases.
    assert_group_separates("keychest", "1", "1\n1 3\nSKB\n", "2\n1 3\nSKB\n1 3\nSKB\n");
    // Its map is too wide.
    assert_group_separates("keychest", "2", "1\n1 5\nSB**K\n", "1\n1 6\nSB***K\n");
    // It has no route.
    assert_group_separates("keychest", "2", "1\n1 3\nSBK\n", "1\n1 4\nSK#B\n");
    // The chest is on the only shortest way to the key.
    assert_group_separates("keychest", "3", "1\n1 4\nSK#B\n", "1\n2 3\nSBK\n***\n");
    // The start is on the border.
    assert_group_separates("prisonbreak", "2", "3 3\n#P#\n#X.\n###\n0 0\n", "1 1\nX\n0 0\n");
    // There is a guard.
    assert_group_separates("prisonbreak", "3", "1 1\nX\n0 0\n", "1 2\nXP\n0 0\n");

    // The box has two tracks: east and then south, or south and then east.
    let two_routes = "3 3\nS..\n.B.\n..T\n0 0\n";
    assert_group_separates("pushbox", "4", "3 3\nS..\n.BT\n...\n0 0\n", two_routes);

    // The fewest moves do not give the fewest pushes: two pushes need 10 moves, and four need 8.
    let trade_off = "3 4\nT...\nSB..\n#...\n0 0\n";
    assert_group_separates("pushbox", "3", "1 3\nSBT\n0 0\n", trade_off);
}

/// Asserts that of two valid inputs, only `inside` belongs in `group`.
#[track_caller]
fn assert_group_separates(name: &str, group: &str, inside: &str, outside: &str) {
    let tool = Subject::named(name);
    tool.assert_succeeds(&["validate", "--group", group], inside);
    tool.run(&["validate", "--group", group], outside)
        .assert_says(INVALID, &format!("does not belong in group {group}."));

    // For the group 0, and for a group that is no number, only the problem's own bounds are
    // checked.
    tool.assert_succeeds(&["validate", "--group", "0"], outside);
    tool.run(&["validate", "--group", "A"], outside).assert_says(0, "only the bounds");
    tool.run(&["validate", "--group", "99"], inside).assert_says(WRONG_USAGE, "the numbers 1 to ");
}

/// A paper is the statement as it is handed out in a contest.
#[test]
fn a_paper_has_the_cover_of_a_contest() {
    let paper = write_paper(&Subject::named("keychest"), &Scratch::new()).stdout;

    assert_contains(&paper, "| 1.5 s ");
    assert_contains(&paper, "| 512 MB ");
    assert_contains(&paper, "from the file `keychest.in`");
    assert_contains(&paper, "samples 2 to 9");
    assert_contains(&paper, "## Notes");
    assert_lacks(&paper, "ours");
    assert_lacks(&paper, "--");
    assert_lacks(&paper, "Java");
}

#[test]
fn a_paper_comes_with_a_sample_for_each_group() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();

    write_paper(&tool, &scratch);

    assert_eq!(scratch.read("keychest/keychest1.in"), tool.read("sample.in"));
    for group in groups_of(&tool) {
        // The first sample is the statement's own.
        let sample = group.number + 1;
        let input = scratch.read(&format!("keychest/keychest{sample}.in"));
        let answer = scratch.read(&format!("keychest/keychest{sample}.ans"));
        tool.assert_succeeds(&["validate", "--group", &group.number.to_string()], &input);
        tool.check(&input, answer).assert_says(0, "ok");
        // A sample must not give away a secret test. Each of those has a map with the group's
        // longest side, so a sample with only smaller maps is none of them.
        assert!(longest_side(&input) < group.side, "{input}");
    }
}

#[test]
fn a_paper_does_not_replace_an_edited_sample() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    write_paper(&tool, &scratch);
    scratch.write("keychest/keychest3.in", "mine");

    write_paper(&tool, &scratch).assert_says(1, "keychest3.in exists");

    assert_eq!(scratch.read("keychest/keychest3.in"), "mine");
}

/// Prints the statement as a contest's paper, and writes its samples into `scratch`.
fn write_paper(tool: &Subject, scratch: &Scratch) -> Outcome {
    let folder = scratch.path("");
    let mut args = split_args("statement --noip --time-limit 1.5 --memory-limit 512");
    args.extend(["--samples", &folder]);
    tool.run(&args, "")
}

#[test]
fn hydro_has_the_table_and_adds_up_the_points_in_each_group() {
    let package = build_package("keychest", "--lang en --format hydro");

    assert_has_table(&package.read("keychest/problem_en.md"));
    // Keychest has eight groups.
    assert_eq!(package.read("keychest/testdata/config.yaml").matches("type: sum").count(), 8);
}

#[test]
fn hydro_under_noip_has_the_table_and_uses_files() {
    let package = build_package("keychest", "--lang en --format hydro --noip");

    assert_has_table(&package.read("keychest/problem_en.md"));
    let settings = package.read("keychest/testdata/config.yaml");
    assert_eq!(settings.matches("filename: keychest").count(), 1);
    // The solution opens the input and the output.
    assert_eq!(package.read("keychest/std/solution.cc").matches("freopen(").count(), 2);
}

#[test]
fn dmoj_has_the_table_and_five_points_for_each_test() {
    let package = build_package("keychest", "--lang en --format dmoj");

    assert_has_table(&package.read("keychest/statement.md"));
    assert_eq!(package.read("keychest/init.yml").matches("points: 5\n").count(), 20);
}

#[test]
fn luogu_has_the_table_and_five_points_for_each_test() {
    let package = build_package("keychest", "--lang en --format luogu");

    assert_has_table(&package.read("keychest/statement.md"));
    assert_eq!(package.read("keychest/config.yml").matches("score: 5\n").count(), 20);
}

#[test]
fn lemon_has_the_table_and_five_points_for_each_test() {
    let package = build_package("keychest", "--lang en --format lemon");

    assert_has_table(&package.read("keychest/statement.html"));
    assert_eq!(package.read("keychest/keychest.cdf").matches("\"fullScore\": 5,").count(), 20);
}

#[test]
fn fps_has_the_table_and_five_points_for_each_test() {
    let xml = build_package("keychest", "--lang en --format fps").read("keychest.xml");

    assert_has_table(&xml);
    // The points are in the name of each input and of each output, as in `name="01[5]"`.
    assert_eq!(xml.matches("[5]\">").count(), 2 * 20);
}

#[test]
fn kattis_has_the_table_in_html_and_in_tex() {
    let package = build_package("keychest", "--lang en --format kattis");

    assert_has_table(&package.read("keychest/problem.html"));
    let tex = package.read("keychest/problem_statement/problem.en.tex");
    assert_eq!(tex.matches("17 to 20 & 19 & 10 & none \\\\").count(), 1);
}

/// Asserts that an English statement of keychest has the last group and the last property.
#[track_caller]
fn assert_has_table(statement: &str) {
    assert_contains(statement, "17 to 20");
    assert_contains(statement, "Property D");
}

#[test]
#[ignore = "needs compilers"]
fn each_right_solution_is_accepted() {
    for tool in workspace::tools().unwrap() {
        let folder = path_string(&workspace::problem_folder(&tool).join("solutions/accepted"));

        // The limit is generous, because speed is a matter for the benchmark.
        let reports = json_reports(&tool, &[&folder, "--seed", "7", "--time-limit", "30"]);

        for report in reports {
            assert_eq!(report["verdict"], "AC", "{report}");
        }
    }
}

#[test]
#[ignore = "needs compilers"]
fn each_wrong_solution_scores_what_it_says_on_several_seeds() {
    let guide = fs::read_to_string(workspace::root().join("docs/judges.md")).unwrap();
    for tool in workspace::tools().unwrap() {
        let class = class_of_wrong_solutions(&tool);
        for seed in ["1", "7", "20260101"] {
            // Only a run with `--report` gives scores. It has the problem's real time limit.
            let results = Scratch::new();
            // A folder with one source could also be one student, so `--class` says what it is.
            let folder = class.path("");
            let args = [&folder, "--class", &folder, "--report", &results.path(""), "--seed", seed];

            for report in json_reports(&tool, &args) {
                let file = report["file"].as_str().unwrap();
                let score = report["score"].as_f64().unwrap();
                let source = class.read(file);
                // A source may state its score in a comment, and then the guide must have it too.
                if source.contains("It scores") {
                    assert_contains(&source, &format!("It scores {score} points."));
                    assert_contains(&guide, &format!("| {tool} | `{file}` | {score} |"));
                } else {
                    assert!(score < 50.0, "{file} of {tool} must say: It scores {score} points.");
                }
            }
        }
    }
}

/// A folder with a copy of each C++ solution of `tool` that is not meant to be accepted.
fn class_of_wrong_solutions(tool: &str) -> Scratch {
    let class = Scratch::new();
    for path in files_below(&workspace::problem_folder(tool).join("solutions")).unwrap() {
        let is_accepted = path.parent().unwrap().ends_with("accepted");
        if has_extension(&path, "cpp") && !is_accepted {
            let name = path.file_name().unwrap().to_str().unwrap();
            class.write(name, fs::read(&path).unwrap());
        }
    }
    class
}
