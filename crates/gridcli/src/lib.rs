//! `TOOL [FILE]...` for any problem: files, threads, ordered output and exit codes.
//!
//! A tool describes its problem as a [`Solution`], and calls [`solve`]. Everything that is said to
//! the user goes through a [`Reporter`] as typed data, so that it can be put into any language.
//! [`WithoutKit`] is the English one.
//!
//! [`solve`] opens each file as an [`Input`], and starts to read its [`Cases`]. The `pipeline`
//! module then answers them on several threads, and prints the answers in order.
//!
//! ```no_run
//! use std::convert::Infallible;
//!
//! use gridcli::{Solution, WithoutKit};
//! use gridinput::{Alphabet, Format, ReadResult, Reader};
//! use gridsearch::Grid;
//!
//! #[derive(Default)]
//! struct Echo;
//!
//! impl Solution for Echo {
//!     type Case = Grid;
//!     type Error = Infallible;
//!     const FORMAT: &Format = &Format {
//!         noun: "map",
//!         alphabet: &Alphabet { floor: b'.', obstacles: &[], markers: &[], aliases: &[] },
//!         side: 10,
//!         most_cells: 1000,
//!     };
//!
//!     fn parse(input: &mut Reader) -> ReadResult<Option<Grid>> {
//!         let Some(size) = input.size_or_zeros()? else { return Ok(None) };
//!         let (map, []) = input.map(size)?;
//!         Ok(Some(map))
//!     }
//!
//!     fn answer(&mut self, map: &Grid, _: u64, out: &mut Vec<u8>) -> Result<(), Infallible> {
//!         out.extend_from_slice(map.text());
//!         Ok(())
//!     }
//! }
//!
//! gridcli::solve::<Echo>(&["maps.in".into()], &WithoutKit::new("echo", "Prints each map."));
//! ```
#![expect(clippy::disallowed_methods, reason = "it reads files, prints, and solves on threads")]

mod error;
mod input;
mod pipeline;
mod without_kit;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use gridinput::{Format, Mode, ParseError, ReadResult, Reader};
use gridsearch::{Grid, Size};

pub use error::Error;
pub use input::{Cases, Input, is_standard_stream};
pub use without_kit::{KIT_SUBCOMMANDS, WithoutKit};

/// The exit code for wrong usage, as clap has it.
pub const WRONG_USAGE: u8 = 2;

/// A problem's parser, solver and formatter. Each thread has one value, which it uses for one case
/// after another.
pub trait Solution: Default + 'static {
    /// One case. After it is answered, the memory of its map is used for a later one.
    type Case: Into<Grid> + Send;
    /// Why a well-formed case gets no answer.
    type Error: Send;
    /// What the problem's maps are like.
    const FORMAT: &'static Format;

    /// Reads the next case, or returns `None` after the last.
    fn parse(input: &mut Reader) -> ReadResult<Option<Self::Case>>;

    /// Solves the case with this `number`, counted from 1, and appends its answer to `out`.
    fn answer(
        &mut self,
        case: &Self::Case,
        number: u64,
        out: &mut Vec<u8>,
    ) -> Result<(), Self::Error>;
}

/// Tells the user what happens while the cases are solved. `E` is [`Solution::Error`].
pub trait Reporter<E>: 'static {
    /// The input is a terminal, so nothing happens until the user types.
    fn waiting_for_input(&self);

    /// An input was solved, but some of its text was ignored.
    fn warning(&self, warning: &ParseError);

    /// The run ends with this error.
    fn error(&self, error: Error<E>);

    /// Calls `answer` for one case, on any thread. A reporter may override this, to show progress
    /// while a slow case is solved.
    #[inline]
    fn watch<T>(_number: u64, _size: Size, answer: impl FnOnce() -> T) -> T {
        answer()
    }
}

/// What the command line asks for.
pub enum Request<Subcommand> {
    /// Solve these files.
    Solve(Vec<PathBuf>),
    /// Run a subcommand, such as `stress`. Those belong to the kit, which a build may lack.
    Subcommand(Subcommand),
    /// Exit with this code. The help, the version or an error has been printed.
    Exit(ExitCode),
}

/// Prints the answers to each of `files` in turn, or to standard input if there are none.
/// The first error ends the run, after the answers to all earlier cases.
pub fn solve<S: Solution>(files: &[PathBuf], reporter: &impl Reporter<S::Error>) -> ExitCode {
    match solve_files::<S, _>(files, reporter) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output has seen enough, as `head` does.
        Err(Error::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            reporter.error(error);
            ExitCode::FAILURE
        }
    }
}

fn solve_files<S: Solution, R: Reporter<S::Error>>(
    files: &[PathBuf],
    reporter: &R,
) -> Result<(), Error<S::Error>> {
    if files.is_empty() {
        return solve_file::<S, R>(Path::new("-"), reporter);
    }
    for file in files {
        solve_file::<S, R>(file, reporter)?;
    }
    Ok(())
}

fn solve_file<S: Solution, R: Reporter<S::Error>>(
    path: &Path,
    reporter: &R,
) -> Result<(), Error<S::Error>> {
    let input = Input::open(path).map_err(|cause| Error::Open { path: path.to_owned(), cause })?;
    if input.is_terminal {
        reporter.waiting_for_input();
    }
    let cases = Cases::new(input, Mode::Lenient, S::FORMAT)?;
    pipeline::answer_all::<S, R>(cases, io::stdout(), count_cores, reporter)
}

fn count_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
