//! `stress` on programs in students' styles: it names the mistake that is there, and no other.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;

use gridtest::Rng;
use serde_json::Value;
use xtask::reports::Trial;
use xtask::students::{self, WrongProgram};
use xtask::workspace::files_below;

use crate::{BINARIES, Scratch, Subject, text_of};

/// Speed is for the benchmark, so a right program gets far more than the real limits.
const ROOMY: [&str; 4] = ["--time-limit", "30", "--memory-limit", "1024"];

pub(crate) fn json_report(tool: &Subject, source: &str, options: &[&str]) -> Value {
    let outcome = tool.run(&[&["stress", "--json", source], options].concat(), "");
    assert_eq!(outcome.stdout.lines().count(), 1, "{outcome:?}");
    serde_json::from_str(&outcome.stdout).unwrap()
}

fn wrong_programs() -> Vec<WrongProgram> {
    students::wrong_programs(&students::folder().join("mistakes.json")).unwrap()
}

/// Checks the report on `program`, after `change` has edited its source. `cargo xtask bench --stress`
/// does that for every program as it is.
fn assert_diagnosed(program: &WrongProgram, change: impl Fn(String) -> String) {
    let scratch = Scratch::new();
    let source = program.write(&scratch.0.path().join("Main")).unwrap();
    fs::write(&source, change(fs::read_to_string(&source).unwrap())).unwrap();
    let trial = Trial { program, source: &source, binary: &BINARIES.path(program.tool()) };
    if let Err(flaw) = trial.check(&trial.run_without_hurry().unwrap()) {
        panic!("{program:?}: {flaw}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn comments_and_strings_change_no_verdict_and_no_mistake() {
    const DECOYS: [&str; 6] = [
        "the cheapest heap, a priority_queue",
        "freopen(a.in, r, stdin); assign(input)",
        "sync_with_stdio(false); printf scanf",
        "public class Other { void main",
        "rand() random ，；",
        "*** { ( it's",
    ];
    let (programs, rng) = (wrong_programs(), RefCell::new(Rng::new(1)));
    let decorate = |text: String, program: &WrongProgram| {
        let (is_python, mut rng) = (program.base.ends_with(".py"), rng.borrow_mut());
        let marks = if is_python { [["#", ""]; 2] } else { [["//", ""], ["/*", "*/"]] };
        let mut comment = |line: &str| {
            let [start, end] = rng.pick(&marks);
            format!("{line} {start}{} {end}\n", rng.pick(&DECOYS))
        };
        let (text, all) = (text.lines().map(&mut comment).collect::<String>(), DECOYS.join(" "));
        match program.base.rsplit('.').next() {
            Some("py") => format!("{text}decoy = \"{all}\"\n"),
            Some("java") => format!("{text}class Decoy {{ String text = \"{all}\"; }}\n"),
            _ => format!("{text}const char *decoy = \"{all}\";\n"),
        }
    };
    let is_at_risk = |it: &&WrongProgram| {
        ["long-walk", "mixed-io", "uninitialised"].map(Some).contains(&it.mistake.as_deref())
    };
    for program in programs.iter().step_by(15).chain(programs.iter().filter(is_at_risk)) {
        assert_diagnosed(program, |text| decorate(text, program));
    }
}

#[test]
#[ignore = "needs compilers"]
fn no_right_program_is_accused() {
    for tool in Subject::all() {
        let mut sources = files_below(&students::folder().join(&tool.name)).unwrap();
        if tool.name == "keychest" {
            sources.extend(files_below(&students::drafts().join("right")).unwrap());
        }
        for source in sources {
            let report = json_report(
                &tool,
                &text_of(&source),
                &[&["--cases", "400", "--time", "900"][..], &ROOMY].concat(),
            );
            assert!(
                report["verdict"] == "AC"
                    && report["mistake"].is_null()
                    && report["input"].is_null(),
                "{report}"
            );
        }
    }
}

#[test]
fn every_draft_has_a_label() {
    let labelled: Vec<_> =
        wrong_programs().into_iter().map(|program| students::drafts().join(program.base)).collect();
    for tool in Subject::all() {
        for draft in files_below(&students::drafts().join(&tool.name)).unwrap() {
            assert!(labelled.contains(&draft), "{draft:?}");
        }
    }
}

/// The report on a draft for `keychest`, as text.
fn report_on(draft: &str) -> String {
    let source = students::drafts().join("keychest").join(draft);
    Subject::named("keychest").run(&["stress", "--time", "60", &text_of(&source)], "").stdout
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
        let report = report_on(draft);
        assert!(report.contains(evidence), "{report}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_report_on_many_cases_shows_the_one_that_was_rejected() {
    let source = text_of(&students::drafts().join("pushbox/wrong-after-100-mazes.cpp"));
    let report = json_report(&Subject::named("pushbox"), &source, &["--time", "60"]);
    assert_eq!(report["case"], 101);
    assert_eq!(report["output"], "Maze #101\nImpossible.");
    assert!(report["expected"].as_str().unwrap().starts_with("Maze #101\n"));
    let last_map = format!("{}\n0 0\n", report["map"].as_str().unwrap());
    assert!(report["input"].as_str().unwrap().ends_with(&last_map));
}

#[test]
#[ignore = "needs compilers"]
fn a_large_example_is_only_glimpsed() {
    let source = text_of(&students::drafts().join("prisonbreak/1000-columns.cpp"));
    let report = Subject::named("prisonbreak").run(&["stress", "--time", "60", &source], "").stdout;
    assert!(report.contains("obstacles fill ") && report.len() < 3000, "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn every_output_is_the_unchanged_programs() {
    let tool = Subject::named("keychest");
    let scratch = Scratch::new();
    for draft in [
        "one-mistake/mixed-io.cpp",
        "one-mistake/extra-text.cpp",
        "global-queue.cpp",
        "windows-format.cpp",
    ] {
        let source = text_of(&students::drafts().join("keychest").join(draft));
        fs::copy(&source, scratch.path("copy.cpp")).unwrap();
        let program = crate::package::compile(&scratch, "copy.cpp", &["-w"]);
        let report = json_report(&tool, &source, &["--time", "60"]);
        for finding in report["findings"].as_array().unwrap() {
            // The input is a file, as on a judge, because mixed streams read a pipe in another way.
            let input =
                fs::File::open(scratch.write("in", finding["input"].as_str().unwrap())).unwrap();
            let printed = program.command().stdin(input).output().unwrap().stdout;
            let printed = String::from_utf8(printed).unwrap();
            let printed = if printed.is_empty() { "(nothing)" } else { printed.trim_end() };
            assert_eq!(finding["output"], printed, "{draft}");
        }
    }
}

#[test]
fn every_mistake_has_a_program_and_an_explanation() {
    let labelled: BTreeSet<_> =
        wrong_programs().into_iter().filter_map(|program| program.mistake).collect();
    let mut known = BTreeSet::new();
    for tool in Subject::all() {
        let refusal = tool.run(&["explain", "--mistake", "other"], "");
        refusal.assert_says(2, "the ids are ");
        for id in refusal.stderr.split("the ids are ").nth(1).unwrap().trim().split(", ") {
            let [english, chinese] = ["en", "zh"]
                .map(|code| tool.output(&["explain", "--mistake", id, "--lang", code], ""));
            assert!(
                english.lines().count() >= 3 && english != chinese && !chinese.is_ascii(),
                "{id}"
            );
            known.insert(id.to_owned());
        }
    }
    assert_eq!(known, labelled);
}
