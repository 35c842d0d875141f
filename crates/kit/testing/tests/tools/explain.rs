//! `explain`: the editorials and their examples, and the pages that play a mistake.
//!
//! An editorial has a numbered part for each usual mistake. `--mistake` takes that number, or the
//! mistake's id. A page shows the search with the mistake beside the right search, step by step.

use std::fs;

use gridtest::{assert_contains, assert_starts_with};
use xtask::{students, workspace};

use crate::diagnosis::mistake_ids;
use crate::package::compile_cpp;
use crate::page_data::{Play, Sheet, sheets_of};
use crate::{Scratch, Subject, TIME_FOR_DIAGNOSIS, WRONG_USAGE, path_string};

#[test]
fn both_languages_have_the_same_outline_and_examples() {
    for tool in Subject::all() {
        let english = tool.output(&["explain", "--lang", "en"], "");
        let chinese = tool.output(&["explain", "--lang", "zh"], "");

        assert_eq!(heading_marks(&english), heading_marks(&chinese));
        assert_eq!(examples_in(&english), examples_in(&chinese));
    }
}

/// The `##` or `###` of each heading.
fn heading_marks(editorial: &str) -> Vec<&str> {
    let mut marks = Vec::new();
    for line in editorial.lines() {
        // A row of walls in an example, such as `###   | ###`, starts like a heading.
        let is_in_example = line.contains('|');
        if !is_in_example && let Some((mark @ ("##" | "###"), _)) = line.split_once(' ') {
            marks.push(mark);
        }
    }
    marks
}

#[test]
fn every_example_is_true() {
    let mut examples_checked = 0;
    for tool in Subject::all() {
        let examples = examples_in(&tool.output(&["explain", "--lang", "en"], ""));

        assert!(!examples.is_empty(), "the editorial of {} needs an example", tool.name);
        examples_checked += examples.len();
        for Example { input, right_output, wrong_output } in examples {
            tool.assert_succeeds(&["validate"], &input);
            assert_eq!(tool.output(&[], &input).trim_end(), right_output.trim_end());
            // These are the codes for a wrong answer and for a wrong format.
            let is_rejected = matches!(tool.check(&input, wrong_output).code, Some(1 | 2));
            assert!(is_rejected, "{input}");
        }
    }
    assert!(examples_checked >= 20, "only {examples_checked} examples are left, or are found");
}

/// A table in an editorial that shows what a mistake does. The fields are its columns, in order,
/// and `|` separates them.
#[derive(Debug, PartialEq)]
struct Example {
    input: String,
    right_output: String,
    wrong_output: String,
}

/// Each fenced block of plain text in an editorial is an example.
fn examples_in(editorial: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    for rest in editorial.split("```text\n").skip(1) {
        let (table, _) = rest.split_once("```").unwrap();
        examples.push(Example {
            input: column(table, 0),
            right_output: column(table, 1),
            wrong_output: column(table, 2),
        });
    }
    examples
}

/// The lines of one column of `table`, without the first row, which names the columns.
fn column(table: &str, index: usize) -> String {
    let mut lines = Vec::new();
    for row in table.lines().skip(1) {
        lines.push(row.split('|').nth(index).unwrap().trim());
    }
    format!("{}\n", lines.join("\n").trim_end())
}

/// The first example of the mistake with this number or id.
fn example_of(tool: &Subject, mistake: &str) -> Example {
    let part = tool.output(&["explain", "--mistake", mistake], "");
    examples_in(&part).remove(0)
}

#[test]
#[ignore = "needs compilers"]
fn each_mistake_points_to_an_example_that_exposes_it() {
    let programs =
        students::wrong_programs(&students::right_programs_folder().join("mistakes.json")).unwrap();
    let with_small_example = programs.iter().filter(|program| program.cells.is_some());
    for program in with_small_example {
        let tool = Subject::named(program.tool());
        let scratch = Scratch::new();
        let id = program.mistake.as_ref().unwrap();
        let example = example_of(&tool, id);
        let input = scratch.write("in", &example.input);
        let source = path_string(&program.write(&scratch.root().join("wrong")).unwrap());

        let report =
            tool.run(&["stress", TIME_FOR_DIAGNOSIS, &source, "--input", &input], "").stdout;
        let output = compile_cpp(&scratch, &source, &[]).output(&[], &example.input);

        assert_contains(&report, &format!("explain --mistake {id} "));
        assert_eq!(output.trim_end(), example.wrong_output.trim_end());
    }
}

