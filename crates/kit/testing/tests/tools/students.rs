//! `judge` finds every student, under the right name. No compiler is needed for that.

use std::io::{Cursor, Write};
use std::path::Path;

use gridtest::Outcome;
use serde_json::Value;
use zip::CompressionMethod::{Deflated, Stored};
use zip::write::SimpleFileOptions;

use crate::{Scratch, Subject};

fn class_of(files: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    files.iter().for_each(|file| drop(scratch.write(file, "begin end.")));
    scratch
}

fn judge(scratch: &Scratch, args: &str) -> Outcome {
    let mut command = Subject::named("keychest").command();
    command.args(["judge", "--json", "--noip", "--tests", "tests"]).args(args.split(' '));
    Outcome::of(command.current_dir(scratch.path("")).env("PATH", ""))
}

/// Each student, with the source that is judged.
#[track_caller]
fn found(outcome: &Outcome) -> String {
    let entry = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        let [student, file] = ["student", "file"].map(|key| report[key].as_str().unwrap_or("-"));
        format!("{student}={file}")
    };
    assert!(!outcome.stdout.is_empty(), "{outcome:?}");
    outcome.stdout.lines().map(entry).collect::<Vec<_>>().join(" ")
}

pub(crate) fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        // Starting the compressor takes longer than writing a small file.
        let method = if bytes.len() < 1000 { Stored } else { Deflated };
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_students_are_where_the_sources_are() {
    for (files, students) in [
        (
            "README.md statement/day1.pdf answers/A/keychest/keychest.cpp answers/B/keychest.cpp answers/C/x.txt",
            "A=answers/A/keychest/keychest.cpp B=answers/B/keychest.cpp C=-",
        ),
        (
            "room1/A/keychest.cpp room1/B/pushbox.cpp room2/C/keychest.cpp",
            "A=room1/A/keychest.cpp B=- C=room2/C/keychest.cpp",
        ),
        (
            "room1/Li/keychest.cpp room2/Li/keychest.cpp room2/Wu/keychest.cpp",
            "Wu=room2/Wu/keychest.cpp room1/Li=room1/Li/keychest.cpp room2/Li=room2/Li/keychest.cpp",
        ),
        (
            "contest.cdf data/keychest/1.in data/pushbox/checker.cpp source/A/keychest/keychest.cpp source/B/keychest.cpp",
            "A=source/A/keychest/keychest.cpp B=source/B/keychest.cpp",
        ),
        ("A/day1/keychest.cpp B/day1/keychest.cpp", "A=A/day1/keychest.cpp B=B/day1/keychest.cpp"),
        ("keychest.cpp pushbox.cpp", "class=keychest.cpp"),
        ("keychest/keychest.cpp pushbox/pushbox.cpp", "class=keychest/keychest.cpp"),
        ("A.cpp B.cpp.txt C.rar", "A=A.cpp B=B.cpp.txt C=C.rar"),
        (
            "keychest.Ann.cpp pushbox.Ann.cpp Bob_keychest.cpp pushbox-Cy.cpp",
            "Ann=keychest.Ann.cpp Bob=Bob_keychest.cpp Cy=-",
        ),
        (
            "A/day1/keychest.cpp A/day2/pushbox.cpp B/Desktop/code/keychest.cpp",
            "A=A/day1/keychest.cpp B=B/Desktop/code/keychest.cpp",
        ),
        (
            "A/keychest.cpp A/backup/monday/keychest.cpp A/backup/friday/keychest.cpp late/B/keychest.cpp",
            "A=A/keychest.cpp B=late/B/keychest.cpp",
        ),
        ("A.cpp 补交/B.cpp", "A=A.cpp B=补交/B.cpp"),
        ("A/keychest.cpp 班超/main.cpp", "A=A/keychest.cpp 班超=-"),
        (
            "A/keychest.cpp B/keychest.cpp.txt C.rar",
            "A=A/keychest.cpp B=B/keychest.cpp.txt C=C.rar",
        ),
    ] {
        let files: Vec<_> = files.split(' ').map(|file| format!("class/{file}")).collect();
        let scratch = class_of(&files.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(found(&judge(&scratch, "class")), students);
        let members: Vec<_> = files.iter().map(|file| (&file[..], &b""[..])).collect();
        scratch.write("packed/class.ZIP", zip_of(&members));
        assert_eq!(found(&judge(&scratch, "packed/class.ZIP")), students);
    }
}

#[test]
fn what_is_not_judged_is_named_and_what_is_ambiguous_is_refused() {
    let files = ["class/A/keychest.cpp", "class/A/old/keychest.cpp", "class/B/keychest.cpp"];
    let scratch = class_of(&[&files[..], &["class/B/brute.cpp", "class/C.docx"]].concat());
    let outcome = judge(&scratch, "class");
    outcome
        .assert_says(1, "A/keychest.cpp is judged, and not A/old/keychest.cpp, because its name");
    outcome.assert_says(1, "not judged: C.docx, B/brute.cpp");

    let deeper = ["class/more/C/keychest.cpp", "class/more/D/keychest.cpp"];
    let scratch = class_of(&[&files[..], &deeper].concat());
    let outcome = judge(&scratch, "class --report r");
    outcome.assert_says(1, "whether class/more is one student or holds students");
    outcome.assert_says(1, "class --report r --student class/more\n");
    outcome.assert_says(1, "class --report r --class class/more\n");
    assert_eq!(outcome.stdout, "");
    assert!(!Path::new(&scratch.path("r")).exists());

    let answered = found(&judge(&scratch, "class --report r --class class/more"));
    assert!(answered.ends_with("C=more/C/keychest.cpp D=more/D/keychest.cpp"), "{answered}");
    assert_eq!(found(&judge(&scratch, "class --report r")), answered);
    let corrected = judge(&scratch, "class --report r --student class/more");
    assert!(found(&corrected).ends_with("more=more/C/keychest.cpp"), "{corrected:?}");
    corrected.assert_says(1, "leave the score sheet: C, D");
}

#[test]
fn a_student_in_the_wrong_folder_is_noticed() {
    let scratch = class_of(&["class/Bob/keychest.cpp", "class/Bob/Cy/keychest.cpp"]);
    judge(&scratch, "class").assert_says(1, "Bob/Cy/keychest.cpp may be another student's");
    scratch.write("class/新建文件夹/孙七/keychest.cpp", "");
    judge(&scratch, "class").assert_says(1, "whether class/新建文件夹 is one student");
}

#[test]
fn our_own_folders_are_no_students() {
    let scratch = class_of(&["class/A/keychest.cpp"]);
    let samples = ["statement", "--samples", &scratch.path("class/samples")];
    Subject::named("keychest").run(&samples, "").assert_says(0, "the samples are in");
    judge(&scratch, "class --report class/first");
    assert_eq!(found(&judge(&scratch, "class --report class/second")), "A=A/keychest.cpp");
}

#[test]
fn a_flat_class_is_told_that_its_names_were_not_checked() {
    let scratch = class_of(&["class/Ann.cpp", "class/Bob.cpp"]);
    judge(&scratch, "class").assert_says(1, "the names of Ann.cpp, Bob.cpp were not checked");
}

#[test]
fn one_student_never_stops_another() {
    let long = "x".repeat(70);
    let mut names = vec![format!("{long}1.cpp"), format!("{long}2.cpp")];
    names.extend(["A/keychest.cpp", "B/keychest.cpp", "C.zip", "../D.cpp"].map(str::to_owned));
    names.extend((0..20_001).map(|number| format!("B/more/{number}.h")));
    let members: Vec<_> = names.iter().map(|name| (&name[..], &b""[..])).collect();
    let scratch = class_of(&[]);
    scratch.write("all.zip", zip_of(&members));
    let outcome = judge(&scratch, "all.zip");
    assert_eq!(
        found(&outcome),
        format!(
            "A=A/keychest.cpp B=B/keychest.cpp C=C.zip {long}1={long}1.cpp {long}2={long}2.cpp"
        )
    );
    assert_eq!(outcome.stdout.matches("needs g++").count(), 4, "{outcome:?}");
    assert!(outcome.stdout.contains("is damaged"), "{outcome:?}");
}

#[test]
fn a_student_may_hand_in_a_zip() {
    let scratch = class_of(&["class/A/keychest.cpp"]);
    scratch.write("class/B.zip", zip_of(&[("keychest/keychest.cpp", b"")]));
    scratch.write("class/C.zip", zip_of(&[("C/keychest.cpp", b""), ("C/pushbox.cpp", b"")]));
    assert_eq!(
        found(&judge(&scratch, "class")),
        "A=A/keychest.cpp B=B.zip/keychest/keychest.cpp C=C.zip/keychest.cpp"
    );
    assert_eq!(found(&judge(&scratch, "class/B.zip")), "B=keychest/keychest.cpp");
    assert_eq!(found(&judge(&scratch, "class/C.zip")), "C=keychest.cpp");
}

#[test]
fn an_export_from_hydro_has_a_student_for_each_user() {
    let names = ["U2_P7_R65f0_S1@100.cc.cc14o2", "U3_P7_R65f1.py.py3", "U3_P8_R65f2.cc"];
    let scratch = class_of(&[]);
    scratch.write("one.zip", zip_of(&[(names[0], b""), (names[1], b"")]));
    scratch.write("two.zip", zip_of(&names.map(|name| (name, &b""[..]))));
    let both = format!("U2={} U3={}", names[0], names[1]);
    assert_eq!(found(&judge(&scratch, "one.zip")), both);
    judge(&scratch, "two.zip").assert_says(1, "are [P7, P8]; give --problem");
    assert_eq!(found(&judge(&scratch, "two.zip --problem P7")), both);
    assert_eq!(found(&judge(&scratch, "two.zip --problem 8")), format!("U2=- U3={}", names[2]));

    scratch.write("three.zip", zip_of(&[("U2_P7_R65f0.cc", b""), ("U2_P7_R65f9.go", b"")]));
    let outcome = judge(&scratch, "three.zip");
    assert_eq!(found(&outcome), "U2=U2_P7_R65f9.go");
    assert!(outcome.stdout.contains(r#""verdict":"NJ""#), "{outcome:?}");
    outcome.assert_says(1, "because it is the user's last record");
}

#[test]
fn the_names_in_one_zip_have_one_encoding() {
    let mut zip = zip_of(&[
        ("class/AAAA/keychest.cpp", b""),
        ("class/AAAA/BBBB.txt", b""),
        ("class/BBBB/keychest.cpp", b""),
        ("class/BBBB/screen 12:30.png", b""),
        ("__MACOSX/class/x", b""),
    ]);
    // The library writes only UTF-8. The first of these names in GBK is valid UTF-8 too.
    for (old, new) in [(b"AAAA", b"\xd6\xa3\xce\xb0"), (b"BBBB", b"\xd5\xc5\xc8\xfd")] {
        while let Some(at) = zip.windows(4).position(|bytes| bytes == old) {
            zip[at..at + 4].copy_from_slice(new);
        }
    }
    let scratch = class_of(&[]);
    scratch.write("class.zip", zip);
    assert_eq!(
        found(&judge(&scratch, "class.zip")),
        "张三=张三/keychest.cpp 郑伟=郑伟/keychest.cpp"
    );
}

#[test]
#[cfg(unix)]
fn a_page_keeps_a_name_that_windows_allows() {
    let scratch = class_of(&["class/a:b/keychest.cpp", "class/con/keychest.cpp"]);
    judge(&scratch, "class --report r");
    scratch.write("late/a*b/keychest.cpp", "");
    judge(&scratch, "late --report r");
    for (page, student) in [("a_b", "a:b"), ("a_b-2", "a*b"), ("_con_", "con")] {
        assert!(scratch.read(&format!("r/students/{page}.html")).contains(student), "{page}");
    }
}

#[test]
#[ignore = "slow"]
fn only_sources_are_unpacked_and_none_leaves_its_folder() {
    let scratch = class_of(&[]);
    let outside = scratch.path("outside.cpp");
    for name in ["../outside.cpp", "a\\..\\..\\outside.cpp", &outside, "C:outside.cpp"] {
        scratch.write("a.zip", zip_of(&[(name, b"x")]));
        judge(&scratch, "a.zip").assert_says(1, "leads out of");
    }
    assert!(!Path::new(&outside).exists());
    let huge = vec![0; 280 << 20];
    scratch.write("a.zip", zip_of(&[("A/keychest.cpp", b""), ("A/keychest.out", &huge)]));
    assert_eq!(found(&judge(&scratch, "a.zip")), "a=keychest.cpp");
    scratch.write("a.zip", zip_of(&[("A.zip", &huge), ("B/keychest.cpp", b"")]));
    let outcome = judge(&scratch, "a.zip");
    assert_eq!(found(&outcome), "A=A.zip B=B/keychest.cpp");
    assert!(outcome.stdout.contains("at most 256 MB"), "{outcome:?}");
    scratch.write("a.zip", "no zip");
    judge(&scratch, "a.zip").assert_says(1, "is damaged");
}
