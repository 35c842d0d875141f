//! `--noip`: the rules of the contest NOIP, in `judge` and in `stress`, and the scores and the
//! pages of a class under them.
//!
//! The rules demand the source `keychest.cpp`, which reads `keychest.in` and writes `keychest.out`.
//! In a report, the verdict `NS` means that no source has the right name and folder, and
//! `would_score` is the score without such a slip.

use gridtest::{Outcome, assert_contains};
use serde_json::Value;

use crate::check::utf16;
use crate::stress::{CANNOT_RUN, program, stress};
use crate::{Scratch, Subject, TIME_FOR_DIAGNOSIS};

/// The judging takes most of the time, so one class goes through three runs, each of which builds
/// on the results of the one before.
#[test]
#[ignore = "needs g++"]
fn a_class_gets_one_sheet_and_a_page_for_each_student() {
    let scratch = class_with_the_usual_slips();
    let class = scratch.path("class");
    let results = scratch.path("results");
    let tests = scratch.path("tests");
    let args = [&class, "--noip", "--report", &results, "--time-limit", "20"];
    let keychest_args = [args.as_slice(), &["--tests", &tests]].concat();
    let pushbox_args = [args.as_slice(), &["--lang", "zh"]].concat();

    let reports = json_reports("keychest", &keychest_args);
    assert_each_slip_is_reported(&reports);

    json_reports("pushbox", &pushbox_args);
    // An apostrophe keeps a spreadsheet from taking a name for a number or a formula.
    let sheet = "\u{feff}student,keychest,pushbox,total,rank\r\n\
                 '007,100,100,200,1\r\n\
                 '=Ann&<b>,100,0,100,2\r\n\
                 张三,75,0,75,3\r\n\
                 Bo,0,0,0,4\r\n\
                 Cai,0,0,0,4\r\n\
                 Dan,0,0,0,4\r\n\
                 Eve,0,0,0,4\r\n\
                 Fay,0,0,0,4\r\n\
                 Gao,0,0,0,4\r\n";
    assert_eq!(scratch.read("results/scores.csv"), sheet);
    assert_pages_are_in_chinese_and_escaped(&scratch);

    // Another run replaces only the scores of its own problem. The coach has edited the sheet, so
    // that file stays, and the new sheet is written beside it.
    let edited_sheet = sheet.replace("张三,75", "张三,80");
    scratch.write("results/scores.csv", &edited_sheet);
    scratch.write("class/张三/keychest.cpp", for_noip("solution.cpp"));
    json_reports("keychest", &keychest_args);
    assert_eq!(scratch.read("results/scores.csv"), edited_sheet);
    let new_sheet = scratch.read("results/scores-2.csv");
    let top_rows = "'007,100,100,200,1\r\n'=Ann&<b>,100,0,100,2\r\n张三,100,0,100,2\r\n";
    assert!(new_sheet.contains(top_rows), "{new_sheet}");
}

#[test]
#[ignore = "needs g++"]
fn a_misnamed_source_is_told_so_even_if_it_does_not_compile() {
    let scratch = Scratch::new();
    let source = scratch.write("Bob/Keychest.cpp", "int main() { return x; }");

    let outcome = Subject::named("keychest").run(&["judge", "--noip", &source], "");

    outcome.assert_prints("the file name is wrong");
    assert_eq!(outcome.stdout.matches("was not declared").count(), 1, "{outcome:?}");
}

/// The folders `class` and `tests`. Most students have the right search, and slip in a name.
fn class_with_the_usual_slips() -> Scratch {
    let scratch = Scratch::new();
    let right = for_noip("solution.cpp");
    let right_pushbox = with_file_io("pushbox", "solution.cpp", "pushbox.in", "pushbox.out");
    let copied = format!("// Mine.\n{}", right.replace("    ", "\t"));
    let reads_another_file = with_file_io("keychest", "solution.cpp", "key.in", "keychest.out");
    let uses_no_files = program("keychest", "solution.cpp", &[]);

    scratch.write("class/007/keychest/keychest.cpp", &right);
    scratch.write("class/007/pushbox/pushbox.cpp", right_pushbox);
    scratch.write("class/=Ann&<b>/keychest.cpp", copied);
    // An extra variable keeps Bo, Cai and Gao out of the list of copies of our solution.
    scratch.write("class/Bo/Keychest/keychest.cpp", format!("{right}int bo;"));
    scratch.write("class/Cai/KeyChest.cpp", format!("{right}int cai;"));
    scratch.write("class/Dan/keychest.cpp", reads_another_file);
    scratch.write("class/Eve/keychest.cpp", uses_no_files);
    scratch.write("class/Fay/t1.cpp", "");
    scratch.write("class/Gao/keychest.cpp.txt", format!("{right}int gao;"));
    scratch.write("class/张三/keychest.cpp", for_noip("chest_blocks.cpp"));

    // Only the map of the second test has the chest on the way to the key. So `chest_blocks.cpp`,
    // which takes the chest for a wall, scores 75.
    for (name, map) in [("1.in", "SKB"), ("2.in", "SBK"), ("3.in", "BKS"), ("4.in", "KSB")] {
        scratch.write(&format!("tests/{name}"), format!("1\n1 3\n{map}\n"));
    }
    scratch
}

