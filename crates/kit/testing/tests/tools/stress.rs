//! `stress SOURCE`: right programs pass, and each mistake gets its verdict and its name.

use std::fs;

use gridtest::{Outcome, read_maps};
use xtask::workspace::{self, files_below};

use crate::{BINARIES, Scratch, Subject, text_of};

/// The text of a bundled solution or of a file in `tests/programs`, after some replacements.
pub(crate) fn program(tool: &str, name: &str, edits: &[(&str, &str)]) -> String {
    let folders = [
        workspace::problem(tool).join("solutions"),
        workspace::root().join("crates/kit/testing/tests/programs"),
    ];
    let mut files = folders.iter().flat_map(|folder| files_below(folder).unwrap());
    let text = fs::read_to_string(files.find(|file| file.ends_with(name)).unwrap()).unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{name} lacks {old}");
        text.replace(old, new)
    })
}

pub(crate) fn stress(tool: &str, name: &str, source: impl AsRef<[u8]>, options: &str) -> Outcome {
    let scratch = Scratch::new();
    let mut command = Subject::named(tool).command();
    command.arg("stress").args(options.split_whitespace()).arg(scratch.write(name, source));
    Outcome::of(command.env("TMPDIR", scratch.path("")))
}

/// Enough cases for every kind of input, however slow the machine is.
const EVERYTHING: &str = "--cases 8000 --time 900";

#[track_caller]
fn assert_fails(tool: &str, name: &str, edits: &[(&str, &str)], verdict: &str, phrases: &[&str]) {
    let outcome = stress(tool, name, program(tool, name, edits), EVERYTHING);
    let says = |phrase: &&str| outcome.stdout.contains(phrase);
    assert!(
        outcome.code == Some(1)
            && outcome.stdout.starts_with(&format!("{verdict}: "))
            && phrases.iter().chain(&["To reproduce"]).all(says),
        "{edits:?}\n{}{}",
        outcome.stdout,
        outcome.stderr
    );
}

#[track_caller]
fn assert_passes(outcome: &Outcome, warning: &str) {
    outcome.assert_says(0, warning);
    assert!(outcome.stdout.lines().next().unwrap().ends_with(" cases passed"), "{outcome:?}");
}

fn cells(input: &str) -> Vec<usize> {
    read_maps(input).iter().map(|map| map.len() * map[0].len()).collect()
}

