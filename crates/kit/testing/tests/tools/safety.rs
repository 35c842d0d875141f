//! What a student's program cannot do to the coach's machine, and the files that we never replace.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use gridtest::Outcome;

use crate::diagnosis::json_report;
use crate::stress::program;
use crate::{Scratch, Subject};

/// The right solution, with `code` at the start of `main`.
fn solution_with(code: &str) -> String {
    let headers =
        ["arpa/inet.h", "csignal", "cstdio", "fcntl.h", "sys/stat.h", "unistd.h", "utime.h"]
            .map(|header| format!("#include <{header}>\n"));
    headers.concat()
        + &program(
            "keychest",
            "solution.cpp",
            &[("int main() {", &format!("int main() {{\n{code}"))],
        )
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and Linux 6.12"]
fn a_program_reaches_nothing_outside_its_folder() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let (mine, listener) =
        (scratch.write("mine.txt", "mine"), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let code = format!(
        r#"if (fopen("{mine}", "a") || fopen("{mine}.new", "w") || !truncate("{mine}", 0) || !remove("{mine}")) return 1;
        sockaddr_in address = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}, {{}}}};
        if (!connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&address, sizeof address)) return 2;
        if (!kill({pid}, 0) || !kill(getppid(), 0)) return 3;
        if (fopen("{mine}", "r") || !chmod("{mine}", 0777) || !utime("{mine}", 0)) return 4;
        if (socket(AF_INET, SOCK_DGRAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0) return 5;
        if (fork() >= 0 || getenv("PASSWORD")) return 6;
        if (!fopen("own.txt", "w")) return 7;
        sigval nothing = {{}};
        if (!sigqueue(getppid(), 0, nothing) || !fcntl(0, F_SETOWN, getpid())) return 8;
        if (open("own.txt", O_RDONLY | O_TRUNC) >= 0) return 9;"#,
        port = listener.local_addr().unwrap().port(),
        pid = std::process::id(),
    );
    let source = scratch.write("student/a.cpp", solution_with(&code));
    let outcome = Outcome::of(tool.command().args(["judge", &source]).env("PASSWORD", "mine"));
    assert_eq!((outcome.code, &outcome.stderr[..]), (Some(0), ""), "{outcome:?}");
    assert_eq!(scratch.read("mine.txt"), "mine");
}

#[test]
#[ignore = "needs compilers"]
fn a_source_uses_no_file_outside_its_students_folder() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let mine = scratch.write("mine.txt", "my secret");
    let right = program("keychest", "solution.cpp", &[]);
    scratch.write("class/A/right.h", &right);
    for (student, source) in [
        ("A/keychest/keychest.cpp", "#include \"../right.h\"".to_owned()),
        ("B/keychest.cpp", "#include \"../A/right.h\"".to_owned()),
        ("C/keychest.cpp", format!("#include \"{mine}\"")),
        ("D/keychest.rs", format!("compile_error!(include_str!(\"{mine}\"));")),
        ("E/keychest.pas", format!("{{$I {mine}}}")),
    ] {
        scratch.write(&format!("class/{student}"), source);
    }
    scratch.write("class/F/notes.txt", "");
    symlink(&mine, scratch.path("class/F/keychest.cpp")).unwrap();
    let outcome =
        tool.run(&["judge", "--json", &scratch.path("class"), "--report", &scratch.path("r")], "");
    let verdicts: Vec<_> = outcome.stdout.split("\"verdict\":\"").map(|it| &it[..2]).collect();
    assert!(outcome.stdout.lines().skip(1).all(|line| line.contains("\"verdict\":\"CE\"")));
    assert!(verdicts[1] == "AC" && outcome.stdout.lines().count() == 6, "{outcome:?}");
    assert!(!scratch.read("r/data/keychest.json").contains("secret"));
}

#[test]
#[ignore = "needs g++"]
fn files_and_the_compiler_have_limits() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let filler = solution_with(
        "static char zeros[1 << 20]; for (FILE *file = fopen(\"big\", \"w\");;) fwrite(zeros, 1, sizeof zeros, file);",
    );
    for (source, verdict, details) in [
        (&filler[..], "OLE", "wrote too much to files"),
        ("#include \"/dev/zero\"", "CE", "the compiler needed over 1024 MB"),
    ] {
        let report = json_report(&tool, &scratch.write("a.cpp", source), &["--time-limit", "20"]);
        assert!(
            report["verdict"] == verdict && report["details"].as_str().unwrap().contains(details),
            "{report}"
        );
    }
}

#[test]
fn our_own_trouble_is_not_judged() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let source = scratch.write("a.pas", "");
    let no_compiler = Outcome::of(tool.command().args(["judge", &source]).env("PATH", ""));
    assert!(
        no_compiler.code == Some(1)
            && no_compiler.stdout.contains("NJ: not judged: Pascal needs fpc"),
        "{no_compiler:?}"
    );
    let no_folder = Outcome::of(
        tool.command().args(["stress", "--", "true"]).env("TMPDIR", scratch.path("missing")),
    );
    no_folder.assert_says(2, "Not judged: the temporary folder");
    tool.run(&["stress", "--", "sh", "-c", "kill -KILL $PPID"], "")
        .assert_says(2, "Not judged: our process");
}

