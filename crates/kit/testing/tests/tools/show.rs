//! `show`.

use gridtest::Outcome;

use crate::{Scratch, Subject};

#[test]
fn colour_is_for_terminals_and_adds_nothing_else() {
    for tool in Subject::all() {
        let show = |variables: &[(&str, &str)]| {
            Outcome::of(
                tool.command()
                    .args(["show", &tool.path("edges.in")])
                    .envs(variables.iter().copied()),
            )
            .stdout
        };
        let (plain, coloured) = (show(&[]), show(&[("CLICOLOR_FORCE", "1")]));
        assert!(!plain.contains('\x1b') && coloured.contains('\x1b'));
        let stripped: String = format!("m{coloured}")
            .split('\x1b')
            .map(|part| part.split_once('m').unwrap().1)
            .collect();
        assert_eq!(stripped, plain);
        assert_eq!(show(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]), plain);
    }
}

#[test]
fn an_ascii_drawing_has_the_same_layout() {
    for tool in Subject::all() {
        let [plain, ascii] = [&["show"][..], &["show", "--ascii"]]
            .map(|args| tool.output(args, tool.generate("--rows 9 --cols 12 --cases 19")));
        let widths = |text: &str| text.lines().map(|line| line.chars().count()).collect::<Vec<_>>();
        assert!(
            ascii.is_ascii() && !plain.is_ascii() && widths(&ascii) == widths(&plain),
            "{ascii}"
        );
    }
}

#[test]
fn a_map_too_wide_gets_a_pointer() {
    for tool in Subject::all() {
        let drawing = tool.output(&["show", "--case", "2"], tool.generate("--rows 5 --cols 60"));
        assert!(drawing.lines().count() == 3 && drawing.contains("--case 2 --svg"), "{drawing}");
        tool.run(&["show", "--case", "11"], tool.generate("--rows 3 --cols 3"))
            .assert_says(1, "the input has 10 ");
    }
}

#[test]
fn the_users_answers_are_judged_one_by_one() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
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
        ]
    );
    assert!(drawing.contains("┆S B!T ┆"), "{drawing}");
}

#[test]
fn a_picture_moves_without_a_script_and_keeps_text_as_text() {
    let scratch = Scratch::new();
    let output = scratch.write("out", "<script>&\x1b\n");
    for tool in Subject::all() {
        let picture =
            tool.output(&["show", "--output", &output, "--svg", "-"], tool.read("sample.in"));
        assert!(picture.starts_with("<svg ") && picture.contains("<animateMotion "), "{picture}");
        assert!(
            picture.contains("&lt;script&gt;&amp;")
                && !picture.contains("<script")
                && !picture.contains('\x1b')
        );
    }
}

#[test]
fn a_picture_replaces_only_an_older_picture() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let input = scratch.write("a.in", "1 3\nSBT\n");
    for (name, text) in [("a.in", "1 3\nSBT\n"), ("logo.svg", "<svg width='1'/>")] {
        tool.run(&["show", &input, "--svg", &scratch.write(name, text)], "")
            .assert_says(1, "no checksum shows");
        assert_eq!(scratch.read(name), text);
    }
    let picture = scratch.write("route.svg", "");
    tool.output(&["show", &input, "--svg", &picture], "");
    tool.output(&["show", "--svg", &picture], "1 4\nSB.T\n");
    let edited = scratch.read("route.svg").replace("2 pushes", "two pushes");
    assert!(edited.contains("two pushes"));
    tool.run(&["show", &input, "--svg", &scratch.write("route.svg", &edited)], "")
        .assert_says(0, "route-2.svg");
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
    let tool = Subject::named("keychest");
    let huge = format!("1\n1 4000001\nSKB{}\n", "*".repeat(3_999_998));
    tool.run(&["show", "--svg", "-"], huge).assert_says(1, "limit of 4000000");
}

