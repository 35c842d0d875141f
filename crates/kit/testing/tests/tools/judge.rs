//! `judge` without a contest's rules: one source or a folder of them, on our tests or the coach's.

use std::fs;
use std::path::Path;

use gridtest::{Outcome, assert_contains, between};
use serde_json::Value;
use xtask::students::right_programs_folder;
use xtask::workspace::files_below;

use crate::contest::json_reports;
use crate::stress::program;
use crate::{Scratch, Subject};

#[test]
#[ignore = "needs g++ and python3"]
fn a_class_is_graded_whatever_its_members_do() {
    let scratch = Scratch::new();
    let chest_blocks = program("keychest", "chest_blocks.cpp", &[]);
    scratch.write("class/-a.py", "print('=1+1')");
    scratch.write("class/=SUM(1,2).cpp", "int main( {");
    scratch.write("class/crash.cpp", solution_starting_with("abort();"));
    scratch.write("class/flood.cpp", solution_starting_with(r#"for (;;) puts("0");"#));
    scratch.write("class/greedy.cpp", solution_starting_with("for (queue<int> q;;) q.push(1);"));
    scratch.write("class/hang.py", "import time\ntime.sleep(999)");
    scratch.write("class/litter.cpp", solution_starting_with(r#"ofstream("litter.txt") << 1;"#));
    scratch.write("class/spaced.cpp", solution_starting_with("cout << endl;"));
    scratch.write("class/张三/main.cpp", &chest_blocks);
    scratch.write("class/李四　1.cpp", &chest_blocks);
    scratch.write("class/notes.docx", "");
    let class = scratch.path("class");
    let files_before = files_below(Path::new(&class)).unwrap();

    let mut command = Subject::named("keychest").command();
    command.current_dir(&class).args(["judge", ".", "--time-limit", "3", "--csv", "../marks.csv"]);
    let outcome = Outcome::of(&mut command);

    outcome.assert_says(1, "skipped 1 file in no known language: notes.docx");
    outcome.assert_prints("\n1 of 10 accepted.\n");
    outcome.assert_prints("cannot cross the chest on the way to the key (2 submissions)");
    outcome.assert_prints("keychest explain --mistake chest-blocks");
    // The runs over a limit are slow, so on a busy machine their diagnosis may be cut short.
    outcome.assert_prints("The program crashes (the cause is not proved) (1 submission)");
    // The file that `litter.cpp` writes is not in the class's folder.
    assert_eq!(files_below(Path::new(&class)).unwrap(), files_before);

    // An apostrophe keeps a spreadsheet from taking a name for a formula.
    let row_starts = [
        "\u{feff}file,verdict,",
        "'-a.py,WA,",
        "\"'=SUM(1,2).cpp\",CE,",
        "crash.cpp,RE,",
        "flood.cpp,OLE,",
        "greedy.cpp,MLE,",
        "hang.py,TLE,",
        "litter.cpp,AC,",
        "spaced.cpp,PE,",
        "张三/main.cpp,WA,",
        "李四　1.cpp,WA,",
    ];
    let sheet = scratch.read("marks.csv");
    assert_eq!(sheet.lines().count(), row_starts.len(), "{sheet}");
    for (row, start) in sheet.lines().zip(row_starts) {
        assert!(row.starts_with(start), "{row}");
    }
}

/// The right solution, with every standard header, and with `code` at the start of `main`.
fn solution_starting_with(code: &str) -> String {
    let start = format!("int main() {{\n{code}");
    let edits = [("int main() {", start.as_str()), ("<queue>", "<bits/stdc++.h>")];
    program("keychest", "solution.cpp", &edits)
}

#[test]
#[ignore = "needs python3"]
fn one_source_is_judged_on_each_given_test() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    // The answers are 2 and 3, and the source always prints 2.
    scratch.write("tests/2.in", "1\n1 3\nSKB\n");
    let failing_test = scratch.write("tests/10.in", "1\n1 3\nSBK\n");
    let source = scratch.write("two.py", "input()\nprint(2)");
    let args = ["judge", &source, "--tests", &scratch.path("tests")];

    let outcome = tool.run(&args, "");
    assert_eq!(outcome.code, Some(1), "{outcome:?}");
    let lines: Vec<_> = outcome.stdout.lines().collect();
    // The tests are in the order of their numbers, not of the alphabet.
    assert!(lines[0].starts_with("2.in   AC "), "{outcome:?}");
    assert!(lines[1].starts_with("10.in  WA "), "{outcome:?}");
    assert_eq!(lines[3], "WA: 1 of 2 tests passed");

    fs::remove_file(failing_test).unwrap();
    let table = tool.output(&args, "");
    assert!(table.starts_with("2.in  AC "), "{table}");
}

#[test]
#[ignore = "needs python3"]
#[cfg(unix)]
fn a_linked_folder_is_judged_and_a_broken_link_stops_nothing() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::new();
    let class = scratch.path("class");
    scratch.write("home/a.py", program("keychest", "solution.py", &[]));
    fs::create_dir(&class).unwrap();
    symlink(scratch.path("home"), scratch.path("class/home")).unwrap();
    symlink(scratch.path("gone"), scratch.path("class/gone")).unwrap();

    let outcome = Subject::named("keychest").run(&["judge", &class, "--time-limit", "30"], "");

    outcome.assert_says(0, "skipped 1 file in no known language: gone");
    outcome.assert_prints("1 of 1 accepted");
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_source_gets_the_same_report_alone_and_in_a_folder() {
    let scratch = Scratch::new();
    // The first tests have only an extra empty line, and later ones have wrong answers too.
    let late_error = [
        ("int main() {", "int main() { cout << endl;"),
        ("first + second)", "first + second + (rows > 8))"),
    ];
    let sources = [
        scratch.write("class/empty.py", ""),
        scratch.write("class/endless.cpp", "int main() { for (volatile int i;; i = 0) {} }"),
        scratch.write("class/late.cpp", program("keychest", "solution.cpp", &late_error)),
    ];

    let together = keychest_reports(&scratch.path("class"));

    let verdicts: Vec<_> = together.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["WA", "TLE", "WA"]);
    let mistakes: Vec<_> = together.iter().map(|report| report["mistake"].as_str()).collect();
    assert_eq!(mistakes, [Some("no-main"), None, None]);
    for (source, in_folder) in sources.iter().zip(&together) {
        let alone = keychest_reports(source);
        assert_eq!(alone.len(), 1, "{source}");
        for key in ["verdict", "mistake", "input", "failed_test"] {
            assert_eq!(alone[0][key], in_folder[key], "{key} of {source}");
        }
    }
}

/// The report on each source at `path`, always on the same tests.
fn keychest_reports(path: &str) -> Vec<Value> {
    json_reports("keychest", &[path, "--seed", "1"])
}

#[test]
#[ignore = "needs gcc and javac"]
fn students_with_the_same_mistake_each_get_the_advice_for_their_language() {
    let scratch = Scratch::new();
    let right_programs = right_programs_folder().join("keychest");
    let in_c = fs::read_to_string(right_programs.join("relax.c")).unwrap();
    let in_java = fs::read_to_string(right_programs.join("states.java")).unwrap();
    // Neither reads a row as one word, so the report lists both under one mistake.
    let by_character = r#"for (j = 0; j < c; j++) scanf("%c", &room[i][j]);"#;
    scratch.write("class/Ann/keychest.c", in_c.replace(r#"scanf("%s", room[i]);"#, by_character));
    scratch.write("class/Bob/keychest.java", in_java.replace("in.next()", "in.nextLine()"));

    let args = ["judge", &scratch.path("class"), "--seed=1", "--report", &scratch.path("results")];
    let table = Subject::named("keychest").run(&args, "").stdout;

    let about_ann = between(&table, "\n  Ann: ", "\n  Bob: ");
    let (_, about_bob) = table.split_once("\n  Bob: ").unwrap();
    assert_contains(about_ann, "`cin >> row`");
    assert_contains(about_bob, "with `next()`");
    assert_eq!(table.matches("Read each row as one word").count(), 2, "{table}");
    assert_eq!(table.matches("explain --mistake reads-characters").count(), 1, "{table}");
    let page = scratch.read("results/index.html");
    assert_contains(&page, "Ann: Read each row as one word: ");
    assert_contains(&page, "Bob: Read each row as one word, with ");
}

#[test]
#[ignore = "needs javac"]
fn a_java_submission_may_be_several_files_and_tests_may_have_other_usual_names() {
    let scratch = Scratch::new();
    let main_class = "public class Main {
        public static void main(String[] a) { System.out.println(Two.get()); }
    }";
    scratch.write("class/li/Main.java", main_class);
    scratch.write("class/li/Two.java", "public class Two { static int get() { return 2; } }");
    scratch.write("tests/KEY1.IN", "1\n1 3\nSKB\n");
    // This map is wider than the statement allows, which is only a warning.
    scratch.write("tests/input2.txt", "1\n1 11\nSKB********\n");
    scratch.write("tests/output2.txt", "2\r\n");

    let args = ["judge", &scratch.path("class"), "--tests", &scratch.path("tests")];
    let outcome = Subject::named("keychest").run(&args, "");

    outcome.assert_says(0, "input2.txt:2:3: room 1: the number of columns must be from 1 to 10");
    outcome.assert_prints("1 of 1 accepted");
}

#[test]
#[cfg(unix)]
fn a_name_in_gbk_is_decoded_and_the_table_stays_aligned() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let scratch = Scratch::new();
    let class = scratch.path("class");
    // This is 张三.pas, as a Chinese Windows encodes it. Each of the two characters is two columns
    // wide.
    let name_in_gbk = OsStr::from_bytes(b"\xd5\xc5\xc8\xfd.pas");
    scratch.write("class/li.pas", "");
    fs::write(Path::new(&class).join(name_in_gbk), "").unwrap();

    let outcome = judge_without_compilers(&["--lang", "zh", &class]);

    assert!(outcome.stdout.starts_with("文件      结果  用时"), "{outcome:?}");
    outcome.assert_prints("\nli.pas    NJ\n张三.pas  NJ\n");
}

#[test]
fn wrong_arguments_stop_it_before_anything_runs() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let source = scratch.write("class/a.cpp", "mine");
    scratch.write("tests/bad.in", "1\n1 3\nSK?\n");
    let class = scratch.path("class");
    let tests = scratch.path("tests");
    let missing = scratch.path("missing");
    let unwritable = scratch.path("missing/a.csv");

    // The sheet would replace a file that the tool did not write.
    tool.run(&["judge", &source, "--csv", &source], "").assert_says(1, "no checksum shows");
    tool.run(&["judge", &source, "--csv", &unwritable], "").assert_says(1, "cannot write");
    tool.run(&["judge", &missing], "").assert_says(1, "no such file or folder");
    tool.run(&["judge", &source, "--tests", &class], "").assert_says(1, "has no .in files");
    tool.run(&["judge", &tests], "").assert_says(1, "there is no source to judge");
    tool.run(&["judge", &source, "--tests", &tests], "").assert_says(1, "bad.in:3:3: ");

    assert_eq!(scratch.read("class/a.cpp"), "mine");
}

#[test]
fn a_file_among_the_tests_that_is_skipped_is_named() {
    let scratch = Scratch::new();
    let source = scratch.write("a.pas", "");
    scratch.write("tests/1.in", "2\n1 3\nSKB\n1 3\nSBK\n");
    scratch.write("tests/1.out", "2\r\n3");
    scratch.write("tests/2.txt", "1\n1 3\nSKB\n");

    let outcome = judge_without_compilers(&[&source, "--tests", &scratch.path("tests")]);

    outcome
        .assert_says(1, "neither inputs, such as 1.in or input1.txt, nor their answers: 2.txt\n");
}

#[test]
fn the_answers_to_another_problem_are_refused() {
    let scratch = Scratch::new();
    let source = scratch.write("a.pas", "");
    scratch.write("tests/1.in", "2\n1 3\nSKB\n1 3\nSBK\n");
    // In this variant of the problem, the chest blocks the way.
    scratch.write("tests/1.out", "2\n-1\n");

    let outcome = judge_without_compilers(&[&source, "--tests", &scratch.path("tests")]);

    outcome.assert_says(1, "1.out is not a right answer to our problem: room 2: -1, but");
    assert_eq!(outcome.stdout, "");
}

/// Runs keychest's `judge` without a `PATH`. No compiler is found, so every source gets the verdict
/// `NJ`, "not judged", at once.
pub(crate) fn judge_without_compilers(args: &[&str]) -> Outcome {
    Outcome::of(Subject::named("keychest").command().arg("judge").args(args).env("PATH", ""))
}
