//! `package`: what each format holds, and what a new package may replace.
//!
//! `groups` tests the points in a package, and `packaged_programs` tests the C++ programs in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use gridtest::{Outcome, Tool, assert_contains, assert_lacks, assert_starts_with, read_maps};
use xtask::workspace;
use zip::{ZipArchive, ZipWriter};

use crate::groups::{groups_of, longest_side};
use crate::{Scratch, Subject, split_args};

/// A new folder with the package that the tool `name` writes for these space-separated options.
#[track_caller]
pub(crate) fn build_package(name: &str, options: &str) -> Scratch {
    let scratch = Scratch::new();
    run_package(name, &scratch, options).assert_code(0);
    scratch
}

/// Runs `package` in `scratch`, away from the repository and with no compiler on the `PATH`. That
/// shows that it needs neither.
fn run_package(name: &str, scratch: &Scratch, options: &str) -> Outcome {
    let mut command = Subject::named(name).command();
    command.current_dir(scratch.root()).env("PATH", "");
    Outcome::of(command.args(["package", "--out", "."]).args(split_args(options)))
}

/// Compiles the C++ source `file` in `scratch`, with these flags for warnings, such as `-Wall`.
pub(crate) fn compile_cpp(scratch: &Scratch, file: &str, warnings: &[&str]) -> Tool {
    let source = scratch.path(file);
    let program = scratch.path(&format!("{file}.exe"));
    let args = ["-std=c++14", "-O2", "-static", "-o", &program, &source];
    Outcome::of(Command::new("g++").args(warnings).args(args)).assert_code(0);
    Tool::new(program)
}

#[test]
fn kattis_has_the_files_that_its_judge_reads() {
    let upload = Upload::of_pushbox("--format kattis");

    assert_contains(upload.text("problem.html"), "<h2>Input");
    upload.assert_has("domjudge-problem.ini");
    upload.assert_has("problem_statement/problem.en.tex");
    upload.assert_has("output_validators/checker/checker.cpp");
    upload.assert_has("data/secret/20.ans");
    upload.assert_texts_are_filled_in();
}

#[test]
fn kattis_2025_has_the_files_that_its_judge_reads() {
    let upload = Upload::of_pushbox("--format kattis-2025");

    assert_contains(upload.text("statement/problem.en.tex"), "\\section*{Input}");
    upload.assert_has("statement/problem.zh.tex");
    upload.assert_has("solution/solution.en.md");
    upload.assert_has("solution/solution.zh.md");
    upload.assert_has("data/sample/test_group.yaml");
    upload.assert_has("data/secret/test_group.yaml");
    upload.assert_has("output_validator/checker.cpp");
    upload.assert_texts_are_filled_in();
}

#[test]
fn hydro_has_the_files_that_its_judge_reads() {
    let upload = Upload::of_pushbox("--format hydro");

    assert_contains(upload.text("pushbox/problem_zh.md"), "## 输入格式");
    upload.assert_has("pushbox/problem.yaml");
    upload.assert_has("pushbox/solution/editorial.md");
    upload.assert_has("pushbox/testdata/config.yaml");
    upload.assert_has("pushbox/testdata/checker.cc");
    upload.assert_has("pushbox/testdata/20.out");
    upload.assert_texts_are_filled_in();
}

#[test]
fn dmoj_has_the_files_that_its_judge_reads() {
    let upload = Upload::of_pushbox("--format dmoj --lang zh");

    assert_contains(upload.text("statement.md"), "| 17～20 ");
    upload.assert_has("editorial.md");
    upload.assert_has("init.yml");
    upload.assert_has("checker.cpp");
    upload.assert_has("20.in");
    upload.assert_texts_are_filled_in();
}

