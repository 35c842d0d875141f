//! `explain`, and the examples in the editorials.

use serde_json::Value;
use std::fs;

use xtask::{students, workspace};

use crate::{Scratch, Subject};

/// The input, the right output and the wrong output, of each table in `text`.
fn examples(text: &str) -> Vec<[String; 3]> {
    let columns = |table: &str| {
        [0, 1, 2].map(|column| {
            let cells =
                table.lines().skip(2).map(|line| line.split('|').nth(column).unwrap().trim());
            cells.collect::<Vec<_>>().join("\n").trim_end().to_owned() + "\n"
        })
    };
    text.split("```")
        .skip(1)
        .step_by(2)
        .filter(|block| block.starts_with("text"))
        .map(columns)
        .collect()
}

#[test]
fn every_example_is_true_and_both_languages_have_the_same() {
    for tool in Subject::all() {
        let [english, chinese] =
            ["en", "zh"].map(|code| tool.output(&["explain", "--lang", code], ""));
        let outline = |text: &str| {
            let headings =
                text.lines().filter(|line| line.starts_with("## ") || line.starts_with("### "));
            headings
                .filter(|line| !line.contains('|'))
                .map(|line| line.find(' '))
                .collect::<Vec<_>>()
        };
        assert_eq!(outline(&english), outline(&chinese));
        assert!(examples(&english).len() >= 4 && examples(&english) == examples(&chinese));
        for [input, right, wrong] in examples(&english) {
            tool.output(&["validate"], &input);
            assert_eq!(tool.output(&[], &input).trim_end(), right.trim_end());
            assert!(matches!(tool.check(&input, wrong).code, Some(1 | 2)), "{input}");
        }
    }
}

#[test]
#[ignore = "needs compilers"]
fn each_mistake_points_to_an_example_that_exposes_it() {
    let programs = students::wrong_programs(&students::folder().join("mistakes.json")).unwrap();
    for program in programs.iter().filter(|program| program.cells.is_some()) {
        let (tool, scratch) = (Subject::named(program.tool()), Scratch::new());
        let id = program.mistake.as_ref().unwrap();
        let [input, _, wrong] = &examples(&tool.output(&["explain", "--mistake", id], ""))[0];
        let source = program.write(&scratch.0.path().join("wrong")).unwrap();
        let (source, file) = (source.to_str().unwrap(), scratch.write("in", input));
        let report = tool.run(&["stress", source, "--input", &file], "").stdout;
        assert!(report.contains(&format!("explain --mistake {id} ")), "{report}");
        let printed = crate::package::compile(&scratch, source, &[]);
        assert_eq!(printed.output(&[], input).trim_end(), wrong.trim_end());
    }
}

fn first_sheet(page: &str) -> serde_json::Value {
    let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next();
    serde_json::from_str::<serde_json::Value>(data.unwrap()).unwrap()["sheets"][0].take()
}

/// How the last step of a search states this output.
fn in_words(tool: &str, output: &str) -> String {
    let line = output.lines().nth(usize::from(tool == "pushbox")).unwrap();
    match tool {
        "keychest" => format!("The answer is {line}."),
        "prisonbreak" => line
            .split(' ')
            .find(|it| it.parse::<u32>().is_ok())
            .map_or("no way out".into(), |it| format!("takes {it} ")),
        _ if line == "Impossible." => line.to_owned(),
        _ => format!("pushes {}, moves {}.", line.matches(char::is_uppercase).count(), line.len()),
    }
}

#[test]
fn the_first_difference_says_why() {
    for (tool, mistake, why) in [
        ("keychest", "edge", "takes for closed"),
        ("keychest", "wraps", "which are not neighbours"),
        ("keychest", "ignores-walls", "which is an obstacle"),
        ("keychest", "adds-no-route", "1 + (-1) = 0"),
        ("keychest", "old-marks", "adds (1, 2) at distance 1"),
        ("pushbox", "long-walk", "Here both searches add"),
    ] {
        let page =
            Subject::named(tool).output(&["explain", "--mistake", mistake, "--html", "-"], "");
        let difference = &first_sheet(&page)["difference"];
        assert!(difference["text"].as_str().unwrap().contains(why), "{difference}");
        let walks = [0, 1].map(|panel| difference["walks"][panel].as_array().unwrap().len());
        assert_eq!(walks[0] < walks[1], tool == "pushbox");
    }
}

/// Each cell such as "(2, 3)" in a text.
fn cells_in(text: &str) -> Vec<&str> {
    let starts = text.match_indices('(').map(|(start, _)| &text[start..]);
    let brackets = starts.filter_map(|rest| Some(&rest[..=rest.find(')')?]));
    brackets.filter(|text| text.contains(", ")).collect()
}

