//! `show`.

use gridtest::Outcome;
use gridtest::Rng;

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
            "Your output is wrong on 2 of 4 cases.",
        ]
    );
    assert!(drawing.contains("┆S B!T ┆"), "{drawing}");
}

#[test]
fn a_picture_moves_without_a_script_and_keeps_text_as_text() {
    let scratch = Scratch::new();
    let output = scratch.write("out", "<script>&\x1b\n");
    for tool in Subject::all() {
        let args = ["show", "--output", &output, "--svg", "-"];
        let picture = tool.output(&args, tool.generate("--cases 1 --rows 5 --cols 5 --shape open"));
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

/// The page for `output`, and whether it calls each case right, if it says.
fn verdicts(tool: &Subject, input: &str, output: &str) -> (String, Vec<Option<bool>>) {
    let scratch = Scratch::new();
    let page =
        tool.output(&["show", "--output", &scratch.write("theirs", output), "--html", "-"], input);
    let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    let sheets = data["sheets"].as_array().unwrap().iter();
    let verdicts = sheets.map(|sheet| sheet["verdict"]["isRight"].as_bool()).collect();
    (page, verdicts)
}

#[test]
fn lines_that_are_inserted_into_a_right_output_make_no_case_wrong() {
    let mut rng = Rng::new(1);
    for tool in Subject::all() {
        for seed in 0..12 {
            let input = tool.generate(&format!("--rows 4 --cols 4 --cases 8 --seed {seed}"));
            let right = tool.output(&[], &input);
            // The output's own lines are the most misleading.
            let mut candidates: Vec<_> = right.lines().collect();
            candidates.extend(["debug", "7", "-1", "Impossible.", ""]);
            let mut lines: Vec<_> = right.lines().collect();
            for _ in 0..=seed % 4 {
                lines.insert(rng.below(lines.len()), rng.pick(&candidates));
            }
            let (_, verdicts) = verdicts(&tool, &input, &lines.join("\n"));
            assert_eq!(verdicts, [Some(true); 8], "{}\n{}", tool.name, lines.join("\n"));
        }
    }
}

#[test]
fn extra_lines_are_shown_as_extra_beside_a_wrong_answer() {
    let tool = Subject::named("pushbox");
    let input = "1 3\nSBT\n1 3\nSBT\n1 3\nSBT\n0 0\n";
    let (page, verdicts) =
        verdicts(&tool, input, "Maze #1\nE\n\nImpossible.\n\nMaze #2\nE\n\nMaze #3\nW\n");
    assert_eq!(verdicts, [Some(true), Some(true), Some(false)]);
    assert!(page.contains("Line 4 is extra: &quot;Impossible.&quot;"));
}

#[test]
fn answers_that_cannot_be_matched_with_their_cases_are_not_judged() {
    let tool = Subject::named("keychest");
    let input = "3\n1 3\nSKB\n1 3\nSBK\n1 3\nSKB\n";
    for output in ["2\n9\n4\n2\n", "3\n2\n", "debug\n2\n3\n"] {
        let (page, verdicts) = verdicts(&tool, input, output);
        assert!(page.contains("cannot tell"));
        assert_eq!(verdicts, [None; 3]);
    }
    let scratch = Scratch::new();
    let drawn = tool.output(&["show", "--output", &scratch.write("theirs", "2\n9\n4\n2\n")], input);
    assert!(drawn.contains("cannot tell") && !drawn.contains("Wrong: "), "{drawn}");
}
