//! `TOOL show`: answers as pictures.

mod animation;
mod drawing;
mod figure;
mod paths;
mod picture;
mod terminal;

use std::fs;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::check::{Judge, Verdict};
use crate::input::Input;
use crate::read::Reader;
use crate::words::{counted, path_name};
use crate::{Case, Fault, Problem};
pub use drawing::{Area, Drawing, Stroke};
use figure::Figure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroU64>,
    /// Your output for the same input, to draw beside ours
    #[arg(long, value_name = "THEIRS")]
    output: Option<PathBuf>,
    /// Write one case (the first, or --case) as an animated picture instead; - is standard output
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
}

/// The user's output, read for as long as it keeps step with the cases.
struct Claims<'a> {
    judge: Judge<'a>,
    /// The case whose answer could not be read.
    lost_at: Option<u64>,
}

impl<'a> Claims<'a> {
    fn new(output: Input<'a>) -> Self {
        Self { judge: Judge::new(output), lost_at: None }
    }

    fn next<P: Problem>(
        &mut self,
        case: &Case,
        number: u64,
        optimum: &P::Optimum,
    ) -> Result<P::Claim, Fault> {
        if let Some(lost_at) = self.lost_at {
            let noun = P::FORMAT.noun;
            return Err(Fault::new(format!("the output cannot be followed past {noun} {lost_at}")));
        }
        self.judge
            .read_claim::<P>(case, number, optimum)
            .inspect_err(|_| self.lost_at = Some(number))
    }
}

pub(crate) fn run<P: Problem>(args: &Args) -> anyhow::Result<()> {
    Input::ensure_one_stdin([&args.file].into_iter().chain(&args.output).map(PathBuf::as_path))?;
    let mut reader = Reader::new(Input::open(&args.file)?, P::FORMAT);
    let mut claims = args.output.as_deref().map(Input::open).transpose()?.map(Claims::new);
    reader.announce(P::NAME);
    let only = args.case.map(u64::from).or(args.svg.as_ref().map(|_| 1));
    let mut out = BufWriter::new(anstream::stdout().lock());
    let (mut problem, mut cases) = (P::default(), 0);

    while let Some(entry) = reader.next()? {
        let (case, number) = (&entry.case, entry.number);
        let refused = |refusal| reader.origin().refused(&entry, refusal);
        cases = number;
        let mut theirs = None;
        if let Some(claims) = &mut claims {
            let optimum = problem.optimum(case).map_err(refused)?;
            theirs = Some((claims.next::<P>(case, number, &optimum), optimum));
            claims.judge.ensure_readable()?;
        }
        if only.is_some_and(|only| only != number) {
            continue;
        }
        let mut figure = Figure::new(&mut problem, case, number).map_err(refused)?;
        if let Some((claim, optimum)) = theirs {
            figure.compare(&mut problem, case, number, &optimum, claim);
        }
        match &args.svg {
            Some(path) => write_picture(&figure, path)?,
            None => print_figure(&figure, number, only.is_none() && number > 1, &mut out)
                .context("cannot write the drawing")?,
        }
        if only.is_some() {
            return Ok(());
        }
    }

    if let Some(only) = only {
        let noun = P::FORMAT.noun;
        bail!(
            "{}: there is no {noun} {only}: the input has {}",
            reader.origin().name,
            counted(cases, noun)
        );
    }
    // Faults that belong to no one case: empty lines, and text after the last answer.
    if let Some(Claims { judge, lost_at: None }) = claims
        && let Verdict::Wrong { message, .. } | Verdict::Misspaced(message) = judge.finish()?
    {
        writeln!(out, "\nWrong: {message}")
            .and_then(|()| out.flush())
            .context("cannot write the drawing")?;
    }
    reader.finish_aloud(P::NAME)
}

fn print_figure(
    figure: &Figure,
    number: u64,
    after_another: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    if after_another {
        writeln!(out)?;
    }
    let instead =
        format!("Too large for the terminal; add --case {number} --svg route.svg to see it.");
    terminal::print(figure, terminal::width(), &instead, out)?;
    out.flush()
}

fn write_picture(figure: &Figure, path: &Path) -> anyhow::Result<()> {
    let steps = figure.panels.iter().map(|panel| panel.drawing.steps.len());
    let (largest, limit) = (steps.fold(figure.grid.size().area(), usize::max), picture::MOST_CELLS);
    ensure!(
        largest <= limit,
        "{} is over a picture's limit of {limit} cells or steps",
        figure.title
    );
    let picture = format!("{}\n", picture::render(figure));
    if path == Path::new("-") {
        io::stdout().write_all(picture.as_bytes()).context("cannot write the picture")
    } else {
        fs::write(path, picture).with_context(|| path_name(path))
    }
}

/// Draws the case at `index` for `stress`, if it is small, with the user's answer from `output`.
pub(crate) fn print_failure<P: Problem>(
    problem: &mut P,
    cases: &[Case],
    index: usize,
    output: Option<&[u8]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let number = index as u64 + 1;
    let Some(Ok(mut figure)) = cases.get(index).map(|case| Figure::new(problem, case, number))
    else {
        return Ok(());
    };
    if let Some(output) = output {
        let mut claims = Claims::new(Input::new("the output", output));
        let read = cases[..=index].iter().zip(1..).filter_map(|(case, number)| {
            let optimum = problem.optimum(case).ok()?;
            Some((claims.next::<P>(case, number, &optimum), optimum))
        });
        if let Some((claim @ Ok(_), optimum)) = read.reduce(|_, later| later) {
            figure.compare(problem, &cases[index], number, &optimum, claim);
        }
    }
    // The report has given the verdict already.
    figure.verdict = None;
    if terminal::fits(&figure, terminal::width()) {
        writeln!(out)?;
        terminal::print(&figure, terminal::width(), "", out)?;
    }
    Ok(())
}