/// The names of the cells that the picture of a search shows something on, in a frame.
fn drawn_cells(sheet: &Value, panel: usize, frame: &Value) -> Vec<String> {
    let play = &sheet["plays"][panel];
    let part = &play["parts"][frame["part"].as_u64().unwrap() as usize];
    let arrivals =
        part["first"].as_u64().unwrap() as usize..frame["end"].as_u64().unwrap() as usize;
    let mut cells = play["cells"].as_array().unwrap()[arrivals.clone()].to_vec();
    cells
        .extend(play["secondCells"].as_array().unwrap().get(arrivals).unwrap_or_default().to_vec());
    cells.extend(part["closed"].as_array().unwrap().clone());
    cells.extend(sheet["difference"]["walks"][panel].as_array().unwrap().clone());
    let cols = sheet["rows"][0].as_str().unwrap().len() as u64;
    let cells = cells.iter().map(|cell| cell.as_u64().unwrap());
    cells.map(|cell| format!("({}, {})", cell / cols + 1, cell % cols + 1)).collect()
}

fn assert_caption_agrees(sheet: &Value) {
    let text = sheet["difference"]["text"].as_str().unwrap();
    let parting = sheet["difference"]["frame"].as_u64().unwrap() as usize;
    let right = sheet["plays"][0]["frames"].as_array().unwrap();
    let wrong = sheet["plays"][1]["frames"].as_array().unwrap();
    for (ours, theirs) in right[..parting].iter().zip(&wrong[..parting]) {
        assert_eq!(
            [&ours["end"], &ours["current"]],
            [&theirs["end"], &theirs["current"]],
            "{text}"
        );
    }
    if text.contains("take the same steps") {
        assert_eq!([right.len(), wrong.len()], [parting + 1; 2], "{text}");
        assert_eq!(sheet["plays"][0]["cells"], sheet["plays"][1]["cells"], "{text}");
    }
    let mut drawn = drawn_cells(sheet, 0, right.get(parting).or(right.last()).unwrap());
    drawn.extend(drawn_cells(sheet, 1, wrong.get(parting).or(wrong.last()).unwrap()));
    for cell in cells_in(text) {
        assert!(drawn.iter().any(|name| name == cell), "{cell} is not drawn: {text}");
    }
}

#[test]
fn the_caption_of_every_mistake_agrees_with_its_pictures() {
    for tool in Subject::all() {
        let refusal = tool.run(&["explain", "--mistake", "other"], "").stderr;
        let mut pages = 0;
        for id in refusal.split("the ids are ").nth(1).unwrap().trim().split(", ") {
            let outcome = tool.run(&["explain", "--mistake", id, "--html", "-"], "");
            if outcome.code == Some(0) {
                assert_caption_agrees(&first_sheet(&outcome.stdout));
                pages += 1;
            }
        }
        assert!(pages >= 6, "{}", tool.name);
    }
}

#[test]
fn a_mistake_in_the_search_is_played_on_the_editorials_map() {
    for (name, numbers) in [
        ("keychest", &[1, 2, 3, 6][..]),
        ("prisonbreak", &[1, 2, 3]),
        ("pushbox", &[1, 2, 3, 4, 5, 10]),
    ] {
        let tool = Subject::named(name);
        for number in numbers.iter().map(usize::to_string) {
            let [input, _, wrong] =
                &examples(&tool.output(&["explain", "--mistake", &number], ""))[0];
            let sheet =
                first_sheet(&tool.output(&["explain", "--mistake", &number, "--html", "-"], ""));
            let rows = Vec::from_iter(input.lines().filter(|it| !it.starts_with(char::is_numeric)));
            assert_eq!(sheet["rows"], serde_json::json!(rows), "{name} {number}");
            let frames = sheet["plays"][1]["frames"].as_array().unwrap();
            let ending = frames.last().unwrap()["caption"].as_str().unwrap();
            assert!(ending.contains(&in_words(name, wrong)), "{name} {number}: {ending}");
        }
        tool.run(&["explain", "--mistake", "not-reset", "--html", "-"], "")
            .assert_says(1, "no page for it");
    }
}

#[test]
fn a_part_is_printed_without_the_rest() {
    for tool in Subject::all() {
        for code in ["en", "zh"] {
            let explain =
                |args: &[&str]| tool.output(&[&["explain", "--lang", code], args].concat(), "");
            for count in 1..=3 {
                let hints = explain(&["--hint", &count.to_string()]);
                assert!(hints.starts_with("1. ") && hints.lines().count() == count, "{hints}");
            }
            let part = explain(&["--mistake", "2"]);
            assert!(part.starts_with("2. ") && explain(&[]).contains(&format!("{part}\n### 3. ")));
        }
        for (language, file) in
            [("cpp", "solution.cpp"), ("python", "solution.py"), ("java", "Main.java")]
        {
            let path = workspace::problem(&tool.name).join("solutions/accepted").join(file);
            assert_eq!(
                tool.output(&["explain", "--solution", language], ""),
                fs::read_to_string(path).unwrap()
            );
        }
        tool.run(&["explain", "--hint", "4"], "").assert_says(2, "from 1 to 3");
        tool.run(&["explain", "--mistake", "99"], "").assert_says(1, "the numbers 1 to ");
    }
}
