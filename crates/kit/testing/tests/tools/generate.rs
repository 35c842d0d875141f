//! `gen`: its inputs are valid and worth solving, and a seed always gives the same one.

use std::fs;

use flate2::Crc;
use gridtest::read_maps;

use crate::{Subject, WRONG_USAGE, split_args};

/// A map needs a cell for each marker, and no problem has more than three.
const MIN_CELLS: usize = 3;

#[test]
#[ignore = "slow"]
fn every_size_gives_valid_maps_of_that_size() {
    for tool in Subject::all() {
        let mut sides: Vec<_> = (1..=10).collect();
        sides.push(tool.limits().side.min(40));
        for &rows in &sides {
            for &cols in &sides {
                if rows * cols >= MIN_CELLS {
                    assert_size_is_valid(&tool, rows, cols);
                }
            }
        }
    }
}

fn assert_size_is_valid(tool: &Subject, rows: usize, cols: usize) {
    // Without `--shape`, the cases take the shapes in turn. Keychest allows at most 19 cases.
    let options = format!("--seed {rows}{cols} --rows {rows} --cols {cols} --cases 19");
    let input = tool.generate(&options);

    for map in read_maps(&input) {
        assert_eq!((map.len(), map[0].len()), (rows, cols), "{}", tool.name);
    }
    tool.assert_succeeds(&["validate"], input);
}

#[test]
#[ignore = "slow"]
fn every_shape_is_valid_when_a_side_is_left_to_chance() {
    for tool in Subject::all() {
        for shape in tool.limits().shapes {
            for size in ["", "--rows 1", "--cols 1", "--rows 2", "--cols 9"] {
                let input = tool.generate(&format!("--shape {shape} --cases 5 {size}"));

                // Five large maps may have more cells than the statement allows, which only warns.
                tool.run(&["validate"], input).assert_code(0);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn most_cases_have_an_answer_unless_none_is_asked_for() {
    for (name, no_answer) in
        [("pushbox", "Impossible."), ("keychest", "-1"), ("prisonbreak", "My good friend")]
    {
        let tool = Subject::named(name);
        for shape in tool.limits().shapes {
            let input = tool.generate(&format!("--cases 200 --rows 10 --cols 9 --shape {shape}"));

            let unanswered = tool.output(&[], input).matches(no_answer).count();

            // Two shapes are meant to have no answer. In `line` and `guards`, the way is often
            // blocked.
            let expected = match shape.as_str() {
                "no-answer" | "closed-yard" => 190..=200,
                "line" | "guards" => 0..=80,
                _ => 0..=30,
            };
            assert!(expected.contains(&unanswered), "{name} {shape}: {unanswered} of 200");
        }
    }
}

/// A line of the tool's `seeds.txt` *pins* a shape. It has the shape's name, and then the checksum
/// of what `gen` writes with each of these options.
const PINNED_OPTIONS: [&str; 4] = [
    "--seed 1",
    "--seed 2 --cases 50 --rows 4 --cols 5",
    "--seed 3 --cases 20 --rows 2",
    "--seed 18446744073709551615 --cases 2 --rows 120 --cols 101",
];

/// People store a seed in place of its input, so a line of `seeds.txt` may be added, but never
/// changed.
#[test]
fn a_seed_gives_the_bytes_that_it_always_gave() {
    for tool in Subject::all() {
        let pinned = pinned_lines(&tool);

        let mut missing = Vec::new();
        for shape in tool.limits().shapes {
            let line = line_to_pin(&tool, &shape);
            if !pinned.contains(&line) {
                missing.push(line);
            }
        }

        let file = tool.path("seeds.txt");
        let advice = "Add those of a new shape, but never change a line";
        assert!(missing.is_empty(), "{file} lacks these lines. {advice}:\n{}", missing.join("\n"));
    }
}

#[test]
fn a_pinned_shape_is_never_removed() {
    for tool in Subject::all() {
        let shapes = tool.limits().shapes;
        for line in pinned_lines(&tool) {
            let pinned_shape = line.split(' ').next().unwrap().to_owned();
            assert!(shapes.contains(&pinned_shape), "{} lost {pinned_shape}", tool.name);
        }
    }
}

/// The lines of `seeds.txt` that are not comments. A new tool has no such file yet.
fn pinned_lines(tool: &Subject) -> Vec<String> {
    let text = fs::read_to_string(tool.path("seeds.txt")).unwrap_or_default();
    text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

/// The line of `seeds.txt` for what `shape` gives today.
fn line_to_pin(tool: &Subject, shape: &str) -> String {
    let mut fields = vec![shape.to_owned()];
    for options in PINNED_OPTIONS {
        let input = tool.generate(&format!("--shape {shape} {options}"));
        let mut checksum = Crc::new();
        checksum.update(input.as_bytes());
        fields.push(format!("{:08x}", checksum.sum()));
    }
    fields.join(" ")
}

#[test]
fn impossible_requests_are_wrong_usage() {
    let tool = Subject::named("pushbox");
    for (command, cause) in [
        ("gen --rows 1 --cols 2", "a maze needs 3 cells"),
        ("gen --rows 5001 --cols 5000", "over the limit of 25000000 cells"),
        ("gen --cols 18446744073709551615", "over the limit"),
        ("gen --rows 0", "--rows"),
        ("gen --cases 0", "--cases"),
        // `guards` is a shape of prisonbreak, so the error lists pushbox's, such as `push-back`.
        ("gen --shape guards", "push-back"),
    ] {
        tool.run(&split_args(command), "").assert_says(WRONG_USAGE, cause);
    }
}