#[test]
fn only_as_many_hints_are_printed_as_were_asked_for() {
    for tool in Subject::all() {
        for language in ["en", "zh"] {
            for count in 1..=3 {
                let hints =
                    tool.output(&["explain", "--lang", language, "--hint", &count.to_string()], "");

                assert_starts_with(&hints, "1. ");
                assert_eq!(hints.lines().count(), count, "{hints}");
            }
        }
    }
}

#[test]
fn a_mistake_is_printed_without_the_rest_of_the_editorial() {
    for tool in Subject::all() {
        for language in ["en", "zh"] {
            let editorial = tool.output(&["explain", "--lang", language], "");
            // A heading follows an empty line, and a row of walls in an example does not.
            let parts: Vec<_> = editorial.split("\n\n### ").skip(1).collect();
            assert!(!parts.is_empty(), "the editorial of {} needs a numbered part", tool.name);
            for (part, number) in parts.into_iter().zip(1..) {
                let args = ["explain", "--lang", language, "--mistake", &number.to_string()];

                let printed = tool.output(&args, "");

                assert_starts_with(&printed, &format!("{number}. "));
                assert_eq!(printed.trim_end(), part.trim_end());
            }
        }
    }
}

#[test]
fn a_solution_is_printed_as_it_is_in_its_file() {
    for tool in Subject::all() {
        let folder = workspace::problem_folder(&tool.name).join("solutions/accepted");
        for (language, file) in
            [("cpp", "solution.cpp"), ("python", "solution.py"), ("java", "Main.java")]
        {
            let printed = tool.output(&["explain", "--solution", language], "");

            assert_eq!(printed, fs::read_to_string(folder.join(file)).unwrap());
        }
    }
}

#[test]
fn a_number_that_is_too_large_gets_the_range() {
    for tool in Subject::all() {
        tool.run(&["explain", "--hint", "4"], "").assert_says(WRONG_USAGE, "from 1 to 3");
        tool.run(&["explain", "--mistake", "99"], "").assert_says(1, "the numbers 1 to ");
    }
}

#[test]
fn a_mistake_outside_the_search_has_no_page() {
    for tool in Subject::all() {
        tool.run(&["explain", "--mistake", "not-reset", "--html", "-"], "")
            .assert_says(1, "no page for it");
    }
}

#[test]
fn a_mistake_in_the_search_is_played_on_the_editorials_map() {
    // These are the numbers of the mistakes that are in the search itself.
    assert_played_on_examples("keychest", &["1", "2", "3", "6"], keychest_ending);
    assert_played_on_examples("prisonbreak", &["1", "2", "3"], prisonbreak_ending);
    assert_played_on_examples("pushbox", &["1", "2", "3", "4", "5", "10"], pushbox_ending);
}

/// Asserts that the page of each mistake has the map of its example, and that the wrong search ends
/// with the example's wrong output. `ending_of` turns an output into the phrase with which the last
/// caption must state it, such as "The answer is 3." for `3`.
fn assert_played_on_examples(name: &str, mistakes: &[&str], ending_of: fn(output: &str) -> String) {
    let tool = Subject::named(name);
    for mistake in mistakes {
        let example = example_of(&tool, mistake);
        let sheet = sheet_of(&tool, mistake);

        // The lines of an input that are not rows of its map are counts and sizes.
        let rows: Vec<_> =
            example.input.lines().filter(|line| !line.starts_with(char::is_numeric)).collect();
        assert_eq!(sheet.rows, rows, "{name} {mistake}");
        let caption = &sheet.plays[WRONG].frames.last().unwrap().caption;
        let ending = ending_of(&example.wrong_output);
        assert!(caption.contains(&ending), "{name} {mistake}: {caption}");
    }
}

fn keychest_ending(output: &str) -> String {
    let steps = output.lines().next().unwrap();
    format!("The answer is {steps}.")
}

fn prisonbreak_ending(output: &str) -> String {
    let sentence = output.lines().next().unwrap();
    match sentence.split(' ').find(|token| token.parse::<u32>().is_ok()) {
        Some(minutes) => format!("takes {minutes} "),
        None => "no way out".to_owned(),
    }
}

fn pushbox_ending(output: &str) -> String {
    // The first line is `Maze #1`.
    let route = output.lines().nth(1).unwrap();
    if route == "Impossible." {
        return route.to_owned();
    }
    let pushes = route.matches(char::is_uppercase).count();
    format!("pushes {pushes}, moves {}.", route.len())
}

/// The index of each search in the plays and the walks of a sheet.
const RIGHT: usize = 0;
const WRONG: usize = 1;

