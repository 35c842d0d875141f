//! `package`, and the C++ programs in its packages.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use gridtest::{Outcome, Rng, Tool, mutated, read_maps};
use xtask::workspace::{self, files_below, has_extension};

use crate::{Scratch, Subject};

pub(crate) fn package(tool: &Subject, scratch: &Scratch, options: &str) -> Outcome {
    let mut command = tool.command();
    // It needs no compiler and no checkout.
    command.current_dir(scratch.path("")).env("PATH", "");
    Outcome::of(command.args(["package", "--out", "."]).args(options.split(' ')))
}

/// The paths and the contents of the files in a zip file.
fn unzip(path: &str) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let count = zip.len();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().to_string(), bytes)
    };
    (0..count).map(read).collect()
}

#[test]
fn each_format_has_the_files_that_its_judge_reads() {
    let tool = Subject::named("pushbox");
    for (format, heading, wanted) in [
        (
            "kattis",
            "<h2>Input",
            "problem.html domjudge-problem.ini problem_statement/problem.en.tex output_validators/checker/checker.cpp data/secret/20.ans",
        ),
        (
            "kattis-2025",
            "\\section*{Input}",
            "statement/problem.en.tex statement/problem.zh.tex solution/solution.en.md solution/solution.zh.md data/sample/test_group.yaml data/secret/test_group.yaml output_validator/checker.cpp",
        ),
        (
            "hydro",
            "## 输入格式",
            "pushbox/problem_zh.md pushbox/problem.yaml pushbox/solution/editorial.md pushbox/testdata/config.yaml pushbox/testdata/checker.cc pushbox/testdata/20.out",
        ),
        ("dmoj", "| 17～20 ", "statement.md editorial.md init.yml checker.cpp 20.in"),
        (
            "lemon",
            "\"timeLimit\": 1500",
            "pushbox/pushbox.cdf pushbox/data/pushbox/checker.cpp pushbox/data/pushbox/20.out pushbox/source/std/pushbox/pushbox.cpp",
        ),
        ("luogu", "timeLimit: 1500", "config.yml checker.cpp 1.in 20.out"),
    ] {
        let scratch = Scratch::new();
        let language = if format == "dmoj" { " --lang zh" } else { "" };
        package(&tool, &scratch, &format!("--format {format} --seed 1 --time-limit 1.5{language}"))
            .assert_says(0, "");
        let files = unzip(&scratch.path("pushbox.zip"));
        let find = |name| {
            &files.iter().find(|file| file.0 == name).unwrap_or_else(|| panic!("{format} {name}")).1
        };
        let wanted: Vec<_> = wanted.split(' ').map(find).collect();
        assert!(String::from_utf8_lossy(wanted[0]).contains(heading), "{format}");
        for (name, bytes) in files.iter().filter(|file| !file.0.ends_with(".png")) {
            assert!(
                str::from_utf8(bytes).is_ok_and(|text| !text.contains("{{"))
                    || name.ends_with(".tex"),
                "{name}"
            );
            assert!(format != "luogu" || !name.contains('/'));
        }
    }
    let scratch = Scratch::new();
    package(&tool, &scratch, "--format fps --seed 1").assert_says(0, "");
    let xml = scratch.read("pushbox.xml");
    assert!(xml.contains("<title>推箱子</title>") && xml.contains("JUDGE = HUSTOJ;"));
    assert_eq!(xml.matches("<test_output name=").count(), 20);
    assert!(
        ["01[5]", "05[5]", "20[5]"]
            .iter()
            .all(|name| xml.contains(&format!("<test_input name=\"{name}\">")))
    );
}

