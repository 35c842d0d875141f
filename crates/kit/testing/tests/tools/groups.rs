//! The groups of tests: their table, their samples, and the scores that they give.

use std::fs;
use std::ops::RangeInclusive;

use gridtest::read_maps;
use xtask::workspace::{self, files_below, has_extension};

use crate::contest::judge;
use crate::package::package;
use crate::{Scratch, Subject, text_of};

pub(crate) struct Row {
    pub(crate) tests: RangeInclusive<usize>,
    pub(crate) side: usize,
}

/// The groups, as the statement shows them.
pub(crate) fn table(tool: &Subject) -> Vec<Row> {
    let row = |line: &str| {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        let (first, last) = cells.get(2).map(|it| it.split_once(" to ").unwrap_or((it, it)))?;
        Some(Row { tests: first.parse().ok()?..=last.parse().ok()?, side: cells[4].parse().ok()? })
    };
    tool.output(&["statement"], "").lines().filter_map(row).collect()
}

#[test]
fn the_groups_have_each_test_once() {
    for tool in Subject::all() {
        assert!(table(&tool).into_iter().flat_map(|row| row.tests).eq(1..=20));
    }
}

#[test]
fn validate_checks_the_bounds_and_the_properties_of_a_group() {
    for (tool, group, fitting, other) in [
        ("keychest", "1", "1\n1 3\nSKB\n", "2\n1 3\nSKB\n1 3\nSKB\n"),
        ("keychest", "2", "1\n1 5\nSB**K\n", "1\n1 6\nSB***K\n"),
        ("keychest", "2", "1\n1 3\nSBK\n", "1\n1 4\nSK#B\n"),
        ("keychest", "3", "1\n1 4\nSK#B\n", "1\n2 3\nSBK\n***\n"),
        ("prisonbreak", "2", "3 3\n#P#\n#X.\n###\n0 0\n", "1 1\nX\n0 0\n"),
        ("prisonbreak", "3", "1 1\nX\n0 0\n", "1 2\nXP\n0 0\n"),
        // The box can go east and then south, or south and then east.
        ("pushbox", "4", "3 3\nS..\n.BT\n...\n0 0\n", "3 3\nS..\n.B.\n..T\n0 0\n"),
        // Two pushes need 10 moves, and four need 8.
        ("pushbox", "3", "1 3\nSBT\n0 0\n", "3 4\nT...\nSB..\n#...\n0 0\n"),
    ] {
        let (tool, args) = (Subject::named(tool), ["validate", "--group", group]);
        tool.output(&args, fitting);
        tool.output(&["validate", "--group", "0"], other);
        tool.run(&args, other).assert_says(3, &format!("does not belong in group {group}."));
        tool.run(&["validate", "--group", "A"], other).assert_says(0, "only the bounds");
        tool.run(&["validate", "--group", "99"], fitting).assert_says(2, "the numbers 1 to ");
    }
}

#[test]
fn a_paper_has_its_cover_and_a_sample_for_each_group() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let args = ["statement", "--noip", "--time-limit", "1.5", "--memory-limit", "512"];
    let write = || tool.run(&[&args[..], &["--samples", &scratch.path("")]].concat(), "");
    let paper = write().stdout;
    for part in
        ["| 1.5 s ", "| 512 MB ", "from the file `keychest.in`", "samples 2 to 9", "## Notes"]
    {
        assert!(paper.contains(part), "{part}\n{paper}");
    }
    assert!(["ours", "--", "Java"].iter().all(|word| !paper.contains(word)), "{paper}");
    assert_eq!(scratch.read("keychest/keychest1.in"), tool.read("sample.in"));
    for (row, group) in table(&tool).iter().zip(1..) {
        let [input, answer] =
            ["in", "ans"].map(|end| scratch.read(&format!("keychest/keychest{}.{end}", group + 1)));
        tool.output(&["validate", "--group", &group.to_string()], &input);
        tool.check(&input, answer).assert_says(0, "ok");
        // Every secret test has a map with the longest side.
        assert!(read_maps(&input).iter().all(|map| map.len().max(map[0].len()) < row.side));
    }
    scratch.write("keychest/keychest3.in", "mine");
    write().assert_says(1, "keychest3.in exists");
    assert_eq!(scratch.read("keychest/keychest3.in"), "mine");
}

#[test]
fn every_package_has_the_table_and_five_points_for_each_test() {
    for (options, statement, settings, points, count) in [
        ("hydro", "problem_en.md", "testdata/config.yaml", "type: sum", 8),
        ("hydro --noip", "problem_en.md", "testdata/config.yaml", "filename: keychest", 1),
        ("hydro --noip", "problem_en.md", "std/solution.cc", "freopen(", 2),
        ("dmoj", "statement.md", "init.yml", "points: 5\n", 20),
        ("luogu", "statement.md", "config.yml", "score: 5\n", 20),
        ("lemon", "statement.html", "keychest.cdf", "\"fullScore\": 5,", 20),
        ("fps", "../keychest.xml", "../keychest.xml", "[5]\">", 40),
        (
            "kattis",
            "problem.html",
            "problem_statement/problem.en.tex",
            "17 to 20 & 19 & 10 & none \\\\",
            1,
        ),
    ] {
        let scratch = Scratch::new();
        package(&Subject::named("keychest"), &scratch, &format!("--lang en --format {options}"))
            .assert_says(0, "");
        let [statement, settings] =
            [statement, settings].map(|it| scratch.read(&format!("keychest/{it}")));
        assert!(statement.contains("17 to 20") && statement.contains("Property D"), "{options}");
        assert_eq!(settings.matches(points).count(), count, "{options}");
    }
    package(&Subject::named("keychest"), &Scratch::new(), "--format dmoj --noip")
        .assert_says(1, "standard input");
}

#[test]
#[ignore = "needs compilers"]
fn each_solution_scores_what_it_says_on_several_seeds() {
    let guide = fs::read_to_string(workspace::root().join("docs/judges.md")).unwrap();
    for tool in workspace::tools().unwrap() {
        let (folder, wrong) = (workspace::problem(&tool).join("solutions"), Scratch::new());
        let judge = |class: &str, options: &[&str]| {
            judge(&tool, &[&[class, "--report", &Scratch::new().path("")], options].concat())
        };
        // Speed is for the benchmark. But a wrong solution must fail under the real limit.
        let accepted = text_of(&folder.join("accepted"));
        let right = crate::contest::judge(&tool, &[&accepted, "--seed", "7", "--time-limit", "30"]);
        assert!(right.iter().all(|report| report["verdict"] == "AC"), "{right:?}");
        for path in files_below(&folder).unwrap().iter().filter(|it| has_extension(it, "cpp")) {
            if !path.parent().unwrap().ends_with("accepted") {
                wrong.write(&text_of(path.file_name().unwrap().as_ref()), fs::read(path).unwrap());
            }
        }
        for report in
            ["1", "7", "20260101"].iter().flat_map(|seed| judge(&wrong.path(""), &["--seed", seed]))
        {
            let (file, score) =
                (report["file"].as_str().unwrap(), report["score"].as_f64().unwrap());
            if wrong.read(file).contains("It scores") {
                assert!(
                    wrong.read(file).contains(&format!("It scores {score} points.")),
                    "{file}: {score}"
                );
                assert!(guide.contains(&format!("| {tool} | `{file}` | {score} |")), "{file}");
            } else {
                assert!(score < 50.0, "{file}: {score}");
            }
        }
    }
}