#[test]
fn lemon_has_the_files_that_its_judge_reads() {
    let upload = Upload::of_pushbox("--format lemon");

    assert_contains(upload.text("pushbox/pushbox.cdf"), "\"timeLimit\": 1500");
    upload.assert_has("pushbox/data/pushbox/checker.cpp");
    upload.assert_has("pushbox/data/pushbox/20.out");
    upload.assert_has("pushbox/source/std/pushbox/pushbox.cpp");
    upload.assert_texts_are_filled_in();
}

#[test]
fn luogu_has_the_files_that_its_judge_reads_and_no_folder() {
    let upload = Upload::of_pushbox("--format luogu");

    assert_contains(upload.text("config.yml"), "timeLimit: 1500");
    upload.assert_has("checker.cpp");
    upload.assert_has("1.in");
    upload.assert_has("20.out");
    upload.assert_texts_are_filled_in();
    for path in upload.files.keys() {
        assert_lacks(path, "/");
    }
}

/// The zip file that a coach gives to a judge.
struct Upload {
    /// The contents of each path.
    files: BTreeMap<String, Vec<u8>>,
}

impl Upload {
    /// The upload of pushbox, with a time limit of 1.5 s. Only pushbox has a checker, so its
    /// packages have every kind of file.
    fn of_pushbox(options: &str) -> Self {
        let package = build_package("pushbox", &format!("{options} --seed 1 --time-limit 1.5"));
        let mut zip = ZipArchive::new(File::open(package.path("pushbox.zip")).unwrap()).unwrap();
        let mut files = BTreeMap::new();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).unwrap();
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).unwrap();
            files.insert(file.name().unwrap().to_string(), bytes);
        }
        Self { files }
    }

    #[track_caller]
    fn text(&self, path: &str) -> &str {
        self.assert_has(path);
        str::from_utf8(&self.files[path]).expect(path)
    }

    #[track_caller]
    fn assert_has(&self, path: &str) {
        assert!(self.files.contains_key(path), "{path} is not among {:?}", self.files.keys());
    }

    /// Asserts that the texts are UTF-8, and have no `{{placeholder}}` left. TeX has double braces
    /// of its own, so it is skipped.
    #[track_caller]
    fn assert_texts_are_filled_in(&self) {
        for path in self.files.keys() {
            if !path.ends_with(".png") && !path.ends_with(".tex") {
                assert!(!self.text(path).contains("{{"), "{path}");
            }
        }
    }
}

#[test]
fn fps_has_the_elements_that_its_judge_reads() {
    let xml = build_package("pushbox", "--format fps --seed 1").read("pushbox.xml");

    assert_contains(&xml, "<title>推箱子</title>");
    assert_contains(&xml, "JUDGE = HUSTOJ;");
    // The name of a test is its number, and then its points in brackets.
    assert_contains(&xml, "<test_input name=\"01[5]\">");
    assert_contains(&xml, "<test_input name=\"05[5]\">");
    assert_contains(&xml, "<test_input name=\"20[5]\">");
    assert_eq!(xml.matches("<test_output name=").count(), 20);
}

#[test]
fn the_settings_are_those_that_each_judge_needs() {
    for (options, setting) in [
        ("--format kattis", "memory: 512"),
        ("--format kattis --memory-limit 256", "memory: 256"),
        ("--format kattis-2025 --time-limit 1.5", "time_resolution: 1.5"),
        ("--format hydro", "hidden: true"),
    ] {
        let package = build_package("keychest", options);

        assert_contains(&package.read("keychest/problem.yaml"), setting);
    }
}

#[test]
fn noip_is_refused_for_a_judge_that_has_only_standard_input() {
    run_package("keychest", &Scratch::new(), "--format dmoj --noip")
        .assert_says(1, "standard input");
}

#[test]
fn the_steps_for_hydro_name_each_limit_that_it_would_refuse() {
    // By default, Hydro allows 60 s for all the 20 tests together, and 512 MB.
    let over_its_limits = hydro_steps("--time-limit 4 --memory-limit 513");
    let at_its_limits = hydro_steps("--time-limit 3 --memory-limit 512");

    assert_contains(&over_its_limits, "total_time_limit to 80");
    assert_contains(&over_its_limits, "memoryMax to 513m");
    assert_lacks(&at_its_limits, "Raise");
}