#[test]
fn the_settings_are_those_that_each_judge_needs() {
    for (options, setting) in [
        ("kattis", "memory: 512"),
        ("kattis --memory-limit 256", "memory: 256"),
        ("kattis-2025 --time-limit 1.5", "time_resolution: 1.5"),
        ("hydro", "hidden: true"),
    ] {
        let scratch = Scratch::new();
        package(&Subject::named("keychest"), &scratch, &format!("--format {options}"))
            .assert_says(0, "");
        assert!(scratch.read("keychest/problem.yaml").contains(setting), "{options}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_solution_in_a_lemon_contest_scores_100_on_its_tests() {
    let (tool, scratch) = (Subject::named("pushbox"), Scratch::new());
    package(&tool, &scratch, "--format lemon --seed 3").assert_says(0, "");
    let contest: serde_json::Value =
        serde_json::from_str(&scratch.read("pushbox/pushbox.cdf")).unwrap();
    let cases = contest["tasks"][0]["testCases"].as_array().unwrap();
    assert_eq!(cases.iter().map(|case| case["fullScore"].as_u64().unwrap()).sum::<u64>(), 100);
    assert!(cases.iter().all(|case| {
        Path::new(&scratch.path("pushbox/data"))
            .join(case["inputFiles"][0].as_str().unwrap())
            .is_file()
    }));
    let args = [
        "judge",
        "--noip",
        "--json",
        &scratch.path("pushbox/source"),
        "--tests",
        &scratch.path("pushbox/data"),
    ];
    assert!(tool.run(&args, "").stdout.contains("\"student\":\"std\",\"score\":100.0"));
}

#[test]
fn a_package_follows_from_its_seed_and_replaces_only_itself() {
    let tool = Subject::named("keychest");
    for (format, upload) in
        [("kattis", "keychest.zip"), ("dmoj", "keychest.zip"), ("fps", "keychest.xml")]
    {
        let scratch = Scratch::new();
        let build = |options: &str| {
            let outcome = package(&tool, &scratch, &format!("--format {format}{options}"));
            outcome.assert_says(0, "");
            (outcome.stdout, fs::read(scratch.path(upload)).unwrap())
        };
        let ((printed, first), (_, other)) = (build(""), build(""));
        let seed = printed.split_once("secret seed is ").unwrap().1.split_once('.').unwrap().0;
        let kept = scratch.read("keychest.seed.txt");
        let line = format!("--format {format} --seed {seed}\n");
        assert!(kept.starts_with(&line) && kept.lines().count() == 2, "{kept}");
        assert!(first != other && first == build(&format!(" --seed {seed}")).1);
        assert_eq!(scratch.read("keychest.seed.txt"), kept + &line);

        scratch.write("keychest/mine.in", "mine");
        package(&tool, &scratch, &format!("--format {format}")).assert_says(1, "has been changed");
        fs::remove_file(scratch.path("keychest/mine.in")).unwrap();
        scratch.write(upload, [&first[..9], b" ", &first[9..]].concat());
        package(&tool, &scratch, &format!("--format {format}")).assert_says(1, "has been changed");
    }
    for file in ["keychest/problem.yaml", "keychest/notes.txt", "keychest.zip"] {
        let scratch = Scratch::new();
        scratch.write(file, "mine");
        package(&tool, &scratch, "--format hydro").assert_says(1, "no checksum shows");
        assert_eq!(scratch.read(file), "mine");
    }
}

#[test]
fn the_steps_for_hydro_name_each_limit_that_it_would_refuse() {
    let steps = |options: &str| {
        let options = format!("--format hydro --lang en {options}");
        package(&Subject::named("keychest"), &Scratch::new(), &options).stdout
    };
    let over = steps("--time-limit 4 --memory-limit 513");
    assert!(
        over.contains("total_time_limit to 80") && over.contains("memoryMax to 513m"),
        "{over}"
    );
    assert!(!steps("--time-limit 3 --memory-limit 512").contains("Raise"));
}

/// Version 0.1.0 summed the files folder by folder, so `a/b` comes before `a.txt`.
#[test]
fn a_package_of_version_0_1_0_is_replaced() {
    let (tool, scratch) = (Subject::named("keychest"), Scratch::new());
    scratch.write("keychest/a/b", "1");
    scratch.write("keychest/a.txt", "2");
    scratch.write(
        "keychest/problem.yaml",
        "name: x\n# Written by cargo xtask package; checksum 59af42ec\n",
    );
    let mut zip = zip::ZipWriter::new(fs::File::create(scratch.path("keychest.zip")).unwrap());
    zip.set_comment("Written by cargo xtask package").unwrap();
    zip.finish().unwrap();
    // Its zip file has no checksum, so it may have been changed.
    package(&tool, &scratch, "--format kattis").assert_says(1, "keychest.zip; move it away");
    fs::remove_file(scratch.path("keychest.zip")).unwrap();
    package(&tool, &scratch, "--format kattis").assert_says(0, "");
    assert!(!Path::new(&scratch.path("keychest/a.txt")).exists());
}

#[test]
#[ignore = "slow"]
fn the_tests_are_valid_and_reach_the_bounds() {
    for (name, most_cases, most_cells) in
        [("pushbox", 200, 8000), ("keychest", 19, 1900), ("prisonbreak", 200, 2_000_000)]
    {
        let (tool, scratch) = (Subject::named(name), Scratch::new());
        package(&tool, &scratch, "--format dmoj --seed 18446744073709551615").assert_says(0, "");
        let inputs: Vec<_> =
            (1..=20).map(|number| scratch.read(&format!("{name}/{number}.in"))).collect();
        let groups = crate::groups::table(&tool);
        for (input, number) in inputs.iter().zip(1..) {
            let group = groups.iter().position(|row| row.tests.contains(&number)).unwrap();
            tool.output(&["validate", "--group", &(group + 1).to_string()], input);
            let sides = read_maps(input).into_iter().map(|map| map.len().max(map[0].len()));
            assert_eq!(sides.max(), Some(groups[group].side), "{name} {number}");
        }
        let cells = |input: &String| {
            read_maps(input).iter().map(|map| map.len() * map[0].len()).sum::<usize>()
        };
        assert_eq!(inputs.iter().map(|input| read_maps(input).len()).max(), Some(most_cases));
        // In keychest, small traps take a third of the cases.
        let least_cells = most_cells * if name == "keychest" { 6 } else { 8 } / 10;
        assert!((least_cells..=most_cells).contains(&inputs.iter().map(cells).max().unwrap()));
        assert_eq!(
            fs::read_to_string(workspace::problem(name).join("tests/sample.in")).unwrap(),
            tool.read("sample.in")
        );
    }
}

const STRICT: &[&str] = &["-Wall", "-Wextra", "-Werror"];

pub(crate) fn compile(scratch: &Scratch, file: &str, warnings: &[&str]) -> Tool {
    let (source, program) = (scratch.path(file), scratch.path(&format!("{file}.exe")));
    let flags = ["-std=c++14", "-O2", "-static", "-o", &program, &source];
    Outcome::of(Command::new("g++").args(warnings).args(flags)).assert_says(0, "");
    Tool::new(program)
}

/// A small change to `text`, or sometimes junk.
fn damaged(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = mutated(text, rng).into_bytes();
    match rng.below(12) {
        0 => bytes = (0..rng.below(200)).map(|_| rng.below(256) as u8).collect(),
        1 => bytes.insert(rng.below(bytes.len() + 1), rng.pick(b"\0\xff\x80\r\x0b-+9")),
        2 => bytes = ["\u{feff}", text].concat().into(),
        3 => bytes = text.replace('\n', rng.pick(&["\r\n", " \n", "\n\n", "\r"])).into(),
        _ => {}
    }
    bytes
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_checker_agrees_with_check() {
    let (tool, scratch, mut rng) = (Subject::named("pushbox"), Scratch::new(), Rng::new(1));
    let [kattis, hustoj, testlib, luogu, dmoj] = [
        ("kattis", "output_validators/checker/checker.cpp"),
        ("fps", "spj.cc"),
        ("hydro", "testdata/checker.cc"),
        ("luogu", "checker.cpp"),
        ("dmoj", "checker.cpp"),
    ]
    .map(|(format, file)| {
        package(&tool, &scratch, &format!("--format {format} --seed 1")).assert_says(0, "");
        scratch.write(&format!("{format}.cpp"), scratch.read(&format!("pushbox/{file}")));
        compile(&scratch, &format!("{format}.cpp"), STRICT)
    });
    // This solution breaks ties differently, so its right answers differ from the answer file.
    scratch.write(
        "right.cpp",
        fs::read(workspace::problem("pushbox").join("solutions/accepted/dijkstra.cpp")).unwrap(),
    );
    let (right, mut counts) = (compile(&scratch, "right.cpp", STRICT), [0; 3]);
    for seed in 0..100 {
        let text = tool.generate(&format!("--seed {seed} --cases 2 --rows 5 --cols 6"));
        let (input, answer) =
            (scratch.write("in", &text), scratch.write("ans", tool.output(&[], &text)));
        let theirs = right.output(&[], &text);
        for bytes in (0..30).map(|_| damaged(&theirs, &mut rng)).chain([theirs.clone().into()]) {
            let output = scratch.write("out", &bytes);
            let ours =
                tool.run(&["check", "--protocol", "hustoj", &input, &answer, &output], "").stderr;
            let words = ["ok ", "wrong answer ", "wrong output format "];
            let verdict = words.iter().position(|words| ours.starts_with(words)).unwrap();
            counts[verdict] += 1;
            let outcomes = [
                testlib.run(&[&input, &output, &answer], ""),
                dmoj.run(&[&input, &output, &answer], ""),
                hustoj.run(&[&input, &answer, &output], ""),
                luogu.run(&[&input, &output, &answer], ""),
                kattis.run(&[&input, &answer, &scratch.path("")], &bytes),
            ];
            let expected =
                [[0, 0, 0, 0, 42], [1, 1, 1, 1, 43], [2, 2, 2, 1, 43]][verdict].map(Some);
            assert_eq!(
                outcomes.each_ref().map(|outcome| outcome.code),
                expected,
                "{text}{bytes:?}"
            );
            assert!(
                outcomes[0].stderr.starts_with(words[verdict]) && !outcomes[1].stdout.is_empty()
            );
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_validators_agree_with_validate() {
    for tool in Subject::all() {
        let (scratch, mut rng, mut valid) = (Scratch::new(), Rng::new(2), 0);
        package(&tool, &scratch, "--format kattis --seed 1").assert_says(0, "");
        let validator = compile(
            &scratch,
            &format!("{}/input_validators/validator/validator.cpp", tool.name),
            STRICT,
        );
        let written = files_below(&workspace::testdata(&tool.name)).unwrap();
        let mut inputs: Vec<_> = written
            .iter()
            .filter(|path| has_extension(path, "in"))
            .map(|path| fs::read(path).unwrap())
            .collect();
        let side = tool.limits().side;
        for options in [
            format!("--cases 1 --rows {side}"),
            format!("--cases 1 --cols {}", side + 1),
            "--cases 20 --rows 3".into(),
        ] {
            inputs.push(tool.generate(&options).into());
        }
        for seed in 0..50 {
            let text = tool.generate(&format!("--seed {seed} --cases 2 --rows 6 --cols 7"));
            inputs.extend((0..30).map(|_| damaged(&text, &mut rng)));
        }
        for input in &inputs {
            let code = tool.run(&["validate", "--protocol", "kattis"], input).code;
            assert_eq!(
                validator.run(&[""; 0], input).code,
                code,
                "{}",
                String::from_utf8_lossy(input)
            );
            valid += usize::from(code == Some(42));
        }
        assert!(valid > 50 && valid < inputs.len() / 2, "{valid}");
    }
}