fn assert_each_slip_is_reported(reports: &[Value]) {
    let keys = ["student", "verdict", "score", "would_score", "mistake"];
    let rows: Vec<_> = reports.iter().map(|report| values_of(report, &keys)).collect();
    assert_eq!(
        rows,
        [
            "007 AC 100.0 null null",
            "=Ann&<b> AC 100.0 null null",
            "Bo NS 0.0 100.0 null",
            "Cai NS 0.0 100.0 null",
            "Dan WA 0.0 100.0 file-io",
            "Eve WA 0.0 100.0 file-io",
            "Fay NS 0.0 null null",
            "Gao NS 0.0 100.0 null",
            "张三 WA 75.0 null chest-blocks",
        ]
    );
    assert_mentions(&report_on(reports, "Bo")["details"], "the folder is wrong");
    assert_mentions(&report_on(reports, "Cai")["details"], "the file name is wrong");
    assert_mentions(&report_on(reports, "Fay")["details"], "t1.cpp");
    assert_mentions(&report_on(reports, "Eve")["advice"][0], "freopen(\"keychest.in\"");
}

/// Also asserts that a student's own page names no classmate.
fn assert_pages_are_in_chinese_and_escaped(scratch: &Scratch) {
    let index = scratch.read("results/index.html");
    // The list of equal sources, in which 标程 is our own solution.
    assert_contains(&index, "<li>标程、007、=Ann&amp;&lt;b&gt;");
    // The mistake of 张三: "cannot cross the chest", with "(1 student)".
    assert_contains(&index, "不能经过宝箱”的搜索一样（1 人）");
    assert_contains(&index, "Cai/KeyChest.cpp");
    assert!(!index.contains("<b>"), "{index}");

    let own_page = scratch.read("results/students/张三.html");
    assert_contains(&own_page, "不能经过宝箱");
    assert_contains(&own_page, "image/svg+xml");
    for classmate in ["Ann&", "Cai<", "Fay<"] {
        assert!(!own_page.contains(classmate), "{classmate} is named in:\n{own_page}");
    }
}

/// The index sums up the whole class, so the verdicts and the pages come from one run.
#[test]
#[ignore = "needs g++"]
fn noip_gives_the_contests_verdict_and_the_pages_say_why() {
    let scratch = class_that_tries_every_rule();
    let class = scratch.path("class");
    let results = scratch.path("results");

    let reports =
        json_reports("keychest", &[&class, "--noip", "--seed", "1", "--report", &results]);

    assert_each_rule_is_applied(&reports);

    let index = scratch.read("results/index.html");
    for status in [">absent<", ">misnamed<", ">not compiled<", ">breaks a rule<"] {
        assert_contains(&index, status);
    }
    assert_contains(&index, "on the way to the key (1 student)");
    // `append` and `copy` are listed among the copies of our solution.
    assert_contains(&index, "our own solution, append");
    assert_contains(&index, ", copy, ");
    assert_contains(&index, "Group 8: There are at most 19 cases");

    let own_page = scratch.read("results/students/wrong.html");
    assert_contains(&own_page, "Group 4: ");
    assert_contains(&own_page, "There are no walls.");
    assert_contains(&own_page, " MB</small>");
    // The page explains each verdict, and shows the source.
    assert_contains(&own_page, "TLE: over the time limit");
    assert_contains(&own_page, "<li class=\"\">int main() {</li>");
}

/// The folder `class`, in which each student is named after what is special about the source.
fn class_that_tries_every_rule() -> Scratch {
    let scratch = Scratch::new();
    let right = for_noip("solution.cpp");
    for (student, first_lines) in [
        // This takes 382 MB, and NOIP counts an array even if it is never used.
        ("array", "int a[100000000];"),
        ("asm", "void f() { asm(\"nop\"); }"),
        ("broken", "?"),
        ("comment", "// #pragma GCC optimize(2) asm\n#ifdef LOCAL\n#include \"my.h\"\n#endif"),
        ("comment-if", "#if 0\n#pragma GCC optimize(2)\n#endif"),
        ("header", "#include \"my.h\""),
        ("pragma", "#pragma GCC optimize(2)"),
        ("pragma-operator", "#define FAST _Pragma(\"GCC optimize(3)\")\n\nFAST"),
    ] {
        scratch.write(&format!("class/{student}/keychest.cpp"), format!("{first_lines}\n{right}"));
        scratch.write(&format!("class/{student}/my.h"), "int mine;");
    }

    // New names do not hide that a source is a copy.
    let renamed = right.replace("rows", "n").replace("fewest_steps", "bfs");
    scratch.write("class/append/keychest.cpp", right.replace("\"w\"", "\"a\""));
    scratch.write("class/copy/keychest.cpp", renamed);
    scratch.write("class/extension/keychest.cc", &right);
    scratch.write("class/nothing/notes.txt", "");
    scratch.write("class/utf16/keychest.cpp", utf16(&right));
    scratch.write("class/wrong/Keychest.cpp", for_noip("chest_blocks.cpp"));
    scratch
}

