//! `TOOL show`: answers as drawings, as a picture, or as a page.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use kit_core::check::{Checker, Judgement};
use kit_core::words::counted;
use kit_core::{Case, Encoding, Language, Mode};
use kit_render::page::{self, Page, Teach};
use kit_render::{Figure, svg, terminal};

use crate::console::{Console, terminal_width};
use crate::input::{Cases, Input, ensure_one_stdin};
use crate::language::language_parser;
use crate::output::write_file;
use crate::{progress, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input, or one map without a header; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Draw only this case, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroU64>,
    /// Your output for the same input, to draw beside ours
    #[arg(long, value_name = "THEIRS")]
    output: Option<PathBuf>,
    /// Write one case (the first, or --case) as an animated picture; - is standard output
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
    /// Write a web page that steps through the search and the route; - is standard output
    #[arg(long, value_name = "PATH", conflicts_with = "svg")]
    html: Option<PathBuf>,
    /// The language of the page [default: en]
    #[arg(long, value_parser = language_parser(), requires = "html")]
    lang: Option<Language>,
    /// Draw with ASCII characters only, if the lines do not line up in your terminal
    #[arg(long)]
    ascii: bool,
}

pub(crate) fn run<P: Teach>(args: &Args) -> Result<()> {
    let Some(path) = &args.html else { return draw_cases::<P>(args, None) };
    let mut page = Page::new(args.lang.unwrap_or(Language::English));
    draw_cases::<P>(args, Some(&mut page))?;
    let html = page.render::<P>().with_context(|| format!("the input has no {}", P::NOUN))?;
    write_file(path, &html, page::is_page)
}

/// Adds the cases to `page`, or else draws them where `args` says.
fn draw_cases<P: Teach>(args: &Args, mut page: Option<&mut Page>) -> Result<()> {
    ensure_one_stdin([&args.file].into_iter().chain(&args.output).map(PathBuf::as_path))?;
    let mut cases = Cases::<P>::open_as(&args.file, Mode::LenientOrBare)?;
    let open = |path| Input::open::<P>(path, "your output", Encoding::Utf8OrUtf16);
    let mut checker = args.output.as_deref().map(open).transpose()?.map(|it| Checker::new(it.text));
    let only = args.case.map(u64::from).or(args.svg.as_ref().map(|_| 1));
    let (name, mut problem, mut count) = (cases.reader.scanner.name().to_owned(), P::default(), 0);

    while let Some(entry) = cases.reader.next_entry()? {
        let (case, number) = (&entry.case, entry.number);
        let refused = |refusal| entry.refused(&name, P::NOUN, refusal);
        count = number;
        let is_wanted = only.is_none_or(|only| only == number);
        if let Some(page) = page.as_ref().filter(|_| is_wanted) {
            page.ensure_room::<P>(case.grid().size()).map_err(refused)?;
        }
        let mut theirs = None;
        if let Some(checker) = &mut checker {
            let optimum = progress::watch(&mut problem, &entry, |problem| problem.optimum(case))
                .map_err(refused)?;
            theirs = Some((checker.read_claim::<P>(case, number, &optimum), optimum));
            checker.ensure_readable()?;
        }
        if !is_wanted {
            continue;
        }
        let figure =
            progress::watch(&mut problem, &entry, |problem| Figure::new(problem, case, number));
        let mut figure = figure.map_err(refused)?;
        if let Some((claim, optimum)) = theirs {
            figure.compare(&mut problem, case, number, &optimum, claim);
        }
        match (&mut page, &args.svg) {
            (Some(page), _) => page.add::<P>(case, number, figure),
            (_, Some(path)) => write_file(path, &svg::render(&figure)?, svg::is_picture)?,
            _ => print(&figure, number, args).context("cannot write the drawing")?,
        }
        if only.is_some() {
            return Ok(());
        }
    }

    if let Some(only) = only {
        bail!("{name}: there is no {} {only}: the input has {}", P::NOUN, counted(count, P::NOUN));
    }
    // Empty lines, and text after the last answer, belong to no single case.
    if let Some(checker) = checker.filter(|checker| !checker.is_lost())
        && let Judgement::WrongAnswer { message, .. } | Judgement::WrongFormat(message) =
            checker.finish()?
    {
        match page {
            Some(_) => warn::<P>(format_args!("the output is wrong: {message}")),
            None => {
                writeln!(io::stdout(), "\nWrong: {message}").context("cannot write the drawing")?
            }
        }
    }
    cases.finish().map(|()| cases.print_warnings())
}

fn print(figure: &Figure, number: u64, args: &Args) -> io::Result<()> {
    let mut out = Console::new().with_ascii(args.ascii);
    if args.case.is_none() && number > 1 {
        writeln!(out)?;
    }
    let instead =
        format!("Too large for the terminal; add --case {number} --svg route.svg to see it.");
    terminal::print(figure, terminal_width(), &instead, &mut out)?;
    out.flush()
}
