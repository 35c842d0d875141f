//! `judge`.

use std::fs;

use xtask::workspace::files_below;

use crate::stress::program;
use crate::{Scratch, Subject};

#[test]
#[ignore = "needs g++ and python3"]
fn a_class_is_graded_whatever_its_members_do() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let with = |code: &str| {
        let edits = [
            ("    int count;\n", &format!("{code}\nint count;\n")[..]),
            ("<queue>", "<bits/stdc++.h>"),
        ];
        program("keychest", "solution.cpp", &edits)
    };
    let class = [
        ("-a.py", "print('=1+1')".to_owned(), "'-a.py,WA,"),
        ("=SUM(1,2).cpp", "int main( {".to_owned(), "\"'=SUM(1,2).cpp\",CE,"),
        ("crash.cpp", with("abort();"), "crash.cpp,RE,"),
        ("flood.cpp", with("for (;;) puts(\"0\");"), "flood.cpp,OLE,"),
        ("greedy.cpp", with("for (queue<int> q;;) q.push(1);"), "greedy.cpp,MLE,"),
        ("hang.py", "import time\ntime.sleep(999)".to_owned(), "hang.py,TLE,"),
        ("litter.cpp", with("ofstream(\"litter.txt\") << 1;"), "litter.cpp,AC,"),
        ("spaced.cpp", with("cout << endl;"), "spaced.cpp,PE,"),
        ("张三/main.cpp", program("keychest", "chest_blocks.cpp", &[]), "张三/main.cpp,WA,"),
        ("李四　1.cpp", program("keychest", "chest_blocks.cpp", &[]), "李四　1.cpp,WA,"),
    ];
    class
        .iter()
        .for_each(|(name, source, _)| drop(scratch.write(&format!("class/{name}"), source)));
    scratch.write("class/notes.docx", "");
    let files = || files_below(scratch.path("class").as_ref()).unwrap();
    let before = files();

    let mut command = tool.command();
    command.current_dir(scratch.path("class")).args([
        "judge",
        ".",
        "--time-limit",
        "3",
        "--csv",
        "../marks.csv",
    ]);
    let outcome = gridtest::Outcome::of(&mut command);
    outcome.assert_says(1, "skipped 1 file in no known language: notes.docx");
    assert!(outcome.stdout.contains("\n1 of 10 accepted.\n"), "{outcome:?}");
    assert!(
        outcome.stdout.contains("cannot cross the chest on the way to the key (2 submissions)")
            && outcome.stdout.contains("keychest explain --mistake chest-blocks"),
        "{outcome:?}"
    );
    assert!(
        outcome.stdout.contains("over the memory limit (the cause is not proved) (1 submission)")
    );
    assert_eq!(files(), before);
    let csv = scratch.read("marks.csv");
    assert!(csv.starts_with("\u{feff}file,verdict,") && csv.lines().count() == 11, "{csv}");
    for (row, (_, _, start)) in csv.lines().skip(1).zip(class) {
        assert!(row.starts_with(start), "{row}");
    }
}

#[test]
#[ignore = "needs python3"]
fn one_source_is_judged_on_each_given_test() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    for (name, row) in [("10", "SBK"), ("2", "SKB")] {
        scratch.write(&format!("tests/{name}.in"), format!("1\n1 3\n{row}\n"));
    }
    let source = scratch.write("two.py", "input()\nprint(2)");
    let outcome = tool.run(&["judge", &source, "--tests", &scratch.path("tests")], "");
    let lines: Vec<_> = outcome.stdout.lines().collect();
    assert!(
        lines[0].starts_with("2.in   AC ") && lines[1].starts_with("10.in  WA "),
        "{outcome:?}"
    );
    assert_eq!((outcome.code, lines[3]), (Some(1), "WA: 1 of 2 tests passed"));
    fs::remove_file(scratch.path("tests/10.in")).unwrap();
    tool.output(&["judge", &source, "--tests", &scratch.path("tests")], "");
}

