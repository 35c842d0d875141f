//! `judge` finds every student, under the right name. No compiler is needed for that. One
//! test needs one, to show that a student cannot use a classmate's source.

use std::io::{Cursor, Write};
use std::path::Path;

use gridtest::Outcome;
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::contest::json_reports;
use crate::stress::program;
use crate::{Scratch, Subject};

// The students are where the sources are. `A=x.cpp` means that the student A is judged on `x.cpp`,
// and `A=-` that A has no source. A room is a folder of students, as for one exam room.

#[test]
fn folders_that_hold_no_student_are_passed_over() {
    assert_finds(
        &[
            "README.md",
            "statement/day1.pdf",
            "answers/A/keychest/keychest.cpp",
            "answers/B/keychest.cpp",
            "answers/C/x.txt",
        ],
        "A=answers/A/keychest/keychest.cpp B=answers/B/keychest.cpp C=-",
    );
    // This is how the judging program LemonLime keeps a contest.
    assert_finds(
        &[
            "contest.cdf",
            "data/keychest/1.in",
            "data/pushbox/checker.cpp",
            "source/A/keychest/keychest.cpp",
            "source/B/keychest.cpp",
        ],
        "A=source/A/keychest/keychest.cpp B=source/B/keychest.cpp",
    );
}

#[test]
fn a_room_is_in_a_name_only_to_tell_namesakes_apart() {
    assert_finds(
        &["room1/A/keychest.cpp", "room1/B/pushbox.cpp", "room2/C/keychest.cpp"],
        "A=room1/A/keychest.cpp B=- C=room2/C/keychest.cpp",
    );
    assert_finds(
        &["room1/Li/keychest.cpp", "room2/Li/keychest.cpp", "room2/Wu/keychest.cpp"],
        "Wu=room2/Wu/keychest.cpp room1/Li=room1/Li/keychest.cpp room2/Li=room2/Li/keychest.cpp",
    );
}

#[test]
fn a_students_own_folders_are_no_students() {
    assert_finds(
        &["A/day1/keychest.cpp", "B/day1/keychest.cpp"],
        "A=A/day1/keychest.cpp B=B/day1/keychest.cpp",
    );
    assert_finds(
        &["A/day1/keychest.cpp", "A/day2/pushbox.cpp", "B/Desktop/code/keychest.cpp"],
        "A=A/day1/keychest.cpp B=B/Desktop/code/keychest.cpp",
    );
    assert_finds(
        &[
            "A/keychest.cpp",
            "A/backup/monday/keychest.cpp",
            "A/backup/friday/keychest.cpp",
            "late/B/keychest.cpp",
        ],
        "A=A/keychest.cpp B=late/B/keychest.cpp",
    );
}

#[test]
fn a_folder_whose_sources_have_the_problems_names_is_one_student() {
    assert_finds(&["keychest.cpp", "pushbox.cpp"], "class=keychest.cpp");
    assert_finds(&["keychest/keychest.cpp", "pushbox/pushbox.cpp"], "class=keychest/keychest.cpp");
}

#[test]
fn a_file_may_have_its_students_name() {
    assert_finds(&["A.cpp", "B.cpp.txt", "C.rar"], "A=A.cpp B=B.cpp.txt C=C.rar");
    assert_finds(
        &["keychest.Ann.cpp", "pushbox.Ann.cpp", "Bob_keychest.cpp", "pushbox-Cy.cpp"],
        "Ann=keychest.Ann.cpp Bob=Bob_keychest.cpp Cy=-",
    );
    assert_finds(
        &["A/keychest.cpp", "B/keychest.cpp.txt", "C.rar"],
        "A=A/keychest.cpp B=B/keychest.cpp.txt C=C.rar",
    );
}

#[test]
fn a_chinese_word_for_a_room_is_told_from_a_name() {
    // 补交 means "handed in late". 班超 is a name, although 班 means "class".
    assert_finds(&["A.cpp", "补交/B.cpp"], "A=A.cpp B=补交/B.cpp");
    assert_finds(&["A/keychest.cpp", "班超/main.cpp"], "A=A/keychest.cpp 班超=-");
}

