//! `stress` on programs in students' styles: it names the mistake that is there, and no other.
//!
//! `students/mistakes.json` labels each wrong program with its mistake. A *draft* is one that is a
//! whole file in `drafts`, and not an edit of a right program. `cargo xtask bench --stress` checks
//! the report on every labelled program, so the tests here check only what that does not.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gridtest::{Outcome, Rng, Tool};
use serde_json::Value;
use xtask::reports::StressCheck;
use xtask::students::{self, WrongProgram};
use xtask::workspace::{files_below, has_extension};

use crate::package::compile_cpp;
use crate::{BINARIES, Scratch, Subject, TIME_FOR_DIAGNOSIS, WRONG_USAGE, path_string};

/// Texts that would mislead a diagnosis which took a comment or a string for code.
const DECOYS: [&str; 6] = [
    "the cheapest heap, a priority_queue",
    "freopen(a.in, r, stdin); assign(input)",
    "sync_with_stdio(false); printf scanf",
    "public class Other { void main",
    "rand() random ，；",
    "*** { ( it's",
];

/// To keep the test with decoys short, it takes only one wrong program in this many, and those at
/// risk.
const SAMPLE_STEP: usize = 15;

/// The mistakes whose diagnosis looks in the source for what the decoys hold.
const MISTAKES_AT_RISK: [&str; 3] = ["long-walk", "mixed-io", "uninitialised"];

#[test]
#[ignore = "needs compilers"]
fn comments_and_strings_change_no_verdict_and_no_mistake() {
    let programs = wrong_programs();
    let sample = programs.iter().step_by(SAMPLE_STEP);
    let at_risk = programs.iter().filter(|program| is_at_risk(program));
    let mut rng = Rng::new(1);
    for program in sample.chain(at_risk) {
        let scratch = Scratch::new();
        let source = program.write(Path::new(&scratch.path("Main"))).unwrap();
        add_decoys(&source, &mut rng);

        let stress =
            StressCheck { program, source: &source, binary: &BINARIES.path(program.tool()) };
        let report = stress.run_without_hurry().unwrap();

        if let Err(error) = stress.check(&report) {
            panic!("{program:?}: {error}");
        }
    }
}

fn is_at_risk(program: &WrongProgram) -> bool {
    program.mistake.as_deref().is_some_and(|id| MISTAKES_AT_RISK.contains(&id))
}

/// Ends each line of the file `source` with a decoy in a comment, and adds a string of them all.
fn add_decoys(source: &Path, rng: &mut Rng) {
    let is_python = has_extension(source, "py");
    let comment_styles: &[_] = if is_python { &[("#", "")] } else { &[("//", ""), ("/*", "*/")] };
    let mut lines = Vec::new();
    for line in fs::read_to_string(source).unwrap().lines() {
        let (open, close) = rng.pick(comment_styles);
        let decoy = rng.pick(&DECOYS);
        lines.push(format!("{line} {open}{decoy} {close}\n"));
    }

    let decoys = DECOYS.join(" ");
    if is_python {
        lines.push(format!("decoy = \"{decoys}\"\n"));
    } else if has_extension(source, "java") {
        lines.push(format!("class Decoy {{ String text = \"{decoys}\"; }}\n"));
    } else {
        lines.push(format!("const char *decoy = \"{decoys}\";\n"));
    }
    fs::write(source, lines.concat()).unwrap();
}

#[test]
#[ignore = "needs compilers"]
fn no_right_program_is_accused() {
    // Speed is for the benchmark, so a right program gets far more than the real limits.
    let options =
        ["--cases", "400", "--time", "900", "--time-limit", "30", "--memory-limit", "1024"];
    for tool in Subject::all() {
        let mut sources = files_below(&students::right_programs_folder().join(&tool.name)).unwrap();
        if tool.name == "keychest" {
            sources.extend(files_below(&students::drafts_folder().join("right")).unwrap());
        }
        for source in sources {
            let report = json_report(&tool, &path_string(&source), &options);

            assert_eq!(report["verdict"], "AC", "{report}");
            assert_eq!(report["mistake"], Value::Null, "{report}");
            assert_eq!(report["input"], Value::Null, "{report}");
        }
    }
}

#[test]
fn every_draft_has_a_label() {
    let labelled: Vec<PathBuf> = wrong_programs()
        .iter()
        .map(|program| students::drafts_folder().join(&program.base))
        .collect();
    let right_drafts = students::drafts_folder().join("right");
    let mut wrong_drafts = files_below(&students::drafts_folder()).unwrap();
    wrong_drafts.retain(|draft| !draft.starts_with(&right_drafts));

    for draft in wrong_drafts {
        assert!(labelled.contains(&draft), "{draft:?} needs an entry in mistakes.json");
    }
}

#[test]
fn every_mistake_has_a_program_and_every_label_is_a_mistake() {
    let known: BTreeSet<_> = Subject::all().iter().flat_map(mistake_ids).collect();
    let labelled: BTreeSet<_> =
        wrong_programs().into_iter().filter_map(|program| program.mistake).collect();

    assert_eq!(known, labelled, "each mistake (left) needs a program in mistakes.json (right)");
}

