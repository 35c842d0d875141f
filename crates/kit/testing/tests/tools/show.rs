//! `show`: the drawing in a terminal, the picture and the page, and how they judge a user's output.
//!
//! A *drawing* is text, a *picture* is from `--svg`, and a *page* is from `--html`. A *bare map* is
//! a map alone, without the header that gives its size.

use gridtest::{Outcome, Rng, assert_contains, assert_lacks, assert_starts_with};

use crate::page_data::sheets_of;
use crate::{Scratch, Subject};

#[test]
fn colour_is_for_terminals_and_adds_nothing_else() {
    for tool in Subject::all() {
        let plain = draw_edges(&tool, &[]);
        let coloured = draw_edges(&tool, &[("CLICOLOR_FORCE", "1")]);
        let overruled = draw_edges(&tool, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]);

        assert_lacks(&plain, "\x1b");
        assert_contains(&coloured, "\x1b");
        assert_eq!(without_colour(&coloured), plain);
        assert_eq!(overruled, plain);
    }
}

/// The drawing of `edges.in`, with these variables in the environment.
fn draw_edges(tool: &Subject, variables: &[(&str, &str)]) -> String {
    let mut command = tool.command();
    command.args(["show", &tool.path("edges.in")]);
    command.envs(variables.iter().copied());
    Outcome::of(&mut command).stdout
}

/// Removes each sequence that sets a colour: from an escape character to the next `m`.
fn without_colour(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let mut plain = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (_, after_sequence) = piece.split_once('m').unwrap();
        plain.push_str(after_sequence);
    }
    plain
}

#[test]
fn an_ascii_drawing_has_the_same_layout() {
    for tool in Subject::all() {
        let input = tool.generate("--rows 9 --cols 12 --cases 19");

        let unicode = tool.output(&["show"], &input);
        let ascii = tool.output(&["show", "--ascii"], &input);

        assert!(ascii.is_ascii(), "{ascii}");
        assert!(!unicode.is_ascii(), "{unicode}");
        assert_eq!(line_widths(&ascii), line_widths(&unicode), "{ascii}");
    }
}

fn line_widths(text: &str) -> Vec<usize> {
    text.lines().map(|line| line.chars().count()).collect()
}

#[test]
fn a_map_too_wide_to_draw_gets_the_command_for_a_picture() {
    for tool in Subject::all() {
        let input = tool.generate("--rows 5 --cols 60");

        let drawing = tool.output(&["show", "--case", "2"], input);

        // The map's five rows would not fit in three lines, so it is not drawn.
        assert_eq!(drawing.lines().count(), 3, "{drawing}");
        assert_contains(&drawing, "--case 2 --svg");
    }
}

#[test]
fn a_case_past_the_end_gets_the_number_of_cases() {
    for tool in Subject::all() {
        let input = tool.generate("--rows 3 --cols 3");

        // `gen` writes 10 cases by default.
        tool.run(&["show", "--case", "11"], input).assert_says(1, "the input has 10 ");
    }
}

#[test]
fn a_bare_map_is_drawn_as_if_it_had_a_header_but_is_not_solved() {
    for tool in Subject::all() {
        let input = tool.generate("--shape rooms --rows 6 --cols 9 --cases 1");
        let drawing = tool.output(&["show"], &input);
        // Only the rows of the map are 9 characters long.
        let rows: Vec<_> = input.lines().filter(|line| line.len() == 9).collect();
        let spaced_rows: Vec<_> = rows.iter().map(|row| with_spaces(row)).collect();
        let from_notepad = format!("\u{feff}\r\n{}\r\n\r\n", rows.join("\r\n"));
        let mistyped = from_notepad.to_lowercase().replace('#', "＃");

        for bare_map in [rows.join("\n"), rows.join(" "), spaced_rows.join("\n"), mistyped] {
            assert_eq!(tool.output(&["show"], &bare_map), drawing);
            tool.run(&["-"], &bare_map).assert_says(1, "header");
        }
    }
}

/// `row` with a space after each cell.
fn with_spaces(row: &str) -> String {
    row.chars().flat_map(|cell| [cell, ' ']).collect()
}

#[test]
fn an_error_in_a_bare_map_has_its_line_and_column() {
    let tool = Subject::named("pushbox");
    let huge_map = "........\n".repeat(1 << 20);
    for (bare_map, message) in [
        ("\nS..\n.B\n..T\n", ":3:1: maze 1: this row has 2 cells, but the first row has 3"),
        ("S.x\n.BT\n", ":1:3: maze 1: \"x\" is not a cell"),
        ("S..\n.B.\n", ":1:1: maze 1: there is no target (T)"),
        ("SBT\n\nSBT\n", ":3:1: maze 1: a second player (S)"),
        ("hello\n", ":1:1: no header"),
        (&huge_map, ":1:1: a map of over 8 MB needs a header"),
    ] {
        tool.run(&["show"], bare_map).assert_says(1, message);
    }
}

