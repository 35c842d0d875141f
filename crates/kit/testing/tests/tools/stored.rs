//! `judge --report` loses no score that it has stored.

use std::fs;
use std::process::{Command, Stdio};

use gridtest::Outcome;

use crate::{Scratch, Subject};

/// It is right on `tests/1.in`, under NOIP's rules.
const RIGHT: &str = "print(2, file=open('keychest.out', 'w'))";

fn command(tool: &str, scratch: &Scratch, args: &str) -> Command {
    let mut command = Subject::named(tool).command();
    command.current_dir(scratch.path("")).args(["judge", "--report", "r"]).args(args.split(' '));
    command
}

fn judge(scratch: &Scratch, args: &str) -> Outcome {
    Outcome::of(&mut command("keychest", scratch, args))
}

fn scores(scratch: &Scratch) -> String {
    scratch.read("r/scores.csv").lines().skip(1).collect::<Vec<_>>().join(" ")
}

fn judged_class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch.write("class/Li/keychest.py", RIGHT);
    scratch.write("class/Wu/keychest.py", RIGHT.replace('2', "3"));
    judge(&scratch, "class --noip --tests tests --time-limit 30").assert_says(1, "2 added");
    assert_eq!(scores(&scratch), "Li,100,100,1 Wu,0,0,2");
    scratch
}

#[test]
#[ignore = "needs python3"]
fn a_late_student_or_an_appeal_changes_nobody_else() {
    let scratch = judged_class();
    let page = scratch.read("r/students/Li.html");
    scratch.write("r/students/Li - Copy.html", &page);
    scratch.write("r/data/keychest - Copy.json", scratch.read("r/data/keychest.json"));
    scratch.write("late/Ann/keychest.py", RIGHT);
    judge(&scratch, "late/Ann").assert_says(0, "1 added, 0 replaced, 2 kept");
    scratch.write("class/Wu/keychest.py", RIGHT);
    judge(&scratch, "class/Wu/keychest.py").assert_says(0, "0 added, 1 replaced, 2 kept");
    assert_eq!(scores(&scratch), "Ann,100,100,1 Li,100,100,1 Wu,100,100,1");
    assert_eq!(scratch.read("r/students/Li - Copy.html"), page);
}

#[test]
#[ignore = "needs python3"]
fn a_run_that_cannot_judge_replaces_no_grade() {
    let scratch = judged_class();
    judge(&scratch, "class --csv marks.csv").assert_says(1, "2 replaced");
    let marks = scratch.read("marks.csv");
    let without_python = |args| Outcome::of(command("keychest", &scratch, args).env("PATH", ""));
    without_python("class --csv marks.csv").assert_says(1, "no grade for Li, Wu");
    without_python("class --seed 2").assert_says(1, "nothing is stored");
    assert_eq!(scores(&scratch), "Li,100,100,1 Wu,0,0,2");
    assert_eq!(scratch.read("marks.csv"), marks);
}

#[test]
#[ignore = "needs python3"]
fn other_options_or_tests_need_the_whole_class() {
    let scratch = judged_class();
    let stored = scratch.read("r/data/keychest.json");
    judge(&scratch, "class/Li --time-limit 20").assert_says(1, "`--time-limit 30 --noip --tests ");
    scratch.write("tests/2.in", "1\n1 3\nSBK\n");
    judge(&scratch, "class/Li").assert_says(1, "other tests, but lacks Wu;");
    assert_eq!(scratch.read("r/data/keychest.json"), stored);
    judge(&scratch, "class").assert_says(1, "this is a new grading");
    assert_eq!(scores(&scratch), "Li,50,50,1 Wu,50,50,1");
    assert_eq!(scratch.read("r/data/old/keychest.json"), stored);
}

