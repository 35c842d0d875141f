//! `judge --report` loses no score that it has stored.
//!
//! Every run of a test judges into the folder `results` of one scratch folder, and takes the
//! options that it lacks from there. It says what it did with the stored students, as in "1 added,
//! 0 replaced, 2 kept". The exit code is 1 unless everyone in that run has full marks.
//!
//! A student with only `notes.txt` is absent, and gets 0 without a compiler. A *room* is a folder
//! with the students of one computer room, and an *appeal* is a student's changed source.

use std::fs;
use std::process::{Command, Stdio};

use gridtest::Outcome;
use serde_json::Value;
use xtask::workspace;

use crate::students::zip_of;
use crate::{Scratch, Subject};

// The answer to `tests/1.in` is 2, so under NOIP's rules these score 100 and 0.
const RIGHT: &str = "print(2, file=open('keychest.out', 'w'))";
const WRONG: &str = "print(3, file=open('keychest.out', 'w'))";

const STORED: &str = "results/data/keychest.json";
/// Where the stored results are kept before a run that would lose some of them.
const BACKUP: &str = "results/data/old/keychest.json";

/// A run that writes its report ends by naming this page, in either language.
const REPORT_IS_WRITTEN: &str = "index.html";

// A later run adds to the results.

#[test]
#[ignore = "needs python3"]
fn a_late_student_or_an_appeal_changes_nobody_else() {
    let scratch = judged_class();
    // The coach has copied two files. The copy of the page must not be removed, and the copy of the
    // stored results must not become a second column of scores.
    let page = scratch.read("results/students/Li.html");
    scratch.write("results/students/Li - Copy.html", &page);
    scratch.write("results/data/keychest - Copy.json", scratch.read(STORED));

    scratch.write("late/Ann/keychest.py", RIGHT);
    judge(&scratch, "late/Ann").assert_says(0, "1 added, 0 replaced, 2 kept");
    scratch.write("class/Wu/keychest.py", RIGHT);
    judge(&scratch, "class/Wu/keychest.py").assert_says(0, "0 added, 1 replaced, 2 kept");

    assert_eq!(scores(&scratch), ["Ann,100,100,1", "Li,100,100,1", "Wu,100,100,1"]);
    assert_eq!(scratch.read("results/students/Li - Copy.html"), page);
}

#[test]
#[ignore = "needs python3"]
fn a_run_that_cannot_judge_replaces_no_grade() {
    let scratch = judged_class();
    judge(&scratch, "class --csv marks.csv --fresh").assert_says(1, "2 replaced");
    let marks = scratch.read("marks.csv");

    judge_without_compilers("keychest", &scratch, "class --csv marks.csv")
        .assert_says(1, "no grade for Li, Wu, so their stored grades are kept");
    // A seed gives other tests, so the old grades could not stay beside new ones. The run would
    // have to replace them all, and it has none to put in their place.
    judge_without_compilers("keychest", &scratch, "class --seed 2")
        .assert_says(1, "nothing is stored, because the options or the tests have changed");

    assert_eq!(scores(&scratch), ["Li,100,100,1", "Wu,0,0,2"]);
    assert_eq!(scratch.read("marks.csv"), marks);
}

#[test]
#[ignore = "needs python3"]
fn other_options_or_tests_need_the_whole_class() {
    let scratch = judged_class();
    let stored = scratch.read(STORED);

    judge(&scratch, "class/Li --time-limit 20")
        .assert_says(1, "the stored results are from `--time-limit 30 --noip --tests ");
    // The answer to this test is 3, which Wu prints. So Li and Wu each pass one test of the two.
    scratch.write("tests/2.in", "1\n1 3\nSBK\n");
    judge(&scratch, "class/Li").assert_says(1, "other tests, but lacks Wu;");
    assert_eq!(scratch.read(STORED), stored);

    judge(&scratch, "class").assert_says(1, "this is a new grading");
    assert_eq!(scores(&scratch), ["Li,50,50,1", "Wu,50,50,1"]);
    assert_eq!(scratch.read(BACKUP), stored);
}