/// The data of the one map on the page of the mistake with this number or id.
fn sheet_of(tool: &Subject, mistake: &str) -> Sheet {
    let page = tool.output(&["explain", "--mistake", mistake, "--html", "-"], "");
    sheets_of(&page).remove(0)
}

#[test]
fn a_page_says_why_the_wrong_search_first_differs() {
    let tool = Subject::named("keychest");
    for (mistake, reason) in [
        ("edge", "takes for closed"),
        ("wraps", "which are not neighbours"),
        ("ignores-walls", "which is an obstacle"),
        ("adds-no-route", "1 + (-1) = 0"),
        ("old-marks", "adds (1, 2) at distance 1"),
    ] {
        let difference = sheet_of(&tool, mistake).difference.unwrap();

        assert_contains(&difference.text, reason);
        assert!(difference.walks[WRONG].len() <= difference.walks[RIGHT].len(), "{mistake}");
    }
}

#[test]
fn a_longer_walk_to_the_same_push_is_drawn_beside_the_short_one() {
    let difference = sheet_of(&Subject::named("pushbox"), "long-walk").difference.unwrap();

    assert_contains(&difference.text, "Here both searches add");
    assert!(difference.walks[WRONG].len() > difference.walks[RIGHT].len());
}

#[test]
fn the_caption_of_every_mistake_agrees_with_its_pictures() {
    let mut all_pages_checked = 0;
    for tool in Subject::all() {
        let mut pages_checked = 0;
        for id in mistake_ids(&tool) {
            let outcome = tool.run(&["explain", "--mistake", &id, "--html", "-"], "");
            let has_page = outcome.code == Some(0);
            if has_page {
                let sheet = sheets_of(&outcome.stdout).remove(0);
                assert_searches_agree_until_difference(&sheet);
                assert_named_cells_are_drawn(&sheet);
                pages_checked += 1;
            }
        }
        // Not every mistake has a page, but the test must not pass because none has.
        assert!(pages_checked > 0, "{} needs a model that has a search", tool.name);
        all_pages_checked += pages_checked;
    }
    assert!(all_pages_checked >= 29, "only {all_pages_checked} mistakes still have a page");
}

fn assert_searches_agree_until_difference(sheet: &Sheet) {
    let difference = sheet.difference.as_ref().unwrap();
    let text = &difference.text;
    let right = &sheet.plays[RIGHT];
    let wrong = &sheet.plays[WRONG];

    for index in 0..difference.frame {
        assert_eq!(right.frames[index].end, wrong.frames[index].end, "{text}");
        assert_eq!(right.frames[index].current, wrong.frames[index].current, "{text}");
    }
    // The searches then differ only in their answers, so that frame must be the last of both.
    if text.contains("take the same steps") {
        assert_eq!(right.frames.len(), difference.frame + 1, "{text}");
        assert_eq!(wrong.frames.len(), difference.frame + 1, "{text}");
        assert_eq!(right.cells, wrong.cells, "{text}");
    }
}

/// Asserts that each cell in the text of the difference is marked in one of the two pictures.
fn assert_named_cells_are_drawn(sheet: &Sheet) {
    let difference = sheet.difference.as_ref().unwrap();
    let mut drawn = difference.walks.concat();
    drawn.extend(drawn_cells(&sheet.plays[RIGHT], difference.frame));
    drawn.extend(drawn_cells(&sheet.plays[WRONG], difference.frame));
    let cols = sheet.rows[0].len();
    let drawn_names: Vec<_> = drawn.iter().map(|&cell| cell_name(cell, cols)).collect();

    for name in cell_names_in(&difference.text) {
        assert!(drawn_names.contains(&name), "{name} is not drawn: {}", difference.text);
    }
}

/// The cells that a frame marks. A search that has ended by then stays on its last frame.
fn drawn_cells(play: &Play, frame_index: usize) -> Vec<usize> {
    let frame = &play.frames[frame_index.min(play.frames.len() - 1)];
    let part = &play.parts[frame.part];
    let mut cells = part.closed.clone();
    cells.extend(&play.cells[part.first..frame.end]);
    if !play.second_cells.is_empty() {
        cells.extend(&play.second_cells[part.first..frame.end]);
    }
    cells
}

/// A cell as a caption names it: its row and its column, counted from 1.
fn cell_name(cell: usize, cols: usize) -> String {
    format!("({}, {})", cell / cols + 1, cell % cols + 1)
}

/// Each name of a cell in `text`, such as "(2, 3)".
fn cell_names_in(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for (start, _) in text.match_indices('(') {
        if let Some((inside, _)) = text[start + 1..].split_once(')')
            && inside.contains(", ")
        {
            names.push(format!("({inside})"));
        }
    }
    names
}