/// Asserts that a class of these `files` has these `students`, as a folder and as a zip file.
#[track_caller]
fn assert_finds(files: &[&str], students: &str) {
    let paths: Vec<_> = files.iter().map(|file| format!("class/{file}")).collect();
    let scratch = with_files(&paths);
    scratch.write("packed/class.ZIP", zip_of_empty_files(&paths));

    assert_eq!(students_in(&judge(&scratch, "class")), students);
    assert_eq!(students_in(&judge(&scratch, "packed/class.ZIP")), students);
}

#[test]
fn our_own_folders_are_no_students() {
    let scratch = with_files(&["class/A/keychest.cpp"]);
    let write_samples = ["statement", "--samples", &scratch.path("class/samples")];
    Subject::named("keychest").run(&write_samples, "").assert_says(0, "the samples are in");
    judge(&scratch, "class --report class/first").assert_says(1, "index.html");

    let outcome = judge(&scratch, "class --report class/second");

    assert_eq!(students_in(&outcome), "A=A/keychest.cpp");
}

// What is not certain is said.

#[test]
fn what_is_not_judged_is_named() {
    let scratch = with_files(&[
        "class/A/keychest.cpp",
        "class/A/old/keychest.cpp",
        "class/B/keychest.cpp",
        "class/B/brute.cpp",
        "class/C.docx",
    ]);

    let outcome = judge(&scratch, "class");

    let choice = "A/keychest.cpp is judged, and not A/old/keychest.cpp, because its name";
    outcome.assert_says(1, choice);
    outcome.assert_says(1, "not judged: C.docx, B/brute.cpp");
}

#[test]
fn a_student_whose_folders_were_not_all_searched_is_not_said_to_have_no_source() {
    let too_deep = too_deep_folder("B");
    let scratch = with_test();
    let files = ["A/keychest.cpp".to_owned(), format!("{too_deep}/keychest.cpp")];
    scratch.write("class.zip", zip_of_empty_files(&files));

    let outcome = judge(&scratch, "class.zip");

    outcome.assert_says(1, &format!("{NOT_SEARCHED}{too_deep}\n"));
    let report_on_b: Value = serde_json::from_str(outcome.stdout.lines().nth(1).unwrap()).unwrap();
    assert_eq!(report_on_b["student"], "B");
    assert_eq!(report_on_b["verdict"], "NJ");
}

#[test]
fn a_folder_that_was_not_searched_is_named_outside_a_contest_too() {
    let too_deep = too_deep_folder("all");
    let scratch = with_test();
    let files = ["all/a.cpp".to_owned(), format!("{too_deep}/b.cpp")];
    scratch.write("all.zip", zip_of_empty_files(&files));

    let mut command = Subject::named("keychest").command();
    command.current_dir(scratch.path("")).env("PATH", "");
    let outcome = Outcome::of(command.args(["judge", "--tests", "tests", "all.zip"]));

    let below_all = too_deep.strip_prefix("all/").unwrap();
    outcome.assert_says(1, &format!("{NOT_SEARCHED}{below_all}\n"));
}

const NOT_SEARCHED: &str = "these folders are not searched, because each is 32 levels deep or \
    comes after the first 100000 files and folders: ";

/// The path of the first folder below `top` that is too deep to be searched.
fn too_deep_folder(top: &str) -> String {
    format!("{top}{}", "/d".repeat(32))
}

#[test]
#[cfg(unix)]
fn a_linked_student_in_a_linked_room_is_named_and_not_dropped() {
    use std::os::unix::fs::symlink;

    let scratch =
        with_files(&["class/room1/A/keychest.cpp", "far/B/keychest.cpp", "home/keychest.cpp"]);
    symlink(scratch.path("far"), scratch.path("class/room2")).unwrap();
    symlink(scratch.path("home"), scratch.path("far/C")).unwrap();

    let outcome = judge(&scratch, "class");

    let report_on_c: Value = serde_json::from_str(outcome.stdout.lines().nth(2).unwrap()).unwrap();
    assert_eq!(report_on_c["student"], "C");
    assert_eq!(report_on_c["verdict"], "NJ");
    outcome.assert_prints("a link inside a linked folder");
}