#[test]
#[ignore = "needs python3"]
fn only_what_has_changed_is_judged_again() {
    let scratch = judged_class();

    let unchanged = judge(&scratch, "class");
    unchanged.assert_says(1, "0 added, 0 replaced, 2 kept");
    unchanged.assert_prints("1 of 2 accepted");

    // A source for another problem is no change.
    scratch.write("class/Li/pushbox.py", "");
    scratch.write("class/Wu/keychest.py", RIGHT);
    judge(&scratch, "class").assert_says(0, "0 added, 1 replaced, 1 kept");

    judge(&scratch, "class --fresh").assert_says(0, "0 added, 2 replaced, 0 kept");

    // The same text under another name is a change, because NOIP gives 0 for a wrong name.
    rename(&scratch, "class/Li/keychest.py", "class/Li/Keychest.py");
    judge(&scratch, "class").assert_says(1, "Li from 100 to 0");
}

#[test]
#[ignore = "needs g++"]
fn a_changed_header_is_a_changed_source() {
    let scratch = with_tests();
    scratch.write("class/Li.zip", zip_with_inner_header("#define ANSWER 3"));
    judge(&scratch, "class --tests tests").assert_says(1, "1 added");

    scratch.write("class/Li.zip", zip_with_inner_header("#define ANSWER 2"));

    judge(&scratch, "class").assert_says(0, "Li from 0 to 100");
}

/// A zip file whose source prints `ANSWER`. It includes `a.h`, which includes `b.h`, which has the
/// text `header`.
fn zip_with_inner_header(header: &str) -> Vec<u8> {
    let source = b"#include <cstdio>\n#include \"a.h\"\nint main() { printf(\"%d\\n\", ANSWER); }";
    zip_of(&[("keychest.cpp", source), ("a.h", b"#include \"b.h\""), ("b.h", header.as_bytes())])
}

#[test]
fn the_seed_of_a_class_is_secret_and_stored() {
    let scratch = Scratch::new();
    scratch.write("class/Li/notes.txt", "");

    let first_run = judge(&scratch, "class");
    let seed = stored_seed(&scratch);
    first_run.assert_says(1, &format!("secret seed is {seed}."));

    let second_run = judge(&scratch, "class");
    assert!(!second_run.stderr.contains("seed"), "{second_run:?}");
    assert_eq!(stored_seed(&scratch), seed);
    assert!(!scratch.read("results/students/Li.html").contains(&seed.to_string()));

    let other_class = Scratch::new();
    other_class.write("class/Li/notes.txt", "");
    judge(&other_class, "class");
    assert_ne!(stored_seed(&other_class), seed);
}

fn stored_seed(scratch: &Scratch) -> u64 {
    let stored: Value = serde_json::from_str(&scratch.read(STORED)).unwrap();
    stored["seed"].as_u64().unwrap()
}

// A student is known again after a move, and is never taken for a namesake.

#[test]
#[ignore = "needs python3"]
fn a_namesake_replaces_nobody_and_a_changed_score_is_named() {
    let scratch = judged_class();

    scratch.write("room2/Li/keychest.py", "");
    scratch.write("room2/Wu/keychest.py", RIGHT);
    judge(&scratch, "room2").assert_says(1, "with their folders: room2/Li, room2/Wu");
    assert_eq!(
        scores(&scratch),
        ["class/Li,100,100,1", "room2/Wu,100,100,1", "class/Wu,0,0,3", "room2/Li,0,0,3"]
    );
    // Nobody on the sheet is called just "Li" any more, so the page of that name is removed.
    assert!(!scratch.has("results/students/Li.html"));

    scratch.write("class/Li/keychest.py", "");
    let appeal = judge(&scratch, "class");
    appeal.assert_says(1, "class/Li from 100 to 0");
    appeal.assert_says(1, "the old results are kept");
}