fn assert_each_rule_is_applied(reports: &[Value]) {
    let keys = ["student", "verdict", "score", "would_score"];
    let rows: Vec<_> = reports.iter().map(|report| values_of(report, &keys)).collect();
    assert_eq!(
        rows,
        [
            "append AC 100.0 null",
            "array MLE 0.0 null",
            "asm CE 0.0 100.0",
            "broken CE 0.0 null",
            "comment AC 100.0 null",
            "comment-if AC 100.0 null",
            "copy AC 100.0 null",
            "extension AC 100.0 null",
            "header CE 0.0 100.0",
            "nothing NS 0.0 null",
            "pragma CE 0.0 100.0",
            "pragma-operator CE 0.0 100.0",
            "utf16 CE 0.0 100.0",
            "wrong NS 0.0 55.0",
        ]
    );
    for (student, reason) in [
        ("asm", "line 1 has assembly"),
        ("broken", "keychest.cpp:1:1: error"),
        ("header", "your own file my.h"),
        ("pragma", "changes the compiler's flags"),
        ("pragma-operator", "line 3 changes the compiler's flags"),
        ("utf16", "UTF-16"),
    ] {
        assert_mentions(&report_on(reports, student)["details"], reason);
    }
    assert_mentions(&report_on(reports, "array")["evidence"], "take 382 MB");
    assert_mentions(&report_on(reports, "append")["warnings"][0], "opens a file with \"a");
    assert_mentions(&report_on(reports, "extension")["warnings"][0], "NOIP takes only C++");
}