#[test]
fn a_damaged_zip_beside_a_students_source_is_named() {
    let scratch =
        with_files(&["class/A/keychest.cpp", "class/A/final.zip", "class/B/keychest.cpp"]);

    judge(&scratch, "class").assert_says(1, "not judged: A/final.zip");
}

#[test]
fn an_ambiguous_folder_is_asked_about_and_the_answer_is_stored() {
    let scratch = with_files(&[
        "class/A/keychest.cpp",
        "class/A/old/keychest.cpp",
        "class/B/keychest.cpp",
        "class/more/C/keychest.cpp",
        "class/more/D/keychest.cpp",
    ]);

    let question = judge(&scratch, "class --report r");
    question.assert_says(1, "whether class/more is one student or holds students");
    question.assert_says(1, "class --report r --student class/more\n");
    question.assert_says(1, "class --report r --class class/more\n");
    assert_eq!(question.stdout, "");
    assert!(!Path::new(&scratch.path("r")).exists());

    let as_room = "A=A/keychest.cpp B=B/keychest.cpp C=more/C/keychest.cpp D=more/D/keychest.cpp";
    assert_eq!(students_in(&judge(&scratch, "class --report r --class class/more")), as_room);
    assert_eq!(students_in(&judge(&scratch, "class --report r")), as_room);

    let as_student = "A=A/keychest.cpp B=B/keychest.cpp more=more/C/keychest.cpp";
    let corrected = judge(&scratch, "class --report r --student class/more");
    assert_eq!(students_in(&corrected), as_student);
    corrected.assert_says(1, "leave the score sheet: C, D");
}

#[test]
fn a_student_in_the_wrong_folder_is_noticed() {
    let scratch = with_files(&["class/Bob/keychest.cpp", "class/Bob/Cy/keychest.cpp"]);
    judge(&scratch, "class").assert_says(1, "Bob/Cy/keychest.cpp may be another student's");

    // 新建文件夹 is the name that Windows gives to a new folder.
    scratch.write("class/新建文件夹/孙七/keychest.cpp", "");
    judge(&scratch, "class").assert_says(1, "whether class/新建文件夹 is one student");
}

#[test]
fn sources_named_after_their_students_get_a_warning_that_names_were_not_checked() {
    let scratch = with_files(&["class/Ann.cpp", "class/Bob.cpp"]);

    judge(&scratch, "class").assert_says(1, "the names of Ann.cpp, Bob.cpp were not checked");
}