#[test]
#[ignore = "needs python3"]
fn a_renamed_student_leaves_the_sheet_and_a_moved_class_stays() {
    let scratch = judged_class();

    rename(&scratch, "class/Li", "class/Lee");
    // Only a run on the whole class shows that Li is no longer in it.
    judge(&scratch, "class/Lee").assert_says(0, "1 added");
    judge(&scratch, "class").assert_says(1, "leave the score sheet: Li");
    assert_eq!(scores(&scratch), ["Lee,100,100,1", "Wu,0,0,2"]);
    assert!(scratch.read(BACKUP).contains("\"Li\""));

    rename(&scratch, "class", "2027");
    scratch.write("2027/Wu/keychest.py", RIGHT);
    let moved = judge(&scratch, "2027");
    moved.assert_says(0, "moved here: Lee, Wu");
    moved.assert_says(0, "0 added, 1 replaced, 1 kept");
    assert_eq!(scores(&scratch), ["Lee,100,100,1", "Wu,100,100,1"]);

    // The same names with other sources are another room, even if the first one is gone.
    fs::remove_dir_all(scratch.path("2027")).unwrap();
    scratch.write("next/Lee/keychest.py", "");
    scratch.write("next/Wu/keychest.py", "");
    judge(&scratch, "next").assert_says(1, "2 added, 0 replaced, 2 kept");
}

/// If `room2` were taken for `room1` under a new name, Wu would have left it, and would be dropped
/// from the sheet. Only equal sources show such a move, and Li has none. So the proof is that Wu's
/// row stays. The new Li does take the row of the old one, who had no score to lose.
#[test]
fn an_absent_namesake_does_not_show_that_a_room_has_moved() {
    let scratch = with_tests();
    scratch.write("room1/Li/notes.txt", "");
    scratch.write("room1/Wu/notes.txt", "");
    judge(&scratch, "room1 --tests tests").assert_says(1, "2 added");

    fs::remove_dir_all(scratch.path("room1")).unwrap();
    scratch.write("room2/Li/notes.txt", "");
    judge(&scratch, "room2").assert_says(1, REPORT_IS_WRITTEN);

    assert_eq!(scores(&scratch), ["Li,0,0,1", "Wu,0,0,1"]);
}

#[test]
fn one_copied_source_does_not_make_another_room_the_moved_one() {
    let scratch = with_tests();
    scratch.write("room1/Li/keychest.cpp", "copied");
    scratch.write("room1/Li/pushbox.cpp", "own");
    judge_without_compilers("keychest", &scratch, "room1").assert_says(1, "1 added");
    judge_without_compilers("pushbox", &scratch, "room1 --tests mazes").assert_says(1, "1 added");

    fs::remove_dir_all(scratch.path("room1")).unwrap();
    // A student who has moved has every stored source. This Li lacks `pushbox.cpp`, and so is
    // another student.
    scratch.write("room2/Li/keychest.cpp", "copied");
    let second_room = judge_without_compilers("keychest", &scratch, "room2");

    second_room.assert_says(1, "1 added, 0 replaced, 1 kept");
}

/// A memory stick has the same path in every room. So the old results are kept as a backup,
/// although no score changes.
#[test]
#[ignore = "needs python3"]
fn a_folder_in_which_every_source_is_new_may_be_another_room() {
    let scratch = judged_class();
    let stored = scratch.read(STORED);
    scratch.write("class/Li/keychest.py", format!("{RIGHT}\n# Another room."));
    scratch.write("class/Wu/keychest.py", format!("{WRONG}\n# Another room."));

    judge(&scratch, "class").assert_says(1, "every stored source has been replaced");

    assert_eq!(scratch.read(BACKUP), stored);
}

// The problems of a contest share one folder of results.

