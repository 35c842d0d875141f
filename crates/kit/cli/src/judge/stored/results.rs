//! How a problem was graded: its tests, its limits and its rules.

use std::collections::BTreeMap;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use anyhow::Result;
use flate2::CrcWriter;
use kit_export::ProblemFiles;
use kit_problem::Problem;
use kit_render::class::{Results, TestGroup, VERSION, fingerprint};
use kit_runner::{Code, Confinement, Language, Rules};
use kit_tester::{NamedTest, Request};
use kit_words::Words;
use kit_words::escape::path_name;

use crate::judge::suite::{Origin, checksum};
use crate::limits::options_for;

/// The limits and the rules that the coach asked for when these `results` were made.
pub(in crate::judge) fn request_of(problem: &Problem, results: &Results) -> Request {
    let usual = problem.limits;
    // The first release stored the limits, but not whether the coach had given them. So a limit
    // that is not the problem's own counts as given too.
    let time = Duration::try_from_secs_f64(results.seconds).ok();
    let has_time_limit = results.has_time_limit || time != Some(usual.time);
    let has_memory_limit = results.has_memory_limit || results.megabytes != usual.megabytes;
    Request {
        time: if has_time_limit { time } else { None },
        megabytes: if has_memory_limit { Some(results.megabytes) } else { None },
        rules: Rules::from_noip_flag(results.noip),
    }
}

/// Whether the scores of both can be compared.
pub(super) fn is_same_grading(problem: &Problem, stored: &Results, new: &Results) -> bool {
    stored.checksum == new.checksum && request_of(problem, stored) == request_of(problem, new)
}

/// A hash of what every grade depends on: the tests, the options and the tool itself.
pub(in crate::judge) fn grading_digest(request: Request, tests: &[NamedTest]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    checksum_of_this_tool()?.hash(&mut hasher);
    options_for(request).hash(&mut hasher);
    (Confinement::here() as u8).hash(&mut hasher);
    checksum(tests).hash(&mut hasher);
    for named in tests {
        named.name.hash(&mut hasher);
        named.test.input.len().hash(&mut hasher);
    }
    Ok(hasher.finish())
}

/// The checksum of our own executable. It is read in pieces, as it has many megabytes.
fn checksum_of_this_tool() -> io::Result<u32> {
    let mut checksum = CrcWriter::new(io::sink());
    io::copy(&mut File::open(env::current_exe()?)?, &mut checksum)?;
    Ok(checksum.crc().sum())
}

/// The options that give the stored grading, as they would be typed.
pub(super) fn options_of(problem: &Problem, results: &Results) -> String {
    let mut options = options_for(request_of(problem, results));
    let origin = match (results.seed, &results.tests) {
        (Some(seed), _) => format!("--seed {seed}"),
        (None, Some(folder)) => format!("--tests {}", path_name(folder)),
        (None, None) => "--tests DIR".to_owned(),
    };
    options.push(origin);
    options.join(" ")
}

/// The results of a grading before anybody has been judged.
pub(in crate::judge) fn empty_results(
    problem: &Problem,
    files: ProblemFiles,
    request: Request,
    origin: &Origin,
    tests: &[NamedTest],
) -> Result<Results> {
    let conditions = request.resolve(problem.limits, None);
    let mut results = Results {
        version: VERSION,
        tool: problem.name.to_owned(),
        seed: None,
        tests: None,
        checksum: Some(checksum(tests)),
        seconds: conditions.time.as_secs_f64(),
        has_time_limit: request.time.is_some(),
        megabytes: conditions.megabytes,
        has_memory_limit: request.megabytes.is_some(),
        noip: request.rules == Rules::Noip,
        language: None,
        groups: Vec::new(),
        solutions: own_fingerprints(files),
        students: BTreeMap::new(),
    };
    match origin {
        Origin::Seed(seed) => {
            results.seed = Some(*seed);
            results.groups = groups_of(problem);
        }
        // JSON can hold only UTF-8. Any other path is not stored, so `--tests` must be given again.
        Origin::Folder(folder) => {
            results.tests = std::path::absolute(folder)?.to_str().map(PathBuf::from);
        }
    }
    Ok(results)
}

fn groups_of(problem: &Problem) -> Vec<TestGroup> {
    let mut groups = Vec::new();
    for (group, number) in problem.scoring.groups.iter().zip(1_u32..) {
        let mut about = BTreeMap::new();
        for words in Words::all() {
            let text = words.class_test_group(number, problem.scoring.describe(group, words));
            about.insert(words.code().to_owned(), text.to_string());
        }
        let tests = group.tests.clone().map(|test| test.to_string()).collect();
        groups.push(TestGroup { tests, about });
    }
    groups
}

/// The fingerprints of our right solutions. A student's source with the same one may be a copy.
fn own_fingerprints(files: ProblemFiles) -> Vec<String> {
    let mut fingerprints = Vec::new();
    for solution in files.solutions() {
        if solution.verdict == "accepted"
            && let Some(language) = Language::of(solution.name.as_ref())
        {
            let text = String::from_utf8_lossy(solution.text).into_owned();
            if let Some(fingerprint) = fingerprint(&Code::new(text, language)) {
                fingerprints.push(fingerprint);
            }
        }
    }
    fingerprints
}
