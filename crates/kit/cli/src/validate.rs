//! `TOOL validate`: the problem's parser, with a strict scanner.

use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use kit_core::words::path_name;
use kit_core::{Encoding, InputError, Mode, Problem, Reader, Text};

use crate::check::TestName;
use crate::input::Input;
use crate::tell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The kind of judge, which decides the exit codes
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[command(flatten)]
    _test: TestName,
    /// Create this file, which testlib's validators fill with statistics; ours leaves it empty
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    overview: Option<PathBuf>,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    /// Exit 0 if valid, 3 if not
    #[default]
    Testlib,
    /// Exit 42 if valid, 43 if not
    Kattis,
}

pub(crate) fn run<P: Problem>(args: &Args) -> anyhow::Result<ExitCode> {
    let is_file = |path: &&PathBuf| !matches!(path.to_str(), Some("stdout" | "stderr"));
    if let Some(path) = args.overview.as_ref().filter(is_file) {
        File::options().create(true).append(true).open(path).with_context(|| path_name(path))?;
    }
    let [valid, invalid] = match args.protocol {
        Protocol::Testlib => [0, 3],
        Protocol::Kattis => [42, 43],
    };
    match validate::<P>(Input::open::<P>(&args.file, "the input", Encoding::Utf8)?.text) {
        Ok(()) => Ok(valid.into()),
        Err(InputError::Refused(message)) => {
            tell(format_args!("{}: {message}", P::NAME));
            Ok(invalid.into())
        }
        Err(error) => Err(error.into()),
    }
}

pub(crate) fn validate<P: Problem>(text: Text) -> Result<(), InputError> {
    Reader::<P::Parser>::new(text, Mode::Strict)?.read_all(drop)
}
