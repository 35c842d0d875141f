//! The package formats. Each judge's module has only what is particular to it.
//!
//! [`package`] gathers the [`Contents`] that any judge may want, and the [`Format`] arranges them.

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
use crate::{Editorial, Files, Options, Package, ProblemFiles, Solution, archive, seal};

/// The prefix of a path that is in no folder.
const NO_FOLDER: &str = "";

/// The layout of a package.
pub struct Format {
    /// Its name for `--format`.
    pub name: &'static str,
    /// The judges that read it.
    pub judges: &'static str,
    /// The language of most of their users.
    pub usual_language: fn() -> &'static Words,
    /// If the coach gives no memory limit, the problem's own is raised to at least this.
    pub min_megabytes: u64,
    /// Whether programs read and write files on this judge. It is `None` if the coach can choose.
    pub uses_files: Option<bool>,
    /// The extension of the file to upload.
    pub extension: &'static str,
    /// Whether the judge gives points for each test.
    has_points: bool,
    /// Arranges the files. [`package`] then adds the checksum of the folder.
    build: fn(&Contents) -> Result<Package>,
}

const HYDRO: Format = Format {
    name: "hydro",
    judges: "Hydro",
    usual_language: Words::chinese,
    min_megabytes: 0,
    uses_files: None,
    extension: "zip",
    has_points: true,
    build: hydro::build,
};

const KATTIS: Format = Format {
    name: "kattis",
    judges: "DOMjudge, Kattis",
    usual_language: Words::english,
    // DOMjudge keeps 128 MB for the JVM itself.
    min_megabytes: 512,
    uses_files: Some(false),
    extension: "zip",
    has_points: false,
    build: kattis::legacy,
};

/// Every format.
pub static FORMATS: [Format; 7] = [
    KATTIS,
    Format { name: "kattis-2025", judges: "BAPCtools", build: kattis::version_2025, ..KATTIS },
    HYDRO,
    Format {
        name: "fps",
        judges: "HUSTOJ",
        uses_files: Some(false),
        extension: "xml",
        build: fps::build,
        ..HYDRO
    },
    Format {
        name: "dmoj",
        judges: "DMOJ",
        usual_language: Words::english,
        uses_files: Some(false),
        build: dmoj::build,
        ..HYDRO
    },
    Format {
        name: "luogu",
        judges: "Luogu (洛谷)",
        uses_files: Some(false),
        build: luogu::build,
        ..HYDRO
    },
    Format {
        name: "lemon",
        judges: "LemonLime",
        uses_files: Some(true),
        build: lemon::build,
        ..HYDRO
    },
];

/// Everything that a format may put in a package.
struct Contents {
    problem: &'static Problem,
    /// The name of the problem, after which files and folders are named.
    name: &'static str,
    files: ProblemFiles,
    options: Options,
    has_points: bool,
    sample: Test,
    secret: Vec<Test>,
}

/// How a judge calls a checker, and reads its verdict. `checker.cpp` has an enum of the same names,
/// and says how they differ.
#[derive(Clone, Copy)]
enum Convention {
    Testlib,
    Luogu,
    Dmoj,
    Hustoj,
    Kattis,
}

impl Convention {
    fn name_in_cpp(self) -> &'static str {
        match self {
            Self::Testlib => "TESTLIB",
            Self::Luogu => "LUOGU",
            Self::Dmoj => "DMOJ",
            Self::Hustoj => "HUSTOJ",
            Self::Kattis => "KATTIS",
        }
    }
}

/// Generates the secret tests, and builds the package of `problem` in this `format`.
pub fn package(
    problem: &'static Problem,
    files: ProblemFiles,
    format: &Format,
    options: Options,
) -> Result<Package> {
    let mut secret = Vec::new();
    for number in 1..=TESTS {
        secret.push(Test::new(problem, &problem.secret_test(options.seed, number)));
    }
    let contents = Contents {
        problem,
        name: problem.name,
        files,
        options,
        has_points: format.has_points,
        sample: Test::sample(problem),
        secret,
    };
    let mut package = (format.build)(&contents)?;
    seal::seal_folder(&mut package.folder);
    Ok(package)
}

impl Contents {
    fn statement(&self, words: &'static Words) -> Statement {
        let statement = if self.has_points {
            Statement::new(self.problem, self.files, words)
        } else {
            Statement::without_points(self.problem, self.files, words)
        };
        if self.options.uses_files { statement.with_file_io() } else { statement }
    }

    /// Our C++ solution. If the judge uses files, it opens them first.
    fn solution(&self) -> Vec<u8> {
        let name = self.name;
        let text = self.files.text("solutions/accepted/solution.cpp");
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

    /// The source of the checker, set to a judge's `convention`. A problem whose cases each have
    /// only one right answer has no checker.
    fn checker(&self, convention: Convention) -> Option<Vec<u8>> {
        let source = String::from_utf8_lossy(self.files.optional("checker.cpp")?);
        let setting = format!("JUDGE = {};", convention.name_in_cpp());
        Some(source.replace("JUDGE = TESTLIB;", &setting).into_bytes())
    }

    fn has_checker(&self) -> bool {
        self.files.optional("checker.cpp").is_some()
    }

    /// Whether a right output has empty lines, which a judge's comparison then must not ignore.
    fn has_empty_lines(&self) -> bool {
        self.sample.expected.windows(2).any(|pair| pair == b"\n\n")
    }

    /// `N.in` and `N.out` for each secret test, with a `prefix` such as `tests/`.
    fn test_files(&self, prefix: &str) -> Files {
        let mut files = Files::new();
        for (test, number) in self.secret.iter().zip(1..) {
            files.insert(format!("{prefix}{number}.in"), test.input.clone());
            files.insert(format!("{prefix}{number}.out"), test.expected.clone());
        }
        files
    }

    /// Each solution, as `FOLDER/VERDICT/NAME`.
    fn solution_files(&self, folder: &str) -> Files {
        let mut files = Files::new();
        for Solution { verdict, name, text } in self.files.solutions() {
            files.insert(format!("{folder}/{verdict}/{name}"), text.to_vec());
        }
        files
    }

    /// The statement, its picture, the editorial and the solutions, for a coach to read or to paste
    /// into the judge's site.
    fn files_for_coach(&self) -> Files {
        let mut files = self.solution_files("solutions");
        files.insert("statement.md".into(), self.statement(self.options.words).whole().into());
        files.insert("editorial.md".into(), self.editorial(self.options.words));
        files.insert(PICTURE.into(), self.files.bytes(PICTURE).into());
        files
    }

    fn seconds(&self) -> f64 {
        self.options.time.as_secs_f64()
    }

    fn milliseconds(&self) -> u64 {
        self.options.time.as_millis().max(1) as u64
    }
}

/// A package whose upload has all of its folder, with `prefix` before each path.
fn zipped(prefix: &str, folder: Files, steps: Sentence) -> Result<Package> {
    Ok(Package { upload: archive::zip(prefix, &folder)?, folder, steps })
}

/// A condition as the argument of a message. Fluent has no booleans, so the message chooses by the
/// word: it has an extra step for `yes`.
#[expect(clippy::fn_params_excessive_bools, reason = "the bool is converted, and selects no mode")]
fn yes_or_no(condition: bool) -> &'static str {
    if condition { "yes" } else { "no" }
}

fn yaml(value: &serde_json::Value) -> Result<Vec<u8>> {
    Ok(serde_norway::to_string(value)?.into_bytes())
}
