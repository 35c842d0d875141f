//! `explain`, and the examples in the editorials.

use std::fs;

use kit_testing::read_maps;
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

#[test]
fn a_mistake_in_the_search_is_played_on_the_editorials_map() {
    for (name, numbers) in
        [("keychest", &[1, 2, 3, 6][..]), ("prisonbreak", &[1, 2, 3]), ("pushbox", &[1, 2, 3, 5])]
    {
        let tool = Subject::named(name);
        for number in numbers.iter().map(usize::to_string) {
            let [input, ..] = &examples(&tool.output(&["explain", "--mistake", &number], ""))[0];
            let rows: Vec<_> = read_maps(input)
                .remove(0)
                .into_iter()
                .map(|row| String::from_utf8(row).unwrap())
                .collect();
            let page = tool.output(&["explain", "--mistake", &number, "--html", "-"], "");
            assert!(
                page.contains(&format!("\"rows\":{}", serde_json::json!(rows))),
                "{name} {number}"
            );
            assert!(page.contains("\"difference\":{\"frame\":"), "{name} {number}");
        }
        tool.run(&["explain", "--mistake", "not-reset", "--html", "-"], "")
            .assert_says(0, "has only the right search");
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
