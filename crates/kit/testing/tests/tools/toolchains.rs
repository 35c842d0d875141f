//! Confinement never changes the verdict of an honest program, however its compiler is set up.
//!
//! `judge` confines a program and its compiler: it keeps them from the coach's other files. Each
//! program here is right if it prints 2.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::{env, fs};

use gridtest::Outcome;
use serde_json::Value;

use crate::contest::assert_mentions;
use crate::{Scratch, Subject};

const PRINTS_TWO: &str = "#include <cstdio>\nint main() { puts(\"2\"); }";
const USES_HEADER: &str = "#include <cstdio>\n#include <answer.h>\nint main() { puts(ANSWER); }";
const HEADER: &str = "#define ANSWER \"2\"";

#[test]
#[ignore = "needs compilers"]
fn c_and_cpp_may_use_a_temporary_file() {
    let source = r#"#include <stdio.h>
        int main(void) {
            FILE *file = tmpfile();
            fputc('2', file);
            rewind(file);
            printf("%c\n", fgetc(file));
            return 0;
        }"#;
    for name in ["a.c", "a.cpp"] {
        let scratch = coachs_folder();
        scratch.write(name, source);

        assert_verdict(&judge(&scratch, name, &[]), "AC");
    }
}

#[test]
#[ignore = "needs python3"]
fn python_may_use_threads_and_locks() {
    let source = "\
import asyncio, multiprocessing.pool
async def one(): return await asyncio.get_running_loop().run_in_executor(None, int, 1)
with multiprocessing.pool.ThreadPool(2) as pool, multiprocessing.RLock():
    print(sum(pool.map(abs, [-1, 0])) + asyncio.run(one()))";
    let scratch = coachs_folder();
    scratch.write("a.py", source);

    assert_verdict(&judge(&scratch, "a.py", &[]), "AC");
}

#[test]
#[ignore = "needs javac"]
fn java_may_use_a_temporary_file_and_random_numbers() {
    let source = r#"public class Main {
            public static void main(String[] args) throws Exception {
                java.io.File.createTempFile("work", null);
                new java.io.FileInputStream("/dev/random").close();
                System.out.println(2 + new java.security.SecureRandom().nextInt(1));
            }
        }"#;
    let scratch = coachs_folder();
    scratch.write("Main.java", source);

    assert_verdict(&judge(&scratch, "Main.java", &[]), "AC");
}

#[test]
#[ignore = "needs g++"]
fn the_compiler_finds_the_headers_that_the_user_has_set_up() {
    let scratch = coachs_folder();
    scratch.write("Ann/a.cpp", USES_HEADER);
    scratch.write("headers/answer.h", HEADER);
    let absolute_path = scratch.path("headers");

    for variable in [
        ("CPLUS_INCLUDE_PATH", absolute_path.as_str()),
        ("CPATH", "headers"),
        ("CXXFLAGS", "-I headers"),
    ] {
        assert_verdict(&judge(&scratch, "Ann/a.cpp", &[variable]), "AC");
    }
}

#[test]
#[ignore = "needs g++"]
fn including_the_coachs_folder_gives_its_headers_and_not_the_sources_below_it() {
    let scratch = coachs_folder();
    scratch.write("answer.h", HEADER);
    scratch.write("Ann/a.cpp", USES_HEADER);
    scratch.write("Bob/a.cpp", "#include <Ann/a.cpp>");
    let variables = [("CXXFLAGS", "-I.")];

    assert_verdict(&judge(&scratch, "Ann/a.cpp", &variables), "AC");
    assert_verdict(&judge(&scratch, "Bob/a.cpp", &variables), "CE");
}