#[test]
fn tools_that_run_at_once_lose_no_column() {
    for _ in 0..5 {
        let scratch = Scratch::new();
        scratch.write("class/Li/notes.txt", "");
        scratch.write("keychest/1.in", "1\n1 3\nSKB\n");
        scratch.write("prisonbreak/1.in", Subject::named("prisonbreak").read("sample.in"));
        scratch.write("pushbox/1.in", "1 3\nSBT\n0 0\n");
        let children = ["keychest", "prisonbreak", "pushbox"].map(|tool| {
            let mut command = command(tool, &scratch, &format!("class --tests {tool}"));
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
        });
        children.into_iter().for_each(|mut child| drop(child.wait()));
        assert_eq!(scores(&scratch), "Li,0,0,0,0,1");
        assert_eq!(scratch.read("r/students/Li.html").matches("<h2>").count(), 3);
    }
}

#[test]
fn the_seed_of_a_class_is_secret_and_stored() {
    let seed_of = |scratch: &Scratch| {
        let stored: serde_json::Value =
            serde_json::from_str(&scratch.read("r/data/keychest.json")).unwrap();
        stored["seed"].as_u64().unwrap()
    };
    let seeds = [Scratch::new(), Scratch::new()].map(|scratch| {
        scratch.write("class/Li/notes.txt", "");
        let (outcome, seed) = (judge(&scratch, "class"), seed_of(&scratch));
        outcome.assert_says(1, &format!("secret seed is {seed}."));
        assert!(!judge(&scratch, "class").stderr.contains("seed") && seed_of(&scratch) == seed);
        assert!(!scratch.read("r/students/Li.html").contains(&seed.to_string()));
        seed
    });
    assert_ne!(seeds[0], seeds[1]);
}

/// `stored/version-1.json` is as a release wrote it, and must never be changed.
#[test]
fn stored_results_of_every_version_are_read() {
    let scratch = Scratch::new();
    let path = xtask::workspace::root().join("crates/kit/testing/tests/stored/version-1.json");
    let stored = fs::read_to_string(path).unwrap();
    scratch.write("r/data/keychest.json", &stored);
    scratch.write("class/Li/notes.txt", "");
    Outcome::of(&mut command("pushbox", &scratch, "class")).assert_says(1, "index.html");
    // Neither student has been judged on the other's problem.
    assert_eq!(scores(&scratch), "Wang,50,,50,1 Li,,0,0,2");
    assert!(scratch.read("r/students/Wang.html").contains("The chest is treated as a wall"));

    judge(&scratch, "class --seed 1").assert_says(1, "an earlier release");
    assert_eq!(scratch.read("r/data/keychest.json"), stored);

    scratch.write("r/data/keychest.json", stored.replace("\"version\": 1", "\"version\": 2"));
    judge(&scratch, "class").assert_says(1, "a later release");
}

#[test]
#[ignore = "needs python3"]
fn a_namesake_replaces_nobody_and_a_changed_score_is_named() {
    let scratch = judged_class();
    scratch.write("room2/Li/keychest.py", "");
    scratch.write("room2/Ann/keychest.py", RIGHT);
    judge(&scratch, "room2").assert_says(1, "cannot tell whether Li is");
    assert_eq!(scores(&scratch), "Li,100,100,1 Wu,0,0,2");
    judge(&scratch, "room2/Li").assert_says(1, "Li from 100 to 0; the old results are kept");

    fs::remove_dir_all(scratch.path("r")).unwrap();
    judge(&scratch, "class room2 --noip --tests tests").assert_says(1, "4 added");
    scratch.write("appeal/Li/keychest.py", RIGHT);
    judge(&scratch, "appeal/Li").assert_says(1, "any of the stored students class/Li, room2/Li");
}

#[test]
fn the_problems_of_a_contest_share_its_rules_and_its_language() {
    let scratch = Scratch::new();
    scratch.write("class/Li/notes.txt", "");
    judge(&scratch, "class --noip --lang zh").assert_says(1, "index.html");
    Outcome::of(&mut command("pushbox", &scratch, "class")).assert_says(1, "index.html");
    assert!(scratch.read("r/index.html").contains("从 pushbox.in 读入"));
}
