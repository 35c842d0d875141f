//! A package's tests: made by the tool's own `gen`, and judged by its own `check`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use kit_runner::trusted::output_of;
use kit_runner::{Ending, Program, RunLimits};

use super::settings::Settings;
use crate::workspace::{self, files_below, has_extension};

/// The cells that one generated test holds at most; but always one case.
const TEST_CELLS: usize = 12_000;

/// One call of `gen`. No shape is all of them, and no size is any.
struct Recipe<'a> {
    shape: Option<&'a str>,
    size: Option<(usize, usize)>,
    cases: usize,
}

impl Settings {
    /// From small to large, so that a solution fails first on a test that can be read.
    fn recipes(&self) -> Vec<Recipe<'_>> {
        let (side, mut recipes) = (self.side, Vec::new());
        let sized = |shape, (rows, cols): (usize, usize)| {
            let cases = (TEST_CELLS / (rows * cols)).clamp(1, self.cases);
            Recipe { shape, size: Some((rows, cols)), cases }
        };
        let middle = side.min(40);
        for size in [(3, 4), (6, 5), (8, 9), (middle, middle * 3 / 4), (side, side)] {
            recipes.extend(self.shapes.iter().map(|shape| sized(Some(shape), size)));
        }
        recipes.extend(
            [(1, 3), (2, 2), (1, side), (side, 1), (2, side), (side, 3)]
                .map(|size| sized(None, size)),
        );
        // Sizes that change from case to case, for what one case leaves behind for the next.
        let cases = (2 * self.shapes.len()).min(self.cases);
        recipes.extend((0..2).map(|_| Recipe { shape: None, size: None, cases }));
        recipes
    }
}

pub(crate) struct Data {
    binary: PathBuf,
    folder: PathBuf,
    /// Below `folder`, less `.in` and `.ans`, in the order that a judge runs them.
    tests: Vec<String>,
}

impl Data {
    /// Writes `folder/sample` and `folder/secret`. The same `seed` gives the same bytes.
    pub(crate) fn write(tool: &str, binary: &Path, seed: u64, folder: &Path) -> Result<Self> {
        let mut data =
            Self { binary: binary.to_owned(), folder: folder.to_owned(), tests: Vec::new() };
        let testdata = workspace::testdata(tool);
        data.add("sample", "sample", &fs::read(testdata.join("sample.in"))?)?;

        // The written cases are the corners that chance would take long to find.
        for path in files_below(&testdata)? {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            if has_extension(&path, "in")
                && path.parent() == Some(&testdata)
                && name != "sample"
                && output_of(data.tool().arg("validate").arg(&path)).is_ok()
            {
                data.add("secret", &name, &fs::read(&path)?)?;
            }
        }

        let generator = Settings::read(tool, binary)?;
        for (Recipe { shape, size, cases }, index) in generator.recipes().into_iter().zip(0..) {
            let mut command = data.tool();
            // An odd multiplier keeps all 64 bits of a coach's secret seed.
            let seed = seed.wrapping_mul(1001).wrapping_add(index);
            command.args(["gen", "--seed", &seed.to_string(), "--cases", &cases.to_string()]);
            command.args(shape.map(|shape| format!("--shape={shape}")));
            let mut name = shape.unwrap_or("mixed").to_owned();
            if let Some((rows, cols)) = size {
                command.args([format!("--rows={rows}"), format!("--cols={cols}")]);
                name += &format!("-{rows}x{cols}");
            }
            data.add("secret", &name, &output_of(&mut command)?)?;
        }
        Ok(data)
    }

    pub(super) fn len(&self) -> usize {
        self.tests.len()
    }

    /// The first test that `program` does not pass, and its verdict there.
    pub(crate) fn first_failure(
        &self,
        program: &Path,
        limit: Duration,
    ) -> Result<Option<(&'static str, &str)>> {
        let output = program.with_extension("output");
        let program = Program { words: vec![program.into()] };
        let limits = RunLimits { time: limit, output: u64::MAX };
        for test in &self.tests {
            let input = self.folder.join(format!("{test}.in"));
            let run = kit_runner::run(&program, &fs::read(&input)?, limits)?;
            fs::write(&output, run.stdout)?;
            let verdict = match run.ending {
                Ending::OverTime => "time_limit_exceeded",
                Ending::Exited(status) if status.success() => {
                    match output_of(self.tool().arg("check").args([&input, &output])) {
                        Ok(_) => continue,
                        Err(_) => "wrong_answer",
                    }
                }
                _ => "run_time_error",
            };
            return Ok(Some((verdict, test)));
        }
        Ok(None)
    }

    fn add(&mut self, group: &str, name: &str, input: &[u8]) -> Result<()> {
        let test = format!("{group}/{:03}-{name}", self.tests.len());
        let path = self.folder.join(format!("{test}.in"));
        fs::create_dir_all(self.folder.join(group))?;
        fs::write(&path, input)?;
        output_of(self.tool().arg("validate").arg(&path))?;
        fs::write(path.with_extension("ans"), output_of(self.tool().arg(&path))?)?;
        self.tests.push(test);
        Ok(())
    }

    fn tool(&self) -> Command {
        Command::new(&self.binary)
    }
}