#[test]
#[ignore = "needs python3"]
#[cfg(unix)]
fn a_linked_folder_is_judged_and_a_broken_link_stops_nothing() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    scratch.write("home/a.py", program("keychest", "solution.py", &[]));
    fs::create_dir(scratch.path("class")).unwrap();
    for name in ["gone", "home"] {
        let link = scratch.path(&format!("class/{name}"));
        std::os::unix::fs::symlink(scratch.path(name), link).unwrap();
    }
    let outcome = tool.run(&["judge", &scratch.path("class"), "--time-limit", "30"], "");
    outcome.assert_says(0, "gone");
    assert!(outcome.stdout.contains("1 of 1 accepted"), "{outcome:?}");
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_source_gets_the_same_report_alone_and_in_a_folder() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let late_error = [
        ("int main() {", "int main() { cout << endl;"),
        ("first + second)", "first + second + (rows > 8))"),
    ];
    let class = [
        ("empty.py", String::new(), "WA", Some("no-main")),
        ("endless.cpp", "int main() { for (volatile int i;; i = 0) {} }".to_owned(), "TLE", None),
        // The first tests have only an extra empty line, and later ones have wrong answers too.
        ("late.cpp", program("keychest", "solution.cpp", &late_error), "WA", None),
    ];
    class
        .iter()
        .for_each(|(name, source, ..)| drop(scratch.write(&format!("class/{name}"), source)));
    let judge = |path: &str| {
        let lines = tool.run(&["judge", "--json", "--seed", "1", &scratch.path(path)], "").stdout;
        let reports =
            lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        reports
            .map(|report| {
                ["verdict", "mistake", "input", "failed_test"].map(|key| report[key].clone())
            })
            .collect::<Vec<_>>()
    };
    let together = judge("class");
    for (index, (name, _, verdict, mistake)) in class.into_iter().enumerate() {
        assert_eq!(judge(&format!("class/{name}")), together[index..=index]);
        assert_eq!(
            (together[index][0].as_str(), together[index][1].as_str()),
            (Some(verdict), mistake)
        );
    }
}

#[test]
#[ignore = "needs javac"]
fn a_java_submission_may_be_several_files_and_tests_have_the_usual_names() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    scratch.write("class/li/Main.java", "public class Main { public static void main(String[] a) { System.out.println(Two.get()); } }");
    scratch.write("class/li/Two.java", "public class Two { static int get() { return 2; } }");
    scratch.write("tests/KEY1.IN", "1\n1 3\nSKB\n");
    scratch.write("tests/input2.txt", "1\n1 11\nSKB********\n");
    scratch.write("tests/output2.txt", "2\r\n");
    let outcome =
        tool.run(&["judge", &scratch.path("class"), "--tests", &scratch.path("tests")], "");
    outcome.assert_says(0, "input2.txt:2:3: room 1: the number of columns must be from 1 to 10");
    assert!(outcome.stdout.contains("1 of 1 accepted"), "{outcome:?}");
}

#[test]
#[cfg(unix)]
fn chinese_names_are_told_apart_and_the_table_stays_aligned() {
    use std::os::unix::ffi::OsStrExt;
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    scratch.write("class/li.pas", "");
    fs::write(
        scratch.0.path().join("class").join(std::ffi::OsStr::from_bytes(b"\xd5\xc5\xc8\xfd.pas")),
        "",
    )
    .unwrap();
    let table = gridtest::Outcome::of(
        tool.command().args(["judge", "--lang", "zh", &scratch.path("class")]).env("PATH", ""),
    )
    .stdout;
    assert!(
        table.starts_with("文件      结果  用时")
            && table.contains("\nli.pas    NJ\n张三.pas  NJ\n"),
        "{table}"
    );
}

#[test]
fn wrong_arguments_stop_it_before_anything_runs() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let source = scratch.write("class/a.cpp", "mine");
    tool.run(&["judge", &source, "--csv", &source], "").assert_says(1, "no checksum shows");
    tool.run(&["judge", &source, "--csv", &scratch.path("missing/a.csv")], "")
        .assert_says(1, "cannot write");
    tool.run(&["judge", &scratch.path("missing")], "").assert_says(1, "no such file or folder");
    tool.run(&["judge", &source, "--tests", &scratch.path("class")], "")
        .assert_says(1, "has no .in files");
    scratch.write("tests/bad.in", "1\n1 3\nSK?\n");
    tool.run(&["judge", &scratch.path("tests")], "").assert_says(1, "there is no source to judge");
    tool.run(&["judge", &source, "--tests", &scratch.path("tests")], "")
        .assert_says(1, "bad.in:3:3: ");
    assert_eq!(scratch.read("class/a.cpp"), "mine");
}

#[test]
fn a_test_that_is_skipped_is_named_and_another_answer_is_refused() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let args = ["judge", &scratch.write("a.pas", ""), "--tests", &scratch.path("tests")];
    let judge = || gridtest::Outcome::of(tool.command().args(args).env("PATH", ""));
    scratch.write("tests/1.in", "2\n1 3\nSKB\n1 3\nSBK\n");
    scratch.write("tests/1.out", "2\r\n3");
    scratch.write("tests/2.txt", "1\n1 3\nSKB\n");
    judge().assert_says(1, "nor their answers: 2.txt\n");
    // In this variant of the problem, the chest blocks the way.
    scratch.write("tests/1.out", "2\n-1\n");
    judge().assert_says(1, "1.out is not a right answer to our problem: room 2: -1, but");
    assert_eq!(judge().stdout, "");
}