/// NOIP forbids a header of the student's own. Here the compiler is installed in the source's
/// folder, so its headers are below that folder too, and must not be taken for the student's.
#[test]
#[ignore = "needs g++"]
fn the_headers_of_a_compiler_beside_the_source_are_not_the_students() {
    let scratch = coachs_folder();
    let puts_to_file = r#"freopen("keychest.out", "w", stdout); puts"#;
    scratch.write("keychest.cpp", USES_HEADER.replace("puts", puts_to_file));
    scratch.write("mingw/include/answer.h", HEADER);
    let script = format!(r#"exec g++ -isystem {} "$@""#, scratch.path("mingw/include"));
    let compiler = write_script(&scratch, "mingw/bin/c++", &script);

    assert_verdict(&judge(&scratch, "keychest.cpp --noip", &[("CXX", &compiler)]), "AC");
}

#[test]
#[ignore = "needs g++ and ccache"]
fn a_compiler_behind_ccache_works() {
    let scratch = coachs_folder();
    scratch.write("Ann/a.cpp", PRINTS_TWO);
    fs::create_dir(scratch.path("cache")).unwrap();
    symlink("/usr/bin/ccache", scratch.path("cache/g++")).unwrap();
    let path = path_starting_with(&scratch.path("cache"));

    assert_verdict(&judge(&scratch, "Ann/a.cpp", &[("PATH", &path)]), "AC");
    assert_verdict(&judge(&scratch, "Ann/a.cpp", &[("CXX", "ccache g++")]), "AC");
}

#[test]
#[ignore = "needs python3"]
fn python_finds_the_users_own_packages() {
    let scratch = coachs_folder();
    let user_base = scratch.path("base");
    scratch.write(&format!("{}/answer.py", python_packages_in(&user_base)), "ANSWER = 2");
    scratch.write("Ann/a.py", "import answer\nprint(answer.ANSWER)");

    assert_verdict(&judge(&scratch, "Ann/a.py", &[("PYTHONUSERBASE", &user_base)]), "AC");
    // Without the variable the import fails, so it was the variable that made it work.
    assert_verdict(&judge(&scratch, "Ann/a.py", &[]), "RE");
}

/// The absolute path of the folder below `user_base` where Python looks for packages. It depends on
/// Python's version.
fn python_packages_in(user_base: &str) -> String {
    let mut python = Command::new("python3");
    python.args(["-c", "import site; print(site.getusersitepackages())"]);
    Outcome::of(python.env("PYTHONUSERBASE", user_base)).stdout.trim().to_owned()
}

#[test]
#[ignore = "needs fpc"]
fn free_pascal_finds_its_settings_and_units_anywhere() {
    let scratch = coachs_folder();
    scratch.write("Ann/a.pas", "uses answer; begin writeln(value) end.");
    let unit_text = "unit answer; interface const value = 2; implementation end.";
    let unit = scratch.write("units/answer.pas", unit_text);
    let compiled = Outcome::of(Command::new("fpc").arg(unit));
    assert_eq!(compiled.code, Some(0), "{compiled:?}");
    let settings = format!("#INCLUDE /etc/fpc.cfg\n-Fu{}\n", scratch.path("units"));
    scratch.write("settings/fpc.cfg", settings);

    let report = judge(&scratch, "Ann/a.pas", &[("PPC_CONFIG_PATH", &scratch.path("settings"))]);

    assert_verdict(&report, "AC");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_its_headers_gives_no_verdict() {
    let scratch = coachs_folder();
    scratch.write("Ann/a.cpp", PRINTS_TWO);

    let report = judge(&scratch, "Ann/a.cpp", &[("CXXFLAGS", "-nostdinc")]);

    assert_verdict(&report, "NJ");
    assert_mentions(&report["details"], "cstdio");
}

#[test]
#[ignore = "needs javac"]
fn a_java_that_cannot_start_gives_no_verdict() {
    let scratch = coachs_folder();
    scratch.write("Bob/Main.java", "class Main { public static void main(String[] args) {} }");
    write_script(&scratch, "jdk/bin/javac", r#"exec /usr/bin/javac "$@""#);
    write_script(&scratch, "jdk/bin/java", "echo Could not reserve enough space; exit 1");
    let path = path_starting_with(&scratch.path("jdk/bin"));

    let report = judge(&scratch, "Bob/Main.java", &[("PATH", &path)]);

    assert_verdict(&report, "NJ");
    assert_mentions(&report["details"], "Could not reserve");
}

/// A folder with one test, whose answer is 2.
fn coachs_folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch
}

/// The report on one source, with these space-separated `args` and these environment `variables`.
fn judge(scratch: &Scratch, args: &str, variables: &[(&str, &str)]) -> Value {
    let mut command = Subject::named("keychest").command();
    command.current_dir(scratch.root()).envs(variables.iter().copied());
    command.args(["judge", "--json", "--tests", "tests", "--time-limit", "20"]);
    let outcome = Outcome::of(command.args(args.split(' ')));
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome:?}"))
}

/// `verdict` is a judge's abbreviation, or `NJ` for "not judged".
#[track_caller]
fn assert_verdict(report: &Value, verdict: &str) {
    assert_eq!(report["verdict"], verdict, "{report}");
}

/// Writes an executable shell script, and returns its path.
fn write_script(scratch: &Scratch, name: &str, text: &str) -> String {
    let path = scratch.write(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

/// A value for `PATH` in which `folder` comes before the folders of the test's own `PATH`.
fn path_starting_with(folder: &str) -> String {
    format!("{folder}:{}", env::var("PATH").unwrap())
}