#[test]
fn every_mistake_is_explained_in_both_languages() {
    for tool in Subject::all() {
        for id in mistake_ids(&tool) {
            let english = tool.output(&["explain", "--mistake", &id, "--lang", "en"], "");
            let chinese = tool.output(&["explain", "--mistake", &id, "--lang", "zh"], "");

            assert!(english.lines().count() >= 3, "{id}");
            assert_ne!(english, chinese, "{id}");
            assert!(!chinese.is_ascii(), "{id}");
        }
    }
}

/// The mistakes that `tool` knows. It lists them when it refuses any other id.
pub(crate) fn mistake_ids(tool: &Subject) -> Vec<String> {
    let refusal = tool.run(&["explain", "--mistake", "other"], "");
    refusal.assert_says(WRONG_USAGE, "the ids are ");
    let (_, ids) = refusal.stderr.split_once("the ids are ").unwrap();
    ids.trim().split(", ").map(str::to_owned).collect()
}

#[test]
#[ignore = "needs compilers"]
fn a_report_shows_its_evidence() {
    for (draft, evidence) in [
        (
            "index-error-in-thread.py",
            "throws `IndexError: list index out of range`.\nLook at line 11",
        ),
        ("splits-rows.py", "throws `StopIteration`.\nWhen it stopped, it was at line 8"),
        (
            "one-mistake/mixed-io.cpp",
            "Line 18: change `sync_with_stdio(false)` to `sync_with_stdio(true)`",
        ),
        ("counter-overflows.cpp", "Symptom: The program is over the time limit."),
        ("answers-reversed.cpp", "Symptom: The output is wrong."),
    ] {
        stress_draft("keychest", draft).assert_prints(evidence);
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_report_on_many_cases_shows_the_one_that_was_rejected() {
    let source = draft_path("pushbox", "wrong-after-100-mazes.cpp");

    let report = json_report(&Subject::named("pushbox"), &source, &[TIME_FOR_DIAGNOSIS]);

    assert_eq!(report["case"], 101);
    assert_eq!(report["output"], "Maze #101\nImpossible.");
    assert!(report["expected"].as_str().unwrap().starts_with("Maze #101\n"), "{report}");
    // The rejected map is the last of the input, so nothing after it is left in the example.
    let end_of_input = format!("{}\n0 0\n", report["map"].as_str().unwrap());
    assert!(report["input"].as_str().unwrap().ends_with(&end_of_input), "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn a_large_example_is_described_and_not_printed() {
    let outcome = stress_draft("prisonbreak", "1000-columns.cpp");

    // The description of a map says how much of it the obstacles fill.
    outcome.assert_prints("obstacles fill ");
    assert!(outcome.stdout.len() < 3000, "{outcome:?}");
}

/// The diagnosis also runs edited copies of a program, to prove a mistake. Their output must never
/// be shown as the student's. So each draft is compiled here, and run on the reported input.
#[test]
#[ignore = "needs compilers"]
fn each_reported_output_is_that_of_the_unchanged_program() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    for draft in [
        "one-mistake/mixed-io.cpp",
        "one-mistake/extra-text.cpp",
        "global-queue.cpp",
        "windows-format.cpp",
    ] {
        let source = draft_path("keychest", draft);
        fs::copy(&source, scratch.path("copy.cpp")).unwrap();
        let no_warnings = ["-w"];
        let unchanged = compile_cpp(&scratch, "copy.cpp", &no_warnings);

        let report = json_report(&tool, &source, &[TIME_FOR_DIAGNOSIS]);

        let findings = report["findings"].as_array().unwrap();
        assert!(!findings.is_empty(), "{report}");
        for finding in findings {
            let input = scratch.write("in", finding["input"].as_str().unwrap());
            assert_eq!(finding["output"], output_as_reported(&unchanged, &input), "{draft}");
        }
    }
}

/// What `program` prints for the file `input`, in the form that a report gives it.
fn output_as_reported(program: &Tool, input: &str) -> String {
    // The input is a file, as on a judge. A program that mixes `cin` and `scanf`, as `mixed-io.cpp`
    // does, may get other text from a pipe.
    let printed = Outcome::of(program.command().stdin(File::open(input).unwrap())).stdout;
    if printed.is_empty() {
        return "(nothing)".to_owned();
    }
    printed.trim_end().to_owned()
}

/// The one line that `stress --json` prints for the file `source`.
pub(crate) fn json_report(tool: &Subject, source: &str, options: &[&str]) -> Value {
    let outcome = Outcome::of(tool.command().args(["stress", "--json", source]).args(options));
    assert_eq!(outcome.stdout.lines().count(), 1, "{outcome:?}");
    serde_json::from_str(&outcome.stdout).unwrap()
}

fn stress_draft(tool: &str, draft: &str) -> Outcome {
    Subject::named(tool).run(&["stress", TIME_FOR_DIAGNOSIS, &draft_path(tool, draft)], "")
}

fn draft_path(tool: &str, draft: &str) -> String {
    path_string(&students::drafts_folder().join(tool).join(draft))
}

fn wrong_programs() -> Vec<WrongProgram> {
    students::wrong_programs(&students::right_programs_folder().join("mistakes.json")).unwrap()
}
