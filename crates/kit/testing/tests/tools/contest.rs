//! `judge --noip --report`: a class, its scores and its pages.

use serde_json::Value;

use crate::stress::{program, stress};
use crate::{Scratch, Subject};

/// A bundled solution that reads `input` and writes `output`.
fn with_files(tool: &str, name: &str, [input, output]: [&str; 2]) -> String {
    let opening = format!(
        "int main() {{\nif (!freopen(\"{input}\", \"r\", stdin) || !freopen(\"{output}\", \"w\", stdout)) return 0;"
    );
    format!("#include <cstdio>\n{}", program(tool, name, &[("int main() {", &opening)]))
}

fn keychest(name: &str) -> String {
    with_files("keychest", name, ["keychest.in", "keychest.out"])
}

pub(crate) fn judge(tool: &str, args: &[&str]) -> Vec<Value> {
    let outcome = Subject::named(tool).run(&[&["judge", "--json"], args].concat(), "");
    assert!(matches!(outcome.code, Some(0 | 1)) && !outcome.stdout.is_empty(), "{outcome:?}");
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs g++"]
fn a_class_gets_one_sheet_and_a_page_for_each_student() {
    let scratch = Scratch::new();
    let right = keychest("solution.cpp");
    for (path, source) in [
        ("007/keychest/keychest.cpp", right.clone()),
        (
            "007/pushbox/pushbox.cpp",
            with_files("pushbox", "solution.cpp", ["pushbox.in", "pushbox.out"]),
        ),
        ("=Ann&<b>/keychest.cpp", format!("// Mine.\n{}", right.replace("    ", "\t"))),
        ("Bo/Keychest/keychest.cpp", format!("{right}int bo;")),
        ("Cai/KeyChest.cpp", format!("{right}int cai;")),
        ("Dan/keychest.cpp", with_files("keychest", "solution.cpp", ["key.in", "keychest.out"])),
        ("Eve/keychest.cpp", program("keychest", "solution.cpp", &[])),
        ("Fay/t1.cpp", String::new()),
        ("Gao/keychest.cpp.txt", format!("{right}int gao;")),
        ("张三/keychest.cpp", keychest("chest_blocks.cpp")),
    ] {
        scratch.write(&format!("class/{path}"), source);
    }
    // The room of the second test has the chest in the way.
    for (name, room) in [("1.in", "SKB"), ("2.in", "SBK"), ("3.in", "BKS"), ("4.in", "KSB")] {
        scratch.write(&format!("tests/{name}"), format!("1\n1 3\n{room}\n"));
    }
    let (class, results, tests) =
        (scratch.path("class"), scratch.path("results"), scratch.path("tests"));
    let args = [&class[..], "--noip", "--report", &results, "--time-limit", "20"];
    let reports = judge("keychest", &[&args[..], &["--tests", &tests]].concat());
    let summary = |report: &Value| {
        ["student", "verdict", "score", "would_score", "mistake"]
            .map(|key| report[key].to_string())
            .join(" ")
            .replace('"', "")
    };
    assert_eq!(
        reports.iter().map(summary).collect::<Vec<_>>(),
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
    let details = |index: usize| reports[index]["details"].as_str().unwrap();
    assert!(
        details(2).contains("the folder is wrong") && details(3).contains("the file name is wrong")
    );

    assert!(details(6).contains("t1.cpp"));
    assert!(reports[5]["advice"][0].as_str().unwrap().contains("freopen(\"keychest.in\""));

    judge("pushbox", &[&args[..], &["--lang", "zh"]].concat());
    let sheet = "\u{feff}student,keychest,pushbox,total,rank\r\n'007,100,100,200,1\r\n'=Ann&<b>,100,0,100,2\r\n张三,75,0,75,3\r\n\
                 Bo,0,0,0,4\r\nCai,0,0,0,4\r\nDan,0,0,0,4\r\nEve,0,0,0,4\r\nFay,0,0,0,4\r\nGao,0,0,0,4\r\n";
    assert_eq!(scratch.read("results/scores.csv"), sheet);
    let (index, own) =
        (scratch.read("results/index.html"), scratch.read("results/students/张三.html"));
    assert!(
        index.contains("<li>标程、007、=Ann&amp;&lt;b&gt;")
            && index.contains("不能经过宝箱”的搜索一样（1 人）")
            && index.contains("Cai/KeyChest.cpp")
            && !index.contains("<b>"),
        "{index}"
    );
    assert!(
        own.contains("不能经过宝箱")
            && own.contains("image/svg+xml")
            && ["Ann&", "Cai<", "Fay<"].iter().all(|name| !own.contains(name))
    );

    // A second run replaces only its own problem, and nothing that the coach has edited.
    let edited = sheet.replace("张三,75", "张三,80");
    scratch.write("results/scores.csv", &edited);
    scratch.write("class/张三/keychest.cpp", right);
    judge("keychest", &[&args[..], &["--tests", &tests]].concat());
    assert_eq!(scratch.read("results/scores.csv"), edited);
    assert!(
        scratch
            .read("results/scores-2.csv")
            .contains("'007,100,100,200,1\r\n'=Ann&<b>,100,0,100,2\r\n张三,100,0,100,2\r\n")
    );
}

#[test]
#[ignore = "needs g++"]
fn noip_has_its_own_flags_files_and_comparison() {
    let test = |source: String, options: &str| {
        stress("keychest", "keychest.cpp", source, &format!("--cases 40 {options}"))
    };
    let right = keychest("solution.cpp");
    let no_define =
        format!("#if defined(ONLINE_JUDGE) || __cplusplus != 201402\n#error\n#endif\n{right}");
    assert_eq!(test(no_define, "--noip").code, Some(0));
    assert!(test(right.clone(), "").stdout.contains("add --noip"));
    let spaced = test(right.replace("<< \"\\n\"", "<< \"  \\n\""), "--noip");
    assert_eq!((spaced.code, spaced.stderr.contains("Presentation")), (Some(0), false));
    assert!(
        test(right.replace("<< \"\\n\"", "<< \"\\n\\n\""), "--noip")
            .stdout
            .starts_with("Wrong answer: ")
    );
    test(format!("{right}//{}", "x".repeat(103_000)), "--noip")
        .assert_says(2, "over the limit of 100 KB");
    stress("keychest", "Sol.cpp", right, "--noip --cases 40").assert_says(0, "would score 0");
}

#[test]
#[ignore = "needs g++"]
fn noip_gives_the_contests_verdict_and_the_pages_say_why() {
    let (scratch, right) = (Scratch::new(), keychest("solution.cpp"));
    let utf16 = format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let before = |text: &str| format!("{text}\n{right}").into_bytes();
    let class = [
        (
            "append",
            right.replace("\"w\"", "\"a\"").into(),
            "AC 100.0 null",
            "opens a file with \\\"a",
        ),
        ("array", before("int a[100000000];"), "MLE 0.0 null", "take 382 MB"),
        ("asm", before("void f() { asm(\"nop\"); }"), "CE 0.0 100.0", "line 1 has assembly"),
        ("broken", before("?"), "CE 0.0 null", "error"),
        (
            "comment",
            before("// #pragma GCC optimize(2) asm\n#ifdef LOCAL\n#include \"my.h\"\n#endif"),
            "AC 100.0 null",
            "",
        ),
        ("comment-if", before("#if 0\n#pragma GCC optimize(2)\n#endif"), "AC 100.0 null", ""),
        (
            "copy",
            right.replace("rows", "n").replace("fewest_steps", "bfs").into(),
            "AC 100.0 null",
            "",
        ),
        ("header", before("#include \"my.h\""), "CE 0.0 100.0", "your own file my.h"),
        (
            "pragma",
            before("#pragma GCC optimize(2)"),
            "CE 0.0 100.0",
            "changes the compiler's flags",
        ),
        (
            "pragma-operator",
            before("#define FAST _Pragma(\"GCC optimize(3)\")\n\nFAST"),
            "CE 0.0 100.0",
            "line 3 changes the compiler's flags",
        ),
        ("utf16", utf16, "CE 0.0 100.0", "UTF-16"),
    ];
    for (student, source, ..) in &class {
        scratch.write(&format!("class/{student}/keychest.cpp"), source);
        scratch.write(&format!("class/{student}/my.h"), "int mine;");
    }
    scratch.write("class/y/keychest.cc", &right);
    scratch.write("class/z/Keychest.cpp", keychest("chest_blocks.cpp"));
    scratch.write("class/zz/notes.txt", "");
    let reports =
        judge("keychest", &[&scratch.path("class"), "--noip", "--report", &scratch.path("r")]);
    for ((student, _, result, reason), report) in class.iter().zip(&reports) {
        let found = ["verdict", "score", "would_score"].map(|key| report[key].to_string());
        assert_eq!(found.join(" ").replace('"', ""), *result, "{student}");
        assert!(report.to_string().contains(reason), "{report}");
    }
    assert!(reports[class.len()]["warnings"].to_string().contains("NOIP takes only C++"));

    let (index, own) = (scratch.read("r/index.html"), scratch.read("r/students/z.html"));
    for part in [
        ">absent<",
        ">misnamed<",
        ">not compiled<",
        ">breaks a rule<",
        "on the way to the key (1 student)",
        "our own solution, append",
        ", copy, ",
        "Group 8: There are at most 19 cases",
    ] {
        assert!(index.contains(part), "{part}\n{index}");
    }
    for part in [
        "Group 4: ",
        "There are no walls.",
        " MB</small>",
        "TLE: over the time limit",
        "<li class=\"\">int main() {</li>",
    ] {
        assert!(own.contains(part), "{part}\n{own}");
    }

    let array = format!("int a[100000000];\n{}", program("keychest", "solution.cpp", &[]));
    stress("keychest", "keychest.cpp", array, "--cases 40").assert_says(0, "take 382 MB");
    stress("keychest", "keychest.cpp", &class[8].1, "--noip").assert_says(2, "NOIP forbids");
}

#[test]
#[ignore = "needs g++"]
fn would_score_counts_only_the_changes_that_it_names() {
    let scratch = Scratch::new();
    let files = r#"freopen("keychest.in", "r", stdin); freopen("keychest.out", "w", stdout);"#;
    let body =
        "int count, rows, cols; char room[9]; scanf(\"%d %d %d %s\", &count, &rows, &cols, room);";
    let source = |start: &str, end: &str| {
        format!("#include <cstdio>\n#include <cstdlib>\nint main() {{ {start} {body} {end} }}")
    };
    scratch.write("class/crashes/keychest.cpp", source("", "abort();"));
    scratch.write("class/misnamed/Keychest.cpp", source("", "puts(\"2\");"));
    scratch.write("class/right-files/keychest.cpp", source(files, "abort();"));
    let solution = program(
        "keychest",
        "solution.cpp",
        &[("int main() {", "int main() { std::scanf(\"%I64d\", (long long *)0);")],
    );
    scratch.write("class/two-slips/keychest.cpp", format!("#include <cstdio>\n{solution}"));
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch.write("tests/2.in", "1\n1 3\nSBK\n");

    let reports =
        judge("keychest", &[&scratch.path("class"), "--noip", "--tests", &scratch.path("tests")]);
    let uses_files = "it read from keychest.in and wrote to keychest.out";
    assert_eq!(reports[0]["mistake"], "file-io");
    assert_eq!(reports[0]["would_score"], 0.0);
    assert_eq!(reports[0]["would_score_if"], uses_files);
    assert_eq!(reports[1]["would_score"], 50.0);
    assert_eq!(
        reports[1]["would_score_if"],
        format!("it had the right name and folder, and {uses_files}")
    );
    assert_ne!(reports[2]["mistake"], "file-io");
    assert_eq!(reports[2]["would_score"], Value::Null);
    assert_eq!(reports[3]["would_score"], 0.0);
}