#[test]
fn a_picture_moves_without_a_script_and_keeps_text_as_text() {
    let scratch = Scratch::new();
    let output = scratch.write("out", "<script>&\x1b\n");
    for tool in Subject::all() {
        let input = tool.generate("--cases 1 --rows 5 --cols 5 --shape open");

        let picture = tool.output(&["show", "--output", &output, "--svg", "-"], input);

        assert_starts_with(&picture, "<svg ");
        assert_contains(&picture, "<animateMotion ");
        assert_contains(&picture, "&lt;script&gt;&amp;");
        assert_lacks(&picture, "<script");
        assert_lacks(&picture, "\x1b");
    }
}

#[test]
fn a_picture_does_not_replace_a_file_of_the_user() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let input = scratch.write("a.in", "1 3\nSBT\n");
    let logo = scratch.write("logo.svg", "<svg width='1'/>");

    tool.run(&["show", &input, "--svg", &input], "").assert_says(1, "no checksum shows");
    tool.run(&["show", &input, "--svg", &logo], "").assert_says(1, "no checksum shows");

    assert_eq!(scratch.read("a.in"), "1 3\nSBT\n");
    assert_eq!(scratch.read("logo.svg"), "<svg width='1'/>");
}

#[test]
fn a_picture_replaces_an_older_one_unless_that_was_edited() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let input = scratch.write("a.in", "1 3\nSBT\n");
    // An empty file may be replaced, as nothing is lost.
    let picture = scratch.write("route.svg", "");

    tool.assert_succeeds(&["show", &input, "--svg", &picture], "");
    tool.assert_succeeds(&["show", "--svg", &picture], "1 4\nSB.T\n");
    let second_picture = scratch.read("route.svg");
    assert_contains(&second_picture, "2 pushes");

    let edited = second_picture.replace("2 pushes", "two pushes");
    scratch.write("route.svg", &edited);
    tool.run(&["show", &input, "--svg", &picture], "").assert_says(0, "route-2.svg");
    assert_eq!(scratch.read("route.svg"), edited);
}