#[test]
#[ignore = "needs compilers"]
fn right_solutions_pass_in_every_language() {
    for tool in workspace::tools().unwrap() {
        for name in ["solution.cpp", "solution.py", "Main.java"] {
            // Speed is for the benchmark, so the limit is generous here.
            let outcome = stress(
                &tool,
                name,
                program(&tool, name, &[]),
                "--cases 1000 --time 900 --time-limit 20",
            );
            assert_passes(&outcome, "");
            assert!(
                outcome.stdout.contains("(limit 20 s)")
                    && outcome.stdout.contains(if name == "solution.cpp" {
                        "(limit 128 MB)"
                    } else {
                        "(limit 192 MB)"
                    })
            );
            assert!(
                outcome.stderr.lines().all(|line| line.contains("too few cases")),
                "{outcome:?}"
            );
        }
    }
    for name in ["keychest.c", "keychest.rs", "keychest.pas"] {
        let outcome =
            stress("keychest", name, program("keychest", name, &[]), "--cases 3000 --time 900");
        assert_passes(&outcome, "");
        assert!(
            outcome.stdout.starts_with("3000 cases") && outcome.stderr.is_empty(),
            "{outcome:?}"
        );
        assert!(outcome.stdout.contains("19 rooms of 10×10"), "{outcome:?}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_large_given_input_comes_down_to_a_few_cells() {
    for (name, solution, options, most_cells) in [
        ("pushbox", "first_visit_wins.cpp", "--shape many-turns --rows 20 --cols 20", 20),
        ("prisonbreak", "ignores_guards.cpp", "--shape guards --rows 300 --cols 300 --cases 2", 16),
    ] {
        let scratch = Scratch::new();
        let input = scratch.write("failure.in", Subject::named(name).generate(options));
        let before = scratch.read("failure.in");
        let options = format!("--time 60 --input {input} --save {}", scratch.path(""));
        assert_eq!(stress(name, solution, program(name, solution, &[]), &options).code, Some(1));
        assert_eq!(scratch.read("failure.in"), before);
        assert!(matches!(cells(&scratch.read("failure-2.in"))[..], [cells] if cells <= most_cells));
    }
}

const START: &str = "    int count;\n";
const ANSWER: &str = "first + second) << \"\\n\";";

#[test]
#[ignore = "needs compilers"]
fn limits_are_a_judges() {
    let fails = |code: &str, verdict, phrases: &[&str]| {
        let edits =
            [(START, &format!("{code}\n{START}")[..]), ("<queue>", "<queue>\n#include <ctime>")];
        assert_fails("keychest", "solution.cpp", &edits, verdict, phrases);
    };
    fails(
        "vector<char> big(189 << 20, 1); cerr << big[clock() % 9];",
        "Memory limit",
        &["over 128 MB", "Guess 1: The program needs too much memory"],
    );
    let before_reading = "#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif";
    fails(
        &format!("{before_reading}\nfor (;;) clock();"),
        "Timeout",
        &["Guess 1: An endless loop"],
    );
    fails("for (queue<int> q;;) q.push(1);", "Memory limit", &["over 128 MB", "An endless loop"]);
    fails("while (clock() < 1.4 * CLOCKS_PER_SEC) {}", "Timeout", &["over 1 s of CPU time"]);
    let slow_rooms =
        "cin >> rows >> cols; for (clock_t t = clock(); clock() - t < 0.08 * CLOCKS_PER_SEC;) {}";
    let edits = [("cin >> rows >> cols;", slow_rooms), ("<queue>", "<queue>\n#include <ctime>")];
    assert_fails("keychest", "solution.cpp", &edits, "Timeout", &[]);
    assert_fails("pushbox", "too_slow.py", &[], "Timeout", &["too slow"]);
    // The overflow may cause a crash, a wrong answer or an endless loop.
    let stale = stress(
        "prisonbreak",
        "a.cpp",
        program("prisonbreak", "queue_not_reset.cpp", &[]),
        EVERYTHING,
    );
    let names = |id| stale.stdout.contains(&format!("--mistake {id} "));
    assert!(names("not-reset") || names("out-of-bounds"), "{stale:?}");
    let edits = [("Scanner in =", "System.err.print(new byte[200 << 20].length); Scanner in =")];
    assert_fails("keychest", "Main.java", &edits, "Memory limit", &["192 MB"]);

    let (scratch, tool) = (Scratch::new(), Subject::named("prisonbreak"));
    let input =
        scratch.write("in", tool.generate("--shape longest --rows 1000 --cols 1000 --cases 1"));
    let source = scratch.write("deep.cpp", program("prisonbreak", "deep_recursion.cpp", &[]));
    assert_passes(
        &Outcome::of(
            tool.command().args(["stress", "--input", &input, &source]).env("CXXFLAGS", "-O0"),
        ),
        "",
    );
}

#[test]
#[ignore = "needs compilers"]
fn an_access_out_of_bounds_is_reported_with_its_line_and_variable() {
    let phrases = ["`room`", "keychest.c:14", "global-buffer-overflow", "Input:\n1\n10 10\n"];
    assert_fails("keychest", "keychest.c", &[("room[10][11]", "room[10][10]")], "Crash", &phrases);
    let edits = [(
        "int best = cell",
        "volatile int unused = around[rows == 4 ? rows : 0];\nint best = cell",
    )];
    assert_fails("keychest", "keychest.c", &edits, "Crash", &["`around`", "keychest.c:22"]);
    let edits = [(
        "return steps[to.first][to.second];",
        "volatile int last = steps[0][rows + 2]; (void)last;\nreturn steps[to.first][to.second];",
    )];
    assert_fails(
        "keychest",
        "solution.cpp",
        &edits,
        "Crash",
        &["allocated at solution.cpp:14", "solution.cpp:29"],
    );
    let edits =
        [("cin >> line;", "cin >> line; line = line.substr(0, 999); line.resize(cols, '#');")];
    assert_fails(
        "prisonbreak",
        "solution.cpp",
        &edits,
        "Wrong answer",
        &["Symptom: ", "A fixed number is too small"],
    );
}

#[test]
#[ignore = "needs compilers"]
fn mistakes_in_input_and_output_are_named() {
    let with = |code: &str| format!("{code}\n{START}");
    for (old, new, verdict, phrase) in [
        (
            START,
            &with("if (!freopen(\"key.in\", \"r\", stdin)) return 0;")[..],
            "Wrong answer",
            "reads none of its standard input",
        ),
        (
            START,
            &with("if (!freopen(\"key.out\", \"w\", stdout)) return 0;"),
            "Wrong answer",
            "printed nothing",
        ),
        (START, &with("cout << \"Enter the rooms: \";"), "Wrong answer", "not part of the answers"),
        (ANSWER, "first + second) << \"，\\n\";", "Wrong answer", "the character \"，\" (U+FF0C)"),
        (ANSWER, "first + second);", "Wrong answer", "right apart from line ends"),
        ("    return 0;", "    return 1;", "Crash", "exit code 0"),
        (
            "cin >> rows >> cols;",
            "cin >> rows >> cols; cerr << 7 / (rows - 3);",
            "Crash",
            "divided by zero",
        ),
    ] {
        assert_fails("keychest", "solution.cpp", &[(old, new)], verdict, &[phrase]);
    }
    let edits = [("&rows, &cols", "rows, cols")];
    assert_fails(
        "keychest",
        "keychest.c",
        &edits,
        "Crash",
        &["change `rows` to `&rows`", "change `cols` to `&cols`"],
    );
    let utf16 = [(
        "def main() -> None:",
        "def main() -> None:\n    sys.stdout.reconfigure(encoding='utf-16')",
    )];
    assert_fails("keychest", "solution.py", &utf16, "Wrong answer", &["(U+FEFF)"]);
    let edits = [("0 <= r < len(room)", "0 <= r")];
    assert_fails(
        "keychest",
        "solution.py",
        &edits,
        "Crash",
        &["An index is out of bounds", "Look at line 21", "File \"solution.py\""],
    );
}

#[test]
#[ignore = "needs compilers"]
fn what_only_some_judges_reject_is_a_warning() {
    for (old, new, warning) in [
        (ANSWER, "first + second) << \" \\n\";", "spaces at the ends of lines"),
        ("    return 0;", "    cout << endl; return 0;", "extra empty line"),
        ("    return 0;", "    return system(\"pause\") * 0;", "line 49 has system(\"pause\")"),
        (
            "int rows, cols;",
            "#include <optional>\nint rows, cols; optional<int> maybe;",
            "only with -std=gnu++17",
        ),
        (
            "int rows, cols;",
            "int rows, cols; int unused() { if (rows) return 1; }",
            "can end without returning its value",
        ),
        (
            START,
            "    int count; { int rows = 0; cerr << rows; }\n",
            "this `rows` hides another variable",
        ),
        (
            START,
            "    int count; if (cin.eof()) scanf(\"%lld\", &count);\n",
            "the format of scanf or printf does not match",
        ),
    ] {
        let source = program("keychest", "solution.cpp", &[(old, new)]);
        assert_passes(&stress("keychest", "a.cpp", source, "--cases 100"), warning);
    }
    let source = program("keychest", "keychest.pas", &[("ansistring", "string")]);
    assert_passes(&stress("keychest", "a.pas", source, "--cases 100"), "only 255 characters");
    let (scratch, source) = (Scratch::new(), program("keychest", "reads_by_character.cpp", &[]));
    assert_passes(
        &stress("keychest", "a.cpp", &source, "--cases 500 --time 900"),
        "CRLF line ends",
    );
    let options = format!("--input {}", scratch.write("in", "1\r\n2 2\r\nSK\r\n#B\r\n"));
    let outcome = stress("keychest", "a.cpp", &source, &options);
    assert!(
        outcome.code == Some(1) && outcome.stdout.contains("has CRLF line ends"),
        "{outcome:?}"
    );
}

#[test]
#[ignore = "needs compilers"]
fn sources_compile_as_students_write_them() {
    let java = program(
        "keychest",
        "Main.java",
        &[
            ("class Main", "class Key"),
            ("import java.util.ArrayDeque", "package a.b;\nimport java.util.ArrayDeque"),
        ],
    );
    assert_passes(&stress("keychest", "张三 1.java", java, "--cases 20"), "need the name Main");
    // A Chinese comment in GBK.
    for (name, comment) in [
        ("solution.cpp", "//"),
        ("Main.java", "//"),
        ("solution.py", "#"),
        ("solution.py", "# coding: gbk\n#"),
    ] {
        let source = [
            comment.as_bytes(),
            b" \xd4\xbf\xb3\xd7\xb5\xc4\n",
            program("keychest", name, &[]).as_bytes(),
        ]
        .concat();
        assert_passes(&stress("keychest", name, source, "--cases 20"), "");
    }
    let pasted = program("keychest", "solution.cpp", &[("    int count;", "\u{a0} int count;")]);
    let outcome = stress("keychest", "my.cpp", pasted, "");
    outcome.assert_says(2, "my.cpp:33:");
    outcome.assert_says(2, "Line 33: there is a no-break space");
    stress("keychest", "a.py", "print(", "").assert_says(2, "SyntaxError");
}

#[test]
#[ignore = "needs compilers"]
#[cfg(unix)]
fn a_compiler_without_a_sanitizer_is_enough() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let compiler = scratch.write("cc", "case \"$*\" in *sanitize*) exit 1;; esac; exec gcc \"$@\"");
    let source = scratch.write("a.c", program("keychest", "keychest.c", &[]));
    let outcome = Outcome::of(
        tool.command()
            .args(["stress", "--cases", "50", &source])
            .env("CC", format!("sh {compiler}")),
    );
    assert_passes(&outcome, "array bounds are not checked");
}

#[test]
#[ignore = "needs compilers"]
fn small_maps_are_sanitized_even_if_large_ones_cannot_be() {
    let code =
        "cin >> rows >> cols;\n#ifdef __SANITIZE_ADDRESS__\nif (rows == 10) return 1;\n#endif
        int two[2] = {}; volatile int unused = two[rows == 3 ? 2 : 0];";
    assert_fails(
        "keychest",
        "solution.cpp",
        &[("cin >> rows >> cols;", code)],
        "Crash",
        &["`two`"],
    );
}

#[test]
#[ignore = "slow"]
fn the_largest_input_has_maps_of_full_size_whatever_the_seed() {
    let (tool, itself) = (Subject::named("pushbox"), text_of(&BINARIES.path("pushbox")));
    for seed in ["1", "2", "3"] {
        let args = ["stress", "--seed", seed, "--cases", "3000", "--time", "900", "--", &itself];
        let outcome = tool.run(&args, "");
        assert!(outcome.stdout.contains("20 mazes of 20×20"), "{outcome:?}");
        assert_eq!(outcome.stderr, "");
    }
}

#[test]
#[ignore = "needs compilers"]
fn right_sources_are_read_as_their_compilers_read_them() {
    for (old, new) in [
        ("public class Main {", "//***\npublic class Key {"),
        ("public class Main {", "class Open { char brace = '{'; }\npublic class Key {"),
        (
            "public class Main {",
            "class A { public static void main(String[] a) {} }\npublic class Key {",
        ),
    ] {
        let source = program("keychest", "Main.java", &[(old, new)]);
        assert_passes(&stress("keychest", "Key.java", source, "--cases 20"), "");
    }
    let source = program("keychest", "keychest.c", &[])
        + "#include <algorithm>\nusing namespace std;\nint move[2];\nint first() { return move[0]; }";
    assert_passes(&stress("keychest", "a.cpp", source, "--cases 20"), "-std=gnu++98");
}

#[test]
#[ignore = "needs clang++"]
fn clang_gives_hints_other_standards_and_lines_too() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    for (code, text) in [
        ("#include <cmath>\nint y1;", "already has the name `y1`"),
        ("#include <optional>\noptional<int> maybe;", "only with -std=gnu++17"),
        ("int two[2], at = 2, third = two[at]++;", "Look at line"),
    ] {
        let source = program(
            "keychest",
            "solution.cpp",
            &[("int main() {", &format!("{code}\nint main() {{"))],
        );
        let mut command = tool.command();
        command.args(["stress", "--cases", "40", &scratch.write("a.cpp", source)]);
        let outcome = Outcome::of(command.env("CXX", "clang++"));
        assert!(outcome.stdout.contains(text) || outcome.stderr.contains(text), "{outcome:?}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn advice_fits_the_program() {
    let source = program("keychest", "solution.py", &[]);
    let report = stress("keychest", "keychest.py", source, "--noip").stdout;
    assert!(report.contains("sys.stdin = open(") && !report.contains("freopen"), "{report}");
    assert!(stress("keychest", "a.py", "# Later.", "").stdout.contains("has no code"));
    stress("keychest", "a.cpp", "", "").assert_says(2, "has no code");
    let edits = [("cell = parent[cell], minutes++", "minutes = 1")];
    let report =
        stress("prisonbreak", "a.cpp", program("prisonbreak", "solution.cpp", &edits), "").stdout;
    assert!(report.contains("Guess 1: The route is traced back wrongly"), "{report}");
}

#[test]
fn a_missing_compiler_is_named() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let mut command = tool.command();
    command.args(["stress", &scratch.write("a.pas", "")]).env("PATH", scratch.path(""));
    Outcome::of(&mut command).assert_says(2, "Pascal needs fpc, which was not found; to get it: ");
    tool.run(&["stress", &scratch.path("missing.cpp")], "").assert_says(2, "cannot read");
}

#[test]
fn a_given_input_is_cleaned_and_may_break_the_limits() {
    let (tool, itself) = (Subject::named("keychest"), text_of(&BINARIES.path("keychest")));
    let outcome =
        tool.run(&["stress", "--input", "-", "--", &itself], "2  1 11 s........kb  1 3 SKB");
    outcome.assert_says(0, "warning: no judge would give this input");
    assert!(outcome.stdout.starts_with("2 cases passed\n"));
}

#[test]
fn a_command_that_cannot_start_gets_a_hint() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    for (file, hint) in [("a.cpp", "without `--`"), ("a.js", "-- node ")] {
        tool.run(&["stress", "--", &scratch.write(file, "source")], "").assert_says(2, hint);
    }
    tool.run(&["stress", "--", &scratch.path("missing")], "").assert_says(2, "cannot start");
    tool.run(&["stress", "--", "python3 a.py"], "").assert_says(2, "separate words");
    tool.run(&["stress", "./solution"], "").assert_says(2, "after `--`");
    tool.run(&["stress", "--time", "nan", "--", "x"], "").assert_says(2, "seconds above 0");
}

#[test]
#[ignore = "needs compilers"]
fn a_program_that_is_slow_only_on_the_longest_routes_does_not_pass() {
    let source = program("prisonbreak", "path_in_state.cpp", &[]);
    assert!(
        stress("prisonbreak", "a.cpp", source, "--time-limit 1").stdout.starts_with("Timeout: ")
    );
}
