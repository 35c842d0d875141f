//! The C++ checker and validators in a package must agree with `check` and `validate`, on clean
//! files and on damaged ones.

use std::fs;

use gridtest::{Rng, Tool, assert_starts_with, mutated};
use xtask::workspace::{self, files_below, has_extension};

use crate::check::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::package::{build_package, compile_cpp};
use crate::{Scratch, Subject};

const STRICT_WARNINGS: &[&str] = &["-Wall", "-Wextra", "-Werror"];
/// How many damaged copies are made of each clean file.
const DAMAGED_COPIES: usize = 30;

/// A verdict, with the exit code by which each kind of judge expects its checker to give it.
#[derive(PartialEq)]
struct Verdict {
    /// The start of the message on standard error.
    prefix: &'static str,
    /// DMOJ and HUSTOJ get this code too.
    testlib_code: i32,
    luogu_code: i32,
    kattis_code: i32,
}

const VERDICTS: &[Verdict] = &[
    Verdict { prefix: "ok ", testlib_code: 0, luogu_code: 0, kattis_code: KATTIS_ACCEPTED },
    Verdict {
        prefix: "wrong answer ",
        testlib_code: 1,
        luogu_code: 1,
        kattis_code: KATTIS_REJECTED,
    },
    Verdict {
        prefix: "wrong output format ",
        testlib_code: 2,
        luogu_code: 1,
        kattis_code: KATTIS_REJECTED,
    },
];

#[test]
#[ignore = "needs g++"]
fn the_cpp_checker_agrees_with_check() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let checkers = Checkers::compile_in(&scratch);
    // This solution breaks ties differently, so its right answers differ from the answer file.
    let source = workspace::problem_folder("pushbox").join("solutions/accepted/dijkstra.cpp");
    scratch.write("right.cpp", fs::read(source).unwrap());
    let solution = compile_cpp(&scratch, "right.cpp", STRICT_WARNINGS);

    let mut rng = Rng::new(1);
    let mut verdicts = Vec::new();
    for seed in 0..100 {
        let input = tool.generate(&format!("--seed {seed} --cases 2 --rows 5 --cols 6"));
        let input_path = scratch.write("in", &input);
        let answer_path = scratch.write("ans", tool.output(&[], &input));
        let right_output = solution.output(&[], &input);
        let mut outputs = damaged_copies(&right_output, &mut rng);
        outputs.push(right_output.into_bytes());

        for output in outputs {
            let files = Files {
                input: &input_path,
                answer: &answer_path,
                output: &scratch.write("out", output),
                feedback_folder: &scratch.path(""),
            };
            let verdict = our_verdict(&tool, &files);
            checkers.assert_all_give(verdict, &files);
            verdicts.push(verdict);
        }
    }

    // Agreement shows little unless every verdict is common.
    for verdict in VERDICTS {
        let count = verdicts.iter().filter(|&&given| given == verdict).count();
        assert!(count > 100, "only {count} outputs got {:?}", verdict.prefix);
    }
}

/// The paths that a judge gives to a checker.
struct Files<'a> {
    input: &'a str,
    answer: &'a str,
    output: &'a str,
    feedback_folder: &'a str,
}

/// The verdict of `check`, read from its message. HUSTOJ's protocol refuses UTF-16, as a judge
/// does.
fn our_verdict(tool: &Subject, files: &Files) -> &'static Verdict {
    let args = ["check", "--protocol", "hustoj", files.input, files.answer, files.output];
    let message = tool.run(&args, "").stderr;
    VERDICTS.iter().find(|verdict| message.starts_with(verdict.prefix)).expect(&message)
}

/// The checker of pushbox, as it is packaged for each protocol.
struct Checkers {
    testlib: Tool,
    dmoj: Tool,
    hustoj: Tool,
    luogu: Tool,
    kattis: Tool,
}

impl Checkers {
    fn compile_in(scratch: &Scratch) -> Self {
        Self {
            testlib: compile_checker(scratch, "hydro", "testdata/checker.cc"),
            dmoj: compile_checker(scratch, "dmoj", "checker.cpp"),
            hustoj: compile_checker(scratch, "fps", "spj.cc"),
            luogu: compile_checker(scratch, "luogu", "checker.cpp"),
            kattis: compile_checker(scratch, "kattis", "output_validators/checker/checker.cpp"),
        }
    }