#[test]
fn tools_that_run_at_once_lose_no_column() {
    // Only some orders of the three runs would lose a column, so the race is tried several times.
    for _ in 0..5 {
        let scratch = with_tests();
        scratch.write("prisons/1.in", Subject::named("prisonbreak").read("sample.in"));
        scratch.write("class/Li/notes.txt", "");

        let mut children = Vec::new();
        for (tool, tests) in
            [("keychest", "tests"), ("prisonbreak", "prisons"), ("pushbox", "mazes")]
        {
            let mut command = judge_command(tool, &scratch, &format!("class --tests {tests}"));
            children.push(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        }
        for mut child in children {
            assert_eq!(child.wait().unwrap().code(), Some(1));
        }

        // Li's row has a score, and Li's page has a heading, for each of the three problems.
        assert_eq!(scores(&scratch), ["Li,0,0,0,0,1"]);
        assert_eq!(scratch.read("results/students/Li.html").matches("<h2>").count(), 3);
    }
}

#[test]
fn each_problem_may_be_collected_in_a_folder_of_its_own() {
    let scratch = with_tests();
    scratch.write("for-keychest/Ann/notes.txt", "");
    scratch.write("for-pushbox/Ann/notes.txt", "");

    judge(&scratch, "for-keychest").assert_says(1, "1 added");
    judge_pushbox(&scratch, "for-pushbox").assert_says(1, "1 added");

    assert_eq!(scores(&scratch), ["Ann,0,0,0,1"]);
}

#[test]
fn two_rooms_stay_apart_while_each_has_been_judged_on_one_problem() {
    let scratch = with_tests();
    scratch.write("room1/Li/notes.txt", "");
    // With a source for keychest, `room2` is not just where the first Li's pushbox was collected,
    // as the second folder is in the test above.
    scratch.write("room2/Li/keychest.cpp", "");

    judge(&scratch, "room1").assert_says(1, "1 added");
    judge_pushbox(&scratch, "room2").assert_says(1, "no keychest score yet for room2/Li");

    assert_eq!(scores(&scratch), ["room1/Li,0,,0,1", "room2/Li,,0,0,1"]);
}

#[test]
fn the_problems_of_a_contest_share_its_rules_and_its_language() {
    let scratch = with_tests();
    scratch.write("class/Li/notes.txt", "");

    judge(&scratch, "class --noip --lang zh").assert_says(1, REPORT_IS_WRITTEN);
    judge_pushbox(&scratch, "class").assert_says(1, REPORT_IS_WRITTEN);

    // The second run had neither option, yet the page says in Chinese "read from pushbox.in".
    assert!(scratch.read("results/index.html").contains("从 pushbox.in 读入"));
}

// The results of every release stay readable. The `version` in a stored file is that of its format,
// and several releases may write the same one.

#[test]
fn the_oldest_results_are_read_and_never_replaced() {
    let scratch = with_tests();
    // The file has one student, Wang, with 50 points for keychest.
    let stored = released_results("version-1.json");
    scratch.write(STORED, &stored);
    scratch.write("class/Li/notes.txt", "");

    judge_pushbox(&scratch, "class").assert_says(1, REPORT_IS_WRITTEN);
    // Neither student has been judged on the other's problem.
    assert_eq!(scores(&scratch), ["Wang,50,,50,1", "Li,,0,0,2"]);
    assert!(scratch.read("results/students/Wang.html").contains("The chest is treated as a wall"));

    // The file has no checksum of its tests, so no new score can be compared with Wang's.
    judge(&scratch, "class --seed 1")
        .assert_says(1, "the stored results are from an earlier release");
    assert_eq!(scratch.read(STORED), stored);
}

#[test]
fn results_in_a_later_format_are_refused() {
    let scratch = Scratch::new();
    let stored = released_results("version-1.json").replace("\"version\": 1", "\"version\": 2");
    scratch.write(STORED, stored);
    scratch.write("class/Li/notes.txt", "");

    judge(&scratch, "class").assert_says(1, "was written by a later release");
}

/// The stored file has Wu, room1/Li and room2/Li, but not the paths of their folders, which are
/// called their places. So they must be found again by their names and their sources. Ann is late.
#[test]
#[ignore = "needs python3"]
fn results_without_the_students_paths_take_a_late_student_and_an_appeal() {
    let scratch = Scratch::new();
    scratch.write(STORED, released_results("without-places.json"));
    // Each source is a comment with its student's path, as in the stored file.
    for student in ["room1/Li", "room2/Li", "room2/Wu", "room2/Ann"] {
        scratch.write(&format!("class/{student}/keychest.py"), format!("# {student}\n"));
    }

    judge(&scratch, "class/room2/Ann").assert_says(1, "1 added, 0 replaced, 3 kept");
    scratch.write("class/room2/Wu/keychest.py", "# An appeal.");
    judge(&scratch, "class/room2/Wu").assert_says(1, "0 added, 1 replaced, 3 kept");
    // The grades of Ann and Wu are from the runs above, and stand. Those of the two called Li are
    // from another build of the tool, so they are judged again.
    judge(&scratch, "class").assert_says(1, "0 added, 2 replaced, 2 kept");

    assert_eq!(scores(&scratch), ["Ann,0,0,1", "Wu,0,0,1", "room1/Li,0,0,1", "room2/Li,0,0,1"]);
}

/// A file in `tests/stored`. Each is as a release wrote it, and must never be changed.
fn released_results(name: &str) -> String {
    let folder = workspace::root().join("crates/kit/testing/tests/stored");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// A folder with one test for keychest in `tests`, and one for pushbox in `mazes`.
fn with_tests() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch.write("mazes/1.in", "1 3\nSBT\n0 0\n");
    scratch
}

/// A folder in which `class` has been judged once: Li is right, and Wu is wrong.
fn judged_class() -> Scratch {
    let scratch = with_tests();
    scratch.write("class/Li/keychest.py", RIGHT);
    scratch.write("class/Wu/keychest.py", WRONG);
    judge(&scratch, "class --noip --tests tests --time-limit 30").assert_says(1, "2 added");
    assert_eq!(scores(&scratch), ["Li,100,100,1", "Wu,0,0,2"]);
    scratch
}

/// Judges keychest, with these space-separated `args`.
fn judge(scratch: &Scratch, args: &str) -> Outcome {
    Outcome::of(&mut judge_command("keychest", scratch, args))
}

/// Judges the second problem of a contest. It gets the test in `mazes`, because generating
/// pushbox's own tests would take most of a second.
fn judge_pushbox(scratch: &Scratch, class: &str) -> Outcome {
    Outcome::of(judge_command("pushbox", scratch, class).args(["--tests", "mazes"]))
}

fn judge_without_compilers(tool: &str, scratch: &Scratch, args: &str) -> Outcome {
    Outcome::of(judge_command(tool, scratch, args).env("PATH", ""))
}

/// `judge --report results` in the folder `scratch`, with these space-separated `args`.
fn judge_command(tool: &str, scratch: &Scratch, args: &str) -> Command {
    let mut command = Subject::named(tool).command();
    command.current_dir(scratch.root());
    command.args(["judge", "--report", "results"]).args(args.split(' '));
    command
}

/// The rows of the score sheet. Each has a name, a score for each problem, a total and a rank, as
/// in `Li,100,100,1`. A score is empty if the student has not been judged on that problem.
fn scores(scratch: &Scratch) -> Vec<String> {
    scratch.read("results/scores.csv").lines().skip(1).map(str::to_owned).collect()
}

fn rename(scratch: &Scratch, old: &str, new: &str) {
    fs::rename(scratch.path(old), scratch.path(new)).unwrap();
}
