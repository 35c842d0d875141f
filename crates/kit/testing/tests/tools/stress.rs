//! `stress SOURCE`: right programs pass, and each mistake gets its verdict and its name.
//!
//! Most programs here are a right solution with an edit or two. Other modules that need such a
//! program get it from `program`. A test that names a line, such as `keychest.c:14`, depends on the
//! lines of that file in `problem/solutions` or in `tests/programs`.

use std::fs;
use std::path::PathBuf;

use gridtest::{Outcome, read_maps};
use xtask::workspace::{self, files_below};

use crate::{BINARIES, Scratch, Subject, TIME_FOR_DIAGNOSIS, WRONG_USAGE, path_string};

/// The exit code of `stress` if the program cannot be compiled or started.
pub(crate) const CANNOT_RUN: i32 = 2;

const NO_OPTIONS: &str = "";
/// Enough cases for every kind of input, however slow the machine is.
const FULL_SEARCH: &str = "--cases 8000 --time 900";

// These are the places in keychest's `solution.cpp` that the tests edit.
const GLOBALS: &str = "int rows, cols;";
const MAIN: &str = "int main() {";
const READ_SIZE: &str = "cin >> rows >> cols;";
const LINE_END: &str = r#" << "\n";"#;
const END_OF_MAIN: &str = "    return 0;";