#[test]
#[ignore = "needs python3"]
fn an_interrupt_keeps_the_grades_so_far() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    let cores = std::thread::available_parallelism().unwrap().get();
    scratch.write("class/0.py", "print(2)");
    for number in 1..=cores + 1 {
        scratch.write(
            &format!("class/{number}.py"),
            "import time\nopen('waiting', 'w')\ntime.sleep(999)",
        );
    }
    // An earlier grade must survive the interrupt.
    let sleeper = scratch.read("class/1.py");
    let first = scratch.write("class/1.py", "print(2)");
    let results = scratch.path("results");
    let tests = scratch.path("tests");
    tool.run(
        &["judge", &first, "--tests", &tests, "--report", &results, "--time-limit", "999"],
        "",
    )
    .assert_says(0, "index.html");
    scratch.write("class/1.py", sleeper);
    let mut command = tool.command();
    command.args([
        "judge",
        "class",
        "--tests",
        "tests",
        "--csv",
        "marks.csv",
        "--report",
        "results",
        "--time-limit",
        "999",
    ]);
    let child = command
        .current_dir(scratch.path(""))
        .env("TMPDIR", scratch.path(""))
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    // When every core has a sleeping program, the first program has been graded.
    let folders = || fs::read_dir(scratch.path("")).unwrap().flatten();
    crate::misbehaving::wait_for(|| {
        folders().filter(|folder| folder.path().join("work/waiting").exists()).count() == cores
    });
    crate::misbehaving::signal("INT", child.id());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(&format!("1 of {} accepted", cores + 2))
    );
    assert!(scratch.read("results/scores.csv").contains("\n0,100,100,1\r\n1,100,100,1\r\n2,,0,3"));
    let sheet = scratch.read("marks.csv");
    assert!(sheet.contains("\n0.py,AC,") && sheet.contains("\n1.py,NJ,"), "{sheet}");
}

/// A sheet as format version 2 wrote it.
const OLD_SHEET: &str = "\u{feff}file,verdict,seconds,megabytes,failed_test,mistake,details,smallest_input\r\n\
    a.cpp,AC,0.00,4,,,,\r\nb.cpp,WA,0.00,4,1,The chest is treated as a wall,\"room 1: -1, but there is a route of 3 steps\",1 1 3 SBK\r\n";

#[test]
fn only_an_unchanged_sheet_is_replaced() {
    let tool = Subject::named("keychest");
    let judge = |scratch: &Scratch| {
        let args = ["judge", &scratch.write("a.pas", ""), "--csv", &scratch.path("marks.csv")];
        Outcome::of(tool.command().args(args).env("PATH", ""))
    };
    let scratch = Scratch::new();
    for _ in 0..2 {
        assert!(
            !judge(&scratch).stderr.contains("is kept")
                && scratch.read("marks.csv").contains("a.pas,NJ,")
        );
    }
    let new_sheet = scratch.read("marks.csv");
    scratch.write("marks.csv", new_sheet.replace("NJ", "AC"));
    judge(&scratch).assert_says(1, "the new one is ");
    assert_eq!(
        [scratch.read("marks.csv"), scratch.read("marks-2.csv")],
        [new_sheet.replace("NJ", "AC"), new_sheet]
    );

    // Without a checksum, nothing shows that it is unchanged.
    let scratch = Scratch::new();
    scratch.write("marks.csv", OLD_SHEET);
    judge(&scratch).assert_says(1, "no checksum shows");
    assert_eq!(scratch.read("marks.csv"), OLD_SHEET);
    tool.run(&["judge", &scratch.path("a.pas"), "--csv", &scratch.path("")], "")
        .assert_says(1, "is a folder");
}

#[test]
fn only_an_unchanged_failure_is_replaced() {
    let tool = Subject::named("keychest");
    let saved_as = |scratch: &Scratch| {
        let args = ["stress", "--input", "-", "--save", &scratch.path("found"), "--", "echo", "9"];
        let report = tool.run(&args, "1 1 3 SKB").stdout;
        report.split_once(".in, with").unwrap().0.rsplit('/').next().unwrap().to_owned()
    };
    for extension in ["in", "got", "html"] {
        let scratch = Scratch::new();
        assert_eq!([saved_as(&scratch), saved_as(&scratch)], ["failure", "failure"]);
        let name = format!("found/failure.{extension}");
        scratch.write(&name, format!("{} mine", scratch.read(&name)));
        assert!(saved_as(&scratch) == "failure-2" && scratch.read(&name).ends_with(" mine"));
    }
    let scratch = Scratch::new();
    scratch.write("found/failure.got", "my notes");
    assert_eq!(saved_as(&scratch), "failure-2");

    for target in ["mine.txt", "missing.txt"] {
        let scratch = Scratch::new();
        scratch.write("found/other", "");
        scratch.write("mine.txt", "mine");
        symlink(scratch.path(target), scratch.path("found/failure.err")).unwrap();
        assert_eq!(saved_as(&scratch), "failure-2");
        assert!(
            scratch.read("mine.txt") == "mine" && !Path::new(&scratch.path("missing.txt")).exists()
        );
    }
}
