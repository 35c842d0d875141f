//! The package formats. Each judge's module has only what is particular to it.

mod dmoj;
mod fps;
mod hydro;
mod kattis;
mod lemon;
mod luogu;

use anyhow::Result;
use kit_problem::groups::TESTS;
use kit_problem::{Problem, Test};
use kit_words::{Sentence, Words};

use crate::statement::{PICTURE, Statement};
use crate::{Editorial, Files, Options, Package, ProblemFiles, archive, seal};

/// The layout of a package.
pub struct Format {
    /// Its name for `--format`.
    pub name: &'static str,
    /// The judges that read it.
    pub judges: &'static str,
    /// The language of most of their users.
    pub usual_language: fn() -> &'static Words,
    /// The least memory limit if the coach gives none.
    pub least_megabytes: u64,
    /// Whether its programs use files, unless the coach can choose.
    pub uses_files: Option<bool>,
    /// The extension of the file to upload.
    pub extension: &'static str,
    build: fn(&Contents) -> Result<Package>,
}

const USUAL: Format = Format {
    name: "hydro",
    judges: "Hydro",
    usual_language: Words::chinese,
    least_megabytes: 0,
    uses_files: Some(false),
    extension: "zip",
    build: hydro::build,
};
/// DOMjudge keeps 128 MB for the JVM itself.
const KATTIS: Format = Format { usual_language: Words::english, least_megabytes: 512, ..USUAL };

/// Every format.
pub static FORMATS: [Format; 7] = [
    Format { name: "kattis", judges: "DOMjudge, Kattis", build: kattis::legacy, ..KATTIS },
    Format { name: "kattis-2025", judges: "BAPCtools", build: kattis::version_2025, ..KATTIS },
    Format { uses_files: None, ..USUAL },
    Format { name: "fps", judges: "HUSTOJ", extension: "xml", build: fps::build, ..USUAL },
    Format { name: "dmoj", judges: "DMOJ", least_megabytes: 0, build: dmoj::build, ..KATTIS },
    Format { name: "luogu", judges: "Luogu (洛谷)", build: luogu::build, ..USUAL },
    Format {
        name: "lemon",
        judges: "LemonLime",
        uses_files: Some(true),
        build: lemon::build,
        ..USUAL
    },
];

/// Everything that a format may put in a package.
struct Contents {
    problem: &'static Problem,
    name: &'static str,
    files: ProblemFiles,
    options: Options,
    sample: Test,
    secret: Vec<Test>,
}

/// Builds a package.
pub fn package(
    problem: &'static Problem,
    files: ProblemFiles,
    format: &Format,
    options: Options,
) -> Result<Package> {
    let secret =
        (1..=TESTS).map(|it| Test::new(problem, &problem.secret_test(options.seed, it))).collect();
    let (name, sample) = (problem.name, Test::sample(problem));
    let mut package = (format.build)(&Contents { problem, name, files, options, sample, secret })?;
    seal::seal_folder(&mut package.folder);
    Ok(package)
}

impl Contents {
    fn statement(&self, words: &'static Words) -> Statement {
        let statement = Statement::new(self.problem, self.files, words);
        if self.options.uses_files { statement.with_files() } else { statement }
    }

    /// Our C++ solution, as the judge must accept it.
    fn solution(&self) -> Vec<u8> {
        let (name, text) = (self.name, self.files.text("solutions/accepted/solution.cpp"));
        if !self.options.uses_files {
            return text.into();
        }
        let opening = format!(
            "int main() {{\n    freopen(\"{name}.in\", \"r\", stdin);\n    freopen(\"{name}.out\", \"w\", stdout);"
        );
        format!("#include <cstdio>\n{}", text.replace("int main() {", &opening)).into()
    }

    fn editorial(&self, words: &Words) -> Vec<u8> {
        Editorial::new(self.files, words).text().into()
    }

    /// The source of the checker for `judge`, unless there is only one right output.
    fn checker(&self, judge: &str) -> Option<Vec<u8>> {
        let source = String::from_utf8_lossy(self.files.optional("checker.cpp")?);
        Some(source.replace("JUDGE = TESTLIB;", &format!("JUDGE = {judge};")).into_bytes())
    }

    /// For the messages with a step that only a checker needs.
    fn has_checker(&self) -> &'static str {
        if self.files.optional("checker.cpp").is_some() { "yes" } else { "no" }
    }

    /// Whether a comparison must also look at empty lines.
    fn has_empty_lines(&self) -> bool {
        self.sample.expected.windows(2).any(|pair| pair == b"\n\n")
    }

    /// `N.in` and `N.out` for each secret test, after `prefix`.
    fn test_files(&self, prefix: &str) -> Files {
        let pair = |(test, number): (&Test, usize)| {
            [("in", test.input.clone()), ("out", test.expected.clone())]
                .map(|(end, bytes)| (format!("{prefix}{number}.{end}"), bytes))
        };
        self.secret.iter().zip(1..).flat_map(pair).collect()
    }

    /// Each solution, as `FOLDER/VERDICT/NAME`.
    fn solution_files(&self, folder: &str) -> Files {
        let solutions = self.files.solutions().into_iter();
        solutions
            .map(|it| (format!("{folder}/{}/{}", it.verdict, it.name), it.text.to_vec()))
            .collect()
    }

    /// The files that a coach copies to the judge by hand.
    fn loose_files(&self) -> Files {
        let mut files = self.solution_files("solutions");
        files.insert("statement.md".into(), self.statement(self.options.words).whole().into());
        files.insert("editorial.md".into(), self.editorial(self.options.words));
        files.insert(PICTURE.into(), self.files.bytes(PICTURE).into());
        files
    }

    fn milliseconds(&self) -> u64 {
        self.options.time.as_millis().max(1) as u64
    }
}

/// A package whose upload has all of its folder, with `prefix` before each path.
fn zipped(prefix: &str, folder: Files, steps: Sentence) -> Result<Package> {
    Ok(Package { upload: archive::zip(prefix, &folder)?, folder, steps })
}

fn yaml(value: &serde_json::Value) -> Result<Vec<u8>> {
    Ok(serde_norway::to_string(value)?.into_bytes())
}
