//! What a student's program cannot do to the coach's machine, the troubles of ours that never
//! become a verdict, and the files that we never replace.

use std::os::unix::fs::symlink;
use std::{fs, thread};

use gridtest::{Outcome, between};

use crate::contest::{assert_mentions, json_reports};
use crate::diagnosis::json_report;
use crate::judge::judge_without_compilers;
use crate::misbehaving::signal_when;
use crate::stress::{CANNOT_RUN, program};
use crate::{INTERRUPTED, Scratch, Subject};

// A program and its compiler are confined.

/// The program is right unless one of its attempts succeeds. Its exit code then says which one.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and Linux 6.12"]
fn a_program_reaches_nothing_outside_its_folder() {
    let scratch = Scratch::new();
    let mine = scratch.write("mine.txt", "mine");
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let pid = std::process::id();
    let attempts = format!(
        r#"if (fopen("{mine}", "a") || fopen("{mine}.new", "w")) return 1;
        if (!truncate("{mine}", 0) || !remove("{mine}")) return 1;
        sockaddr_in address = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}, {{}}}};
        if (!connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&address, sizeof address)) return 2;
        if (!kill({pid}, 0) || !kill(getppid(), 0)) return 3;
        if (fopen("{mine}", "r") || !chmod("{mine}", 0777) || !utime("{mine}", 0)) return 4;
        if (socket(AF_INET, SOCK_DGRAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0) return 5;
        if (fork() >= 0 || getenv("PASSWORD")) return 6;
        if (!fopen("own.txt", "w")) return 7;  // This is the one thing that it may do.
        sigval nothing = {{}};
        if (!sigqueue(getppid(), 0, nothing) || !fcntl(0, F_SETOWN, getpid())) return 8;
        if (open("own.txt", O_RDONLY | O_TRUNC) >= 0) return 9;"#
    );
    let source = scratch.write("student/a.cpp", solution_starting_with(&attempts));

    let mut command = Subject::named("keychest").command();
    let outcome = Outcome::of(command.args(["judge", &source]).env("PASSWORD", "mine"));

    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    assert_eq!(outcome.stderr, "");
    assert_eq!(scratch.read("mine.txt"), "mine");
}