    fn assert_all_give(&self, verdict: &Verdict, files: &Files) {
        let Files { input, answer, output, feedback_folder } = *files;
        let output_bytes = fs::read(output).unwrap();
        let case = format!("{}{output_bytes:?}", fs::read_to_string(input).unwrap());

        let testlib = self.testlib.run(&[input, output, answer], "");
        assert_eq!(testlib.code, Some(verdict.testlib_code), "{case}");
        assert_starts_with(&testlib.stderr, verdict.prefix);

        let dmoj = self.dmoj.run(&[input, output, answer], "");
        assert_eq!(dmoj.code, Some(verdict.testlib_code), "{case}");
        // DMOJ's checker gives its message on standard output.
        assert_ne!(dmoj.stdout, "", "{case}");

        let hustoj = self.hustoj.run(&[input, answer, output], "");
        assert_eq!(hustoj.code, Some(verdict.testlib_code), "{case}");

        let luogu = self.luogu.run(&[input, output, answer], "");
        assert_eq!(luogu.code, Some(verdict.luogu_code), "{case}");

        let kattis = self.kattis.run(&[input, answer, feedback_folder], &output_bytes);
        assert_eq!(kattis.code, Some(verdict.kattis_code), "{case}");
    }
}

/// Compiles, in `scratch`, the checker that a package of `format` has at `path`.
fn compile_checker(scratch: &Scratch, format: &str, path: &str) -> Tool {
    let package = build_package("pushbox", &format!("--format {format} --seed 1"));
    let copy = format!("{format}.cpp");
    scratch.write(&copy, package.read(&format!("pushbox/{path}")));
    compile_cpp(scratch, &copy, STRICT_WARNINGS)
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_validators_agree_with_validate() {
    for tool in Subject::all() {
        let package = build_package(&tool.name, "--format kattis --seed 1");
        let source = format!("{}/input_validators/validator/validator.cpp", tool.name);
        let validator = compile_cpp(&package, &source, STRICT_WARNINGS);
        let no_args: &[&str] = &[];
        let inputs = inputs_to_validate(&tool);

        let mut valid_inputs = 0;
        for input in &inputs {
            let our_code = tool.run(&["validate", "--protocol", "kattis"], input).code;
            let cpp_code = validator.run(no_args, input).code;
            assert_eq!(
                cpp_code,
                our_code,
                "validator.cpp of {} (left) and validate (right) disagree on:\n{}",
                tool.name,
                String::from_utf8_lossy(input)
            );
            if our_code == Some(KATTIS_ACCEPTED) {
                valid_inputs += 1;
            }
        }

        // Agreement shows little unless both verdicts are common.
        assert!(valid_inputs > 50, "{valid_inputs}");
        assert!(valid_inputs < inputs.len() / 2, "{valid_inputs}");
    }
}

/// The tool's test data, inputs at and over its limits, and damaged inputs.
fn inputs_to_validate(tool: &Subject) -> Vec<Vec<u8>> {
    let mut inputs = Vec::new();
    for path in files_below(&workspace::testdata_folder(&tool.name)).unwrap() {
        if has_extension(&path, "in") {
            inputs.push(fs::read(path).unwrap());
        }
    }

    let side = tool.limits().side;
    inputs.push(tool.generate(&format!("--cases 1 --rows {side}")).into_bytes());
    inputs.push(tool.generate(&format!("--cases 1 --cols {}", side + 1)).into_bytes());
    // This is one case more than keychest allows.
    inputs.push(tool.generate("--cases 20 --rows 3").into_bytes());

    let mut rng = Rng::new(2);
    for seed in 0..50 {
        let input = tool.generate(&format!("--seed {seed} --cases 2 --rows 6 --cols 7"));
        inputs.extend(damaged_copies(&input, &mut rng));
    }
    inputs
}

fn damaged_copies(text: &str, rng: &mut Rng) -> Vec<Vec<u8>> {
    (0..DAMAGED_COPIES).map(|_| damaged(text, rng)).collect()
}

/// Eight times in twelve, `text` with a small change. Otherwise it is junk, or has a stray byte, a
/// byte-order mark or other line ends.
fn damaged(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut changed = mutated(text, rng).into_bytes();
    match rng.below(12) {
        0 => {
            let length = rng.below(200);
            (0..length).map(|_| rng.below(256) as u8).collect()
        }
        1 => {
            let position = rng.below(changed.len() + 1);
            let stray_byte = rng.pick(b"\0\xff\x80\r\x0b-+9");
            changed.insert(position, stray_byte);
            changed
        }
        2 => format!("\u{feff}{text}").into_bytes(),
        3 => {
            let line_end = rng.pick(&["\r\n", " \n", "\n\n", "\r"]);
            text.replace('\n', line_end).into_bytes()
        }
        _ => changed,
    }
}
