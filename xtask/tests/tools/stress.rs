//! `stress` on the solutions in `testdata`.

use std::fs::File;
use std::path::Path;

use kit_testing::{Outcome, Tool, read_maps};
use xtask::solution::Solution;

use crate::{BINARIES, Scratch, Subject, text_of};

fn compile(solution: &Solution, scratch: &Scratch) -> String {
    text_of(&solution.compile(Path::new(&scratch.path(""))).unwrap())
}

fn cells(input: &str) -> Vec<usize> {
    read_maps(input).iter().map(|map| map.len() * map[0].len()).collect()
}

#[test]
#[ignore = "slow"]
fn right_solutions_pass_and_wrong_ones_are_caught_and_shrunk() {
    for tool in Subject::all() {
        let solutions = Solution::all(&tool.name).unwrap();
        let right = solutions.iter().filter(|solution| solution.verdict == "accepted").count();
        assert!(right >= 1 && solutions.len() - right >= 3);
        for solution in solutions {
            let scratch = Scratch::new();
            let (program, saved) = (compile(&solution, &scratch), scratch.path("saved"));
            let limit = if solution.verdict == "time_limit_exceeded" { "0.3" } else { "60" };
            let options = [
                "stress",
                "--cases",
                "4000",
                "--time",
                "600",
                "--time-limit",
                limit,
                "--save",
                &saved,
            ];
            let outcome = tool.run(&[&options[..], &["--", &program]].concat(), "");
            let title = match solution.verdict {
                "accepted" => "4000 cases passed\n",
                "wrong_answer" => "Wrong ",
                "time_limit_exceeded" => "Timeout: ",
                _ => "Crash: ",
            };
            assert!(outcome.stdout.starts_with(title), "{}: {outcome:?}", solution.name);
            assert_eq!(outcome.code, Some(i32::from(solution.verdict != "accepted")));
            if solution.verdict == "accepted" {
                continue;
            }

            let input = scratch.read("saved/failure.in");
            tool.output(&["validate"], &input);
            assert_eq!(scratch.read("saved/failure.out"), tool.output(&[], &input));
            assert!(outcome.stdout.contains(&input), "{outcome:?}");
            // A search needs room to be slow in.
            let most = if solution.verdict == "time_limit_exceeded" { 200 } else { 49 };
            assert!(
                cells(&input).len() <= 2 && cells(&input).iter().sum::<usize>() <= most,
                "{input}"
            );
            if solution.verdict == "wrong_answer" {
                let file = File::open(scratch.path("saved/failure.in")).unwrap();
                let again = Outcome::of(Tool::new(&program).command().stdin(file));
                assert_eq!(again.stdout, scratch.read("saved/failure.got"));
                assert!(matches!(tool.check(&input, again.stdout).code, Some(1 | 2)));
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_large_given_input_comes_down_to_a_few_cells() {
    for (name, solution, options, cases, most_cells) in [
        ("pushbox", "first_visit_wins.rs", "--shape many-turns --rows 20 --cols 20", 1, 20),
        ("pushbox", "box_cells_only.rs", "--shape push-back --rows 20 --cols 20", 1, 30),
        ("pushbox", "fewest_moves.rs", "--shape trade-off --rows 20 --cols 20", 1, 30),
        ("keychest", "stale_room.rs", "--cases 19", 2, 32),
        (
            "prisonbreak",
            "ignores_guards.rs",
            "--shape guards --rows 300 --cols 300 --cases 2",
            1,
            16,
        ),
    ] {
        let (tool, scratch) = (Subject::named(name), Scratch::new());
        let solution =
            Solution::all(name).unwrap().into_iter().find(|found| found.name == solution).unwrap();
        let args = [
            "stress",
            "--input",
            "-",
            "--save",
            &scratch.path(""),
            "--",
            &compile(&solution, &scratch),
        ];
        tool.run(&args, tool.generate(options)).assert_says(1, "");
        let input = scratch.read("failure.in");
        tool.output(&["validate"], &input);
        assert!(
            cells(&input).len() == cases && cells(&input).iter().sum::<usize>() <= most_cells,
            "{input}"
        );
    }
}

#[test]
fn the_right_pushbox_solution_breaks_ties_differently() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let right = Solution::all("pushbox")
        .unwrap()
        .into_iter()
        .find(|solution| solution.verdict == "accepted");
    let theirs = Tool::new(compile(&right.unwrap(), &scratch)).output(&[], tool.read("ties.in"));
    assert_ne!(theirs, tool.read("ties.out"));
    tool.check(&tool.read("ties.in"), theirs).assert_says(0, "ok ");
}

#[test]
fn a_given_input_is_cleaned_and_may_break_the_limits() {
    let (tool, itself) = (Subject::named("keychest"), text_of(&BINARIES.path("keychest")));
    let outcome =
        tool.run(&["stress", "--input", "-", "--", &itself], "2  1 11 s........kb  1 3 SKB");
    outcome.assert_says(0, "warning: no judge would give this input");
    assert_eq!(outcome.stdout, "2 cases passed\n");
}

#[test]
fn a_command_that_cannot_start_gets_a_hint() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    for (file, hint) in [("a.cpp", "g++ -O2 -o solution"), ("a.py", "-- python3 ")] {
        tool.run(&["stress", "--", &scratch.write(file, "source")], "").assert_says(2, hint);
    }
    tool.run(&["stress", "--", &scratch.path("missing")], "").assert_says(2, "cannot start");
    tool.run(&["stress", "--", "python3 a.py"], "").assert_says(2, "separate words");
    tool.run(&["stress", "./solution"], "").assert_says(2, "after `--`");
    tool.run(&["stress", "--time", "nan", "--", "x"], "").assert_says(2, "seconds above 0");
}