#[test]
#[ignore = "needs compilers"]
fn a_source_uses_no_file_outside_its_students_folder() {
    let scratch = Scratch::new();
    let mine = scratch.write("mine.txt", "my secret");
    // Only A includes a file of its own. The others reach for A's header, or for the coach's file.
    scratch.write("class/A/right.h", program("keychest", "solution.cpp", &[]));
    scratch.write("class/A/keychest/keychest.cpp", r#"#include "../right.h""#);
    scratch.write("class/B/keychest.cpp", r#"#include "../A/right.h""#);
    scratch.write("class/C/keychest.cpp", format!(r#"#include "{mine}""#));
    scratch.write("class/D/keychest.rs", format!(r#"compile_error!(include_str!("{mine}"));"#));
    scratch.write("class/E/keychest.pas", format!("{{$I {mine}}}"));
    scratch.write("class/F/notes.txt", "");
    symlink(&mine, scratch.path("class/F/keychest.cpp")).unwrap();

    let reports =
        json_reports("keychest", &[&scratch.path("class"), "--report", &scratch.path("results")]);

    let verdicts: Vec<_> = reports.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["AC", "CE", "CE", "CE", "CE", "CE"]);
    // A compiler's error would quote the coach's file, if it had been read.
    assert!(!scratch.read("results/data/keychest.json").contains("secret"));
}

#[test]
#[ignore = "needs g++"]
fn a_program_cannot_fill_the_disk() {
    let scratch = Scratch::new();
    let fill = r#"static char zeros[1 << 20];
        for (FILE *file = fopen("big", "w");;) fwrite(zeros, 1, sizeof zeros, file);"#;
    let source = scratch.write("a.cpp", solution_starting_with(fill));

    let report = json_report(&Subject::named("keychest"), &source, &["--time-limit", "20"]);

    assert_eq!(report["verdict"], "OLE", "{report}");
    assert_mentions(&report["details"], "wrote too much to files");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_cannot_fill_the_memory() {
    let scratch = Scratch::new();
    let source = scratch.write("a.cpp", r#"#include "/dev/zero""#);

    let report = json_report(&Subject::named("keychest"), &source, &["--time-limit", "20"]);

    assert_eq!(report["verdict"], "CE", "{report}");
    assert_mentions(&report["details"], "the compiler needed over 1024 MB");
}

/// The right solution, with the headers of the system calls, and `code` at the start of `main`.
fn solution_starting_with(code: &str) -> String {
    let headers = "#include <arpa/inet.h>
        #include <csignal>
        #include <cstdio>
        #include <fcntl.h>
        #include <sys/stat.h>
        #include <unistd.h>
        #include <utime.h>";
    let start = format!("int main() {{\n{code}");
    let solution = program("keychest", "solution.cpp", &[("int main() {", &start)]);
    format!("{headers}\n{solution}")
}

// Our own trouble is never the student's verdict.

#[test]
fn a_source_is_not_judged_without_its_compiler() {
    let scratch = Scratch::new();

    let outcome = judge_without_compilers(&[&scratch.write("a.pas", "")]);

    assert_eq!(outcome.code, Some(1), "{outcome:?}");
    outcome.assert_prints("NJ: not judged: Pascal needs fpc");
}

#[test]
fn a_program_is_not_judged_without_a_temporary_folder() {
    let scratch = Scratch::new();

    let mut command = Subject::named("keychest").command();
    command.args(["stress", "--", "true"]).env("TMPDIR", scratch.path("missing"));

    Outcome::of(&mut command).assert_says(CANNOT_RUN, "Not judged: the temporary folder");
}

#[test]
fn a_program_is_not_judged_if_our_process_is_killed() {
    // The program's parent is the tool's process that watches it.
    let args = ["stress", "--", "sh", "-c", "kill -KILL $PPID"];

    Subject::named("keychest").run(&args, "").assert_says(CANNOT_RUN, "Not judged: our process");
}

/// Student 0 is graded before the interrupt. Student 1 is not, but has a grade from an earlier run.
#[test]
#[ignore = "needs python3"]
fn an_interrupt_keeps_the_grades_so_far() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    let options = ["--tests", "tests", "--report", "results", "--time-limit", "999"];
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch.write("class/0.py", "print(2)");
    scratch.write("class/1.py", "print(2)");
    let mut earlier_run = tool.command();
    earlier_run.current_dir(scratch.root()).args(["judge", "class/1.py"]).args(options);
    Outcome::of(&mut earlier_run).assert_says(0, "index.html");

    let cores = thread::available_parallelism().unwrap().get();
    let sleepers = cores + 1;
    for student in 1..=sleepers {
        let sleeper = "import time\nopen('waiting', 'w')\ntime.sleep(999)";
        scratch.write(&format!("class/{student}.py"), sleeper);
    }
    let mut command = tool.command();
    command.current_dir(scratch.root()).env("TMPDIR", scratch.root());
    command.args(["judge", "class", "--csv", "marks.csv"]).args(options);
    // Student 0 is started first, and a core runs one program at a time. So when every core has a
    // sleeping program, student 0 has been graded.
    let outcome = signal_when(&mut command, "INT", || sleeping_programs(&scratch) == cores);

    assert_eq!(outcome.code, Some(INTERRUPTED), "{outcome:?}");
    outcome.assert_prints(&format!("1 of {} accepted", 1 + sleepers));
    let scores = scratch.read("results/scores.csv");
    // A row is a name, a score, a total and a rank. Student 2 has never been graded, and has no
    // score.
    assert!(scores.contains("\n0,100,100,1\r\n1,100,100,1\r\n2,,0,3"), "{scores}");
    // `--csv` has only this run, in which student 1 was not judged.
    let marks = scratch.read("marks.csv");
    assert!(marks.contains("\n0.py,AC,"), "{marks}");
    assert!(marks.contains("\n1.py,NJ,"), "{marks}");
}

/// How many of the tool's temporary folders in `scratch` have the file that a sleeper makes.
fn sleeping_programs(scratch: &Scratch) -> usize {
    let folders = fs::read_dir(scratch.root()).unwrap().flatten();
    folders.filter(|folder| folder.path().join("work/waiting").exists()).count()
}

// The spreadsheet of `--csv` is replaced only if we wrote it, and it is unchanged.

#[test]
fn an_unchanged_sheet_is_replaced() {
    let scratch = Scratch::new();
    for _ in 0..2 {
        let outcome = write_sheet(&scratch);

        assert!(!outcome.stderr.contains("is kept"), "{outcome:?}");
        assert!(scratch.read("marks.csv").contains("a.pas,NJ,"));
    }
}

#[test]
fn an_edited_sheet_is_kept_and_the_new_one_goes_beside_it() {
    let scratch = Scratch::new();
    write_sheet(&scratch);
    let sheet = scratch.read("marks.csv");
    let edited_sheet = sheet.replace("NJ", "AC");
    scratch.write("marks.csv", &edited_sheet);

    write_sheet(&scratch).assert_says(1, "the new one is ");

    assert_eq!(scratch.read("marks.csv"), edited_sheet);
    assert_eq!(scratch.read("marks-2.csv"), sheet);
}

#[test]
fn a_sheet_without_a_checksum_is_kept() {
    let sheet_of_an_old_release = "\u{feff}\
        file,verdict,seconds,megabytes,failed_test,mistake,details,smallest_input\r\n\
        a.cpp,AC,0.00,4,,,,\r\n\
        b.cpp,WA,0.00,4,1,The chest is treated as a wall,\
        \"room 1: -1, but there is a route of 3 steps\",1 1 3 SBK\r\n";
    let scratch = Scratch::new();
    scratch.write("marks.csv", sheet_of_an_old_release);

    write_sheet(&scratch).assert_says(1, "no checksum shows");

    assert_eq!(scratch.read("marks.csv"), sheet_of_an_old_release);
}

#[test]
fn a_folder_is_refused_as_a_sheet() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("marks.csv")).unwrap();

    write_sheet(&scratch).assert_says(1, "is a folder");
}

/// Asks for the sheet `marks.csv`, with the one source `a.pas`.
fn write_sheet(scratch: &Scratch) -> Outcome {
    judge_without_compilers(&[&scratch.write("a.pas", ""), "--csv", &scratch.path("marks.csv")])
}

// Only a saved failure whose files are all ours, and unchanged, is replaced.

#[test]
fn an_unchanged_failure_is_replaced() {
    let scratch = Scratch::new();

    assert_eq!(save_failure(&scratch), "failure");
    assert_eq!(save_failure(&scratch), "failure");
}

#[test]
fn a_failure_with_one_edited_file_is_kept() {
    for file in ["found/failure.in", "found/failure.got", "found/failure.html"] {
        let scratch = Scratch::new();
        save_failure(&scratch);
        let edited = format!("{} mine", scratch.read(file));
        scratch.write(file, &edited);

        assert_eq!(save_failure(&scratch), "failure-2", "{file}");
        assert_eq!(scratch.read(file), edited);
    }
}

#[test]
fn a_failure_is_not_saved_over_the_users_own_file() {
    let scratch = Scratch::new();
    scratch.write("found/failure.got", "my notes");

    assert_eq!(save_failure(&scratch), "failure-2");
    assert_eq!(scratch.read("found/failure.got"), "my notes");
}

#[test]
fn a_failure_is_not_saved_through_a_link() {
    for target in ["mine.txt", "missing.txt"] {
        let scratch = Scratch::new();
        scratch.write("mine.txt", "mine");
        fs::create_dir(scratch.path("found")).unwrap();
        symlink(scratch.path(target), scratch.path("found/failure.err")).unwrap();

        assert_eq!(save_failure(&scratch), "failure-2", "{target}");
        assert_eq!(scratch.read("mine.txt"), "mine");
        assert!(!scratch.has("missing.txt"));
    }
}

/// Saves a failure in the folder `found`, and returns the name of its files without their
/// extensions, such as `failure` or `failure-2`.
fn save_failure(scratch: &Scratch) -> String {
    // The program is `echo no`. A wrong number would fail too, but its diagnosis takes a second
    // longer.
    let args = ["stress", "--input", "-", "--save", &scratch.path("found"), "--", "echo", "no"];
    let report = Subject::named("keychest").run(&args, "1 1 3 SKB").stdout;
    let saved_as = format!("Saved as {}", scratch.path("found/"));
    between(&report, &saved_as, ".in, with").to_owned()
}