/// The steps to install a package for Hydro, which `package` prints.
fn hydro_steps(limits: &str) -> String {
    let options = format!("--format hydro --lang en {limits}");
    let outcome = run_package("keychest", &Scratch::new(), &options);
    outcome.assert_code(0);
    outcome.stdout
}

#[test]
#[ignore = "needs g++"]
fn the_solution_in_a_lemon_contest_scores_100_on_its_tests() {
    let package = build_package("pushbox", "--format lemon --seed 3");
    let sources = package.path("pushbox/source");
    let data = package.path("pushbox/data");

    let contest: serde_json::Value =
        serde_json::from_str(&package.read("pushbox/pushbox.cdf")).unwrap();
    let mut points = 0;
    for test in contest["tasks"][0]["testCases"].as_array().unwrap() {
        let input = test["inputFiles"][0].as_str().unwrap();
        assert!(Path::new(&data).join(input).is_file(), "{input}");
        points += test["fullScore"].as_u64().unwrap();
    }
    assert_eq!(points, 100);

    let args = ["judge", "--noip", "--json", &sources, "--tests", &data];
    let reports = Subject::named("pushbox").run(&args, "").stdout;
    assert_contains(&reports, "\"student\":\"std\",\"score\":100.0");
}

/// A package is a folder, and an *upload*, which is the same as one file. Each holds a checksum of
/// itself, by which a later run knows that nobody has changed it. Between them, these formats keep
/// the checksum in every way: a folder has it in `problem.yaml` or in `.seal`, and an upload has it
/// in the comment of a zip file or at the end of the XML.
#[test]
fn a_package_follows_from_its_seed_and_replaces_only_itself() {
    for (format, upload) in
        [("kattis", "keychest.zip"), ("dmoj", "keychest.zip"), ("fps", "keychest.xml")]
    {
        let scratch = Scratch::new();
        let options = format!("--format {format}");

        assert_secret_seed_is_kept_and_repeats(&scratch, &options, upload);
        assert_changed_package_is_not_replaced(&scratch, &options, upload);
    }
}

/// Builds two packages with secret seeds, and then the first again, which stays in `scratch`. Each
/// run must add a line with its format and its seed to `keychest.seed.txt`.
fn assert_secret_seed_is_kept_and_repeats(scratch: &Scratch, options: &str, upload: &str) {
    let first = run_package("keychest", scratch, options);
    first.assert_code(0);
    let first_upload = fs::read(scratch.path(upload)).unwrap();
    let first_options = format!("{options} --seed {}", secret_seed_in(&first.stdout));

    run_package("keychest", scratch, options).assert_code(0);
    let second_upload = fs::read(scratch.path(upload)).unwrap();
    let seeds = scratch.read("keychest.seed.txt");
    // `assert_ne!` would print both files.
    assert!(second_upload != first_upload, "{options}: two secret seeds gave one package");
    assert_starts_with(&seeds, &format!("{first_options}\n"));
    assert_eq!(seeds.lines().count(), 2, "{seeds}");

    run_package("keychest", scratch, &first_options).assert_code(0);
    let third_upload = fs::read(scratch.path(upload)).unwrap();
    assert!(third_upload == first_upload, "{options}: one seed gave two packages");
    assert_eq!(scratch.read("keychest.seed.txt"), format!("{seeds}{first_options}\n"));
}

fn secret_seed_in(printed: &str) -> &str {
    let (_, rest) = printed.split_once("secret seed is ").unwrap();
    let (seed, _) = rest.split_once('.').unwrap();
    seed
}

