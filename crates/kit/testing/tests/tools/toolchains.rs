//! Confinement never changes the verdict of an honest program, however its compiler is set up.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use gridtest::Outcome;
use serde_json::Value;

use crate::{Scratch, Subject};

const PRINTS_ANSWER: &str = "#include <cstdio>\n#include <answer.h>\nint main() { puts(ANSWER); }";

/// A coach's folder, with one test whose answer is 2.
fn workplace() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("tests/1.in", "1\n1 3\nSKB\n");
    scratch
}

fn judge(scratch: &Scratch, source: &str, variables: &[(&str, &str)]) -> Value {
    let mut command = Subject::named("keychest").command();
    command.current_dir(scratch.path("")).envs(variables.iter().copied());
    command
        .args(["judge", "--json", "--tests", "tests", "--time-limit", "20"])
        .args(source.split(' '));
    let outcome = Outcome::of(&mut command);
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome:?}"))
}

#[track_caller]
fn assert_verdict(report: &Value, verdict: &str) {
    assert_eq!(report["verdict"], verdict, "{report}");
}

fn write_script(scratch: &Scratch, name: &str, text: &str) -> String {
    let path = scratch.write(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn first_on_path(folder: &str) -> String {
    format!("{folder}:{}", std::env::var("PATH").unwrap())
}

#[test]
#[ignore = "needs compilers"]
fn a_program_may_use_temporary_files_threads_and_random_numbers() {
    let in_c = "#include <stdio.h>\nint main(void) { FILE *file = tmpfile(); fputc('2', file); \
                rewind(file); printf(\"%c\\n\", fgetc(file)); return 0; }";
    let pool = "import asyncio, multiprocessing.pool\n\
                async def one(): return await asyncio.get_running_loop().run_in_executor(None, int, 1)\n\
                with multiprocessing.pool.ThreadPool(2) as pool, multiprocessing.RLock():\n    \
                print(sum(pool.map(abs, [-1, 0])) + asyncio.run(one()))";
    let in_java = "public class Main { public static void main(String[] args) throws Exception { \
                   java.io.File.createTempFile(\"work\", null); \
                   new java.io.FileInputStream(\"/dev/random\").close(); \
                   System.out.println(2 + new java.security.SecureRandom().nextInt(1)); } }";
    for (name, source) in [("a.c", in_c), ("a.cpp", in_c), ("a.py", pool), ("Main.java", in_java)] {
        let scratch = workplace();
        scratch.write(name, source);
        assert_verdict(&judge(&scratch, name, &[]), "AC");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_compiler_finds_the_headers_that_the_user_has_set_up() {
    let scratch = workplace();
    scratch.write("Ann/a.cpp", PRINTS_ANSWER);
    scratch.write("headers/answer.h", "#define ANSWER \"2\"");
    let absolute = scratch.path("headers");
    for setting in
        [("CPLUS_INCLUDE_PATH", &absolute[..]), ("CPATH", "headers"), ("CXXFLAGS", "-I headers")]
    {
        assert_verdict(&judge(&scratch, "Ann/a.cpp", &[setting]), "AC");
    }

    // `-I.` gives the headers in the coach's folder, and not the classmates' sources below it.
    scratch.write("answer.h", "#define ANSWER \"2\"");
    scratch.write("Bob/a.cpp", "#include <Ann/a.cpp>");
    assert_verdict(&judge(&scratch, "Ann/a.cpp", &[("CXXFLAGS", "-I.")]), "AC");
    assert_verdict(&judge(&scratch, "Bob/a.cpp", &[("CXXFLAGS", "-I.")]), "CE");
}

#[test]
#[ignore = "needs g++ and ccache"]
fn a_compiler_cache_is_passed_by() {
    let scratch = workplace();
    scratch.write("Ann/a.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }");
    fs::create_dir(scratch.path("cache")).unwrap();
    symlink("/usr/bin/ccache", scratch.path("cache/g++")).unwrap();
    let path = first_on_path(&scratch.path("cache"));
    assert_verdict(&judge(&scratch, "Ann/a.cpp", &[("PATH", &path)]), "AC");
    assert_verdict(&judge(&scratch, "Ann/a.cpp", &[("CXX", "ccache g++")]), "AC");
}

#[test]
#[ignore = "needs python3"]
fn python_finds_the_users_own_packages() {
    let scratch = workplace();
    scratch.write("Ann/a.py", "import answer\nprint(answer.ANSWER)");
    let base = [("PYTHONUSERBASE", &scratch.path("base")[..])];
    let mut question = Command::new("python3");
    question.args(["-c", "import site; print(site.getusersitepackages())"]).envs(base);
    let packages = Outcome::of(&mut question).stdout;
    scratch.write(&format!("{}/answer.py", packages.trim()), "ANSWER = 2");
    assert_verdict(&judge(&scratch, "Ann/a.py", &base), "AC");
    assert_verdict(&judge(&scratch, "Ann/a.py", &[]), "RE");
}

#[test]
#[ignore = "needs fpc"]
fn free_pascal_finds_its_settings_and_units_anywhere() {
    let scratch = workplace();
    scratch.write("Ann/a.pas", "uses answer; begin writeln(value) end.");
    scratch
        .write("units/answer.pas", "unit answer; interface const value = 2; implementation end.");
    assert_eq!(
        Outcome::of(Command::new("fpc").arg(scratch.path("units/answer.pas"))).code,
        Some(0)
    );
    scratch.write(
        "settings/fpc.cfg",
        format!("#INCLUDE /etc/fpc.cfg\n-Fu{}\n", scratch.path("units")),
    );
    let settings = [("PPC_CONFIG_PATH", &scratch.path("settings")[..])];
    assert_verdict(&judge(&scratch, "Ann/a.pas", &settings), "AC");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_below_the_source_has_no_header_of_the_students() {
    let scratch = workplace();
    let files = r#"freopen("keychest.out", "w", stdout); puts"#;
    scratch.write("keychest.cpp", PRINTS_ANSWER.replace("puts", files));
    scratch.write("mingw/include/answer.h", "#define ANSWER \"2\"");
    let headers = scratch.path("mingw/include");
    let compiler =
        write_script(&scratch, "mingw/bin/c++", &format!("exec g++ -isystem {headers} \"$@\""));
    assert_verdict(&judge(&scratch, "keychest.cpp --noip", &[("CXX", &compiler)]), "AC");
}

#[test]
#[ignore = "needs compilers"]
fn a_broken_toolchain_gives_no_verdict() {
    let scratch = workplace();
    scratch.write("Ann/a.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }");
    let report = judge(&scratch, "Ann/a.cpp", &[("CXXFLAGS", "-nostdinc")]);
    assert_verdict(&report, "NJ");
    assert!(report["details"].as_str().unwrap().contains("cstdio"), "{report}");

    scratch.write("Bob/Main.java", "class Main { public static void main(String[] args) {} }");
    write_script(&scratch, "jdk/bin/javac", "exec /usr/bin/javac \"$@\"");
    write_script(&scratch, "jdk/bin/java", "echo Could not reserve enough space; exit 1");
    let report =
        judge(&scratch, "Bob/Main.java", &[("PATH", &first_on_path(&scratch.path("jdk/bin")))]);
    assert_verdict(&report, "NJ");
    assert!(report["details"].as_str().unwrap().contains("Could not reserve"), "{report}");
}