#[test]
#[ignore = "needs g++"]
fn would_score_counts_only_the_changes_that_it_names() {
    let scratch = Scratch::new();
    let open_files = r#"freopen("keychest.in", "r", stdin); freopen("keychest.out", "w", stdout);"#;
    // `two-slips` opens no files, and has a second mistake that opening them would not fix.
    let bad_scanf = r#"int main() { std::scanf("%I64d", (long long *)0);"#;
    let two_slips = program("keychest", "solution.cpp", &[("int main() {", bad_scanf)]);
    scratch.write("class/crashes/keychest.cpp", reads_one_map("", "abort();"));
    scratch.write("class/misnamed/Keychest.cpp", reads_one_map("", r#"puts("2");"#));
    scratch.write("class/right-files/keychest.cpp", reads_one_map(open_files, "abort();"));
    scratch.write("class/two-slips/keychest.cpp", format!("#include <cstdio>\n{two_slips}"));
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch.write("tests/2.in", "1\n1 3\nSBK\n");

    let args = [&scratch.path("class"), "--noip", "--tests", &scratch.path("tests")];
    let reports = json_reports("keychest", &args);

    let if_files_used = "it read from keychest.in and wrote to keychest.out";
    let crashes = report_on(&reports, "crashes");
    assert_eq!(crashes["mistake"], "file-io");
    assert_eq!(crashes["would_score"], 0.0);
    assert_eq!(crashes["would_score_if"], if_files_used);

    // It always prints 2, which is right on one test of the two.
    let misnamed = report_on(&reports, "misnamed");
    let if_both = format!("it had the right name and folder, and {if_files_used}");
    assert_eq!(misnamed["would_score"], 50.0);
    assert_eq!(misnamed["would_score_if"], if_both);

    let right_files = report_on(&reports, "right-files");
    assert_eq!(right_files["mistake"], Value::Null);
    assert_eq!(right_files["would_score"], Value::Null);

    assert_eq!(report_on(&reports, "two-slips")["would_score"], 0.0);
}

/// A source that runs the code `before`, reads a map of one row, and runs the code `after`.
fn reads_one_map(before: &str, after: &str) -> String {
    format!(
        r#"#include <cstdio>
        #include <cstdlib>
        int main() {{
            {before}
            int count, rows, cols;
            char room[9];
            scanf("%d %d %d %s", &count, &rows, &cols, room);
            {after}
        }}"#
    )
}

#[test]
#[ignore = "needs g++"]
fn noip_compiles_as_cpp14_and_does_not_define_online_judge() {
    let guard = "#if defined(ONLINE_JUDGE) || __cplusplus != 201402\n#error\n#endif";

    let outcome = stress_under_noip(&format!("{guard}\n{}", for_noip("solution.cpp")));

    outcome.assert_code(0);
}

#[test]
#[ignore = "needs g++"]
fn noip_forgives_spaces_at_the_ends_of_lines_but_not_empty_lines() {
    let right = for_noip("solution.cpp");

    let spaces = stress_under_noip(&right.replace(r#"<< "\n""#, r#"<< "  \n""#));
    assert_eq!(spaces.code, Some(0), "{spaces:?}");
    // Without `--noip`, such spaces get a warning that some judges call them a presentation error.
    assert!(!spaces.stderr.contains("Presentation"), "{spaces:?}");

    let empty_lines = stress_under_noip(&right.replace(r#"<< "\n""#, r#"<< "\n\n""#));
    assert!(empty_lines.stdout.starts_with("Wrong answer: "), "{empty_lines:?}");
}

#[test]
#[ignore = "needs g++"]
fn stress_refuses_what_noip_forbids() {
    let right = for_noip("solution.cpp");

    let too_long = format!("{right}//{}", "x".repeat(103_000));
    stress_under_noip(&too_long).assert_says(CANNOT_RUN, "over the limit of 100 KB");

    let with_pragma = format!("#pragma GCC optimize(2)\n{right}");
    stress_under_noip(&with_pragma).assert_says(CANNOT_RUN, "NOIP forbids");
}

#[test]
#[ignore = "needs g++"]
fn stress_under_noip_warns_of_a_wrong_file_name() {
    let outcome = stress("keychest", "Sol.cpp", for_noip("solution.cpp"), "--noip --cases 40");

    outcome.assert_says(0, "would score 0");
}

#[test]
#[ignore = "needs g++"]
fn a_source_that_opens_the_contests_files_is_told_to_add_noip() {
    let options = format!("--cases 40 {TIME_FOR_DIAGNOSIS}");

    let outcome = stress("keychest", "keychest.cpp", for_noip("solution.cpp"), &options);

    outcome.assert_prints("add --noip");
}

#[test]
#[ignore = "needs g++"]
fn a_huge_unused_array_is_only_a_warning_without_noip() {
    let source = format!("int a[100000000];\n{}", program("keychest", "solution.cpp", &[]));

    let outcome = stress("keychest", "keychest.cpp", source, "--cases 40");

    outcome.assert_says(0, "take 382 MB");
}

fn stress_under_noip(source: &str) -> Outcome {
    stress("keychest", "keychest.cpp", source, "--cases 40 --noip")
}

/// A program of keychest's `problem/solutions`, changed to open the files that NOIP demands.
fn for_noip(name: &str) -> String {
    with_file_io("keychest", name, "keychest.in", "keychest.out")
}

/// A program of the tool's `problem/solutions`, changed to read the file `input` and to write the
/// file `output`.
fn with_file_io(tool: &str, name: &str, input: &str, output: &str) -> String {
    let open_input = format!(r#"freopen("{input}", "r", stdin)"#);
    let open_output = format!(r#"freopen("{output}", "w", stdout)"#);
    let start = format!("int main() {{\nif (!{open_input} || !{open_output}) return 0;");
    let solution = program(tool, name, &[("int main() {", &start)]);
    format!("#include <cstdio>\n{solution}")
}

/// The reports that `judge --json` prints, one for each source or student. There is at least one.
pub(crate) fn json_reports(tool: &str, args: &[&str]) -> Vec<Value> {
    let outcome = Outcome::of(Subject::named(tool).command().args(["judge", "--json"]).args(args));
    // The code is 1 if any source is not accepted.
    assert!(matches!(outcome.code, Some(0 | 1)), "{outcome:?}");
    assert!(!outcome.stdout.is_empty(), "{outcome:?}");
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn report_on<'a>(reports: &'a [Value], student: &str) -> &'a Value {
    reports.iter().find(|report| report["student"] == student).unwrap()
}

/// The values of these `keys` on one line, with no quotes around the strings.
fn values_of(report: &Value, keys: &[&str]) -> String {
    let values: Vec<_> = keys.iter().map(|&key| report[key].to_string()).collect();
    values.join(" ").replace('"', "")
}

/// Asserts that `value` is a string that holds `text`.
#[track_caller]
pub(crate) fn assert_mentions(value: &Value, text: &str) {
    let holds_text = value.as_str().is_some_and(|string| string.contains(text));
    assert!(holds_text, "expected {text:?} in {value}");
}