#[test]
#[ignore = "needs compilers"]
fn the_bundled_solutions_pass_under_the_limits_of_their_language() {
    // Speed is for the benchmark, so the time limit is generous here.
    let options = "--cases 1000 --time 900 --time-limit 20";
    for tool in workspace::tools().unwrap() {
        // Java and Python get 64 MB more than the problem's limit, as on HUSTOJ.
        for (name, megabytes) in [("solution.cpp", 128), ("solution.py", 192), ("Main.java", 192)] {
            let outcome = stress(&tool, name, program(&tool, name, &[]), options);

            assert_passes(&outcome);
            outcome.assert_prints("(limit 20 s)");
            outcome.assert_prints(&format!("(limit {megabytes} MB)"));
            // The one warning allowed is about this test's short search.
            for warning in outcome.stderr.lines() {
                assert!(warning.contains("too few cases"), "{outcome:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs compilers"]
fn right_solutions_pass_in_c_rust_and_pascal() {
    for name in ["keychest.c", "keychest.rs", "keychest.pas"] {
        let source = program("keychest", name, &[]);

        let outcome = stress("keychest", name, source, "--cases 3000 --time 900");

        assert_passes(&outcome);
        assert!(outcome.stdout.starts_with("3000 cases"), "{outcome:?}");
        // The report names the largest input, which must be at the statement's bounds.
        outcome.assert_prints("19 rooms of 10×10");
        assert_eq!(outcome.stderr, "");
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_input_has_maps_of_full_size_whatever_the_seed() {
    let tool = Subject::named("pushbox");
    let solver = path_string(&BINARIES.path("pushbox"));
    for seed in ["1", "2", "3"] {
        let args = ["stress", "--seed", seed, "--cases", "3000", "--time", "900", "--", &solver];

        let outcome = tool.run(&args, "");

        outcome.assert_prints("20 mazes of 20×20");
        assert_eq!(outcome.stderr, "");
    }
}

#[test]
fn a_given_input_is_cleaned_and_may_break_the_limits() {
    let tool = Subject::named("keychest");
    let solver = path_string(&BINARIES.path("keychest"));
    let untidy_and_too_wide = "2  1 11 s........kb  1 3 SKB";

    let outcome = tool.run(&["stress", "--input", "-", "--", &solver], untidy_and_too_wide);

    outcome.assert_says(0, "warning: no judge would give this input");
    assert!(outcome.stdout.starts_with("2 cases passed\n"), "{outcome:?}");
}

#[test]
#[ignore = "needs compilers"]
fn a_large_given_input_comes_down_to_a_few_cells() {
    let mazes = "--shape many-turns --rows 20 --cols 20";
    let cells = cells_after_shrinking("pushbox", "first_visit_wins.cpp", mazes);
    assert!(cells <= 20, "{cells}");

    let prisons = "--shape guards --rows 300 --cols 300 --cases 2";
    let cells = cells_after_shrinking("prisonbreak", "ignores_guards.cpp", prisons);
    assert!(cells <= 16, "{cells}");
}

/// The area of the one map that is saved when the program `name` fails on a generated input.
///
/// That input is called `failure.in`, as a saved failure is. So this also asserts that it is not
/// replaced, and that the small one is saved as `failure-2.in`.
fn cells_after_shrinking(tool: &str, name: &str, gen_options: &str) -> usize {
    let scratch = Scratch::new();
    let input = Subject::named(tool).generate(gen_options);
    let input_path = scratch.write("failure.in", &input);
    let options = format!("--time 60 --input {input_path} --save {}", scratch.path(""));

    let outcome = stress(tool, name, program(tool, name, &[]), &options);

    outcome.assert_code(1);
    assert_eq!(scratch.read("failure.in"), input);
    let maps = read_maps(&scratch.read("failure-2.in"));
    assert_eq!(maps.len(), 1, "{outcome:?}");
    maps[0].len() * maps[0][0].len()
}

// The limits are a judge's.

#[test]
#[ignore = "needs compilers"]
fn a_large_vector_is_over_the_memory_limit() {
    // Printing an element keeps the compiler from removing the vector.
    let outcome = stress_starting_with("vector<char> big(189 << 20, 1); cerr << big[clock() % 9];");

    let phrases = ["over 128 MB", "Guess 1: The program needs too much memory"];
    assert_fails(&outcome, "Memory limit", &phrases);
}

#[test]
#[ignore = "needs compilers"]
fn a_queue_that_grows_for_ever_is_over_the_memory_limit() {
    let outcome = stress_starting_with("for (queue<int> q;;) q.push(1);");

    assert_fails(
        &outcome,
        "Memory limit",
        &["over 128 MB", "Symptom: The program is over the memory limit", "An endless loop"],
    );
}

#[test]
#[ignore = "needs compilers"]
fn java_has_a_memory_limit_of_its_own() {
    let edit = ("Scanner in =", "System.err.print(new byte[200 << 20].length); Scanner in =");

    let outcome = stress_edited("keychest", "Main.java", &[edit]);

    assert_fails(&outcome, "Memory limit", &["192 MB"]);
}

#[test]
#[ignore = "needs compilers"]
fn an_endless_loop_is_the_first_guess_for_a_program_that_never_answers() {
    // `stress` defines `ONLINE_JUDGE`, as a judge does. So the file is never opened, and must not
    // be blamed for the missing output.
    let local_input = "#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif";

    let outcome = stress_starting_with(&format!("{local_input}\nfor (;;) clock();"));

    assert_fails(&outcome, "Timeout", &["Guess 1: An endless loop"]);
}

#[test]
#[ignore = "needs compilers"]
fn a_run_that_ends_a_little_late_is_a_timeout() {
    let outcome = stress_starting_with("while (clock() < 1.4 * CLOCKS_PER_SEC) {}");

    assert_fails(&outcome, "Timeout", &["over 1 s of CPU time"]);
}

#[test]
#[ignore = "needs compilers"]
fn the_times_of_the_cases_of_an_input_add_up() {
    // One case is far below the limit of 1 s, but the 19 cases of a full input are over it.
    let delay = "for (clock_t t = clock(); clock() - t < 0.08 * CLOCKS_PER_SEC;) {}";
    let slow_read = format!("{READ_SIZE} {delay}");
    let edits = [(READ_SIZE, slow_read.as_str()), ("<queue>", "<queue>\n#include <ctime>")];

    let outcome = stress_edited("keychest", "solution.cpp", &edits);

    assert_fails(&outcome, "Timeout", &["over 1 s of CPU time"]);
}

#[test]
#[ignore = "needs compilers"]
fn slowness_is_only_a_guess_for_a_program_that_times_out_on_large_maps() {
    let outcome = stress_edited("pushbox", "too_slow.py", &[]);

    let phrases =
        ["Symptom: The program is over the time limit.", "Guess 1: The program is too slow"];
    assert_fails(&outcome, "Timeout", &phrases);
}

#[test]
#[ignore = "needs compilers"]
fn a_program_that_is_slow_only_on_the_longest_routes_does_not_pass() {
    let source = program("prisonbreak", "path_in_state.cpp", &[]);

    let outcome = stress("prisonbreak", "a.cpp", source, "--time-limit 1");

    assert_fails(&outcome, "Timeout", &[]);
}

#[test]
#[ignore = "needs compilers"]
fn deep_recursion_gets_a_judges_stack() {
    let tool = Subject::named("prisonbreak");
    let scratch = Scratch::new();
    let longest_route = tool.generate("--shape longest --rows 1000 --cols 1000 --cases 1");
    let input = scratch.write("in", longest_route);
    let source = scratch.write("deep.cpp", program("prisonbreak", "deep_recursion.cpp", &[]));

    let mut command = tool.command();
    // Optimisation could make the recursion need less stack.
    command.args(["stress", "--input", &input, &source]).env("CXXFLAGS", "-O0");

    assert_passes(&Outcome::of(&mut command));
}

// An access out of bounds is reported with its line and its variable.

#[test]
#[ignore = "needs compilers"]
fn an_access_past_a_global_array_is_reported() {
    let no_room_for_the_final_zero = ("room[10][11]", "room[10][10]");

    let outcome = stress_edited("keychest", "keychest.c", &[no_room_for_the_final_zero]);

    let phrases = ["`room`", "keychest.c:14", "global-buffer-overflow", "Input:\n1\n10 10\n"];
    assert_fails(&outcome, "Crash", &phrases);
}

#[test]
#[ignore = "needs compilers"]
fn an_access_past_a_local_array_is_reported() {
    let line = "int best = cell";
    let with_access = format!("volatile int unused = around[rows == 4 ? rows : 0];\n{line}");

    let outcome = stress_edited("keychest", "keychest.c", &[(line, &with_access)]);

    assert_fails(&outcome, "Crash", &["`around`", "keychest.c:22"]);
}

#[test]
#[ignore = "needs compilers"]
fn an_access_past_a_vector_is_reported_with_the_line_that_allocated_it() {
    let line = "return steps[to.first][to.second];";
    let with_access = format!("volatile int last = steps[0][rows + 2]; (void)last;\n{line}");

    let outcome = stress_edited("keychest", "solution.cpp", &[(line, &with_access)]);

    assert_fails(&outcome, "Crash", &["allocated at solution.cpp:14", "solution.cpp:29"]);
}

#[test]
#[ignore = "needs compilers"]
fn an_index_error_in_python_is_reported() {
    let outcome = stress_edited("keychest", "solution.py", &[("0 <= r < len(room)", "0 <= r")]);

    let phrases = ["An index is out of bounds", "Look at line 21", "File \"solution.py\""];
    assert_fails(&outcome, "Crash", &phrases);
}

/// The program starts each search at the end of the last one's queue. It reads no old entry, so no
/// answer depends on an earlier case until it writes past the end of the queue. So the mistake to
/// name is the index, and not `not-reset`. What that write destroys is the compiler's choice, so
/// the verdict may be a crash or a wrong answer, and is not asserted.
#[test]
#[ignore = "needs compilers"]
fn a_queue_that_overflows_after_several_maps_is_out_of_bounds() {
    let outcome = stress_edited("prisonbreak", "queue_not_reset.cpp", &[]);

    outcome.assert_code(1);
    outcome.assert_prints("Mistake: An index is out of bounds.");
    outcome.assert_prints("out of the bounds of `q`, at queue_not_reset.cpp:13");
    assert!(!outcome.stdout.contains("--mistake not-reset "), "{outcome:?}");
}

#[test]
#[ignore = "needs compilers"]
fn a_row_that_is_cut_short_is_not_called_out_of_bounds() {
    // A map may have 1000 columns. The program loses the last, but stays within its string.
    let cut_short = "cin >> line; line = line.substr(0, 999); line.resize(cols, '#');";

    let outcome = stress_edited("prisonbreak", "solution.cpp", &[("cin >> line;", cut_short)]);

    assert_fails(&outcome, "Wrong answer", &["Symptom: ", "A fixed number is too small"]);
    assert!(!outcome.stdout.contains("Mistake: "), "{outcome:?}");
}

#[test]
#[ignore = "needs compilers"]
fn small_maps_are_sanitized_even_if_large_ones_cannot_be() {
    // In the build with the sanitizer, the program fails on the largest maps, as if that build were
    // too much for them. The bad index is on maps of 3 rows, and must still be found.
    let faulty_read = "cin >> rows >> cols;
        #ifdef __SANITIZE_ADDRESS__
        if (rows == 10) return 1;
        #endif
        int two[2] = {}; volatile int unused = two[rows == 3 ? 2 : 0];";

    let outcome = stress_edited("keychest", "solution.cpp", &[(READ_SIZE, faulty_read)]);

    assert_fails(&outcome, "Crash", &["`two`"]);
}

#[test]
#[ignore = "needs compilers"]
#[cfg(unix)]
fn a_compiler_without_a_sanitizer_is_enough() {
    let scratch = Scratch::new();
    // This compiler is gcc, except that it refuses `-fsanitize`.
    let compiler = scratch.write("cc", r#"case "$*" in *sanitize*) exit 1;; esac; exec gcc "$@""#);
    let source = scratch.write("a.c", program("keychest", "keychest.c", &[]));

    let mut command = Subject::named("keychest").command();
    command.args(["stress", "--cases", "50", &source]).env("CC", format!("sh {compiler}"));

    assert_passes_with_warning(&Outcome::of(&mut command), "array bounds are not checked");
}

// Mistakes in input and output are named.

#[test]
#[ignore = "needs compilers"]
fn files_in_place_of_the_standard_streams_are_noticed() {
    let reads_file = stress_starting_with(r#"if (!freopen("key.in", "r", stdin)) return 0;"#);
    assert_fails(&reads_file, "Wrong answer", &["reads none of its standard input"]);

    let writes_file = stress_starting_with(r#"if (!freopen("key.out", "w", stdout)) return 0;"#);
    assert_fails(&writes_file, "Wrong answer", &["printed nothing"]);
}

#[test]
#[ignore = "needs compilers"]
fn wrong_text_around_right_answers_is_named() {
    let prompt = stress_starting_with(r#"cout << "Enter the rooms: ";"#);
    assert_fails(&prompt, "Wrong answer", &["not part of the answers"]);

    let comma = stress_edited("keychest", "solution.cpp", &[(LINE_END, r#" << "，\n";"#)]);
    assert_fails(&comma, "Wrong answer", &["the character \"，\" (U+FF0C)"]);

    let one_line = stress_edited("keychest", "solution.cpp", &[(LINE_END, ";")]);
    assert_fails(&one_line, "Wrong answer", &["right apart from line ends"]);
}

#[test]
#[ignore = "needs compilers"]
fn output_in_utf_16_is_noticed() {
    let main = "def main() -> None:";
    let in_utf16 = format!("{main}\n    sys.stdout.reconfigure(encoding='utf-16')");

    let outcome = stress_edited("keychest", "solution.py", &[(main, &in_utf16)]);

    assert_fails(&outcome, "Wrong answer", &["(U+FEFF)"]);
}

#[test]
#[ignore = "needs compilers"]
fn the_cause_of_a_crash_is_named() {
    let returns_one = stress_edited("keychest", "solution.cpp", &[(END_OF_MAIN, "    return 1;")]);
    // The advice is to end with the exit code 0.
    assert_fails(&returns_one, "Crash", &["exit code 0"]);

    let division = format!("{READ_SIZE} cerr << 7 / (rows - 3);");
    let divides = stress_edited("keychest", "solution.cpp", &[(READ_SIZE, &division)]);
    assert_fails(&divides, "Crash", &["divided by zero"]);

    let bad_scanf = stress_edited("keychest", "keychest.c", &[("&rows, &cols", "rows, cols")]);
    assert_fails(&bad_scanf, "Crash", &["change `rows` to `&rows`", "change `cols` to `&cols`"]);
}

#[test]
#[ignore = "needs compilers"]
fn advice_on_files_is_in_the_language_of_the_program() {
    let source = program("keychest", "solution.py", &[]);

    let outcome =
        stress("keychest", "keychest.py", source, &format!("--noip {TIME_FOR_DIAGNOSIS}"));

    outcome.assert_prints("sys.stdin = open(");
    assert!(!outcome.stdout.contains("freopen"), "{outcome:?}");
}

#[test]
#[ignore = "needs compilers"]
fn a_source_without_code_is_told_so() {
    stress("keychest", "a.py", "# Later.", TIME_FOR_DIAGNOSIS).assert_prints("has no code");
    stress("keychest", "a.cpp", "", NO_OPTIONS).assert_says(CANNOT_RUN, "has no code");
}

#[test]
#[ignore = "needs compilers"]
fn a_hang_while_the_route_is_marked_suggests_the_trace_back() {
    // The loop that follows the route back to the start never leaves its first cell.
    let edit = ("cell = parent[cell], minutes++", "minutes = 1");
    let source = program("prisonbreak", "solution.cpp", &[edit]);

    let outcome = stress("prisonbreak", "a.cpp", source, TIME_FOR_DIAGNOSIS);

    outcome.assert_prints("Guess 1: The route is traced back wrongly");
}

// What only some judges reject is a warning.

#[test]
#[ignore = "needs compilers"]
fn extra_white_space_in_the_output_is_a_warning() {
    assert_edit_warns(LINE_END, r#" << " \n";"#, "spaces at the ends of lines");
    assert_edit_warns(END_OF_MAIN, "cout << endl; return 0;", "extra empty line");
}

#[test]
#[ignore = "needs compilers"]
fn code_that_some_judges_refuse_is_a_warning() {
    let pause = r#"return system("pause") * 0;"#;
    assert_edit_warns(END_OF_MAIN, pause, r#"line 49 has system("pause")"#);

    let optional = format!("#include <optional>\n{GLOBALS} optional<int> maybe;");
    assert_edit_warns(GLOBALS, &optional, "only with -std=gnu++17");
}

#[test]
#[ignore = "needs compilers"]
fn a_slip_that_the_compiler_finds_is_a_warning() {
    let no_return = format!("{GLOBALS} int unused() {{ if (rows) return 1; }}");
    assert_edit_warns(GLOBALS, &no_return, "can end without returning its value");

    let shadowing = "int count; { int rows = 0; cerr << rows; }";
    assert_edit_warns("int count;", shadowing, "this `rows` hides another variable");

    let wrong_format = r#"int count; if (cin.eof()) scanf("%lld", &count);"#;
    assert_edit_warns("int count;", wrong_format, "the format of scanf or printf does not match");
}

/// Asserts that keychest's C++ solution, with `new` for `old`, passes with this `warning`.
#[track_caller]
fn assert_edit_warns(old: &str, new: &str, warning: &str) {
    let source = program("keychest", "solution.cpp", &[(old, new)]);
    assert_passes_with_warning(&stress("keychest", "a.cpp", source, "--cases 100"), warning);
}

#[test]
#[ignore = "needs compilers"]
fn a_short_string_in_pascal_is_a_warning() {
    let source = program("keychest", "keychest.pas", &[("ansistring", "string")]);

    let outcome = stress("keychest", "a.pas", source, "--cases 100");

    assert_passes_with_warning(&outcome, "only 255 characters");
}

#[test]
#[ignore = "needs compilers"]
fn failing_on_crlf_is_a_warning_unless_the_given_input_has_it() {
    let source = program("keychest", "reads_by_character.cpp", &[]);

    let generated = stress("keychest", "a.cpp", &source, "--cases 500 --time 900");
    assert_passes_with_warning(&generated, "CRLF line ends");

    let scratch = Scratch::new();
    let input = scratch.write("in", "1\r\n2 2\r\nSK\r\n#B\r\n");
    let given =
        stress("keychest", "a.cpp", &source, &format!("{TIME_FOR_DIAGNOSIS} --input {input}"));
    given.assert_code(1);
    given.assert_prints("has CRLF line ends");
}

// Sources compile as students write them.

#[test]
#[ignore = "needs compilers"]
fn java_may_have_a_package_and_any_name() {
    let edits = [
        ("class Main", "class Key"),
        ("import java.util.ArrayDeque", "package a.b;\nimport java.util.ArrayDeque"),
    ];
    let source = program("keychest", "Main.java", &edits);

    let outcome = stress("keychest", "张三 1.java", source, "--cases 20");

    assert_passes_with_warning(&outcome, "need the name Main");
}

#[test]
#[ignore = "needs compilers"]
fn the_main_class_is_found_after_a_banner_a_quoted_brace_or_another_main() {
    for before in [
        "//***",
        "class Open { char brace = '{'; }",
        "class A { public static void main(String[] a) {} }",
    ] {
        let opening = format!("{before}\npublic class Key {{");
        let source = program("keychest", "Main.java", &[("public class Main {", &opening)]);

        assert_passes(&stress("keychest", "Key.java", source, "--cases 20"));
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_source_that_is_valid_only_in_an_old_standard_is_compiled_in_that() {
    let clashes_with_std_move =
        "#include <algorithm>\nusing namespace std;\nint move[2];\nint first() { return move[0]; }";
    let source = program("keychest", "keychest.c", &[]) + clashes_with_std_move;

    let outcome = stress("keychest", "a.cpp", source, "--cases 20");

    assert_passes_with_warning(&outcome, "-std=gnu++98");
}

#[test]
#[ignore = "needs compilers"]
fn a_comment_may_be_in_gbk() {
    // This is 钥匙的 in GBK, the encoding of a Chinese Windows. It is not valid UTF-8.
    let chinese_in_gbk = b" \xd4\xbf\xb3\xd7\xb5\xc4\n";
    for (name, comment_start) in [
        ("solution.cpp", "//"),
        ("Main.java", "//"),
        ("solution.py", "#"),
        ("solution.py", "# coding: gbk\n#"),
    ] {
        let code = program("keychest", name, &[]);
        let source = [comment_start.as_bytes(), chinese_in_gbk, code.as_bytes()].concat();

        assert_passes(&stress("keychest", name, source, "--cases 20"));
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_pasted_no_break_space_is_named_with_its_line() {
    let source = program("keychest", "solution.cpp", &[("    int count;", "\u{a0} int count;")]);

    let outcome = stress("keychest", "my.cpp", source, NO_OPTIONS);

    outcome.assert_says(CANNOT_RUN, "my.cpp:33:");
    outcome.assert_says(CANNOT_RUN, "Line 33: there is a no-break space");
}

#[test]
#[ignore = "needs compilers"]
fn a_syntax_error_in_python_is_a_compile_error() {
    stress("keychest", "a.py", "print(", NO_OPTIONS).assert_says(CANNOT_RUN, "SyntaxError");
}

#[test]
#[ignore = "needs clang++"]
fn clang_gives_hints_other_standards_and_lines_too() {
    let name_clash = stress_with_clang("#include <cmath>\nint y1;");
    name_clash.assert_says(CANNOT_RUN, "already has the name `y1`");

    let newer_standard = stress_with_clang("#include <optional>\noptional<int> maybe;");
    assert_passes_with_warning(&newer_standard, "only with -std=gnu++17");

    let out_of_bounds = stress_with_clang("int two[2], at = 2, third = two[at]++;");
    assert_fails(&out_of_bounds, "Crash", &["Look at line 32"]);
}

/// Tests keychest's C++ solution, with these `globals` before `main`, as clang compiles it.
fn stress_with_clang(globals: &str) -> Outcome {
    let scratch = Scratch::new();
    let text = program("keychest", "solution.cpp", &[(MAIN, &format!("{globals}\n{MAIN}"))]);
    let source = scratch.write("a.cpp", text);
    let mut command = Subject::named("keychest").command();
    command.args(["stress", "--cases", "40", TIME_FOR_DIAGNOSIS, &source]).env("CXX", "clang++");
    Outcome::of(&mut command)
}

// What cannot be tested is refused with a reason.

#[test]
fn a_missing_compiler_is_named() {
    let scratch = Scratch::new();
    let source = scratch.write("a.pas", "");

    let mut command = Subject::named("keychest").command();
    command.args(["stress", &source]).env("PATH", scratch.root());

    Outcome::of(&mut command)
        .assert_says(CANNOT_RUN, "Pascal needs fpc, which was not found; to get it: ");
}

#[test]
fn a_missing_source_is_refused() {
    let scratch = Scratch::new();

    let outcome = Subject::named("keychest").run(&["stress", &scratch.path("missing.cpp")], "");

    outcome.assert_says(CANNOT_RUN, "cannot read");
}

#[test]
fn a_command_that_cannot_start_gets_a_hint() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let cpp_source = scratch.write("a.cpp", "source");
    let script = scratch.write("a.js", "source");

    tool.run(&["stress", "--", &cpp_source], "").assert_says(CANNOT_RUN, "without `--`");
    tool.run(&["stress", "--", &script], "").assert_says(CANNOT_RUN, "-- node ");
    tool.run(&["stress", "--", &scratch.path("missing")], "")
        .assert_says(CANNOT_RUN, "cannot start");
    tool.run(&["stress", "--", "python3 a.py"], "").assert_says(CANNOT_RUN, "separate words");
    tool.run(&["stress", "./solution"], "").assert_says(WRONG_USAGE, "after `--`");
}

#[test]
fn a_time_that_is_no_number_is_refused() {
    let outcome = Subject::named("pushbox").run(&["stress", "--time", "nan", "--", "x"], "");

    outcome.assert_says(WRONG_USAGE, "seconds above 0");
}

/// The text of the program `name`, after some replacements. It is one of the tool's
/// `problem/solutions`, or else a file in `tests/programs`. Each edit is a text that must occur,
/// and what replaces it everywhere.
pub(crate) fn program(tool: &str, name: &str, edits: &[(&str, &str)]) -> String {
    let mut text = fs::read_to_string(find_program(tool, name)).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{name} lacks {old}");
        text = text.replace(old, new);
    }
    text
}

fn find_program(tool: &str, name: &str) -> PathBuf {
    let solutions = files_below(&workspace::problem_folder(tool).join("solutions")).unwrap();
    match solutions.into_iter().find(|path| path.ends_with(name)) {
        Some(solution) => solution,
        None => workspace::root().join("crates/kit/testing/tests/programs").join(name),
    }
}

/// Runs `stress`, with these space-separated `options`, on a file of this `name` and `source`.
pub(crate) fn stress(tool: &str, name: &str, source: impl AsRef<[u8]>, options: &str) -> Outcome {
    let scratch = Scratch::new();
    let mut command = Subject::named(tool).command();
    command.arg("stress").args(options.split_whitespace()).arg(scratch.write(name, source));
    // A large failure is saved in the temporary folder, and should go when the test ends.
    command.env("TMPDIR", scratch.root());
    Outcome::of(&mut command)
}

/// Tests the program `name`, after these `edits`, on every kind of input.
fn stress_edited(tool: &str, name: &str, edits: &[(&str, &str)]) -> Outcome {
    stress(tool, name, program(tool, name, edits), FULL_SEARCH)
}

/// Tests keychest's C++ solution with `code` at the start of `main`. The code may call `clock`.
fn stress_starting_with(code: &str) -> Outcome {
    let start = format!("{MAIN}\n{code}");
    let edits = [(MAIN, start.as_str()), ("<queue>", "<queue>\n#include <ctime>")];
    stress_edited("keychest", "solution.cpp", &edits)
}

#[track_caller]
fn assert_passes(outcome: &Outcome) {
    outcome.assert_code(0);
    let first_line = outcome.stdout.lines().next().unwrap();
    assert!(first_line.ends_with(" cases passed"), "{outcome:?}");
}

#[track_caller]
fn assert_passes_with_warning(outcome: &Outcome, warning: &str) {
    assert_passes(outcome);
    outcome.assert_says(0, warning);
}

/// Asserts that the report has this `verdict`, these `phrases`, and a command that reproduces it.
#[track_caller]
fn assert_fails(outcome: &Outcome, verdict: &str, phrases: &[&str]) {
    outcome.assert_code(1);
    assert!(outcome.stdout.starts_with(&format!("{verdict}: ")), "{outcome:?}");
    for phrase in phrases {
        outcome.assert_prints(phrase);
    }
    outcome.assert_prints("To reproduce");
}