#[test]
#[cfg(unix)]
fn a_page_keeps_a_name_that_windows_allows() {
    let scratch =
        with_files(&["class/a:b/keychest.cpp", "class/con/keychest.cpp", "late/a*b/keychest.cpp"]);

    judge(&scratch, "class --report r");
    judge(&scratch, "late --report r");

    for (file, student) in [("a_b.html", "a:b"), ("a_b-2.html", "a*b"), ("_con_.html", "con")] {
        let page = scratch.read(&format!("r/students/{file}"));
        assert!(page.contains(&format!("<h1>{student}</h1>")), "{page}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_source_without_a_folder_of_its_own_cannot_include_a_classmates() {
    let scratch = with_test();
    scratch.write("class/Ann.cpp", program("keychest", "solution.cpp", &[]));
    scratch.write("class/Bob.cpp", r#"#include "Ann.cpp""#);
    let class = scratch.path("class");
    let tests = scratch.path("tests");
    let results = scratch.path("results");
    let as_sources = [&class, "--tests", &tests];
    let as_students = [&class, "--tests", &tests, "--report", &results];

    for args in [&as_sources[..], &as_students[..]] {
        let reports = json_reports("keychest", args);

        let verdicts: Vec<_> = reports.iter().map(|report| &report["verdict"]).collect();
        assert_eq!(verdicts, ["AC", "CE"], "{args:?}");
    }
}

// A class or a student may be a zip file.

#[test]
fn a_student_may_hand_in_a_zip() {
    let scratch = with_files(&["class/A/keychest.cpp"]);
    scratch.write("class/B.zip", zip_of_empty_files(&["keychest/keychest.cpp"]));
    scratch.write("class/C.zip", zip_of_empty_files(&["C/keychest.cpp", "C/pushbox.cpp"]));

    assert_eq!(
        students_in(&judge(&scratch, "class")),
        "A=A/keychest.cpp B=B.zip/keychest/keychest.cpp C=C.zip/keychest.cpp"
    );
    assert_eq!(students_in(&judge(&scratch, "class/B.zip")), "B=keychest/keychest.cpp");
    assert_eq!(students_in(&judge(&scratch, "class/C.zip")), "C=keychest.cpp");
}

#[test]
fn one_student_never_stops_another() {
    // These two names are the same in the 60 characters that an unpacked file's name may have.
    let long = "x".repeat(70);
    let mut files = vec![
        format!("{long}1.cpp"),
        format!("{long}2.cpp"),
        "A/keychest.cpp".to_owned(),
        "B/keychest.cpp".to_owned(),
        // An empty file is a damaged zip file.
        "C.zip".to_owned(),
        "../D.cpp".to_owned(),
    ];
    // B has handed in a huge number of files, which must not count against the whole archive.
    for number in 0..20_001 {
        files.push(format!("B/more/{number}.h"));
    }
    let scratch = with_test();
    scratch.write("all.zip", zip_of_empty_files(&files));

    let outcome = judge(&scratch, "all.zip");

    let with_long_names = format!("{long}1={long}1.cpp {long}2={long}2.cpp");
    assert_eq!(
        students_in(&outcome),
        format!("A=A/keychest.cpp B=B/keychest.cpp C=C.zip {with_long_names}")
    );
    // Every student but C has got as far as the missing compiler.
    assert_eq!(outcome.stdout.matches("needs g++").count(), 4, "{outcome:?}");
    outcome.assert_prints("is damaged");
}

#[test]
fn the_names_in_one_zip_have_one_encoding() {
    let mut zip = zip_of_empty_files(&[
        "class/AAAA/keychest.cpp",
        "class/AAAA/BBBB.txt",
        "class/BBBB/keychest.cpp",
        "class/BBBB/screen 12:30.png",
        "__MACOSX/class/x",
    ]);
    // The library writes only UTF-8, so 郑伟 and 张三 are put in afterwards, in GBK. The bytes of
    // the first are valid UTF-8 too, so only the second shows the encoding.
    replace_bytes(&mut zip, b"AAAA", b"\xd6\xa3\xce\xb0");
    replace_bytes(&mut zip, b"BBBB", b"\xd5\xc5\xc8\xfd");
    let scratch = with_test();
    scratch.write("class.zip", zip);

    let outcome = judge(&scratch, "class.zip");

    assert_eq!(students_in(&outcome), "张三=张三/keychest.cpp 郑伟=郑伟/keychest.cpp");
}

/// `old` and `new` must have the same length.
fn replace_bytes(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    while let Some(start) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
}

#[test]
fn no_file_of_a_zip_leaves_its_folder() {
    let scratch = with_test();
    let outside = scratch.path("outside.cpp");
    for name in ["../outside.cpp", r"a\..\..\outside.cpp", &outside, "C:outside.cpp"] {
        scratch.write("a.zip", zip_of(&[(name, b"x")]));

        judge(&scratch, "a.zip").assert_says(1, "leads out of");
        assert!(!Path::new(&outside).exists(), "{name}");
    }
}

#[test]
fn a_damaged_zip_is_refused() {
    let scratch = with_test();
    scratch.write("a.zip", "no zip");

    judge(&scratch, "a.zip").assert_says(1, "is damaged");
}

#[test]
#[ignore = "slow"]
fn only_what_may_hold_a_source_is_unpacked_and_only_up_to_a_limit() {
    let scratch = with_test();
    // This is over the 256 MB that a zip file inside another may have.
    let huge = vec![0; 280 << 20];

    scratch.write("a.zip", zip_of(&[("A/keychest.cpp", b""), ("A/keychest.out", &huge)]));
    assert_eq!(students_in(&judge(&scratch, "a.zip")), "a=keychest.cpp");

    scratch.write("a.zip", zip_of(&[("A.zip", &huge), ("B/keychest.cpp", b"")]));
    let outcome = judge(&scratch, "a.zip");
    assert_eq!(students_in(&outcome), "A=A.zip B=B/keychest.cpp");
    outcome.assert_prints("at most 256 MB");
}

// In an export from the judge Hydro, the name of each file has a user (U), a problem (P) and a
// record (R), which is one submission.

const USER_2_PROBLEM_7: &str = "U2_P7_R65f0_S1@100.cc.cc14o2";
const USER_3_PROBLEM_7: &str = "U3_P7_R65f1.py.py3";
const USER_3_PROBLEM_8: &str = "U3_P8_R65f2.cc";

#[test]
fn an_export_from_hydro_has_a_student_for_each_user() {
    let scratch = with_test();
    scratch.write("export.zip", zip_of_empty_files(&[USER_2_PROBLEM_7, USER_3_PROBLEM_7]));

    let outcome = judge(&scratch, "export.zip");

    assert_eq!(students_in(&outcome), format!("U2={USER_2_PROBLEM_7} U3={USER_3_PROBLEM_7}"));
}

#[test]
fn an_export_of_several_problems_needs_one_to_be_chosen() {
    let scratch = with_test();
    let records = [USER_2_PROBLEM_7, USER_3_PROBLEM_7, USER_3_PROBLEM_8];
    scratch.write("export.zip", zip_of_empty_files(&records));

    judge(&scratch, "export.zip").assert_says(1, "are [P7, P8]; give --problem");

    let problem_7 = judge(&scratch, "export.zip --problem P7");
    assert_eq!(students_in(&problem_7), format!("U2={USER_2_PROBLEM_7} U3={USER_3_PROBLEM_7}"));

    let problem_8 = judge(&scratch, "export.zip --problem 8");
    assert_eq!(students_in(&problem_8), format!("U2=- U3={USER_3_PROBLEM_8}"));
}

#[test]
fn a_users_last_record_counts_even_in_an_unknown_language() {
    let scratch = with_test();
    scratch.write("export.zip", zip_of_empty_files(&["U2_P7_R65f0.cc", "U2_P7_R65f9.go"]));

    let outcome = judge(&scratch, "export.zip");

    assert_eq!(students_in(&outcome), "U2=U2_P7_R65f9.go");
    outcome.assert_prints(r#""verdict":"NJ""#);
    outcome.assert_says(1, "because it is the user's last record");
}

/// A folder with a test and these files. Nothing is compiled, so their text does not matter.
fn with_files(paths: &[impl AsRef<str>]) -> Scratch {
    let scratch = with_test();
    for path in paths {
        scratch.write(path.as_ref(), "begin end.");
    }
    scratch
}

/// A folder with the one test that `judge` needs.
fn with_test() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch
}

/// Runs `judge` in the folder `scratch`, with these space-separated `args` and with no compiler. So
/// no source is accepted, and the exit code is 1.
fn judge(scratch: &Scratch, args: &str) -> Outcome {
    let mut command = Subject::named("keychest").command();
    command.current_dir(scratch.path("")).env("PATH", "");
    command.args(["judge", "--json", "--noip", "--tests", "tests"]).args(args.split(' '));
    Outcome::of(&mut command)
}

/// `NAME=FILE` for each student, with the source that is judged, or with `-` if there is none.
#[track_caller]
fn students_in(outcome: &Outcome) -> String {
    assert!(!outcome.stdout.is_empty(), "{outcome:?}");
    let mut students = Vec::new();
    for line in outcome.stdout.lines() {
        let report: Value = serde_json::from_str(line).unwrap();
        let name = report["student"].as_str().unwrap();
        let file = report["file"].as_str().unwrap_or("-");
        students.push(format!("{name}={file}"));
    }
    students.join(" ")
}

fn zip_of_empty_files(names: &[impl AsRef<str>]) -> Vec<u8> {
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_ref(), &[][..])).collect();
    zip_of(&files)
}

/// A zip file that holds these `files`, each a path and its contents.
pub(crate) fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        // Starting the compressor takes longer than writing a small file.
        let is_small = bytes.len() < 1000;
        let method = if is_small { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
