//! `judge --report` loses no score that it has stored.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use gridtest::Outcome;

use crate::students::zip_of;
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
    judge(&scratch, "class --csv marks.csv --fresh").assert_says(1, "2 replaced");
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
    scratch.write("room2/Wu/keychest.py", RIGHT);
    judge(&scratch, "room2").assert_says(1, "with their folders: room2/Li, room2/Wu");
    assert_eq!(
        scores(&scratch),
        "class/Li,100,100,1 room2/Wu,100,100,1 class/Wu,0,0,3 room2/Li,0,0,3"
    );
    assert!(!Path::new(&scratch.path("r/students/Li.html")).exists());

    scratch.write("class/Li/keychest.py", "");
    let appeal = judge(&scratch, "class");
    appeal.assert_says(1, "class/Li from 100 to 0");
    appeal.assert_says(1, "the old results are kept");
}

#[test]
#[ignore = "needs python3"]
fn only_what_has_changed_is_judged_again() {
    let scratch = judged_class();
    let unchanged = judge(&scratch, "class");
    unchanged.assert_says(1, "0 added, 0 replaced, 2 kept");
    assert!(unchanged.stdout.contains("1 of 2"), "{unchanged:?}");

    scratch.write("class/Wu/keychest.py", RIGHT);
    scratch.write("class/Li/pushbox.py", "");
    judge(&scratch, "class").assert_says(0, "0 added, 1 replaced, 1 kept");
    judge(&scratch, "class --fresh").assert_says(0, "0 added, 2 replaced, 0 kept");

    fs::rename(scratch.path("class/Li/keychest.py"), scratch.path("class/Li/Keychest.py")).unwrap();
    judge(&scratch, "class").assert_says(1, "Li from 100 to 0");
}

#[test]
#[ignore = "needs g++"]
fn a_changed_header_is_a_changed_source() {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    let source = "#include <cstdio>\n#include \"a.h\"\nint main() { printf(\"%d\\n\", ANSWER); }";
    let hand_in = |header: &str| {
        let members = [("keychest.cpp", source), ("a.h", "#include \"b.h\""), ("b.h", header)];
        scratch.write("class/Li.zip", zip_of(&members.map(|(name, text)| (name, text.as_bytes()))));
    };
    hand_in("#define ANSWER 3");
    judge(&scratch, "class --tests tests").assert_says(1, "1 added");
    hand_in("#define ANSWER 2");
    judge(&scratch, "class").assert_says(0, "Li from 0 to 100");
}

#[test]
#[ignore = "needs python3"]
fn a_renamed_student_leaves_the_sheet_and_a_moved_class_stays() {
    let scratch = judged_class();
    fs::rename(scratch.path("class/Li"), scratch.path("class/Lee")).unwrap();
    judge(&scratch, "class/Lee").assert_says(0, "1 added");
    judge(&scratch, "class").assert_says(1, "leave the score sheet: Li");
    assert_eq!(scores(&scratch), "Lee,100,100,1 Wu,0,0,2");
    assert!(scratch.read("r/data/old/keychest.json").contains("\"Li\""));

    fs::rename(scratch.path("class"), scratch.path("2027")).unwrap();
    scratch.write("2027/Wu/keychest.py", RIGHT);
    let moved = judge(&scratch, "2027");
    moved.assert_says(0, "moved here: Lee, Wu");
    moved.assert_says(0, "0 added, 1 replaced, 1 kept");
    assert_eq!(scores(&scratch), "Lee,100,100,1 Wu,100,100,1");

    // The same names with other sources are another room, even if the first one is gone.
    fs::remove_dir_all(scratch.path("2027")).unwrap();
    scratch.write("next/Lee/keychest.py", "");
    scratch.write("next/Wu/keychest.py", "");
    judge(&scratch, "next").assert_says(1, "2 added, 0 replaced, 2 kept");
}

#[test]
fn an_absent_namesake_does_not_show_that_a_room_has_moved() {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch.write("room1/Li/notes.txt", "");
    scratch.write("room1/Wu/notes.txt", "");
    judge(&scratch, "room1 --tests tests").assert_says(1, "2 added");
    fs::remove_dir_all(scratch.path("room1")).unwrap();
    scratch.write("room2/Li/notes.txt", "");
    judge(&scratch, "room2").assert_says(1, "index.html");
    assert_eq!(scores(&scratch), "Li,0,0,1 Wu,0,0,1");
}