/// Changes first the folder of the package in `scratch`, and then only its upload.
fn assert_changed_package_is_not_replaced(scratch: &Scratch, options: &str, upload: &str) {
    let added_file = scratch.write("keychest/mine.in", "mine");
    run_package("keychest", scratch, options).assert_says(1, "has been changed");
    fs::remove_file(added_file).unwrap();

    let mut edited_upload = fs::read(scratch.path(upload)).unwrap();
    let near_the_start = 9;
    edited_upload.insert(near_the_start, b' ');
    scratch.write(upload, edited_upload);
    run_package("keychest", scratch, options).assert_says(1, "has been changed");
}

#[test]
fn a_file_of_the_user_is_not_replaced() {
    for file in ["keychest/problem.yaml", "keychest/notes.txt", "keychest.zip"] {
        let scratch = Scratch::new();
        scratch.write(file, "mine");

        run_package("keychest", &scratch, "--format hydro").assert_says(1, "no checksum shows");

        assert_eq!(scratch.read(file), "mine");
    }
}

/// Version 0.1.0 took its checksum over the files folder by folder, so `a/b` came before `a.txt`.
/// Sorted as plain text, these two have the other order, which would give another checksum.
#[test]
fn a_package_of_version_0_1_0_is_replaced() {
    let scratch = Scratch::new();
    scratch.write("keychest/a/b", "1");
    let old_file = scratch.write("keychest/a.txt", "2");
    let settings = "name: x\n# Written by cargo xtask package; checksum 59af42ec\n";
    scratch.write("keychest/problem.yaml", settings);
    let old_upload = scratch.path("keychest.zip");
    let mut zip = ZipWriter::new(File::create(&old_upload).unwrap());
    zip.set_comment("Written by cargo xtask package").unwrap();
    zip.finish().unwrap();

    // The zip file of that version has no checksum, so it may have been changed.
    run_package("keychest", &scratch, "--format kattis")
        .assert_says(1, "keychest.zip; move it away");
    fs::remove_file(old_upload).unwrap();
    run_package("keychest", &scratch, "--format kattis").assert_code(0);

    assert!(!Path::new(&old_file).exists());
}

#[test]
fn the_sample_of_a_problem_is_the_one_in_its_test_data() {
    for tool in Subject::all() {
        let path = workspace::problem_folder(&tool.name).join("tests/sample.in");

        assert_eq!(fs::read_to_string(path).unwrap(), tool.read("sample.in"));
    }
}

#[test]
#[ignore = "slow"]
fn the_tests_are_valid_and_reach_the_bounds() {
    // The largest test must have at least 80% of the cells that the statement allows. In keychest
    // 60% is enough, because a third of its cases are traps, which are small maps.
    assert_tests_reach("pushbox", &Bounds { cases: 200, cells: 6400..=8000 });
    assert_tests_reach("keychest", &Bounds { cases: 19, cells: 1140..=1900 });
    assert_tests_reach("prisonbreak", &Bounds { cases: 200, cells: 1_600_000..=2_000_000 });
}

/// The most cases in any secret test of a problem, and the range in which the most cells must lie.
struct Bounds {
    cases: usize,
    cells: RangeInclusive<usize>,
}

fn assert_tests_reach(name: &str, bounds: &Bounds) {
    let tool = Subject::named(name);
    let package = build_package(name, &format!("--format dmoj --seed {}", u64::MAX));

    let mut max_cases = 0;
    let mut max_cells = 0;
    for group in groups_of(&tool) {
        for test in group.tests {
            let input = package.read(&format!("{name}/{test}.in"));
            tool.assert_succeeds(&["validate", "--group", &group.number.to_string()], &input);
            assert_eq!(longest_side(&input), group.side, "{name} {test}");

            let maps = read_maps(&input);
            let cells: usize = maps.iter().map(|map| map.len() * map[0].len()).sum();
            max_cases = max_cases.max(maps.len());
            max_cells = max_cells.max(cells);
        }
    }
    assert_eq!(max_cases, bounds.cases, "{name}");
    assert!(bounds.cells.contains(&max_cells), "{name}: {max_cells}");
}