#[test]
fn a_bare_map_is_drawn_as_if_it_had_a_header() {
    for tool in Subject::all() {
        let input = tool.generate("--shape rooms --rows 6 --cols 9 --cases 1");
        let rows: Vec<_> = input.lines().filter(|line| line.len() == 9).collect();
        let spaced = |row: &&str| row.chars().flat_map(|cell| [cell, ' ']).collect::<String>();
        for bare in [
            rows.join("\n"),
            rows.join(" "),
            format!("\u{feff}\r\n{}\r\n\r\n", rows.join("\r\n")).to_lowercase().replace('#', "＃"),
            rows.iter().map(spaced).collect::<Vec<_>>().join("\n"),
        ] {
            assert_eq!(tool.output(&["show"], &bare), tool.output(&["show"], &input));
            tool.run(&["-"], &bare).assert_says(1, "header");
        }
    }
    for (bare, message) in [
        ("\nS..\n.B\n..T\n", ":3:1: maze 1: this row has 2 cells, but the first row has 3"),
        ("S.x\n.BT\n", ":1:3: maze 1: \"x\" is not a cell"),
        ("S..\n.B.\n", ":1:1: maze 1: there is no target (T)"),
        ("SBT\n\nSBT\n", ":3:1: maze 1: a second player (S)"),
        ("hello\n", ":1:1: no header"),
        (&"........\n".repeat(1 << 20), ":1:1: a map of over 8 MB needs a header"),
    ] {
        Subject::named("pushbox").run(&["show"], bare).assert_says(1, message);
    }
}

#[test]
fn a_page_of_a_contest_case_stays_under_1_mb() {
    for tool in ["pushbox", "keychest"].map(Subject::named) {
        let limits = tool.limits();
        for shape in limits.shapes {
            let options = format!("--shape {shape} --rows {0} --cols {0} --cases 1", limits.side);
            let page =
                tool.output(&["show", "--html", "-", "--lang", "zh"], tool.generate(&options));
            assert!(page.starts_with("<!DOCTYPE html>") && page.len() < 1_000_000, "{shape}");
        }
    }
    // The target cannot be reached, so every state of an open maze is visited.
    let open = format!(
        "T#{0}\n##{0}\n{1}.SB{2}",
        ".".repeat(18),
        "....................\n".repeat(9),
        ".".repeat(17)
    );
    let open = open + &"\n....................".repeat(8);
    assert!(Subject::named("pushbox").output(&["show", "--html", "-"], open).len() < 1_000_000);
}

#[test]
fn a_page_has_limits_and_replaces_only_a_page() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    let (page, mine) = (scratch.path("page.html"), scratch.write("mine.html", "<!DOCTYPE html>"));
    let large = tool.generate("--shape open --rows 71 --cols 71 --cases 2");
    tool.run(&["show", "--html", &page], &large).assert_says(1, "maze 2: a page holds at most");
    tool.run(&["show", "--html", &page], "0 0").assert_says(1, "the input has no maze");
    tool.run(&["show", "--html", &mine], "SBT").assert_says(1, "no checksum shows");
    assert_eq!(scratch.read("mine.html"), "<!DOCTYPE html>");
    tool.output(&["show", "--html", &page, "--case", "2"], &large);
    tool.output(&["show", "--html", &page], "SBT");
    assert!(scratch.read("page.html").contains("\"rows\":[\"SBT\"]"));
}

#[test]
fn extra_lines_spoil_only_their_own_case() {
    for name in ["prisonbreak", "pushbox"] {
        let (tool, scratch) = (Subject::named(name), Scratch::new());
        let input = tool.generate("--shape scatter --rows 5 --cols 6 --cases 20");
        let right = tool.output(&[], &input);
        for pattern in ["{}\n.....\n.....\n.....", "debug\n{}"] {
            let mut answers = Vec::from_iter(right.trim_end().split("\n\n").map(str::to_owned));
            for index in [0, 14] {
                answers[index] = pattern.replace("{}", &answers[index]);
            }
            let output = scratch.write("theirs", answers.join("\n\n"));
            let page = tool.output(&["show", "--output", &output, "--html", "-"], &input);
            let verdicts = page.split("\"verdict\":[").skip(1).zip(0..);
            let wrong = verdicts.filter(|(rest, _)| rest.starts_with("false")).map(|it| it.1);
            assert_eq!(Vec::from_iter(wrong), [0, 14], "{name} {pattern}");
        }
    }
}

#[test]
fn answers_that_cannot_be_matched_with_their_cases_are_not_judged() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    let (input, output) =
        ("3\n1 3\nSKB\n1 3\nSBK\n1 3\nSKB\n", scratch.write("theirs", "2\n9\n3\n2\n"));
    let page = tool.output(&["show", "--output", &output, "--html", "-"], input);
    assert!(page.contains("cannot tell") && page.matches("\"verdict\":null").count() == 1);
    assert!(tool.output(&["show", "--output", &output], input).contains("cannot tell"));
}