#[test]
fn one_copied_source_does_not_make_another_room_the_moved_one() {
    let scratch = Scratch::new();
    let without_compilers = |tool, args| Outcome::of(command(tool, &scratch, args).env("PATH", ""));
    scratch.write("room1/Li/keychest.cpp", "copied");
    scratch.write("room1/Li/pushbox.cpp", "own");
    for tool in ["keychest", "pushbox"] {
        without_compilers(tool, "room1").assert_says(1, "1 added");
    }
    fs::remove_dir_all(scratch.path("room1")).unwrap();
    scratch.write("room2/Li/keychest.cpp", "copied");
    without_compilers("keychest", "room2").assert_says(1, "1 added, 0 replaced, 1 kept");
}

#[test]
fn each_problem_may_be_collected_in_a_folder_of_its_own() {
    let scratch = Scratch::new();
    for tool in ["keychest", "pushbox"] {
        scratch.write(&format!("for-{tool}/Ann/notes.txt"), "");
        let mut judge = command(tool, &scratch, &format!("for-{tool}"));
        Outcome::of(&mut judge).assert_says(1, "1 added");
    }
    assert_eq!(scores(&scratch), "Ann,0,0,0,1");
}

#[test]
fn two_rooms_stay_apart_while_each_has_been_judged_on_one_problem() {
    let scratch = Scratch::new();
    scratch.write("room1/Li/notes.txt", "");
    scratch.write("room2/Li/keychest.cpp", "");
    judge(&scratch, "room1").assert_says(1, "1 added");
    let second = Outcome::of(&mut command("pushbox", &scratch, "room2"));
    second.assert_says(1, "no keychest score yet for room2/Li");
    assert_eq!(scores(&scratch), "room1/Li,0,,0,1 room2/Li,,0,0,1");
}

#[test]
#[ignore = "needs python3"]
fn a_folder_in_which_every_source_is_new_may_be_another_room() {
    let scratch = judged_class();
    for student in ["Li", "Wu"] {
        let path = format!("class/{student}/keychest.py");
        scratch.write(&path, format!("{}\n# Another room.", scratch.read(&path)));
    }
    judge(&scratch, "class").assert_says(1, "every stored source has been replaced");
    assert!(!scratch.read("r/data/old/keychest.json").contains("Another room"));
}

/// `stored/without-places.json` is as a release wrote it, and must never be changed.
#[test]
#[ignore = "needs python3"]
fn results_without_places_take_a_late_student_and_an_appeal() {
    let scratch = Scratch::new();
    let path = xtask::workspace::root().join("crates/kit/testing/tests/stored/without-places.json");
    scratch.write("r/data/keychest.json", fs::read(path).unwrap());
    for student in ["room1/Li", "room2/Li", "room2/Wu", "room2/Ann"] {
        scratch.write(&format!("class/{student}/keychest.py"), format!("# {student}\n"));
    }
    judge(&scratch, "class/room2/Ann").assert_says(1, "1 added, 0 replaced, 3 kept");
    scratch.write("class/room2/Wu/keychest.py", "# An appeal.");
    judge(&scratch, "class/room2/Wu").assert_says(1, "0 added, 1 replaced, 3 kept");
    judge(&scratch, "class").assert_says(1, "0 added, 2 replaced, 2 kept");
    assert_eq!(scores(&scratch), "Ann,0,0,1 Wu,0,0,1 room1/Li,0,0,1 room2/Li,0,0,1");
}

#[test]
fn the_problems_of_a_contest_share_its_rules_and_its_language() {
    let scratch = Scratch::new();
    scratch.write("class/Li/notes.txt", "");
    judge(&scratch, "class --noip --lang zh").assert_says(1, "index.html");
    Outcome::of(&mut command("pushbox", &scratch, "class")).assert_says(1, "index.html");
    assert!(scratch.read("r/index.html").contains("从 pushbox.in 读入"));
}