#[test]
#[ignore = "slow"]
fn a_picture_of_a_million_cells_stays_under_5_mb() {
    for tool in Subject::all() {
        for shape in ["maze", "longest", "no-answer"] {
            let input =
                tool.generate(&format!("--shape {shape} --rows 1000 --cols 1000 --cases 1"));

            let bytes = tool.output(&["show", "--svg", "-"], input).len();

            assert!(bytes < 5_000_000, "{} {shape}: {bytes}", tool.name);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_picture_of_over_four_million_cells_is_refused() {
    let input = format!("1\n1 4000001\nSKB{}\n", "*".repeat(3_999_998));

    let outcome = Subject::named("keychest").run(&["show", "--svg", "-"], input);

    outcome.assert_says(1, "limit of 4000000");
}

#[test]
fn a_page_of_a_contest_case_stays_under_1_mb() {
    for name in ["pushbox", "keychest"] {
        let tool = Subject::named(name);
        let limits = tool.limits();
        let side = limits.side;
        for shape in limits.shapes {
            let input =
                tool.generate(&format!("--shape {shape} --rows {side} --cols {side} --cases 1"));

            let page = tool.output(&["show", "--html", "-", "--lang", "zh"], input);

            assert_starts_with(&page, "<!DOCTYPE html>");
            assert!(page.len() < 1_000_000, "{name} {shape}: {}", page.len());
        }
    }
}

#[test]
fn a_page_of_the_largest_search_in_a_contest_stays_under_1_mb() {
    // The target cannot be reached, so every state of an open maze is visited.
    let mut rows = ["...................."; 20];
    rows[0] = "T#..................";
    rows[1] = "##..................";
    rows[11] = ".SB.................";

    let page = Subject::named("pushbox").output(&["show", "--html", "-"], rows.join("\n"));

    assert!(page.len() < 1_000_000, "{}", page.len());
}

#[test]
fn an_input_too_large_for_a_page_is_shown_case_by_case() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let page = scratch.path("page.html");
    // One such maze fits on a page, and two do not.
    let input = tool.generate("--shape open --rows 71 --cols 71 --cases 2");

    tool.run(&["show", "--html", &page], &input).assert_says(1, "maze 2: a page holds at most");
    tool.assert_succeeds(&["show", "--html", &page, "--case", "2"], &input);
}

#[test]
fn an_input_without_a_case_has_no_page() {
    let scratch = Scratch::new();

    let outcome =
        Subject::named("pushbox").run(&["show", "--html", &scratch.path("page.html")], "0 0");

    outcome.assert_says(1, "the input has no maze");
}

#[test]
fn a_page_replaces_only_an_older_page() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let users_page = scratch.write("mine.html", "<!DOCTYPE html>");
    let our_page = scratch.path("page.html");
    tool.assert_succeeds(&["show", "--html", &our_page], "TBS");

    tool.run(&["show", "--html", &users_page], "SBT").assert_says(1, "no checksum shows");
    tool.assert_succeeds(&["show", "--html", &our_page], "SBT");

    assert_eq!(scratch.read("mine.html"), "<!DOCTYPE html>");
    assert_contains(&scratch.read("page.html"), "\"rows\":[\"SBT\"]");
}

#[test]
fn the_users_answers_are_judged_one_by_one() {
    let tool = Subject::named("pushbox");
    let scratch = Scratch::new();
    let output = scratch.write("out", "Maze #1\ne\n\nMaze #2\nE\n\nMaze 3\nE\n\nMaze #4\nE\n");

    let drawing = tool.output(&["show", "--output", &output], "1 3\nSBT\n".repeat(4));

    let verdicts: Vec<_> = drawing
        .lines()
        .filter(|line| line.starts_with("Wrong") || line.starts_with("Your"))
        .collect();
    assert_eq!(
        verdicts,
        [
            "Wrong: maze 1, move 1: walks into the box",
            "Your answer is right.",
            "Wrong: maze 3: expected \"Maze #3\", found \"Maze 3\"",
            "Your answer is right.",
            "Your output is wrong on 2 of 4 cases.",
        ]
    );
    // The `!` marks where the first answer walks into the box.
    assert_contains(&drawing, "┆S B!T ┆");
}

#[test]
fn lines_that_are_inserted_into_a_right_output_make_no_case_wrong() {
    let mut rng = Rng::new(1);
    for tool in Subject::all() {
        for seed in 0..12 {
            let input = tool.generate(&format!("--rows 4 --cols 4 --cases 8 --seed {seed}"));
            let extra_lines = 1 + seed % 4;
            let output = with_extra_lines(&tool.output(&[], &input), extra_lines, &mut rng);

            let page = page_for(&tool, &input, &output);

            assert_eq!(verdicts_on(&page), [Some(true); 8], "{}\n{output}", tool.name);
        }
    }
}

fn with_extra_lines(output: &str, count: usize, rng: &mut Rng) -> String {
    let mut lines: Vec<_> = output.lines().collect();
    // A copy of one of the output's own lines is the hardest to tell from an answer.
    let mut candidates = lines.clone();
    candidates.extend(["debug", "7", "-1", "Impossible.", ""]);
    for _ in 0..count {
        let position = rng.below(lines.len());
        lines.insert(position, rng.pick(&candidates));
    }
    lines.join("\n")
}

#[test]
fn extra_lines_are_shown_as_extra_beside_a_wrong_answer() {
    let input = "1 3\nSBT\n1 3\nSBT\n1 3\nSBT\n0 0\n";
    let output = "Maze #1\nE\n\nImpossible.\n\nMaze #2\nE\n\nMaze #3\nW\n";

    let page = page_for(&Subject::named("pushbox"), input, output);

    assert_eq!(verdicts_on(&page), [Some(true), Some(true), Some(false)]);
    assert_contains(&page, "Line 4 is extra: &quot;Impossible.&quot;");
}

/// An input of keychest, whose answers are 2, 3 and 2.
const THREE_CASES: &str = "3\n1 3\nSKB\n1 3\nSBK\n1 3\nSKB\n";

#[test]
fn a_page_does_not_judge_answers_that_it_cannot_match_with_their_cases() {
    let tool = Subject::named("keychest");
    // Each output has a number too many or too few, and nothing shows which case that belongs to.
    for output in ["2\n9\n4\n2\n", "3\n2\n", "debug\n2\n3\n"] {
        let page = page_for(&tool, THREE_CASES, output);

        assert_contains(&page, "cannot tell");
        assert_eq!(verdicts_on(&page), [None; 3]);
    }
}

#[test]
fn a_drawing_does_not_judge_answers_that_it_cannot_match_with_their_cases() {
    let scratch = Scratch::new();
    let output = scratch.write("out", "2\n9\n4\n2\n");

    let drawing = Subject::named("keychest").output(&["show", "--output", &output], THREE_CASES);

    assert_contains(&drawing, "cannot tell");
    assert_lacks(&drawing, "Wrong: ");
}

/// The page that shows a user's `output` for `input`.
fn page_for(tool: &Subject, input: &str, output: &str) -> String {
    let scratch = Scratch::new();
    let output_path = scratch.write("out", output);
    tool.output(&["show", "--output", &output_path, "--html", "-"], input)
}

/// Whether `page` calls each answer right, or `None` where it does not say.
fn verdicts_on(page: &str) -> Vec<Option<bool>> {
    let mut verdicts = Vec::new();
    for sheet in sheets_of(page) {
        verdicts.push(sheet.verdict.map(|verdict| verdict.is_right));
    }
    verdicts
}
